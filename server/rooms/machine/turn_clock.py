"""When the next move or deal of a match is due."""

from server.durations import MINUTE
from server.rooms.machine import absence, claims, taking_back
from server.rooms.machine.actions import Context
from server.rooms.machine.kinds import goes_on_unattended, kind_of
from server.rooms.machine.room import Room, RoomMatch

SHEET_PAUSE_IN_DELAYS = 10
LONGEST_SHEET_PAUSE = 12.0
RESPITE = 2 * MINUTE
FOREGONE_PAUSE_IN_DELAYS = 0.25
PACES = {"slow": 1.8, "normal": 1.0, "fast": 0.4}


def turn_limit(room: Room) -> float | None:
    if (chosen := room.settings.turn_seconds) is not None:
        return chosen
    kind = kind_of(room)
    others_wait = kind.longest_turn and (kind.must_finish or len(room.seated()) > 1)
    return kind.longest_turn if others_wait else None


def moves_are_timed(room: Room) -> bool:
    """Whether a move can ever fall due, as against waiting for a person as long as they like."""
    played_by_bots = any(seat and (seat.bot or seat.stand_in) for seat in room.seats)
    may_play_itself = room.play is not None and room.play.match.deal.can_be_foregone
    return played_by_bots or may_play_itself or not room.presences or turn_limit(room) is not None


def move_due(room: Room, number: int, context: Context) -> float | None:
    """When a bot will move for that seat, which has a decision to make."""
    seat, play = room.seats[number], room.play
    assert seat is not None
    assert play is not None
    if not (room.presences or goes_on_unattended(room)):
        return None
    asked_at = play.progress.asked_at[number]
    if not room.presences and kind_of(room).must_finish and (seat.bot or seat.stand_in):
        return absence.left_empty_until(room, context)
    if play.match.deal.is_foregone():
        due = asked_at + (
            FOREGONE_PAUSE_IN_DELAYS * context.timing.bot_delay if room.presences else 0
        )
    elif seat.bot or seat.stand_in:
        if not room.presences or _all_have_left(room, play):  # Nobody needs to follow the play.
            return 0
        pace = PACES[room.settings.pace] if len(room.seated()) == 1 else 1
        pause = pace * context.timing.bot_delay * (2 if play.progress.needs_a_look else 1)
        due = max(asked_at, room.since.attended) + pause
    elif (limit := turn_limit(room)) is None:
        return None
    elif room.settings.slow:
        # Outages too short to be on record are made good by the second term.
        due = max(context.after_uptime(asked_at, limit), context.steady_since + min(limit, RESPITE))
    else:
        due = max(asked_at, room.since.attended, context.steady_since) + limit
    if room.claims:
        due = max(due, claims.awaited_until(room, seat.player or seat.kept_for))
    return max(due, taking_back.awaited_until(room))


def _all_have_left(room: Room, play: RoomMatch) -> bool:
    return play.rated and not room.seated()


def deal_due(room: Room, play: RoomMatch, context: Context) -> float:
    readers = [s for s in room.seats if s and room.is_present(s.player) and not s.stand_in]
    unread = not room.presences or _all_have_left(room, play)
    if unread or (readers and all(seat.ready for seat in readers)):
        return play.progress.moved_at
    pause = min(LONGEST_SHEET_PAUSE, SHEET_PAUSE_IN_DELAYS * context.timing.bot_delay)
    return max(play.progress.moved_at, room.since.attended) + pause
