"""The rooms that this node has in hand, and what the rest of the server asks of rooms."""

import asyncio
import secrets
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from protocol.errors import Code, Refusal
from server import metrics
from server.bots.pool import Pool
from server.clock import Clock
from server.rooms.codes import code_from
from server.rooms.machine.actions import (
    Action,
    Context,
    Expel,
    Forget,
    Guest,
    SetClosed,
    UpdateGuest,
)
from server.rooms.machine.gathering import waits_for
from server.rooms.machine.kinds import kind_of
from server.rooms.machine.opening import open_room
from server.rooms.machine.room import Room
from server.rooms.machine.seating import is_contested
from server.rooms.machine.spec import RoomSpec
from server.rooms.runtime import indexes
from server.rooms.runtime.bot_moves import BotMoves
from server.rooms.runtime.cached_room import ROOM, CachedRoom
from server.rooms.runtime.chat import ChatHistory
from server.rooms.runtime.listeners import Listeners
from server.rooms.runtime.live_room import LiveRoom
from server.rooms.runtime.node import Node
from server.rooms.runtime.scheduler import Scheduler
from server.store.base import Store
from server.store.documents import Documents
from server.store.formats import Unreadable
from server.tasks import Tasks

PAGE = 100
RECENT_SEATS = 20


def new_code() -> str:
    return code_from(secrets.token_bytes(16))


class Rooms:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        node: Node,
        pool: Pool,
        tasks: Tasks,
        context: Callable[[], Context],
    ) -> None:
        self.context = context
        self.chat = ChatHistory(store)
        self.listeners = Listeners()
        self.live: dict[str, LiveRoom] = {}
        self._store = store
        self._clock = clock
        self._node = node
        self._pool = pool
        self._tasks = tasks
        self._users: Counter[str] = Counter()
        self._records = Documents(store, ROOM)

    @contextmanager
    def use(self, code: str) -> Iterator[LiveRoom]:
        """The room stays in memory while it is in use, or its timer has work to do."""
        if code not in self.live:
            cached = CachedRoom(code, self._store, self.chat, self._node.id, self.context)
            self.live[code] = LiveRoom(cached, self.chat, self._node, self.context, self._scheduler)
            metrics.ROOMS.inc()
        live = self.live[code]
        self._users[code] += 1
        try:
            yield live
        finally:
            self._users[code] -= 1
            if not self._users[code]:
                del self._users[code]
            live.scheduler.plan()

    def _scheduler(self, live: LiveRoom) -> Scheduler:
        bots, on_idle = BotMoves(self._pool), partial(self._drop_if_unused, live.cached.code)
        return Scheduler(live, self._clock, self._node, self._tasks, bots, self.listeners, on_idle)

    def _drop_if_unused(self, code: str) -> None:
        if code not in self._users and code in self.live:
            del self.live[code]
            metrics.ROOMS.dec()

    async def open(self, spec: RoomSpec) -> tuple[str, bool]:
        """Gives the room's code, and whether it is new: it is, unless the spec's code is taken."""
        while True:
            code = spec.code or new_code()
            with self.use(code) as live:
                is_new = await live.create(open_room(code, spec, self.context()))
            if is_new or spec.code:
                return code, is_new

    async def submit(self, code: str, action: Action) -> Room:
        """Carry out an action that comes from no socket. Gives the room as it then is."""
        with self.use(code) as live:
            await live.refresh()
            await live.submit(action)
            assert live.cached.room is not None
            return live.cached.room

    async def delete_if(self, code: str, condition: Callable[[Room], object]) -> bool:
        """Delete the room, with its chat and its list of matches. Says whether it is gone."""
        with self.use(code) as live:
            if (room := await live.refresh()) and condition(room):
                await live.cached.delete()
                room = await live.refresh()
        if room is None:
            await self.chat.delete(code)
            await self._store.drop(indexes.matches_at(code))
        return room is None

    async def find(self, code: str) -> Room | None:
        return await self._records.get(code)

    async def find_many(self, codes: list[str]) -> list[Room]:
        """Those that exist and can be read."""
        return [room for room in await self._records.get_many(codes) if room]

    async def _listed(self, index: str, offset: int, limit: int) -> tuple[list[Room], bool]:
        """A page of one of the lists, and whether there is more."""
        codes = [code for code, _ in await self._store.page(index, offset, limit + 1)]
        now = self._clock.now()
        rooms = await self.find_many(codes[:limit])
        listed = [room for room in rooms if index in indexes.entries_of(room, now)]
        return listed, len(codes) > limit

    async def public(self, offset: int, limit: int) -> tuple[list[Room], bool]:
        return await self._listed(indexes.PUBLIC_ROOMS, offset, limit)

    async def in_use(self, offset: int, limit: int) -> tuple[list[Room], bool]:
        return await self._listed(indexes.ROOMS_IN_USE, offset, limit)

    async def with_seat_of(self, player: str, limit: int) -> list[Room]:
        """The rooms where a player has a seat, latest first."""
        return (await self._listed(indexes.seats_of(player), 0, limit))[0]

    async def tables_of(self, player: str, limit: int) -> list[Room]:
        """A player's kept tables, then where they sit or have met friends; their turns first."""
        (kept, _), seated, (visited, _) = await asyncio.gather(
            self._listed(indexes.kept_tables_of(player), 0, PAGE),
            self.with_seat_of(player, PAGE),
            self._listed(indexes.memberships_of(player), 0, limit),
        )
        seated = seated[:limit] + [room for room in seated[limit:] if room.settings.slow]
        watched = [
            room
            for room in visited
            if (member := room.member(player)) and not member.barred
            if kind_of(room).counts and not kind_of(room).among_strangers
        ]
        tables = {room.code: room for room in (*kept, *seated, *watched) if not room.closed}
        return sorted(tables.values(), key=lambda room: not waits_for(room, player))

    async def kept_by(self, player: str, most: int) -> list[str]:
        rooms, _ = await self._listed(indexes.tables_kept_by(player), 0, most + PAGE)
        return [room.code for room in rooms]

    async def rated_match_of(self, player: str) -> Room | None:
        """The rated match that the guest is playing, and has not yet won or left."""
        seated = await self.with_seat_of(player, RECENT_SEATS)
        return next((room for room in seated if is_contested(room)), None)

    async def set_closed(self, code: str, closed: bool) -> None:
        await self.submit(code, SetClosed(closed))

    async def update_guest(self, guest: Guest) -> None:
        """Show a change of profile in the guest's rooms. Their sockets check their tokens again."""
        for code in await self._codes_of(guest.player):
            await self._submit_if_possible(code, UpdateGuest(guest))

    async def expel(self, player: str) -> None:
        for code in await self._codes_of(player):
            await self._submit_if_possible(code, Expel(player))

    async def forget(self, player: str) -> None:
        """Take a guest's name and chat out of every room. A room that was theirs alone goes."""
        for code in await self._codes_of(player):
            with suppress(Unreadable):
                if await self.find(code):
                    await self.chat.erase(code, player)
                    await self._submit_if_possible(code, Forget(player))
                await self.delete_if(code, lambda room: not (room.members or room.in_rated_match))
        for index in indexes.lists_of(player):
            await self._store.drop(index)

    async def _codes_of(self, player: str) -> list[str]:
        # Rooms of format 1 are only in the list of seats.
        codes: list[str] = []
        for index in (indexes.memberships_of(player), indexes.seats_of(player)):
            first = len(codes)
            while page := await self._store.page(index, len(codes) - first, PAGE):
                codes += [code for code, _ in page]
        return list(dict.fromkeys(codes))

    async def _submit_if_possible(self, code: str, action: Action) -> None:
        try:
            await self.submit(code, action)
        except Refusal as refusal:
            if refusal.code != Code.UNKNOWN_ROOM and not isinstance(refusal, Unreadable):
                raise
