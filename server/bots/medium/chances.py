"""Chances in whole hundredths, so that every machine finds the same."""

from collections.abc import Iterable
from functools import cache
from math import comb

CERTAIN = 100


def both(one: int, other: int) -> int:
    return one * other // CERTAIN


def any_of(chances: Iterable[int]) -> int:
    none = CERTAIN * CERTAIN
    for chance in chances:
        none = none * (CERTAIN - chance) // CERTAIN
    return CERTAIN - none // CERTAIN


@cache
def holds_none(wanted: int, unseen: int, held: int) -> int:
    """That a hand of `held` of the unseen cards has none of `wanted` particular ones."""
    held = min(held, unseen)
    return CERTAIN * comb(max(0, unseen - wanted), held) // comb(unseen, held)


@cache
def decisive(lead: int, left: int) -> int:
    """That one of the `left` cards decides a race for the most, if the others fall evenly."""
    if not left:
        return 0
    others = left - 1
    # It turns a loss into a win if the others end level, and makes or breaks a tie one apart.
    swings = {0: 2, 1: 1}
    ways = sum(
        comb(others, won) * swings.get(abs(lead + 2 * won - others), 0) for won in range(left)
    )
    return CERTAIN * ways >> left
