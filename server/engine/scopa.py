"""Scopa, and Scopone, which is Scopa with the whole deck dealt at once."""

from typing import Annotated, ClassVar, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from protocol.errors import Code, Refusal
from protocol.moves import Card, Cards
from protocol.views import CaptureView, Sheet
from server.engine.capture import (
    SEATS,
    CaptureDeal,
    CaptureOptions,
    CaptureSight,
    subsets_totalling,
)
from server.engine.cards import COINS, RANK, spoken, total
from server.engine.fishing import EVENTS, Target, each_worth
from server.engine.game import Game, Options, Preset, Standing

ACE, KING = 1, 10
RE_BELLO = "10o"
SHORTEST_NAPOLA = 3


class ScopaOptions(CaptureOptions, frozen=True, kw_only=True):
    target: Target = 11
    hand: Annotated[
        Literal[3, 9, 10],
        Meta(
            description="Cards dealt to each seat: 9 is Scopone, and 10 Scopone scientifico",
            extra_json_schema={"x-seats": [4]},
        ),
    ] = 3
    napola: Annotated[
        bool,
        Meta(description="A run of coins from the ace to the three or beyond scores its length"),
    ] = False
    re_bello: Annotated[bool, Meta(description="The king of coins scores a point")] = False
    ace_takes_all: Annotated[
        bool, Meta(description="An ace takes the whole table, or an ace that lies there")
    ] = False

    def for_seats(self, seats: int) -> Self:
        if self.hand != 3 and seats != 4:
            raise Refusal(Code.BAD_OPTION, f"a hand of {self.hand} needs four seats, not {seats}")
        return super().for_seats(seats)

    def hand_size(self) -> int:
        return self.hand

    def takes_all(self, card: Card) -> bool:
        return self.ace_takes_all and RANK[card] == ACE

    def captures(self, card: Card, table: Cards) -> list[Cards]:
        twins: list[Cards] = [(other,) for other in table if RANK[other] == RANK[card]]
        if table and self.takes_all(card):
            return twins or [table]
        return twins or subsets_totalling(table, RANK[card])

    def can_sweep(self, card: Card) -> bool:
        return not self.takes_all(card)


def napola(pile: Cards) -> int:
    """The length of the pile's run of coins from the ace, if that is long enough to score."""
    run = 0
    while f"{run + 1}{COINS}" in pile:
        run += 1
    return run if run >= SHORTEST_NAPOLA else 0


class Scopa(CaptureDeal, frozen=True, tag="scopa"):
    game: ClassVar[str] = "scopa"
    last_card_sweeps: ClassVar[bool] = False

    options: ScopaOptions

    @classmethod
    def playable(cls, deck: Cards, seats: int, options: Options) -> bool:
        assert isinstance(options, ScopaOptions)
        return sum(RANK[card] == KING for card in options.opening(deck, seats)) < 3

    def why_it_captures(self, card: Card) -> str:
        if self.options.takes_all(card):
            return "an ace takes the whole table, or an ace that lies there"
        return f"{spoken(card)} matches cards on the table"

    def why_not(self, card: Card, take: Cards) -> str:
        if self.options.takes_all(card):
            if ACE in map(RANK.get, self.table):
                return "an ace lies on the table, so an ace takes one ace and nothing else"
            return "an ace takes the whole table"
        if total(take) == RANK[card]:
            return f"{spoken(card)} must take the single card of its own rank"
        return f"those cards total {total(take)}, not {RANK[card]}"

    def score(self) -> Sheet:
        lines, (piles, _) = list(super().score().lines), self._by_side()
        if self.options.napola:
            lines.append(each_worth("napola", map(napola, piles)))
        if self.options.re_bello:
            lines.append(each_worth("re_bello", (pile.count(RE_BELLO) for pile in piles)))
        return Sheet.of(*lines)

    def sight(self, seat: int, standing: Standing) -> CaptureSight:
        return replace(
            super().sight(seat, standing),
            napola=self.options.napola,
            re_bello=self.options.re_bello,
            ace_takes_all=self.options.ace_takes_all,
        )


GAME = Game(
    title="Scopa",
    deal=Scopa,
    options=ScopaOptions,
    seats=SEATS,
    presets=(
        Preset("Classic", {}),
        Preset("Quick", {"max_deals": 2}),
        Preset("Long", {"target": 21}),
        Preset("Scopone", {"hand": 9}, seats=(4,)),
        Preset("Scientifico", {"hand": 10, "target": 21}, seats=(4,)),
        Preset("Asso pigliatutto", {"ace_takes_all": True}),
    ),
    move_fields=("card", "take"),
    view=CaptureView,
    deal_events=EVENTS,
    medium="server.bots.medium.capture:CaptureDeliberation",
    heuristics="server.bots.capture:SCOPA",
    search="server.bots.search.scopa:search_for",
    coach="server.bots.coach.capture:SCOPA",
    course="server.bots.guide.capture:SCOPA",
)
