"""A locked table: who may come in, and those who knock."""

from typing import Literal

from msgspec.structs import replace

from protocol.errors import Code, Refusal
from server.durations import MINUTE
from server.rooms.machine.member import Member
from server.rooms.machine.room import Room

MOST_KNOCKS = 10
KNOCK_RENEWED_AFTER, KNOCK_LASTS = MINUTE, 2 * MINUTE
DECLINED_FOR = 10 * MINUTE


def is_outside(member: Member) -> bool:
    return member.barred in ("knocked", "declined")


def shuts_out(room: Room, player: str | None) -> bool:
    member = room.member(player)
    return room.settings.locked and (member is None or is_outside(member))


def locked() -> Refusal:
    return Refusal(Code.LOCKED, "this table is locked; ask its host to let you in")


def set_locked(room: Room, is_locked: bool) -> Room:
    members = room.members if is_locked else tuple(m for m in room.members if not is_outside(m))
    return replace(room, members=members).with_settings(locked=is_locked)


def knock(room: Room, visitor: Member, now: float) -> Room:
    """A visitor keeps knocking, to learn the answer and to show that they are still there."""
    known = room.member(visitor.player)
    if known and known.barred == "knocked" and now - known.joined_at >= KNOCK_RENEWED_AFTER:
        return room.with_member_changed(known.player, joined_at=now)
    may_ask_again = known and known.barred == "declined" and now - known.joined_at >= DECLINED_FOR
    if not room.settings.locked or (known and not may_ask_again):
        return room
    others = [each for each in room.members if each is not known]
    # Those who were turned away are forgotten before those who are still waiting.
    outside = sorted(filter(is_outside, others), key=lambda each: each.barred == "knocked")
    dropped = outside[: max(0, len(outside) + 1 - MOST_KNOCKS)]
    kept = (each for each in others if each not in dropped)
    return replace(room, members=(*kept, replace(visitor, barred="knocked")))


def knock_lapses_at(room: Room, member: Member) -> float | None:
    """At a slow table the answer may take days."""
    waits = member.barred == "knocked" and not room.settings.slow
    return member.joined_at + KNOCK_LASTS if waits else None


def without_lapsed_knocks(room: Room, now: float) -> Room:
    lapsed = [m for m in room.members if (at := knock_lapses_at(room, m)) is not None and at <= now]
    return (
        replace(room, members=tuple(m for m in room.members if m not in lapsed)) if lapsed else room
    )


def knocker(room: Room, person: str) -> Member | None:
    member = room.member_by_person(person)
    return member if member and is_outside(member) else None


def admit(room: Room, person: str, now: float) -> Room:
    if member := knocker(room, person):
        return room.with_member_changed(member.player, barred=None, joined_at=now)
    if room.member_by_person(person) is None:
        raise Refusal(Code.UNKNOWN_PERSON, "that person is not asking to be let in")
    return room  # The host has tapped twice.


def decline(room: Room, member: Member, now: float) -> Room:
    return room.with_member_changed(member.player, barred="declined", joined_at=now)


def answer_for(room: Room, player: str) -> Literal["waiting", "admitted", "declined"]:
    member = room.member(player)
    if member is None or member.barred is None:
        return "admitted"
    return "waiting" if member.barred == "knocked" else "declined"
