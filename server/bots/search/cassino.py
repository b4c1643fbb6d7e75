"""Search in Cassino: a seat's sight, as bitboards, put to the compiled code."""

from functools import cached_property

import numpy as np

from protocol.moves import Card, Cards, Move
from server.bots.search import cassino_rules as rules
from server.bots.search.cassino_value import MOST_ACTIVE, worth
from server.bots.search.cassino_worlds import Evidence, imagine, sample_greedily, solve, try_moves
from server.bots.search.interpreter import Runner, native
from server.bots.search.jit import Floats, Ints, chance
from server.bots.search.net import load
from server.bots.search.stakes import Stakes
from server.bots.search.successive_elimination import successive_elimination
from server.engine.cards import FRENCH, RANK, suit
from server.engine.cassino import CassinoSight

BIT = {card: 13 * "sdhc".index(suit(card)) + RANK[card] - 1 for card in FRENCH}
DEEPEST = 2 * rules.HAND + 1
MOVES_TRIED = 6
MOVES_SOLVED = 24
HANDS_WEIGHED = 300
WORK_A_DECISION = 16_000
FIRST_BUDGET = 400
WORLDS_TO_SEE_A_SWEEP = 80
POINTS_A_DEAL, LEAD_SPREAD = 6.5, 3.3


def bits(cards: Cards) -> int:
    return sum(1 << BIT[card] for card in cards)


def encoded(card: Card | None, used: Cards | None, build: int | None) -> int:
    return (
        (build or 0) << rules.VALUE_SHIFT | BIT[card or ""] << rules.CARD_SHIFT | bits(used or ())
    )


def new_setup(seats: int, teams: bool, sweeps_score: bool, free_trail: bool = False) -> rules.Setup:
    return rules.Setup(
        seats,
        2 if teams else seats,
        sweeps_score,
        free_trail,
        stock=np.zeros(len(FRENCH), np.int64),
        groups=np.zeros((11, rules.MOST_GROUPS + 1), np.int64),
        prizes=np.zeros(11, np.int64),
        after=np.zeros(rules.POSITION, np.int64),
        inputs=np.empty(MOST_ACTIVE, np.int64),
        bounds=np.empty((DEEPEST, 2)),
        work=np.zeros(1, np.int64),
    )


class CassinoSearch:
    def __init__(
        self, sight: CassinoSight, for_the_match: bool = True, run: Runner = native
    ) -> None:
        view, options, seats = sight.view, sight.options, len(sight.view.totals)
        self.sight = sight
        self.run = run
        self.moves = sight.legal
        self.setup = new_setup(seats, bool(options.teams), options.sweeps, options.free_trail)
        self.net = load("cassino")
        self.tried = np.array([encoded(m.card, m.take or m.joined, m.build) for m in sight.legal])
        self.root, self.evidence = self._replayed()
        self.stakes = Stakes(
            side=options.side(sight.seat),
            for_the_match=for_the_match,
            target=options.target,
            deals_left=view.max_deals - view.deal - 1,
            totals=np.array(view.totals),
            points_a_deal=POINTS_A_DEAL,
            lead_spread=LEAD_SPREAD,
        )
        self.line = np.zeros((DEEPEST, rules.POSITION), np.int64)
        self.rows = np.empty((DEEPEST, rules.MOST_MOVES + 1), np.int64)
        self.all_known = seats == 2 and not view.stock
        self.budget = FIRST_BUDGET
        self._tries = self._work = 0

    def _replayed(self) -> tuple[Ints, Evidence]:
        """The position now, and what the plays that led to it say of the other hands."""
        sight, seats, plays = self.sight, self.setup.seats, self.sight.plays
        position, promised = np.zeros(rules.POSITION, np.int64), np.zeros(seats, np.int64)
        position[rules.LOOSE] = bits(sight.opening)
        position[rules.MOVER] = (sight.view.dealer + 1) % seats
        position[rules.PLAYS_LEFT] = len(FRENCH) - len(sight.opening)
        before, made = [], []
        for index, play in enumerate(plays):
            seat, move = position[rules.MOVER], encoded(play.card, play.take, play.build)
            if index >= len(plays) - len(plays) % (rules.HAND * seats) and seat != sight.seat:
                before.append(position.copy())
                before[-1][rules.HANDS + seat] = bits(tuple(p.card for p in plays[index::seats]))
                made.append(move)
                promised[seat] = promised[seat] & ~(1 << RANK[play.card]) | 1 << play.build
            self.run(rules.play)(self.setup, position, move)
        for build in sight.view.builds:
            promised[build.owner] |= (build.owner != sight.seat) << build.value
        position[rules.HANDS + sight.seat] = bits(sight.view.hand)
        seen = bits(sight.view.hand + sight.opening + tuple(play.card for play in plays))
        return position, Evidence(
            unseen=rules.ALL & ~seen,
            sizes=np.array(sight.view.hand_sizes),
            promised=promised,
            before=np.array(before, np.int64).reshape(-1, rules.POSITION),
            made=np.array(made, np.int64),
        )

    @cached_property
    def _weighed(self) -> tuple[Ints, Floats]:
        """Deals of the hidden hands, and their running odds."""
        worlds, weights = np.tile(self.root, (HANDS_WEIGHED, 1)), np.empty(HANDS_WEIGHED)
        imagine(self.setup, self.net, self.evidence, worlds, weights, self.rows[0])
        return worlds, weights.cumsum()

    def _drawn(self, how_many: int) -> Ints:
        worlds, odds = self._weighed
        # Evenly spaced draws follow the odds more closely than independent ones.
        draws = (np.arange(how_many) + chance()) * odds[-1] / how_many
        drawn: Ints = worlds.take(odds.searchsorted(draws), axis=0, mode="clip")
        return drawn

    def outcomes(self, candidates: Ints, worlds: int) -> Floats:
        results, tried = np.empty((worlds, len(candidates))), self.tried[candidates]
        if self.all_known:
            results[:] = [self._solved(move) for move in tried]
            return results
        setup, drawn, unseen = self.setup, self._drawn(worlds), self.evidence.unseen
        setup.work[0] = 0
        try_moves(
            setup, self.net, self.stakes, unseen, drawn, tried, self.line[0], self.rows[0], results
        )
        # A crowded table makes each try many times dearer, so the budget follows what they cost.
        self._tries += results.size
        self._work += int(setup.work[0])
        self.budget = WORK_A_DECISION * self._tries // max(4 * self._tries, self._work)
        return results

    def _solved(self, move: int) -> float:
        self.line[0] = self.root
        self.line[0, rules.HANDS + 1 - self.sight.seat] = self.evidence.unseen
        rules.advance(self.setup, self.line[0], move)
        return solve(self.setup, self.stakes, self.line, self.rows)

    def _values(self) -> Floats:
        value = self.run(worth)
        return np.array([value(self.setup, self.net, self.root, move) for move in self.tried])

    def at_a_glance(self) -> Move:
        return self.moves[int(self._values().argmax())]

    def best_candidate(self, effort: float = 1.0) -> int:
        likely = np.argsort(-self._values(), kind="stable")
        if self.all_known:
            return int(likely[self.outcomes(likely[:MOVES_SOLVED], 1)[0].argmax()])
        return successive_elimination(self, likely[:MOVES_TRIED], effort, WORLDS_TO_SEE_A_SWEEP)

    def sampled(self, worlds: int) -> Move:
        results, dealt = np.empty((worlds, len(self.tried))), np.tile(self.root, (worlds, 1))
        sample_greedily(
            self.setup, self.evidence, dealt, self.tried, self.line[0], self.rows[0], results
        )
        return self.moves[int(results.mean(axis=0).argmax())]
