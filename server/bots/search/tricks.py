"""Search in the trick games: a seat's sight, turned into bitboards and put to the compiled code."""

from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from protocol.moves import Card, Cards, Move
from server.bots.search import trick_rules as rules
from server.bots.search.interpreter import Runner, native
from server.bots.search.jit import Floats, Ints
from server.bots.search.net import load
from server.bots.search.successive_elimination import successive_elimination
from server.bots.search.trick_belief import Chain, Evidence, begin
from server.bots.search.trick_policy import ACTIVE, rate
from server.bots.search.trick_worlds import sample_greedily, try_moves
from server.engine.cards import suit
from server.engine.trick_rules import Pack, TrickRules
from server.engine.tricks import TrickSight

PLIES_A_WORLD = 30  # What the chain's steps cost, shared among the moves.
WARM_UP_STEPS = 200
PASSES_TRIED, SHOOTING_PASSES_TRIED = 24, 4
LEAD_RULES = {"always": rules.ALWAYS, "broken": rules.BROKEN, "last": rules.LAST}


class Tuning(NamedTuple):
    """What the search needs to know of a game, beyond its rules."""

    net: str
    plies_a_decision: int
    pot_limits: tuple[int, ...]
    """The largest total of penalties of each size but the last."""
    penalty_step: int
    envy: float
    wariness: float
    """The chance that a rival who has nearly every penalty is playing for the rest."""
    vigilance: float
    """The chance that the rivals try to stop a seat that is taking every penalty."""


PEPPA = Tuning(
    "peppa", 160_000, (0, 5, 10, 17, 25), penalty_step=24, envy=0.5, wariness=0.0, vigilance=0.0
)
HEARTS = Tuning(
    "hearts", 90_000, (0, 1, 2, 12, 13), penalty_step=5, envy=1.0, wariness=0.7, vigilance=0.9
)
TUNINGS = {"peppa": PEPPA, "hearts": HEARTS}


@cache
def numbering(pack: Pack) -> dict[Card, int]:
    suits = list(dict.fromkeys([pack.penalty_suit, suit(pack.black_card), *pack.suits]))
    return {card: 16 * suits.index(suit(card)) + pack.strength[card] for card in pack.cards}


def bits(pack: Pack, cards: Cards) -> int:
    return sum(1 << numbering(pack)[card] for card in cards)


def new_setup(
    played_by: TrickRules, seats: int, tuning: Tuning, pass_step: int, dealer: int
) -> rules.Setup:
    pack, number = played_by.pack, numbering(played_by.pack)
    penalty = np.zeros(64, np.int64)
    penalty[[number[card] for card in pack.penalty]] = list(pack.penalty.values())
    taker, others = (-played_by.penalty_points * points for points in played_by.all_penalties)
    return rules.Setup(
        seats=seats,
        deck=bits(pack, pack.cards),
        black_card=number[pack.black_card],
        penalty=penalty,
        bonus_card=1 << number[played_by.bonus_card] if played_by.bonus_card else 0,
        bonus_points=-played_by.penalty_points * played_by.bonus_points,
        lead_rule=LEAD_RULES[played_by.lead_penalty_suit],
        breakers=rules.SUIT | played_by.black_card_breaks << number[pack.black_card],
        trick_points=played_by.trick_points,
        all_penalties=taker,
        all_penalties_others=others,
        strict_first_trick=played_by.strict_first_trick,
        pass_count=played_by.pass_count if pass_step else 0,
        pass_step=pass_step,
        first_lead=1 << number[played_by.first_lead] if played_by.first_lead else 0,
        after_dealer=(dealer + 1) % seats,
        penalty_total=pack.cost(pack.cards),
        pot_sizes=np.searchsorted(tuning.pot_limits, np.arange(penalty.sum() + 1)),
        penalty_step=tuning.penalty_step,
        envy=tuning.envy,
        inputs=np.empty(ACTIVE, np.int64),
        scores=np.zeros(64),
    )


class TrickSearch:
    """The candidates are the legal moves, and then each again with a try for every penalty."""

    def __init__(self, sight: TrickSight, for_the_match: bool = True, run: Runner = native) -> None:
        view, played_by, seats = sight.view, sight.rules, sight.seats
        self.tuning = TUNINGS[sight.game]
        self.pack = played_by.pack
        self.sight = sight
        self.run = run
        self.moves = sight.legal * 2
        self.setup = new_setup(played_by, seats, self.tuning, view.pass_step, view.dealer)
        self.net = load(self.tuning.net)
        self.tried = np.array([bits(self.pack, m.passed or (m.card or "",)) for m in sight.legal])
        self.line = np.zeros((2, rules.POSITION), np.int64)
        self.budget = self.tuning.plies_a_decision // (
            seats * len(view.hand) + PLIES_A_WORLD * (not view.passing)
        )
        received = np.zeros(seats, np.int64)
        received[sight.seat] = bits(self.pack, view.received)
        received[(sight.seat + view.pass_step) % seats] = bits(self.pack, view.passed)
        likelihoods = np.ones((seats, 2)), np.ones((seats, 2)), np.ones((seats, 4))
        self.chain = Chain(np.zeros(seats, np.int64), received, *likelihoods)

    def evidence(self, house_rules: bool) -> Evidence:
        """What has been shown. The sampler does not draw conclusions from the house rules."""
        sight, setup, seats = self.sight, self.setup, self.sight.seats
        known, barred = np.zeros(seats, np.int64), np.zeros(seats, np.int64)
        known[sight.seat] = bits(self.pack, sight.view.hand)
        known[(sight.seat + setup.pass_step) % seats] |= bits(self.pack, sight.view.passed)
        played = np.array([numbering(self.pack)[card] for card in sight.played], np.int64)
        before = np.zeros((len(played) + 1, rules.POSITION), np.int64)
        self.run(rules.start)(setup, before[0])
        if sight.leaders:
            before[0, rules.MOVER] = sight.leaders[0]
            known[sight.leaders[0]] |= setup.first_lead * house_rules
        for index, card in enumerate(played.tolist()):
            position, seat = before[index], before[index, rules.MOVER]
            known[seat] |= 1 << card
            # Whatever the seat would have had to play in place of that card, it does not hold.
            position[rules.HANDS + seat] = position[rules.UNPLAYED]
            required = self.run(rules.legal)(setup, position)
            if not required >> card & 1 and (house_rules or position[rules.LAID]):
                barred[seat] |= required
            before[index + 1] = position
            self.run(rules.play)(setup, before[index + 1], card)
        unseen = setup.deck & ~int(np.bitwise_or.reduce(known))
        return Evidence(sight.seat, unseen, known, barred, played, before)

    def outcomes(self, candidates: Ints, worlds: int) -> Floats:
        shoots, moves = np.divmod(candidates, len(self.tried))
        evidence, passing = self._evidence, self.sight.view.passing
        if not passing:  # A fresh start for each round, in case the chain has stuck somewhere.
            begin(self.setup, self.net, evidence, self.chain, WARM_UP_STEPS)
        results, tried = np.empty((worlds, len(candidates))), self.tried[moves]
        try_moves(
            self.setup,
            self.net,
            evidence,
            self.chain,
            passing,
            tried,
            shoots,
            self._suspicion(),
            self.tuning.vigilance,
            self.line,
            results,
        )
        return results

    def _suspicion(self) -> float:
        """The chance that a rival who has every penalty so far is playing for the rest."""
        left = int(self._evidence.before[-1, rules.PENALTIES_LEFT])
        return self.tuning.wariness * (1 - left / self.setup.penalty_total)

    @cached_property
    def _evidence(self) -> Evidence:
        return self.evidence(house_rules=True)

    def best_candidate(self, effort: float = 1.0) -> int:
        return successive_elimination(
            self, self._passes() if self.sight.view.passing else self._plays(), effort
        )

    def _plays(self) -> Ints:
        now, me = self._evidence.before[-1], self.sight.seat
        others = int(now[rules.UNPLAYED] & ~self._evidence.known[me])
        if now[rules.LAID]:
            others |= 1 << int(now[rules.TOP_CARD])
        # Cards of one suit and cost, with nobody else's card between them, are the same move.
        kinds = {}
        for candidate, bit in enumerate(self.tried.tolist()):
            card = bit.bit_length() - 1
            cost = self.setup.penalty[card], bit == self.setup.bonus_card
            kinds[card >> 4, cost, others & (bit - 1)] = candidate
        candidates = np.array(list(kinds.values()))
        can_shoot = (
            len(candidates) > 1 and now[rules.PENALTIES_LEFT] and not now[rules.TAKERS] & ~(1 << me)
        )
        return (
            np.concatenate([candidates, candidates + len(self.tried)]) if can_shoot else candidates
        )

    def _odds(self) -> Floats:
        """The policy's log-odds for each move."""
        position, me = self._evidence.before[-1].copy(), self.sight.seat
        position[rules.MOVER], position[rules.HANDS + me] = (
            me,
            bits(self.pack, self.sight.view.hand),
        )
        choices = int(np.bitwise_or.reduce(self.tried))
        self.run(rate)(self.setup, self.net, position, choices, self.sight.view.passing, False)
        odds: Floats = self._cards_tried() @ self.setup.scores
        return odds

    def _cards_tried(self) -> Ints:
        """A row for each move, with a 1 for each of its cards."""
        cards: Ints = self.tried[:, None] >> np.arange(64) & 1
        return cards

    def at_a_glance(self) -> Move:
        return self.moves[int(self._odds().argmax())]

    def _passes(self) -> Ints:
        cards = self._cards_tried()
        likely = np.argsort(-self._odds(), kind="stable")[:PASSES_TRIED]
        weakest = np.argsort(cards @ (np.arange(64) % 16), kind="stable")[:SHOOTING_PASSES_TRIED]
        return np.concatenate([likely, weakest + len(self.tried)])

    def sampled(self, worlds: int) -> Move:
        passing, evidence = self.sight.view.passing, self.evidence(house_rules=False)
        results = np.empty((max(1, worlds // 2) if passing else worlds, len(self.tried)))
        hands = self.chain.hands
        sample_greedily(
            self.setup, self.net, evidence, hands, passing, self.tried, self.line, results
        )
        return self.moves[int(results.mean(axis=0).argmax())]
