"""A tournament as people are shown it. Nothing else of one reaches a client."""

from collections.abc import Iterator, Mapping

from msgspec.structs import astuple, replace

from protocol.tournaments import (
    EntrantInfo,
    RulingInfo,
    StandingInfo,
    TableInfo,
    TournamentInfo,
    Whereabouts,
)
from server.tournaments.machine.drawing import poll_seconds
from server.tournaments.machine.owed import OpenTables
from server.tournaments.machine.standings import goes_by_percentage, is_bye, shares, standings
from server.tournaments.machine.tournament import Tournament

Names = Mapping[str | None, str]
"""By guest."""


def public_info(tournament: Tournament, names: Names) -> TournamentInfo:
    terms, rounds = tournament.terms, range(1, len(tournament.rounds) + 1)
    return TournamentInfo(
        code=tournament.code,
        version=tournament.version,
        name=terms.name,
        game=terms.rules.game,
        seats=terms.rules.seats,
        options=terms.rules.options,
        turn_seconds=terms.turn_seconds,
        partners=terms.partners,
        duplicate=terms.duplicate,
        by_percentage=goes_by_percentage(tournament),
        sides=terms.rules.sides(),
        entry_size=terms.entry_size,
        planned_rounds=terms.rounds,
        phase=tournament.phase,
        round=len(tournament.rounds),
        people=tuple(
            EntrantInfo(e.person, names.get(e.player, ""), e.status, e.entry, e.organiser)
            for e in tournament.entrants
        ),
        rounds=tuple(tuple(_tables(tournament, number)) for number in rounds),
        standings=tuple(_standings(tournament, names)),
        rulings=tuple(RulingInfo(*astuple(ruling)) for ruling in tournament.rulings),
        poll_seconds=poll_seconds(tournament),
    )


def info_for(player: str | None, tournament: Tournament, public: TournamentInfo) -> TournamentInfo:
    if (entrant := tournament.entrant(player)) is None:
        return public
    tables = tournament.rounds[-1] if _has_open_tables(tournament) else ()
    room = next((table.room for table in tables if entrant.person in table.people), None)
    return replace(public, person=entrant.person, room=room)


def whereabouts(player: str, tournament: Tournament) -> Whereabouts:
    entrant = tournament.entrant(player)
    tables = tournament.rounds[-1] if _has_open_tables(tournament) else ()
    own = [table for table in tables if entrant and entrant.person in table.people]
    return Whereabouts(
        phase=tournament.phase,
        poll_seconds=poll_seconds(tournament),
        room=next((table.room for table in own if not table.over), None),
        called_off=next((table.room for table in own if table.walkover or table.corrected), None),
    )


def _has_open_tables(tournament: Tournament) -> bool:
    """Nobody is sent to a room before it is there."""
    return bool(tournament.rounds) and not any(isinstance(e, OpenTables) for e in tournament.owed)


def _tables(tournament: Tournament, round: int) -> Iterator[TableInfo]:
    terms, tables = tournament.terms, tournament.rounds[round - 1]
    sides, can_be_watched = (
        terms.rules.sides(),
        _has_open_tables(tournament) and not terms.duplicate,
    )
    is_unsealed = terms.duplicate and all(table.over for table in tables)
    by_table = shares(tables, terms.rules) if is_unsealed else [[] for _ in tables]
    for table, by_deal in zip(tables, by_table, strict=True):
        yield TableInfo(
            people=table.people,
            over=table.over,
            totals=table.totals,
            match=table.match,
            room=table.room if can_be_watched and not table.over else None,
            bye=is_bye(table, sides),
            forfeited=table.forfeited,
            corrected=table.corrected,
            points=table.points if is_unsealed else (),
            percentages=tuple(tuple(share.percentage for share in row) for row in by_deal),
        )


def _standings(tournament: Tournament, names: Names) -> Iterator[StandingInfo]:
    listed = {(each.entry, each.person) for each in tournament.entered()} | {
        seat
        for tables in tournament.rounds
        for table in tables
        for seat in zip(table.entries, table.people, strict=True)
    }
    for line in standings(tournament):
        people = [each for each in tournament.entrants if (line.entry, each.person) in listed]
        yield StandingInfo(
            rank=line.rank,
            people=tuple(each.person for each in people),
            names=tuple(names.get(each.player, "") for each in people),
            score=line.score,
            played=line.played,
            wins=line.wins,
            opponents=line.opponents,
            difference=line.difference,
            rounds=tuple(line.rounds),
        )
