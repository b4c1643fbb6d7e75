"""What Escoba and Scopa share: a card takes one set from the table, and coins and sevens count."""

from functools import lru_cache
from typing import Annotated, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from protocol.errors import Code, Refusal
from protocol.moves import Card, Cards, Move
from protocol.views import (
    CaptureView,
    Sheet,
)
from server.engine.cards import COINS, LATIN, RANK, SIETE_DE_VELO, suit
from server.engine.fishing import (
    HAND,
    TEAM_SEATS,
    FishingDeal,
    FishingOptions,
    PlayedCard,
    each_worth,
    holder,
)
from server.engine.game import BySeat, Events, Options, Sight, Standing

PRIMIERA = {7: 21, 6: 18, 1: 16, 5: 15, 4: 14, 3: 13, 2: 12, 8: 10, 9: 10, 10: 10}
SEATS = (2, 3, 4, 6)
"""Five cannot share the 36 cards that the opening table leaves."""


class CaptureOptions(FishingOptions, frozen=True, kw_only=True):
    teams: Annotated[
        bool | None,
        Meta(
            description="Partners pool their captures; unset, true with four or six seats",
            extra_json_schema={"x-seats": list(TEAM_SEATS)},
        ),
    ] = None
    sides: Annotated[
        Literal[2, 3] | None,
        Meta(
            description="Six in teams make two sides of three, or three pairs; unset, two",
            extra_json_schema={"x-seats": [6], "x-needs": "teams"},
        ),
    ] = None

    def for_seats(self, seats: int) -> Self:
        settled = super().for_seats(seats)
        if seats == 6 and settled.teams:
            return replace(settled, sides=self.sides or 2)
        if self.sides:
            raise Refusal(Code.BAD_OPTION, "sides is only for six seats in teams")
        return settled

    def side(self, seat: int) -> int:
        return seat % (self.sides or 2) if self.teams else seat

    def captures(self, card: Card, table: Cards) -> list[Cards]:
        """Every set of table cards that `card` can take."""
        raise NotImplementedError

    def can_sweep(self, card: Card) -> bool:
        """Whether clearing the table with that card is worth a point."""
        return True


class CaptureSight(Sight, frozen=True):
    view: CaptureView
    options: CaptureOptions
    hand_must_capture: bool
    by_primiera: bool
    opening: Cards
    opening_sweeps: int
    plays: tuple[PlayedCard, ...]
    hand_size: int = HAND
    napola: bool = False
    re_bello: bool = False
    ace_takes_all: bool = False
    bonuses: bool = False


def subsets_totalling(cards: Cards, wanted: int) -> list[Cards]:
    found: list[Cards] = []
    for index, card in enumerate(cards):
        left = wanted - RANK[card]
        if left == 0:
            found.append((card,))
        elif left > 0:
            found += [(card, *rest) for rest in subsets_totalling(cards[index + 1 :], left)]
    return found


def primiera(pile: Cards) -> int:
    """The best card of each suit, added up; nothing if a suit is missing."""
    best: dict[str, int] = {}
    for card in pile:
        best[suit(card)] = max(best.get(suit(card), 0), PRIMIERA[RANK[card]])
    return sum(best.values()) if len(best) == 4 else 0


@lru_cache(maxsize=64)  # Every seat's view of a position asks for the same counts.
def _prizes(piles: tuple[Cards, ...]) -> tuple[BySeat, BySeat, int | None]:
    """The coins and the sevens in each pile, and the pile that has the seven of coins."""
    spelled = ["".join(pile) for pile in piles]
    return (
        tuple([text.count(COINS) for text in spelled]),
        tuple([text.count("7") for text in spelled]),
        holder(piles, SIETE_DE_VELO),
    )


class CaptureDeal(FishingDeal, frozen=True):
    options: CaptureOptions

    def why_it_captures(self, card: Card) -> str:
        raise NotImplementedError

    def why_not(self, card: Card, take: Cards) -> str:
        raise NotImplementedError

    def hand_must_capture(self) -> bool:
        return False

    def by_primiera(self) -> bool:
        return True

    @classmethod
    def deck(cls, options: Options, seats: int) -> Cards:
        return LATIN

    def legal(self, seat: int) -> list[Move]:
        moves = [
            Move(card, take)
            for card in self.hands[seat]
            for take in self.options.captures(card, self.table) or [()]
        ]
        if self.hand_must_capture():
            return [move for move in moves if move.take] or moves
        return moves

    def apply(self, seat: int, move: Move) -> tuple[Self, Events]:
        card, take = move.card, move.take or ()
        if card is None:
            raise Refusal(
                Code.BAD_MESSAGE, "a move in this game is a `card` and what it will `take`"
            )
        self._check_held(seat, card)
        if take:
            self._check_capture(card, take)
        else:
            self._check_trail(seat, card)
        deal = self._with_play(seat, PlayedCard(card, take))
        clears = len(take) == len(self.table) and self.options.can_sweep(card)
        return deal._capture_or_trail(seat, card, take, clears)

    def _check_trail(self, seat: int, card: Card) -> None:
        for held in (card, *self.hands[seat]) if self.hand_must_capture() else (card,):
            if self.options.captures(held, self.table):
                raise Refusal(
                    Code.CAPTURE_REQUIRED, f"{self.why_it_captures(held)}, so it must capture"
                )

    def _check_capture(self, card: Card, take: Cards) -> None:
        self._check_lying(take, self.table, Code.BAD_CAPTURE)
        if set(take) not in map(set, self.options.captures(card, self.table)):
            raise Refusal(Code.BAD_CAPTURE, self.why_not(card, take))

    def score(self) -> Sheet:
        piles, sweeps = self._by_side()
        return Sheet.of(
            each_worth("sweeps", sweeps),
            self._most("cards", [len(pile) for pile in piles]),
            self._most("coins", [sum(suit(card) == COINS for card in pile) for pile in piles]),
            self._most("velo", [pile.count(SIETE_DE_VELO) for pile in piles]),
            self._most("primiera", [primiera(pile) for pile in piles])
            if self.by_primiera()
            else self._most("sevens", [sum(RANK[card] == 7 for card in pile) for pile in piles]),
        )

    def public_view(self, standing: Standing) -> CaptureView:
        coins, sevens, velo = _prizes(self.piles)
        return self._view(CaptureView, standing, coins=coins, sevens=sevens, velo=velo)

    def sight(self, seat: int, standing: Standing) -> CaptureSight:
        return CaptureSight(
            game=self.game,
            seat=seat,
            legal=self.legal(seat),
            view=self.seat_view(self.public_view(standing), seat),
            options=self.options,
            hand_must_capture=self.hand_must_capture(),
            by_primiera=self.by_primiera(),
            opening=self.opening,
            opening_sweeps=self.opening_sweeps(self.opening),
            plays=self.plays,
            hand_size=self.options.hand_size(),
        )
