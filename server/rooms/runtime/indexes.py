"""Lists that span rooms.

An entry is added before the room is written and removed afterwards, and readers check it against
the room. So a crash between two writes leaves nothing wrong.
"""

from collections.abc import Iterable

from server.durations import MINUTE
from server.rooms.machine.kinds import kind_of
from server.rooms.machine.quick_match import is_looking
from server.rooms.machine.room import Room
from server.store.base import Store

PUBLIC_ROOMS = "lobby"
ROOMS_IN_USE = "rooms-in-use"
LISTED_UNATTENDED = 3 * MINUTE
OPEN_SEATS_FIRST = 1e10
CHECK_UP = 30.0
"""How often the store has some node look at a room in use, in case its own node has died."""

Entries = dict[str, float]
"""The lists that a room is in, and its score in each."""


def room_key(code: str) -> str:
    return f"room:{code}"


def seats_of(player: str) -> str:
    return f"tables:{player}"


def memberships_of(player: str) -> str:
    return f"rooms:{player}"


def kept_tables_of(player: str) -> str:
    return f"kept:{player}"


def tables_kept_by(player: str) -> str:
    return f"keeper:{player}"


def lists_of(player: str) -> list[str]:
    return [each(player) for each in (seats_of, memberships_of, kept_tables_of, tables_kept_by)]


def matches_at(code: str) -> str:
    return f"matches:{code}"


def public_score(room: Room, now: float) -> float | None:
    """The room's place in the public list, if it has one."""
    if not kind_of(room).among_strangers or room.phase == "finished":
        return None
    if room.closed or is_looking(room):
        return None
    if not room.presences and now >= room.active_at + LISTED_UNATTENDED:
        return None
    return room.origin.created + OPEN_SEATS_FIRST * (room.play is None and None in room.seats)


def entries_of(room: Room, now: float) -> Entries:
    entries, seated = {}, room.seated()
    for member in room.members:
        last_visit = member.arrived_at or room.origin.created
        entries[memberships_of(member.player)] = last_visit
        if member.player in seated and kind_of(room).counts:
            entries[seats_of(member.player)] = last_visit
        if room.kept and not member.barred:
            entries[kept_tables_of(member.player)] = last_visit
    if room.kept and room.owner:
        entries[tables_kept_by(room.owner)] = room.origin.created
    if room.presences:
        entries[ROOMS_IN_USE] = room.since.attended
    if (score := public_score(room, now)) is not None:
        entries[PUBLIC_ROOMS] = score
    return entries


async def add(store: Store, code: str, before: Entries, after: Entries) -> None:
    for name, score in after.items():
        if before.get(name) != score:
            await store.rank(name, code, score)


async def remove(store: Store, code: str, lists: Iterable[str]) -> None:
    for name in lists:
        await store.unrank(name, code)
