"""Where the unseen cards may be, and how the others play: a Markov chain over whole deals.

A deal is likely in so far as it explains every card that was played and passed.
"""

import math
from typing import NamedTuple

from server.bots.search.jit import Floats, Ints, any_of, below, chance, compiled, count, lowest
from server.bots.search.net import Weights
from server.bots.search.trick_policy import rate
from server.bots.search.trick_rules import (
    HANDS,
    MOVER,
    Setup,
    everyone,
    greedy_value,
    legal,
    shedding_value,
)

THOUGHTFUL, GREEDY = 0, 1
SLIPS = (0.10, 0.02)
SOFTENING = 0.5  # Real players are less sure of themselves than the learned one.
ALIKE = 0.85  # The prior chance that all the others share a style.
GREEDY_PRIOR = 0.4


class Evidence(NamedTuple):
    seat: int
    unseen: int
    """Cards whose holder is unknown."""
    known: Ints
    """By seat: cards known to have been in its hand after the pass, played or not."""
    barred: Ints
    """By seat: cards that it has shown it does not hold."""
    played: Ints
    before: Ints
    """The position before each card played, and last of all the position now."""


class Chain(NamedTuple):
    """By seat: the hand after the pass, the part of it received, and likelihoods by style."""

    hands: Ints
    received: Ints
    plays: Floats
    passes: Floats
    saved: Floats


@compiled
def scatter(setup: Setup, evidence: Evidence, hands: Ints) -> None:
    """Deal the unseen cards at random, respecting voids."""
    size, rest = count(setup.deck) // setup.seats, 1
    while rest:
        rest = evidence.unseen
        for seat in range(setup.seats):
            hands[seat] = evidence.known[seat]
        for open_seats in range(1, setup.seats):  # The cards with fewest possible holders go first.
            cards = rest
            while cards:
                card = 1 << any_of(cards)
                cards ^= card
                possible = room = 0
                for seat in range(setup.seats):
                    if seat != evidence.seat and not evidence.barred[seat] & card:
                        possible += 1
                        room += size - count(hands[seat])
                if possible == open_seats and room:
                    rest ^= card
                    place = below(room)
                    for seat in range(setup.seats):
                        if seat != evidence.seat and not evidence.barred[seat] & card:
                            space = size - count(hands[seat])
                            hands[seat] |= card if 0 <= place < space else 0
                            place -= space


@compiled
def chances(
    setup: Setup, position: Ints, cards: int, card: int, passing: bool
) -> tuple[float, float]:
    """How likely each style is to pick `card` from `cards`, which have just been rated."""
    choices, rivals, ties = count(cards), 0.0, 0.0
    made = shedding_value(setup, card) if passing else greedy_value(setup, position, card)
    while cards:
        other = lowest(cards)
        cards &= cards - 1
        rivals += math.exp(SOFTENING * (setup.scores[other] - setup.scores[card]))
        value = shedding_value(setup, other) if passing else greedy_value(setup, position, other)
        ties += math.inf if value > made else 1.0 if value == made else 0.0
    return (
        (1 - SLIPS[THOUGHTFUL]) / rivals + SLIPS[THOUGHTFUL] / choices,
        (1 - SLIPS[GREEDY]) / ties + SLIPS[GREEDY] / choices,
    )


@compiled
def weigh_plays(setup: Setup, net: Weights, evidence: Evidence, chain: Chain, seat: int) -> None:
    thoughtful = greedy = 1.0
    hand = chain.hands[seat]
    for index in range(len(evidence.played)):
        position, card = evidence.before[index], evidence.played[index]
        if position[MOVER] == seat:
            position[HANDS + seat] = hand
            hand &= ~(1 << card)
            cards = legal(setup, position)
            if cards & (cards - 1):
                rate(setup, net, position, cards, False, False)
                odds = chances(setup, position, cards, card, False)
                thoughtful, greedy = thoughtful * odds[THOUGHTFUL], greedy * odds[GREEDY]
    chain.plays[seat, THOUGHTFUL], chain.plays[seat, GREEDY] = thoughtful, greedy


@compiled
def weigh_pass(setup: Setup, net: Weights, evidence: Evidence, chain: Chain, seat: int) -> None:
    thoughtful = greedy = 1.0
    passed = chain.received[(seat + setup.pass_step) % setup.seats]
    if passed:
        position, hand = evidence.before[0], chain.hands[seat] & ~chain.received[seat] | passed
        leader, position[MOVER], position[HANDS + seat] = position[MOVER], seat, hand
        rate(setup, net, position, hand, True, False)
        position[MOVER] = leader
        # Each card passed is set against the cards kept, so the order of choosing does not matter.
        kept = hand & ~passed
        while passed:
            odds = chances(setup, position, kept | passed & -passed, lowest(passed), True)
            thoughtful, greedy = thoughtful * odds[THOUGHTFUL], greedy * odds[GREEDY]
            passed &= passed - 1
    chain.passes[seat, THOUGHTFUL], chain.passes[seat, GREEDY] = thoughtful, greedy


@compiled
def styles_weight(chain: Chain, me: int, greedy: int) -> float:
    """The weight of the deal, and of the seats in `greedy` being the greedy ones."""
    weight, many, others = 1.0, count(greedy), len(chain.hands) - 1
    for seat in range(len(chain.hands)):
        if seat != me:
            style = greedy >> seat & 1
            weight *= chain.plays[seat, style] * chain.passes[seat, style]
    if many == 0 or many == others:
        return weight * ALIKE * (GREEDY_PRIOR if many else 1 - GREEDY_PRIOR)
    return weight * (1 - ALIKE) / ((1 << others) - 2)


@compiled
def weight(chain: Chain, me: int) -> float:
    total = 0.0
    for greedy in range(1 << len(chain.hands)):
        if not greedy >> me & 1:
            total += styles_weight(chain, me, greedy)
    return total


@compiled
def draw_styles(chain: Chain, me: int) -> int:
    left = chance() * weight(chain, me)
    for greedy in range(1 << len(chain.hands)):
        if not greedy >> me & 1:
            left -= styles_weight(chain, me, greedy)
            if left < 0:
                return greedy
    return 0


@compiled
def exchange(chain: Chain, seat: int, given: int, taken: int) -> None:
    """Put `taken` in the place of `given`, which may be a place among the cards received."""
    chain.hands[seat] ^= given | taken
    if chain.received[seat] & given:
        chain.received[seat] ^= given | taken


@compiled
def reweigh_passes(
    setup: Setup, net: Weights, evidence: Evidence, chain: Chain, seats: int
) -> None:
    for seat in range(setup.seats):
        if seats >> seat & 1 and seat != evidence.seat:
            weigh_pass(setup, net, evidence, chain, seat)


@compiled
def step(setup: Setup, net: Weights, evidence: Evidence, chain: Chain) -> None:
    """One Metropolis step: swap two unseen cards, or change which card a seat received."""
    me, seats = evidence.seat, setup.seats
    first = below(seats - 1)
    one = (me + 1 + first) % seats
    other = (me + 1 + (first + 1 + below(seats - 2)) % (seats - 1)) % seats
    giver, others_giver = (one - setup.pass_step) % seats, (other - setup.pass_step) % seats
    received = chain.received[one]
    relabel = received != 0 and giver != me and chance() < 0.3
    mine = received if relabel else chain.hands[one] & evidence.unseen
    theirs = chain.hands[one] & ~received if relabel else chain.hands[other] & evidence.unseen
    if not mine or not theirs:
        return
    given, taken = 1 << any_of(mine), 1 << any_of(theirs)
    if not relabel and (given & evidence.barred[other] or taken & evidence.barred[one]):
        return
    before = weight(chain, me)
    for seat in range(setup.seats):
        for style in range(2):
            chain.saved[seat, style] = chain.plays[seat, style]
            chain.saved[seat, 2 + style] = chain.passes[seat, style]
    if relabel:
        chain.received[one] ^= given | taken
        changed = 1 << one | 1 << giver
    else:
        changed = 1 << (giver if received & given else one)
        changed |= 1 << (others_giver if chain.received[other] & taken else other)
        exchange(chain, one, given, taken)
        exchange(chain, other, taken, given)
        weigh_plays(setup, net, evidence, chain, one)
        weigh_plays(setup, net, evidence, chain, other)
    reweigh_passes(setup, net, evidence, chain, changed)
    if chance() * before <= weight(chain, me):
        return
    if relabel:
        chain.received[one] = received
    else:
        exchange(chain, one, taken, given)
        exchange(chain, other, given, taken)
    for seat in range(setup.seats):
        for style in range(2):
            chain.plays[seat, style] = chain.saved[seat, style]
            chain.passes[seat, style] = chain.saved[seat, 2 + style]


@compiled
def begin(setup: Setup, net: Weights, evidence: Evidence, chain: Chain, steps: int) -> None:
    """Start from any possible deal, and walk until that start is forgotten."""
    scatter(setup, evidence, chain.hands)
    for seat in range(setup.seats):
        unknown = seat != evidence.seat and (seat - setup.pass_step) % setup.seats != evidence.seat
        if setup.pass_step and unknown:
            chain.received[seat] = 0
            for _ in range(setup.pass_count):
                chain.received[seat] |= 1 << any_of(chain.hands[seat] & ~chain.received[seat])
    for seat in range(setup.seats):
        if seat != evidence.seat:
            weigh_plays(setup, net, evidence, chain, seat)
    reweigh_passes(setup, net, evidence, chain, everyone(setup))
    for _ in range(steps):
        step(setup, net, evidence, chain)
