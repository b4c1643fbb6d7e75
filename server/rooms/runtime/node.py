"""This process among the others: its lease, and whether the store has been steady."""

import secrets

import structlog

from server import metrics
from server.clock import Clock
from server.durations import MINUTE
from server.store.base import Store, Unavailable

NODES = "nodes"
HEARTBEAT = 1.0
LEASE = 5.0
MOST_NODES = 10_000

log = structlog.get_logger()


def channel_of(node: str) -> str:
    return f"rooms:{node}"


class Node:
    def __init__(self, store: Store, clock: Clock) -> None:
        self.id = secrets.token_hex(5)
        self.steady_since = clock.now()
        self.in_trouble = False
        self.draining = False
        self._store = store
        self._clock = clock

    def store_failed(self, failure: Unavailable) -> None:
        """A store call failed, so players may have been unable to move until now."""
        metrics.STORE_FAILURES.inc()
        self.steady_since = self._clock.now()
        if not self.in_trouble:
            log.error("the store is unavailable", cause=failure.cause)
        self.in_trouble = True

    async def renew(self) -> None:
        """A write, so it also shows whether the store can take one."""
        try:
            await self._store.rank(NODES, self.id, self._clock.now() + LEASE)
        except Unavailable as failure:
            self.store_failed(failure)
            raise
        if self.in_trouble:
            log.info("the store is back")
            self.steady_since, self.in_trouble = self._clock.now(), False

    async def alive(self) -> set[str] | None:
        """The nodes that hold a lease. None until all have had the chance to renew theirs."""
        if not self._store.shared:
            return {self.id}
        leases, now = await self._store.page(NODES, 0, MOST_NODES), self._clock.now()
        if now - self.steady_since < LEASE:
            return None
        for node, ends in leases:
            # A lease far in the future dates from before the clock stepped back.
            if not now - LEASE <= ends <= now + MINUTE:
                await self._store.unrank(NODES, node)
        return {self.id, *(node for node, ends in leases if now <= ends <= now + MINUTE)}
