"""Finding a room by what someone typed, at a pace that rules out guessing."""

from server.rooms.codes import read_code
from server.rooms.replica import no_such_room
from server.rooms.room import Room
from server.web.services import Services


async def look_up(services: Services, typed: str, address: str, player: str | None) -> Room:
    code = read_code(typed)
    room = await services.rooms.find(code) if code else None
    # Someone else's guessing, from a shared address, must not lock a player out of their seat.
    if room and player and room.seat_of(player) is not None:
        return room
    services.limits.wrong_codes.spend(address, cost=0 if room else 1)
    if room is None:
        raise no_such_room()
    return room
