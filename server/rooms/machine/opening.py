"""Making a room from its description."""

from server.rooms.machine import people, starting
from server.rooms.machine.actions import Change, Context, Guest
from server.rooms.machine.kinds import kind_of
from server.rooms.machine.room import NOBODY, Origin, Room, Seat, SharedDeals
from server.rooms.machine.spec import Position, RoomSpec


def open_room(code: str, spec: RoomSpec, context: Context) -> Change:
    shared = spec.deals if isinstance(spec.deals, SharedDeals) else None
    guests = {each.player: each for each in (spec.host, *spec.seats) if isinstance(each, Guest)}
    seats = [
        Seat(each.player, agreed=True) if isinstance(each, Guest) else each and Seat(bot=each)
        for each in spec.seats
    ]
    host = spec.host.player if spec.host else NOBODY
    room = Room(
        format=3,
        version=1,
        updated_at=context.now,
        active_at=context.now,
        code=code,
        origin=Origin(spec.kind, context.now, spec.belongs_to, shared, spec.first_try),
        rules=spec.rules,
        settings=spec.settings,
        owner=host,
        host=host,
        members=tuple(people.new_member(code, each, context.now) for each in guests.values()),
        seats=(*seats, *[None] * (spec.rules.seats - len(seats))),
        next_seed=shared.seed(0) if shared else context.new_seed(),
    )
    if isinstance(spec.deals, Position):
        return starting.start_from(spec.deals, room, context)
    return starting.start(room, context) if kind_of(room).starts == "at_once" else Change(room)
