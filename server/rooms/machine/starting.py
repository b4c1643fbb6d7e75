"""When a match starts, who is dealt in, and whether it is rated."""

import base64

from msgspec.structs import replace

from protocol.messages import Unrated
from protocol.moves import Cards
from server.engine.game import Events
from server.engine.match import Match
from server.rooms.machine import line_up, playing
from server.rooms.machine.actions import Change, Context, LogEntry
from server.rooms.machine.kinds import kind_of
from server.rooms.machine.room import Participant, Progress, Room, RoomMatch, Seat
from server.rooms.machine.spec import Position

MATCH_ID_BYTES = 15
RELOAD_SECONDS = 3.0
"""A rematch waits this long for someone who has just gone, in case they are only reloading."""
QUEUE_SECONDS = 15.0
"""It waits longer for someone whose turn to play has come, since they would miss a whole match."""


def why_unrated(room: Room) -> Unrated | None:
    """The first reason that a match begun now, with these seats, would not be rated."""
    people = [seat for seat in room.seats if seat and seat.player]
    if not kind_of(room).among_strangers:
        return "private"
    if not room.rules.is_standard():
        return "rules"
    if room.settings.turn_seconds is None:
        return "no_clock"
    if len(people) < len(room.seats) or any(each.program for each in room.players()):
        return "bots"
    if not all(room.is_present(seat.player) for seat in people):
        return "away"
    return None if all(seat.agreed for seat in people) else "not_agreed"


def start_due(room: Room, context: Context) -> float | None:
    """When the next match starts by itself, if nothing else changes."""
    if room.play is None and kind_of(room).starts == "when_all_here":
        if all(each.present for each in room.players()):
            return 0
        return max(room.origin.created, context.steady_since) + kind_of(room).starts_within
    if room.play is None:
        full = all(seat and seat.agreed and room.is_present(seat.player) for seat in room.seats)
        return 0 if full and kind_of(room).starts == "when_full" else None
    if room.unsettled or room.settings.held:
        return None
    return _slow_rematch_due(room) if room.settings.slow else _rematch_due(room, context)


def _slow_rematch_due(room: Room) -> float | None:
    """Everyone asks in their own time. Nobody waits for someone whom a bot is playing for."""
    asked = [
        seat.ready or seat.agreed
        for seat in room.seats
        if seat and seat.player and not seat.stand_in
    ]
    return 0 if all(asked) and any(seat and seat.ready for seat in room.seats) else None


def _rematch_due(room: Room, context: Context) -> float | None:
    if not any(seat and seat.ready and room.is_present(seat.player) for seat in room.seats):
        return None
    due, staying = 0.0, line_up.for_next_match(room).seated()
    for seat in room.seats:
        if not (seat and seat.player in staying and (member := room.member(seat.player))):
            continue
        if member.away_since is None:
            # Someone who has only just been given the seat asked for it, and so for the match.
            if not (seat.ready or seat.agreed):
                return None
        elif kind_of(room).among_strangers:
            return None
        else:
            due = max(due, member.away_since + min(RELOAD_SECONDS, context.timing.grace))
    return max(due, _queue_awaited_until(room, context))


def _queue_awaited_until(room: Room, context: Context) -> float:
    until = 0.0
    for entry in room.queue:
        if (member := room.member(entry.player)) and member.away_since is not None:
            if_back = room.with_member_changed(entry.player, away_since=None)
            if entry.player in line_up.for_next_match(if_back).seated():
                until = max(until, member.away_since + min(QUEUE_SECONDS, context.timing.grace))
    return until


def start(room: Room, context: Context) -> Change:
    room, shared = line_up.with_every_seat_filled(room), room.origin.shared_deals
    lot = shared.seed(-1) if shared else context.new_seed()
    dealer = int.from_bytes(lot) % len(room.seats)
    deck = room.rules.shuffled(room.next_seed)
    match, events = Match.start(room.rules, dealer, deck)
    return _begun(room, match, deck, events, context)


def start_now(room: Room, context: Context) -> Change | None:
    return start(room, context) if room.play is None else None


def end_soon(room: Room, context: Context) -> Change:
    """This deal is the last. A match that has yet to start does so, for that one deal."""
    started = start_now(room, context) or Change(room)
    ending = playing.end_soon(started.room)
    return replace(started, room=ending.room, events=(*started.events, *ending.events))


def start_from(position: Position, room: Room, context: Context) -> Change:
    """Start a match that is only the rest of one deal."""
    room = replace(room, next_seed=position.seed)
    deck, totals = position.deck, position.totals or (0,) * len(room.seats)
    match, events = Match.at_deal(room.rules, position.number, totals, position.dealer, deck)
    for made in position.moves:
        match, events = match.apply(made.seat, made.move)
    change = _begun(room, match.with_last_deal(), deck, events, context)
    assert change.entry is not None
    assert change.entry.deal is not None
    so_far = replace(change.entry.deal, moves=list(position.moves))
    return replace(change, entry=LogEntry(deal=so_far, hints=position.hints))


def _begun(room: Room, match: Match, deck: Cards, events: Events, context: Context) -> Change:
    size, unrated = len(room.seats), why_unrated(room)
    seats = [seat for seat in room.seats if seat]
    play = RoomMatch(
        id=base64.b32encode(context.new_seed()[:MATCH_ID_BYTES]).decode().lower(),
        progress=Progress(match, context.now, (0,) * size, (context.now,) * size),
        seed=room.next_seed,
        first_dealer=(match.deal.dealer - match.standing.deal) % size,
        started=context.now,
        participants=tuple(Participant(n, seat.player, seat.bot) for n, seat in enumerate(seats)),
        unrated=unrated,
    )
    fresh = (
        Seat(
            s.player,
            s.bot,
            s.matches_in_a_row + 1,
            s.stand_in and room.settings.slow,
            kept_for=s.kept_for,
        )
        for s in seats
    )
    queue = (replace(entry, sits_out=False) for entry in room.queue)
    room = replace(room, seats=tuple(fresh), queue=tuple(queue), play=play).with_since(full=None)
    return replace(playing.dealt(room, match, deck, events, context), new_log=True)
