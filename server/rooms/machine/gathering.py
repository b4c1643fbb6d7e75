"""Getting people to the table: their turn, a call, and the plan for the next evening."""

from functools import cache
from zoneinfo import available_timezones

from msgspec.structs import replace

from protocol import messages
from protocol.errors import Code, Refusal
from protocol.events import Called
from server.durations import DAY, HOUR, MINUTE
from server.rooms.machine import taking_back
from server.rooms.machine.actions import Change, Context
from server.rooms.machine.member import Member
from server.rooms.machine.notices import (
    EveningNear,
    EveningPlanned,
    MembersCalled,
    Notice,
    TurnCame,
)
from server.rooms.machine.plan import Plan
from server.rooms.machine.room import Room, RoomMatch

BETWEEN_CALLS = 10 * MINUTE
NOTICE_OF_AN_EVENING = 10 * MINUTE
EVENING_LASTS = 3 * HOUR
FURTHEST_PLAN = 366 * DAY

_zones = cache(available_timezones)


def checked_time_zone(zone: str | None) -> str:
    if zone is None or zone not in _zones() or zone == "localtime":
        raise Refusal(Code.BAD_MESSAGE, "`time_zone` must be an IANA zone, such as Europe/Rome")
    return zone


def not_looking(room: Room) -> tuple[str, ...]:
    return tuple(m.player for m in room.members if not (m.looking or m.barred or m.continued_by))


def _owing(room: Room, notice: TurnCame | MembersCalled | EveningPlanned | EveningNear) -> Room:
    owed: tuple[Notice, ...] = (*room.owed, notice)
    return replace(room, owed=owed) if notice.players else room


def _awaited(room: Room) -> dict[str, int]:
    """Each person who has something to decide now, with a number that names that decision."""
    play = room.play
    if play is None:
        full_since = room.since.full if room.settings.slow else None
        return {} if full_since is None else {room.host: round(full_since)}
    if play.take_back:
        asked = taking_back.yet_to_agree(room, play.take_back)
        return _to_move(room, play) | dict.fromkeys(asked, round(play.take_back.at))
    return _to_move(room, play)


def _to_move(room: Room, play: RoomMatch) -> dict[str, int]:
    numbers = () if play.match.deal.is_foregone() else play.match.to_move()
    seats = ((room.seats[number], play.progress.turns[number]) for number in numbers)
    return {seat.player: turn for seat, turn in seats if seat and seat.player and not seat.stand_in}


def waits_for(room: Room, player: str | None) -> bool:
    """For a move, an answer, the first deal or, at a slow table, a rematch that others want."""
    if (
        room.settings.slow
        and room.phase == "finished"
        and (own := room.seat_of(player)) is not None
    ):
        ready = [seat is not None and seat.ready for seat in room.seats]
        return any(ready) and not ready[own]
    return player in _awaited(room)


def _unseen_decisions(room: Room) -> set[tuple[str, int]]:
    if not room.settings.slow:
        return set()
    absent = not_looking(room)
    return {(player, turn) for player, turn in _awaited(room).items() if player in absent}


def with_new_turns_owed(before: Room, after: Room) -> Room:
    """That includes whoever stops looking on their turn, since they may not have noticed it."""
    for player, turn in sorted(_unseen_decisions(after) - _unseen_decisions(before)):
        after = _owing(after, TurnCame(turn, (player,)))
    return after


def _check_kept(room: Room) -> None:
    if not room.kept:
        raise Refusal(Code.NOT_ALLOWED, "that is only for a table that has been kept")


def call(room: Room, caller: Member, context: Context) -> Change:
    _check_kept(room)
    if 0 <= context.now - room.since.called < BETWEEN_CALLS:
        raise Refusal(
            Code.RATE_LIMITED, "this table's members were called less than ten minutes ago"
        )
    absent = tuple(player for player in not_looking(room) if player != caller.player)
    room = _owing(
        room.with_since(called=context.now), MembersCalled(room.version, absent, caller.player)
    )
    return Change(room, (Called(caller.person, caller.name),))


def set_plan(room: Room, command: messages.SetPlan, context: Context) -> Room:
    _check_kept(room)
    at, before = command.at, room.plan
    if at is None:
        return replace(room, plan=None)
    zone = checked_time_zone(command.time_zone)
    if before and before.at == at:  # The evening is the same, so the answers stand.
        if (before.time_zone, before.weekly) == (zone, command.weekly):
            return room
        same = replace(before, time_zone=zone, weekly=command.weekly, first_at=at)
        return replace(room, plan=replace(same, revision=room.version))
    if not context.now - MINUTE <= at <= context.now + FURTHEST_PLAN:
        raise Refusal(Code.BAD_MESSAGE, "`at` must be within the coming year, in Unix seconds")
    room = replace(room, plan=Plan(at, zone, command.weekly, at, room.version))
    others = tuple(player for player in not_looking(room) if player != room.host)
    return _owing(room, EveningPlanned(room.version, others, at))


def answer(room: Room, player: str, coming: bool) -> Room:
    plan = room.plan
    if plan is None:
        raise Refusal(Code.NOT_ALLOWED, "this table has no evening planned")
    if player in (plan.coming if coming else plan.not_coming):
        return room
    plan = _without(plan, player)
    if coming:
        return replace(room, plan=replace(plan, coming=(*plan.coming, player)))
    return replace(room, plan=replace(plan, not_coming=(*plan.not_coming, player)))


def _without(plan: Plan, player: str) -> Plan:
    yes, no = (tuple(p for p in each if p != player) for each in (plan.coming, plan.not_coming))
    return replace(plan, coming=yes, not_coming=no)


def without_answer(room: Room, player: str) -> Room:
    return replace(room, plan=_without(room.plan, player)) if room.plan else room


def plan_due(plan: Plan) -> float:
    return plan.at + EVENING_LASTS if plan.announced else plan.at - NOTICE_OF_AN_EVENING


def follow_plan(room: Room, context: Context) -> Room:
    """Announce the evening or, once it is over, go on to the next."""
    plan = room.plan
    assert plan is not None
    if context.now < plan.at + EVENING_LASTS:
        expected = tuple(player for player in not_looking(room) if player not in plan.not_coming)
        room = replace(room, plan=replace(plan, announced=True))
        return _owing(room, EveningNear(room.version, expected, plan.at))
    if not plan.weekly:
        return replace(room, plan=None)
    at = plan.first_after(context.now - EVENING_LASTS)
    return replace(room, plan=Plan(at, plan.time_zone, True, plan.first_at, plan.revision))
