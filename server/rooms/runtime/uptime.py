"""When no node was running, so that those hours do not count against a slow table's turn."""

from typing import Literal

from server.clock import Clock
from server.durations import MINUTE
from server.store.base import Store
from server.store.documents import Documents
from server.store.formats import Format
from server.stored import StoredStruct

NOTED_EVERY = MINUTE
OUTAGES_KEPT = 100


class Ledger(StoredStruct, frozen=True):
    format: Literal[1]
    running_at: float
    outages: tuple[tuple[float, float], ...] = ()


LEDGER = Format("uptime", Ledger)


class Uptime:
    def __init__(self, store: Store, clock: Clock) -> None:
        self.outages: tuple[tuple[float, float], ...] = ()
        self._ledgers = Documents(store, LEDGER)
        self._clock = clock
        self._noted_at: float | None = None

    async def note(self) -> None:
        """Record that a node is running. A gap since any node last did so was an outage."""
        now = self._clock.now()
        if self._noted_at is not None and 0 <= now - self._noted_at < NOTED_EVERY:
            return

        def noted(ledger: Ledger) -> Ledger:
            was_down = now - ledger.running_at > 2 * NOTED_EVERY
            outages = (*ledger.outages, (ledger.running_at, now)) if was_down else ledger.outages
            return Ledger(1, now, outages[-OUTAGES_KEPT:])

        self.outages = (await self._ledgers.upsert("server", Ledger(1, now), noted)).outages
        self._noted_at = now
