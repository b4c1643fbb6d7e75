"""Tournaments."""

from protocol.api import Invite, Picture
from protocol.tournaments import (
    MOST_PEOPLE,
    MOST_ROUNDS,
    Correction,
    Entered,
    Forfeit,
    NewEntry,
    NewTournament,
    Partnership,
    RoundProgress,
    TournamentInfo,
    TournamentListing,
    TournamentListings,
    Whereabouts,
    WhichTables,
)
from server.rooms.codes import read_code
from server.rooms.machine.member import person_id
from server.tournaments.machine import actions
from server.tournaments.machine.tournament import Tournament
from server.tournaments.machine.views import whereabouts
from server.tournaments.registry import no_such_tournament
from server.web.downloads import Download, Row, Text, spreadsheet
from server.web.endpoints import LARGEST_OFFSET, Call, Endpoint
from server.web.routes.pictures import picture
from server.web.routes.rooms import spend_on_a_room

PROGRESS_COST = 5  # in requests: every table's room is read


async def _in_path(call: Call) -> Tournament:
    """As with rooms, wrong codes are rationed, and those who belong are not held up by them."""
    code = read_code(call.text("code") or "")
    tournament = await call.services.tournaments.find(code) if code else None
    if not (tournament and tournament.entrant(call.viewer)):
        call.services.limits.wrong_codes.spend(call.address, cost=0 if tournament else 1)
    if tournament is None:
        raise no_such_tournament()
    return tournament


async def _submit(call: Call, action: actions.Action) -> Tournament:
    code = (await _in_path(call)).code
    call.services.limits.tournament_changes.spend(call.caller.player)
    return await call.services.tournaments.submit(code, action)


async def _order(call: Call, order: actions.Order) -> TournamentInfo:
    return await call.services.displays.info(await _submit(call, order), order.player)


def _round(call: Call) -> int:
    return call.number("round", 1, 1, MOST_ROUNDS)


def _table(call: Call) -> tuple[int, int]:
    return _round(call), call.number("table", 1, 1, MOST_PEOPLE)


async def create_tournament(call: Call) -> Invite:
    """Make a tournament. You organise it, and play only if you enter."""
    spend_on_a_room(call)
    tournament = await call.services.tournaments.open(call.body(NewTournament), call.caller.player)
    return Invite(tournament.code, call.link(f"/t/{tournament.code}"))


async def one_tournament(call: Call) -> TournamentInfo | None:
    """Its people, tables and standings. The reply is 204 while `version` is still `seen`."""
    tournament = await _in_path(call)
    if tournament.version == call.number("seen", 0, 0, LARGEST_OFFSET):
        call.status = 204
        return None
    return await call.services.displays.info(tournament, call.viewer)


async def own_whereabouts(call: Call) -> Whereabouts:
    """Where you should be now. It is all that a page which shows something else needs to know."""
    return whereabouts(call.caller.player, await _in_path(call))


async def own_tournaments(call: Call) -> TournamentListings:
    """The tournaments that you organise or have entered, latest first."""
    found = await call.services.tournaments.of(call.caller.player)
    return TournamentListings([TournamentListing(t.code, t.terms.name, t.phase) for t in found])


async def tournament_picture(call: Call) -> Picture:
    """The tournament's link, and its QR code."""
    return picture(call, f"/t/{(await _in_path(call)).code}")


async def round_progress(call: Call) -> RoundProgress:
    """How far the tables that still play have got, and who is missing from them."""
    tournament = await _in_path(call)
    call.services.limits.requests.spend(call.address, PROGRESS_COST)
    return await call.services.displays.progress(tournament)


async def tournament_results(call: Call) -> Download:
    """The standings for a spreadsheet, with a column for each round."""
    info = await call.services.displays.info(await _in_path(call), None)
    heading = ["rank", "names", "score", "played", "wins", "opponents", "difference"]
    rows: list[Row] = [heading + [f"round {n + 1}" for n in range(info.round)]]
    for line in info.standings:
        names = Text(" & ".join(name or "?" for name in line.names))
        figures = line.score, line.played, line.wins, line.opponents, line.difference
        rows.append([line.rank, names, *map(_cell, (*figures, *line.rounds))])
    return spreadsheet(f"tournament-{info.code}", rows)


def _cell(figure: float | None) -> str | float:
    return "" if figure is None else int(figure) if figure == int(figure) else figure


async def enter_tournament(call: Call) -> Entered:
    """Enter, alone or with a partner. After the first round, the organiser must admit you."""
    player = call.caller.player
    tournament = await _submit(call, actions.Enter(player, call.body(NewEntry).partner))
    return Entered(person_id(tournament.code, player))


async def withdraw_from_tournament(call: Call) -> None:
    """Withdraw from the rounds to come. Your results stay."""
    await _submit(call, actions.Withdraw(call.caller.player))


async def admit_entrant(call: Call) -> TournamentInfo:
    """Organiser: admit a latecomer, or someone who was removed."""
    return await _order(call, actions.Admit(call.caller.player, call.text("person") or ""))


async def remove_entrant(call: Call) -> TournamentInfo:
    """Organiser: remove someone from the rounds to come."""
    return await _order(call, actions.Remove(call.caller.player, call.text("person") or ""))


async def share_role(call: Call) -> TournamentInfo:
    """Organiser: make someone an organiser too."""
    return await _order(call, actions.ShareRole(call.caller.player, call.text("person") or ""))


async def fix_partners(call: Call) -> TournamentInfo:
    """Organiser: make those people partners."""
    return await _order(call, actions.Pair(call.caller.player, call.body(Partnership).people))


async def start_round(call: Call) -> TournamentInfo:
    """Organiser: pair everybody, and open the next round's tables."""
    return await _order(call, actions.StartRound(call.caller.player))


async def start_tables(call: Call) -> TournamentInfo:
    """Organiser: start without those who are missing. Bots keep their chairs."""
    table = call.body(WhichTables).table
    return await _order(call, actions.Hurry(call.caller.player, _round(call), table, False))


async def call_last_deal(call: Call) -> TournamentInfo:
    """Organiser: the deal in hand is the last."""
    table = call.body(WhichTables).table
    return await _order(call, actions.Hurry(call.caller.player, _round(call), table, True))


async def record_forfeit(call: Call) -> TournamentInfo:
    """Organiser: a side loses, whatever the cards say."""
    seat = call.body(Forfeit).seat
    return await _order(call, actions.RecordForfeit(call.caller.player, *_table(call), seat))


async def correct_result(call: Call) -> TournamentInfo:
    """Organiser: set a table's totals, or the points of one duplicate deal."""
    wanted, player = call.body(Correction), call.caller.player
    return await _order(call, actions.Correct(player, *_table(call), wanted.totals, wanted.deal))


async def finish_tournament(call: Call) -> TournamentInfo:
    """Organiser: end it between rounds, with the standings as they are."""
    return await _order(call, actions.Finish(call.caller.player))


_ONE = "/tournaments/{code}"
_ROUND = f"{_ONE}/rounds/{{round}}"
_TABLE = f"{_ROUND}/tables/{{table}}"

ENDPOINTS = (
    Endpoint("POST", "/tournaments", create_tournament, NewTournament, "needed", statuses=(201,)),
    Endpoint("GET", "/me/tournaments", own_tournaments, token="needed"),
    Endpoint("GET", _ONE, one_tournament, token="optional", query=("seen",), statuses=(200, 204)),
    Endpoint("GET", f"{_ONE}/seat", own_whereabouts, token="needed"),
    Endpoint("GET", f"{_ONE}/invite", tournament_picture, token="optional"),
    Endpoint("GET", f"{_ONE}/progress", round_progress, token="optional"),
    Endpoint("GET", f"{_ONE}/results.csv", tournament_results, token="optional"),
    Endpoint(
        "POST",
        f"{_ONE}/entries",
        enter_tournament,
        NewEntry,
        "needed",
        statuses=(201,),
        body_is_optional=True,
    ),
    Endpoint(
        "DELETE", f"{_ONE}/entries", withdraw_from_tournament, None, "needed", statuses=(204,)
    ),
    Endpoint("PUT", f"{_ONE}/entries/{{person}}", admit_entrant, token="needed"),
    Endpoint("DELETE", f"{_ONE}/entries/{{person}}", remove_entrant, token="needed"),
    Endpoint("PUT", f"{_ONE}/organisers/{{person}}", share_role, token="needed"),
    Endpoint("POST", f"{_ONE}/partners", fix_partners, Partnership, "needed"),
    Endpoint("POST", f"{_ONE}/rounds", start_round, token="needed", statuses=(201,)),
    Endpoint("POST", f"{_ROUND}/start", start_tables, WhichTables, "needed"),
    Endpoint("POST", f"{_ROUND}/last-deal", call_last_deal, WhichTables, "needed"),
    Endpoint("POST", f"{_TABLE}/forfeit", record_forfeit, Forfeit, "needed"),
    Endpoint("PUT", f"{_TABLE}/result", correct_result, Correction, "needed"),
    Endpoint("POST", f"{_ONE}/finish", finish_tournament, token="needed"),
)
