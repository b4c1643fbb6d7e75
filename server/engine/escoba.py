"""Escoba del 15."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta
from msgspec.structs import replace

from protocol.moves import Card, Cards
from protocol.views import CaptureView, Sheet
from server.engine.capture import (
    SEATS,
    CaptureDeal,
    CaptureOptions,
    CaptureSight,
    subsets_totalling,
)
from server.engine.cards import COINS, RANK, spoken, suit, total
from server.engine.fishing import EVENTS, each_worth
from server.engine.game import Daily, Game, Preset, Standing

FIFTEEN = 15
SOLO_TARGET = 15
CARDS_FOR_A_BONUS = 31


class EscobaOptions(CaptureOptions, frozen=True, kw_only=True):
    must_capture: Annotated[
        Literal["card", "hand"],
        Meta(description="The card played must capture if it can, or any card in hand must"),
    ] = "card"
    sevens: Annotated[
        Literal["most", "setenta"], Meta(description="How the point for sevens is decided")
    ] = "most"
    bonuses: Annotated[
        bool, Meta(description="A second point for all the coins, all the sevens, or 31 cards")
    ] = False

    def captures(self, card: Card, table: Cards) -> list[Cards]:
        return subsets_totalling(table, FIFTEEN - RANK[card])


class Escoba(CaptureDeal, frozen=True, tag="escoba"):
    game: ClassVar[str] = "escoba"

    options: EscobaOptions

    @staticmethod
    def opening_sweeps(table: Cards) -> int:
        return {FIFTEEN: 1, 2 * FIFTEEN: 2}.get(total(table), 0)

    def why_it_captures(self, card: Card) -> str:
        return f"{spoken(card)} makes 15 with the table"

    def why_not(self, card: Card, take: Cards) -> str:
        return f"{spoken(card)} makes {total((card, *take))} with those cards, not 15"

    def hand_must_capture(self) -> bool:
        return self.options.must_capture == "hand"

    def by_primiera(self) -> bool:
        return self.options.sevens == "setenta"

    def _bonuses(self, pile: Cards) -> int:
        every_coin = sum(suit(card) == COINS for card in pile) == 10
        every_seven = sum(RANK[card] == 7 for card in pile) == 4 and not self.by_primiera()
        return every_coin + every_seven + (len(pile) >= CARDS_FOR_A_BONUS)

    def score(self) -> Sheet:
        sheet, (piles, _) = super().score(), self._by_side()
        if not self.options.bonuses:
            return sheet
        return Sheet.of(*sheet.lines, each_worth("bonuses", map(self._bonuses, piles)))

    def sight(self, seat: int, standing: Standing) -> CaptureSight:
        return replace(super().sight(seat, standing), bonuses=self.options.bonuses)

    def solo_score(self, seat: int, standing: Standing) -> int | None:
        if len(self.hands) != 2 or self.options.target != SOLO_TARGET:
            return None
        mine, theirs = standing.totals[seat], standing.totals[1 - seat]
        # A match cut short is not one to 15: it would pay for points the bot had no time to make.
        if max(mine, theirs) < SOLO_TARGET:
            return None
        return 10 * mine + 10 * max(0, SOLO_TARGET - theirs) + 100 * (seat in standing.winners)


GAME = Game(
    title="Escoba del 15",
    deal=Escoba,
    options=EscobaOptions,
    seats=SEATS,
    presets=(
        Preset("Classic", {}),
        Preset("Quick", {"max_deals": 2}),
        Preset("Long", {"target": 21}),
        Preset("Setenta", {"target": 21, "sevens": "setenta"}),
    ),
    daily=Daily(seats=2, options={}),
    move_fields=("card", "take"),
    view=CaptureView,
    deal_events=EVENTS,
    medium="server.bots.medium.capture:CaptureDeliberation",
    heuristics="server.bots.capture:ESCOBA",
    search="server.bots.search.capture:EscobaSearch",
    coach="server.bots.coach.capture:ESCOBA",
    course="server.bots.guide.capture:ESCOBA",
)
