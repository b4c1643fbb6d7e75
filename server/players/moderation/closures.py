"""The rooms that the operator has closed. Nobody is in them, so no other list has them."""

from server.clock import Clock
from server.rooms.machine.room import Room
from server.rooms.runtime.registry import Rooms
from server.store.base import Store

CLOSED_ROOMS = "closed-rooms"
MOST_LISTED = 500


class Closures:
    def __init__(self, store: Store, clock: Clock, rooms: Rooms) -> None:
        self._store = store
        self._clock = clock
        self._rooms = rooms

    async def set_closed(self, code: str, closed: bool) -> None:
        """A room is listed for longer than it is closed, so a failure never hides one."""
        if closed:
            await self._store.rank(CLOSED_ROOMS, code, self._clock.now())
        await self._rooms.set_closed(code, closed)
        if not closed:
            await self._store.unrank(CLOSED_ROOMS, code)

    async def rooms(self) -> list[Room]:
        """Latest first. Those that have expired leave the list here."""
        codes = [code for code, _ in await self._store.page(CLOSED_ROOMS, 0, MOST_LISTED)]
        rooms = await self._rooms.find_many(codes)
        for code in set(codes) - {room.code for room in rooms}:
            await self._store.unrank(CLOSED_ROOMS, code)
        return [room for room in rooms if room.closed]
