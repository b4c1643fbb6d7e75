"""Games, and making and finding rooms."""

import asyncio
from functools import cache

import msgspec
from msgspec.structs import replace

from protocol.api import (
    GameInfo,
    Games,
    Invite,
    Knocked,
    Listing,
    Listings,
    NewRoom,
    Picture,
    Preset,
    QuickMatch,
)
from protocol.errors import Code, Refusal
from protocol.messages import RoomKind
from server.engine.games import GAMES
from server.engine.match import Rules
from server.players.history import timestamp
from server.players.ratings import ratings_of
from server.rooms.machine import door
from server.rooms.machine.actions import Knock
from server.rooms.machine.gathering import waits_for
from server.rooms.machine.kinds import kind_of
from server.rooms.machine.room import Room
from server.rooms.machine.room_info import day_of, plan_of, seats_in
from server.rooms.machine.roster import Roster
from server.rooms.machine.spec import RoomSpec
from server.rooms.machine.table_settings import first_settings
from server.web.endpoints import PAGED, Call, Endpoint
from server.web.lookup import find, look_up
from server.web.routes.pictures import picture
from server.web.services import Services

TABLES_LISTED = 20


def invite(call: Call, code: str) -> Invite:
    return Invite(code, call.link(f"/r/{code}"))


async def room_in_path(call: Call) -> Room:
    return await look_up(call.services, call.text("code") or "", call.address, call.viewer)


def _listings(call: Call, rooms: list[Room]) -> list[Listing]:
    base, now = call.link("/r/"), call.services.clock.now()
    return [_listing(room, base + room.code, call.viewer, now) for room in rooms]


def _listing(room: Room, url: str, player: str | None, now: float) -> Listing:
    roster, seat, member = Roster(room), room.seat_of(player), room.member(player)
    closes = (
        room.origin.shared_deals.sealed_until if day_of(room) and room.origin.shared_deals else None
    )
    listing = Listing(
        code=room.code,
        url=url,
        game=room.rules.game,
        phase=room.phase,
        seats=seats_in(room, roster),
        options=room.rules.options,
        private=not kind_of(room).among_strangers,
        daily=day_of(room),
        seat=seat,
        your_turn=waits_for(room, player),
        kind=room.kind,
        name=room.settings.name,
        people=tuple(map(roster.info, roster.here)),
        person=member.person if member else None,
        removed=member is not None and member.barred == "removed",
        turn_seconds=room.settings.turn_seconds,
        closes=timestamp(closes) if closes else None,
        closed=closes is not None and now >= closes,
        slow=room.settings.slow,
        match=room.play.id if room.play and seat is not None else None,
        plan=plan_of(room) if member and not member.barred else None,
        absent=tuple(map(roster.info, roster.absent)) if room.kind == "private" else (),
    )
    if listing.removed:
        return replace(listing, seats=(None,) * len(room.seats), name=None, people=(), absent=())
    return listing


@cache
def _games() -> Games:
    return Games(
        [
            GameInfo(
                id=name,
                title=game.title,
                seats=game.seats,
                presets=[Preset(p.name, p.options, p.seats or game.seats) for p in game.presets],
                options=msgspec.json.schema(game.options)["$defs"][game.options.__name__],
                daily=game.daily is not None,
            )
            for name, game in GAMES.items()
        ]
    )


async def games(call: Call) -> Games:
    """Games, seat counts, presets, and options as JSON Schema."""
    return await catalogue(call.services)


async def catalogue(services: Services) -> Games:
    if services.settings.private_only:
        return replace(_games(), private_only=True)
    boards = await asyncio.gather(*(services.store.page(ratings_of(game), 0, 1) for game in GAMES))
    rooms, more = await services.rooms.public(0, 1)
    return replace(_games(), has_ratings=any(boards), has_public_rooms=bool(rooms) or more)


def _check_public_play(call: Call) -> None:
    if call.services.settings.private_only:
        raise Refusal(Code.NOT_ALLOWED, "this server has private tables only")


def spend_on_a_room(call: Call) -> None:
    call.services.limits.rooms_by_player.spend(call.caller.player)
    call.services.limits.rooms_by_address.spend(call.address)


async def opened(call: Call, spec: RoomSpec) -> Invite:
    spend_on_a_room(call)
    code, _ = await call.services.rooms.open(spec)
    return invite(call, code)


async def create_room(call: Call) -> Invite:
    """Make a room, private unless you say otherwise. You are its host, in seat 0."""
    wanted, host = call.body(NewRoom), call.caller.guest
    rules = Rules.of(wanted.game, wanted.seats, wanted.options)
    kind: RoomKind = "private" if wanted.private else "public"
    if not wanted.private:
        _check_public_play(call)
    settings = first_settings(kind, wanted.slow, wanted.turn_seconds)
    return await opened(
        call, RoomSpec(kind=kind, rules=rules, seats=(host,), host=host, settings=settings)
    )


async def quick_match(call: Call) -> Invite:
    """Join the queue: a seat is held for you in a room that starts when it is full."""
    _check_public_play(call)
    code, new = await call.services.matchmaking.join(
        call.caller.guest, call.body(QuickMatch).game, lambda: spend_on_a_room(call)
    )
    call.status = 201 if new else 200
    return invite(call, code)


async def public_rooms(call: Call) -> Listings:
    """Public rooms that people are in, those with a free seat first."""
    _check_public_play(call)
    offset, limit = call.page()
    rooms, more = await call.services.rooms.public(offset, limit)
    return Listings(_listings(call, rooms), offset + limit if more else None)


async def own_seats(call: Call) -> Listings:
    """The rooms where you have a seat."""
    rooms = await call.services.rooms.with_seat_of(call.caller.player, TABLES_LISTED)
    return Listings(_listings(call, rooms))


async def own_tables(call: Call) -> Listings:
    """Your kept tables, and rooms where you sit or have watched friends. Your turns come first."""
    rooms = await call.services.rooms.tables_of(call.caller.player, TABLES_LISTED)
    return Listings(_listings(call, rooms))


async def one_room(call: Call) -> Listing:
    """A room, as its invite shows it. This seats nobody."""
    return _listings(call, [await room_in_path(call)])[0]


async def knock(call: Call) -> Knocked:
    """Ask to be let in at a locked table. Ask again every few seconds to learn the answer."""
    guest = call.caller.guest
    room = await find(call.services, call.text("code") or "", call.address, guest.player)
    if room.member(guest.player) is None and room.settings.locked:
        spend_on_a_room(call)
    room = await call.services.rooms.submit(room.code, Knock(guest))
    return Knocked(door.answer_for(room, guest.player))


async def room_picture(call: Call) -> Picture:
    """The invite link, and its QR code."""
    return picture(call, f"/r/{(await room_in_path(call)).code}")


ENDPOINTS = (
    Endpoint("GET", "/games", games),
    Endpoint("POST", "/rooms", create_room, body=NewRoom, token="needed", statuses=(201,)),
    Endpoint("GET", "/rooms", public_rooms, token="optional", query=PAGED),
    Endpoint("GET", "/rooms/{code}", one_room, token="optional"),
    Endpoint("GET", "/rooms/{code}/invite", room_picture, token="optional"),
    Endpoint("POST", "/rooms/{code}/knock", knock, token="needed"),
    Endpoint("POST", "/quick-match", quick_match, QuickMatch, token="needed", statuses=(201, 200)),
    Endpoint("GET", "/me/rooms", own_seats, token="needed"),
    Endpoint("GET", "/me/tables", own_tables, token="needed"),
)
