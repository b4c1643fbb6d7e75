"""Positions from play, with what hard's search makes of each move."""

from random import Random
from typing import NamedTuple

import numpy as np

from protocol.moves import Move
from server.bots import quick
from server.bots.search.hard import Search, hard, new_search
from server.bots.search.tricks import TrickSearch
from server.engine.game import Sight
from server.engine.match import Match, Rules
from server.engine.tricks import TrickSight

MOVES_GRADED = 24
FEWEST_WORLDS = 24
AS_MEDIUM = 0.3
"""The share of moves that are medium's. The rest are the best, so both kinds of table occur."""
WARINESS = 0.9


class Graded(NamedTuple):
    sight: Sight
    moves: list[Move]
    points: list[float]


def _candidates(search: Search, sight: Sight, random: Random) -> list[int]:
    """Of many moves, half are those that medium likes best, and half are any others."""
    opinion = quick.opinion(sight)
    liked = sorted(range(len(sight.legal)), key=lambda place: -opinion(search.moves[place]))
    if len(liked) <= MOVES_GRADED:
        return liked
    half = MOVES_GRADED // 2
    return liked[:half] + random.sample(liked[half:], half)


def _grade(sight: Sight, random: Random) -> Graded:
    search = new_search(sight, random.getrandbits(32), for_the_match=False)
    assert search is not None
    if isinstance(search, TrickSearch):
        search.tuning = search.tuning._replace(wariness=WARINESS)
    tried = np.array(_candidates(search, sight, random))
    worlds = max(FEWEST_WORLDS, search.budget // (2 * len(tried)))
    points = search.outcomes(tried, worlds).mean(axis=0)
    return Graded(sight, [search.moves[place] for place in tried], points.tolist())


def graded_deal(rules: Rules, number: int) -> list[Graded]:
    """In a trick game hard has one seat, so that there are tries for every penalty to be met."""
    random, graded = Random(f"training {number}"), []
    match, _ = Match.start(rules, number % rules.seats, rules.shuffled(random.randbytes(32)))
    while seats := match.to_move():
        sight, seed = match.sight(seats[0]), random.getrandbits(32)
        if len(sight.legal) == 1 or (isinstance(sight, TrickSight) and sight.seat == 0):
            move = hard(sight, seed, effort=0.3)
        else:
            graded.append(found := _grade(sight, random))
            best = found.moves[int(np.argmax(found.points))]
            move = quick.medium(sight, seed) if random.random() < AS_MEDIUM else best
        match, _ = match.apply(seats[0], move)
    return graded
