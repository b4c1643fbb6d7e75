"""Peppa Tencia's two packs and its house rules."""

from typing import Annotated, Literal, Self

from msgspec import Meta

from protocol.errors import Code, Refusal
from protocol.moves import Card, Cards
from server.engine.cards import FRENCH, FRENCH_SUITS, LATIN, LATIN_SUITS, RANK, suit
from server.engine.game import Preset
from server.engine.trick_rules import (
    LeadRule,
    Pack,
    TrickOptions,
    TrickRules,
    ace_high,
    rotating_pass,
)

TRICK_POINTS = 10
AFTER_DEALER = "after_dealer"


def _pack(
    cards: Cards, suits: dict[str, str], ace: tuple[Card, int], black: tuple[Card, int]
) -> Pack:
    penalty = {card: RANK[card] for card in cards if suit(card) == suit(ace[0])}
    return Pack(cards, suits, suit(ace[0]), black[0], penalty | dict([ace, black]), ace_high(cards))


PACKS = {
    "italian": _pack(LATIN, LATIN_SUITS, ace=("1c", 15), black=("8e", 31)),
    "french": _pack(FRENCH, FRENCH_SUITS, ace=("1h", 14), black=("12s", 26)),
}

Score = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]


class PeppaOptions(TrickOptions, frozen=True, kw_only=True):
    deck: Annotated[Literal["italian", "french"], Meta(description="40 or 52 cards")] = "italian"
    target: Annotated[
        Annotated[int, Meta(ge=10, le=1000)] | None,
        Meta(description="The total that ends the match; null to play to max_deals"),
    ] = 150
    pass_count: Annotated[int, Meta(ge=0, le=3, description="Cards that each seat passes")] = 2
    pass_to: Annotated[
        Literal["next", "rotate"], Meta(description="rotate: next, previous, across, no pass")
    ] = "next"
    first_lead: Annotated[
        str,
        Meta(
            description="after_dealer, or the card whose holder leads",
            extra_json_schema={"enum": [AFTER_DEALER, *dict.fromkeys(LATIN + FRENCH)]},
        ),
    ] = AFTER_DEALER
    lead_penalty_suit: Annotated[LeadRule, Meta(description="When cups or hearts may be led")] = (
        "always"
    )
    cappotto: Annotated[
        tuple[Score, Score], Meta(description="The taker's score, and each other seat's")
    ] = (30, -100)

    def for_seats(self, seats: int) -> Self:
        if self.first_lead not in (AFTER_DEALER, *PACKS[self.deck].cards):
            raise Refusal(
                Code.BAD_OPTION,
                f"first_lead must be {AFTER_DEALER} or a card of the {self.deck} deck",
            )
        return self

    def pack(self, seats: int) -> Pack:
        return PACKS[self.deck]

    def trick_rules(self, seats: int) -> TrickRules:
        return TrickRules(
            pack=self.pack(seats),
            pass_count=self.pass_count,
            first_lead=None if self.first_lead == AFTER_DEALER else self.first_lead,
            lead_penalty_suit=self.lead_penalty_suit,
            trick_points=TRICK_POINTS,
            penalty_points=-1,
            all_penalties=self.cappotto,
        )

    def pass_step(self, deal: int, seats: int) -> int:
        if not self.pass_count:
            return 0
        return rotating_pass(deal, seats) if self.pass_to == "rotate" else 1


PRESETS = (
    Preset("Evening", {"max_deals": 12}),
    Preset("Quick", {"max_deals": 4}),
    Preset("Classic", {}),
    Preset(
        "French",
        {"deck": "french", "target": 50, "lead_penalty_suit": "last", "cappotto": (30, -10)},
    ),
    Preset(
        "Roma",
        {
            "deck": "french",
            "target": None,
            "max_deals": 12,
            "pass_count": 3,
            "pass_to": "rotate",
            "cappotto": (45, -15),
        },
    ),
)
