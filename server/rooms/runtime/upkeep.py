"""A node's background work for rooms: hearing other nodes, noticing dead ones, and expiry."""

import asyncio

from msgspec import msgpack

from protocol.errors import Refusal
from server import metrics
from server.clock import Clock
from server.durations import MINUTE
from server.rooms.machine.actions import Depart
from server.rooms.machine.kinds import Lifetimes, expiry, kind_of
from server.rooms.machine.room import Room
from server.rooms.machine.timers import next_due
from server.rooms.runtime import indexes
from server.rooms.runtime.cached_room import RoomUpdate
from server.rooms.runtime.live_room import LiveRoom
from server.rooms.runtime.node import LEASE, Node, channel_of
from server.rooms.runtime.registry import Rooms
from server.store.base import Store
from server.store.reminders import LONGEST_WAIT
from server.tasks import Tasks

# Messages between nodes can be lost without a sign, so a quiet room is read again now and then.
REREAD_SHARED = 3.0
REREAD_ALONE = 2 * MINUTE

_decode_update = msgpack.Decoder(RoomUpdate).decode


class Upkeep:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        node: Node,
        tasks: Tasks,
        rooms: Rooms,
        lifetimes: Lifetimes,
    ) -> None:
        self.subscribed = asyncio.Event()
        self._rooms = rooms
        self._lifetimes = lifetimes
        self._store = store
        self._clock = clock
        self._node = node
        self._tasks = tasks
        self._last_heartbeat = self._clock.now()

    async def listen(self) -> None:
        await self._store.listen(channel_of(self._node.id), self._receive, self._on_subscribed)

    def _receive(self, message: bytes) -> None:
        update = _decode_update(message)
        if live := self._rooms.live.get(update.code):
            live.receive(update)

    def _on_subscribed(self) -> None:
        self.subscribed.set()
        self._mark_all_stale()

    def _mark_all_stale(self) -> None:
        for live in tuple(self._rooms.live.values()):
            live.mark_stale()

    async def heartbeat(self) -> None:
        """Once a second: renew the lease, and look for dead nodes and for missed changes."""
        node, now = self._node, self._clock.now()
        # Either this process was frozen, and its players with it, or the clock has stepped.
        if not 0 <= now - self._last_heartbeat <= LEASE:
            node.steady_since = now
            self._mark_all_stale()
        self._last_heartbeat = now
        if self._store.shared or node.in_trouble:
            await node.renew()
        alive = await node.alive()
        for live in tuple(self._rooms.live.values()):
            cached = live.cached
            if not (cached.room and live.subscribers):
                continue
            others = cached.other_nodes
            quiet = abs(now - max(cached.read_at, cached.changed_at))
            if alive is not None and not others <= alive:
                self._tasks.start(self._try_to_drop_dead(cached.code, alive))
            elif self._store.shared and quiet > (REREAD_SHARED if others else REREAD_ALONE):
                live.mark_stale()

    async def _try_to_drop_dead(self, code: str, alive: set[str]) -> None:
        with self._rooms.use(code) as live:
            try:
                await _drop_dead_presence(live, alive)
            except Refusal as refusal:  # The next heartbeat tries again.
                metrics.report_failure("presence", refusal)

    async def check_up(self, code: str) -> float | None:
        """A room's reminder: do what no node was there to do, and say when to look again."""
        with self._rooms.use(code) as live:
            if live.subscribers and live.cached.room:  # This node's own timer is seeing to it.
                return self._clock.now() + indexes.CHECK_UP
            room = await live.refresh()
            if room and room.presences and (alive := await self._node.alive()):
                await _drop_dead_presence(live, alive)
            await live.scheduler.run_due()
            now, room = self._clock.now(), live.cached.room
        if room is None or (kind_of(room).among_strangers and not indexes.public_score(room, now)):
            await self._store.unrank(indexes.PUBLIC_ROOMS, code)
        if room and _in_use(room, now):
            return now + indexes.CHECK_UP
        if room and now < (ends := expiry(room, self._lifetimes)):
            due = next_due(room, self._rooms.context())
            # What is due already has just failed, and is not tried again at once.
            wanted = ends if due is None else due.at if due.at > now else now + indexes.CHECK_UP
            return min(wanted, ends, now + LONGEST_WAIT)
        await self._store.unrank(indexes.ROOMS_IN_USE, code)
        gone = await self._rooms.delete_if(code, lambda latest: latest == room)
        return None if gone else now + indexes.CHECK_UP


def _in_use(room: Room, now: float) -> bool:
    owes_something = room.owed or room.in_rated_match
    return bool(room.presences or owes_something or indexes.public_score(room, now))


async def _drop_dead_presence(live: LiveRoom, alive: set[str]) -> None:
    room = live.cached.room
    if room and (dead := tuple(each for each in room.presences if each.node not in alive)):
        await live.submit(Depart(dead))
