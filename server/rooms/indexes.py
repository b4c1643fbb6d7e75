"""Lists that span rooms. They are written before the room, and checked against it when read."""

from server.clock import MINUTE
from server.rooms.room import Room
from server.store.base import Store

LOBBY = "lobby"
LISTED_UNATTENDED = 3 * MINUTE
OPEN_SEATS_FIRST = 1e10
CHECK_UP = 30.0
"""How often the store has some node look at a room in use, in case its own node has died."""


def room_key(code: str) -> str:
    return f"room:{code}"


def tables_of(player: str) -> str:
    return f"tables:{player}"


def listing(room: Room | None, now: float) -> float | None:
    """The room's place in the public list, if it has one."""
    if room is None or room.private or room.phase == "finished":
        return None
    if not room.visits and now >= room.active_at + LISTED_UNATTENDED:
        return None
    return room.created + OPEN_SEATS_FIRST * (room.play is None and None in room.seats)


def same_indexes(before: Room, after: Room) -> bool:
    """True for nearly every move, which then costs one store call."""
    return (
        before.visits is after.visits
        and before.phase == after.phase
        and [s and s.player for s in before.seats] == [s and s.player for s in after.seats]
        and before.seats.count(None) == after.seats.count(None)
    )


async def add(store: Store, before: Room | None, after: Room, now: float) -> None:
    if before is None or not before.visits or before.phase != after.phase:
        await store.remind(room_key(after.code), now + CHECK_UP)
    for player in after.seated() - (before.seated() if before else set()):
        await store.rank(tables_of(player), after.code, now)
    place = listing(after, now)
    if place is not None and not (before and before.visits and place == listing(before, now)):
        await store.rank(LOBBY, after.code, place)


async def remove(store: Store, before: Room, after: Room | None, now: float) -> None:
    for player in before.seated() - (after.seated() if after else set()):
        await store.unrank(tables_of(player), before.code)
    if not before.private and listing(after, now) is None:
        await store.unrank(LOBBY, before.code)
