"""Rules of thumb for Hearts."""

from functools import lru_cache
from random import Random

from protocol.moves import Card, Cards, Move
from server.bots.heuristics import best_of
from server.bots.tricks import OpenTrick
from server.engine.cards import suit, without
from server.engine.hearts import HEARTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, STRENGTH
from server.engine.tricks import TrickSight

OVERLOOKS = 0.15
SPADES = suit(QUEEN_OF_SPADES)
CATCHERS = frozenset({"12d", "13d", "1d"})
"""The cards that beat the jack of diamonds."""
ENOUGH_GUARDS = 4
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


def value(sight: TrickSight, move: Move) -> int:
    """A café player's opinion, in tenths of a point. Remembers the cards gone, and little else."""
    return _against_penalties(sight, move) + _for_the_jack(sight, move)


def _against_penalties(sight: TrickSight, move: Move) -> int:
    if move.card is None:
        return _passing(sight.view.hand, move.passed or ())
    trick, card = OpenTrick(sight), move.card
    rivals = trick.rivals(card)
    relief = _burden(trick, card, rivals)
    if not trick.won_by(card):
        return relief + trick.penalty(card)
    cost = 10 * (trick.pot + trick.penalty(card)) + _danger(sight, trick, card, rivals)
    higher = trick.stronger(card, rivals)
    # The more higher cards are out, the likelier that another seat has to take the trick.
    lower = len(rivals) - higher
    if trick.to_come and higher and card != QUEEN_OF_SPADES:
        cost = cost * lower // (lower + higher * trick.to_come)
    if card == QUEEN_OF_SPADES:
        return -cost
    return relief // 2 - cost + (0 if trick.cards else _leading(sight, trick, card, rivals))


def _burden(trick: OpenTrick, card: Card, rivals: list[Card]) -> int:
    """What it is worth to be rid of a card."""
    if card == QUEEN_OF_SPADES:
        return 130
    if trick.over_black(card) and QUEEN_OF_SPADES in rivals:
        return 50
    if not rivals:
        return 0
    lower = len(rivals) - trick.stronger(card, rivals)
    return (20 if suit(card) == HEARTS else 14) * lower // len(rivals)


def _danger(sight: TrickSight, trick: OpenTrick, card: Card, rivals: list[Card]) -> int:
    """The penalties that the seats still to play may add to a trick that this card wins."""
    if not trick.to_come or len(sight.played) < sight.seats:
        return 0
    if trick.over_black(card) and QUEEN_OF_SPADES in rivals:
        return 90
    discard = 10 if QUEEN_OF_SPADES in trick.gone else 45
    voids = (
        trick.to_come * discard * 2 ** len(rivals) // 3 ** len(rivals) if rivals else 30 + discard
    )
    return 2 * voids + (10 * trick.to_come if suit(card) == HEARTS else 0)


def _leading(sight: TrickSight, trick: OpenTrick, card: Card, rivals: list[Card]) -> int:
    held = [each for each in sight.view.hand if suit(each) == suit(card)]
    if suit(card) != SPADES or QUEEN_OF_SPADES in sight.played:
        return -len(held)
    exposed = QUEEN_OF_SPADES in held or any(map(trick.over_black, held))
    return -20 if exposed else 10


def _passing(hand: Cards, passed: Cards) -> int:
    """How much less worrying the hand is without these cards."""
    return sum(
        [
            _worry(hand, letter, ())
            - _worry(hand, letter, tuple([c for c in passed if c[-1] == letter]))
            for letter in {card[-1] for card in passed}
        ]
    )


@lru_cache(maxsize=512)  # The hundreds of passes from one hand are made of the same few parts.
def _worry(hand: Cards, letter: str, passed: Cards) -> int:
    """The trouble to be expected from what is kept of one suit."""
    kept = sorted([STRENGTH[card] for card in without(hand, passed) if suit(card) == letter])
    if letter == SPADES:
        high = sum([strength >= STRENGTH[QUEEN_OF_SPADES] for strength in kept])
        guards = len(kept) - high
        return high * 15 * max(0, ENOUGH_GUARDS - guards) - 4 * guards
    # A high card is safe in so far as low ones can be played before it.
    exposed = sum([max(0, strength - 3 * place - 2) for place, strength in enumerate(kept)])
    return 2 * exposed + (0 if letter == HEARTS else 4 * min(len(kept), 3))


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
