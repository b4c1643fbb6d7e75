"""When the next move or deal of a match is due."""

from server.rooms.machine.actions import Context
from server.rooms.machine.kinds import kind_of
from server.rooms.machine.room import Room, RoomMatch

SHEET_PAUSE_IN_DELAYS = 10
LONGEST_SHEET_PAUSE = 12.0
PACES = {"slow": 1.8, "normal": 1.0, "fast": 0.4}


def turn_limit(room: Room) -> float | None:
    if room.turn_seconds is not None:
        return room.turn_seconds
    longest = kind_of(room).longest_turn
    return longest if longest and len(room.seated()) > 1 else None


def moves_are_timed(room: Room) -> bool:
    """Whether a move can ever fall due, as against waiting for a person as long as they like."""
    played_by_bots = any(seat and (seat.bot or seat.stand_in) for seat in room.seats)
    return played_by_bots or not room.presences or turn_limit(room) is not None


def move_due(room: Room, number: int, context: Context) -> float | None:
    """When a bot will move for that seat, which has a decision to make."""
    seat, play = room.seats[number], room.play
    assert seat is not None
    assert play is not None
    if not room.presences:
        return 0 if play.abandoned else None
    if seat.bot or seat.stand_in:
        pace = PACES[room.pace] if len(room.seated()) == 1 else 1
        pause = pace * context.timing.bot_delay * (2 if play.needs_a_look else 1)
        return max(play.asked_at[number], room.attended_since) + pause
    if (limit := turn_limit(room)) is None:
        return None
    return max(play.asked_at[number], room.attended_since, context.steady_since) + limit


def deal_due(room: Room, play: RoomMatch, context: Context) -> float:
    readers = [s for s in room.seats if s and room.is_present(s.player) and not s.stand_in]
    if not room.presences or (readers and all(seat.ready for seat in readers)):
        return play.moved_at
    pause = min(LONGEST_SHEET_PAUSE, SHEET_PAUSE_IN_DELAYS * context.timing.bot_delay)
    return max(play.moved_at, room.attended_since) + pause
