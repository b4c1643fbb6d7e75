"""The ways in which the trick games differ, as data that the engine and the bots both read."""

from typing import Literal

from msgspec import Struct

from protocol.moves import Card, Cards
from server.engine.cards import RANK, suit
from server.engine.game import Options

LeadRule = Literal["always", "broken", "last"]


class Pack(Struct, frozen=True, eq=False):
    cards: Cards
    suits: dict[str, str]
    penalty_suit: str
    black_card: Card
    penalty: dict[Card, int]
    strength: dict[Card, int]
    """0 for the two, up to the ace."""

    def cost(self, cards: Cards) -> int:
        return sum([self.penalty.get(card, 0) for card in cards])

    def winning(self, trick: Cards) -> int:
        """The position of the card that wins the trick so far."""
        best = 0
        for position, card in enumerate(trick):
            if suit(card) == suit(trick[0]) and self.strength[card] > self.strength[trick[best]]:
                best = position
        return best


def ace_high(cards: Cards) -> dict[Card, int]:
    ranks = max(RANK[card] for card in cards)
    return {card: (RANK[card] - 2) % ranks for card in cards}


def rotating_pass(deal: int, seats: int) -> int:
    """The next seat, the previous, the one across if there is one, and then no pass."""
    across = () if seats % 2 else (seats // 2,)
    steps = (1, seats - 1, *across, 0)
    return steps[deal % len(steps)]


class TrickRules(Struct, frozen=True, gc=False):
    pack: Pack
    pass_count: int
    first_lead: Card | None
    """The card whose holder leads first. With none, the seat after the dealer does."""
    lead_penalty_suit: LeadRule
    trick_points: int
    penalty_points: int
    """What each unit of a card's penalty adds to a score."""
    all_penalties: tuple[int, int]
    """The score of a seat that takes every penalty, and that of each other seat."""
    strict_first_trick: bool = False
    """Whether `first_lead` must be led, and no penalty may be thrown on it."""
    black_card_breaks: bool = False
    """Whether the penalty suit is broken by the black card too."""
    bonus_card: Card | None = None
    """It is no penalty card, and adds `bonus_points` to the score of whoever takes it."""
    bonus_points: int = 0

    def points_for(self, trick: Cards) -> int:
        bonus = self.bonus_points if self.bonus_card in trick else 0
        return self.trick_points + self.penalty_points * self.pack.cost(trick) + bonus

    def broken_by(self, played: Cards) -> bool:
        return self.pack.penalty_suit in map(suit, played) or (
            self.black_card_breaks and self.pack.black_card in played
        )


class TrickOptions(Options, frozen=True, kw_only=True):
    def trick_rules(self, seats: int) -> TrickRules:
        raise NotImplementedError

    def pack(self, seats: int) -> Pack:
        raise NotImplementedError

    def pass_step(self, deal: int, seats: int) -> int:
        """How many seats onward the cards are passed in that deal; 0 when there is no pass."""
        raise NotImplementedError
