"""Rooms as version 0.1 stored them."""

from typing import Any

from msgspec import convert

from protocol.messages import RoomKind
from protocol.moves import Level
from server.engine.game import BySeat
from server.engine.match import Match, Rules
from server.rooms.machine.member import person_id
from server.rooms.machine.migrations.format_2 import (
    Challenge2,
    Member2,
    Participant2,
    Play2,
    Room2,
    Seat2,
)
from server.rooms.machine.room import Presence
from server.stored import StoredStruct


class Seat1(StoredStruct, frozen=True, array_like=True):
    name: str
    player: str | None
    bot: Level | None
    turn: int
    asked_at: float
    away_since: float | None
    stand_in: bool
    timeouts: int
    ready: bool


class Play1(StoredStruct, frozen=True, array_like=True):
    id: str
    match: Match
    seed: bytes
    first_dealer: int
    started: float
    starters: tuple[Seat1, ...]
    rated: bool
    moved_at: float
    needs_a_look: bool
    deserters: BySeat
    abandoned: bool
    settled: bool


class Room1(StoredStruct, frozen=True, array_like=True):
    format: int
    version: int
    code: str
    rules: Rules
    private: bool
    founder: str
    host: str
    seats: tuple[Seat1 | None, ...]
    next_seed: bytes
    created: float
    active_at: float
    turn_seconds: int | None
    starts_when_full: bool
    challenge: Challenge2 | None
    visits: tuple[Presence, ...]
    attended_since: float
    removed: tuple[str, ...]
    play: Play1 | None


def migrate(record: Any) -> Room2:
    old = convert(record, Room1)
    members = _members(old)
    may_host = {member.player for member in members if not member.barred}
    return Room2(
        format=2,
        version=old.version,
        code=old.code,
        kind=_kind(old),
        rules=old.rules,
        owner=old.founder if old.founder in may_host else "",
        host=old.host if old.host in may_host else "",
        members=members,
        seats=tuple(_seat(old, seat) if seat else None for seat in old.seats),
        next_seed=old.next_seed,
        created=old.created,
        active_at=old.active_at,
        updated_at=old.active_at,
        turn_seconds=old.turn_seconds,
        challenge=old.challenge,
        presences=old.visits,
        attended_since=old.attended_since,
        play=_match(old, old.play) if old.play else None,
    )


def _kind(old: Room1) -> RoomKind:
    if old.challenge:
        return "daily"
    if old.private:
        return "private"
    return "quick" if old.starts_when_full else "public"


def _seat(old: Room1, seat: Seat1) -> Seat2:
    agreed = seat.ready and old.play.match.over if old.play else old.starts_when_full
    in_a_row = int(old.play is not None)
    return Seat2(seat.player, seat.bot, seat.stand_in, seat.timeouts, seat.ready, agreed, in_a_row)


def _members(old: Room1) -> tuple[Member2, ...]:
    """Format 1 knew only the names of players. A watcher's comes with their next connection."""
    starters = old.play.starters if old.play else ()
    seats = {seat.player: seat for seat in (*starters, *old.seats) if seat and seat.player}
    seated = {seat.player: seat.away_since for seat in old.seats if seat}
    here = [visit.player for visit in old.visits]
    return tuple(
        Member2(
            player=player,
            person=person_id(old.code, player),
            name=seats[player].name if player in seats else "",
            arrived_at=old.active_at,
            away_since=None if player in here else seated.get(player) or old.active_at,
            barred="removed" if player in old.removed else None,
        )
        for player in dict.fromkeys([old.founder, old.host, *seats, *here, *old.removed])
    )


def _match(old: Room1, play: Play1) -> Play2:
    # Format 1 did not say when anyone left, so those who did share the last place.
    participants = tuple(
        Participant2(n, seat.player, seat.bot, play.started if n in play.deserters else None, True)
        for n, seat in enumerate(play.starters)
    )
    return Play2(
        id=play.id,
        match=play.match,
        seed=play.seed,
        first_dealer=play.first_dealer,
        started=play.started,
        participants=participants,
        unrated=None if play.rated else "private" if old.private else "bots",
        moved_at=play.moved_at,
        turns=tuple(seat.turn if seat else 0 for seat in old.seats),
        asked_at=tuple(seat.asked_at if seat else 0 for seat in old.seats),
        needs_a_look=play.needs_a_look,
        abandoned=play.abandoned,
        settled=play.settled,
    )
