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
from server.rooms.machine import absence, seating, standings, taking_back
from server.rooms.machine.actions import BotMove, Change, Context, LogEntry, NoteHint
from server.rooms.machine.notices import MatchEnded
from server.rooms.machine.room import LastMove, Progress, Room
from server.rooms.machine.turn_clock import move_due

TIMEOUTS_BEFORE_STAND_IN = 2


def next_deal(room: Room, context: Context) -> Change:
    assert room.play is not None
    deck = room.rules.shuffled(room.next_seed)
    match, events = room.play.match.next_deal(deck)
    return dealt(room, match, deck, events, context)


def dealt(room: Room, match: Match, deck: Cards, events: Events, context: Context) -> Change:
    assert room.play is not None
    seed, shared = room.next_seed, room.origin.shared_deals
    progress = _asking(room.play.progress, match, match.to_move(), room.version, context.now, True)
    room = replace(
        room.with_all_seats_changed(ready=False).with_play(progress=progress, seed=seed),
        next_seed=shared.seed(match.standing.deal + 1) if shared else context.new_seed(),
    )
    return Change(room, events, LogEntry(deal=RecordedDeal(deck, [], commitment(seed), seed.hex())))


def _asking(
    before: Progress,
    match: Match,
    seats: BySeat,
    turn: int,
    now: float,
    needs_a_look: bool,
    last_move: LastMove | None = None,
) -> Progress:
    """The new position, in which `seats` have a new decision to make."""
    turns, asked_at = before.turns, before.asked_at
    for seat in seats:
        turns, asked_at = with_seat(turns, seat, turn), with_seat(asked_at, seat, now)
    return Progress(match, now, turns, asked_at, needs_a_look, last_move)


def own_move(room: Room, player: str, command: MakeMove, context: Context) -> Change:
    number, play = room.seat_of(player), room.play
    if play is None or (match := play.progress.match).standing.winners:
        raise Refusal(Code.NOT_YOUR_TURN, "no match is being played")
    if number is None:
        raise Refusal(Code.NOT_YOUR_TURN, "you are watching, not playing")
    if number not in match.deal.to_move():
        raise Refusal(Code.NOT_YOUR_TURN, "it is not your turn")
    if command.turn != play.progress.turns[number]:
        raise Refusal(Code.STALE_TURN, "that move was for another turn")
    seat, participant = room.seats[number], play.participant(player)
    if seat and (seat.stand_in or seat.timeouts):
        room = absence.resume(room, number, context)
    if participant and (
        participant.moved_in is None
        or (play.unrated is None and participant.moved_in != match.standing.deal)
    ):
        room = room.with_participant_changed(player, moved_in=match.standing.deal)
    return _moved(room, number, command.move, context, by_a_person=True)


def note_hint(room: Room, action: NoteHint) -> Change | None:
    play = room.play
    if play is None or play.id != action.match or play.last_hint == action.mark:
        return None
    return Change(room.with_play(last_hint=action.mark), entry=LogEntry(hints=(action.mark,)))


def bot_move(room: Room, action: BotMove, context: Context) -> Change | None:
    """Nothing happens if the move is no longer wanted, since timers may fire twice or late."""
    play, number = room.play, action.seat
    if not (play and number in play.match.to_move() and play.progress.turns[number] == action.turn):
        return None
    seat, due = room.seats[number], move_due(room, number, context)
    if seat is None or due is None or due > context.now:
        return None
    if play.match.deal.is_foregone():
        return _moved(room, number, action.move, context)
    who = play.participant(seat.player)
    if who and seat.player and play.rated and not seating.is_decided(room):
        room = room.with_participant_changed(seat.player, bot_moves=who.bot_moves + 1)
    if seat.bot or seat.stand_in:
        return _moved(room, number, action.move, context)
    if not room.settings.slow:  # There a bot makes that one move, however often it happens.
        room = room.with_seat_changed(number, timeouts=seat.timeouts + 1)
        if seat.timeouts + 1 >= TIMEOUTS_BEFORE_STAND_IN:
            room = absence.stand_in(room, number, context)
    change = _moved(room, number, action.move, context)
    return replace(change, events=(TimedOut(number), *change.events))


def _moved(
    room: Room, seat: int, move: Move, context: Context, by_a_person: bool = False
) -> Change:
    play = room.play
    assert play is not None
    before = play.progress
    match, events = before.match.apply(seat, move)
    asked, waiting = match.deal.to_move(), before.match.deal.to_move()
    if len(waiting) > 1:  # Those who were already deciding are not asked again.
        asked = tuple([other for other in asked if other == seat or other not in waiting])
    look = any(event.needs_a_look() for event in events)
    last = taking_back.last_move_after(before, match, seat if by_a_person else None, room.version)
    progress = _asking(before, match, asked, room.version, context.now, look, last)
    if play.take_back and (by_a_person or last is None):
        play = replace(play, take_back=None)
    room, sheet = replace(room, play=replace(play, progress=progress)), match.standing.sheet
    if sheet:
        room = absence.after_a_deal(room, context)
        if match.over:
            room = standings.with_result(room, context)
            room = replace(room, owed=(*room.owed, MatchEnded(play.id)))
    entry = LogEntry(
        RecordedMove.of(seat, move), sheet.points if sheet else None, by_a_bot=not by_a_person
    )
    return Change(room, events, entry)


def call_last_deal(room: Room) -> Change:
    assert room.play is not None
    if room.play.match.over:
        raise Refusal(Code.WRONG_PHASE, "not now: the match is over")
    return Change(room.with_progress(match=room.play.match.with_last_deal()), (LastDealCalled(),))


def end_soon(room: Room) -> Change:
    """This deal is the last, if a match is being played and it is not so already."""
    play = room.play
    if play is None or play.match.over or play.match.with_last_deal() == play.match:
        return Change(room)
    return call_last_deal(room)


def end_soon_if_decided(room: Room) -> Change:
    """Once all rivals have left a rated match, this deal is the last."""
    return end_soon(room) if seating.is_decided(room) else Change(room)


def abandon(room: Room, context: Context) -> Room:
    """Nobody is at a rated match any more. Bots finish the deal, so that it still has a result."""
    assert room.play is not None
    match = room.play.match.with_last_deal()
    room = seating.mark_as_left(room, range(len(room.seats)), context)
    for number in range(len(room.seats)):
        if room.holder(number):
            room = absence.stand_in(room, number, context)
    return room.with_play(abandoned=True).with_progress(match=match)
