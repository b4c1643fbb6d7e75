"""How a table comes by its result: from its room, or by the organiser's word."""

from msgspec.structs import replace

from protocol.errors import Code, Refusal
from protocol.tournaments import RulingKind
from server.tournaments.machine.actions import Correct, Hurry, RecordForfeit, TableEnded
from server.tournaments.machine.owed import HurryTables, Unseal
from server.tournaments.machine.standings import contenders
from server.tournaments.machine.tournament import Entrant, Ruling, Table, Tournament


def table_ended(tournament: Tournament, ended: TableEnded) -> Tournament:
    """Only the first report counts, and it overrules nothing that the organiser has said."""
    for round, tables in enumerate(tournament.rounds, 1):
        for number, table in enumerate(tables, 1):
            if table.room == ended.room and table.match is None:
                # After a forfeit the cards' result is kept, in case the forfeit is undone.
                totals = table.totals if table.corrected else ended.totals
                points = ended.points if tournament.terms.duplicate and not table.corrected else ()
                heard = replace(table, match=ended.match, totals=totals, points=points)
                return _with_result(tournament, round, number, heard)
    return tournament


def _with_result(tournament: Tournament, round: int, number: int, table: Table) -> Tournament:
    """A room that plays on for nothing is told to end, and a round that is over is unsealed."""
    if table.over and table.match is None and table.hurried != "last_deal":
        table = replace(table, hurried="last_deal")
        tournament = tournament.owing(HurryTables(round, 0, (number,)))
    tournament = tournament.with_table(round, number, table)
    tables = tournament.rounds[round - 1]
    if tournament.terms.duplicate and all(each.over for each in tables):
        return tournament.owing(Unseal(round, 0, tuple(t.match for t in tables if t.match)))
    return tournament


def without_deserted_tables(tournament: Tournament) -> Tournament:
    """A room goes when all its people have deleted their data, so its result would never come."""
    known, round = {e.person for e in tournament.entrants if e.player}, len(tournament.rounds)
    for number, table in enumerate(tournament.rounds[-1] if round else (), 1):
        if not table.over and known.isdisjoint(table.people):
            table = replace(table, forfeited=tuple(range(len(table.people))), walkover=True)
            tournament = _with_result(tournament, round, number, table)
    return tournament


def hurry(tournament: Tournament, by: Entrant, order: Hurry) -> Tournament:
    tournament.check_phase("playing")
    if order.round != len(tournament.rounds):
        raise Refusal(Code.WRONG_PHASE, f"not now: round {order.round} is not being played")
    kind: RulingKind = "last_deal" if order.last_deal else "start"
    asked = range(1, len(tournament.rounds[-1]) + 1) if order.table is None else [order.table]
    hurried = []
    for number in asked:
        table = tournament.table(order.round, number)
        if not table.over and table.hurried not in (kind, "last_deal"):
            tournament = tournament.with_table(order.round, number, replace(table, hurried=kind))
            hurried.append(number)
    if not hurried:
        return tournament
    tournament = tournament.with_ruling(Ruling(kind, by.person, order.round, order.table))
    return tournament.owing(HurryTables(order.round, 0, tuple(hurried)))


def forfeit(tournament: Tournament, by: Entrant, order: RecordForfeit) -> Tournament:
    table, sides = tournament.table(order.round, order.table), tournament.terms.rules.sides()
    if not 0 <= order.seat < len(sides) or table.entries[order.seat] is None:
        raise Refusal(Code.BAD_SEAT, f"nobody plays from seat {order.seat} at that table")
    if order.seat in table.forfeited:
        return tournament
    seats = (seat for seat, side in enumerate(sides) if side == sides[order.seat])
    table = replace(table, forfeited=(*table.forfeited, *seats))
    table = replace(table, walkover=len(contenders(table, sides)) < 2)
    ruling = Ruling("forfeit", by.person, order.round, order.table, table.people[order.seat])
    return _with_result(tournament.with_ruling(ruling), order.round, order.table, table)


def correct(tournament: Tournament, by: Entrant, order: Correct) -> Tournament:
    """It takes the place of any forfeit, so it is also how one is undone."""
    before, sides = tournament.table(order.round, order.table), tournament.terms.rules.sides()
    totals, points = order.totals, before.points
    if len(totals) != len(sides) or len(set(zip(sides, totals, strict=True))) > len(set(sides)):
        cause = f"`totals` needs a number for each of {len(sides)} seats, the same for partners"
        raise Refusal(Code.BAD_MESSAGE, cause)
    if order.deal is None and points and totals != before.totals:
        raise Refusal(Code.BAD_MESSAGE, "duplicate is scored by the deal, so name the `deal`")
    if order.deal is not None:
        if not 0 <= order.deal < len(points):
            raise Refusal(Code.NOT_FOUND, "that table has no such duplicate deal")
        points = (*points[: order.deal], totals, *points[order.deal + 1 :])
        totals = tuple(map(sum, zip(*points, strict=True)))
    table = replace(before, totals=totals, points=points, forfeited=(), walkover=False)
    if table == before:
        return tournament
    tournament = tournament.with_ruling(Ruling("correction", by.person, order.round, order.table))
    return _with_result(tournament, order.round, order.table, replace(table, corrected=True))
