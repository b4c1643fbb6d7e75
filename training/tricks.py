"""Learns the quick player of a trick game, by policy gradient in self-play.

At a decision, every legal card is played out in the same deal, so most of the luck cancels.

python -m training.tricks peppa 6000000
python -m training.tricks hearts 100000
"""

import math
import random
import sys

import numpy as np

from server.bots.search import trick_rules as rules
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
from server.bots.search.trick_policy import (
    ACTIVE,
    INPUTS,
    WIDTH,
    describe,
    rate,
    thoughtful_card,
    thoughtful_pass,
)
from server.bots.search.trick_rules import HANDS, MOVER, UNPLAYED, Setup
from server.bots.search.trick_worlds import finish, make, others_pass, utility
from server.bots.search.tricks import HEARTS, PEPPA, new_setup
from server.engine.hearts import HeartsOptions
from server.engine.peppa_rules import PeppaOptions
from training.descent import nudge, save, untrained

SEATS = 4
BATCH = 500
TEMPERATURE = {"peppa": 0.6, "hearts": 0.15}
"""In points. A card's log-odds stay near its advantage divided by this."""
FIRST_RATE, LAST_RATE = 0.003, 0.0001


@compiled
def reinforce(
    setup: Setup,
    net: Weights,
    position: Ints,
    cards: int,
    passing: bool,
    against_greedy: bool,
    results: Floats,
    size: float,
    temperature: float,
    hidden: Weights,
) -> None:
    """Shift the odds towards the cards whose `results` were better."""
    top = setup.scores[rate(setup, net, position, cards, passing, against_greedy)]
    total = mean = 0.0
    for card in range(64):
        if cards >> card & 1:
            results[card] -= temperature * setup.scores[card]
            # Softer than the policy itself, so that cards out of favour are still learned about.
            setup.scores[card] = math.exp(0.5 * (setup.scores[card] - top))
            total += setup.scores[card]
            mean += setup.scores[card] * results[card]
    for card in range(64):
        if cards >> card & 1:
            describe(setup, position, card, passing, against_greedy)
            advantage = results[card] - mean / total
            nudge(net, setup.inputs, ACTIVE, size * advantage * setup.scores[card] / total, hidden)


@compiled
def learn(
    setup: Setup,
    net: Weights,
    size: float,
    temperature: float,
    against_greedy: bool,
    line: Ints,
    results: Floats,
    hidden: Weights,
) -> float:
    """Play a batch of deals and learn from one seat in each. Returns that seat's mean score."""
    dealt, world, position = line[0], line[1], line[2]
    total = 0
    for _ in range(BATCH):
        me, rest = below(4), setup.deck
        greedy = 15 ^ 1 << me if against_greedy else 0
        for seat in range(4):
            dealt[HANDS + seat] = draw(rest, count(setup.deck) // 4)
            rest &= ~dealt[HANDS + seat]
        rules.start(setup, dealt)
        dealt[MOVER] = me
        copy(dealt, world)
        others_pass(setup, net, world, me, greedy)
        passed = thoughtful_pass(setup, net, dealt, against_greedy)
        fixed = draw(passed, setup.pass_count - 1)
        choices = dealt[HANDS + me] & ~fixed
        for card in range(64):
            if choices >> card & 1:
                copy(world, position)
                make(setup, position, me, fixed | 1 << card, True)
                finish(setup, net, position, me, greedy, 0, 0)
                results[card] = utility(setup, position, me)
        reinforce(
            setup, net, dealt, choices, True, against_greedy, results, size, temperature, hidden
        )
        make(setup, world, me, passed, True)
        while world[UNPLAYED]:
            seat, choices = world[MOVER], rules.legal(setup, world)
            if seat == me and count(choices) > 1:
                for card in range(64):
                    if choices >> card & 1:
                        copy(world, position)
                        rules.play(setup, position, card)
                        finish(setup, net, position, me, greedy, 0, 0)
                        results[card] = utility(setup, position, me)
                reinforce(
                    setup,
                    net,
                    world,
                    choices,
                    False,
                    against_greedy,
                    results,
                    size,
                    temperature,
                    hidden,
                )
            if greedy >> seat & 1:
                card = rules.greedy_choice(setup, world, choices, False)
            elif not against_greedy and chance() < 0.03:
                card = lowest(draw(choices, 1))
            else:
                card = thoughtful_card(setup, net, world, against_greedy)
            rules.play(setup, world, card)
        total += rules.score(setup, world, me)
    return total / BATCH


def any_setup(game: str, rng: random.Random) -> Setup:
    if game == "hearts":
        return new_setup(HeartsOptions().trick_rules(SEATS), SEATS, HEARTS, rng.randint(1, 3), 0)
    options = PeppaOptions(deck="french", pass_count=3) if rng.random() < 0.15 else PeppaOptions()
    return new_setup(options.trick_rules(SEATS), SEATS, PEPPA, 1, 0)


def train(game: str, deals: int) -> None:
    rng = random.Random(0)
    reseed(0)
    net = untrained(INPUTS, WIDTH)
    scratch = np.zeros((3, rules.POSITION), np.int64), np.zeros(64), np.zeros(WIDTH, np.float32)
    batches, scores = deals // BATCH, []
    for batch in range(batches):
        setup = any_setup(game, rng)
        size = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (batch / batches)
        against_greedy = rng.random() < 0.4
        mean = learn(setup, net, size, TEMPERATURE[game], against_greedy, *scratch)
        if against_greedy:
            scores.append(mean)
        if (batch + 1) % (batches // 10) == 0:
            print(f"{np.mean(scores):+.2f} a deal against three greedy", flush=True)
            scores.clear()
    save(game, net)


if __name__ == "__main__":
    train(sys.argv[1], int(sys.argv[2]))
