"""Rules of thumb for Cassino."""

from random import Random

from protocol.moves import Cards, Move
from server.bots.heuristics import best_of
from server.engine.cards import FRENCH, RANK, suit
from server.engine.cassino import BIG_CASSINO, LITTLE_CASSINO, SPADES, CassinoSight

POINT = 5
POINTS = {card: 1 for card in FRENCH if RANK[card] == 1} | {LITTLE_CASSINO: 1, BIG_CASSINO: 2}
WORTH = {card: 2 + (suit(card) == SPADES) + POINT * POINTS.get(card, 0) for card in FRENCH}
OVERLOOKS = 0.12


def _worth(cards: Cards) -> int:
    return sum([WORTH[card] for card in cards])


def cards_of(move: Move) -> Cards:
    return (move.card or "", *(move.take or move.joined or ()))


def sweeps(sight: CassinoSight, move: Move) -> bool:
    """Whether the move scores for a sweep."""
    lying = len(sight.view.table) + sum([len(build.cards) for build in sight.view.builds])
    return sight.options.sweeps and 0 < len(move.take or ()) == lying


def greedy_value(sight: CassinoSight, move: Move) -> int:
    if move.take:
        return _worth(cards_of(move)) + POINT * sweeps(sight, move)
    return 0 if move.build else -_worth(cards_of(move))


def greedy(sight: CassinoSight, seed: int) -> Move:
    return best_of(sight.legal, lambda move: greedy_value(sight, move), seed)


def easy(sight: CassinoSight, seed: int) -> Move:
    """Likes a big capture, builds only for want of one, and now and then does not see either."""
    careless = Random(seed + 1).random() < OVERLOOKS

    def value(move: Move) -> int:
        if careless:
            return 0
        if move.take:
            return len(move.take) + 2 * (BIG_CASSINO in cards_of(move))
        return -(move.card == BIG_CASSINO)

    return best_of(sight.legal, value, seed)


def reason(sight: CassinoSight, move: Move) -> str:
    """The key of the plainest thing to be said for a move."""
    cards = cards_of(move)
    used = [build for build in sight.view.builds if build.cards[0] in cards]
    rivals = [b for b in used if sight.options.side(b.owner) != sight.options.side(sight.seat)]
    if move.build:
        if any(build.value != move.build for build in rivals):
            return "raise_build"
        return "safe_build" if not sight.unseen[move.build] else "build"
    reasons = {
        "sweep": sweeps(sight, move),
        "big_cassino": move.take and BIG_CASSINO in cards,
        "little_cassino": move.take and LITTLE_CASSINO in cards,
        "aces": move.take and any(RANK[card] == 1 for card in cards),
        "steal_build": rivals,
        "take_build": used,
        "spades": move.take and any(suit(card) == SPADES for card in cards),
        "cards": move.take,
    }
    return next((key for key, holds in reasons.items() if holds), "least_risk")
