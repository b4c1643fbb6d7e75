"""A match in play: dealing, moving, and its end."""

from msgspec.structs import replace

from protocol.errors import Code, Refusal
from protocol.events import LastDealCalled, TimedOut
from protocol.messages import MakeMove
from protocol.moves import Cards, Move
from server.engine.cards import with_seat
from server.engine.game import BySeat, Events
from server.engine.match import Match
from server.engine.record import RecordedDeal, RecordedMove
from server.engine.shuffle import commitment
from server.rooms.machine import seating, standings
from server.rooms.machine.actions import BotMove, Change, Context, LogEntry
from server.rooms.machine.room import Room, RoomMatch
from server.rooms.machine.turn_clock import move_due

TIMEOUTS_BEFORE_STAND_IN = 2


def next_deal(room: Room, context: Context) -> Change:
    assert room.play is not None
    deck = room.rules.shuffled(room.next_seed)
    match, events = room.play.match.next_deal(deck)
    return dealt(room, match, deck, events, context)


def dealt(room: Room, match: Match, deck: Cards, events: Events, context: Context) -> Change:
    assert room.play is not None
    seed, following = room.next_seed, match.standing.deal + 1
    play = _asking(room.play, match, match.to_move(), room.version, context.now, needs_a_look=True)
    room = replace(
        room.with_all_seats_changed(ready=False),
        play=replace(play, seed=seed),
        next_seed=room.challenge.seed(following) if room.challenge else context.new_seed(),
    )
    return Change(room, events, LogEntry(deal=RecordedDeal(deck, [], commitment(seed), seed.hex())))


def _asking(
    play: RoomMatch, match: Match, seats: BySeat, turn: int, now: float, needs_a_look: bool
) -> RoomMatch:
    """The new position, in which `seats` have a new decision to make."""
    turns, asked_at = play.turns, play.asked_at
    for seat in seats:
        turns, asked_at = with_seat(turns, seat, turn), with_seat(asked_at, seat, now)
    return replace(
        play, match=match, moved_at=now, needs_a_look=needs_a_look, turns=turns, asked_at=asked_at
    )


def own_move(room: Room, player: str, command: MakeMove, context: Context) -> Change:
    number, play = room.seat_of(player), room.play
    if play is None or play.match.over:
        raise Refusal(Code.NOT_YOUR_TURN, "no match is being played")
    if number is None:
        raise Refusal(Code.NOT_YOUR_TURN, "you are watching, not playing")
    if number not in play.match.deal.to_move():
        raise Refusal(Code.NOT_YOUR_TURN, "it is not your turn")
    if command.turn != play.turns[number]:
        raise Refusal(Code.STALE_TURN, "that move was for another turn")
    seat, participant = room.seats[number], play.participant(player)
    if seat and (seat.stand_in or seat.timeouts):
        room = room.with_seat_changed(number, stand_in=False, timeouts=0)
    if participant and not participant.has_moved:
        room = room.with_participant_changed(player, has_moved=True)
    return _moved(room, number, command.move, context)


def bot_move(room: Room, action: BotMove, context: Context) -> Change | None:
    """Nothing happens if the move is no longer wanted, since timers may fire twice or late."""
    play, number = room.play, action.seat
    if not (play and number in play.match.to_move() and play.turns[number] == action.turn):
        return None
    seat, due = room.seats[number], move_due(room, number, context)
    if seat is None or due is None or due > context.now:
        return None
    if seat.bot or seat.stand_in:
        return _moved(room, number, action.move, context)
    timeouts = seat.timeouts + 1
    stand_in = timeouts >= TIMEOUTS_BEFORE_STAND_IN
    room = room.with_seat_changed(number, timeouts=timeouts, stand_in=stand_in)
    change = _moved(room, number, action.move, context)
    return replace(change, events=(TimedOut(number), *change.events))


def _moved(room: Room, seat: int, move: Move, context: Context) -> Change:
    play = room.play
    assert play is not None
    match, events = play.match.apply(seat, move)
    asked, waiting = match.deal.to_move(), play.match.deal.to_move()
    if len(waiting) > 1:  # Those who were already deciding are not asked again.
        asked = tuple([other for other in asked if other == seat or other not in waiting])
    look = any(event.needs_a_look() for event in events)
    room = replace(room, play=_asking(play, match, asked, room.version, context.now, look))
    if match.over:
        room = standings.with_result(_without_absentees(room, context), context)
    sheet = match.standing.sheet
    entry = LogEntry(RecordedMove.of(seat, move), sheet.points if sheet else None)
    return Change(room, events, entry)


def _without_absentees(room: Room, context: Context) -> Room:
    """Those for whom a bot is playing now count as having left the match."""
    for number, seat in enumerate(room.seats):
        if seat and seat.stand_in:
            room = seating.mark_as_left(room, number, context)
    return room


def call_last_deal(room: Room) -> Change:
    assert room.play is not None
    if room.play.match.over:
        raise Refusal(Code.WRONG_PHASE, "not now: the match is over")
    return Change(room.with_play(match=room.play.match.with_last_deal()), (LastDealCalled(),))


def end_soon_if_unopposed(room: Room) -> Change:
    """Once all rivals have left a rated match, its result is known, so this deal is the last."""
    play, sides = room.play, room.rules.sides()
    assert play is not None
    remaining = {sides[each.seat] for each in play.participants if each.left_at is None}
    if play.rated and len(remaining) < 2 and play.match.with_last_deal() != play.match:
        return call_last_deal(room)
    return Change(room)


def abandon(room: Room, context: Context) -> Room:
    """Everyone has left a rated match. Bots finish the deal, so that it still has a result."""
    assert room.play is not None
    match = room.play.match.with_last_deal()
    room = replace(room, seats=tuple(s and replace(s, stand_in=not s.bot) for s in room.seats))
    return _without_absentees(room, context).with_play(abandoned=True, match=match)
