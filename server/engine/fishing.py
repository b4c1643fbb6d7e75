"""What the fishing games share: a table to capture from, hands that are refilled, and piles."""

from collections.abc import Iterable
from typing import Annotated, ClassVar, Self, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from protocol.errors import Code, Refusal
from protocol.messages import Event
from protocol.moves import Card, Cards
from protocol.views import (
    Capture,
    FishingView,
    Leftovers,
    Opening,
    Played,
    Refilled,
    SheetLine,
)
from server.engine.cards import LATIN_SUITS, deal_out, spoken, with_seat, without
from server.engine.game import BySeat, Deal, Events, Options, Standing

HAND = 3
OPENING = 4
TEAM_SEATS = (4, 6)

Target = Annotated[int, Meta(ge=1, le=99, description="The total that ends the match")]


class FishingOptions(Options, frozen=True, kw_only=True):
    target: Target = 15
    teams: Annotated[
        bool | None,
        Meta(
            description="Seats 0 and 2 against 1 and 3; unset, true with four seats",
            extra_json_schema={"x-seats": [4]},
        ),
    ] = None

    def for_seats(self, seats: int) -> Self:
        if self.teams and seats not in TEAM_SEATS:
            raise Refusal(Code.BAD_OPTION, f"{seats} seats cannot play in teams")
        return replace(self, teams=seats in TEAM_SEATS) if self.teams is None else self

    def side(self, seat: int) -> int:
        return seat % 2 if self.teams else seat

    def hand_size(self) -> int:
        return HAND

    def opening(self, deck: Cards, seats: int) -> Cards:
        """The cards that go face up: four, unless the hands leave none."""
        return deck[self.hand_size() * seats :][:OPENING]


class PlayedCard(Struct, frozen=True, array_like=True, gc=False, forbid_unknown_fields=True):
    card: Card
    take: Cards


EVENTS = (Opening, Played, Refilled, Leftovers)


V = TypeVar("V", bound=FishingView)


def holder(piles: tuple[Cards, ...], card: Card) -> int | None:
    return next((seat for seat, pile in enumerate(piles) if card in pile), None)


def each_worth(kind: str, counts: Iterable[int], worth: int = 1) -> SheetLine:
    counted = tuple(counts)
    return SheetLine(kind, counted, tuple(worth * count for count in counted))


class FishingDeal(Deal, frozen=True):
    suits: ClassVar[dict[str, str]] = LATIN_SUITS
    last_card_sweeps: ClassVar[bool] = True

    options: FishingOptions
    table: Cards
    stock: Cards
    opening: Cards
    piles: tuple[Cards, ...]
    sweeps: BySeat
    plays: tuple[PlayedCard, ...] = ()
    last_capture: Capture | None = None

    @staticmethod
    def opening_sweeps(table: Cards) -> int:
        return 0

    @classmethod
    def start(
        cls, options: Options, seats: int, number: int, dealer: int, deck: Cards
    ) -> tuple[Self, Events]:
        assert isinstance(options, FishingOptions)
        each, table = options.hand_size(), options.opening(deck, seats)
        stock = deck[each * seats + len(table) :]
        hands = deal_out(deck, seats, dealer, each)
        deal = cls(options, dealer, hands, table, stock, table, ((),) * seats, (0,) * seats)
        if sweeps := cls.opening_sweeps(table):
            capture = Capture(dealer, None, table, sweeps)
            return deal._after(capture), (Opening(dealer, table, sweeps),)
        return deal, ()

    def to_move(self) -> BySeat:
        seat = (self.dealer + 1 + len(self.plays)) % len(self.hands)
        return (seat,) if self.hands[seat] else ()

    def _check_held(self, seat: int, card: Card) -> None:
        if card not in self.hands[seat]:
            raise Refusal(Code.CARD_NOT_IN_HAND, f"{spoken(card, self.suits)} is not in your hand")

    def _check_lying(self, cards: Cards, lying: Cards, code: Code) -> None:
        for card in cards:
            if card not in lying:
                raise Refusal(code, f"{spoken(card, self.suits)} is not on the table")
        if len(set(cards)) < len(cards):
            raise Refusal(code, "a card can be taken only once")

    def _with_play(self, seat: int, play: PlayedCard) -> Self:
        hands = with_seat(self.hands, seat, without(self.hands[seat], (play.card,)))
        return replace(self, hands=hands, plays=(*self.plays, play))

    def _capture_or_trail(
        self, seat: int, card: Card, take: Cards, clears: bool
    ) -> tuple[Self, Events]:
        """Finish the turn of a card that has left its hand."""
        if not take:
            return replace(self, table=(*self.table, card))._end_turn(Played(seat, card, take, 0))
        sweeps = int(clears and (self.last_card_sweeps or any(self.hands) or bool(self.stock)))
        deal = self._after(Capture(seat, card, take, sweeps))
        return deal._end_turn(Played(seat, card, take, sweeps))

    def _after(self, capture: Capture) -> Self:
        seat = capture.seat
        won = (capture.card, *capture.take) if capture.card else capture.take
        return replace(
            self,
            table=without(self.table, capture.take),
            piles=with_seat(self.piles, seat, self.piles[seat] + won),
            sweeps=with_seat(self.sweeps, seat, self.sweeps[seat] + capture.sweeps),
            last_capture=capture,
        )

    def _end_turn(self, event: Event) -> tuple[Self, Events]:
        if any(self.hands):
            return self, (event,)
        if self.stock:
            seats, each = len(self.hands), self.options.hand_size()
            hands = deal_out(self.stock, seats, self.dealer, each)
            return replace(self, hands=hands, stock=self.stock[each * seats :]), (event, Refilled())
        if not self.table or self.last_capture is None:
            return self, (event,)
        seat = self.last_capture.seat
        piles = with_seat(self.piles, seat, self.piles[seat] + self.table)
        return replace(self, table=(), piles=piles), (event, Leftovers(seat, self.table))

    def _by_side(self) -> tuple[list[Cards], BySeat]:
        """For each seat, the cards and the sweeps of its side."""
        seats = range(len(self.hands))
        teams = [[s for s in seats if self.side(s) == self.side(seat)] for seat in seats]
        piles = [tuple(card for s in team for card in self.piles[s]) for team in teams]
        sweeps = tuple(sum(self.sweeps[s] for s in team) for team in teams)
        return piles, sweeps

    def _most(self, kind: str, counts: list[int], worth: int = 1) -> SheetLine:
        top = max(counts)
        alone = len({self.side(seat) for seat, count in enumerate(counts) if count == top}) == 1
        return SheetLine(kind, tuple(counts), tuple(worth * (alone and n == top) for n in counts))

    def _view(self, kind: type[V], standing: Standing, **own: object) -> V:
        """A view with what every fishing game shows, and the game's `own` fields."""
        return kind(
            deal=standing.deal,
            totals=standing.totals,
            max_deals=standing.max_deals,
            winners=standing.winners,
            sheet=standing.sheet,
            dealer=self.dealer,
            to_move=self.to_move(),
            hand=(),
            hand_sizes=tuple(map(len, self.hands)),
            table=self.table,
            stock=len(self.stock),
            captured=tuple(map(len, self.piles)),
            sweeps=self.sweeps,
            last_capture=self.last_capture,
            **own,
        )
