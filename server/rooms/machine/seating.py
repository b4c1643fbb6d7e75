"""Who sits where: taking, asking for, being given and giving up a seat."""

from collections.abc import Collection
from itertools import groupby

from msgspec.structs import replace

from protocol.errors import Code, Refusal
from protocol.messages import Watching
from protocol.moves import Level
from server.rooms.machine.actions import Context
from server.rooms.machine.kinds import kind_of
from server.rooms.machine.room import STAND_IN, Participant, QueueEntry, Room, Seat


def occupant(room: Room, number: int) -> Seat | None:
    if not 0 <= number < len(room.seats):
        raise Refusal(Code.BAD_SEAT, f"the seats are 0 to {len(room.seats) - 1}")
    return room.seats[number]


def own_seat(room: Room, player: str) -> int:
    number = room.seat_of(player)
    if number is None:
        raise Refusal(Code.NOT_SEATED, "only someone with a seat can do that")
    return number


def place(room: Room, number: int, player: str, *, agreed: bool) -> Room:
    """Put a person in a seat. Whoever it was kept for, or held it, has lost it by being away."""
    before = room.seats[number]
    if before and before.player and before.player != player:
        room = room.with_member_changed(before.player, watching="away")
    queue = tuple(entry for entry in room.queue if entry.player != player)
    room = give_up_chair(replace(room, queue=queue), player)
    room = room.with_member_changed(player, watching=None)
    return room.with_seat(number, Seat(player, agreed=agreed))


def give_up_chair(room: Room, player: str) -> Room:
    """No bot keeps a chair for that guest any longer."""
    number = room.chair_kept_for(player)
    return room if number is None else room.with_seat_changed(number, kept_for=None)


def check_free_choice(room: Room, player: str, wanted: int | None) -> None:
    own = room.seat_of(player)
    if kind_of(room).assigned_seats and (own is None or wanted not in (None, own)):
        raise Refusal(Code.NOT_ALLOWED, f"seats are assigned in {kind_of(room).description}")


def sit(room: Room, player: str, wanted: int | None, context: Context) -> Room:
    own, kept = room.seat_of(player), room.chair_kept_for(player)
    if own is not None and wanted in (None, own):
        return room if room.play else room.with_seat_changed(own, agreed=True)
    if kept is not None and wanted in (None, kept):
        return give(room, kept, player, context)
    if wanted is None:
        if None not in room.seats:
            raise Refusal(Code.SEAT_TAKEN, "every seat is taken")
        wanted = room.seats.index(None)
    if occupant(room, wanted):
        raise Refusal(Code.SEAT_TAKEN, f"seat {wanted} is taken")
    if own is not None:
        room = room.with_seat(own, None)
    return place(room, wanted, player, agreed=True)


def add_bot(room: Room, number: int, level: Level) -> Room:
    seat = occupant(room, number)
    if seat and not seat.bot:
        raise Refusal(Code.SEAT_TAKEN, f"seat {number} is taken")
    return room.with_seat(number, Seat(bot=level, kept_for=seat.kept_for if seat else None))


def remove_bot(room: Room, number: int) -> Room:
    if occupant(room, number) is None:
        raise Refusal(Code.BAD_SEAT, f"seat {number} is empty")
    if room.play:
        raise Refusal(Code.WRONG_PHASE, "a bot cannot be removed once the match has started")
    return room.with_seat(number, None)


def vacate(room: Room, number: int, context: Context, why: Watching | None = None) -> Room:
    """Once there is a match, a bot takes the seat over, with the decision that it was facing.

    It keeps the chair for someone who stood up of their own accord, unless the match is rated.
    """
    seat, rated = room.seats[number], room.in_rated_match
    assert seat is not None
    assert seat.player is not None
    room = room.with_member_changed(seat.player, watching=why)
    if room.play is None:
        return room.with_seat(number, None)
    if room.phase == "playing":
        room = mark_as_left(room, [number], context)
    return room.with_seat(
        number, Seat(bot=STAND_IN, kept_for=None if why or rated else seat.player)
    )


def is_decided(room: Room) -> bool:
    """Whether all but one side have left a rated match, so that its result is known."""
    play = room.play
    if play is None or not play.rated or all(each.left_at is None for each in play.participants):
        return False
    sides = room.rules.sides()
    return len({sides[each.seat] for each in play.participants if each.left_at is None}) < 2


def is_contested(room: Room) -> bool:
    return room.phase == "playing" and room.in_rated_match and not is_decided(room)


def mark_as_left(room: Room, numbers: Collection[int], context: Context) -> Room:
    """Record that the people in those seats left the match, each as of when they went.

    Nobody leaves a match that they had already won by outstaying their rivals.
    """

    def went_at(number: int) -> float:
        seat, member = room.seats[number], room.holder(number)
        if member and member.away_since is not None:
            return member.away_since
        return seat.stand_in_since if seat and seat.stand_in_since else context.now

    for left_at, together in groupby(sorted(numbers, key=went_at), went_at):
        decided = is_decided(room)
        for number in together:
            play, member = room.play, room.holder(number)
            who = play.participant(member.player) if play and member else None
            if not (play and member and who) or who.left_at is not None:
                continue
            if play.rated and not who.has_moved:
                room = room.with_play(unrated="left_early")
            elif decided:
                continue
            room = room.with_participant_changed(member.player, left_at=left_at)
    return room


def ask(room: Room, player: str, wanted: int | None) -> Room:
    """Join the queue. Asking for another seat keeps one's place in it."""
    if room.seat_of(player) is not None:
        raise Refusal(Code.NOT_ALLOWED, "you already have a seat")
    if wanted is not None:
        occupant(room, wanted)
    if all(entry.player != player for entry in room.queue):
        return replace(room, queue=(*room.queue, QueueEntry(player, wanted)))
    queue = (replace(e, seat=wanted) if e.player == player else e for e in room.queue)
    return replace(room, queue=tuple(queue))


def withdraw(room: Room, player: str) -> Room:
    return replace(
        room,
        queue=tuple(entry for entry in room.queue if entry.player != player),
        claims=tuple(claim for claim in room.claims if claim.player != player),
    )


def send_to_head_of_queue(room: Room, number: int) -> Room:
    seat = occupant(room, number)
    if seat is None or seat.player is None:
        return room
    room = room.with_member_changed(seat.player, watching="unseated").with_seat(number, None)
    return replace(room, queue=(QueueEntry(seat.player, sits_out=True), *room.queue))


def has_seen_other_cards(room: Room, player: str, number: int) -> bool:
    who = room.play.participant(player) if room.play and room.phase == "playing" else None
    return who is not None and who.seat != number


def give(room: Room, number: int, player: str, context: Context) -> Room:
    """A watcher takes over the seat of a bot or of someone away, with its cards."""
    occupant(room, number)
    holder = room.holder(number)
    if holder and holder.present:
        raise Refusal(Code.SEAT_TAKEN, f"the player in seat {number} is here")
    if room.seat_of(player) is not None:
        raise Refusal(Code.NOT_ALLOWED, "that person already has a seat")
    if not room.is_present(player):
        raise Refusal(Code.UNKNOWN_PERSON, "that person is not here now")
    if has_seen_other_cards(room, player, number):
        cause = "that person has held another seat in this match, and seen its cards"
        raise Refusal(Code.NOT_ALLOWED, cause)
    if room.phase == "playing":
        room = join_match(mark_as_left(room, [number], context), number, player, context)
    return place(room, number, player, agreed=False)


def join_match(room: Room, number: int, player: str, context: Context) -> Room:
    play = room.play
    assert play is not None
    joining = play.participant(player) or Participant(number, player, joined_late=True)
    others = (each for each in play.participants if each.player != player)
    room = room.with_play(participants=(*others, replace(joining, left_at=None)))
    if (last := play.progress.last_move) and last.seat == number:  # It was someone else's move.
        room = room.with_progress(last_move=None)
    return room.with_fresh_turn(number, context.now)
