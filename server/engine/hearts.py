"""Hearts."""

from functools import cache
from itertools import chain
from typing import Annotated, ClassVar

from msgspec import Meta

from protocol.moves import Card
from protocol.views import Sheet, SheetLine, TrickView
from server.engine.cards import FRENCH, FRENCH_SUITS, suit, without
from server.engine.game import Game, Preset
from server.engine.trick_rules import Pack, TrickOptions, TrickRules, ace_high, rotating_pass
from server.engine.tricks import EVENTS, TrickDeal

HEARTS, CLUBS = "h", "c"
QUEEN_OF_SPADES = "12s"
JACK_OF_DIAMONDS, JACK_POINTS = "11d", -10
PENALTY = {card: 1 for card in FRENCH if suit(card) == HEARTS} | {QUEEN_OF_SPADES: 13}
STRENGTH = ace_high(FRENCH)


def pack_without(*left_out: Card) -> Pack:
    return Pack(without(FRENCH, left_out), FRENCH_SUITS, HEARTS, QUEEN_OF_SPADES, PENALTY, STRENGTH)


PACKS = {
    4: pack_without(),
    3: pack_without("2d"),
    5: pack_without("2d", "2c"),
    6: pack_without("2d", "3d", "2c", "3c"),
}
"""For each number of seats on offer, the usual one first, a pack that they can share evenly."""


@cache
def _lowest_club(pack: Pack) -> Card:
    return min((card for card in pack.cards if suit(card) == CLUBS), key=STRENGTH.__getitem__)


class HeartsOptions(TrickOptions, frozen=True, kw_only=True):
    target: Annotated[int, Meta(ge=10, le=1000, description="The total that ends the match")] = 100
    pass_count: Annotated[int, Meta(ge=0, le=3, description="Cards that each seat passes")] = 3
    jack_of_diamonds: Annotated[bool, Meta(description="Whoever takes it scores 10 less")] = False
    queen_breaks: Annotated[
        bool, Meta(description="Hearts may be led once the queen of spades has been played")
    ] = False

    def pack(self, seats: int) -> Pack:
        return PACKS[seats]

    def trick_rules(self, seats: int) -> TrickRules:
        return TrickRules(
            pack=PACKS[seats],
            pass_count=self.pass_count,
            first_lead=_lowest_club(PACKS[seats]),
            lead_penalty_suit="broken",
            trick_points=0,
            penalty_points=1,
            all_penalties=(0, 26),
            strict_first_trick=True,
            black_card_breaks=self.queen_breaks,
            bonus_card=JACK_OF_DIAMONDS if self.jack_of_diamonds else None,
            bonus_points=JACK_POINTS,
        )

    def pass_step(self, deal: int, seats: int) -> int:
        return rotating_pass(deal, seats) if self.pass_count else 0


class Hearts(TrickDeal, frozen=True, tag="hearts"):
    game: ClassVar[str] = "hearts"
    can_be_foregone: ClassVar[bool] = True

    options: HeartsOptions

    def is_foregone(self) -> bool:
        if not self.leaders or not any(self.hands):
            return False
        jack = self.rules.bonus_card
        untaken = chain(*self.hands, (laid.card for laid in self.trick))
        return not any(card in PENALTY or card == jack for card in untaken)

    def score(self) -> Sheet:
        sheet = self._all_to_one("moon") or Sheet.of(
            self._penalty_line("hearts", lambda card: suit(card) == HEARTS),
            self._penalty_line("queen", lambda card: card == QUEEN_OF_SPADES),
        )
        if not self.options.jack_of_diamonds:
            return sheet
        jacks = tuple(pile.count(JACK_OF_DIAMONDS) for pile in self._piles())
        return Sheet.of(
            *sheet.lines, SheetLine("jack", jacks, tuple(JACK_POINTS * n for n in jacks))
        )


GAME = Game(
    title="Hearts",
    deal=Hearts,
    options=HeartsOptions,
    seats=tuple(PACKS),
    presets=(
        Preset("Classic", {}),
        Preset("Quick", {"max_deals": 4}),
        Preset("Short", {"target": 50}),
        Preset("Omnibus", {"jack_of_diamonds": True, "queen_breaks": True}),
    ),
    move_fields=("card", "pass"),
    view=TrickView,
    deal_events=EVENTS,
    lowest_wins=True,
    medium="server.bots.medium.tricks:deliberate",
    heuristics="server.bots.hearts",
    search="server.bots.search.tricks:TrickSearch",
    coach="server.bots.coach.trick_reasons:HEARTS",
    course="server.bots.guide.tricks:HEARTS",
)
