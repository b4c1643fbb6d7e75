"""Rules of thumb for Escoba and Scopa."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from protocol.moves import Cards, Move
from server.bots.heuristics import best_of
from server.engine.capture import CaptureSight
from server.engine.cards import COINS, LATIN, LATIN_SUITS, RANK, SIETE_DE_VELO, suit, total, without
from server.engine.escoba import FIFTEEN, Escoba
from server.engine.fishing import HAND
from server.engine.game import BySeat
from server.engine.scopa import ACE, RE_BELLO, Scopa

WORTH = {
    card: 1 + (suit(card) == COINS) + 3 * (RANK[card] == 7) + 10 * (card == SIETE_DE_VELO)
    for card in LATIN
}
NAPOLA_WORTH = {"1o": 7, "2o": 7, "3o": 7, "4o": 2, "5o": 1}
RE_BELLO_WORTH = 10
SWEEP = 15
OVERLOOKS = 0.12


def _cards(move: Move) -> Cards:
    return (move.card or "", *(move.take or ()))


def house_worth(sight: CaptureSight, cards: Cards) -> int:
    """What the napola, the re bello and the bonuses add to these cards, where they count."""
    napola = sum([NAPOLA_WORTH.get(card, 0) for card in cards]) if sight.napola else 0
    bonuses = _bonus_worth(sight, cards) if sight.bonuses else 0
    return napola + bonuses + RE_BELLO_WORTH * (sight.re_bello and RE_BELLO in cards)


def _bonus_worth(sight: CaptureSight, cards: Cards) -> int:
    """A coin or a seven counts for more while one side has all that were taken."""

    def to_one_side(counts: BySeat) -> int:
        sides = {sight.options.side(seat) for seat, count in enumerate(counts) if count}
        return sum(counts) if len(sides) == 1 else 0

    coin = to_one_side(sight.view.coins) // 4
    seven = 0 if sight.by_primiera else 2 * to_one_side(sight.view.sevens)
    return sum([coin * (suit(card) == COINS) + seven * (RANK[card] == 7) for card in cards])


def spends_an_ace(sight: CaptureSight, move: Move) -> bool:
    return sight.ace_takes_all and RANK[move.card or ""] == ACE


@dataclass(frozen=True)
class CaptureHeuristics:
    rank_that_takes: Callable[[int], int]
    """The rank that captures table cards of a given total."""
    last_card_sweeps: bool
    twin_first: bool
    """Whether a card must take one of its own rank before any sum."""

    def sweeps(self, sight: CaptureSight, move: Move) -> bool:
        last = not sight.view.stock and sum(sight.view.hand_sizes) == 1
        clears = 0 < len(move.take or ()) == len(sight.view.table)
        return clears and (self.last_card_sweeps or not last) and not spends_an_ace(sight, move)

    def greedy_value(self, sight: CaptureSight, move: Move) -> int:
        worth = sum([WORTH[card] for card in _cards(move)])
        return worth + SWEEP * self.sweeps(sight, move) if move.take else -worth

    def sweepers(self, sight: CaptureSight, move: Move) -> int:
        """How many of the unseen cards would clear the table after this move."""
        table = sight.view.table
        left = total(without(table, move.take) if move.take else table + _cards(move))
        rank = self.rank_that_takes(left)
        if not 1 <= rank <= 10 or (sight.ace_takes_all and rank == ACE):
            return 0
        seen = (*sight.opening, *sight.view.hand, *(play.card for play in sight.plays))
        return len(LATIN_SUITS) - sum([RANK[card] == rank for card in seen])

    def greedy(self, sight: CaptureSight, seed: int) -> Move:
        return best_of(sight.legal, lambda move: self.greedy_value(sight, move), seed)

    def easy(self, sight: CaptureSight, seed: int) -> Move:
        """Likes a big capture and the siete de velo, and now and then does not see one."""
        careless = Random(seed + 1).random() < OVERLOOKS

        def value(move: Move) -> int:
            velo, ace = SIETE_DE_VELO in _cards(move), 2 * spends_an_ace(sight, move)
            if not move.take:
                return -velo - ace
            haul = len(move.take) + 2 * velo + 2 * self.sweeps(sight, move)
            return 0 if careless else haul - ace

        return best_of(sight.legal, value, seed)

    def reason(self, sight: CaptureSight, move: Move) -> str:
        """The key of the plainest thing to be said for a move."""
        cards = _cards(move)
        safer = not self.sweepers(sight, move) and any(self.sweepers(sight, m) for m in sight.legal)
        twins = sum(RANK[held] == RANK[cards[0]] for held in sight.view.hand)
        reasons = {
            "sweep": self.sweeps(sight, move),
            "velo": move.take and SIETE_DE_VELO in cards,
            "re_bello": move.take and sight.re_bello and RE_BELLO in cards,
            "napola": move.take and sight.napola and not {"1o", "2o", "3o"}.isdisjoint(cards),
            "ace_takes_all": spends_an_ace(sight, move) and len(cards) > 2,
            "ending": not sight.view.stock and len(sight.view.totals) == 2,
            "sevens": move.take and any(RANK[card] == 7 for card in cards),
            "safe_table": safer,
            "coins": move.take and any(suit(card) == COINS for card in cards),
            "cards": move.take,
            "twin": sight.hand_size > HAND and twins > 1,
        }
        return next((key for key, holds in reasons.items() if holds), "least_risk")


ESCOBA = CaptureHeuristics(lambda lying: FIFTEEN - lying, Escoba.last_card_sweeps, False)
SCOPA = CaptureHeuristics(lambda lying: lying, Scopa.last_card_sweeps, True)
