"""Each game's view and events: what the engine shows, and what a client may read them as.

The parts that are also stored in a deal refuse fields that they do not know, so that a server never
rewrites what it cannot read whole. `view_of` drops such fields first, so that a program goes on
working with later servers.
"""

from typing import Any, Self, TypeVar, get_args

from msgspec import Struct, convert, field
from msgspec.structs import fields

from .events import RoomEvent
from .messages import BotState, Event, State
from .moves import Card, Cards

BySeat = tuple[int, ...]


class SheetLine(Struct, frozen=True, forbid_unknown_fields=True):
    """One reason for points: what each seat had of it, and what that scored."""

    kind: str
    counts: BySeat
    points: BySeat


class Sheet(Struct, frozen=True, forbid_unknown_fields=True):
    points: BySeat
    lines: tuple[SheetLine, ...]

    @classmethod
    def of(cls, *lines: SheetLine) -> Self:
        return cls(tuple(map(sum, zip(*(line.points for line in lines), strict=True))), lines)


class View(Struct, frozen=True, gc=False):
    """What one seat, or a spectator, may know. Views name what is shown; nothing is stripped."""

    deal: int
    totals: BySeat
    max_deals: int
    winners: BySeat
    sheet: Sheet | None
    dealer: int
    to_move: BySeat
    hand: Cards
    hand_sizes: BySeat


class Capture(Struct, frozen=True, forbid_unknown_fields=True):
    """`card` is null for what the dealer took from the opening table."""

    seat: int
    card: Card | None
    take: Cards
    sweeps: int


class FishingView(View, frozen=True):
    """What every game shows in which cards are captured from the table."""

    table: Cards
    stock: int
    captured: BySeat
    sweeps: BySeat
    last_capture: Capture | None


class CaptureView(FishingView, frozen=True):
    """Escoba and Scopa."""

    coins: BySeat
    sevens: BySeat
    velo: int | None
    """The seat that has captured the seven of coins."""


class Build(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    value: int
    owner: int
    cards: Cards
    multiple: bool
    """Its cards total more than its value, so it can no longer be raised."""


class CassinoView(FishingView, frozen=True):
    builds: tuple[Build, ...]
    spades: BySeat
    aces: BySeat
    big_cassino: int | None
    """The seat that has captured the ten of diamonds."""
    little_cassino: int | None
    """The seat that has captured the two of spades."""


class Laid(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    seat: int
    card: Card


class Trick(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    winner: int
    cards: tuple[Laid, ...]
    points: int


class TrickView(View, frozen=True):
    """Peppa Tencia and Hearts."""

    trick: tuple[Laid, ...]
    last_trick: Trick | None
    points: BySeat
    pass_step: int
    passing: bool
    passed: Cards
    received: Cards
    penalties: tuple[Cards, ...]
    """By seat, the penalty cards taken so far."""
    jack: int | None = None
    """The seat that has taken the jack of diamonds, where that scores."""


class Dealt(Event, frozen=True, tag="dealt"):
    deal: int
    dealer: int

    def needs_a_look(self) -> bool:
        return True


class Scored(Event, frozen=True, tag="scored"):
    deal: int
    points: BySeat


class Played(Event, frozen=True, tag="played"):
    seat: int
    card: Card
    take: Cards
    sweeps: int

    def needs_a_look(self) -> bool:
        return bool(self.take)


class Opening(Event, frozen=True, tag="opening"):
    seat: int
    take: Cards
    sweeps: int

    def needs_a_look(self) -> bool:
        return True


class Refilled(Event, frozen=True, tag="refilled"):
    pass


class Leftovers(Event, frozen=True, tag="leftovers"):
    seat: int
    take: Cards


class Built(Event, frozen=True, tag="built"):
    seat: int
    card: Card
    build: int
    joined: Cards = field(name="with")

    def needs_a_look(self) -> bool:
        return True


class Chose(Event, frozen=True, tag="chose"):
    seat: int


class Passed(Event, frozen=True, tag="passed"):
    def needs_a_look(self) -> bool:
        return True


class LaidDown(Event, frozen=True, tag="laid"):
    seat: int
    card: Card


class TrickWon(Event, frozen=True, tag="trick"):
    seat: int
    points: int

    def needs_a_look(self) -> bool:
        return True


FishingEvent = Played | Opening | Refilled | Leftovers | Built
TrickEvent = Chose | Passed | LaidDown | TrickWon
GameEvent = Dealt | Scored | FishingEvent | TrickEvent
TableEvent = GameEvent | RoomEvent

V = TypeVar("V", bound=View)

_EVENT_TYPES = {kind.__struct_config__.tag: kind for kind in get_args(TableEvent)}


def view_of(state: State, kind: type[V]) -> V:
    """The state's view as that kind. Raises `ValueError` if it is not one, or there is no match."""
    if state.view is None:
        raise ValueError("there is no view, since no match has started")
    try:
        return convert(_known_fields(state.view, kind), kind)
    except ValueError as error:
        raise ValueError(f"{state.room.game} has no {kind.__name__}: {error}") from None


def _known_fields(value: Any, kind: Any) -> Any:
    while inner := get_args(kind):  # A tuple of a type, or that type or None.
        kind = inner[0]
    if isinstance(value, list | tuple):
        return [_known_fields(each, kind) for each in value]
    if isinstance(value, dict) and issubclass(kind, Struct):
        known = {each.encode_name: each.type for each in fields(kind)}
        return {name: _known_fields(value[name], known[name]) for name in known.keys() & value}
    return value


def events_of(state: State) -> list[TableEvent]:
    """The state's events, without any of a type that this version does not know."""
    return _typed(state.events)


def history_of(state: BotState) -> list[TableEvent]:
    """The same for every event of the deal so far."""
    return _typed(state.history)


def _typed(events: list[dict[str, object]]) -> list[TableEvent]:
    known = (each for each in events if each["type"] in _EVENT_TYPES)
    return [convert(each, _EVENT_TYPES[each["type"]]) for each in known]
