"""Scores and ranks. They follow from the tables, so a correction has nothing to undo."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean

from msgspec import Struct

from server.engine.game import BySeat
from server.engine.match import Rules
from server.tournaments.machine.tournament import Table, Tournament

AVERAGE = 50.0
MISSED_ROUND = 0.4
"""In duplicate, the share for a round that an entry was not in. One good round must not win."""


class Share(Struct, frozen=True, gc=False):
    """In duplicate: how many of those who held the same cards were outscored, and of how many."""

    earned: float = 0
    possible: int = 0

    def __add__(self, other: "Share") -> "Share":
        return Share(self.earned + other.earned, self.possible + other.possible)

    @property
    def percentage(self) -> float | None:
        return round(100 * self.earned / self.possible, 2) if self.possible else None


class Result(Struct, frozen=True):
    """One entry's, in one round."""

    wins: float
    difference: float
    share: Share
    opponents: frozenset[int]


class Line(Struct):
    entry: int
    rounds: list[float | None]
    score: float
    played: int
    wins: float
    difference: float
    opponents: float = 0
    rank: int = 0

    @property
    def merit(self) -> tuple[float, ...]:
        return self.score, self.wins, self.opponents, self.difference


def contenders(table: Table, sides: BySeat) -> dict[int, int]:
    """A seat of each side that has people and has not forfeited."""
    return {
        sides[seat]: seat
        for seat, entry in enumerate(table.entries)
        if entry is not None and seat not in table.forfeited
    }


def is_bye(table: Table, sides: BySeat) -> bool:
    return not table.forfeited and len(contenders(table, sides)) == 1


def _contested(tables: Sequence[Table], sides: BySeat) -> int:
    return sum(len(contenders(table, sides)) > 1 for table in tables)


def goes_by_percentage(tournament: Tournament) -> bool:
    """Duplicate has nothing to compare until two tables are drawn to play the same deals."""
    sides = tournament.terms.rules.sides()
    drawn = [sum(not is_bye(table, sides) for table in tables) for tables in tournament.rounds]
    return tournament.terms.duplicate and max(drawn, default=2) > 1


def _missed(entry: int, tournament: Tournament) -> Share:
    rules = tournament.terms.rules
    missed = (ts for ts in tournament.rounds if all(entry not in table.entries for table in ts))
    others = sum(max(0, _contested(tables, rules.sides()) - 1) for tables in missed)
    possible = others and others * rules.typed_options().max_deals
    return Share(MISSED_ROUND * possible, possible)


def shares(tables: Sequence[Table], rules: Rules) -> list[list[list[Share]]]:
    """By table, deal and seat. A table with a bye or a walkover is not compared."""
    sides, held = rules.sides(), defaultdict[tuple[int, int], list[int]](list)
    rivals = [found if len(found := contenders(table, sides)) > 1 else {} for table in tables]
    for table, seats in zip(tables, rivals, strict=True):
        for deal, points in enumerate(table.points):
            for side, seat in seats.items():
                held[deal, side].append(rules.merit(points[seat]))
    for merits in held.values():
        merits.sort()

    def share(deal: int, side: int, points: int) -> Share:
        merits, own = held[deal, side], rules.merit(points)
        below, level = bisect_left(merits, own), bisect_right(merits, own)
        return Share(below + (level - below - 1) / 2, len(merits) - 1)

    return [
        [
            [
                share(deal, s, p) if s in seats else Share()
                for s, p in zip(sides, points, strict=True)
            ]
            for deal, points in enumerate(table.points)
        ]
        for table, seats in zip(tables, rivals, strict=True)
    ]


def _results(
    tables: Sequence[Table], rules: Rules, duplicate: bool
) -> Iterator[tuple[int, Result]]:
    sides = rules.sides()
    by_table = shares(tables, rules) if duplicate else [[] for _ in tables]
    # A forfeit loses every comparison that the round could have brought.
    lost = Share(0, rules.typed_options().max_deals * max(1, _contested(tables, sides)))
    for table, by_deal in zip(tables, by_table, strict=True):
        seats = {entry: seat for seat, entry in enumerate(table.entries) if entry is not None}
        for entry, seat in seats.items() if table.over else ():
            opponents = frozenset(e for e, other in seats.items() if sides[other] != sides[seat])
            if seat in table.forfeited:
                yield entry, Result(0, 0, lost, opponents)
            else:
                share = sum((row[seat] for row in by_deal), Share())
                yield entry, Result(*_outcome(table, seat, sides, rules), share, opponents)


def _outcome(table: Table, seat: int, sides: BySeat, rules: Rules) -> tuple[float, float]:
    """The seat's wins, and its lead over the mean of its opponents. A bye is a win by nothing."""
    rivals = [other for side, other in contenders(table, sides).items() if side != sides[seat]]
    if not rivals or table.totals is None:
        return 1, 0
    own, theirs = rules.merit(table.totals[seat]), [rules.merit(table.totals[n]) for n in rivals]
    return 1 if own > max(theirs) else 0.5 if own == max(theirs) else 0, own - fmean(theirs)


def _line(entry: int, results: Sequence[Result | None], missed: Share | None) -> Line:
    """`missed` is None unless the score is a percentage."""
    played = [each for each in results if each]
    score = wins = sum(each.wins for each in played)
    if missed is not None and played:
        percentage = sum((each.share for each in played), missed).percentage
        score = AVERAGE if percentage is None else percentage
    rounds = [(e.wins if missed is None else e.share.percentage) if e else None for e in results]
    difference = round(sum(each.difference for each in played), 2)
    return Line(entry, rounds, score, len(played), wins, difference)


def standings(tournament: Tournament) -> list[Line]:
    """Best first. Entries that no tie-break parts share a rank."""
    terms = tournament.terms
    rounds = [dict(_results(tables, terms.rules, terms.duplicate)) for tables in tournament.rounds]
    entries = sorted({*tournament.entries(), *(entry for each in rounds for entry in each)})
    results = {entry: [each.get(entry) for each in rounds] for entry in entries}
    by_percentage = goes_by_percentage(tournament)
    lines = {
        entry: _line(entry, results[entry], _missed(entry, tournament) if by_percentage else None)
        for entry in entries
    }
    for entry, line in lines.items():
        met = (other for result in results[entry] if result for other in result.opponents)
        line.opponents = round(sum(lines[other].score for other in met), 2)
    ranked = sorted(lines.values(), key=lambda line: line.merit, reverse=True)
    for place, line in enumerate(ranked):
        is_level = place and line.merit == ranked[place - 1].merit
        line.rank = ranked[place - 1].rank if is_level else place + 1
    return ranked
