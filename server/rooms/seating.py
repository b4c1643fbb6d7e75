"""Who is in the room, who sits where, and who is host."""

from msgspec.structs import replace

from protocol.errors import Code, Refusal
from protocol.moves import Level
from server.rooms.room import Moment, Person, Room, Seat, Visit, bot_seat

MAX_SPECTATORS = 50
REMOVALS_REMEMBERED = 50


def arrive(room: Room, person: Person, node: str, moment: Moment) -> Room:
    number, visit = room.seat_of(person.player), Visit(person.player, node)
    if number is None:
        _admit_spectator(room, person.player)
    if not room.visits:
        room = replace(room, attended_since=moment.now)
    if visit not in room.visits:
        room = replace(room, visits=(*room.visits, visit), active_at=moment.now)
    if number is None:
        return room
    room = room.with_seat_changed(
        number, name=person.name, away_since=None, stand_in=False, timeouts=0
    )
    return replace(room, host=room.founder) if person.player == room.founder else room


def _admit_spectator(room: Room, player: str) -> None:
    if player in room.removed:
        raise Refusal(Code.REMOVED, "the host removed you from this room")
    if room.challenge:
        raise Refusal(Code.NOT_ALLOWED, "a daily challenge cannot be watched")
    if len(room.spectators() - {player}) >= MAX_SPECTATORS + room.seats.count(None):
        raise Refusal(Code.ROOM_FULL, f"this room already has {MAX_SPECTATORS} spectators")


def depart(room: Room, gone: tuple[Visit, ...], moment: Moment) -> Room:
    visits = tuple(visit for visit in room.visits if visit not in gone)
    if visits == room.visits:
        return room
    here = {visit.player for visit in visits}
    seats = tuple(
        replace(seat, away_since=moment.now)
        if seat and seat.present and seat.player not in here
        else seat
        for seat in room.seats
    )
    return replace(room, visits=visits, seats=seats, active_at=moment.now)


def occupant(room: Room, number: int) -> Seat | None:
    if not 0 <= number < len(room.seats):
        raise Refusal(Code.BAD_SEAT, f"the seats are 0 to {len(room.seats) - 1}")
    return room.seats[number]


def sit(room: Room, person: Person, wanted: int | None) -> Room:
    own = room.seat_of(person.player)
    if own is not None and wanted in (None, own):
        return room
    if wanted is None:
        if None not in room.seats:
            raise Refusal(Code.SEAT_TAKEN, "every seat is taken")
        wanted = room.seats.index(None)
    if occupant(room, wanted):
        raise Refusal(Code.SEAT_TAKEN, f"seat {wanted} is taken")
    if own is not None:
        room = room.with_seat(own, None)
    return room.with_seat(wanted, Seat(person.name, person.player))


def add_bot(room: Room, number: int, level: Level) -> Room:
    seat = occupant(room, number)
    if seat and not seat.bot:
        raise Refusal(Code.SEAT_TAKEN, f"seat {number} is taken")
    return room.with_seat(number, bot_seat(number, level))


def vacate(room: Room, number: int) -> Room:
    """Once there is a match, a bot takes the seat over, with the decision that it was facing."""
    seat = room.seats[number]
    assert seat is not None
    if room.play is None:
        return room.with_seat(number, None)
    if room.phase == "playing":
        room = room.with_play(deserters=(*room.play.deserters, number))
    return room.with_seat(number, replace(bot_seat(number, "medium"), turn=seat.turn))


def leave(room: Room, player: str) -> Room:
    number = room.seat_of(player)
    if number is None:
        raise Refusal(Code.NOT_SEATED, "you have no seat to leave")
    room = vacate(room, number)
    return pass_host(room) if room.host == player else room


def remove(room: Room, number: int) -> Room:
    seat = occupant(room, number)
    if seat is None:
        raise Refusal(Code.BAD_SEAT, f"seat {number} is empty")
    if seat.player is None:
        if room.play:
            raise Refusal(Code.WRONG_PHASE, "a bot cannot be removed once the match has started")
        return vacate(room, number)
    if seat.player == room.host:
        raise Refusal(Code.NOT_ALLOWED, "the host cannot be removed, but may leave")
    if room.play and room.play.rated and room.phase == "playing":
        raise Refusal(Code.NOT_ALLOWED, "nobody can be removed from a rated match")
    return _barred(vacate(room, number), seat.player)


def _barred(room: Room, player: str) -> Room:
    return replace(
        room,
        removed=(*room.removed, player)[-REMOVALS_REMEMBERED:],
        visits=tuple(visit for visit in room.visits if visit.player != player),
    )


def forget(room: Room, player: str) -> Room:
    if room.seat_of(player) is not None:
        room = leave(room, player)
    if room.play:
        starters = (replace(s, name="") if s.player == player else s for s in room.play.starters)
        room = room.with_play(starters=tuple(starters))
    return room if player in room.removed else _barred(room, player)


def pass_host(room: Room) -> Room:
    """To someone seated and present, if there is anyone."""
    heirs = (seat.player for seat in room.seats if seat and seat.present)
    return replace(room, host=next(heirs, None) or room.host)
