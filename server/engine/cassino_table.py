"""Cassino's arithmetic: builds, and the ways in which loose cards fall into groups of a value."""

from functools import lru_cache

from protocol.moves import Cards
from server.engine.cards import RANK

HIGHEST_VALUE = 10
"""Jacks, queens and kings rank above this, and have no value."""


class LooseCards:
    """The loose number cards. A selection of them is an integer, with a bit for each."""

    def __init__(self, table: Cards) -> None:
        self._cards = [card for card in table if RANK[card] <= HIGHEST_VALUE]
        self._named: dict[int, Cards] = {0: ()}
        self._unions: dict[int, list[int]] = {}
        self._totalling: list[list[int]] = [[0], *([] for _ in range(HIGHEST_VALUE))]
        for place, card in enumerate(self._cards):
            for total in range(HIGHEST_VALUE, RANK[card] - 1, -1):
                if smaller := self._totalling[total - RANK[card]]:
                    self._totalling[total] += [chosen | 1 << place for chosen in smaller]

    def groups(self, value: int) -> list[int]:
        """The selections that make any number of groups of `value`. The empty one is first."""
        if value not in self._unions:
            unions = {0}
            for group in self._totalling[value]:
                unions.update([union | group for union in unions if not union & group])
            self._unions[value] = sorted(unions)
        return self._unions[value]

    def completing(self, rank: int, value: int) -> list[int]:
        """The selections that make groups of `value` once a card of `rank` is added."""
        groups = self.groups(value)
        firsts = self._totalling[value - rank]
        return sorted({first | rest for first in firsts for rest in groups if not first & rest})

    def named(self, chosen: int) -> Cards:
        if chosen not in self._named:
            last = chosen.bit_length() - 1
            self._named[chosen] = (*self.named(chosen ^ 1 << last), self._cards[last])
        return self._named[chosen]


def make_groups(cards: Cards, value: int) -> bool:
    """Whether all of these cards fall into groups of `value`."""
    ranks = tuple(sorted(RANK[card] for card in cards))
    return sum(ranks) % value == 0 and _fill(ranks, value, value)


@lru_cache(maxsize=4096)
def _fill(ranks: tuple[int, ...], room: int, value: int) -> bool:
    """Whether the ranks fill the `room` left in one group, and then whole groups."""
    if not ranks:
        return room == value
    return ranks[-1] <= value and any(
        _fill(ranks[:place] + ranks[place + 1 :], room - rank or value, value)
        for place, rank in enumerate(ranks)
        if rank <= room
    )
