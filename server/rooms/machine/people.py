"""Who is in the room: arriving, departing, and being removed or forgotten."""

from typing import Literal

from msgspec.structs import replace

from protocol.errors import Code, Refusal
from protocol.events import PersonForgotten
from server.durations import HOUR
from server.rooms.machine import (
    absence,
    claims,
    door,
    gathering,
    hosting,
    line_up,
    seating,
    standings,
)
from server.rooms.machine.actions import Change, Context, Guest
from server.rooms.machine.kinds import kind_of
from server.rooms.machine.member import Member, person_id
from server.rooms.machine.room import Presence, Room

MAX_WATCHERS = 50
MAX_MEMBERS = 120
PASSERS_BY_REMEMBERED = 20
REQUESTS_LAPSE_AFTER = HOUR


def refusal_for(room: Room, player: str) -> Refusal | None:
    """Why a guest who has been let in can no longer be in the room."""
    member = room.member(player)
    if room.closed:
        return Refusal(Code.CLOSED, "the server's operator has closed this room")
    if member is None:
        return Refusal(Code.UNAUTHORIZED, "this guest's data has been deleted")
    if member.barred == "banned":
        return Refusal(Code.BANNED, "this guest has been banned from the server")
    if member.barred == "removed":
        return Refusal(Code.REMOVED, "the host removed you from this room")
    return door.locked() if member.barred else None


def find(room: Room, person: str) -> Member:
    member = room.member_by_person(person)
    if member is None or member.barred:
        raise Refusal(Code.UNKNOWN_PERSON, "there is no such person in this room")
    return member


def new_member(code: str, guest: Guest, now: float) -> Member:
    person = person_id(code, guest.player)
    return Member(
        guest.player,
        person,
        guest.name,
        joined_at=now,
        revision=guest.revision,
        face=guest.face,
        away_since=now,
        program=guest.program,
    )


def enrol(room: Room, guest: Guest, context: Context) -> Room:
    """Make the guest a member, or refuse them. They are not yet present."""
    member = room.member(guest.player)
    if door.shuts_out(room, guest.player):
        raise door.locked()
    if member is None:
        newcomer = new_member(room.code, guest, context.now)
        room = replace(room, members=(*_members_worth_keeping(room), newcomer))
    elif member.barred == "banned":  # Their token was accepted, so the ban has been lifted.
        room = room.with_member_changed(guest.player, barred=None)
    if refusal := refusal_for(room, guest.player):
        raise refusal
    return update(room, guest)


def update(room: Room, guest: Guest) -> Room:
    member = room.member(guest.player)
    if member is None or guest.revision < member.revision:
        return room
    if guest.name == member.own_name:  # They still go by the name that they claimed.
        face = guest.face or member.face
        return room.with_member_changed(guest.player, face=face, revision=guest.revision)
    return room.with_member_changed(
        guest.player, name=guest.name, face=guest.face, revision=guest.revision, own_name=None
    )


def _members_worth_keeping(room: Room) -> tuple[Member, ...]:
    """Every member is stored with every move, so the room lets the least involved ones go."""
    needed = {room.owner, room.host, *room.seated()}
    needed |= {seat.kept_for for seat in room.seats if seat and seat.kept_for}
    needed |= {p.player for p in room.play.participants if p.player} if room.play else set()
    absent = [each for each in room.members if not each.present and each.player not in needed]
    absent.sort(key=lambda each: (bool(each.tallies), bool(each.barred), each.away_since))
    passers_by = [m for m in absent if not (m.tallies or m.barred or m.has_spoken or m.became)]
    dropped = passers_by[:-PASSERS_BY_REMEMBERED]
    excess = len(room.members) + 1 - len(dropped) - MAX_MEMBERS
    dropped += [each for each in absent if each not in dropped][: max(0, excess)]
    return tuple(each for each in room.members if each not in dropped)


def arrive(room: Room, guest: Guest, node: str, context: Context) -> Room:
    player, now = guest.player, context.now
    room = enrol(room, guest, context)
    member, number = room.member(player), room.seat_of(player)
    assert member is not None
    has_a_chair = kind_of(room).assigned_seats and room.chair_kept_for(player) is not None
    if number is None and not (member.present or has_a_chair):
        _check_room_for_a_watcher(room)
    if not room.presences:
        room = room.with_since(attended=now)
    if Presence(player, node) not in room.presences:
        room = replace(room, presences=(*room.presences, Presence(player, node)), active_at=now)
    room = room.with_member_changed(player, page_hidden=False)
    if number is not None:
        room = absence.resume(room, number, context)
    if member.away_since is not None:
        room = _come_back(room, member, now - member.away_since, now)
    return hosting.make_host(room, player) if player == room.owner else room


def _come_back(room: Room, member: Member, away_for: float, now: float) -> Room:
    player = member.player
    room = room.with_member_changed(player, away_since=None, gone=False, arrived_at=now)
    if room.settings.slow:  # Coming and going is the usual thing there.
        return room
    is_over = room.kept and room.phase == "finished" and not room.unsettled
    if is_over and standings.evening_is_over(room, now):
        room = line_up.for_a_new_evening(room)
    plays_here = bool(member.tallies) or any(entry.player == player for entry in room.queue)
    if long_ago := away_for > REQUESTS_LAPSE_AFTER:
        room = _without_old_requests(room, player)
    return line_up.welcome_back(
        room, player, for_a_new_evening=long_ago and room.kept and plays_here
    )


def _check_room_for_a_watcher(room: Room) -> None:
    kind = kind_of(room)
    if kind.solitary or room.origin.shared_deals:
        raise Refusal(Code.NOT_ALLOWED, f"{kind.description} cannot be watched")
    if len(room.watchers()) >= MAX_WATCHERS + room.seats.count(None):
        raise Refusal(Code.ROOM_FULL, f"this room already has {MAX_WATCHERS} spectators")


def _without_old_requests(room: Room, player: str) -> Room:
    if (number := room.seat_of(player)) is not None:
        room = room.with_seat_changed(number, ready=False)
    return seating.withdraw(room, player)


def depart(room: Room, gone: tuple[Presence, ...], context: Context) -> Room:
    presences = tuple(presence for presence in room.presences if presence not in gone)
    if presences == room.presences:
        return room
    here = {presence.player for presence in presences}
    members = tuple(
        replace(each, away_since=context.now) if each.present and each.player not in here else each
        for each in room.members
    )
    return replace(room, presences=presences, members=members, active_at=context.now)


def bar(room: Room, player: str, why: Literal["removed", "banned"], context: Context) -> Room:
    """Take away their seat, their requests and their roles, and keep them out."""
    member = room.member(player)
    if member is None or member.barred == "removed":
        return room
    if door.is_outside(member):  # They were never let in, so the room need not remember them.
        return replace(room, members=tuple(each for each in room.members if each is not member))
    room = depart(room, tuple(p for p in room.presences if p.player == player), context)
    if (number := room.seat_of(player)) is not None:
        room = seating.vacate(room, number, context)
    room = seating.give_up_chair(seating.withdraw(room, player), player)
    room = room.with_member_changed(player, barred=why, watching=None)
    return hosting.without_roles(room, player)


def readmit(room: Room, person: str) -> Room:
    member = room.member_by_person(person)
    if member is None or member.barred not in (None, "removed"):
        raise Refusal(Code.UNKNOWN_PERSON, "no such person has been removed from this room")
    for player in claims.browsers_of(room, member.player):
        if (each := room.member(player)) and each.barred == "removed":
            room = room.with_member_changed(player, barred=None)
    return room


def forget(room: Room, player: str, context: Context) -> Change | Room:
    member = room.member(player)
    if member is None:
        return room
    room = bar(room, player, "removed", context)
    if room.play:
        room = room.with_participant_changed(player, player=None)
    room = gathering.without_answer(room, player)
    if member.became:
        room = claims.with_own_name(room, member.became.player)
    others = tuple(
        replace(each, became=None) if each.became and each.became.player == player else each
        for each in room.members
        if each.player != player
    )
    return Change(replace(room, members=others), (PersonForgotten(member.person),))


def set_closed(room: Room, closed: bool, context: Context) -> Room:
    if closed:
        room = depart(room, room.presences, context)
    if closed and room.in_rated_match and room.phase == "playing":
        room = room.with_play(unrated="away")  # Its players have not left of their own accord.
    return replace(room, closed=closed)
