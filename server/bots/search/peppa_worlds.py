"""Trying cards and passes in imagined deals."""

from server.bots.search.jit import Floats, Ints, compiled, copy, lowest
from server.bots.search.net import Weights
from server.bots.search.peppa_belief import Chain, Evidence, draw_styles, scatter, step
from server.bots.search.peppa_policy import shooting_card, thoughtful_card, thoughtful_pass
from server.bots.search.peppa_rules import (
    HANDS,
    MOVER,
    POINTS,
    TAKERS,
    UNPLAYED,
    Table,
    finish_greedily,
    greedy_choice,
    greedy_pass,
    hand_over,
    legal,
    play,
    score,
    start,
)

STEPS_BETWEEN_WORLDS = 4
ENVY = 0.5  # What a point to the others, on average, takes from one's own.


@compiled
def utility(table: Table, position: Ints, me: int) -> float:
    """Points, unless a cappotto makes the deal add up to something other than nothing."""
    others = 0
    for seat in range(1, 4):
        others += score(table, position, (me + seat) & 3)
    return (score(table, position, me) - ENVY * others / 3) / (1 + ENVY / 3)


@compiled
def finish(table: Table, net: Weights, position: Ints, me: int, greedy: int, shoot: bool) -> None:
    against_greedy = greedy | 1 << me == 15
    while position[UNPLAYED]:
        seat = position[MOVER]
        if greedy >> seat & 1:
            card = greedy_choice(table, position, legal(table, position), False)
        elif shoot and seat == me and position[TAKERS] & ~(1 << me) == 0:
            card = shooting_card(table, position)
        else:
            card = thoughtful_card(table, net, position, against_greedy and seat == me)
        play(table, position, card)


@compiled
def lay_out(evidence: Evidence, hands: Ints, world: Ints) -> None:
    copy(evidence.before[-1], world)
    for seat in range(4):
        world[HANDS + seat] = hands[seat] & world[UNPLAYED]


@compiled
def others_pass(table: Table, net: Weights, world: Ints, me: int, greedy: int) -> None:
    for seat in range(4):  # The points, all zero so far, hold the passes until all have chosen.
        world[MOVER] = seat
        if greedy >> seat & 1:
            world[POINTS + seat] = greedy_pass(table, world, world[HANDS + seat])
        elif seat != me:
            world[POINTS + seat] = thoughtful_pass(table, net, world, False)
    for seat in range(4):
        hand_over(table, world, seat, world[POINTS + seat])


@compiled
def make(table: Table, position: Ints, me: int, cards: int, passing: bool) -> None:
    if passing:
        hand_over(table, position, me, cards)
        start(table, position)
    else:
        play(table, position, lowest(cards))


@compiled
def try_moves(
    table: Table,
    net: Weights,
    evidence: Evidence,
    chain: Chain,
    passing: bool,
    tried: Ints,
    shoots: Ints,
    line: Ints,
    results: Floats,
) -> None:
    world, position, me = line[0], line[1], evidence.seat
    for row in range(len(results)):
        if passing:
            scatter(table, evidence, chain.hands)
        else:
            for _ in range(STEPS_BETWEEN_WORLDS):
                step(table, net, evidence, chain)
        greedy = draw_styles(chain, me)
        lay_out(evidence, chain.hands, world)
        if passing:
            others_pass(table, net, world, me, greedy)
        for column in range(len(tried)):
            copy(world, position)
            make(table, position, me, tried[column], passing)
            finish(table, net, position, me, greedy, shoots[column] == 1)
            results[row, column] = utility(table, position, me)


@compiled
def sample_greedily(
    table: Table,
    net: Weights,
    evidence: Evidence,
    hands: Ints,
    passing: bool,
    tried: Ints,
    line: Ints,
    results: Floats,
) -> None:
    """The sampler yardstick: any deal that respects the voids, finished by greedy players."""
    world, position, me = line[0], line[1], evidence.seat
    for row in range(len(results)):
        scatter(table, evidence, hands)
        lay_out(evidence, hands, world)
        if passing:
            others_pass(table, net, world, me, 15 ^ 1 << me)
        for column in range(len(tried)):
            copy(world, position)
            make(table, position, me, tried[column], passing)
            finish_greedily(table, position)
            results[row, column] = score(table, position, me)
