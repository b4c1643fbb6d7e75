"""Who sits with whom when more than two entries make a table.

This is the social golfer problem, which no matching solves. Swapping two entries at a time comes
close, in a bounded number of steps.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random

from server.tournaments.machine.pairing import pair_of

SWAPS_TRIED = 12_000
UPHILL = 0.003
"""How often a swap that is a little worse is kept, to get out of a dead end."""
PARTNERING_AGAIN = 20
"""As against 1 for sharing a table again."""

Group = Sequence[int]


def next_groups(
    entries: Sequence[int], sides: Sequence[int], past: Sequence[Group], lot: Random
) -> list[list[int]]:
    """Each table's entries, in places that have those `sides`. The last table may be short."""
    size = len(sides)
    places = [(a, b, sides[a] == sides[b]) for a, b in combinations(range(size), 2)]

    def meetings(group: Group) -> Iterator[tuple[tuple[int, int], bool]]:
        return ((pair_of(group[a], group[b]), same) for a, b, same in places if b < len(group))

    met = Counter(pair for group in past for pair, _ in meetings(group))
    partnered = Counter(pair for group in past for pair, same in meetings(group) if same)

    def cost(group: Group) -> int:
        return sum(
            met.get(pair, 0) ** 2 + (PARTNERING_AGAIN * partnered.get(pair, 0) if same else 0)
            for pair, same in meetings(group)
        )

    with_bots = Counter(entry for group in past if len(group) < size for entry in group)
    order = sorted(lot.sample(entries, len(entries)), key=lambda entry: -with_bots[entry])
    groups = [order[first : first + size] for first in range(0, len(order), size)]
    costs = list(map(cost, groups))
    best, least = [list(group) for group in groups], sum(costs)
    for _ in range(SWAPS_TRIED):
        if not least:
            break
        (one, a), (other, b) = (divmod(lot.randrange(len(order)), size) for _ in range(2))
        first, second = groups[one], groups[other]
        if len(first) != len(second) and with_bots[first[a]] != with_bots[second[b]]:
            continue  # Nobody sits with bots twice before all have.
        first[a], second[b] = second[b], first[a]
        after = {one: cost(first), other: cost(second)}
        worse_by = sum(new - costs[table] for table, new in after.items())
        if worse_by > 0 and (worse_by >= PARTNERING_AGAIN or lot.random() > UPHILL):
            first[a], second[b] = second[b], first[a]
            continue
        costs[one], costs[other] = after[one], after[other]
        if sum(costs) < least:
            best, least = [list(group) for group in groups], sum(costs)
    return best
