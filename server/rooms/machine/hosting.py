"""The two roles: the owner, whose table it is, and the host, who is the owner or stands in."""

from msgspec.structs import replace

from protocol.errors import Code, Refusal
from protocol.messages import Command, HandOver, Keep
from protocol.text import checked_name
from server.rooms.machine.kinds import kind_of
from server.rooms.machine.member import Member
from server.rooms.machine.room import NOBODY, Room


def make_host(room: Room, player: str) -> Room:
    if player == room.host:
        return room
    return replace(room, host=player).with_since(full=None).with_settings(held=False)


def heir(room: Room) -> Member | None:
    """Who would be host next: the next player round the table, else a watcher, and a bot last."""
    if not kind_of(room).hosted:
        return None
    size, own = len(room.seats), room.seat_of(room.host)
    first = 0 if own is None else own + 1
    players = [room.holder((first + step) % size) for step in range(size)]
    here = (each for each in (*players, *room.watchers()) if each and each.present)
    candidates = [each for each in here if each.player != room.host]
    return min(candidates, key=lambda each: each.program, default=None)


def is_vacant(room: Room) -> bool:
    """Whether the role should pass on at once.

    It should if nobody has it, if a bot only came by it, or if a quick match's host has stood up.
    """
    host = room.member(room.host)
    if host and kind_of(room).starts == "when_full" and room.seat_of(host.player) is None:
        return any(each.present and not each.program for each in room.players())
    if host and (not host.program or host.player == room.owner):
        return False
    successor = heir(room)
    return successor is not None and not (host and successor.program)


def pass_on(room: Room) -> Room:
    """A host who is away gets the role back on returning. One who is here but idle does not."""
    successor = heir(room)
    if successor is None:
        return room
    idle = room.is_present(room.host) and not is_vacant(room)
    if idle or (room.owner == NOBODY and not successor.program):
        room = replace(room, owner=successor.player)
    return make_host(room, successor.player)


def hand_over(room: Room, member: Member) -> Room:
    if not member.present:
        raise Refusal(Code.UNKNOWN_PERSON, "that person is not here now")
    # Someone who is only standing in as host has only that to hand over.
    owner = member.player if room.owner in (room.host, NOBODY) else room.owner
    return make_host(replace(room, owner=owner), member.player)


def check_not_the_owner(room: Room, member: Member) -> None:
    """A stand-in cannot turn the owner out. Nor can someone who was taken for them."""
    is_owner = member.player == room.owner or (member.became and member.became.was_owner)
    if is_owner and member.player != room.host and not kind_of(room).among_strangers:
        raise Refusal(Code.NOT_ALLOWED, "this is that person's table, so they cannot be removed")


def check_may_remove(room: Room, member: Member) -> None:
    check_not_the_owner(room, member)
    host = room.member(room.host)
    if room.kept and member.tallies and room.host != room.owner and not (host and host.tallies):
        raise Refusal(Code.NOT_ALLOWED, "a newcomer cannot remove those who play at this table")


def stands_in_for_the_host(room: Room, player: str) -> bool:
    """Those at the door need not wait for a host who is away, and may be that very host."""
    return not room.is_present(room.host) and room.seat_of(player) is not None


def without_roles(room: Room, player: str) -> Room:
    """For someone who will not be back. The table stays kept for its other members."""
    if room.host == player:
        room = make_host(room, NOBODY)
    if room.owner == player:
        room = replace(room, owner=room.host)
    return pass_on(room) if room.host == NOBODY else room


def keep(room: Room, name: str) -> Room:
    """A stand-in keeps it for its owner, and does not come by it in this way."""
    return replace(room, owner=room.owner or room.host).with_settings(name=checked_name(name))


def next_keeper(room: Room, player: str, command: Command) -> str | None:
    """The guest who would have one more kept table after that command."""
    if player != room.host or room.kind != "private":
        return None
    if isinstance(command, Keep):
        return None if room.kept else room.owner or player
    if isinstance(command, HandOver) and room.kept and room.owner in (player, NOBODY):
        member = room.member_by_person(command.person)
        return member.player if member and member.player != room.owner else None
    return None


def release(room: Room, player: str) -> Room:
    if room.kept and room.owner != player:
        raise Refusal(Code.NOT_ALLOWED, "only this table's keeper can let it go")
    return replace(room, plan=None).with_settings(name=None)
