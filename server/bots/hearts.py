"""Rules of thumb for Hearts."""

from random import Random

from protocol.moves import Card, Cards, Move
from server.bots.heuristics import best_of
from server.bots.tricks import OpenTrick
from server.engine.cards import suit, without
from server.engine.hearts import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, STRENGTH
from server.engine.tricks import TrickSight

OVERLOOKS = 0.15
CATCHERS = frozenset({"12d", "13d", "1d"})
"""The cards that beat the jack of diamonds."""
MOON_IN_SIGHT = 16
"""With so many points, and none to anyone else, a seat may be shooting the moon."""
JACK_WON, JACK_LIKELY, JACK_LOST, CATCHER_SPENT = 100, 30, -60, -25


def greedy(sight: TrickSight, seed: int) -> Move:
    """Leads low, stays under the trick if it can, and sheds the worst card that it may."""
    trick = OpenTrick(sight)

    def shedding(card: Card) -> int:
        return 10 * trick.penalty(card) + STRENGTH[card]

    def value(move: Move) -> int:
        if move.card is None:
            return sum(map(shedding, move.passed or ()))
        return -1 - shedding(move.card) if trick.won_by(move.card) else shedding(move.card)

    return best_of(sight.legal, value, seed)


def _for_the_jack(sight: TrickSight, move: Move) -> int:
    """In tenths of a point, what a move does for the chance of a jack of diamonds that scores."""
    if sight.rules.bonus_card is None or sight.view.jack is not None:
        return 0
    trick, card = OpenTrick(sight), move.card
    if card and JACK_OF_DIAMONDS in (*trick.cards, card) and trick.won_by(card):
        if not (trick.to_come and trick.stronger(card, trick.rivals(card))):
            return JACK_WON
        return JACK_LOST if card == JACK_OF_DIAMONDS else JACK_LIKELY
    spent = move.passed or (card,)
    catchers = 0 if JACK_OF_DIAMONDS in trick.gone else len(CATCHERS.intersection(spent))
    return JACK_LOST * (JACK_OF_DIAMONDS in spent) + CATCHER_SPENT * catchers


def easy(sight: TrickSight, seed: int) -> Move:
    """Passes high, plays low and sheds penalties, and at times plays any safe card."""
    trick, careless = OpenTrick(sight), Random(seed + 1).random() < OVERLOOKS

    def value(move: Move) -> int:
        if move.card is None:
            return sum([STRENGTH[card] for card in move.passed or ()])
        penalty, strength = trick.penalty(move.card), STRENGTH[move.card]
        if trick.won_by(move.card):
            return -1 - 10 * penalty - (0 if careless else strength)
        return 0 if careless else penalty

    return best_of(sight.legal, lambda move: value(move) + _for_the_jack(sight, move), seed)


def reason(sight: TrickSight, move: Move) -> str:
    """The key of the plainest thing to be said for a move."""
    trick, card = OpenTrick(sight), move.card
    if card is None:
        return _reason_to_pass(trick, sight.view.hand, move.passed or ())
    takers = [seat for seat, points in enumerate(sight.view.points) if points]
    stake = trick.pot + trick.penalty(card)
    if trick.won_by(card) and len(takers) == 1 and sum(sight.view.points) >= MOON_IN_SIGHT:
        beatable = trick.to_come and trick.stronger(card, trick.rivals(card))
        if takers == [sight.seat] and not beatable:
            return "shoot_moon"
        if takers != [sight.seat] and stake and not beatable:
            return "stop_moon"
    if _for_the_jack(sight, move) > 0:
        return "take_jack"
    if not trick.cards:
        rivals = trick.rivals(card)
        if QUEEN_OF_SPADES in rivals and not trick.over_black(card):
            return "flush_queen"
        return "lead_low" if trick.stronger(card, rivals) else "lead_winner"
    if trick.won_by(card):
        return "take_cheaply" if stake else "take_clean"
    if trick.penalty(card):
        return "shed_penalty"
    return "duck" if trick.follows(card) else "discard"


def _reason_to_pass(trick: OpenTrick, hand: Cards, passed: Cards) -> str:
    if QUEEN_OF_SPADES in passed or any(map(trick.over_black, passed)):
        return "pass_danger"
    emptied = set(map(suit, passed)) - set(map(suit, without(hand, passed)))
    return "pass_void" if emptied else "pass_weak"
