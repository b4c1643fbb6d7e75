"""A room in use on this node: its watchers are kept up to date, and its chores are done on time."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Protocol

from msgspec import Struct

from protocol.errors import Code, Refusal
from protocol.messages import AskHint, Command, Hint
from protocol.moves import Move
from server import metrics
from server.bots import quick
from server.bots.pool import THINKING_TIME, Pool
from server.clock import Timer
from server.rooms.orders import Arrive, BotMove, Depart, Elapse, Order, Sent, Settle
from server.rooms.replica import Replica, World
from server.rooms.room import Person, Room
from server.rooms.showing import Scene, can_hint
from server.rooms.timers import Due, next_due
from server.store.base import Unavailable
from server.tasks import Tasks

DEFERENCE = 1.0
"""How long a node leaves a chore to the node that made the last change."""
RETRY = 0.5
EVENTS_HELD = 64


class Watcher(Protocol):
    person: Person

    def show(self, scene: Scene, events: Sequence[object]) -> None: ...

    def dismiss(self, refusal: Refusal) -> None: ...

    def rewind(self) -> None:
        """The store has come back older than what this watcher was shown."""


class Staff(Struct, frozen=True):
    """What a room calls on, besides the store."""

    pool: Pool
    tasks: Tasks
    settle: Callable[[Room], Awaitable[None]]
    """Writes a finished match's result. May be called twice for one match."""


class LiveRoom:
    def __init__(self, world: World, staff: Staff, code: str, on_idle: Callable[[], None]) -> None:
        self.replica = Replica(world, code, self._changed, self._rewound)
        self.users = 0
        self.watchers: list[Watcher] = []
        self._world = world
        self._staff = staff
        self._on_idle = on_idle
        self._held: list[object] = []
        self._timer: Timer | None = None
        self._working = False
        self._visits_checked: object = None
        self._owes_departure = False
        self._thought: BotMove | None = None

    async def admit(self, watcher: Watcher) -> None:
        arrival = Arrive(watcher.person, self._world.node.id)
        await self.replica.submit(arrival)
        self.watchers.append(watcher)
        self._visits_checked = None
        if (room := self.replica.room) and not room.unsettled:
            watcher.show(Scene.of(room, self._world.moment()), ())
        self.plan()

    def release(self, watcher: Watcher) -> None:
        if watcher in self.watchers:
            self.watchers.remove(watcher)
        self._visits_checked, self._owes_departure = None, True

    async def obey(self, person: Person, command: Command) -> int:
        return await self.replica.submit(Sent(person, command), f"{person.player}:{command.id}")

    async def hint(self, player: str, asked: AskHint) -> Hint:
        room = await self.replica.refresh()
        if room is None or room.play is None or not can_hint(room, player):
            raise Refusal(Code.NOT_ALLOWED, "hints are for games against bots, and not the daily")
        number = room.seat_of(player)
        if number is None or number not in room.play.match.to_move():
            raise Refusal(Code.NOT_YOUR_TURN, "it is not your turn")
        seat = room.seats[number]
        assert seat is not None
        advice = await self._staff.pool.advise(
            room.play.match.sight(number), room.play.bot_seed(number)
        )
        return Hint(asked.id, seat.turn, advice.move, advice.reason)

    def _changed(self, events: Sequence[object]) -> None:
        room = self.replica.room
        assert room is not None
        if room.unsettled:  # Whoever is told that the match is over can fetch its record.
            self._held = [*self._held, *events][-EVENTS_HELD:]
        elif self.watchers:
            if self._held:
                events, self._held = [*self._held, *events], []
            self._show(room, events)
        self.plan()

    def _show(self, room: Room, events: Sequence[object]) -> None:
        scene = Scene.of(room, self._world.moment())
        for watcher in tuple(self.watchers):
            if watcher.person.player in room.removed:
                self._dismiss(watcher, Refusal(Code.REMOVED, "the host removed you from this room"))
            else:
                watcher.show(scene, events)

    def _dismiss(self, watcher: Watcher, refusal: Refusal) -> None:
        self.release(watcher)
        watcher.dismiss(refusal)

    def _rewound(self) -> None:
        self._held, self._thought = [], None
        for watcher in tuple(self.watchers):
            self.release(watcher)
            watcher.rewind()
        self.plan()

    def plan(self, not_before: float = 0) -> None:
        """Set the timer for the next chore. A node with no sockets in the room leaves it be."""
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if self._working:
            return
        at = self._next_chore_at() if self.watchers or self._owes_departure else None
        if at is not None and (self.watchers or self._owes_departure):
            when = max(at, not_before, self._world.clock.now())
            self._timer = self._world.clock.call_at(when, lambda: self._wake(when))
        elif not self.users and not self.watchers:
            self._on_idle()

    def _wake(self, at: float) -> None:
        metrics.TIMER_LAG.observe(self._world.clock.now() - at)
        self._working = True
        self._staff.tasks.start(self._work())

    def _next_chore_at(self) -> float | None:
        room = self.replica.room
        if self.replica.stale or (room and self._visit_to_correct(room)):
            return 0
        due = next_due(room, self._world.moment()) if room else None
        if room is None or due is None:
            return None
        if not self.replica.wrote_last and self.watchers:
            return max(due.at, self.replica.changed_at) + DEFERENCE
        return due.at - THINKING_TIME * self._needs_thought(room, due)

    async def work(self) -> None:
        """Do every chore that is due."""
        if not self._working:
            self._working = True
            await self._work()

    async def _work(self) -> None:
        clock = self._world.clock
        not_before = clock.now() + RETRY
        try:
            while (at := self._next_chore_at()) is not None and at <= clock.now():
                await self._do_next_chore()
            not_before = 0
        except Refusal as refusal:
            if isinstance(refusal, Unavailable):
                self._world.node.stumbled(refusal)
            not_before = clock.now() + RETRY
        finally:
            self._working = False
            self.plan(not_before)

    async def _do_next_chore(self) -> None:
        room = self.replica.room
        if self.replica.stale or room is None:
            await self.replica.refresh()
        elif correction := self._visit_to_correct(room):
            await self._correct(correction)
        elif due := next_due(room, self._world.moment()):
            await self._do(room, due)

    async def _do(self, room: Room, due: Due) -> None:
        if due.chore == "settle" and room.play:
            await self._staff.settle(room)
            await self.replica.submit(Settle(room.play.id))
        elif due.chore != "move":
            await self.replica.submit(Elapse())
        elif self._needs_thought(room, due):
            self._thought = await self._think(room, due.seat)
        else:
            await self.replica.submit(await self._think(room, due.seat))

    def _needs_thought(self, room: Room, due: Due) -> bool:
        """A hard bot thinks during its pause, so that it moves on time."""
        seat = room.seats[due.seat]
        if due.chore != "move" or seat is None or seat.bot != "hard":
            return False
        return not self._thought or (self._thought.seat, self._thought.turn) != (
            due.seat,
            seat.turn,
        )

    async def _think(self, room: Room, number: int) -> BotMove:
        seat, play = room.seats[number], room.play
        assert seat is not None
        assert play is not None
        if self._thought and (self._thought.seat, self._thought.turn) == (number, seat.turn):
            return self._thought
        sight, seed = play.match.sight(number), play.bot_seed(number)
        move: Move
        if seat.bot == "hard":
            move = (await self._staff.pool.advise(sight, seed)).move
        else:
            move = (quick.easy if seat.bot == "easy" else quick.medium)(sight, seed)
        return BotMove(number, seat.turn, move)

    def _visit_to_correct(self, room: Room) -> Arrive | Depart | None:
        """What would make the room's visits on this node match the sockets that are here."""
        # A draining node lets its lease run out, by which time its players are on another.
        if room.visits is self._visits_checked or self._world.node.draining:
            self._owes_departure = False
            return None
        node = self._world.node.id
        listed = {visit.player: visit for visit in room.visits if visit.node == node}
        here = {watcher.person.player: watcher.person for watcher in self.watchers}
        for player in here.keys() - listed.keys():
            return Arrive(here[player], node)
        gone = tuple(visit for player, visit in listed.items() if player not in here)
        if gone:
            return Depart(gone)
        self._visits_checked, self._owes_departure = room.visits, False
        return None

    async def _correct(self, order: Order) -> None:
        try:
            await self.replica.submit(order)
        except Refusal as refusal:
            if refusal.code == Code.UNAVAILABLE or not isinstance(order, Arrive):
                raise
            for watcher in [w for w in self.watchers if w.person.player == order.person.player]:
                self._dismiss(watcher, refusal)
