"""Peppa Tencia a prendere."""

from typing import ClassVar

from protocol.views import (
    Sheet,
    SheetLine,
    TrickView,
)
from server.engine.cards import suit
from server.engine.game import Daily, Game
from server.engine.peppa_rules import PRESETS, TRICK_POINTS, PeppaOptions
from server.engine.tricks import EVENTS, TrickDeal


class Peppa(TrickDeal, frozen=True, tag="peppa"):
    game: ClassVar[str] = "peppa"

    options: PeppaOptions

    def score(self) -> Sheet:
        pack, tricks = self.pack, tuple(len(pile) // self.seats for pile in self._piles())
        return self._all_to_one("cappotto") or Sheet.of(
            SheetLine("tricks", tricks, tuple(TRICK_POINTS * count for count in tricks)),
            self._penalty_line("penalty_suit", lambda card: suit(card) == pack.penalty_suit),
            self._penalty_line("black_card", lambda card: card == pack.black_card),
        )


GAME = Game(
    title="Peppa Tencia",
    deal=Peppa,
    options=PeppaOptions,
    seats=(4,),
    presets=PRESETS,
    daily=Daily(seats=4, options={"target": None, "max_deals": 4}),
    move_fields=("card", "pass"),
    view=TrickView,
    deal_events=EVENTS,
    medium="server.bots.medium.tricks:deliberate",
    heuristics="server.bots.peppa",
    search="server.bots.search.tricks:TrickSearch",
    coach="server.bots.coach.trick_reasons:PEPPA",
    course="server.bots.guide.tricks:PEPPA",
)
