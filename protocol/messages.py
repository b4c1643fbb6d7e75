"""The socket's messages. One map a frame, told apart by `type`."""

from typing import Annotated, Generic, Literal, TypeVar

from msgspec import UNSET, Meta, Struct, UnsetType

from .coaching import Facts, FirstTryInfo
from .lessons import Lesson
from .moves import Level, Move, OptionValues

MAX_ID = 128
MAX_CHAT = 300
MAX_LINK = 500

Id = Annotated[str, Meta(min_length=1, max_length=MAX_ID)]
Phase = Literal["lobby", "playing", "finished"]
Reaction = Literal["applause", "laugh", "wow", "oops", "think", "thanks"]
SearchState = Literal["starting", "unavailable"]
RoomKind = Literal["private", "public", "quick", "daily", "practice", "guided", "tournament"]
Rotation = Literal["none", "turns", "winner"]
Pace = Literal["slow", "normal", "fast"]
Outcome = Literal["won", "drew", "lost", "left"]
Unrated = Literal["private", "rules", "no_clock", "bots", "away", "not_agreed", "left_early"]
"""Why a match is not rated, or would not be if it began now."""
Watching = Literal["away", "left", "rotated", "unseated", "no_chair", "claimed", "still_looking"]
"""Why someone who had a seat is watching, when they did not choose to."""
LONGEST_LIVE_TURN, LONGEST_SLOW_TURN = 600, 14 * 24 * 3600
TurnSeconds = Annotated[int, Meta(ge=5, le=LONGEST_SLOW_TURN)]

CLOSE_TRY_LATER = 1013
"""The hello came late, a limit was passed or the store is down: keep the token, and reconnect."""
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
    """Take that seat, or the first free one; change seat; or take your chair back from a bot."""

    seat: int | None = None


class Leave(Command, frozen=True, tag="leave"):
    """Give up the seat and watch. In a match, a bot plays the seat from then on."""


class AddBot(Command, frozen=True, tag="add_bot"):
    """Host only. Seat a bot, or change a bot's level."""

    seat: int
    level: Level


class Remove(Command, frozen=True, tag="remove"):
    """Host only. Remove a bot, or a person, who is then kept out. Give `seat` or `person`."""

    seat: int | None = None
    person: str | None = None


class Start(Command, frozen=True, tag="start"):
    """Start the match. The queue and then medium bots fill the empty seats.

    For the host, or any player at a full slow table or in a quick match that has waited.
    """


class MakeMove(Command, frozen=True, tag="move"):
    """`turn` is the one from the state being answered."""

    turn: int
    move: Move


class Ready(Command, frozen=True, tag="ready"):
    """Between deals, the score has been read. In the waiting room, you ask for this match."""


class Resume(Command, frozen=True, tag="resume"):
    """Take the seat back from a bot that stood in after turns ran out."""


class StandIn(Command, frozen=True, tag="stand_in"):
    """At a slow table, let a bot play for the absent person in that seat until they return."""

    seat: int


class TakeBack(Command, frozen=True, tag="take_back"):
    """At a private table, ask to undo your last move and the bots' since.

    It is possible until another person moves, you see new cards, or the deal ends. Alone with bots,
    it happens at once.
    """


class AnswerTakeBack(Command, frozen=True, tag="answer_take_back"):
    """Every other seated person must agree, and bots wait 20 seconds for that.

    Whoever asked withdraws by not agreeing.
    """

    agree: bool


class Look(Command, frozen=True, tag="look"):
    """Whether this guest's page is in view. Someone who is not looking may get push messages."""

    on: bool


class Call(Command, frozen=True, tag="call"):
    """Ask a kept table's absent members to come now. It can be done once in ten minutes."""


class SetPlan(Command, frozen=True, tag="plan"):
    """Host only. Set a kept table's next evening, within a year, or clear it with `at` null.

    A weekly evening keeps its time of day in `time_zone`, which is an IANA zone.
    """

    at: float | None
    time_zone: str | None = None
    weekly: bool = False


class Answer(Command, frozen=True, tag="answer"):
    """Say whether you will come to the planned evening."""

    coming: bool


class LastDeal(Command, frozen=True, tag="last_deal"):
    """Host only. The deal being played, or about to be, ends the match."""


class Rematch(Command, frozen=True, tag="rematch"):
    """Ask for another match at this table. It starts once everyone present has asked."""


class Reopen(Command, frozen=True, tag="reopen"):
    """Host only. After a match, go back to the waiting room, to change who sits where."""


class SetRules(Command, frozen=True, tag="set_rules"):
    """Host only, when no match is being played. The room goes back to its waiting phase."""

    game: str
    seats: int
    options: dict[str, object] = {}
    turn_seconds: TurnSeconds | None = None


class Swap(Command, frozen=True, tag="swap"):
    """Host only, in the waiting phase. Exchange two seats."""

    seat: int
    other: int


class ShuffleSeats(Command, frozen=True, tag="shuffle_seats"):
    """Host only, in the waiting phase. Draw the seats, and so the partners, by lot."""


class AskSeat(Command, frozen=True, tag="ask_seat"):
    """A watcher asks for that seat, or for the next that comes free."""

    seat: int | None = None


class GiveSeat(Command, frozen=True, tag="give_seat"):
    """Host only. A watcher takes over the seat of a bot or of someone away, with its cards.

    In one match a person can hold only one seat. With `displace`, between matches in a private
    room, the seat can be anyone's, and they then head the queue.
    """

    seat: int
    person: str
    displace: bool = False


class Unseat(Command, frozen=True, tag="unseat"):
    """Host only, in a private room. That person becomes a watcher, as if they had sent `leave`."""

    person: str


class Readmit(Command, frozen=True, tag="readmit"):
    """Host only, in a private room. Someone who was removed may come back."""

    person: str


class Claim(Command, frozen=True, tag="claim"):
    """Say "that's me" of a person who is away, in a private room."""

    person: str


class Recognise(Command, frozen=True, tag="recognise"):
    """Agree to that person's claim. For the host, or anyone seated while the host is away.

    The claimant gets the other's seat, name, place in the queue, standings, chat and roles.
    """

    person: str


class Unrecognise(Command, frozen=True, tag="unrecognise"):
    """Undo that person's claim. For the host, either of the two, or whoever agreed to it."""

    person: str


class Admit(Command, frozen=True, tag="admit"):
    """Let in someone who has knocked. For the host, or anyone seated while the host is away."""

    person: str


class Hold(Command, frozen=True, tag="hold"):
    """Host only, after a match. While it is on, no rematch starts."""

    on: bool


class Withdraw(Command, frozen=True, tag="withdraw"):
    """Take back your `ask_seat` and `claim`. With `person`, turn down theirs, or their knock."""

    person: str | None = None


class HandOver(Command, frozen=True, tag="hand_over"):
    """Host only. Make someone present the host. From the owner, this gives them the table."""

    person: str


class SetTable(Command, frozen=True, tag="set_table"):
    """Host only. The table's settings. Whatever is left out stays as it is.

    `rotation` is how the queue is rotated in, and `aids` whether clients show counting aids. The
    rest are for private rooms, at any time. `link` is an HTTPS address for a video call.
    """

    rotation: Rotation | None = None
    aids: bool | None = None
    locked: bool | None = None
    """In a private room, keep out guests whom the room does not know."""
    slow: bool | None = None
    """In a private room, wait for whoever is absent, and go on with nobody connected."""
    turn_seconds: TurnSeconds | UnsetType | None = UNSET
    """In a private room, the clock from now on. Live and slow play each remember their own."""
    link: Annotated[str, Meta(max_length=MAX_LINK)] | None = None
    """In a private room, an HTTPS link to the table's video call. An empty one takes it away."""


class SetPace(Command, frozen=True, tag="set_pace"):
    """How quickly bots move. It applies while you are the only person with a seat."""

    pace: Pace


class Keep(Command, frozen=True, tag="keep"):
    """Host only, in a private room. Make it a lasting table, or rename one."""

    name: str


class Release(Command, frozen=True, tag="release"):
    """For whoever kept the table. It becomes an ordinary room again, and expires like one."""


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
    | StandIn
    | TakeBack
    | AnswerTakeBack
    | Look
    | Call
    | SetPlan
    | Answer
    | LastDeal
    | Rematch
    | Reopen
    | SetRules
    | Swap
    | ShuffleSeats
    | AskSeat
    | GiveSeat
    | Claim
    | Recognise
    | Unrecognise
    | Admit
    | Hold
    | Withdraw
    | Unseat
    | Readmit
    | HandOver
    | SetTable
    | SetPace
    | Keep
    | Release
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
    person: str | None = None
    face: str | None = None
    alike: int | None = None
    """1, 2 and so on among people in the room whose names look the same."""
    agreed: bool = False
    """In the waiting phase of a public room, whether this player has asked for this match."""
    program: bool = False
    """The guest has declared itself a bot. `bot` is for the server's own."""
    gone: bool = False
    """They have been away for longer than the grace, and have not merely stepped out."""
    kept_for: str | None = None
    """The person whose chair this bot has. They can take it back with `sit`."""
    elsewhere: bool = False
    """At a slow table, where nobody is away, they are not looking just now."""


class PersonInfo(Struct, frozen=True, omit_defaults=True, gc=False):
    person: str
    name: str
    seat: int | None
    face: str | None = None
    alike: int | None = None
    away: bool = False
    program: bool = False
    gone: bool = False
    formerly: tuple[str, ...] = ()
    """The ids that this person had before their claims were agreed."""
    elsewhere: bool = False


class SeatRequest(Struct, frozen=True, gc=False):
    person: str
    seat: int | None
    """Null asks for whichever comes free."""


class ClaimInfo(Struct, frozen=True, gc=False):
    """`person` says that they are `claimed`, whose name here is `name`."""

    person: str
    claimed: str
    name: str
    merges: bool = False
    """Both have a row in the standings, and agreeing makes one of the two."""
    needs_another: bool = False
    """The claimant cannot agree to it, even as host."""


class RecognitionInfo(Struct, frozen=True, gc=False):
    """`agreed_by` agreed that `person` is `claimed`. It can be undone."""

    person: str
    claimed: str
    agreed_by: str | None


class Knock(Struct, frozen=True, gc=False):
    person: str
    name: str


class PlanInfo(Struct, frozen=True, gc=False):
    at: float
    time_zone: str
    weekly: bool
    coming: tuple[str, ...]
    not_coming: tuple[str, ...]


class TakeBackInfo(Struct, frozen=True, gc=False):
    person: str
    waiting_for: tuple[str, ...]


class RemovedPerson(Struct, frozen=True, gc=False):
    person: str
    name: str


class Substitute(Struct, frozen=True, gc=False):
    """Someone else who held a seat during a match."""

    name: str
    bot: Level | None


class SeatResult(Struct, frozen=True, omit_defaults=True, gc=False):
    """The last person to make a move from a seat in a match, or its bot if no person did."""

    name: str
    bot: Level | None
    outcome: Outcome
    person: str | None = None
    played_on_by: Substitute | None = None
    took_over_from: tuple[Substitute, ...] = ()
    program: bool = False
    alike: int | None = None
    place: int = 0
    """How many seats did better."""


class ChatLine(Struct, frozen=True, gc=False):
    id: str
    person: str
    name: str
    text: str
    at: float | None = None
    """When it was said, if that is known."""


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
    kind: RoomKind
    turn_seconds: int | None = None
    rated: bool = False
    daily: str | None = None
    belongs_to: str | None = None
    """What the room is part of: a tournament's code, or a daily challenge's date."""
    commitment: str | None = None
    next_commitment: str | None = None
    seed: str | None = None
    solo_score: int | None = None
    people: tuple[PersonInfo, ...] = ()
    """Everyone seated or watching."""
    name: str | None = None
    """The table's name, once it is kept."""
    keeper: str | None = None
    host_person: str | None = None
    queue: tuple[SeatRequest, ...] = ()
    """The watchers who want a seat, first in line first."""
    claims: tuple[ClaimInfo, ...] = ()
    rotation: Rotation = "none"
    aids: bool = True
    pace: Pace = "normal"
    unrated: Unrated | None = None
    """In play, why this match is not rated. Otherwise, why the next would not be."""
    result: tuple[SeatResult, ...] = ()
    """By seat, once the match is over."""
    next_seats: tuple[str | None, ...] = ()
    """Once the match is over, the person who would have each seat in a rematch; null is a bot."""
    search: SearchState | None = None
    """At a table with a hard bot, why it is playing below its strength, if it is."""
    removed: tuple[RemovedPerson, ...] = ()
    """In a private room, those whom the host could `readmit`."""
    owner: str | None = None
    """Whose table it is. They are host whenever they are here, and cannot be removed."""
    absent: tuple[PersonInfo, ...] = ()
    """Those not in `people` who have spoken or played here. Chat by anyone else is not shown."""
    recognised: tuple[RecognitionInfo, ...] = ()
    slow: bool = False
    locked: bool = False
    knocks: tuple[Knock, ...] = ()
    """Those who ask to be let in at a locked table."""
    held: bool = False
    """The host is choosing the next game, so no rematch starts."""
    decided: bool = False
    """All but one side have left this rated match. That side wins, even if it leaves too."""
    link: str | None = None
    plan: PlanInfo | None = None
    called_at: float | None = None
    take_back: TakeBackInfo | None = None
    first_try: FirstTryInfo | None = None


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
    facts: Facts = ()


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
    """Left on the turn clock, of the pause between deals, or until a quick match offers bots."""
    person: str | None = None
    """This client's own id in this room."""
    chat: list[ChatLine] | None = None
    """In a connection's first state, and after it has missed any: the recent lines."""
    watching: Watching | None = None
    host_ms: int | None = None
    """While the host has stepped out, how long until someone else has the role."""
    can_take_back: bool = False
    foregone: bool = False
    """No move that is left can change the score, so the deal is playing itself out."""
    lesson: Lesson | None = None
    """In a guided deal, on the learner's turn."""


# Views and events belong to each game, so a client gets them as plain maps.
State = StateOf[RoomInfo, dict[str, object], list[dict[str, object]]]
ServerMessage = Ack | Error | Pong | Hint | State


class BotState(State, frozen=True, kw_only=True, tag="state"):
    """A state as a bot's function gets it. The client adds the history: no socket carries it."""

    history: list[dict[str, object]]
    """Every public event of the deal so far, oldest first."""
