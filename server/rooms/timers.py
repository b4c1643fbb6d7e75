"""What a room is waiting for, and until when. All of it follows from the stored room."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from server.clock import MINUTE
from server.rooms.room import Moment, Play, Room

SHEET_PAUSE_IN_DELAYS = 10
LONGEST_SHEET_PAUSE = 12.0
LOBBY_GRACE_IN_GRACES = 4  # Long enough to go and send the link.
ABANDONED_AFTER = 10 * MINUTE
PUBLIC_SEAT_HELD = 10 * MINUTE

Chore = Literal["move", "deal", "stand_in", "host", "free_seat", "abandon", "settle"]


class Due(Struct, frozen=True, order=True, gc=False):
    at: float
    chore: Chore
    seat: int = 0


def next_due(room: Room, moment: Moment) -> Due | None:
    return min(_everything_due(room, moment), default=None)


def _everything_due(room: Room, moment: Moment) -> Iterator[Due]:
    play = room.play
    if room.unsettled:
        yield Due(0, "settle")
    elif room.visits or (play and play.abandoned):
        yield from _absences(room, moment)
        if play and play.match.between_deals:
            yield Due(deal_due(room, play, moment), "deal")
        for seat in play.match.to_move() if play else ():
            if (at := move_due(room, seat, moment)) is not None:
                yield Due(at, "move", seat)
    elif play and play.rated and not play.match.over:
        yield Due(max(room.active_at, moment.steady_since) + ABANDONED_AFTER, "abandon")


def move_due(room: Room, number: int, moment: Moment) -> float | None:
    """When a bot will move for that seat, which has a decision to make."""
    seat, play = room.seats[number], room.play
    assert seat is not None
    assert play is not None
    if not room.visits:
        return 0 if play.abandoned else None
    if seat.bot or seat.stand_in:
        asked_at = max(seat.asked_at, room.attended_since)
        return asked_at + moment.pace.bot_delay * (2 if play.needs_a_look else 1)
    if room.turn_seconds is None:
        return None
    return max(seat.asked_at, room.attended_since, moment.steady_since) + room.turn_seconds


def deal_due(room: Room, play: Play, moment: Moment) -> float:
    readers = [seat for seat in room.seats if seat and seat.present and not seat.stand_in]
    if not room.visits or (readers and all(seat.ready for seat in readers)):
        return play.moved_at
    pause = min(LONGEST_SHEET_PAUSE, SHEET_PAUSE_IN_DELAYS * moment.pace.bot_delay)
    return max(play.moved_at, room.attended_since) + pause


def _absences(room: Room, moment: Moment) -> Iterator[Due]:
    if room.challenge:
        return
    grace, host_seated = moment.pace.grace, False
    for number, seat in enumerate(room.seats):
        host_seated |= seat is not None and seat.player == room.host
        if seat is None or seat.away_since is None:
            continue
        since = max(seat.away_since, room.attended_since, moment.steady_since)
        if room.phase == "playing" and not seat.stand_in:
            yield Due(since + grace, "stand_in", number)
        if room.play is None and not room.private:
            yield Due(
                max(seat.away_since, moment.steady_since) + PUBLIC_SEAT_HELD, "free_seat", number
            )
        if seat.player == room.host and _has_heir(room):
            yield Due(since + grace * (1 if room.play else LOBBY_GRACE_IN_GRACES), "host")
    if not host_seated and _has_heir(room) and room.host not in room.spectators():
        yield Due(0, "host")


def _has_heir(room: Room) -> bool:
    return any(seat and seat.present for seat in room.seats)
