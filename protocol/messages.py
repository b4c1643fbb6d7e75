"""The socket's messages. One map a frame, told apart by `type`."""

from typing import Annotated, Generic, Literal, TypeVar

from msgspec import Meta, Struct

from protocol.moves import Level, Move, OptionValues

MAX_ID = 128
MAX_CHAT = 300

Id = Annotated[str, Meta(min_length=1, max_length=MAX_ID)]
Phase = Literal["lobby", "playing", "finished"]
Reaction = Literal["applause", "laugh", "wow", "oops", "think", "thanks"]

# Close codes, besides the standard ones.
CLOSE_REFUSED = 4403
"""The error before it is final: do not reconnect."""
CLOSE_REWOUND = 4409
"""The store came back older than this connection has seen: reconnect, and believe the new state."""


class Request(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True, gc=False):
    """Client to server."""


class Hello(Request, frozen=True, tag="hello"):
    """The first frame. Answered with a state; someone with no seat is a spectator."""

    token: str
    id: Id | None = None


class Ping(Request, frozen=True, tag="ping"):
    """Answered with a pong. For browsers, which cannot send WebSocket pings."""


class Command(Request, frozen=True):
    """Answered with an ack or an error that carries the same id."""

    id: Id


class Sit(Command, frozen=True, tag="sit"):
    """Take that seat, or the first free one; or change seat."""

    seat: int | None = None


class Leave(Command, frozen=True, tag="leave"):
    """Give up the seat and watch. In a match, a bot plays the seat from then on."""


class AddBot(Command, frozen=True, tag="add_bot"):
    """Host only. Seat a bot, or change a bot's level."""

    seat: int
    level: Level


class Remove(Command, frozen=True, tag="remove"):
    """Host only. Remove a bot, or a person, who cannot come back."""

    seat: int


class Start(Command, frozen=True, tag="start"):
    """Host only. Empty seats get medium bots."""


class MakeMove(Command, frozen=True, tag="move"):
    """`turn` is the one from the state being answered."""

    turn: int
    move: Move


class Ready(Command, frozen=True, tag="ready"):
    """The score has been read. The pause ends early once everyone present says so."""


class Resume(Command, frozen=True, tag="resume"):
    """Take the seat back from a bot that stood in after turns ran out."""


class LastDeal(Command, frozen=True, tag="last_deal"):
    """Host only. The deal being played, or about to be, ends the match."""


class Rematch(Command, frozen=True, tag="rematch"):
    """Ask for another match at this table. It starts once everyone present has asked."""


class Reopen(Command, frozen=True, tag="reopen"):
    """Host only. After a match, go back to the waiting room, to change who sits where."""


class Chat(Command, frozen=True, tag="chat"):
    """Say something to the room."""

    text: Annotated[str, Meta(min_length=1, max_length=MAX_CHAT)]


class React(Command, frozen=True, tag="react"):
    """Show a quick reaction."""

    reaction: Reaction


class AskHint(Command, frozen=True, tag="hint"):
    """Answered with a hint, in a match with no other person. Changes nothing."""


ClientMessage = (
    Hello
    | Ping
    | Sit
    | Leave
    | AddBot
    | Remove
    | Start
    | MakeMove
    | Ready
    | Resume
    | LastDeal
    | Rematch
    | Reopen
    | Chat
    | React
    | AskHint
)


class Event(Struct, frozen=True, tag_field="type", gc=False):
    """Something that everyone at the table just saw. Each game defines its own."""

    def needs_a_look(self) -> bool:
        """Whether bots should leave people a moment to take it in."""
        return False


class SeatInfo(Struct, frozen=True, omit_defaults=True, gc=False):
    name: str
    bot: Level | None
    away: bool = False
    stand_in: bool = False
    ready: bool = False


class RoomInfo(Struct, frozen=True, omit_defaults=True, gc=False):
    code: str
    game: str
    phase: Phase
    match: str | None
    seats: tuple[SeatInfo | None, ...]
    options: OptionValues
    private: bool
    host: int | None
    spectators: int
    turn_seconds: int | None = None
    rated: bool = False
    daily: str | None = None
    commitment: str | None = None
    next_commitment: str | None = None
    seed: str | None = None
    solo_score: int | None = None


class Reply(Struct, frozen=True, tag_field="type", gc=False):
    """Server to client."""


class Ack(Reply, frozen=True, tag="ack"):
    """Stored. The same id gets an ack again and changes nothing."""

    id: str
    version: int


class Error(Reply, frozen=True, tag="error"):
    """Refused. `id` is null if the frame had none."""

    id: str | None
    code: str
    message: str


class Pong(Reply, frozen=True, tag="pong"):
    """The answer to a ping."""


class Hint(Reply, frozen=True, tag="hint"):
    """A good move for `turn`, and the key of the reason for it."""

    id: str
    turn: int
    move: Move
    reason: str


RoomT = TypeVar("RoomT")
ViewT = TypeVar("ViewT")
EventsT = TypeVar("EventsT")


class StateOf(Reply, Generic[RoomT, ViewT, EventsT], frozen=True, tag="state", omit_defaults=True):
    """All that this client needs to draw the table."""

    version: int
    room: RoomT
    seat: int | None
    turn: int
    legal: list[Move]
    view: ViewT | None
    events: EventsT
    is_host: bool = False
    can_hint: bool = False
    stars: tuple[int, ...] = ()
    """Places in `legal` of the best way to play each card that has several."""
    clock_ms: int | None = None
    """Left on the turn clock or, between deals, of the pause."""


# Views and events belong to each game, so a client gets them as plain maps.
State = StateOf[RoomInfo, dict[str, object], list[dict[str, object]]]
ServerMessage = Ack | Error | Pong | Hint | State
