"""Finding a room by what someone typed, at a pace that rules out guessing."""

from server.rooms.codes import read_code
from server.rooms.machine import door
from server.rooms.machine.room import Room
from server.rooms.runtime.cached_room import no_such_room
from server.web.services import Services


async def look_up(services: Services, typed: str, address: str, player: str | None) -> Room:
    """A locked table shows nothing of itself to a guest whom it does not know."""
    room = await find(services, typed, address, player)
    if door.shuts_out(room, player):
        raise door.locked()
    return room


async def find(services: Services, typed: str, address: str, player: str | None) -> Room:
    code = read_code(typed)
    room = await services.rooms.find(code) if code else None
    # Someone else's guessing, from a shared address, must not lock a member out of their room.
    if room and room.member(player):
        return room
    services.limits.wrong_codes.spend(address, cost=0 if room else 1)
    if room is None:
        raise no_such_room()
    return room
