"""One node's parts, put together, and its background work."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from server import metrics
from server.bots.pool import Pool
from server.clock import Clock
from server.durations import HOUR
from server.players.boards import Boards
from server.players.daily import Dailies
from server.players.erasure import Erasure
from server.players.guests import Guests
from server.players.history import History
from server.players.moderation.service import Moderation
from server.players.recovery import Recoveries, Transfers
from server.players.results import Results
from server.players.review import Reviews
from server.push.hosts import PushHosts
from server.push.service import Push
from server.rooms.machine.actions import Timing
from server.rooms.machine.kinds import Lifetimes
from server.rooms.machine.notices import MatchEnded
from server.rooms.runtime.kept_tables import KeptTables
from server.rooms.runtime.matchmaking import Matchmaking
from server.rooms.runtime.node import HEARTBEAT, Node
from server.rooms.runtime.registry import Rooms
from server.rooms.runtime.surroundings import Surroundings
from server.rooms.runtime.upkeep import Upkeep
from server.rooms.runtime.uptime import Uptime
from server.settings import Settings
from server.store.base import Store, Unavailable
from server.store.reminders import Reminders
from server.tasks import Tasks
from server.tournaments.display import Displays
from server.tournaments.errands import Errands
from server.tournaments.registry import Tournaments
from server.web.limits import Limits


class Services:
    def __init__(self, settings: Settings, store: Store, clock: Clock) -> None:
        self.settings = settings
        self.store = store
        self.clock = clock
        self.limits = Limits(clock, enabled=not settings.no_rate_limits)
        self.node = Node(store, clock)
        self.pool = Pool(settings.search_processes)
        self.tasks = Tasks()
        self.uptime = Uptime(store, clock)
        timing = Timing(settings.bot_delay, settings.grace)
        surroundings = Surroundings(clock, timing, self.node, self.uptime, self.pool)
        self.rooms = Rooms(store, clock, self.node, self.pool, self.tasks, surroundings.context)
        lifetimes = Lifetimes(settings.room_hours * HOUR, settings.table_retention)
        self.upkeep = Upkeep(store, clock, self.node, self.tasks, self.rooms, lifetimes)
        self.matchmaking = Matchmaking(store, self.rooms)
        self.kept_tables = KeptTables(store, clock, self.rooms, settings.tables_per_guest)
        self.guests = Guests(store, clock)
        self.transfers = Transfers(store, clock, self.guests)
        self.recoveries = Recoveries(store, clock, self.guests)
        self.boards = Boards(store, self.guests)
        self.history = History(store, clock, settings.history_retention)
        self.dailies = Dailies(store, clock, self.rooms, settings.history_retention)
        self.reviews = Reviews(self.history, self.pool)
        self.moderation = Moderation(
            store, clock, self.rooms, self.guests, self.boards, self.dailies
        )
        self.erasure = Erasure(
            store,
            clock,
            self.rooms,
            self.guests,
            self.history,
            self.dailies,
            self._forget,
            settings.guest_retention,
        )
        self.results = Results(
            store, self.guests, self.boards, self.history, self.dailies, self.erasure
        )
        self.rooms.listeners.subscribe(MatchEnded, self.results.settle)
        push_hosts = PushHosts(settings.push_hosts)
        self.push = Push(store, clock, self.tasks, self.rooms, self.guests, push_hosts)
        errands = Errands(self.rooms, self.guests, self.history, self.push)
        self.tournaments = Tournaments(store, clock, errands, settings.history_retention)
        self.displays = Displays(clock, self.guests, self.rooms)
        self.rooms.listeners.subscribe(MatchEnded, self.tournaments.hear_result)
        self.reminders = Reminders(
            store,
            clock,
            {
                "room": self.upkeep.check_up,
                "keeping": self.kept_tables.expire,
                "match": self.history.expire,
                "daily": self.dailies.expire,
                "tournament": self.tournaments.check_up,
                "player": self.erasure.expire,
                "transfer": self.transfers.expire,
                "recovery": self.recoveries.expire,
                "push": self.push.sender.attend,
                "report": self.moderation.reports.expire,
                "action": self.moderation.log.expire,
            },
        )

    async def _forget(self, player: str) -> None:
        await self.tournaments.forget(player)
        if profile := await self.guests.profiles.get(player):
            await self.moderation.forget(profile)
            await self.recoveries.forget(profile)
            await self.guests.directory.remove(profile)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self.tasks.start(self.upkeep.listen())
        with suppress(Unavailable, TimeoutError):  # Both are tried again, and /readyz tells.
            await self.node.renew()
            await asyncio.wait_for(self.upkeep.subscribed.wait(), HEARTBEAT)
        self.tasks.start(self._every_heartbeat(self.upkeep.heartbeat))
        self.tasks.start(self._every_heartbeat(self._attend_to_reminders))
        self.pool.start()
        try:
            yield
        finally:
            self.node.draining = True
            await self.tasks.stop()
            await self.pool.stop()

    async def _attend_to_reminders(self) -> None:
        await self.uptime.note()  # An outage must be known before any turn is found to be over.
        await self.reminders.attend()

    async def _every_heartbeat(self, work: Callable[[], Awaitable[None]]) -> None:
        while True:
            await self.clock.sleep(HEARTBEAT)
            try:
                await work()
            except Unavailable as failure:
                self.node.store_failed(failure)
            except Exception as failure:
                metrics.report_failure("heartbeat", failure)
