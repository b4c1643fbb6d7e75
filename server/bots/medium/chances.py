"""Chances in whole hundredths, so that every machine finds the same."""

from collections.abc import Iterable
from functools import cache
from math import comb

from server.engine.capture import CaptureSight
from server.engine.cassino import CassinoSight
from server.engine.game import BySeat

CERTAIN = 100


def both(one: int, other: int) -> int:
    return one * other // CERTAIN


def any_of(chances: Iterable[int]) -> int:
    none = CERTAIN * CERTAIN
    for chance in chances:
        none = none * (CERTAIN - chance) // CERTAIN
    return CERTAIN - none // CERTAIN


def first_held(choices: Iterable[tuple[int, int]], gets_to_choose: int = CERTAIN) -> int:
    """Of choices that are each a worth and a chance, the worth of the first that comes off."""
    expected, nothing_before = 0, gets_to_choose
    for worth, chance in choices:
        expected += worth * both(nothing_before, chance)
        nothing_before = both(nothing_before, CERTAIN - chance)
    return expected // CERTAIN


@cache
def holds_none(wanted: int, unseen: int, held: int) -> int:
    """That a hand of `held` of the unseen cards has none of `wanted` particular ones."""
    held = min(held, unseen)
    return CERTAIN * comb(max(0, unseen - wanted), held) // comb(unseen, held)


def race(sight: CaptureSight | CassinoSight, taken: BySeat, of: int) -> int:
    """That one more card decides which side takes the most of those cards."""
    side = sight.options.side
    by_side = dict.fromkeys(map(side, range(len(taken))), 0)
    for seat, count in enumerate(taken):
        by_side[side(seat)] += count
    mine = by_side.pop(side(sight.seat))
    return _decisive(mine - max(by_side.values()), of - sum(taken))


@cache
def _decisive(lead: int, left: int) -> int:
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
