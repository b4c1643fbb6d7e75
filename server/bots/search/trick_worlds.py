"""Trying cards and passes in imagined deals."""

from server.bots.search.jit import Floats, Ints, chance, compiled, copy, lowest
from server.bots.search.net import Weights
from server.bots.search.trick_belief import Chain, Evidence, draw_styles, scatter, step
from server.bots.search.trick_policy import (
    is_long_run,
    shooting_card,
    stopping_card,
    thoughtful_card,
    thoughtful_pass,
)
from server.bots.search.trick_rules import (
    HANDS,
    MOVER,
    POINTS,
    TAKERS,
    UNPLAYED,
    Setup,
    everyone,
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


@compiled
def envious(setup: Setup, mine: int, others: int) -> float:
    """Points, less a share of the others', since taking every penalty changes their sum."""
    rivals = setup.seats - 1
    return (mine - setup.envy * others / rivals) / (1 + setup.envy / rivals)


@compiled
def utility(setup: Setup, position: Ints, me: int) -> float:
    mine, everyones = score(setup, position, me), 0
    for seat in range(setup.seats):
        everyones += score(setup, position, seat)
    return envious(setup, mine, everyones - mine)


@compiled
def finish(
    setup: Setup, net: Weights, position: Ints, me: int, greedy: int, shooters: int, stoppers: int
) -> None:
    """Play the deal out. Seats are bits: `shooters` go for every penalty, and `stoppers` notice."""
    against_greedy = greedy | 1 << me == everyone(setup)
    while position[UNPLAYED]:
        seat = position[MOVER]
        if shooters >> seat & 1 and position[TAKERS] & ~(1 << seat) == 0:
            card = shooting_card(setup, position)
        elif greedy >> seat & 1:
            card = greedy_choice(setup, position, legal(setup, position), False)
        else:
            card = thoughtful_card(setup, net, position, against_greedy and seat == me)
        if (stoppers & ~shooters) >> seat & 1 and is_long_run(setup, position):
            card = stopping_card(setup, position, card)
        play(setup, position, card)


@compiled
def lay_out(evidence: Evidence, hands: Ints, world: Ints) -> None:
    copy(evidence.before[-1], world)
    for seat in range(len(hands)):
        world[HANDS + seat] = hands[seat] & world[UNPLAYED]


@compiled
def others_pass(setup: Setup, net: Weights, world: Ints, me: int, greedy: int) -> None:
    # The points, all zero so far, hold the passes until all have chosen.
    for seat in range(setup.seats):
        world[MOVER] = seat
        if greedy >> seat & 1:
            world[POINTS + seat] = greedy_pass(setup, world, world[HANDS + seat])
        elif seat != me:
            world[POINTS + seat] = thoughtful_pass(setup, net, world, False)
    for seat in range(setup.seats):
        hand_over(setup, world, seat, world[POINTS + seat])


@compiled
def make(setup: Setup, position: Ints, me: int, cards: int, passing: bool) -> None:
    if passing:
        hand_over(setup, position, me, cards)
        start(setup, position)
    else:
        play(setup, position, lowest(cards))


@compiled
def try_moves(
    setup: Setup,
    net: Weights,
    evidence: Evidence,
    chain: Chain,
    passing: bool,
    tried: Ints,
    shoots: Ints,
    suspicion: float,
    vigilance: float,
    line: Ints,
    results: Floats,
) -> None:
    world, position, me = line[0], line[1], evidence.seat
    for row in range(len(results)):
        if passing:
            scatter(setup, evidence, chain.hands)
        else:
            for _ in range(STEPS_BETWEEN_WORLDS):
                step(setup, net, evidence, chain)
        greedy = draw_styles(chain, me)
        lay_out(evidence, chain.hands, world)
        rivals = world[TAKERS] & ~(1 << me) if suspicion and chance() < suspicion else 0
        stoppers = everyone(setup) ^ 1 << me if vigilance and chance() < vigilance else 0
        if passing:
            others_pass(setup, net, world, me, greedy)
        for column in range(len(tried)):
            copy(world, position)
            make(setup, position, me, tried[column], passing)
            finish(setup, net, position, me, greedy, rivals | shoots[column] << me, stoppers)
            results[row, column] = utility(setup, position, me)


@compiled
def sample_greedily(
    setup: Setup,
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
        scatter(setup, evidence, hands)
        lay_out(evidence, hands, world)
        if passing:
            others_pass(setup, net, world, me, everyone(setup) ^ 1 << me)
        for column in range(len(tried)):
            copy(world, position)
            make(setup, position, me, tried[column], passing)
            finish_greedily(setup, position)
            results[row, column] = score(setup, position, me)
