"""The two decks. A card is its rank, then its suit letter: `7o`."""

from collections.abc import Iterable
from typing import TypeVar

from protocol.moves import Card, Cards

T = TypeVar("T")

LATIN_SUITS = {"o": "coins", "c": "cups", "e": "swords", "b": "clubs"}
FRENCH_SUITS = {"h": "hearts", "d": "diamonds", "s": "spades", "c": "clubs"}
LATIN: Cards = tuple(f"{rank}{suit}" for suit in LATIN_SUITS for rank in range(1, 11))
FRENCH: Cards = tuple(f"{rank}{suit}" for suit in FRENCH_SUITS for rank in range(1, 14))
RANK: dict[Card, int] = {card: int(card[:-1]) for card in LATIN + FRENCH}

COINS = "o"
SIETE_DE_VELO = "7o"


def suit(card: Card) -> str:
    return card[-1]


def total(cards: Iterable[Card]) -> int:
    return sum(map(RANK.__getitem__, cards))


def spoken(card: Card, suits: dict[str, str] = LATIN_SUITS) -> str:
    """The card in words. What is no card is not echoed, since it came from outside."""
    if card not in RANK or suit(card) not in suits:
        return "that card"
    return f"the {RANK[card]} of {suits[suit(card)]}"


def without(cards: Cards, gone: Cards) -> Cards:
    return tuple([card for card in cards if card not in gone])


def deal_out(deck: Cards, seats: int, dealer: int, each: int) -> tuple[Cards, ...]:
    """Hands by seat, dealt one card at a time from the seat after the dealer."""
    return tuple(deck[(seat - dealer - 1) % seats : each * seats : seats] for seat in range(seats))


def with_seat(by_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    values = [*by_seat]
    values[seat] = value
    return tuple(values)
