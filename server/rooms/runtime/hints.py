"""Hints. Each is noted in the match's log before it is given, so that no review can fault it."""

from protocol.errors import Code, Refusal
from protocol.messages import AskHint, Hint
from server.bots import quick
from server.bots.coach.explaining import for_hint
from server.bots.coach.marks import mark_of
from server.bots.coach.questions import Advise, Appraisal
from server.bots.guide.teaching import taught_move
from server.bots.pool import Pool
from server.rooms.machine.actions import NoteHint
from server.rooms.machine.views import can_hint
from server.rooms.runtime.live_room import LiveRoom


async def hint(pool: Pool, live: LiveRoom, player: str, asked: AskHint) -> Hint:
    room = await live.refresh()
    if room is None or room.play is None or not can_hint(room, player):
        raise Refusal(Code.NOT_ALLOWED, "hints are for games against bots, and not the daily")
    number, play = room.seat_of(player), room.play
    if number is None or number not in play.match.to_move():
        raise Refusal(Code.NOT_YOUR_TURN, "it is not your turn")
    sight = play.match.sight(number)
    found = Appraisal(sight.legal[0])
    if room.kind == "guided":
        found = Appraisal(taught_move(sight))
    elif len(sight.legal) > 1:
        if isinstance(answer := await pool.consult(Advise(sight), live=True), Appraisal):
            found = answer
        elif room.kind == "practice" and not pool.unavailable:
            raise pool.refusal()  # A guess might be the very move that the review has faulted.
        else:
            found = Appraisal((await pool.advise(sight, play.bot_seed(number))).move)
        await live.submit(NoteHint(play.id, mark_of(sight, found.move)))
    turn, reason = play.progress.turns[number], quick.reason(sight, found.move)
    return Hint(asked.id, turn, found.move, reason, for_hint(sight, found))
