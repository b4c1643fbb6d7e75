"""Recognising someone who has come back as a new guest, on another browser or device.

All that the table knows of the person moves to the new guest, and nothing outside the table does.
"""

from msgspec.structs import replace

from protocol.errors import Code, Refusal
from server.durations import MINUTE
from server.rooms.machine import hosting, seating, standings
from server.rooms.machine.actions import Context
from server.rooms.machine.member import Member, Recognition
from server.rooms.machine.room import Participant, PendingClaim, QueueEntry, Room

AWAITED = 2 * MINUTE
"""How long a seat's cards are left alone while someone says that they are its player."""


def claim(room: Room, player: str, claimed: Member, context: Context) -> Room:
    if claimed.present:
        raise Refusal(Code.NOT_ALLOWED, "that person is still connected to this room")
    # Saying it again does not make the table wait longer.
    at = next((each.at for each in room.claims if each.claimed == claimed.player), context.now)
    others = (each for each in room.claims if each.player != player)
    return replace(room, claims=(*others, PendingClaim(player, claimed.player, at)))


def open_claims(room: Room) -> list[tuple[Member, Member]]:
    """Each claimant who is here, with the member whom they claim to be, who is not."""
    pairs = ((room.member(each.player), room.member(each.claimed)) for each in room.claims)
    return [
        (new, old)
        for new, old in pairs
        if new and old and new.present and not old.present and not old.barred
    ]


def awaited_until(room: Room, player: str | None) -> float:
    """Until when nobody moves for that player, or takes their chair. It is 0 with no claim."""
    waiting = [each for each in room.claims if each.claimed == player]
    if not waiting or room.is_present(player):
        return 0
    return max((each.at + AWAITED for each in waiting if room.is_present(each.player)), default=0)


def may_answer(room: Room, player: str, claimant: Member) -> bool:
    """The host may. So may anyone else seated, if the host is away or is the one who asks."""
    if player == room.host:
        return True
    needs_another = not room.is_present(room.host) or room.host == claimant.player
    return needs_another and player != claimant.player and room.seat_of(player) is not None


def needs_another(room: Room, new: Member, old: Member) -> bool:
    """Whoever first opens a family's table is its host, which does not make them one of them."""
    return room.kept and any(each.tallies for each in room.members if each not in (old, new))


def with_returns_noted(room: Room) -> Room:
    """An old browser that only reconnects is still the same person. One that plays is another."""
    for member in room.members:
        if member.became and member.successor:
            places = {
                *room.seated(),
                *(entry.player for entry in room.queue),
                room.host,
                room.owner,
            }
            if member.player in places:
                returned = replace(member.became, has_returned=True)
                room = room.with_member_changed(member.player, became=returned)
    return room


def browsers_of(room: Room, player: str) -> list[str]:
    """That guest, and the earlier ones whom the table knows to be the same person."""
    earlier = (each.player for each in room.members if each.successor == player)
    return [player, *(guest for each in earlier for guest in browsers_of(room, each))]


def recognise(room: Room, new: Member, agreed_by: str, context: Context) -> Room:
    old = next((old for claimant, old in open_claims(room) if claimant == new), None)
    if old is None:
        raise Refusal(Code.NOT_ALLOWED, "that person is not claiming to be anyone who is away")
    if agreed_by == new.player and needs_another(room, new, old):
        raise Refusal(Code.NOT_ALLOWED, "at a kept table, someone else must agree that it is you")
    room = standings.with_a_shared_match_counted_once(room, old.player, new.player)
    old = room.member(old.player) or old
    had_a_place = old.player in {*room.seated(), *(entry.player for entry in room.queue)}
    who = room.play.participant(old.player) if room.play and room.phase == "playing" else None
    recognition = Recognition(
        player=new.player,
        agreed_by=agreed_by,
        tallies=old.tallies,
        evening=old.evening,
        was_owner=old.player == room.owner,
        was_playing=had_a_place and new.player not in room.seated(),
        moved_in=room.play.id if room.play and who and who.has_moved else None,
        joined_at=new.joined_at,
    )
    claims = (c for c in room.claims if not {c.player, c.claimed} & {old.player, new.player})
    room = _with_place_moved(replace(room, claims=tuple(claims)), old, new, context)
    room = standings.with_tallies_moved(room, old.player, new.player, old.tallies, old.evening)
    room = room.with_member_changed(old.player, became=recognition, watching="claimed")
    room = room.with_member_changed(
        new.player,
        name=old.name,
        face=new.face or old.face,
        own_name=new.own_name or new.name,
        joined_at=min(old.joined_at, new.joined_at),
        became=None,
    )
    if recognition.was_owner:
        room = replace(room, owner=new.player)
    if recognition.was_owner or room.host == old.player:
        room = hosting.make_host(room, new.player)
    return _in_each_others_order(room, old.player, new.player)


def _with_place_moved(room: Room, old: Member, new: Member, context: Context) -> Room:
    """The seat, the chair that a bot is keeping, or the place in the queue."""
    number, kept = room.seat_of(old.player), room.chair_kept_for(old.player)
    play = room.play if room.phase == "playing" else None
    if play and (before := play.participant(old.player)):
        if (since := play.participant(new.player)) is None:
            # It is the same person playing on, so nobody is recorded as having left.
            room = room.with_participant_changed(old.player, player=new.player)
        elif number is None and since.seat == before.seat:  # They had been given their own seat.
            room = room.with_play(
                participants=tuple(p for p in play.participants if p is not before)
            )
            moved_in = since.moved_in if since.has_moved else before.moved_in
            room = room.with_participant_changed(
                new.player, moved_in=moved_in, joined_late=before.joined_late
            )
        elif number is not None:
            raise Refusal(Code.NOT_ALLOWED, "that person has already held a seat in this match")
    if room.seat_of(new.player) is not None:  # They had taken a second chair meanwhile.
        room = room if number is None else seating.vacate(room, number, context, "claimed")
        return seating.give_up_chair(seating.withdraw(room, old.player), old.player)
    if number is not None:
        room = seating.give_up_chair(seating.withdraw(room, new.player), new.player)
        room = room.with_member_changed(new.player, watching=None).with_seat_changed(
            number, player=new.player, stand_in=False, stand_in_since=0.0, timeouts=0, ready=False
        )
        return room.with_fresh_turn(number, context.now) if play else room
    room = seating.give_up_chair(room, old.player)
    if kept is not None and not seating.has_seen_other_cards(room, new.player, kept):
        return seating.give(seating.withdraw(room, old.player), kept, new.player, context)
    return _with_queue_place_moved(room, old.player, new.player)


def _with_queue_place_moved(room: Room, old: str, new: str) -> Room:
    """Someone who has two places keeps the earlier."""
    places: dict[str, QueueEntry] = {}
    for entry in room.queue:
        player = new if entry.player == old else entry.player
        places.setdefault(player, replace(entry, player=player))
    return replace(room, queue=tuple(places.values()))


def _in_each_others_order(room: Room, one: str, other: str) -> Room:
    """The order of members numbers those with one name, and the number goes with the person."""
    swapped = {one: room.member(other), other: room.member(one)}
    return replace(room, members=tuple(swapped.get(m.player) or m for m in room.members))


def undoable(room: Room) -> list[tuple[Member, Member, Recognition]]:
    """Each new guest and old guest of a claim that was agreed, and has not been built on since."""
    return [
        (new, old, old.became)
        for old in room.members
        if old.became and (new := room.member(old.became.player)) and not new.became
    ]


def unrecognise(room: Room, person: str, player: str, context: Context) -> Room:
    found = [each for each in undoable(room) if each[0].person == person]
    if not found:
        raise Refusal(Code.NOT_ALLOWED, "that person has no agreed claim to undo")
    new, old, recognition = next((each for each in found if each[1].player == player), found[-1])
    if player not in (room.host, new.player, old.player, recognition.agreed_by):
        raise Refusal(
            Code.NOT_HOST, "only the host, or someone who had a part in it, can undo that"
        )
    room = standings.with_tallies_moved(
        room, new.player, old.player, recognition.tallies, recognition.evening
    )
    room = room.with_member_changed(old.player, became=None, watching=None)
    room = with_own_name(room, new.player).with_member_changed(
        new.player, joined_at=recognition.joined_at
    )
    if room.play and room.phase == "finished" and room.play.id == recognition.moved_in:
        room = room.with_participant_changed(new.player, player=old.player)
    if recognition.was_playing and not old.barred and room.seat_of(old.player) is None:
        room = _with_place_returned(room, old, new, recognition, context)
    if recognition.was_owner and room.owner == new.player and not old.barred:
        room = hosting.make_host(replace(room, owner=old.player), old.player)
    return _in_each_others_order(room, old.player, new.player)


def with_own_name(room: Room, player: str) -> Room:
    member = room.member(player)
    if member is None or member.own_name is None:
        return room
    return room.with_member_changed(player, name=member.own_name, own_name=None)


def _with_place_returned(
    room: Room, old: Member, new: Member, recognition: Recognition, context: Context
) -> Room:
    number, play = room.seat_of(new.player), room.play
    if number is None:
        return _with_queue_place_moved(room, new.player, old.player)
    if seating.has_seen_other_cards(room, old.player, number):
        return room
    room = seating.give_up_chair(seating.withdraw(room, old.player), old.player)
    room = room.with_seat_changed(number, player=old.player, ready=False)
    if play is None or room.phase != "playing":
        return room
    # The claimant's moves count for nobody, but they have seen that hand and can hold no other.
    moved_in = play.match.standing.deal if recognition.moved_in == play.id else None
    others = (each for each in play.participants if each.player not in (old.player, new.player))
    seen = Participant(number, new.player, left_at=context.now)
    room = room.with_play(
        participants=(*others, seen, Participant(number, old.player, None, moved_in))
    )
    return room.with_fresh_turn(number, context.now)
