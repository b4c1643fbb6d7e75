"""One node's parts, put together, and its background work."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

import structlog

from server.bots.pool import Pool
from server.clock import HOUR, Clock
from server.players.boards import Boards
from server.players.daily import Dailies
from server.players.erasure import Erasure
from server.players.guests import Guests
from server.players.history import History
from server.players.results import Results
from server.players.review import Reviews
from server.rooms.live import Staff
from server.rooms.node import BEAT, Node
from server.rooms.replica import World
from server.rooms.room import Pace, Room
from server.rooms.service import Rooms
from server.settings import Settings
from server.store.base import Store, Unavailable
from server.store.reminders import Reminders
from server.tasks import Tasks
from server.web.limits import Limits

log = structlog.get_logger()


class Services:
    def __init__(self, settings: Settings, store: Store, clock: Clock) -> None:
        self.settings = settings
        self.clock = clock
        self.limits = Limits(clock, enabled=not settings.no_rate_limits)
        self.node = Node(store, clock)
        self.pool = Pool(settings.search_processes)
        self._tasks = Tasks()
        world = World(store, clock, self.node, Pace(settings.bot_delay, settings.grace))
        staff = Staff(self.pool, self._tasks, self._settle)
        self.rooms = Rooms(world, staff, settings.room_hours * HOUR)
        self.guests = Guests(store, clock)
        self.boards = Boards(store, self.guests)
        self.history = History(store, clock, settings.history_retention)
        self.dailies = Dailies(self.rooms, settings.history_retention)
        self.reviews = Reviews(self.history, self.pool)
        self.results = Results(store, self.guests, self.history, self.dailies)
        self.erasure = Erasure(
            self.rooms, self.guests, self.history, self.dailies, settings.guest_retention
        )
        self.reminders = Reminders(
            store,
            clock,
            {
                "room": self.rooms.check_up,
                "match": self.history.expire,
                "daily": self.dailies.expire,
                "player": self.erasure.expire,
                "transfer": self.guests.expire_transfer,
            },
        )

    async def _settle(self, room: Room) -> None:
        await self.results.settle(room)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._tasks.start(self.rooms.listen())
        with suppress(Unavailable, TimeoutError):  # Both are tried again, and /readyz tells.
            await self.node.renew()
            await asyncio.wait_for(self.rooms.subscribed.wait(), BEAT)
        self._tasks.start(self._every_beat(self.rooms.beat))
        self._tasks.start(self._every_beat(self.reminders.attend))
        self.pool.start()
        try:
            yield
        finally:
            self.node.draining = True
            await self._tasks.stop()
            await self.pool.stop()

    async def _every_beat(self, work: Callable[[], Awaitable[None]]) -> None:
        while True:
            await self.clock.sleep(BEAT)
            try:
                await work()
            except Unavailable as failure:
                self.node.stumbled(failure)
            except Exception:
                log.exception("background work failed")
