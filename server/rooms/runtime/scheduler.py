"""One timer for each room in use, set for the next thing that nobody will ask for."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from protocol.errors import Code, Refusal
from server import metrics
from server.clock import Clock, Timer
from server.rooms.machine.actions import Arrive, Context, Delivered, Depart, Tick
from server.rooms.machine.room import Room
from server.rooms.machine.timers import Due, next_due
from server.rooms.machine.turn_clock import moves_are_timed
from server.rooms.runtime.bot_moves import BotMoves
from server.rooms.runtime.listeners import Listeners
from server.rooms.runtime.node import Node
from server.rooms.runtime.presence import PresenceTracker
from server.store.base import Unavailable
from server.tasks import Tasks

if TYPE_CHECKING:
    from server.rooms.runtime.live_room import LiveRoom

HEAD_START = 1.0
"""How long a node leaves what is due to the node that made the last change."""
FIRST_RETRY, LAST_RETRY = 0.5, 30.0


class Scheduler:
    def __init__(
        self,
        live: "LiveRoom",
        clock: Clock,
        node: Node,
        tasks: Tasks,
        bots: BotMoves,
        listeners: Listeners,
        on_idle: Callable[[], None],
    ) -> None:
        self.bots = bots
        self.waits_only_for_people = False
        """Nothing is going to fall due, and a move that changes only cards cannot alter that."""
        self._live = live
        self._clock = clock
        self._node = node
        self._tasks = tasks
        self._listeners = listeners
        self._presence = PresenceTracker(node, live.subscribers)
        self._on_idle = on_idle
        self._timer: Timer | None = None
        self._working = False
        self._retry = 0.0
        """How long to wait after the last failure. It is 0 if the last run went well."""

    def plan(self, context: Context | None = None, not_before: float = 0) -> None:
        """Set the timer, or let the room go if this node has nothing to do for it."""
        self.waits_only_for_people = False
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if self._working:
            return
        context, room = context or self._live.context(), self._live.cached.room
        if not (self._live.subscribers or (room and self._has_work_left(room, context))):
            self._on_idle()
        elif (at := self._next_at(context)) is not None:
            when = max(at, not_before, context.now)
            self._timer = self._clock.call_at(when, lambda: self._wake(when))
        elif room:
            self.waits_only_for_people = not moves_are_timed(room)

    def _has_work_left(self, room: Room, context: Context) -> bool:
        """With no socket, a node finishes what its own change began. A reminder does the rest."""
        if self._presence.correction(room):
            return True
        if self._retry or self._node.draining or not self._live.cached.wrote_last:
            return False
        if room.presences and not room.owed:
            return False
        return (due := next_due(room, context)) is not None and due.at <= context.now

    def _wake(self, at: float) -> None:
        metrics.TIMER_LAG.observe(max(0, self._clock.now() - at))
        self._timer = None
        self._tasks.start(self.run_due())

    def _next_at(self, context: Context) -> float | None:
        cached = self._live.cached
        room = cached.room
        if cached.stale or (room and self._presence.correction(room)):
            return 0
        due = next_due(room, context) if room else None
        if room is None or due is None:
            return None
        if not cached.wrote_last and self._live.subscribers:
            return max(due.at, min(cached.changed_at, context.now)) + HEAD_START
        return due.at - (self.bots.thinking_time(room, due.seat) if due.kind == "move" else 0)

    def _is_due(self) -> bool:
        context = self._live.context()
        return (at := self._next_at(context)) is not None and at <= context.now

    async def run_due(self) -> None:
        """Do everything that is due, and set the timer for what comes next."""
        if self._working:
            return
        self._working = True
        try:
            while self._is_due():
                await self._run_next()
            self._retry = 0
        except Unavailable as failure:
            self._node.store_failed(failure)
            self._retry = FIRST_RETRY
        except Exception as failure:
            metrics.report_failure("timer", failure)
            self._retry = min(LAST_RETRY, 2 * self._retry or FIRST_RETRY)
            self._live.cached.stale = True  # The cause may be a copy that is out of date.
        finally:
            self._working = False
            self.plan(not_before=self._clock.now() + self._retry)

    async def _run_next(self) -> None:
        room = self._live.cached.room
        if self._live.cached.stale or room is None:
            await self._live.refresh()
        elif correction := self._presence.correction(room):
            await self._correct_presence(correction)
        elif due := next_due(room, self._live.context()):
            await self._run(room, due)

    async def _run(self, room: Room, due: Due) -> None:
        if due.kind == "deliver":
            await self._listeners.deliver(room)
            await self._live.submit(Delivered(room.owed))
        elif due.kind != "move":
            await self._live.submit(Tick())
        elif self.bots.thinking_time(room, due.seat):
            await self.bots.choose(room, due.seat)
        else:
            await self._live.submit(await self.bots.choose(room, due.seat))

    async def _correct_presence(self, correction: Arrive | Depart) -> None:
        try:
            await self._live.submit(correction)
        except Refusal as refusal:
            if refusal.code == Code.UNAVAILABLE or not isinstance(correction, Arrive):
                raise
            for subscriber in self._live.subscribers:
                if subscriber.guest.player == correction.guest.player:
                    self._live.subscribers.dismiss(subscriber, refusal)
