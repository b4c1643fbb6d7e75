"""Starting a round: from the entries and their scores to people in seats."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from protocol.errors import Code, Refusal
from protocol.tournaments import FEWEST_PEOPLE
from server.rooms.codes import code_from
from server.tournaments.machine.entering import with_everyone_partnered
from server.tournaments.machine.mixing import Group, next_groups
from server.tournaments.machine.owed import Announce, OpenTables
from server.tournaments.machine.pairing import BYE, next_pairs, pair_of
from server.tournaments.machine.standings import standings
from server.tournaments.machine.tournament import Table, Terms, Tournament

POLLS_A_SECOND = 25
"""By all of a tournament's pages together. It is half of what one address may ask."""
SHORTEST_POLL = 2.0
TIME_TO_SIT_DOWN = 1.5


def poll_seconds(tournament: Tournament) -> float:
    return max(SHORTEST_POLL, len(tournament.entrants) / POLLS_A_SECOND)


def start_round(tournament: Tournament, now: float) -> Tournament:
    tournament.check_phase("entry", "between")
    tournament, number = with_everyone_partnered(tournament), len(tournament.rounds) + 1
    entries = tournament.entries()
    if number == 1 and len(tournament.entered()) < FEWEST_PEOPLE:
        raise Refusal(Code.WRONG_PHASE, f"not now: a tournament needs {FEWEST_PEOPLE} people")
    if len(entries) < 2:
        raise Refusal(Code.WRONG_PHASE, "not now: fewer than two entries are left")
    tournament, groups = _drawn(tournament, list(entries), Random(tournament.derived(f"{number}")))
    tables = tuple(
        _seated(
            code_from(tournament.derived(f"table {number} {n}")), group, entries, tournament.terms
        )
        for n, group in enumerate(groups, 1)
    )
    # By then, every page that is in view has taken its person to their seat.
    seated_by = now + poll_seconds(tournament) + TIME_TO_SIT_DOWN
    tournament = replace(tournament, rounds=(*tournament.rounds, tables))
    return tournament.owing(OpenTables(number, 0), Announce(number, seated_by))


def _drawn(
    tournament: Tournament, entries: list[int], lot: Random
) -> tuple[Tournament, Sequence[Group]]:
    terms = tournament.terms
    sides = terms.rules.sides()[: terms.rules.seats // terms.entry_size]
    past = [[_group_at(table) for table in tables] for tables in tournament.rounds]
    if len(sides) > 2:
        return tournament, next_groups(entries, sides, [g for groups in past for g in groups], lot)
    scores = {line.entry: line.score for line in standings(tournament)}
    ranked = sorted(lot.sample(entries, len(entries)), key=lambda entry: -scores[entry])
    met = [tuple(pair_of(*(*group, BYE)[:2]) for group in groups) for groups in past]
    levels = {entry: scores[entry] for entry in ranked}
    pairs, reserve = next_pairs(levels, met, terms.rounds, tournament.reserve)
    in_order = sorted(pairs, key=lambda pair: BYE in pair)
    groups = [[one] if other == BYE else lot.sample((one, other), 2) for one, other in in_order]
    return replace(tournament, reserve=reserve), groups


def _group_at(table: Table) -> list[int]:
    return [entry for entry in dict.fromkeys(table.entries) if entry is not None]


def _seated(room: str, group: Group, entries: dict[int, list[str]], terms: Terms) -> Table:
    places = terms.rules.sides() if terms.entry_size > 1 else range(terms.rules.seats)
    by_seat = tuple(group[place] if place < len(group) else None for place in places)
    waiting = {entry: iter(entries[entry]) for entry in group}
    people = (None if entry is None else next(waiting[entry], None) for entry in by_seat)
    return Table(room, tuple(people), by_seat)
