"""Taking a move back, with the bots' moves since, while it has shown its player nothing new."""

from msgspec.structs import replace

from protocol.errors import Code, Refusal
from protocol.events import TakeBackRefused, TakenBack
from server.engine.match import Match
from server.rooms.machine.actions import Change, Context, Earlier, LogEntry
from server.rooms.machine.room import LastMove, Progress, Room, TakeBackRequest

AWAITED = 20.0
"""How long bots and the turn clock wait for the table's answer."""


def last_move_after(
    before: Progress, after: Match, mover: int | None, version: int
) -> LastMove | None:
    """What can be taken back after a move. `mover` is its seat, if a person made it."""
    last = before.last_move
    if mover is not None:
        last = LastMove(mover, version, 0)
    # Cards that play themselves show the other hands.
    if last is None or after.standing.sheet or before.match.deal.is_foregone():
        return None
    if not set(before.match.deal.hands[last.seat]).issuperset(after.deal.hands[last.seat]):
        return None
    return LastMove(last.seat, last.version, last.moves + 1)


def seat_that_may_take_back(room: Room) -> int | None:
    last = room.play.progress.last_move if room.play else None
    return last.seat if last and room.origin.kind == "private" else None


def _may_take_back(room: Room, player: str) -> bool:
    number = room.seat_of(player)
    return number is not None and number == seat_that_may_take_back(room)


def awaited_until(room: Room) -> float:
    request = room.play.take_back if room.play else None
    return request.at + AWAITED if request else 0


def yet_to_agree(room: Room, request: TakeBackRequest) -> list[str]:
    """Nobody waits for someone whose cards a bot is playing."""
    seated = (seat.player for seat in room.seats if seat and seat.player and not seat.stand_in)
    return [player for player in seated if player not in (request.player, *request.agreed)]


def ask(room: Room, player: str, earlier: Earlier | None, context: Context) -> Change | Room:
    play = room.play
    if play is None or not _may_take_back(room, player):
        cause = "a move can be taken back only until someone else moves or you see new cards"
        raise Refusal(Code.NOT_ALLOWED, cause)
    return _settled(room, play.take_back or TakeBackRequest(player, context.now), earlier, context)


def answer(
    room: Room, player: str, agree: bool, earlier: Earlier | None, context: Context
) -> Change | Room:
    request, member = room.play.take_back if room.play else None, room.member(player)
    if request is None or member is None:
        raise Refusal(Code.NOT_ALLOWED, "nobody is asking to take a move back")
    if not agree:
        refused = room.with_play(take_back=None)
        if player == request.player:  # They have thought better of it.
            return refused
        # No means no: asking again would only hold the table up.
        return Change(refused.with_progress(last_move=None), (TakeBackRefused(member.person),))
    if player in yet_to_agree(room, request):
        request = replace(request, agreed=(*request.agreed, player))
    return _settled(room, request, earlier, context)


def _settled(
    room: Room, request: TakeBackRequest, earlier: Earlier | None, context: Context
) -> Change | Room:
    play = room.play
    assert play is not None
    last = play.progress.last_move
    assert last is not None
    if yet_to_agree(room, request):
        return room.with_play(take_back=request)
    if earlier is None or earlier.version != last.version:
        raise Refusal(Code.UNAVAILABLE, "the table has just changed; try again")
    # Someone who was deciding all along keeps their turn, since their move may be on its way.
    undisturbed = set(play.match.to_move()) & set(earlier.deal.to_move()) - {last.seat}
    seats, before = range(len(room.seats)), play.progress
    progress = Progress(
        match=Match(earlier.deal, play.match.standing),
        moved_at=context.now,
        turns=tuple(before.turns[n] if n in undisturbed else room.version for n in seats),
        asked_at=(context.now,) * len(seats),
    )
    room = room.with_play(progress=progress, take_back=None, taken_back=play.taken_back + 1)
    return Change(room, (TakenBack(last.seat),), LogEntry(undone=last.moves))


def without_a_lapsed_request(room: Room) -> Room:
    """A request goes when its seat changes hands, or when nobody is left to answer it."""
    request = room.play.take_back if room.play else None
    if request and not (_may_take_back(room, request.player) and yet_to_agree(room, request)):
        return room.with_play(take_back=None)
    return room
