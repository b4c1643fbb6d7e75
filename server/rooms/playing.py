"""Starting a match, dealing, and moving."""

import base64

from msgspec.structs import replace

from protocol.errors import Code, Refusal
from protocol.messages import MakeMove
from protocol.moves import Cards, Move
from server.engine.game import BySeat, Events
from server.engine.match import Match
from server.engine.record import RecordedDeal, RecordedMove
from server.engine.shuffle import commitment
from server.rooms.events import TimedOut
from server.rooms.orders import BotMove
from server.rooms.room import Change, LogEntry, Moment, Play, Room, bot_seat
from server.rooms.timers import move_due

TIMEOUTS_BEFORE_STAND_IN = 2
MATCH_ID_BYTES = 15


def start(room: Room, moment: Moment) -> Change:
    seats = tuple(
        replace(seat, stand_in=False, timeouts=0) if seat else bot_seat(number, "medium")
        for number, seat in enumerate(room.seats)
    )
    lot = room.challenge.seed(-1) if room.challenge else moment.new_seed()
    dealer = int.from_bytes(lot) % len(seats)
    deck = room.rules.shuffled(room.next_seed)
    match, events = Match.start(room.rules, dealer, deck)
    play = Play(
        id=base64.b32encode(moment.new_seed()[:MATCH_ID_BYTES]).decode().lower(),
        match=match,
        seed=room.next_seed,
        first_dealer=dealer,
        started=moment.now,
        starters=seats,
        rated=not room.private and all(seat.player for seat in seats),
        moved_at=moment.now,
    )
    change = _dealt(replace(room, seats=seats, play=play), match, deck, events, moment)
    return replace(change, new_log=True)


def next_deal(room: Room, moment: Moment) -> Change:
    assert room.play is not None
    deck = room.rules.shuffled(room.next_seed)
    match, events = room.play.match.next_deal(deck)
    return _dealt(room, match, deck, events, moment)


def _dealt(room: Room, match: Match, deck: Cards, events: Events, moment: Moment) -> Change:
    seed, following = room.next_seed, match.standing.deal + 1
    room = replace(
        room.with_play(match=match, seed=seed, moved_at=moment.now, needs_a_look=True),
        seats=tuple(seat and replace(seat, ready=False) for seat in room.seats),
        next_seed=room.challenge.seed(following) if room.challenge else moment.new_seed(),
    )
    entry = LogEntry(deal=RecordedDeal(deck, [], commitment(seed), seed.hex()))
    return Change(_asking(room, match.to_move(), moment), events, entry)


def _asking(room: Room, seats: BySeat, moment: Moment) -> Room:
    for seat in seats:
        room = room.with_seat_changed(seat, turn=room.version, asked_at=moment.now)
    return room


def own_move(room: Room, player: str, command: MakeMove, moment: Moment) -> Change:
    number = room.seat_of(player)
    if room.play is None or room.play.match.over:
        raise Refusal(Code.NOT_YOUR_TURN, "no match is being played")
    if number is None:
        raise Refusal(Code.NOT_YOUR_TURN, "you are watching, not playing")
    if number not in room.play.match.to_move():
        raise Refusal(Code.NOT_YOUR_TURN, "it is not your turn")
    seat = room.seats[number]
    assert seat is not None
    if command.turn != seat.turn:
        raise Refusal(Code.STALE_TURN, "that move was for another turn")
    if seat.stand_in or seat.timeouts:
        room = room.with_seat_changed(number, stand_in=False, timeouts=0)
    return _moved(room, number, command.move, moment)


def bot_move(room: Room, order: BotMove, moment: Moment) -> Change | None:
    """Nothing, if the move is no longer wanted: timers may fire twice, or late."""
    seat = room.seats[order.seat]
    if not (room.play and seat and seat.turn == order.turn):
        return None
    if order.seat not in room.play.match.to_move():
        return None
    due = move_due(room, order.seat, moment)
    if due is None or due > moment.now:
        return None
    if seat.bot or seat.stand_in:
        return _moved(room, order.seat, order.move, moment)
    timeouts = seat.timeouts + 1
    stand_in = timeouts >= TIMEOUTS_BEFORE_STAND_IN
    room = room.with_seat_changed(order.seat, timeouts=timeouts, stand_in=stand_in)
    change = _moved(room, order.seat, order.move, moment)
    return replace(change, events=(TimedOut(order.seat), *change.events))


def _moved(room: Room, seat: int, move: Move, moment: Moment) -> Change:
    play = room.play
    assert play is not None
    match, events = play.match.apply(seat, move)
    waiting = play.match.to_move()
    asked = tuple([other for other in match.to_move() if other == seat or other not in waiting])
    look = any(event.needs_a_look() for event in events)
    play = replace(play, match=match, moved_at=moment.now, needs_a_look=look)
    room = _asking(replace(room, play=play), asked, moment)
    if match.over and not play.abandoned:
        room = with_deserters(room)
    sheet = match.standing.sheet
    made = RecordedMove(seat, move.card, move.take, move.passed)
    return Change(room, events, LogEntry(made, sheet.points if sheet else None))


def with_deserters(room: Room) -> Room:
    """Those for whom a bot is playing now count as having left the match."""
    assert room.play is not None
    absent = (number for number, seat in enumerate(room.seats) if seat and seat.stand_in)
    return room.with_play(deserters=tuple(sorted({*room.play.deserters, *absent})))


def abandon(room: Room) -> Room:
    """Everyone has left a rated match: bots finish the deal, so that it still has a result."""
    assert room.play is not None
    room = with_deserters(room).with_play(abandoned=True, match=room.play.match.with_last_deal())
    return replace(room, seats=tuple(s and replace(s, stand_in=not s.bot) for s in room.seats))
