"""Learns what Escoba, Scopa and Scopone positions are worth, by TD(lambda) in self-play.

python -m training.capture escoba-two 6000000
python -m training.capture scopone 800000
"""

import random
import sys

import numpy as np

from server.bots.search import capture_rules as rules
from server.bots.search.capture import new_setup
from server.bots.search.capture_rules import (
    ALL,
    LAST_TAKER,
    MOVER,
    PLAYS_LEFT,
    STOCK_AT,
    TABLE,
    Setup,
)
from server.bots.search.capture_value import (
    INPUTS,
    MOST_ACTIVE,
    WIDTH,
    describe,
    sweeps_lead,
    thoughtful_move,
)
from server.bots.search.jit import Floats, Ints, below, chance, compiled, copy, reseed, shuffle_into
from server.bots.search.net import Weights, forward
from training.descent import save, untrained
from training.temporal_difference import (
    BANKED,
    BATCH,
    BEST_VALUE,
    EXPLORATION,
    NOTES,
    USED,
    WAS_BEST,
    learn_backwards,
    learning_rate,
)

CARDS = 40


@compiled
def deal(setup: Setup, position: Ints) -> None:
    for index in range(len(position)):
        position[index] = 0
    shuffle_into(setup.stock, ALL)
    opening = min(4, CARDS - setup.hand_size * setup.seats)
    for index in range(opening):
        position[TABLE] |= 1 << setup.stock[index]
    position[MOVER] = below(setup.seats)
    position[PLAYS_LEFT], position[STOCK_AT] = CARDS - opening, opening
    position[LAST_TAKER] = (position[MOVER] + setup.seats - 1) % setup.sides
    rules.refill(setup, position)


@compiled
def learn(
    setup: Setup,
    net: Weights,
    rate: float,
    against_greedy: bool,
    position: Ints,
    moves: Ints,
    seen: Ints,
    notes: Floats,
    hidden: Weights,
) -> float:
    """Play a batch of deals and learn from each. Returns side 0's mean lead."""
    total = 0.0
    for _ in range(BATCH):
        deal(setup, position)
        first, plays = position[MOVER], position[PLAYS_LEFT]
        for ply in range(plays):
            side = position[MOVER] % setup.sides
            if against_greedy and side:
                rules.advance(setup, position, rules.greedy_move(setup, position, moves))
                continue
            move = best = thoughtful_move(setup, net, position, moves, against_greedy)
            if chance() < EXPLORATION:
                move = moves[below(rules.legal(setup, position, moves))]
            used = describe(setup, position, best, against_greedy)
            made = sweeps_lead(setup, position, side)
            notes[ply, BEST_VALUE] = made + rules.sweeps_with(setup, position, best)
            notes[ply, BEST_VALUE] += forward(net, setup.inputs, used, WIDTH)
            notes[ply, BANKED] = made + rules.sweeps_with(setup, position, move)
            notes[ply, USED] = describe(setup, position, move, against_greedy)
            notes[ply, WAS_BEST] = move == best
            copy(setup.inputs, seen[ply])
            rules.advance(setup, position, move)
        total += rules.lead(setup, position, 0)
        for last in range(plays - setup.seats, plays):
            side = (first + last) % setup.seats % setup.sides
            if against_greedy and side:
                continue
            final = rules.lead(setup, position, side)
            learn_backwards(net, seen, notes, last, setup.seats, final, rate, hidden)
    return total / BATCH


def any_setup(name: str, rng: random.Random) -> Setup:
    if name == "scopone":
        return new_setup(4, 2 if rng.random() < 0.9 else 4, True, False, True, rng.choice([9, 10]))
    scopa = name.startswith("scopa")
    seats = 2 if name.endswith("two") else rng.choice([3, 4, 4])
    teams = seats == 4 and rng.random() < 0.7
    hand_must_capture = not scopa and rng.random() < 0.1
    return new_setup(
        seats, 2 if teams else seats, scopa, hand_must_capture, scopa or rng.random() < 0.15
    )


def train(name: str, deals: int) -> None:
    rng = random.Random(0)
    reseed(0)
    net = untrained(INPUTS, WIDTH)
    scratch = (
        np.zeros(rules.POSITION, np.int64),
        np.zeros(rules.MOST_MOVES, np.int64),
        np.zeros((CARDS, MOST_ACTIVE), np.int64),
        np.zeros((CARDS, NOTES)),
        np.zeros(WIDTH, np.float32),
    )
    batches, leads = deals // BATCH, []
    for batch in range(batches):
        setup = any_setup(name, rng)
        rate = learning_rate(batch / batches)
        against_greedy = rng.random() < 0.4
        ahead = learn(setup, net, rate, against_greedy, *scratch)
        if against_greedy:
            leads.append(ahead)
        if (batch + 1) % (batches // 10) == 0:
            print(f"{name}: {np.mean(leads):+.3f} a deal against greedy", flush=True)
            leads.clear()
    save(name, net)


if __name__ == "__main__":
    train(sys.argv[1], int(sys.argv[2]))
