"""Rules of thumb for Peppa Tencia."""

from random import Random

from protocol.moves import Card, Move
from server.bots.heuristics import best_of
from server.bots.tricks import OpenTrick
from server.engine.peppa_rules import TRICK_POINTS
from server.engine.tricks import TrickSight

OVERLOOKS = 0.15


def greedy(sight: TrickSight, seed: int) -> Move:
    trick = OpenTrick(sight)

    def shedding(card: Card) -> int:
        return 10 * trick.penalty(card) - trick.pack.strength[card]

    def value(move: Move) -> int:
        if move.card is None:
            return sum(map(shedding, move.passed or ()))
        penalty, strength = trick.penalty(move.card), trick.pack.strength[move.card]
        if not trick.cards:
            return -10 * penalty if penalty else strength
        if trick.won_by(move.card):
            return 10 * (TRICK_POINTS - trick.pot - penalty) + strength
        return shedding(move.card)

    return best_of(sight.legal, value, seed)


def easy(sight: TrickSight, seed: int) -> Move:
    """Sheds penalties and grabs clean tricks, with no plan, and at times plays any safe card."""
    trick, careless = OpenTrick(sight), Random(seed + 1).random() < OVERLOOKS

    def value(move: Move) -> int:
        if move.card is None:
            return trick.pack.cost(move.passed or ())
        penalty = trick.penalty(move.card)
        if not trick.won_by(move.card):
            return 0 if careless else penalty
        if careless or not trick.cards:
            return -penalty
        return TRICK_POINTS - trick.pot - penalty

    return best_of(sight.legal, value, seed)


def reason(sight: TrickSight, move: Move) -> str:
    """The key of the plainest thing to be said for a move."""
    trick = OpenTrick(sight)
    if move.card is None:
        return "pass_danger" if trick.pack.cost(move.passed or ()) >= TRICK_POINTS else "pass_weak"
    penalty = trick.penalty(move.card)
    if not trick.cards:
        return "lead_low" if trick.stronger(move.card, trick.rivals(move.card)) else "lead_winner"
    if trick.won_by(move.card):
        return "take_trick" if trick.pot + penalty < TRICK_POINTS else "take_cheaply"
    if penalty:
        return "shed_penalty"
    return "duck" if trick.follows(move.card) else "discard"
