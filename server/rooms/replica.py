"""This node's copy of a room, and the way to change it: decide, commit, and if beaten, again."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress

from msgspec import Struct, msgpack

from protocol.errors import Code, Refusal
from server import metrics
from server.clock import Clock
from server.rooms import indexes
from server.rooms.machine import decide
from server.rooms.node import Node
from server.rooms.orders import Order
from server.rooms.room import Change, Moment, Pace, Room
from server.store.base import Conflict, Repeated, Store, Stored, Unavailable, Write

ATTEMPTS = 50

encode = msgpack.Encoder().encode
decode_room = msgpack.Decoder(Room).decode


class Bulletin(Struct, frozen=True, array_like=True):
    """A new version, for the other nodes that have sockets in the room."""

    code: str
    stored: Stored
    events: Sequence[object]


class World(Struct, frozen=True):
    store: Store
    clock: Clock
    node: Node
    pace: Pace

    def moment(self) -> Moment:
        return Moment(self.clock.now(), self.pace, self.node.steady_since)


def no_such_room() -> Refusal:
    return Refusal(Code.UNKNOWN_ROOM, "there is no room with that code; it may have expired")


class Replica:
    def __init__(
        self,
        world: World,
        code: str,
        on_change: Callable[[Sequence[object]], None],
        on_rewind: Callable[[], None],
    ) -> None:
        self.code = code
        self.room: Room | None = None
        self.stale = True
        self.wrote_last = False
        self.read_at = 0.0
        self.changed_at = 0.0
        self._world = world
        self._key = indexes.room_key(code)
        self._stored: Stored | None = None
        self._lock = asyncio.Lock()
        self._on_change = on_change
        self._on_rewind = on_rewind

    async def refresh(self) -> Room | None:
        async with self._lock:
            await self._read()
        return self.room

    async def submit(self, order: Order, receipt: str = "") -> int:
        """The version that carries the order out."""
        async with self._lock:
            try:
                return await self._carry_out(order, receipt)
            except Repeated as repeated:
                await self._read()
                return repeated.version
            except Unavailable as failure:
                self.stale = True  # The write may have happened all the same.
                self._world.node.stumbled(failure)
                raise

    async def _carry_out(self, order: Order, receipt: str) -> int:
        for _ in range(ATTEMPTS):
            fresh = self.stale
            if fresh:
                await self._read()
            try:
                if self.room is None:
                    raise no_such_room()
                change = decide(self.room, order, self._world.moment())
            except Refusal:
                if not fresh:
                    self.stale = True
                    continue
                if receipt and (version := await self._world.store.receipt(self._key, receipt)):
                    raise Repeated(version) from None
                raise
            if change is None:
                return self.room.version
            if await self._commit(change, receipt):
                return change.room.version
        raise Refusal(Code.UNAVAILABLE, "the room is too busy; try again")

    async def create(self, change: Change) -> bool:
        """False if there is such a room already."""
        async with self._lock:
            return self.room is None and await self._commit(change, "")

    async def _commit(self, change: Change, receipt: str) -> bool:
        """False if another node got there first."""
        store, now = self._world.store, self._world.clock.now()
        before, after, write = self.room, change.room, self._write(change, receipt)
        reindex = before is None or not indexes.same_indexes(before, after)
        if reindex:
            await indexes.add(store, before, after, now)
        try:
            stored = await store.commit(write)
        except Conflict:
            metrics.CONFLICTS.inc()
            self.stale = True
            return False
        if reindex and before:
            with suppress(Unavailable):  # Readers skip what is left behind.
                await indexes.remove(store, before, after, now)
        self._adopt(stored, after, change.events, own=True)
        return True

    def _write(self, change: Change, receipt: str) -> Write:
        room, data = change.room, encode(change.room)
        visits = room.visits + self.room.visits if self.room else room.visits
        nodes = {visit.node for visit in visits} - {self._world.node.id}
        bulletin = Bulletin(self.code, Stored(room.version, data), change.events)
        return Write(
            self._key,
            self._stored,
            data,
            append=(encode(change.entry),) if change.entry else (),
            clear_log=change.new_log,
            receipt=receipt,
            channels=tuple(nodes),
            message=encode(bulletin) if nodes else b"",
        )

    async def delete(self) -> None:
        """Unless it has changed since it was read."""
        room, stored = self.room, self._stored
        assert room is not None
        assert stored is not None
        with suppress(Conflict):
            await self._world.store.delete(self._key, stored)
            await indexes.remove(self._world.store, room, None, self._world.clock.now())
        await self.refresh()

    def hear(self, bulletin: Bulletin) -> None:
        if self._stored and bulletin.stored.version > self._stored.version:
            self._adopt(bulletin.stored, decode_room(bulletin.stored.data), bulletin.events)

    async def _read(self) -> None:
        known, self.stale = self._stored, False
        try:
            stored = await self._world.store.read(self._key)
        except BaseException:
            self.stale = True
            raise
        self.read_at = self._world.clock.now()
        if known and stored != known and (stored is None or stored.version <= known.version):
            self._stored = self.room = None
            self._on_rewind()
        if stored and stored != self._stored:
            self._adopt(stored, decode_room(stored.data), ())

    def _adopt(
        self, stored: Stored, room: Room, events: Sequence[object], own: bool = False
    ) -> None:
        if self._stored is None or stored.version > self._stored.version:
            self._stored, self.room, self.wrote_last = stored, room, own
            self.changed_at = self._world.clock.now()
            self._on_change(events)
