"""A room as each client may see it. Nothing reaches a socket except through here."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct

from protocol.messages import RoomInfo, SeatInfo, StateOf
from protocol.moves import Move
from server.bots import quick
from server.engine.game import BySeat, View
from server.engine.shuffle import commitment
from server.rooms.room import Moment, Room, Seat
from server.rooms.timers import deal_due, move_due

Shown = StateOf[RoomInfo, View, Sequence[object]]


def _seat_info(seat: Seat | None) -> SeatInfo | None:
    if seat is None:
        return None
    return SeatInfo(seat.name, seat.bot, seat.away_since is not None, seat.stand_in, seat.ready)


def solo_score(room: Room) -> int | None:
    """For a finished match of one person against bots, in a game that has such a score."""
    play = room.play
    if play is None or not play.match.over:
        return None
    people = [number for number, seat in enumerate(play.starters) if seat.player]
    return play.match.deal.solo_score(people[0], play.match.standing) if len(people) == 1 else None


def room_info(room: Room) -> RoomInfo:
    play = room.play
    dealing = play is not None and play.match.standing.sheet is None
    return RoomInfo(
        code=room.code,
        game=room.rules.game,
        phase=room.phase,
        match=play.id if play else None,
        seats=tuple(map(_seat_info, room.seats)),
        options=room.rules.options,
        private=room.private,
        host=room.seat_of(room.host),
        spectators=len(room.spectators()),
        turn_seconds=room.turn_seconds,
        rated=play is not None and play.rated,
        daily=room.challenge.day if room.challenge else None,
        commitment=commitment(play.seed) if play else None,
        next_commitment=None if dealing else commitment(room.next_seed),
        seed=play.seed.hex() if play and not dealing and not room.challenge else None,
        solo_score=solo_score(room),
    )


def can_hint(room: Room, player: str) -> bool:
    if room.play is None or room.challenge or room.seat_of(player) is None:
        return False
    return all(seat.player in (None, player) for seat in room.play.starters)


def _clock_ms(room: Room, own: int | None, moment: Moment) -> int | None:
    play, ends = room.play, None
    if play and play.match.between_deals:
        ends = deal_due(room, play, moment)
    elif play and room.turn_seconds:
        waited_for = [
            number
            for number in play.match.to_move()
            if (seat := room.seats[number]) and seat.player and not seat.stand_in
        ]
        if waited_for:
            ends = move_due(room, own if own in waited_for else waited_for[0], moment)
    return None if ends is None else max(0, round(1000 * (ends - moment.now)))


class Scene(Struct, frozen=True, gc=False):
    """One version of a room, with what all its watchers are shown worked out once."""

    room: Room
    info: RoomInfo
    to_move: BySeat
    moment: Moment

    @classmethod
    def of(cls, room: Room, moment: Moment) -> Self:
        return cls(room, room_info(room), room.play.match.to_move() if room.play else (), moment)

    def state_for(self, player: str, events: Sequence[object]) -> Shown:
        room, play = self.room, self.room.play
        number = room.seat_of(player)
        seat = None if number is None else room.seats[number]
        legal: list[Move] = []
        stars: tuple[int, ...] = ()
        if play and number is not None and number in self.to_move:
            legal = play.match.deal.legal(number)
            if any(move.take for move in legal):
                stars = quick.stars(play.match.sight(number))
        return StateOf(
            version=room.version,
            room=self.info,
            seat=number,
            turn=seat.turn if seat else 0,
            legal=legal,
            view=play.match.view(number) if play else None,
            events=events,
            is_host=player == room.host,
            can_hint=bool(legal) and can_hint(room, player),
            stars=stars,
            clock_ms=_clock_ms(room, number, self.moment),
        )
