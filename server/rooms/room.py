"""A room as it is stored. Structs are stored as arrays, so new fields go last, with defaults."""

import hashlib
import hmac
import secrets
from collections.abc import Callable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from protocol.moves import Level
from server.engine.cards import with_seat
from server.engine.game import BySeat, Events
from server.engine.match import Match, Rules
from server.engine.record import RecordedDeal, RecordedMove
from server.engine.shuffle import SEED_BYTES

BOT_NAMES = ("Café", "Anís", "Turrón", "Amaro")


class Person(Struct, frozen=True, array_like=True, gc=False):
    player: str
    name: str


class Visit(Struct, frozen=True, array_like=True, gc=False):
    """A player has at least one socket to this room on that node."""

    player: str
    node: str


class Seat(Struct, frozen=True, array_like=True, gc=False):
    name: str
    player: str | None = None
    bot: Level | None = None
    turn: int = 0
    """The room's version when this seat last got a decision."""
    asked_at: float = 0.0
    away_since: float | None = None
    stand_in: bool = False
    timeouts: int = 0
    ready: bool = False

    @property
    def present(self) -> bool:
        return self.player is not None and self.away_since is None


def bot_seat(seat: int, level: Level) -> Seat:
    return Seat(BOT_NAMES[seat % len(BOT_NAMES)], bot=level)


class Challenge(Struct, frozen=True, array_like=True):
    """What makes a room someone's attempt at a daily challenge."""

    day: str
    key: bytes
    closes: float

    def seed(self, deal: int) -> bytes:
        return hmac.digest(self.key, b"deal %d" % deal, "sha256")


class Play(Struct, frozen=True, array_like=True):
    id: str
    match: Match
    seed: bytes
    first_dealer: int
    started: float
    starters: tuple[Seat, ...]
    """The table as the match began: those whose result it is."""
    rated: bool
    moved_at: float
    needs_a_look: bool = True
    deserters: BySeat = ()
    abandoned: bool = False
    settled: bool = False

    def bot_seed(self, seat: int) -> int:
        """One-way from the deal's seed, and the same for everyone who reaches the same hand."""
        hand = " ".join(sorted(self.match.deal.hands[seat])).encode()
        return int.from_bytes(
            hashlib.sha256(b"bot %d %b %b" % (seat, hand, self.seed)).digest()[:6]
        )


class Room(Struct, frozen=True, array_like=True):
    format: Literal[1]
    version: int
    code: str
    rules: Rules
    private: bool
    founder: str
    host: str
    seats: tuple[Seat | None, ...]
    next_seed: bytes
    """Drawn early, so that its commitment can be shown before the deal."""
    created: float
    active_at: float
    turn_seconds: int | None = None
    starts_when_full: bool = False
    challenge: Challenge | None = None
    visits: tuple[Visit, ...] = ()
    attended_since: float = 0.0
    removed: tuple[str, ...] = ()
    play: Play | None = None

    @property
    def phase(self) -> Literal["lobby", "playing", "finished"]:
        if self.play is None:
            return "lobby"
        return "finished" if self.play.match.standing.winners else "playing"

    @property
    def unsettled(self) -> bool:
        """The match is over, but not yet in the history."""
        return self.play is not None and self.play.match.over and not self.play.settled

    def seat_of(self, player: str) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat and seat.player == player:
                return number
        return None

    def seated(self) -> set[str]:
        return {seat.player for seat in self.seats if seat and seat.player}

    def spectators(self) -> set[str]:
        return {visit.player for visit in self.visits} - self.seated()

    def with_seat(self, number: int, seat: Seat | None) -> "Room":
        return replace(self, seats=with_seat(self.seats, number, seat))

    def with_seat_changed(self, number: int, **changes: object) -> "Room":
        seat = self.seats[number]
        assert seat is not None
        return self.with_seat(number, replace(seat, **changes))

    def with_play(self, **changes: object) -> "Room":
        assert self.play is not None
        return replace(self, play=replace(self.play, **changes))


class LogEntry(Struct, frozen=True, array_like=True, omit_defaults=True):
    """A move, with the points if it ended a deal; or a new deal."""

    move: RecordedMove | None = None
    points: BySeat | None = None
    deal: RecordedDeal | None = None


class Change(Struct, frozen=True):
    room: Room
    events: Events = ()
    entry: LogEntry | None = None
    new_log: bool = False


class Pace(Struct, frozen=True):
    bot_delay: float
    grace: float
    """How long a player may be away before a bot stands in."""


def _new_seed() -> bytes:
    return secrets.token_bytes(SEED_BYTES)


class Moment(Struct, frozen=True, gc=False):
    """All that the machine knows of the world outside the room."""

    now: float
    pace: Pace
    steady_since: float = 0.0
    """Since when players have been able to move. Nobody's time runs before it."""
    new_seed: Callable[[], bytes] = _new_seed
