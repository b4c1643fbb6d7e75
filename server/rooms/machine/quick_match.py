"""The waiting room of a quick match, which is a place in a queue rather than someone's table."""

from protocol.errors import Code, Refusal
from server.rooms.machine import people, seating
from server.rooms.machine.actions import Context, Guest
from server.rooms.machine.kinds import kind_of
from server.rooms.machine.room import Room

BOTS_OFFERED_AFTER = 15.0


def is_looking(room: Room) -> bool:
    return kind_of(room).starts == "when_full" and room.play is None and not room.closed


def bots_offered_at(room: Room, player: str) -> float | None:
    """From when that player may fill the empty seats with bots."""
    member = room.member(player)
    if member is None or not is_looking(room) or room.seat_of(player) is None:
        return None
    return member.arrived_at + BOTS_OFFERED_AFTER


def _is_good_company(room: Room, guest: Guest) -> bool:
    """Blocks hold, and bots meet only bots, since one would make people's match unrated."""
    return all(
        each.player not in guest.avoids and each.program == guest.program for each in room.players()
    )


def check_company(room: Room, guest: Guest) -> None:
    if is_looking(room) and not _is_good_company(room, guest):
        raise Refusal(Code.SEAT_TAKEN, "there is no seat for you at this table")


def seat_for(room: Room, guest: Guest, context: Context) -> int | None:
    """The seat that the guest has or could be given. An empty one is given first."""
    if not is_looking(room):
        return None
    if (own := room.seat_of(guest.player)) is not None:
        return own
    if not _is_good_company(room, guest):
        return None
    free = [n for n in range(len(room.seats)) if not _is_held(room, n, context)]
    return min(free, key=lambda number: room.holder(number) is not None, default=None)


def has_company(room: Room, context: Context) -> bool:
    """Whether anyone is waiting in the room, or was a moment ago."""
    held = kind_of(room).seat_held or 0
    seated = (room.holder(number) for number in range(len(room.seats)))
    return any(m and (m.away_since is None or context.now < m.away_since + held) for m in seated)


def _is_held(room: Room, number: int, context: Context) -> bool:
    """Someone who connected and then went away has left the queue, if another wants the seat."""
    member = room.holder(number)
    if member is None or member.away_since is None:
        return member is not None
    return not member.arrived_at and context.now < member.away_since + (
        kind_of(room).seat_held or 0
    )


def reserve(room: Room, guest: Guest, context: Context) -> Room:
    number = seat_for(room, guest, context)
    if number is None:
        raise Refusal(Code.SEAT_TAKEN, "every seat is taken")
    room = people.enrol(room, guest, context)
    if not room.is_present(guest.player):
        room = room.with_member_changed(
            guest.player, arrived_at=0.0, away_since=context.now, gone=False
        )
    return seating.place(room, number, guest.player, agreed=True)


def without_the_others(room: Room, player: str) -> Room:
    """Whoever settles for bots does so alone. The others are still looking for people."""
    for member in room.players() if is_looking(room) else ():
        if member.player != player and (number := room.seat_of(member.player)) is not None:
            room = room.with_seat(number, None)
            room = room.with_member_changed(member.player, watching="still_looking")
    return room


def cancel(room: Room, player: str) -> Room:
    number = room.seat_of(player)
    return room.with_seat(number, None) if number is not None and is_looking(room) else room
