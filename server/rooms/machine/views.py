"""A room as each client may see it. Nothing of a room reaches a socket except through here."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct

from protocol.messages import ChatLine, RoomInfo, StateOf, Watching
from protocol.moves import Move
from protocol.views import View
from server.bots import quick
from server.bots.guide.teaching import lesson_for, stars_with
from server.rooms.machine.actions import Context
from server.rooms.machine.kinds import kind_of
from server.rooms.machine.quick_match import bots_offered_at
from server.rooms.machine.room import Room, only_the_cards_differ
from server.rooms.machine.room_info import has_hard_bot, room_info, search_state
from server.rooms.machine.taking_back import seat_that_may_take_back
from server.rooms.machine.timers import role_passes_at
from server.rooms.machine.turn_clock import deal_due, move_due, turn_limit

ClientState = StateOf[object, View, Sequence[object]]


def can_hint(room: Room, player: str) -> bool:
    if room.play is None or not kind_of(room).coached or room.seat_of(player) is None:
        return False
    return all(each.bot or each.player == player for each in room.play.participants)


def _clock_ends(room: Room, player: str, own: int | None, context: Context) -> float | None:
    play = room.play
    if play is None:
        return bots_offered_at(room, player)
    if play.match.between_deals:
        return deal_due(room, play, context)
    waited_for = [
        number
        for number in play.match.to_move()
        if (seat := room.seats[number]) and seat.player and not seat.stand_in
    ]
    if not waited_for:
        return None
    return move_due(room, own if own in waited_for else waited_for[0], context)


class Viewer(Struct, frozen=True, gc=False):
    """The part of someone's state that a move does not change."""

    player: str
    room: object
    """The room's description, or whatever a socket is sent in its place."""
    seat: int | None
    person: str | None
    is_host: bool
    can_hint: bool
    watching: Watching | None


class Snapshot(Struct, frozen=True, gc=False):
    """One version of a room, with what everyone is shown worked out once."""

    room: Room
    context: Context
    public_view: View | None
    foregone: bool
    may_take_back: int | None
    """The seat that could take its last move back."""
    info: RoomInfo
    """While this is the same object, the fields below it and every `Viewer` stay the same too."""
    has_clock: bool
    has_hard_bot: bool

    @classmethod
    def of(cls, room: Room, context: Context, previous: "Snapshot | None" = None) -> Self:
        match = None if room.play is None else room.play.progress.match
        view = None if match is None else match.deal.public_view(match.standing)
        foregone = match is not None and match.deal.is_foregone()
        moved = (room, context, view, foregone, seat_that_may_take_back(room))
        if previous is not None and previous._still_describes(room, context):
            return cls(*moved, previous.info, previous.has_clock, previous.has_hard_bot)
        has_clock = match is None or match.between_deals or turn_limit(room) is not None
        has_clock |= role_passes_at(room, context) is not None
        return cls(*moved, room_info(room, context), has_clock, has_hard_bot(room))

    def _still_describes(self, room: Room, context: Context) -> bool:
        if self.has_hard_bot and self.info.search != search_state(room, context):
            return False
        return only_the_cards_differ(self.room, room)

    def viewer(self, player: str) -> Viewer:
        room, member = self.room, self.room.member(player)
        return Viewer(
            player=player,
            room=self.info,
            seat=room.seat_of(player),
            person=member.person if member else None,
            is_host=player == room.host,
            can_hint=can_hint(room, player),
            watching=member.watching if member else None,
        )

    def state_for(
        self, viewer: Viewer, events: Sequence[object], chat: list[ChatLine] | None = None
    ) -> ClientState:
        room, view, seat, turn = self.room, self.public_view, viewer.seat, 0
        legal: list[Move] = []
        stars: tuple[int, ...] = ()
        lesson = None
        if (play := room.play) is not None and view is not None and seat is not None:
            match = play.progress.match
            view, turn = match.deal.seat_view(view, seat), play.progress.turns[seat]
            if seat in view.to_move:
                legal = match.deal.legal(seat)
                stars = quick.stars_for(match, seat, legal)
                if room.kind == "guided" and not self.foregone:
                    lesson = lesson_for(match, room.rules, play.seed)
                    stars = stars_with(lesson, legal, stars)
        return StateOf(
            room.version,
            viewer.room,
            seat,
            turn,
            legal,
            view,
            events,
            is_host=viewer.is_host,
            can_hint=viewer.can_hint and bool(legal),
            stars=stars,
            clock_ms=self._clock_ms(viewer) if self.has_clock else None,
            person=viewer.person,
            chat=chat,
            watching=viewer.watching,
            can_take_back=seat is not None and seat == self.may_take_back,
            foregone=self.foregone,
            host_ms=self._until(role_passes_at(room, self.context)) if self.has_clock else None,
            lesson=lesson,
        )

    def _clock_ms(self, viewer: Viewer) -> int | None:
        return self._until(_clock_ends(self.room, viewer.player, viewer.seat, self.context))

    def _until(self, ends: float | None) -> int | None:
        return None if ends is None else max(0, round(1000 * (ends - self.context.now)))
