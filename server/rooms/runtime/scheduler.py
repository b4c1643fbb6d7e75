"""One timer for each room in use, set for the next thing that nobody will ask for."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from protocol.errors import Code, Refusal
from server import metrics
from server.clock import Timer
from server.rooms.machine.actions import Arrive, Context, Depart, MarkSettled, Tick
from server.rooms.machine.room import Room
from server.rooms.machine.timers import Due, next_due
from server.rooms.machine.turn_clock import moves_are_timed
from server.rooms.runtime.bot_moves import BotMoves
from server.rooms.runtime.dependencies import RoomDependencies
from server.rooms.runtime.presence import PresenceTracker
from server.store.base import Unavailable

if TYPE_CHECKING:
    from server.rooms.runtime.live_room import LiveRoom

HEAD_START = 1.0
"""How long a node leaves what is due to the node that made the last change."""
RETRY = 0.5


class Scheduler:
    def __init__(
        self, dependencies: RoomDependencies, live: "LiveRoom", on_idle: Callable[[], None]
    ) -> None:
        self.bots = BotMoves(dependencies.pool)
        self._dependencies = dependencies
        self._clock = dependencies.clock
        self._live = live
        self._presence = PresenceTracker(dependencies.node, live.subscribers)
        self._on_idle = on_idle
        self._timer: Timer | None = None
        self._working = False
        self.waits_only_for_people = False
        """Nothing is going to fall due, and a move that changes only cards cannot alter that."""

    def plan(self, context: Context | None = None, not_before: float = 0) -> None:
        """Set the timer. A node with no sockets in the room only records that they have gone."""
        self.waits_only_for_people = False
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if self._working:
            return
        room = self._live.cached.room
        if not (self._live.subscribers or (room and self._presence.correction(room))):
            self._on_idle()
        elif (at := self._next_at(context or self._dependencies.context())) is not None:
            when = max(at, not_before, self._clock.now())
            self._timer = self._clock.call_at(when, lambda: self._wake(when))
        elif room:
            self.waits_only_for_people = not moves_are_timed(room)

    def _wake(self, at: float) -> None:
        metrics.TIMER_LAG.observe(max(0, self._clock.now() - at))
        self._timer = None
        self._dependencies.tasks.start(self.run_due())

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
        context = self._dependencies.context()
        return (at := self._next_at(context)) is not None and at <= context.now

    async def run_due(self) -> None:
        """Do everything that is due, and set the timer for what comes next."""
        if self._working:
            return
        self._working, failed = True, True
        try:
            while self._is_due():
                await self._run_next()
            failed = False
        except Unavailable as failure:
            self._dependencies.node.store_failed(failure)
        except Refusal:
            pass
        finally:
            self._working = False
            self.plan(not_before=self._clock.now() + RETRY if failed else 0)

    async def _run_next(self) -> None:
        room = self._live.cached.room
        if self._live.cached.stale or room is None:
            await self._live.refresh()
        elif correction := self._presence.correction(room):
            await self._correct_presence(correction)
        elif due := next_due(room, self._dependencies.context()):
            await self._run(room, due)

    async def _run(self, room: Room, due: Due) -> None:
        if due.kind == "settle" and room.play:
            await self._dependencies.settle(room)
            await self._live.submit(MarkSettled(room.play.id))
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
