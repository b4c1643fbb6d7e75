"""Who plays the next match: the queue, rotation, and the host's rearrangements."""

from functools import partial

from msgspec.structs import replace

from server.engine.match import Rules
from server.rooms.machine import claims, seating
from server.rooms.machine.absence import has_gone
from server.rooms.machine.actions import Context
from server.rooms.machine.kinds import kind_of
from server.rooms.machine.room import STAND_IN, QueueEntry, Room, Seat


def waiting(room: Room) -> list[QueueEntry]:
    """The queue, without those who are away. They keep their places in it."""
    slow = room.settings.slow
    return [entry for entry in room.queue if slow or room.is_present(entry.player)]


def not_dealt_in(room: Room) -> list[int]:
    """The seats of those who have gone. Leaving a quick match's queue takes no grace."""
    at_once = kind_of(room).starts in ("when_full", "when_all_here")
    holders = ((number, room.holder(number)) for number in range(len(room.seats)))
    return [n for n, who in holders if who and (who.gone or (at_once and not who.present))]


def seat_queue(room: Room, free: list[int]) -> Room:
    """Give those seats to the people who are waiting, first come first served."""
    free = list(free)
    for entry in waiting(room):
        if number := [each for each in free if entry.seat in (None, each)][:1]:
            free.remove(number[0])
            room = seating.place(room, number[0], entry.player, agreed=True)
    return room


def _empty_seats(room: Room) -> list[int]:
    return [number for number, seat in enumerate(room.seats) if seat is None]


def in_the_waiting_room(room: Room) -> Room:
    """At a kept table, those who came last time do not hold chairs against those who are here."""
    return _rotated(
        seat_queue(room, _empty_seats(room) + (not_dealt_in(room) if room.kept else []))
    )


def for_next_match(room: Room) -> Room:
    """People who are here come before those who have gone, and before bots."""
    for number, seat in enumerate(room.seats):
        member = room.member(seat.kept_for) if seat and seat.kept_for else None
        if member and member.present and member.watching == "away":
            room = seating.place(room, number, member.player, agreed=False)
    bots = [(not seat.kept_for, n) for n, seat in enumerate(room.seats) if seat and seat.bot]
    free = _empty_seats(room) + not_dealt_in(room) + [number for _, number in sorted(bots)]
    return _rotated(seat_queue(room, free), at_the_deal=True)


def with_every_seat_filled(room: Room) -> Room:
    room = for_next_match(room)
    for number in not_dealt_in(room):
        member = room.holder(number)
        assert member is not None
        room = room.with_member_changed(member.player, watching="away")
        room = room.with_seat(number, Seat(bot=STAND_IN, kept_for=member.player))
    return replace(room, seats=tuple(seat or Seat(bot=STAND_IN) for seat in room.seats))


def relieve_bots(room: Room, context: Context) -> Room:
    """In mid-match, nobody waits for a chair that a bot holds for someone who has gone."""
    if kind_of(room).assigned_seats:
        return _with_latecomers_seated(room, context)
    if room.in_rated_match or not room.queue:
        return room
    for number, seat in enumerate(room.seats):
        absent = (seat.player if seat.stand_in else seat.kept_for) if seat else None
        if not has_gone(room, absent) or claims.awaited_until(room, absent) > context.now:
            continue
        for entry in waiting(room):
            if entry.seat in (None, number) and not seating.has_seen_other_cards(
                room, entry.player, number
            ):
                room = seating.give(room, number, entry.player, context)
                break
    return room


def _with_latecomers_seated(room: Room, context: Context) -> Room:
    for number, seat in enumerate(room.seats):
        if seat and seat.kept_for and room.is_present(seat.kept_for):
            room = seating.give(room, number, seat.kept_for, context)
    return room


def welcome_back(room: Room, player: str, *, for_a_new_evening: bool) -> Room:
    """Someone who lost their seat only by being away, or who plays here, is not left watching."""
    member, kept = room.member(player), room.chair_kept_for(player)
    if member is None or player in room.seated() or kind_of(room).among_strangers:
        return room
    lost_a_seat = member.watching == "away"
    if not (lost_a_seat or for_a_new_evening):
        return room
    if kept is not None and room.phase != "playing":
        return seating.place(room, kept, player, agreed=False)
    if kept is not None:
        return room.with_member_changed(player, watching="away")
    if any(entry.player == player for entry in room.queue):
        return room
    entry = QueueEntry(player)
    return replace(room, queue=(entry, *room.queue) if lost_a_seat else (*room.queue, entry))


def _rotated(room: Room, at_the_deal: bool = False) -> Room:
    """Doing this twice changes nothing more. Until the deal, a bot's chair may yet do instead."""
    rotation = room.settings.rotation
    if rotation == "none" or not (at_the_deal or all(s and s.player for s in room.seats)):
        return room
    # Those who are away go first, and then those who have sat for longest.
    leaving = sorted(
        (here, -seat.matches_in_a_row, number, seat.player)
        for number, seat in enumerate(room.seats)
        if seat and seat.player and seat.matches_in_a_row
        for here in [room.settings.slow or room.is_present(seat.player)]
        if not (rotation == "winner" and seat.won and here)
    )
    coming = [entry for entry in waiting(room) if not entry.sits_out]
    for entry, (_, _, number, player) in zip(coming, leaving, strict=False):
        room = seating.place(room, number, entry.player, agreed=True)
        room = replace(room, queue=(*room.queue, QueueEntry(player, sits_out=True)))
        room = room.with_member_changed(player, watching="rotated")
    return room


def reopen(room: Room) -> Room:
    return _waiting_room(for_next_match(room))


def for_a_new_evening(room: Room) -> Room:
    """Last time's result is put away, and nobody is rotated out for having played then."""
    return _waiting_room(room).with_all_seats_changed(matches_in_a_row=0, won=False)


def _waiting_room(room: Room) -> Room:
    return replace(room, play=None).with_all_seats_changed(
        ready=False, agreed=False, stand_in=False, stand_in_since=0.0, timeouts=0
    )


def with_rules(room: Room, rules: Rules) -> Room:
    after_a_match = room.play is not None
    if after_a_match and rules.seats < len(room.seats):
        # Those who have been told that they play next come in before any chair is taken away.
        room = for_next_match(room)
    room = _resized(replace(room, rules=rules, play=None))
    return _waiting_room(for_next_match(room) if after_a_match else in_the_waiting_room(room))


def _resized(room: Room) -> Room:
    """Everyone stays put if they can. Those for whom no seat is left head the queue."""
    size, right_to_stay = room.rules.seats, partial(_right_to_stay, room)
    seats: list[Seat | None] = [*room.seats, *[None] * size][:size]
    displaced = [seat for seat in room.seats[size:] if seat and seat.player]
    standing: list[Seat | None] = []
    for seat in sorted(displaced, key=right_to_stay, reverse=True):
        number = min(range(size), key=lambda n: right_to_stay(seats[n]))
        if right_to_stay(seats[number]) < right_to_stay(seat):
            standing.append(seats[number])
            seats[number] = seat
        else:
            standing.append(seat)
    standing.sort(key=right_to_stay, reverse=True)
    queue = [QueueEntry(seat.player, sits_out=True) for seat in standing if seat and seat.player]
    for entry in queue:
        room = room.with_member_changed(entry.player, watching="no_chair")
    queue += [e if e.seat is None or e.seat < size else replace(e, seat=None) for e in room.queue]
    return replace(room, seats=tuple(seats), queue=tuple(queue))


def _right_to_stay(room: Room, seat: Seat | None) -> tuple[int, ...]:
    if seat is None or seat.bot:
        return (0 if seat is None else 1,)
    here, rotation = 3 if room.is_present(seat.player) else 2, room.settings.rotation
    if rotation == "none":
        return (here,)
    stays_on = rotation == "winner" and seat.won
    return (here, seat.matches_in_a_row == 0, stays_on, -seat.matches_in_a_row)


def swap(room: Room, one: int, other: int) -> Room:
    first, second = seating.occupant(room, one), seating.occupant(room, other)
    return room.with_seat(one, second).with_seat(other, first).with_all_seats_changed(agreed=False)


def shuffle(room: Room, context: Context) -> Room:
    seats = sorted(room.seats, key=lambda _: context.new_seed())
    return replace(room, seats=tuple(seats)).with_all_seats_changed(agreed=False)
