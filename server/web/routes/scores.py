"""A room's scores: its standings, its past matches, and the sheets of its current one."""

from collections import deque
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import partial

from msgspec import to_builtins
from msgspec.structs import replace

from protocol.api import DealSheet, DealSheets, Matches, Standings
from protocol.errors import Code, Refusal
from server.engine.games import GAMES
from server.players.summary import PlayerResult, Summary
from server.rooms.machine.kinds import kind_of
from server.rooms.machine.people import refusal_for
from server.rooms.machine.room import Room
from server.rooms.machine.roster import Roster
from server.rooms.machine.standings import standings_of
from server.rooms.runtime.indexes import matches_at
from server.rooms.runtime.match_log import read_log
from server.web.downloads import Download, Row, Text, spreadsheet
from server.web.endpoints import LARGEST_PAGE, PAGED, Call, Endpoint
from server.web.routes.matches import shown
from server.web.routes.rooms import room_in_path

COLUMNS = ("match", "finished (UTC)", "game", "seat", "side", "name", "bot", "points", "outcome")
MOST_EXPORTED = 10_000
DEAL_COST = 2
"""In requests, since each deal is played through again."""


async def members_room(call: Call) -> Room:
    """What a private room holds is for its members. Nobody who was turned out may look."""
    room = await room_in_path(call)
    if call.viewer and room.member(call.viewer):
        if refusal := refusal_for(room, call.viewer):
            raise refusal
    elif not kind_of(room).among_strangers:
        code = Code.NOT_ALLOWED if call.viewer else Code.UNAUTHORIZED
        raise Refusal(code, "this is only for guests who have been in that room")
    return room


def _as_the_table_knows(room: Room, roster: Roster, result: PlayerResult) -> PlayerResult:
    member = room.member_now(result.player)
    if member is None:
        return result
    name = "" if member.barred == "banned" else member.name
    return replace(result, name=name, alike=roster.alike(member))


async def _matches(call: Call, room: Room, offset: int, limit: int) -> tuple[list[Summary], bool]:
    found, more = await call.services.history.page(matches_at(room.code), offset, limit)
    rename = partial(_as_the_table_knows, room, Roster(room))
    return [summary.with_results_changed(rename) for summary in found], more


async def standings(call: Call) -> Standings:
    """Who has played, won and drawn how many of the room's matches, and with what points."""
    return standings_of(await members_room(call), call.services.clock.now())


async def room_matches(call: Call) -> Matches:
    """The room's finished matches, latest first."""
    offset, limit = call.page()
    found, more = await _matches(call, await members_room(call), offset, limit)
    return Matches([shown(call, each) for each in found], offset + limit if more else None)


async def matches_as_csv(call: Call) -> Download:
    """The room's finished matches for a spreadsheet, oldest first, with a row for each seat."""
    room, summaries, more = await members_room(call), list[Summary](), True
    for offset in range(0, MOST_EXPORTED, LARGEST_PAGE):
        if more:
            call.services.limits.requests.spend(call.address)
            found, more = await _matches(call, room, offset, LARGEST_PAGE)
            summaries += found
    if more:
        raise Refusal(Code.TOO_LARGE, f"a file can have at most {MOST_EXPORTED} matches")
    rows = (
        row for number, each in enumerate(reversed(summaries), 1) for row in _rows(number, each)
    )
    return spreadsheet("matches", [COLUMNS, *rows])


def _rows(number: int, summary: Summary) -> Iterator[Row]:
    finished = datetime.fromtimestamp(summary.finished, UTC).strftime("%Y-%m-%d %H:%M")
    game, sides = GAMES[summary.rules.game].title, summary.rules.sides()
    for seat, (who, total) in enumerate(zip(summary.results, summary.totals(), strict=True)):
        name = Text(f"{who.name} ({who.alike})" if who.alike else who.name)
        yield (
            number,
            finished,
            game,
            seat + 1,
            sides[seat] + 1,
            name,
            who.bot or "",
            total,
            who.outcome,
        )


async def sheets(call: Call) -> DealSheets:
    """The score sheet of each finished deal of the room's current match."""
    room = await members_room(call)
    if room.play is None or not kind_of(room).counts:
        return DealSheets(None, [])
    call.services.limits.requests.spend(call.address, DEAL_COST * room.play.match.standing.deal)
    log = await read_log(call.services.store, room.code)
    ended = range(min(len(log.points), log.place_of(room) + 1))
    ends = (deque(log.steps(room, place), maxlen=1)[0].match.standing for place in ended)
    return DealSheets(
        room.play.id, [DealSheet(s.deal, s.totals, to_builtins(s.sheet)) for s in ends]
    )


ENDPOINTS = (
    Endpoint("GET", "/rooms/{code}/standings", standings, token="optional"),
    Endpoint("GET", "/rooms/{code}/matches", room_matches, token="optional", query=PAGED),
    Endpoint("GET", "/rooms/{code}/matches.csv", matches_as_csv, token="optional"),
    Endpoint("GET", "/rooms/{code}/sheets", sheets, token="optional"),
)
