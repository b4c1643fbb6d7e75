"""Learns what Escoba and Scopa positions are worth, by TD(lambda) in self-play.

python -m training.capture escoba-two 6000000
"""

import random
import sys

import numpy as np

from server.bots.search import capture_rules as rules
from server.bots.search.capture import PLAYS, new_table
from server.bots.search.capture_rules import (
    ALL,
    LAST_TAKER,
    MOVER,
    PLAYS_LEFT,
    STOCK_AT,
    TABLE,
    Table,
)
from server.bots.search.capture_value import (
    INPUTS,
    MOST_ACTIVE,
    WIDTH,
    describe,
    sweeps_lead,
    thoughtful_move,
)
from server.bots.search.jit import Floats, Ints, below, chance, compiled, copy, reseed
from server.bots.search.net import Weights, forward
from training.descent import nudge, save, untrained

BATCH = 500
TRACE = 0.6
EXPLORATION = 0.05
FIRST_RATE, LAST_RATE = 0.012, 0.0004


@compiled
def deal(table: Table, position: Ints) -> None:
    for index in range(len(position)):
        position[index] = 0
    rules.shuffle_stock(table, ALL)
    for index in range(4):
        position[TABLE] |= 1 << table.stock[index]
    position[MOVER], position[PLAYS_LEFT], position[STOCK_AT] = below(table.seats), PLAYS, 4
    position[LAST_TAKER] = (position[MOVER] + table.seats - 1) % table.sides
    rules.refill(table, position)


@compiled
def learn(
    table: Table,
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
        deal(table, position)
        first = position[MOVER]
        for ply in range(PLAYS):
            side = position[MOVER] % table.sides
            if against_greedy and side:
                rules.advance(table, position, rules.greedy_move(table, position, moves))
                continue
            move = best = thoughtful_move(table, net, position, moves, against_greedy)
            if chance() < EXPLORATION:
                move = moves[below(rules.legal(table, position, moves))]
            used = describe(table, position, best, against_greedy)
            made = sweeps_lead(table, position, side)
            notes[ply, 0] = made + rules.sweeps_with(table, position, best)
            notes[ply, 0] += forward(net, table.inputs, used, WIDTH)
            notes[ply, 1] = made + rules.sweeps_with(table, position, move)
            notes[ply, 2] = describe(table, position, move, against_greedy)
            notes[ply, 3] = move == best
            copy(table.inputs, seen[ply])
            rules.advance(table, position, move)
        total += rules.lead(table, position, 0)
        for last in range(PLAYS - table.seats, PLAYS):
            side = (first + last) % table.seats % table.sides
            if against_greedy and side:
                continue
            target = rules.lead(table, position, side)
            for ply in range(last, -1, -table.seats):
                used = int(notes[ply, 2])
                error = target - notes[ply, 1] - forward(net, seen[ply], used, WIDTH)
                nudge(net, seen[ply], used, rate * error, hidden)
                # What followed an exploring move says nothing about the moves before it.
                trace = TRACE * notes[ply, 3]
                target = trace * target + (1 - trace) * notes[ply, 0]
    return total / BATCH


def train(name: str, deals: int) -> None:
    scopa, rng = name.startswith("scopa"), random.Random(0)
    reseed(0)
    net = untrained(INPUTS, WIDTH)
    scratch = (
        np.zeros(rules.POSITION, np.int64),
        np.zeros(rules.MOST_MOVES, np.int64),
        np.zeros((PLAYS, MOST_ACTIVE), np.int64),
        np.zeros((PLAYS, 4)),
        np.zeros(WIDTH, np.float32),
    )
    batches, leads = deals // BATCH, []
    for batch in range(batches):
        seats = 2 if name.endswith("two") else rng.choice([3, 4, 4])
        teams = seats == 4 and rng.random() < 0.7
        hand_must_capture = not scopa and rng.random() < 0.1
        table = new_table(seats, teams, scopa, hand_must_capture, scopa or rng.random() < 0.15)
        rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (batch / batches)
        against_greedy = rng.random() < 0.4
        ahead = learn(table, net, rate, against_greedy, *scratch)
        if against_greedy:
            leads.append(ahead)
        if (batch + 1) % (batches // 10) == 0:
            print(f"{name}: {np.mean(leads):+.3f} a deal against greedy", flush=True)
            leads.clear()
    save(name, net)


if __name__ == "__main__":
    train(sys.argv[1], int(sys.argv[2]))
