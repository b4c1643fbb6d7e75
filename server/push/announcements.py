"""Which message each of a room's notices becomes, and for whom."""

from collections.abc import Iterator
from functools import partial

from server.durations import DAY, HOUR, MINUTE
from server.push.messages import Message
from server.rooms.machine import gathering
from server.rooms.machine.kinds import kind_of
from server.rooms.machine.notices import (
    EveningNear,
    EveningPlanned,
    MatchEnded,
    MembersCalled,
    Notice,
    TurnCame,
)
from server.rooms.machine.outcome import placings_in
from server.rooms.machine.room import Room

NEWS_LASTS = 14 * DAY
CALL_LASTS = 30 * MINUTE
LATEST_INTO_AN_EVENING = HOUR


def messages_for(room: Room, notice: Notice, now: float) -> Iterator[tuple[str, Message]]:
    about = partial(Message, subject=room.code, room=room.code, path=f"/r/{room.code}")
    if isinstance(notice, MatchEnded):
        result = partial(about, "result", serial=notice.match, expires=now + NEWS_LASTS)
        yield from ((player, result(outcome=outcome)) for player, outcome in _unseen_results(room))
        return
    summons = partial(about, serial=str(notice.version))
    match notice:
        case TurnCame():
            message = summons("turn", expires=now + NEWS_LASTS)
        case MembersCalled(by=by):
            caller = member.person if (member := room.member(by)) else None
            message = summons("call", expires=room.since.called + CALL_LASTS, caller=caller)
        case EveningPlanned(at=at):
            message = summons("planned", expires=min(at, now + NEWS_LASTS), evening=at)
        case EveningNear(at=at):
            message = summons("soon", expires=at + LATEST_INTO_AN_EVENING, evening=at)
    yield from ((player, message) for player in notice.players)


def _unseen_results(room: Room) -> Iterator[tuple[str, str | None]]:
    seated = room.seated()
    players = [player for player in gathering.not_looking(room) if player in seated]
    if players and room.play and kind_of(room).counts:
        outcomes = {each.participant.player: each.outcome for each in placings_in(room)}
        yield from ((player, outcomes.get(player)) for player in players)
