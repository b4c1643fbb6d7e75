"""What goes into the machine (an action and a context), and what comes out (a change)."""

from collections.abc import Callable

from msgspec import Struct

from protocol.messages import Command, SearchState
from protocol.moves import Move
from server.engine.game import BySeat, Events
from server.engine.games import AnyDeal
from server.engine.record import RecordedDeal, RecordedMove
from server.rooms.machine.notices import Notice
from server.rooms.machine.room import Presence, Room
from server.stored import StoredStruct


class Guest(Struct, frozen=True, gc=False):
    """What a room is told of someone's profile."""

    player: str
    name: str
    face: str | None = None
    revision: int = 0
    avoids: frozenset[str] = frozenset()
    """The guests that this one must never be matched with."""
    program: bool = False


class Earlier(Struct, frozen=True):
    """For taking back the move of that version: the deal before it, which only the log can tell."""

    version: int
    deal: AnyDeal


class PlayerCommand(Struct, frozen=True, gc=False):
    guest: Guest
    command: Command
    earlier: Earlier | None = None


class Arrive(Struct, frozen=True):
    guest: Guest
    node: str


class Depart(Struct, frozen=True):
    presences: tuple[Presence, ...]


class BotMove(Struct, frozen=True):
    """A move for a bot's seat, an absent player's, or one whose time has run out."""

    seat: int
    turn: int
    move: Move


class NoteHint(Struct, frozen=True):
    """A hint is about to be given in that match."""

    match: str
    mark: int


class Tick(Struct, frozen=True):
    """Do whatever has fallen due."""


class Delivered(Struct, frozen=True):
    """Every listener has heard those notices."""

    notices: tuple[Notice, ...]


class Knock(Struct, frozen=True):
    """The guest asks to be let in at a locked table."""

    guest: Guest


class Reserve(Struct, frozen=True):
    """Hold a seat in a quick match for a guest who is about to connect."""

    guest: Guest


class CancelReservation(Struct, frozen=True):
    player: str


class UpdateGuest(Struct, frozen=True):
    guest: Guest


class Expel(Struct, frozen=True):
    """The guest has been banned from the server."""

    player: str


class Forget(Struct, frozen=True):
    """The guest has deleted their data."""

    player: str


class SetClosed(Struct, frozen=True):
    """The server's operator has closed the room, or opened it again."""

    closed: bool


class StartNow(Struct, frozen=True):
    """Whoever opened the room waits no longer. Bots take the chairs of those who are not here."""


class EndSoon(Struct, frozen=True):
    """Whoever opened the room has called the last deal."""


SystemAction = (
    Arrive
    | Depart
    | BotMove
    | NoteHint
    | Tick
    | Delivered
    | Knock
    | Reserve
    | CancelReservation
    | UpdateGuest
    | Expel
    | Forget
    | SetClosed
    | StartNow
    | EndSoon
)
Action = PlayerCommand | SystemAction


class Timing(Struct, frozen=True):
    bot_delay: float
    grace: float
    """How long a player may be away before a bot stands in."""


class Context(Struct, frozen=True, gc=False):
    """All that the machine knows of the world outside the room."""

    now: float
    timing: Timing
    new_seed: Callable[[], bytes]
    steady_since: float = 0.0
    """Since when players have been able to move. Nobody's time runs before it."""
    search_state: Callable[[str], SearchState | None] = lambda game: None
    """Why hard bots are not searching in that game, if they are not."""
    outages: tuple[tuple[float, float], ...] = ()
    """When no node was running, from and until, oldest first."""

    def after_uptime(self, start: float, seconds: float) -> float:
        """When the server will have been running for so long since `start`."""
        end = start + seconds
        for down, up in self.outages:
            if down < end and up > start:
                end += up - max(down, start)
        return end


class LogEntry(StoredStruct, frozen=True, array_like=True, omit_defaults=True):
    """A move, with the points if it ended a deal; a new deal; moves undone; or hints' marks."""

    move: RecordedMove | None = None
    points: BySeat | None = None
    deal: RecordedDeal | None = None
    undone: int = 0
    by_a_bot: bool = False
    hints: tuple[int, ...] = ()


class Change(Struct, frozen=True):
    room: Room
    events: Events = ()
    entry: LogEntry | None = None
    new_log: bool = False
    only_for: str | None = None
    """The sender of a command that changed nothing. Nobody else needs the new version."""
