"""Doing what the store says is due. Any node may, and a claim that is not finished comes back."""

import asyncio
from collections.abc import Awaitable, Callable

from server import metrics
from server.clock import Clock
from server.durations import DAY, MINUTE
from server.store.base import Store, Unavailable
from server.store.formats import Unreadable

LEASE = 15.0
BATCH = 16
LONGEST_WAIT = 7 * DAY
"""The longest that a reminder is put off, so that a shortened retention takes effect."""
UNREADABLE_RETRY = 5 * MINUTE

Handler = Callable[[str], Awaitable[float | None]]
"""Given the name in a key, does what is due and says when to look again, if ever."""


class Reminders:
    def __init__(self, store: Store, clock: Clock, handlers: dict[str, Handler]) -> None:
        self._store = store
        self._clock = clock
        self._handlers = handlers

    async def attend(self) -> None:
        """Everything that is due now. Raises `Unavailable`, once the rest has been tried."""
        while True:
            now = self._clock.now()
            keys = await self._store.claim(now, now + LEASE, BATCH)
            attempts = (self._attend_to(key, now + LEASE) for key in keys)
            for failure in await asyncio.gather(*attempts, return_exceptions=True):
                if isinstance(failure, Unavailable):
                    raise failure
                if isinstance(failure, Exception):
                    metrics.report_failure("reminder", failure)
            if len(keys) < BATCH:
                return

    async def _attend_to(self, key: str, claimed_until: float) -> None:
        kind, _, name = key.partition(":")
        try:
            again = await self._handlers[kind](name)
        except Unreadable:  # It has been logged and counted, and will not soon be better.
            again = self._clock.now() + UNREADABLE_RETRY
        await self._store.reschedule(key, claimed_until, again)
