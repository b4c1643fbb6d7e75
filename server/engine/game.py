"""The interface that every game implements."""

from typing import Annotated, ClassVar, Self, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from protocol.errors import Code, Refusal
from protocol.messages import Event
from protocol.moves import Cards, Move, OptionValues
from protocol.views import Dealt, Scored, Sheet, View

Events = tuple[Event, ...]
BySeat = tuple[int, ...]


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    target: int | None = None
    max_deals: Annotated[int, Meta(ge=1, le=200, description="The most deals in a match")] = 200

    def for_seats(self, seats: int) -> Self:
        """These options with everything settled that depends on the table, or a refusal."""
        return self

    def side(self, seat: int) -> int:
        """Partners share a side."""
        return seat


class Standing(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """Where the match stands, apart from the cards."""

    deal: int
    totals: BySeat
    max_deals: int
    winners: BySeat = ()
    sheet: Sheet | None = None


V = TypeVar("V", bound=View)


class Sight(Struct, frozen=True):
    """All that a bot is given: its seat's view, and what that seat has seen in this deal."""

    game: str
    seat: int
    legal: list[Move]
    view: View


class Deal(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """One deal, immutable. Stored as an array, so new fields go last and have defaults."""

    game: ClassVar[str]
    can_be_foregone: ClassVar[bool] = False

    options: Options
    dealer: int
    hands: tuple[Cards, ...]

    @classmethod
    def deck(cls, options: Options, seats: int) -> Cards:
        """The unshuffled deck."""
        raise NotImplementedError

    @classmethod
    def playable(cls, deck: Cards, seats: int, options: Options) -> bool:
        """False for a shuffle that the rules throw in."""
        return True

    @classmethod
    def start(
        cls, options: Options, seats: int, number: int, dealer: int, deck: Cards
    ) -> tuple[Self, Events]:
        raise NotImplementedError

    def to_move(self) -> BySeat:
        """The seats that have a decision to make; none once the deal is over."""
        raise NotImplementedError

    def legal(self, seat: int) -> list[Move]:
        """The moves of a seat that is to move."""
        raise NotImplementedError

    def apply(self, seat: int, move: Move) -> tuple[Self, Events]:
        """The deal after the move of a seat that is to move, or a refusal."""
        raise NotImplementedError

    def public_view(self, standing: Standing) -> View:
        """What a spectator may know."""
        raise NotImplementedError

    def seat_view(self, public: V, seat: int) -> V:
        """The public view, with what only that seat may know."""
        return replace(public, hand=self.hands[seat])

    def view(self, seat: int | None, standing: Standing) -> View:
        public = self.public_view(standing)
        return public if seat is None else self.seat_view(public, seat)

    def sight(self, seat: int, standing: Standing) -> Sight:
        raise NotImplementedError

    def is_foregone(self) -> bool:
        """Whether no move that is left can change the score, so that the deal may play itself."""
        return False

    def score(self) -> Sheet:
        raise NotImplementedError

    def side(self, seat: int) -> int:
        return self.options.side(seat)

    def solo_score(self, seat: int, standing: Standing) -> int | None:
        """The finished match as one figure, in games that have one for playing against a bot."""
        return None


class Preset(Struct, frozen=True):
    name: str
    options: OptionValues
    seats: BySeat | None = None
    """The numbers of seats that it suits, if it does not suit every table."""

    def suits(self, seats: int) -> bool:
        return self.seats is None or seats in self.seats


class Daily(Struct, frozen=True):
    """How a game is played as the daily challenge."""

    seats: int
    options: OptionValues


class Game(Struct, frozen=True):
    """A game's one registration: all that the rest of the server knows about it."""

    title: str
    deal: type[Deal]
    options: type[Options]
    seats: BySeat
    """The numbers of seats on offer, the usual one first."""
    presets: tuple[Preset, ...]
    daily: Daily | None = None
    move_fields: tuple[str, ...] = ("card",)
    """The fields of `Move` that the game uses, by their names in the protocol."""
    view: type[View] = View
    deal_events: tuple[type[Event], ...] = ()
    lowest_wins: bool = False
    medium: str | None = None
    """Where its `Deliberation` is, as `module:name`. With none, medium plays at random."""
    heuristics: str | None = None
    """Where its `Heuristics` are, as `module` or `module:name`. With none, easy plays at random."""
    search: str | None = None
    """Where its `Search` is, as `module:name`. With none, hard plays as medium does."""
    coach: str | None = None
    """Where its `Coach` is, as `module:name`. With none, moves get no explanation."""
    course: str | None = None
    """Where its `Course` is, as `module:name`. With none, it has no guided deal."""

    @property
    def events(self) -> tuple[type[Event], ...]:
        """Every kind of event that a match of this game can show."""
        return Dealt, *self.deal_events, Scored

    def merit(self, total: int) -> int:
        """A total or a number of points, signed so that higher is better."""
        return -total if self.lowest_wins else total

    def read_options(self, values: object, seats: int) -> Options:
        if seats not in self.seats:
            counts = " or ".join(map(str, sorted(self.seats)))
            raise Refusal(Code.BAD_OPTION, f"{self.title} is for {counts} seats, not {seats}")
        try:
            return msgspec.convert(values, self.options).for_seats(seats)
        except msgspec.ValidationError as error:
            raise Refusal(Code.BAD_OPTION, f"bad option: {error}") from None
        except UnicodeError:
            raise Refusal(Code.BAD_OPTION, "bad option: it has a lone surrogate") from None
