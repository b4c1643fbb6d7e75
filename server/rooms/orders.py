"""Everything that can be asked of a room, by people, bots, nodes and time."""

from msgspec import Struct

from protocol.messages import Command
from protocol.moves import Move
from server.rooms.room import Person, Visit


class Sent(Struct, frozen=True, gc=False):
    person: Person
    command: Command


class Arrive(Struct, frozen=True):
    person: Person
    node: str


class Depart(Struct, frozen=True):
    visits: tuple[Visit, ...]


class BotMove(Struct, frozen=True):
    """For a bot's seat, an absent player's, or one whose time has run out."""

    seat: int
    turn: int
    move: Move


class Elapse(Struct, frozen=True):
    """Do whatever has fallen due."""


class Settle(Struct, frozen=True):
    match: str


class Forget(Struct, frozen=True):
    """The player has deleted their data."""

    player: str


Order = Sent | Arrive | Depart | BotMove | Elapse | Settle | Forget
