"""All the rooms that this node has in hand, and its dealings with the other nodes."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from msgspec import msgpack

from protocol.errors import Refusal
from server import metrics
from server.clock import MINUTE
from server.rooms import indexes
from server.rooms.live import LiveRoom, Staff
from server.rooms.node import LEASE
from server.rooms.orders import Depart, Forget
from server.rooms.replica import Bulletin, World, decode_room
from server.rooms.room import Change, Room

# Messages between nodes can be lost without a sign, so a quiet room is read again now and then.
REREAD_SHARED = 3.0
REREAD_ALONE = 2 * MINUTE

_decode_bulletin = msgpack.Decoder(Bulletin).decode


class Rooms:
    def __init__(self, world: World, staff: Staff, lifetime: float) -> None:
        self.world = world
        self._staff = staff
        self._lifetime = lifetime
        self._live: dict[str, LiveRoom] = {}
        self._beat_at = world.clock.now()
        self.subscribed = asyncio.Event()

    @contextmanager
    def use(self, code: str) -> Iterator[LiveRoom]:
        if code not in self._live:
            self._live[code] = LiveRoom(self.world, self._staff, code, partial(self._drop, code))
            metrics.ROOMS.inc()
        live = self._live[code]
        live.users += 1
        try:
            yield live
        finally:
            live.users -= 1
            live.plan()

    def _drop(self, code: str) -> None:
        if self._live.pop(code, None):
            metrics.ROOMS.dec()

    async def create(self, change: Change) -> bool:
        """False if there is a room with that code already."""
        with self.use(change.room.code) as live:
            return await live.replica.create(change)

    async def find(self, code: str) -> Room | None:
        stored = await self.world.store.read(indexes.room_key(code))
        return decode_room(stored.data) if stored else None

    async def public(self, offset: int, limit: int) -> tuple[list[Room], bool]:
        """A page of the public list, and whether there is more."""
        codes = [code for code, _ in await self.world.store.page(indexes.LOBBY, offset, limit + 1)]
        rooms, now = await asyncio.gather(*map(self.find, codes[:limit])), self.world.clock.now()
        return [room for room in rooms if room and indexes.listing(room, now)], len(codes) > limit

    async def tables(self, player: str, limit: int) -> list[Room]:
        """Where a player has a seat, latest first."""
        codes = await self.world.store.page(indexes.tables_of(player), 0, limit)
        rooms = await asyncio.gather(*(self.find(code) for code, _ in codes))
        return [room for room in rooms if room and room.seat_of(player) is not None]

    async def forget(self, player: str) -> None:
        store, board = self.world.store, indexes.tables_of(player)
        while codes := await store.page(board, 0, 50):
            for code, _ in codes:
                with self.use(code) as live:
                    if room := await live.replica.refresh():
                        await live.replica.submit(Forget(player))
                        if room.challenge:
                            await live.replica.delete()
                await store.unrank(board, code)

    async def listen(self) -> None:
        await self.world.store.listen(self.world.node.id, self._hear, self._doubt_everything)

    def _hear(self, message: bytes) -> None:
        bulletin = _decode_bulletin(message)
        if live := self._live.get(bulletin.code):
            live.replica.hear(bulletin)

    def _doubt_everything(self) -> None:
        self.subscribed.set()
        for live in tuple(self._live.values()):
            self._doubt(live)

    def _doubt(self, live: LiveRoom) -> None:
        live.replica.stale = True
        live.plan()

    async def beat(self) -> None:
        """Once a second: renew the lease, and look for dead nodes and for missed changes."""
        node, now = self.world.node, self.world.clock.now()
        if now - self._beat_at > LEASE:  # This process was frozen, and its players with it.
            node.steady_since = now
            self._doubt_everything()
        self._beat_at = now
        if self.world.store.shared or node.in_trouble:
            await node.renew()
        alive = await node.alive()
        for live in tuple(self._live.values()):
            replica = live.replica
            if not (replica.room and live.watchers):
                continue
            others = {visit.node for visit in replica.room.visits} - {node.id}
            quiet = now - max(replica.read_at, replica.changed_at)
            if alive is not None and not others <= alive:
                self._staff.tasks.start(self._see_off_quietly(replica.code, alive))
            elif self.world.store.shared and quiet > (REREAD_SHARED if others else REREAD_ALONE):
                self._doubt(live)

    async def _see_off_quietly(self, code: str, alive: set[str]) -> None:
        with self.use(code) as live, suppress(Refusal):  # The next beat tries again.
            await self._see_off(live, alive)

    async def _see_off(self, live: LiveRoom, alive: set[str]) -> None:
        room = live.replica.room
        if room and (dead := tuple(visit for visit in room.visits if visit.node not in alive)):
            await live.replica.submit(Depart(dead))

    async def check_up(self, code: str) -> float | None:
        """The reminder's handler: does what no node was there to do, and expires the room."""
        with self.use(code) as live:
            if live.watchers and live.replica.room:  # This node's own timers are seeing to it.
                return self.world.clock.now() + indexes.CHECK_UP
            room = await live.replica.refresh()
            if room and room.visits and (alive := await self.world.node.alive()):
                await self._see_off(live, alive)
            await live.work()
            now, room = self.world.clock.now(), live.replica.room
            if indexes.listing(room, now) is None and not (room and room.private):
                await self.world.store.unrank(indexes.LOBBY, code)
            if room is None:
                return None
            if self._in_use(room, now):
                return now + indexes.CHECK_UP
            expiry = max(
                room.active_at + self._lifetime, room.challenge.closes if room.challenge else 0
            )
            if now < expiry:
                return expiry
            await live.replica.delete()
            return now + indexes.CHECK_UP if live.replica.room else None

    def _in_use(self, room: Room, now: float) -> bool:
        owes_a_result = room.play is not None and room.play.rated and not room.play.settled
        return bool(room.visits or room.unsettled or owes_a_result or indexes.listing(room, now))
