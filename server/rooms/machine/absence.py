"""Who is here, who has stepped out, and who has gone. Every rule about absence starts from this.

Someone is here while they have a socket, has stepped out for the grace after that, and has then
gone. At a slow table, and in a room for one, nobody ever goes.
"""

from msgspec.structs import replace

from server.durations import HOUR, MINUTE
from server.rooms.machine import seating
from server.rooms.machine.actions import Context
from server.rooms.machine.kinds import kind_of, waits_for_the_absent
from server.rooms.machine.member import Member
from server.rooms.machine.room import Room

LONGEST_EXCUSE = HOUR
"""After so long away, it no longer matters that the server was down or that the room was empty."""
GRACES_WHEN_EMPTY = 6
"""When all go at once, it may be their network that has, and bots would finish in an instant."""
RATED_STAND_IN = MINUTE
"""How long a bot may stand in for someone in a rated match, in all, before they have left it."""


def _grace_ends(away_since: float, excused_until: float, context: Context) -> float:
    grace = context.timing.grace
    return min(max(away_since, excused_until) + grace, away_since + max(grace, LONGEST_EXCUSE))


def goes_at(room: Room, member: Member, context: Context) -> float | None:
    """When someone who has stepped out will have gone."""
    if member.away_since is None or member.gone or member.barred or waits_for_the_absent(room):
        return None
    return _grace_ends(member.away_since, context.steady_since, context)


def up_to_date(room: Room, context: Context) -> Room:
    """Whatever happens next must find the same people gone, however late a timer may be."""
    for number in range(len(room.seats)) if room.phase == "playing" else ():
        if (at := forfeit_due(room, number, context)) is not None and at <= context.now:
            room = forfeit(room, number, context)
    for member in room.members:
        if (at := goes_at(room, member, context)) is not None and at <= context.now:
            room = room.with_member_changed(member.player, gone=True)
    return room


def has_gone(room: Room, player: str | None) -> bool:
    member = room.member(player)
    return member is not None and member.gone


def left_empty_until(room: Room, context: Context) -> float:
    """How long a match that must finish waits, with nobody there, before bots play it out."""
    since = max(room.active_at, room.play.started if room.play else 0, context.steady_since)
    return since + GRACES_WHEN_EMPTY * context.timing.grace


def stand_in_due(room: Room, member: Member, context: Context) -> float | None:
    """A match that was paused gives everyone the grace again, counted from when it goes on."""
    if member.away_since is None or waits_for_the_absent(room):
        return None
    was_paused = room.kind == "private" and member.away_since < room.since.attended
    if was_paused and not any(each.present for each in room.players()):
        return None  # A visitor who only looks in does not set bots to finish the friends' match.
    if not room.presences and kind_of(room).must_finish:
        return left_empty_until(room, context)
    return max(member.away_since, room.since.attended, context.steady_since) + context.timing.grace


def role_passes_at(room: Room, context: Context) -> float | None:
    """When a host who is away loses the role. Friends who find the room empty wait a grace too."""
    host = room.member(room.host)
    if host is None or host.away_since is None or waits_for_the_absent(room):
        return None
    found_empty = 0 if kind_of(room).among_strangers else room.since.attended
    return _grace_ends(host.away_since, max(found_empty, context.steady_since), context)


def stand_in(room: Room, number: int, context: Context) -> Room:
    return room.with_seat_changed(number, stand_in=True, stand_in_since=context.now)


def _spell_began(room: Room, number: int, context: Context) -> float:
    seat = room.seats[number]
    assert seat is not None
    return max(seat.stand_in_since, context.steady_since)


def resume(room: Room, number: int, context: Context) -> Room:
    """The person in that seat plays for themselves again."""
    seat, play = room.seats[number], room.play
    assert seat is not None
    if seat.stand_in and play and play.rated and (who := play.participant(seat.player)):
        spell = max(0, context.now - _spell_began(room, number, context))
        room = room.with_participant_changed(
            who.player or "", stood_in_for=who.stood_in_for + spell
        )
    return room.with_seat_changed(number, stand_in=False, stand_in_since=0.0, timeouts=0)


def forfeit_due(room: Room, number: int, context: Context) -> float | None:
    """When the person in that seat will have left a rated match, if they do not come back."""
    seat, play = room.seats[number], room.play
    if not (seat and seat.stand_in and play and play.rated) or seating.is_decided(room):
        return None
    who = play.participant(seat.player)
    if who is None or who.left_at is not None:
        return None
    return _spell_began(room, number, context) + RATED_STAND_IN - who.stood_in_for


def forfeit(room: Room, number: int, context: Context) -> Room:
    """It is as if they had given up the seat at the moment that they went."""
    return seating.vacate(room, number, context, "left")


def after_a_deal(room: Room, context: Context) -> Room:
    """Whoever sat out a whole rated deal has left, as has anyone with a stand-in at the end."""
    play = room.play
    assert play is not None
    idle = [
        number
        for number, seat in enumerate(room.seats)
        if play.rated and seat and (who := play.participant(seat.player))
        if who.moved_in != play.match.standing.deal
    ]
    if play.match.over:
        stood_in = [n for n, seat in enumerate(room.seats) if seat and seat.stand_in]
        return seating.mark_as_left(room, {*idle, *stood_in}, context)
    for number in idle:
        room = forfeit(room, number, context)
    return room


def set_slow(room: Room, slow: bool, context: Context) -> Room:
    """Every wait starts afresh, so that the switch itself costs nobody a turn or a seat."""
    if slow == room.settings.slow:
        return room
    members = (
        each if each.present else replace(each, away_since=context.now, gone=False)
        for each in room.members
    )
    room = replace(room.with_settings(slow=slow), members=tuple(members))
    room = room.with_all_seats_changed(stand_in=False, stand_in_since=0.0, timeouts=0)
    return room.with_progress(asked_at=(context.now,) * len(room.seats)) if room.play else room
