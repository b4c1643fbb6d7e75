"""The limit on how many tables one guest keeps. It spans rooms, so no room can hold it alone."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Literal

from msgspec import msgpack

from protocol.errors import Code, Refusal
from server.clock import Clock
from server.durations import MINUTE
from server.rooms.runtime.registry import Rooms
from server.store.base import Conflict, Store, Write
from server.store.documents import Documents
from server.store.formats import Format
from server.stored import StoredStruct

RESERVED_FOR = MINUTE


class Reservations(StoredStruct, frozen=True):
    """The rooms that a guest is in the act of keeping, and until when each counts as kept."""

    format: Literal[1] = 1
    rooms: dict[str, float] = {}  # noqa: RUF012


RESERVATIONS = Format("keeping", Reservations)


class KeptTables:
    def __init__(self, store: Store, clock: Clock, rooms: Rooms, most: int) -> None:
        self._store = store
        self._reservations = Documents(store, RESERVATIONS)
        self._clock = clock
        self._rooms = rooms
        self._most = most

    @asynccontextmanager
    async def one_more(self, player: str, code: str) -> AsyncIterator[None]:
        """Hold a place among the guest's tables while the room is made theirs. Raises `Refusal`."""
        while not await self._reserve(player, code):
            pass
        yield  # After a failure the room may be kept all the same, so the place is left to lapse.
        await self._reservations.change(
            player,
            lambda held: Reservations(1, {c: at for c, at in held.rooms.items() if c != code}),
        )

    async def _reserve(self, player: str, code: str) -> bool:
        key, now = self._reservations.key(player), self._clock.now()
        # A table is reserved before it is kept, so reading in this order misses none.
        stored = await self._store.read(key)
        kept = await self._rooms.kept_by(player, self._most)
        held = RESERVATIONS.decode(stored.data).rooms if stored else {}
        held = {room: until for room, until in held.items() if now < until}
        if len({*kept, *held, code}) > self._most:
            raise Refusal(Code.TOO_MANY_TABLES, f"a guest can keep at most {self._most} tables")
        await self._store.remind(key, now + 2 * RESERVED_FOR)
        with suppress(Conflict):
            reserved = Reservations(1, held | {code: now + RESERVED_FOR})
            await self._store.commit(Write(key, stored, msgpack.encode(reserved)))
            return True
        return False

    async def expire(self, player: str) -> float | None:
        await self._reservations.take(player)
        return None
