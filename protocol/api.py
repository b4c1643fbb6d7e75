"""The bodies of HTTP requests and replies."""

import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from .coaching import Facts
from .messages import (
    Outcome,
    PersonInfo,
    Phase,
    PlanInfo,
    RoomKind,
    SeatInfo,
    Substitute,
    TurnSeconds,
)
from .moves import Cards, Level, Move, OptionValues

MAX_BODY = 8192


class Body(Struct, frozen=True, forbid_unknown_fields=True):
    """A request."""


class Name(Body, frozen=True, omit_defaults=True):
    name: str
    placeholder: bool = False
    """The client made this name up, and the guest has yet to choose one."""
    program: bool = False
    """The guest is someone's bot. It is marked as one at every table, and is never rated."""


class ProfileChange(Body, frozen=True):
    """Whatever is left out stays as it is."""

    name: str | None = None
    face: str | None = None
    """The id of a portrait. An empty one takes the portrait away."""
    placeholder: bool = False
    """The client made this name up, so it replaces only another placeholder."""


class NewRoom(Body, frozen=True, omit_defaults=True):
    game: str
    seats: int
    private: bool = True
    options: dict[str, object] = {}
    turn_seconds: TurnSeconds | None = None
    slow: bool = False


class QuickMatch(Body, frozen=True):
    game: str


class TransferCode(Body, frozen=True):
    code: str


class TransferCheck(Struct, frozen=True):
    own: bool
    """The link is for the guest who asks, so this device has no need of it."""


class RecoveryCode(Body, frozen=True):
    code: str


class NewBlock(Body, frozen=True):
    room: str
    person: str


class NewReport(Body, frozen=True):
    room: str
    person: str
    line: str | None = None
    """The id of a line of chat. Without it, the person's name is reported."""


class NewLeaderboardReport(Body, frozen=True):
    """A name on a leaderboard: the daily one of that date or, without a date, the ratings."""

    game: str
    rank: Annotated[int, Meta(ge=1, le=10**9)]
    name: str
    tag: str | None = None
    date: datetime.date | None = None


class Fault(Struct, frozen=True):
    code: str
    message: str


class Failure(Struct, frozen=True):
    error: Fault


class Guest(Struct, frozen=True):
    player: str
    token: str
    name: str
    face: str | None = None
    placeholder: bool = False
    """The guest has yet to choose a name."""


class Preset(Struct, frozen=True):
    name: str
    options: OptionValues
    seats: tuple[int, ...] = ()
    """The numbers of seats that it suits."""


class GameInfo(Struct, frozen=True):
    id: str
    title: str
    seats: tuple[int, ...]
    """The usual number comes first."""
    presets: list[Preset]
    options: dict[str, object]
    """JSON Schema."""
    daily: bool


class Games(Struct, frozen=True):
    games: list[GameInfo]
    private_only: bool = False
    """This server has no public rooms, no quick match and no leaderboards."""
    has_ratings: bool = False
    has_public_rooms: bool = False


class Invite(Struct, frozen=True):
    code: str
    url: str


class Knocked(Struct, frozen=True):
    answer: Literal["waiting", "admitted", "declined"]


class Listing(Struct, frozen=True):
    code: str
    url: str
    game: str
    phase: Phase
    seats: tuple[SeatInfo | None, ...]
    options: OptionValues
    private: bool
    daily: str | None
    seat: int | None
    """The caller's."""
    your_turn: bool
    kind: RoomKind
    name: str | None = None
    """The table's name, once it is kept."""
    people: tuple[PersonInfo, ...] = ()
    """Everyone seated or watching."""
    person: str | None = None
    """The caller's id there, if they have been in the room."""
    removed: bool = False
    """Whether the host has removed the caller."""
    turn_seconds: int | None = None
    closes: str | None = None
    """When a daily attempt stops counting."""
    closed: bool = False
    """Whether that time has passed."""
    absent: tuple[PersonInfo, ...] = ()
    """At a private table, those not in `people` who have played or spoken there."""
    slow: bool = False
    plan: PlanInfo | None = None
    """For a member, the table's next evening."""
    match: str | None = None
    """For someone seated, the id of the match at the table."""


class Listings(Struct, frozen=True):
    rooms: list[Listing]
    next: int | None = None
    """The `offset` of the next page."""


class Standing(Struct, frozen=True):
    person: str
    name: str
    played: int
    won: int
    here: bool = False
    alike: int | None = None
    drawn: int = 0
    points_for: int = 0
    points_against: int = 0
    """The sum, over their matches, of the best total among their rivals."""


class Standings(Struct, frozen=True):
    """Most wins first."""

    entries: list[Standing]
    """Over all the room's matches."""
    games: dict[str, list[Standing]]
    evening: list[Standing]
    """Over the matches since the table's last break of six hours."""


class DealSheet(Struct, frozen=True):
    deal: int
    totals: tuple[int, ...]
    sheet: dict[str, object]


class DealSheets(Struct, frozen=True):
    match: str | None
    sheets: list[DealSheet]


class DealHistory(Struct, frozen=True, omit_defaults=True):
    deal: int | None
    """Null in the waiting room."""
    events: list[dict[str, object]]
    turn: int | None = None
    """For a caller who is to move. With `to_move`, it says which state the events lead up to."""
    to_move: list[int] | None = None


class RecapStep(Struct, frozen=True):
    moves: int
    """How many moves had then been made in the deal."""
    view: dict[str, object]
    events: list[dict[str, object]]


class Recap(Struct, frozen=True):
    match: str | None
    steps: list[RecapStep]
    """From the position after the seat's last move, or else after a deal."""


class Picture(Struct, frozen=True):
    """A link, and its QR code as a data URI."""

    url: str
    qr: str


class Placing(Struct, frozen=True):
    rank: int
    name: str
    score: int
    you: bool
    tag: str | None = None
    """Tells this guest apart, when another has a name that looks the same."""


class Leaderboard(Struct, frozen=True):
    game: str
    date: str | None
    entries: list[Placing]
    players: int
    you: Placing | None
    next: int | None


class DayPlayed(Struct, frozen=True):
    date: str
    rank: int | None
    """Null on a server with no leaderboards."""
    score: int


class DailyRecord(Struct, frozen=True):
    today: str
    streak: int
    days: list[DayPlayed]


class Statistics(Struct, frozen=True):
    played: int
    won: int
    best_solo: int | None
    rating: int | None


class Provisional(Struct, frozen=True):
    """A rating, and what it still needs in order to be listed."""

    rating: int
    matches_needed: int
    opponents_needed: int


class Me(Struct, frozen=True):
    player: str
    name: str
    games: dict[str, Statistics]
    face: str | None = None
    placeholder: bool = False
    """The guest has yet to choose a name."""
    provisional: dict[str, Provisional] = {}
    """By game, the ratings that are not on a leaderboard yet."""
    has_recovery_code: bool = False
    unlisted: bool = False
    """The operator has taken this guest off the leaderboards."""
    name_removed: bool = False
    """The operator has reset the name, and the guest has yet to choose another."""


class PushKey(Struct, frozen=True):
    key: str


class PushKeys(Struct, frozen=True):
    p256dh: str
    auth: str


class PushSubscription(Struct, frozen=True):
    endpoint: str
    keys: PushKeys
    language: str | None = None
    time_zone: str | None = None


TimeOfDay = Annotated[str, Meta(pattern="^([01][0-9]|2[0-3]):[0-5][0-9]$", max_length=5)]


class Hours(Struct, frozen=True):
    start: TimeOfDay
    end: TimeOfDay


class PushSettings(Struct, frozen=True):
    subscribed: bool
    quiet: Hours | None
    silenced: tuple[str, ...]


class PushMessage(Struct, frozen=True):
    """What a device finds when it decrypts a push message."""

    kind: str
    title: str
    body: str
    url: str
    tag: str


class DeviceInfo(Struct, frozen=True):
    device: str
    label: str
    """The browser and the system. It is empty if they are not known."""
    added: str | None
    seen: str
    """When it was last used, to within twelve hours."""
    current: bool


class Devices(Struct, frozen=True):
    devices: list[DeviceInfo]


class BlockInfo(Struct, frozen=True):
    block: str
    name: str


class BlockList(Struct, frozen=True):
    blocks: list[BlockInfo]


class Player(Struct, frozen=True):
    name: str
    bot: Level | None
    outcome: Outcome
    rating_change: int | None = None
    played_on_by: Substitute | None = None
    took_over_from: tuple[Substitute, ...] = ()
    program: bool = False
    alike: int | None = None
    place: int = 0
    """How many seats did better."""


class MatchSummary(Struct, frozen=True):
    match: str
    game: str
    options: OptionValues
    players: list[Player]
    points: tuple[tuple[int, ...], ...]
    totals: tuple[int, ...]
    winners: tuple[int, ...]
    finished: str
    rated: bool
    solo_score: int | None
    daily: str | None
    sealed_until: str | None
    seat: int | None
    """The caller's."""
    outcome: Outcome | None = None
    """The caller's."""
    taken_back: int = 0
    against: Level | None = None
    """The level of bot against which it counts in the caller's record."""
    accuracy: float | None = None
    """The caller's, from 0 to 1, once they have had the coach's summary."""


class Matches(Struct, frozen=True):
    matches: list[MatchSummary]
    next: int | None


class Frame(Struct, frozen=True):
    """A position in a finished deal, and the move that led to it."""

    seat: int | None
    move: Move | None
    view: dict[str, object]
    hands: tuple[Cards, ...]
    events: list[dict[str, object]]


class Frames(Struct, frozen=True):
    frames: list[Frame]


class Note(Struct, frozen=True):
    """At that frame, `better` would on average have scored `cost` more than the move made."""

    frame: int
    better: Move
    cost: float
    reason: str
    made_facts: Facts = ()
    better_facts: Facts = ()


class Review(Struct, frozen=True):
    notes: list[Note]
