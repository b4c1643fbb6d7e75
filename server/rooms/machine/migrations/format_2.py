"""Rooms as version 0.2 stored them."""

from typing import Any, Literal

from msgspec import convert

from protocol.messages import Pace, RoomKind, Rotation, Unrated
from protocol.moves import Level
from server.engine.game import BySeat
from server.engine.match import Match, Rules
from server.rooms.machine.member import Member, Tally
from server.rooms.machine.notices import MatchEnded
from server.rooms.machine.room import (
    Origin,
    Participant,
    PendingClaim,
    Presence,
    Progress,
    QueueEntry,
    Room,
    RoomMatch,
    Seat,
    Settings,
    SharedDeals,
    Since,
)
from server.stored import StoredStruct


class Member2(StoredStruct, frozen=True, array_like=True):
    player: str
    person: str
    name: str
    face: str | None = None
    revision: int = 0
    arrived_at: float = 0.0
    away_since: float | None = None
    barred: Literal["removed", "banned"] | None = None
    has_spoken: bool = False
    tallies: dict[str, Tally] = {}  # noqa: RUF012
    evening: Tally = Tally()
    program: bool = False


class Seat2(StoredStruct, frozen=True, array_like=True):
    player: str | None
    bot: Level | None
    stand_in: bool
    timeouts: int
    ready: bool
    agreed: bool
    matches_in_a_row: int


class Participant2(StoredStruct, frozen=True, array_like=True):
    seat: int
    player: str | None
    bot: Level | None
    left_at: float | None
    has_moved: bool
    joined_late: bool = False


class Challenge2(StoredStruct, frozen=True, array_like=True):
    day: str
    key: bytes
    closes: float


class Play2(StoredStruct, frozen=True, array_like=True):
    id: str
    match: Match
    seed: bytes
    first_dealer: int
    started: float
    participants: tuple[Participant2, ...]
    unrated: Unrated | None
    moved_at: float
    turns: BySeat
    asked_at: tuple[float, ...]
    needs_a_look: bool
    abandoned: bool
    settled: bool


class Room2(StoredStruct, frozen=True, array_like=True):
    format: int
    version: int
    code: str
    kind: RoomKind
    rules: Rules
    owner: str
    host: str
    members: tuple[Member2, ...]
    seats: tuple[Seat2 | None, ...]
    next_seed: bytes
    created: float
    active_at: float
    updated_at: float
    turn_seconds: int | None
    challenge: Challenge2 | None
    presences: tuple[Presence, ...]
    attended_since: float
    play: Play2 | None
    queue: tuple[QueueEntry, ...] = ()
    claims: tuple[PendingClaim, ...] = ()
    rotation: Rotation = "none"
    aids: bool = True
    pace: Pace = "normal"
    kept: tuple[str, str] | None = None
    closed: bool = False
    full_since: float | None = None
    last_result_at: float = 0.0


def migrate(record: Any) -> Room:
    old = convert(record, Room2)
    name, keeper = old.kept or (None, "")
    daily, play = old.challenge, old.play
    return Room(
        format=3,
        version=old.version,
        updated_at=old.updated_at,
        active_at=old.active_at,
        code=old.code,
        origin=Origin(old.kind, old.created, daily.day, SharedDeals(daily.key, daily.closes, 1))
        if daily
        else Origin(old.kind, old.created),
        rules=old.rules,
        settings=Settings(old.turn_seconds, name, old.rotation, old.aids, old.pace),
        owner=keeper or old.owner,  # The two have become one role.
        host=old.host,
        members=tuple(map(_member, old.members)),
        seats=tuple(
            _seat(old, number, seat) if seat else None for number, seat in enumerate(old.seats)
        ),
        next_seed=old.next_seed,
        presences=old.presences,
        since=Since(old.attended_since, old.last_result_at, old.full_since),
        play=_match(play) if play else None,
        queue=old.queue,
        claims=old.claims,
        owed=(MatchEnded(play.id),) if play and play.match.over and not play.settled else (),
        closed=old.closed,
    )


def _member(old: Member2) -> Member:
    return Member(**{name: getattr(old, name) for name in old.__struct_fields__})


def _seat(room: Room2, number: int, old: Seat2) -> Seat:
    return Seat(
        **{name: getattr(old, name) for name in old.__struct_fields__},
        won=room.play is not None and number in room.play.match.standing.winners,
        stand_in_since=room.updated_at if old.stand_in else 0.0,
    )


def _match(old: Play2) -> RoomMatch:
    deal = old.match.standing.deal
    return RoomMatch(
        id=old.id,
        progress=Progress(old.match, old.moved_at, old.turns, old.asked_at, old.needs_a_look),
        seed=old.seed,
        first_dealer=old.first_dealer,
        started=old.started,
        participants=tuple(
            Participant(
                p.seat, p.player, p.bot, deal if p.has_moved else None, p.left_at, p.joined_late
            )
            for p in old.participants
        ),
        unrated=old.unrated,
        abandoned=old.abandoned,
    )
