"""Search in Escoba and Scopa: a seat's sight, as bitboards, put to the compiled code."""

from functools import cached_property
from typing import ClassVar

import numpy as np

from protocol.moves import Card, Cards, Move
from server.bots.search import capture_rules as rules
from server.bots.search.capture_belief import GREEDY, STYLE_PRIOR, THOUGHTFUL, weigh, weigh_hands
from server.bots.search.capture_ending import solve
from server.bots.search.capture_value import MOST_ACTIVE, worth
from server.bots.search.capture_worlds import Belief, sample_greedily, try_moves
from server.bots.search.interpreter import Runner, native
from server.bots.search.jit import Floats, Ints
from server.bots.search.net import load
from server.bots.search.stakes import Stakes
from server.bots.search.successive_elimination import successive_elimination
from server.engine.capture import CaptureSight
from server.engine.cards import LATIN
from server.engine.fishing import HAND

BIT = {card: index for index, card in enumerate(LATIN)}
DEEPEST = 9
MOST_HANDS = 40 * 39 // 2
WORK_A_DECISION = 100_000
FIRST_BUDGET = 600
WORLDS_TO_SEE_A_SWEEP = 100
"""A move that risks a sweep looks sure in a few worlds, so none is dropped before this many."""
POINTS_A_DEAL, LEAD_SPREAD = 3.2, 1.9


def bits(cards: Cards) -> int:
    return sum(1 << BIT[card] for card in cards)


def encoded(card: Card | None, take: Cards | None) -> int:
    return BIT[card or ""] << rules.CARD_SHIFT | bits(take or ())


def new_setup(
    seats: int,
    sides: int,
    scopa: bool,
    hand_must_capture: bool,
    by_primiera: bool,
    hand_size: int = HAND,
    napola: bool = False,
    re_bello: bool = False,
    ace_takes_all: bool = False,
    bonuses: bool = False,
) -> rules.Setup:
    return rules.Setup(
        seats,
        sides,
        scopa,
        hand_must_capture,
        by_primiera,
        hand_size,
        napola,
        re_bello,
        ace_takes_all,
        bonuses,
        stock=np.zeros(len(LATIN), np.int64),
        subsets=np.empty(rules.MOST_MOVES, np.int64),
        inputs=np.empty(MOST_ACTIVE, np.int64),
        bounds=np.empty((DEEPEST, 2)),
        work=np.zeros(1, np.int64),
    )


def net_name(setup: rules.Setup) -> str:
    if setup.hand_size > HAND:
        return "scopone"
    return f"{'scopa' if setup.scopa else 'escoba'}-{'two' if setup.seats == 2 else 'more'}"


class CaptureSearch:
    scopa: ClassVar[bool]

    def __init__(
        self, sight: CaptureSight, for_the_match: bool = True, run: Runner = native
    ) -> None:
        view, seats = sight.view, len(sight.view.totals)
        self.sight = sight
        self.run = run
        self.moves = sight.legal
        self.setup = new_setup(
            seats,
            len(set(map(sight.options.side, range(seats)))),
            self.scopa,
            sight.hand_must_capture,
            sight.by_primiera,
            sight.hand_size,
            sight.napola,
            sight.re_bello,
            sight.ace_takes_all,
            sight.bonuses,
        )
        self.net = load(net_name(self.setup))
        self.tried = np.array([encoded(move.card, move.take) for move in sight.legal])
        self.made = np.array([encoded(play.card, play.take) for play in sight.plays], np.int64)
        self.history = self._history()
        self.root = self.history[-1].copy()
        self.root[rules.HANDS + sight.seat] = bits(view.hand)
        seen = bits(view.hand + sight.opening + tuple(play.card for play in sight.plays))
        self.unseen = rules.ALL & ~seen
        self.stakes = Stakes(
            sight.seat % self.setup.sides,
            for_the_match,
            sight.options.target,
            view.max_deals - view.deal - 1,
            np.array(view.totals),
            POINTS_A_DEAL,
            LEAD_SPREAD,
        )
        self.line = np.zeros((DEEPEST, rules.POSITION), np.int64)
        self.rows = np.empty((DEEPEST, rules.MOST_MOVES), np.int64)
        self.all_known = seats == 2 and not view.stock
        self.budget = FIRST_BUDGET
        self._tries = 0

    def _history(self) -> Ints:
        """The position before each play and now. A hand has the cards since played from it."""
        sight, setup = self.sight, self.setup
        history = np.zeros((len(self.made) + 1, rules.POSITION), np.int64)
        first, dealers = history[0], sight.view.dealer % setup.sides
        first[rules.PILES + dealers if sight.opening_sweeps else rules.TABLE] = bits(sight.opening)
        first[rules.SWEEPS + dealers] = sight.opening_sweeps
        first[rules.LAST_TAKER] = dealers
        first[rules.MOVER] = (sight.view.dealer + 1) % setup.seats
        first[rules.PLAYS_LEFT] = len(LATIN) - len(sight.opening)
        hand = sight.hand_size * setup.seats
        for index, move in enumerate(self.made):
            history[index + 1] = history[index]
            self.run(rules.play)(setup, history[index + 1], move)
            since = sight.plays[index : index - index % hand + hand : setup.seats]
            mover = history[index, rules.MOVER]
            history[index, rules.HANDS + mover] = bits(tuple(play.card for play in since))
        return history

    def _anything(self) -> Belief:
        seats = self.setup.seats
        return Belief(
            self.unseen,
            np.array(self.sight.view.hand_sizes),
            np.zeros((seats, MOST_HANDS), np.int64),
            np.zeros((seats, 2 * MOST_HANDS)),
        )

    @cached_property
    def belief(self) -> Belief:
        belief = self._anything()
        for seat in range(self.setup.seats):
            if seat != self.sight.seat:
                belief.odds[seat] = self._read(seat, belief.hands[seat]).ravel().cumsum()
        return belief

    def _read(self, seat: int, hands: Ints) -> Floats:
        """Fill in the hands that a seat may hold, and give the odds of each under each style."""
        setup, size, row = self.setup, self.sight.view.hand_sizes[seat], self.rows[0]
        turns = np.flatnonzero(self.history[:-1, rules.MOVER] == seat)
        spent, current = np.split(turns, [len(turns) - len(turns) % HAND])
        styles = [
            STYLE_PRIOR[style]
            * weigh(setup, self.net, self.history[spent], self.made[spent], 0, style, row)
            for style in (THOUGHTFUL, GREEDY)
        ]
        weights = np.zeros((MOST_HANDS, 2))
        if len(current):
            before, made = self.history[current], self.made[current]
            weigh_hands(setup, self.net, before, made, self.unseen, size, hands, weights, row)
        else:
            weights[0] = 1
        return weights * styles

    def outcomes(self, candidates: Ints, worlds: int) -> Floats:
        results = np.empty((worlds, len(candidates)))
        if self.all_known:
            results[:] = self._solved(against_greedy=False)[candidates]
            return results
        setup, tried = self.setup, self.tried[candidates]
        try_moves(
            setup,
            self.net,
            self.stakes,
            self.belief,
            self.root,
            tried,
            self.line,
            self.rows,
            results,
        )
        # A crowded table makes each try many times dearer, so the budget follows what they cost.
        self._tries += results.size
        self.budget = WORK_A_DECISION * self._tries // max(self._tries, int(setup.work[0]))
        return results

    def _solved(self, against_greedy: bool) -> Floats:
        values = np.empty(len(self.tried))
        for index, move in enumerate(self.tried):
            self.line[0] = self.root
            self.line[0, rules.HANDS + 1 - self.sight.seat] = self.unseen
            self.run(rules.advance)(self.setup, self.line[0], move)
            values[index] = self.run(solve)(
                self.setup, self.stakes, self.line, self.rows, against_greedy
            )
        return values

    def best_candidate(self, effort: float = 1.0) -> int:
        if not self.all_known:
            return successive_elimination(
                self, np.arange(len(self.moves)), effort, WORLDS_TO_SEE_A_SWEEP
            )
        # Of the moves that are perfect, the one that gains most if the other player is not.
        return int(np.lexsort((self._solved(True), self._solved(False)))[-1])

    def values(self) -> Floats:
        """The network's opinion of each move."""
        value = self.run(worth)
        return np.array(
            [value(self.setup, self.net, self.root, move, False) for move in self.tried]
        )

    def at_a_glance(self) -> Move:
        return self.moves[self.best_candidate() if self.all_known else int(self.values().argmax())]

    def sampled(self, worlds: int) -> Move:
        if self.all_known:
            return self.moves[int(self._solved(against_greedy=False).argmax())]
        results = np.empty((worlds, len(self.tried)))
        anything = self._anything()
        sample_greedily(self.setup, anything, self.root, self.tried, self.line, self.rows, results)
        return self.moves[int(results.mean(axis=0).argmax())]


class EscobaSearch(CaptureSearch):
    scopa = False
