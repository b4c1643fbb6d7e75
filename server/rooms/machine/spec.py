"""The description from which every room is opened."""

from msgspec import Struct

from protocol.messages import RoomKind
from protocol.moves import Cards, Level
from server.engine.game import BySeat
from server.engine.match import Rules
from server.engine.record import RecordedMove
from server.rooms.machine.actions import Guest
from server.rooms.machine.room import FirstTry, Settings, SharedDeals


class Position(Struct, frozen=True):
    """A point in a deal, from which that one deal is played out."""

    dealer: int
    seed: bytes
    deck: Cards
    number: int = 0
    """The deal's place in its match, on which the direction of a pass may depend."""
    moves: tuple[RecordedMove, ...] = ()
    totals: BySeat = ()
    """Before the deal, if it is not the first."""
    hints: tuple[int, ...] = ()
    """The marks of the hints that were given when the moves were first made."""


class RoomSpec(Struct, frozen=True, kw_only=True):
    kind: RoomKind
    """It decides what is allowed, how the match starts, and how absence is treated."""
    rules: Rules
    seats: tuple[Guest | Level | None, ...]
    """From seat 0. The seats that are not listed are empty."""
    host: Guest | None
    settings: Settings = Settings()
    deals: SharedDeals | Position | None = None
    """Without it, each deal has a fresh seed."""
    belongs_to: str | None = None
    first_try: FirstTry | None = None
    code: str | None = None
    """Given by a caller who may ask twice and must get one room. Otherwise it is drawn."""
