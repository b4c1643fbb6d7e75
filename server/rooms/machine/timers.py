"""What a room is waiting for, and until when. All of it follows from the stored room."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from server.durations import MINUTE
from server.rooms.machine import absence, claims, door, gathering, hosting, seating
from server.rooms.machine.actions import Context
from server.rooms.machine.kinds import goes_on_unattended, kind_of
from server.rooms.machine.member import Member
from server.rooms.machine.room import Room
from server.rooms.machine.starting import start_due
from server.rooms.machine.turn_clock import deal_due, move_due

ABANDONED_AFTER = 10 * MINUTE
CLOCK_TOLERANCE = 2.0

TimerKind = Literal[
    "deliver",
    "clock_stepped",
    "move",
    "deal",
    "start",
    "lapse",
    "stand_in",
    "host",
    "free_seat",
    "abandon",
    "plan",
]


class Due(Struct, frozen=True, order=True, gc=False):
    at: float
    kind: TimerKind
    seat: int = 0


def next_due(room: Room, context: Context) -> Due | None:
    return min(_everything_due(room, context), default=None)


def _everything_due(room: Room, context: Context) -> Iterator[Due]:
    if room.plan and not room.closed:
        yield Due(gathering.plan_due(room.plan), "plan")
    if room.owed:
        yield Due(0, "deliver")
    elif clock_stepped_back(room, context):
        yield Due(0, "clock_stepped")
    elif room.presences or goes_on_unattended(room):
        for member in room.members:
            if member.away_since is not None:
                yield from _absence(room, member, member.away_since, context)
        if hosting.is_vacant(room):
            yield Due(0, "host")
        yield from (_in_play if room.phase == "playing" else _between_matches)(room, context)
    elif room.in_rated_match:
        wait = 0 if seating.is_decided(room) else ABANDONED_AFTER
        yield Due(max(room.active_at, context.steady_since) + wait, "abandon")
        yield from _forfeits(room, context)


def _absence(room: Room, member: Member, away_since: float, context: Context) -> Iterator[Due]:
    kind, number = kind_of(room), room.seat_of(member.player)
    for at in (absence.goes_at(room, member, context), door.knock_lapses_at(room, member)):
        if at is not None:
            yield Due(at, "lapse")
    if number is not None and (seat := room.seats[number]):
        at = absence.stand_in_due(room, member, context)
        if at is not None and room.phase == "playing" and not seat.stand_in:
            yield Due(max(at, claims.awaited_until(room, member.player)), "stand_in", number)
        if room.play is None and kind.seat_held is not None:
            yield Due(max(away_since, context.steady_since) + kind.seat_held, "free_seat", number)
    if member.player == room.host and (at := role_passes_at(room, context)) is not None:
        yield Due(at, "host")


def role_passes_at(room: Room, context: Context) -> float | None:
    at = absence.role_passes_at(room, context)
    return at if at is not None and hosting.heir(room) else None


def _in_play(room: Room, context: Context) -> Iterator[Due]:
    play = room.play
    assert play is not None
    if play.rated:
        yield from _forfeits(room, context)
    if play.match.between_deals:
        yield Due(deal_due(room, play, context), "deal")
    for seat in play.match.to_move():
        if (at := move_due(room, seat, context)) is not None:
            yield Due(at, "move", seat)


def _forfeits(room: Room, context: Context) -> Iterator[Due]:
    for seat in range(len(room.seats)):
        if (at := absence.forfeit_due(room, seat, context)) is not None:
            yield Due(at, "lapse")


def _between_matches(room: Room, context: Context) -> Iterator[Due]:
    if (at := start_due(room, context)) is not None:
        yield Due(at, "start")
    patience = kind_of(room).host_must_start_within
    if patience and room.since.full is not None and room.is_present(room.host):
        successor = hosting.heir(room)
        if successor and room.seat_of(successor.player) is not None:
            yield Due(max(room.since.full, context.steady_since) + patience, "host")


def clock_stepped_back(room: Room, context: Context) -> bool:
    return room.updated_at > context.now + CLOCK_TOLERANCE


def with_no_future_times(room: Room, now: float) -> Room:
    """After the clock has stepped back, every wait starts afresh rather than last for the step."""
    if play := room.play:
        asked_at = tuple(min(at, now) for at in play.progress.asked_at)
        room = room.with_progress(moved_at=min(play.progress.moved_at, now), asked_at=asked_at)
    members = tuple(
        replace(m, arrived_at=min(m.arrived_at, now), away_since=_not_after(m.away_since, now))
        for m in room.members
    )
    return replace(
        room.with_since(
            attended=min(room.since.attended, now), full=_not_after(room.since.full, now)
        ),
        members=members,
        seats=tuple(
            s and replace(s, stand_in_since=min(s.stand_in_since, now)) for s in room.seats
        ),
        claims=tuple(replace(each, at=min(each.at, now)) for each in room.claims),
        active_at=min(room.active_at, now),
    )


def _not_after(time: float | None, now: float) -> float | None:
    return None if time is None else min(time, now)
