"""What a finished deal means for the match, and the last hand of a two-seat deal solved."""

import math
from typing import NamedTuple

from server.bots.search.capture_rules import (
    MOVER,
    PLAYS_LEFT,
    Table,
    advance,
    greedy_move,
    lead,
    legal,
    points,
)
from server.bots.search.jit import Ints, compiled, copy

POINTS_A_DEAL = 3.2
LEAD_SPREAD = 1.9  # of the logistic curve that one deal's lead roughly follows
MATCH_IN_POINTS = 12.0
TIE_BREAK = 0.01


class Stakes(NamedTuple):
    side: int
    for_the_match: bool
    target: int
    deals_left: int
    totals: Ints


@compiled
def outcome(table: Table, stakes: Stakes, position: Ints) -> float:
    """How good a finished deal is: its lead, or the chance of the match that it leaves."""
    ahead = lead(table, position, stakes.side)
    if not stakes.for_the_match:
        return ahead
    mine, rival = stakes.totals[stakes.side] + points(table, position, stakes.side), 0
    for other in range(table.sides):
        if other != stakes.side:
            rival = max(rival, stakes.totals[other] + points(table, position, other))
    if mine == rival:
        winning = 0.5
    elif stakes.deals_left == 0 or max(mine, rival) >= stakes.target:
        winning = 1.0 if mine > rival else 0.0
    else:
        deals = min(stakes.deals_left, 0.7 + (stakes.target - max(mine, rival)) / POINTS_A_DEAL)
        winning = 1 / (1 + math.exp((rival - mine) / (LEAD_SPREAD * math.sqrt(deals))))
    return MATCH_IN_POINTS * winning + TIE_BREAK * ahead


@compiled
def solve(table: Table, stakes: Stakes, line: Ints, moves: Ints, against_greedy: bool) -> float:
    """The outcome from `line[0]` with both hands known: alpha-beta, on an explicit stack.

    Row n of `line` and of `moves` belong to the position n plays on. The last two places of a row
    of `moves` hold how many there are and which is next. (Numba cannot cache a recursive function.)
    """
    depth, entering, value = 0, True, 0.0
    bounds = table.bounds
    bounds[0, 0], bounds[0, 1] = -math.inf, math.inf
    while depth >= 0:
        position, row = line[depth], moves[depth]
        mine = position[MOVER] == stakes.side
        if entering and position[PLAYS_LEFT] == 0:
            depth, entering, value = depth - 1, False, outcome(table, stakes, position)
            continue
        if entering and against_greedy and not mine:
            row[0] = greedy_move(table, position, row)
            row[-2], row[-1] = 1, 0
        elif entering:
            row[-2], row[-1] = legal(table, position, row), 0
        elif mine:
            bounds[depth, 0] = max(bounds[depth, 0], value)
        else:
            bounds[depth, 1] = min(bounds[depth, 1], value)
        if row[-1] == row[-2] or bounds[depth, 0] >= bounds[depth, 1]:
            depth, entering, value = depth - 1, False, bounds[depth, 0 if mine else 1]
            continue
        copy(position, line[depth + 1])
        advance(table, line[depth + 1], row[row[-1]])
        row[-1] += 1
        bounds[depth + 1, 0], bounds[depth + 1, 1] = bounds[depth, 0], bounds[depth, 1]
        depth, entering = depth + 1, True
    return value
