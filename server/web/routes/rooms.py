"""Games, and making and finding rooms."""

from functools import cache

import msgspec

from protocol.api import (
    GameInfo,
    Games,
    Invite,
    Listing,
    Listings,
    NewRoom,
    Picture,
    Preset,
    QuickMatch,
)
from server.engine.games import GAMES, find_game
from server.engine.match import Rules
from server.players.guests import Profile
from server.rooms import machine
from server.rooms.codes import new_code
from server.rooms.room import Room
from server.rooms.showing import room_info
from server.web.endpoints import LARGEST_PAGE, Call, Endpoint
from server.web.lookup import look_up
from server.web.routes.pictures import picture

TABLES_LISTED = 20
QUICK_TURN_SECONDS = 30


def invite(call: Call, code: str) -> Invite:
    return Invite(code, call.link(f"/r/{code}"))


def _listings(call: Call, rooms: list[Room], player: str | None) -> list[Listing]:
    base = call.link("/r/")
    return [
        Listing(
            code=room.code,
            url=base + room.code,
            game=room.rules.game,
            phase=room.phase,
            seats=room_info(room).seats,
            options=room.rules.options,
            private=room.private,
            daily=room.challenge.day if room.challenge else None,
            seat=(seat := room.seat_of(player) if player else None),
            your_turn=room.play is not None and seat in room.play.match.to_move(),
        )
        for room in rooms
    ]


@cache
def _games() -> Games:
    return Games(
        [
            GameInfo(
                id=name,
                title=game.title,
                seats=game.seats,
                presets=[Preset(preset.name, preset.options) for preset in game.presets],
                options=msgspec.json.schema(game.options)["$defs"][game.options.__name__],
                daily=game.daily is not None,
            )
            for name, game in GAMES.items()
        ]
    )


async def games(call: Call) -> Games:
    """Games, seat counts, presets, and options as JSON Schema."""
    return _games()


async def _host(call: Call, host: Profile, wanted: NewRoom, quick: bool = False) -> Invite:
    rules, services = Rules.of(wanted.game, wanted.seats, wanted.options), call.services
    services.limits.rooms_by_player.spend(host.player)
    services.limits.rooms_by_address.spend(call.address)
    while True:
        change = machine.found(
            new_code(),
            host.person,
            rules,
            services.rooms.world.moment(),
            private=wanted.private,
            turn_seconds=wanted.turn_seconds,
            starts_when_full=quick,
        )
        if await services.rooms.create(change):
            return invite(call, change.room.code)


async def create_room(call: Call) -> Invite:
    """Make a room, private unless you say otherwise. You are its host, in seat 0."""
    return await _host(call, await call.caller(), await call.body(NewRoom))


async def quick_match(call: Call) -> Invite:
    """A public table where people are waiting; or a new one, which starts when it is full."""
    caller, name = await call.caller(), (await call.body(QuickMatch)).game
    game = find_game(name)
    rooms, _ = await call.services.rooms.public(0, LARGEST_PAGE)
    waiting = [
        room
        for room in rooms
        if room.rules.game == name and room.play is None and caller.player not in room.removed
        if room.seat_of(caller.player) is not None or (room.visits and None in room.seats)
    ]
    if waiting:
        call.status = 200
        return invite(
            call, min(waiting, key=lambda room: (room.seats.count(None), room.created)).code
        )
    wanted = NewRoom(name, game.seats[0], False, dict(game.presets[0].options), QUICK_TURN_SECONDS)
    return await _host(call, caller, wanted, quick=True)


async def public_rooms(call: Call) -> Listings:
    """Public rooms that people are in, those with a free seat first."""
    offset, limit = call.page()
    rooms, more = await call.services.rooms.public(offset, limit)
    return Listings(_listings(call, rooms, await call.viewer()), offset + limit if more else None)


async def own_tables(call: Call) -> Listings:
    """The rooms where you have a seat."""
    player = (await call.caller()).player
    return Listings(
        _listings(call, await call.services.rooms.tables(player, TABLES_LISTED), player)
    )


async def one_room(call: Call) -> Listing:
    """A room, as its invite shows it. Seats nobody."""
    player = await call.viewer()
    room = await look_up(call.services, call.text("code") or "", call.address, player)
    return _listings(call, [room], player)[0]


async def room_picture(call: Call) -> Picture:
    """The invite link, and its QR code."""
    room = await look_up(call.services, call.text("code") or "", call.address, await call.viewer())
    return picture(call, f"/r/{room.code}")


ENDPOINTS = (
    Endpoint("GET", "/games", games),
    Endpoint("POST", "/rooms", create_room, body=NewRoom, token="needed", statuses=(201,)),
    Endpoint("GET", "/rooms", public_rooms, token="optional", query=("offset", "limit")),
    Endpoint("GET", "/rooms/{code}", one_room, token="optional"),
    Endpoint("GET", "/rooms/{code}/invite", room_picture, token="optional"),
    Endpoint("POST", "/quick-match", quick_match, QuickMatch, token="needed", statuses=(201, 200)),
    Endpoint("GET", "/me/rooms", own_tables, token="needed"),
)
