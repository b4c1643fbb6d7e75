"""Who meets whom when two entries make a table: a round robin, or else Swiss."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations

from server.tournaments.machine.tournament import Pairs

BYE = -1
"""The opponent of an odd entry."""
NEIGHBOURS = 6
"""Matching is cubic, so at first each entry is offered only so many of those just below it."""
MEETING_AGAIN = 10**12
"""It costs more than all the gaps in score of a round could."""

Meetings = Counter[tuple[int, int]]


def pair_of(one: int, other: int) -> tuple[int, int]:
    return (one, other) if one > other else (other, one)


def round_robin(field: Sequence[int]) -> tuple[Pairs, ...]:
    """Berger's circle: one stays put, and the others move round a place each time."""
    fixed, *ring = field
    rounds = []
    for turn in range(len(ring)):
        row = [fixed, *ring[turn:], *ring[:turn]]
        rounds.append(tuple(pair_of(row[n], row[-1 - n]) for n in range(len(row) // 2)))
    return tuple(rounds)


def next_pairs(
    scores: Mapping[int, float], past: Sequence[Pairs], planned: int, reserve: tuple[Pairs, ...]
) -> tuple[Pairs, tuple[Pairs, ...]]:
    """This round's pairs, and the reserve for later ones. `scores` has the entries, best first."""
    field = [*scores, BYE] if len(scores) % 2 else [*scores]
    levels = {**scores, BYE: min(scores.values())}
    met = Counter(pair for pairs in past for pair in pairs)
    is_unchanged = all(_everyone_in(pairs) == set(field) for pairs in past)
    if is_unchanged and planned >= len(field) - 1:
        return round_robin(sorted(field))[len(past) % (len(field) - 1)], ()
    pairs = _swiss(field, levels, met)
    # By Dirac's theorem, new opponents can always be found while each has met fewer than half.
    if planned <= len(field) // 2:
        return pairs, ()
    if (later := _fresh_rounds(field, met + Counter(pairs), planned - len(past) - 1)) is not None:
        return pairs, later
    usable = [
        each
        for each in reserve or round_robin(field)
        if _everyone_in(each) == set(field) and all(_may_meet(p, field, met) for p in each)
        if not any(met[pair] for pair in each)
    ]
    best = min(usable, key=lambda each: sum(_gap(pair, levels) for pair in each), default=pairs)
    return best, tuple(each for each in usable if each != best)


def _everyone_in(pairs: Pairs) -> set[int]:
    return {entry for pair in pairs for entry in pair}


def _gap(pair: tuple[int, int], levels: Mapping[int, float]) -> int:
    return round(10 * (levels[pair[0]] - levels[pair[1]])) ** 2


def _may_meet(pair: tuple[int, int], field: Sequence[int], met: Meetings) -> bool:
    """Nobody has a second bye before all have had one."""
    return pair[1] != BYE or met[pair] == min(met[each, BYE] for each in field if each != BYE)


def _all_pairs(field: Sequence[int], met: Meetings) -> list[tuple[int, int]]:
    pairs = (pair_of(*pair) for pair in combinations(field, 2))
    return [pair for pair in pairs if _may_meet(pair, field, met)]


def _swiss(field: Sequence[int], levels: Mapping[int, float], met: Meetings) -> Pairs:
    def cheapest(pairs: Iterable[tuple[int, int]]) -> Pairs:
        return _matching({pair: MEETING_AGAIN * met[pair] + _gap(pair, levels) for pair in pairs})

    possible, offered, near = _all_pairs(field, met), Counter[int](), []
    place = {entry: n for n, entry in enumerate(field)}
    for pair in possible:
        upper = min(pair, key=place.__getitem__)
        if pair[1] == BYE or (not met[pair] and offered[upper] < NEIGHBOURS):
            near.append(pair)
            offered[upper] += 1
    pairs = cheapest(near)
    if 2 * len(pairs) < len(field):
        pairs = cheapest(possible)
    return tuple(
        sorted(pairs, key=lambda pair: (pair[1] == BYE, min(map(place.__getitem__, pair))))
    )


def _fresh_rounds(field: Sequence[int], met: Meetings, count: int) -> tuple[Pairs, ...] | None:
    """So many rounds in which nobody meets again, if taking them as they come finds that many."""
    if max(met.values()) > 1:
        return None
    rounds = []
    for _ in range(count):
        pairs = _matching({pair: 0 for pair in _all_pairs(field, met) if not met[pair]})
        if 2 * len(pairs) < len(field):
            return None
        rounds.append(pairs)
        met = met + Counter(pairs)
    return tuple(rounds)


def _matching(costs: Mapping[tuple[int, int], int]) -> Pairs:
    """The cheapest of the matchings that leave out the fewest."""
    import networkx  # It is large, and most nodes never hold a tournament.

    graph = networkx.Graph()
    graph.add_weighted_edges_from((*pair, cost) for pair, cost in costs.items())
    return tuple(sorted(pair_of(*pair) for pair in networkx.min_weight_matching(graph)))
