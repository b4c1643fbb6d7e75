"""Learns the quick Peppa Tencia player, by policy gradient in self-play.

At a decision, every legal card is played out in the same deal, so most of the luck cancels.

python -m training.peppa 6000000
"""

import math
import random
import sys

import numpy as np

from server.bots.search import peppa_rules as rules
from server.bots.search.jit import (
    Floats,
    Ints,
    below,
    chance,
    compiled,
    copy,
    count,
    draw,
    lowest,
    reseed,
)
from server.bots.search.net import Weights
from server.bots.search.peppa import new_table
from server.bots.search.peppa_policy import (
    ACTIVE,
    INPUTS,
    WIDTH,
    describe,
    rate,
    thoughtful_card,
    thoughtful_pass,
)
from server.bots.search.peppa_rules import HANDS, MOVER, UNPLAYED, Table
from server.bots.search.peppa_worlds import finish, make, others_pass, utility
from server.engine.peppa_rules import PeppaOptions
from training.descent import nudge, save, untrained

BATCH = 500
TEMPERATURE = 0.6  # points: keeps the log-odds near each card's advantage divided by this
FIRST_RATE, LAST_RATE = 0.003, 0.0001


@compiled
def reinforce(
    table: Table,
    net: Weights,
    position: Ints,
    cards: int,
    passing: bool,
    against_greedy: bool,
    results: Floats,
    size: float,
    hidden: Weights,
) -> None:
    """Shift the odds towards the cards whose `results` were better."""
    top = table.scores[rate(table, net, position, cards, passing, against_greedy)]
    total = mean = 0.0
    for card in range(64):
        if cards >> card & 1:
            results[card] -= TEMPERATURE * table.scores[card]
            # Softer than the policy itself, so that cards out of favour are still learned about.
            table.scores[card] = math.exp(0.5 * (table.scores[card] - top))
            total += table.scores[card]
            mean += table.scores[card] * results[card]
    for card in range(64):
        if cards >> card & 1:
            describe(table, position, card, passing, against_greedy)
            advantage = results[card] - mean / total
            nudge(net, table.inputs, ACTIVE, size * advantage * table.scores[card] / total, hidden)


@compiled
def learn(
    table: Table,
    net: Weights,
    size: float,
    against_greedy: bool,
    line: Ints,
    results: Floats,
    hidden: Weights,
) -> float:
    """Play a batch of deals and learn from one seat in each. Returns that seat's mean score."""
    dealt, world, position = line[0], line[1], line[2]
    total = 0
    for _ in range(BATCH):
        me, rest = below(4), table.deck
        greedy = 15 ^ 1 << me if against_greedy else 0
        for seat in range(4):
            dealt[HANDS + seat] = draw(rest, count(table.deck) // 4)
            rest &= ~dealt[HANDS + seat]
        rules.start(table, dealt)
        dealt[MOVER] = me
        copy(dealt, world)
        others_pass(table, net, world, me, greedy)
        passed = thoughtful_pass(table, net, dealt, against_greedy)
        fixed = draw(passed, table.pass_count - 1)
        choices = dealt[HANDS + me] & ~fixed
        for card in range(64):
            if choices >> card & 1:
                copy(world, position)
                make(table, position, me, fixed | 1 << card, True)
                finish(table, net, position, me, greedy, False)
                results[card] = utility(table, position, me)
        reinforce(table, net, dealt, choices, True, against_greedy, results, size, hidden)
        make(table, world, me, passed, True)
        while world[UNPLAYED]:
            seat, choices = world[MOVER], rules.legal(table, world)
            if seat == me and count(choices) > 1:
                for card in range(64):
                    if choices >> card & 1:
                        copy(world, position)
                        rules.play(table, position, card)
                        finish(table, net, position, me, greedy, False)
                        results[card] = utility(table, position, me)
                reinforce(table, net, world, choices, False, against_greedy, results, size, hidden)
            if greedy >> seat & 1:
                card = rules.greedy_choice(table, world, choices, False)
            elif not against_greedy and chance() < 0.03:
                card = lowest(draw(choices, 1))
            else:
                card = thoughtful_card(table, net, world, against_greedy)
            rules.play(table, world, card)
        total += rules.score(table, world, me)
    return total / BATCH


def train(deals: int) -> None:
    rng = random.Random(0)
    reseed(0)
    net = untrained(INPUTS, WIDTH)
    scratch = np.zeros((3, rules.POSITION), np.int64), np.zeros(64), np.zeros(WIDTH, np.float32)
    batches, scores = deals // BATCH, []
    for batch in range(batches):
        french = rng.random() < 0.15
        options = PeppaOptions(deck="french", pass_count=3) if french else PeppaOptions()
        size = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (batch / batches)
        against_greedy = rng.random() < 0.4
        mean = learn(new_table(options, 1, 0), net, size, against_greedy, *scratch)
        if against_greedy and not french:
            scores.append(mean)
        if (batch + 1) % (batches // 10) == 0:
            print(f"{np.mean(scores):+.2f} a deal against three greedy", flush=True)
            scores.clear()
    save("peppa", net)


if __name__ == "__main__":
    train(int(sys.argv[1]))
