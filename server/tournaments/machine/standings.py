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
    others = sum(len(contenders(table, sides)) > 1 for table in tables)
    lost = Share(0, rules.typed_options().max_deals * max(1, others))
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


def _line(entry: int, results: Sequence[Result | None], duplicate: bool) -> Line:
    played = [each for each in results if each]
    wins, percentage = (
        sum(e.wins for e in played),
        sum((e.share for e in played), Share()).percentage,
    )
    if duplicate:
        score = (AVERAGE if played else 0) if percentage is None else percentage
    else:
        score = wins
    rounds = [(e.share.percentage if duplicate else e.wins) if e else None for e in results]
    return Line(
        entry, rounds, score, len(played), wins, round(sum(e.difference for e in played), 2)
    )


def standings(tournament: Tournament) -> list[Line]:
    """Best first. Entries that no tie-break parts share a rank."""
    terms = tournament.terms
    rounds = [dict(_results(tables, terms.rules, terms.duplicate)) for tables in tournament.rounds]
    entries = sorted({*tournament.entries(), *(entry for each in rounds for entry in each)})
    results = {entry: [each.get(entry) for each in rounds] for entry in entries}
    lines = {entry: _line(entry, results[entry], terms.duplicate) for entry in entries}
    for entry, line in lines.items():
        met = (other for result in results[entry] if result for other in result.opponents)
        line.opponents = round(sum(lines[other].score for other in met), 2)
    ranked = sorted(lines.values(), key=lambda line: line.merit, reverse=True)
    for place, line in enumerate(ranked):
        is_level = place and line.merit == ranked[place - 1].merit
        line.rank = ranked[place - 1].rank if is_level else place + 1
    return ranked
