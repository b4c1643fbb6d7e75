"""A room as it is stored. These structs are stored as arrays, so their fields keep their order."""

import hashlib
import hmac
from typing import Literal

from msgspec.structs import replace

from protocol.messages import Pace, Phase, RoomKind, Rotation, Unrated
from protocol.moves import Cards, Level, Move
from server.engine.cards import with_seat
from server.engine.game import BySeat
from server.engine.match import Match, Rules
from server.rooms.machine.member import Member
from server.rooms.machine.notices import MatchEnded, Notice
from server.rooms.machine.plan import Plan
from server.stored import StoredStruct

BOT_NAMES = ("Café", "Anís", "Turrón", "Amaro", "Grappa", "Flan")
STAND_IN: Level = "medium"
NOBODY = ""


def bot_name(seat: int) -> str:
    return BOT_NAMES[seat % len(BOT_NAMES)]


class Presence(StoredStruct, frozen=True, array_like=True, gc=False):
    """A player has at least one socket to this room on that node."""

    player: str
    node: str


class Seat(StoredStruct, frozen=True, array_like=True, gc=False):
    player: str | None = None
    bot: Level | None = None
    matches_in_a_row: int = 0
    stand_in: bool = False
    timeouts: int = 0
    ready: bool = False
    """Between deals, the player has read the score. After a match, they want a rematch."""
    agreed: bool = False
    """The player has asked for the match that is about to start, so it may be rated."""
    won: bool = False
    """The player won the last match here."""
    stand_in_since: float = 0.0
    kept_for: str | None = None
    """The guest whose chair this was before the bot had it."""


class QueueEntry(StoredStruct, frozen=True, array_like=True, gc=False):
    player: str
    seat: int | None = None
    sits_out: bool = False
    """They have just given up a chair, so nobody is rotated out for them before the next match."""


class PendingClaim(StoredStruct, frozen=True, array_like=True, gc=False):
    """`player` says that they are the same person as `claimed`, on another browser."""

    player: str
    claimed: str
    at: float = 0.0


class Participant(StoredStruct, frozen=True, array_like=True, gc=False):
    """A person or bot who has held a seat in the match."""

    seat: int
    player: str | None
    """None for a bot, and for someone who has deleted their data."""
    bot: Level | None = None
    moved_in: int | None = None
    """A deal in which they made a move themselves: in a rated match, the last."""
    left_at: float | None = None
    joined_late: bool = False
    bot_moves: int = 0
    """In a rated match, how many moves were made for them."""
    stood_in_for: float = 0.0
    """In a rated match, the seconds of their earlier spells with a stand-in."""

    @property
    def has_moved(self) -> bool:
        return self.moved_in is not None


class SharedDeals(StoredStruct, frozen=True, array_like=True):
    """Every room with this key gets the same deals, and the same first dealer."""

    key: bytes
    sealed_until: float
    medium: int | None = None
    """The edition of medium that all of them meet, where scores depend on it."""

    def seed(self, deal: int) -> bytes:
        return hmac.digest(self.key, b"deal %d" % deal, "sha256")


class FirstTry(StoredStruct, frozen=True, array_like=True):
    """What a practice room remembers for its `FirstTryInfo`."""

    match: str
    room: str | None
    deal: int
    frame: int
    hand: Cards
    made: Move
    better: Move | None
    points: int


class Origin(StoredStruct, frozen=True, array_like=True):
    """What was settled when the room was opened."""

    kind: RoomKind
    created: float
    belongs_to: str | None = None
    """It means something only to whoever opened the room: for a daily challenge, the date."""
    shared_deals: SharedDeals | None = None
    first_try: FirstTry | None = None


class Settings(StoredStruct, frozen=True, array_like=True, gc=False):
    """What the table has chosen, apart from the rules of the game."""

    live_turn: int | None = None
    name: str | None = None
    """A table is kept once it has a name."""
    rotation: Rotation = "none"
    aids: bool = True
    pace: Pace = "normal"
    locked: bool = False
    held: bool = False
    slow: bool = False
    slow_turn: int | None = None
    link: str | None = None

    @property
    def turn_seconds(self) -> int | None:
        return self.slow_turn if self.slow else self.live_turn


class Since(StoredStruct, frozen=True, array_like=True, gc=False):
    """The moments from which the room's waits are counted."""

    attended: float = 0.0
    last_result: float = 0.0
    full: float | None = None
    """Since when this host has had a full waiting room to start."""
    called: float = 0.0


class LastMove(StoredStruct, frozen=True, array_like=True, gc=False):
    """A person's move that could be taken back."""

    seat: int
    version: int
    moves: int
    """How many would be undone: this one, and the bots' since."""


class TakeBackRequest(StoredStruct, frozen=True, array_like=True, gc=False):
    player: str
    at: float
    agreed: tuple[str, ...] = ()


class Progress(StoredStruct, frozen=True, array_like=True):
    """All of a match that changes with every move."""

    match: Match
    moved_at: float
    turns: BySeat
    """The room's version when each seat last got a decision."""
    asked_at: tuple[float, ...]
    needs_a_look: bool = True
    last_move: LastMove | None = None


class RoomMatch(StoredStruct, frozen=True, array_like=True):
    """The engine's match, with what the room knows about it."""

    id: str
    progress: Progress
    seed: bytes
    first_dealer: int
    started: float
    participants: tuple[Participant, ...]
    """In the order that they sat down."""
    unrated: Unrated | None
    abandoned: bool = False
    take_back: TakeBackRequest | None = None
    taken_back: int = 0
    last_hint: int | None = None
    """Its mark, so that asking again adds nothing to the log."""

    @property
    def match(self) -> Match:
        return self.progress.match

    @property
    def rated(self) -> bool:
        return self.unrated is None

    def bot_seed(self, seat: int) -> int:
        """One-way from the deal's seed, and the same for everyone who reaches the same hand."""
        hand = " ".join(sorted(self.match.deal.hands[seat])).encode()
        digest = hashlib.sha256(b"bot %d %b %b" % (seat, hand, self.seed)).digest()
        return int.from_bytes(digest[:6])

    def participant(self, player: str | None) -> Participant | None:
        for each in self.participants:
            if player and each.player == player:
                return each
        return None


class Room(StoredStruct, frozen=True, array_like=True):
    format: Literal[3]
    version: int
    updated_at: float
    active_at: float
    """When a person last came, went or did something."""
    code: str
    origin: Origin
    rules: Rules
    settings: Settings
    owner: str
    """Whose table it is. They are host whenever they are here, and a kept table is theirs."""
    host: str
    members: tuple[Member, ...]
    seats: tuple[Seat | None, ...]
    next_seed: bytes
    """Drawn early, so that its commitment can be shown before the deal."""
    presences: tuple[Presence, ...] = ()
    since: Since = Since()
    play: RoomMatch | None = None
    queue: tuple[QueueEntry, ...] = ()
    claims: tuple[PendingClaim, ...] = ()
    lines_said: int = 0
    """By this a node can tell that it has missed a line of chat."""
    owed: tuple[Notice, ...] = ()
    closed: bool = False
    plan: Plan | None = None

    @property
    def kind(self) -> RoomKind:
        return self.origin.kind

    @property
    def kept(self) -> bool:
        return self.settings.name is not None

    @property
    def phase(self) -> Phase:
        if self.play is None:
            return "lobby"
        return "finished" if self.play.progress.match.standing.winners else "playing"

    @property
    def unsettled(self) -> bool:
        """Whether the match is over, but not everything above the room has heard so."""
        return bool(self.owed) and any(isinstance(each, MatchEnded) for each in self.owed)

    @property
    def in_rated_match(self) -> bool:
        play = self.play
        return play is not None and play.rated and (not play.match.over or self.unsettled)

    def member(self, player: str | None) -> Member | None:
        for member in self.members:
            if member.player == player:
                return member
        return None

    def member_now(self, player: str | None) -> Member | None:
        """Whoever that guest's person is now, after any claims that were agreed."""
        member = self.member(player)
        while member and (successor := self.member(member.continued_by)):
            member = successor
        return member

    def member_by_person(self, person: str) -> Member | None:
        return self.member_now(next((m.player for m in self.members if m.person == person), None))

    def is_present(self, player: str | None) -> bool:
        member = self.member(player)
        return member is not None and member.away_since is None

    def seat_of(self, player: str | None) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat and player and seat.player == player:
                return number
        return None

    def chair_kept_for(self, player: str) -> int | None:
        return next((n for n, s in enumerate(self.seats) if s and s.kept_for == player), None)

    def holder(self, number: int) -> Member | None:
        """The person in that seat, if it has one."""
        seat = self.seats[number]
        return self.member(seat.player) if seat and seat.player else None

    def seated(self) -> set[str]:
        return {seat.player for seat in self.seats if seat and seat.player}

    def players(self) -> list[Member]:
        seated = self.seated()
        return [each for each in self.members if each.player in seated]

    def watchers(self) -> list[Member]:
        seated = self.seated()
        return [each for each in self.members if each.present and each.player not in seated]

    def with_settings(self, **changes: object) -> "Room":
        return replace(self, settings=replace(self.settings, **changes))

    def with_since(self, **changes: float | None) -> "Room":
        return replace(self, since=replace(self.since, **changes))

    def with_seat(self, number: int, seat: Seat | None) -> "Room":
        return replace(self, seats=with_seat(self.seats, number, seat))

    def with_seat_changed(self, number: int, **changes: object) -> "Room":
        seat = self.seats[number]
        assert seat is not None
        return self.with_seat(number, replace(seat, **changes))

    def with_all_seats_changed(self, **changes: object) -> "Room":
        return replace(self, seats=tuple(seat and replace(seat, **changes) for seat in self.seats))

    def with_member_changed(self, player: str, /, **changes: object) -> "Room":
        members = (replace(m, **changes) if m.player == player else m for m in self.members)
        return replace(self, members=tuple(members))

    def with_play(self, **changes: object) -> "Room":
        assert self.play is not None
        return replace(self, play=replace(self.play, **changes))

    def with_progress(self, **changes: object) -> "Room":
        assert self.play is not None
        return self.with_play(progress=replace(self.play.progress, **changes))

    def with_fresh_turn(self, number: int, now: float) -> "Room":
        """That seat's time to decide starts again."""
        assert self.play is not None
        return self.with_progress(asked_at=with_seat(self.play.progress.asked_at, number, now))

    def with_participant_changed(self, player: str, /, **changes: object) -> "Room":
        assert self.play is not None
        changed = (
            replace(p, **changes) if p.player == player else p for p in self.play.participants
        )
        return self.with_play(participants=tuple(changed))


def only_the_cards_differ(before: Room, after: Room) -> bool:
    """True for nearly every move, so what does not depend on a deal's progress can be reused.

    All the rest is compared as a whole, so that a new field cannot be forgotten here.
    """
    one, other = before.play, after.play
    if one is None or other is None or one.progress.match.standing != other.progress.match.standing:
        return False
    return before == replace(
        after,
        version=before.version,
        updated_at=before.updated_at,
        active_at=before.active_at,
        play=replace(other, progress=one.progress),
    )
