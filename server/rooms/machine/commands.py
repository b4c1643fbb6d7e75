"""What each of a player's commands does, apart from a move, and who may send it."""

import hashlib

from msgspec.structs import replace

from protocol import messages
from protocol.errors import Code, Refusal
from protocol.events import PersonRemoved, Reacted, RequestDeclined, Said, SeatGiven
from protocol.messages import Command, Phase, Watching
from protocol.text import tidy
from server.engine.match import Rules
from server.rooms.machine import (
    absence,
    claims,
    door,
    gathering,
    hosting,
    line_up,
    people,
    playing,
    quick_match,
    seating,
    starting,
    table_settings,
    taking_back,
)
from server.rooms.machine.actions import Change, Context, PlayerCommand
from server.rooms.machine.kinds import HOST_COMMANDS, kind_of
from server.rooms.machine.member import Member
from server.rooms.machine.room import Room

PHASES = {"lobby": "has not started", "playing": "is being played", "finished": "is over"}


def handle_command(room: Room, action: PlayerCommand, context: Context) -> Change | Room:
    guest, command = action.guest, action.command
    if refusal := people.refusal_for(room, guest.player):
        raise refusal
    kind = kind_of(room)
    if isinstance(command, kind.forbidden):
        raise Refusal(Code.NOT_ALLOWED, f"that is not allowed in {kind.description}")
    if not _needs_the_host(room, guest.player, command, context):
        return _anyones_command(room, action, context)
    if guest.player != room.host:
        raise Refusal(Code.NOT_HOST, "only the host can do that")
    if room.in_rated_match and not isinstance(command, messages.Start | messages.Reopen):
        raise Refusal(Code.NOT_ALLOWED, "the host has no powers in a rated match")
    return _hosts_command(room, command, context)


def _needs_the_host(room: Room, player: str, command: Command, context: Context) -> bool:
    if isinstance(command, messages.Start):
        offered_at = quick_match.bots_offered_at(room, player)
        # A slow table's host may be days away, so its players can start once they are all there.
        if room.settings.slow and None not in room.seats and player in room.seated():
            return False
        return offered_at is None or context.now < offered_at
    if isinstance(command, messages.Admit | messages.Withdraw) and (
        door.knocker(room, command.person or "") and hosting.stands_in_for_the_host(room, player)
    ):
        return False
    if isinstance(command, messages.Withdraw | messages.Recognise):
        named = room.member_by_person(command.person or "")
        if isinstance(command, messages.Withdraw):
            if command.person is None or (named and named.player == player):
                return False
            if not any(named and each.player == named.player for each in room.claims):
                return True
        return named is None or not claims.may_answer(room, player, named)
    return isinstance(command, HOST_COMMANDS)


def _anyones_command(room: Room, action: PlayerCommand, context: Context) -> Change | Room:
    guest, command = action.guest, action.command
    player, member = guest.player, room.member(guest.player)
    assert member is not None
    match command:
        case messages.Sit():
            quick_match.check_company(room, guest)
            seating.check_free_choice(room, player, command.seat)
            return seating.sit(room, player, command.seat, context)
        case messages.Leave():
            return _leave(room, seating.own_seat(room, player), context)
        case messages.AskSeat():
            return seating.ask(room, player, command.seat)
        case messages.Claim():
            return claims.claim(room, player, people.find(room, command.person), context)
        case messages.Recognise():
            claimant = people.find(room, command.person)
            return _seated(claims.recognise(room, claimant, player, context), claimant)
        case messages.Admit():
            return door.admit(room, command.person, context.now)
        case messages.Unrecognise():
            return claims.unrecognise(room, command.person, player, context)
        case messages.Withdraw() if command.person not in (None, member.person):
            return _decline(room, command, context)
        case messages.Withdraw():
            return seating.withdraw(room, player).with_member_changed(player, watching=None)
        case messages.TakeBack():
            return taking_back.ask(room, player, action.earlier, context)
        case messages.AnswerTakeBack():
            seating.own_seat(room, player)
            return taking_back.answer(room, player, command.agree, action.earlier, context)
        case messages.Look():
            return room.with_member_changed(player, page_hidden=not command.on)
        case messages.Call():
            return gathering.call(room, member, context)
        case messages.Answer():
            return gathering.answer(room, player, command.coming)
        case messages.StandIn():
            seating.own_seat(room, player)
            return _stand_in(room, command.seat, context)
        case messages.Start():
            return _start(room, player, context)
        case messages.Ready():
            return _ready(room, seating.own_seat(room, player))
        case messages.Resume():
            return absence.resume(room, seating.own_seat(room, player), context)
        case messages.Rematch():
            number = seating.own_seat(_in_phase(room, "finished"), player)
            return room.with_seat_changed(number, ready=True, agreed=True)
        case messages.SetPace():
            seating.own_seat(room, player)
            return room.with_settings(pace=command.pace)
        case messages.Release():
            return hosting.release(room, player)
        case messages.Chat() if text := tidy(command.text):
            line = hashlib.sha256(f"{player} {command.id}".encode()).hexdigest()[:12]
            said = Said(room.seat_of(player), member.name, text, member.person, line, context.now)
            room = replace(room, lines_said=room.lines_said + 1)
            return Change(room.with_member_changed(player, has_spoken=True), (said,))
        case messages.React():
            reacted = Reacted(room.seat_of(player), member.name, command.reaction, member.person)
            return Change(room, (reacted,))
    raise Refusal(Code.BAD_MESSAGE, "there is nothing in that message")


def _hosts_command(room: Room, command: Command, context: Context) -> Change | Room:
    match command:
        case messages.Start():
            return _start(room, room.host, context)
        case messages.AddBot():
            return seating.add_bot(_in_phase(room, "lobby"), command.seat, command.level)
        case messages.Remove():
            return _remove(room, command, context)
        case messages.LastDeal():
            return playing.call_last_deal(_in_phase(room, "playing"))
        case messages.Reopen():
            return line_up.reopen(_in_phase(room, "finished"))
        case messages.Hold():
            return room.with_settings(held=command.on)
        case messages.SetRules():
            room = _in_phase(room, "lobby", "finished")
            rules = Rules.of(command.game, command.seats, command.options)
            settings = table_settings.with_turn(room.settings, command.turn_seconds)
            return line_up.with_rules(replace(room, settings=settings), rules)
        case messages.Swap():
            return line_up.swap(_in_phase(room, "lobby"), command.seat, command.other)
        case messages.ShuffleSeats():
            return line_up.shuffle(_in_phase(room, "lobby"), context)
        case messages.GiveSeat():
            return _give_seat(room, command, context)
        case messages.Unseat():
            member = people.find(room, command.person)
            hosting.check_not_the_owner(room, member)
            number = room.seat_of(member.player)
            return room if number is None else _leave(room, number, context, "unseated")
        case messages.Readmit():
            return people.readmit(room, command.person)
        case messages.Admit():
            return door.admit(room, command.person, context.now)
        case messages.Recognise():
            raise Refusal(Code.UNKNOWN_PERSON, "there is no such person in this room")
        case messages.Withdraw():
            return _decline(room, command, context)
        case messages.HandOver():
            return hosting.hand_over(room, people.find(room, command.person))
        case messages.SetTable():
            return table_settings.change(room, command, context)
        case messages.SetPlan():
            return gathering.set_plan(room, command, context)
        case messages.Keep():
            return hosting.keep(room, command.name)
    raise AssertionError(f"{type(command).__name__} is in HOST_COMMANDS, but is not handled")


def _in_phase(room: Room, *phases: Phase) -> Room:
    now = "playing" if room.unsettled else room.phase
    if now not in phases:
        raise Refusal(Code.WRONG_PHASE, f"not now: the match {PHASES[now]}")
    return room


def _start(room: Room, player: str, context: Context) -> Change:
    if (number := _in_phase(room, "lobby").seat_of(player)) is not None:
        room = quick_match.without_the_others(room, player).with_seat_changed(number, agreed=True)
    return starting.start(room, context)


def _decline(room: Room, command: messages.Withdraw, context: Context) -> Change | Room:
    if knocker := door.knocker(room, command.person or ""):
        return door.decline(room, knocker, context.now)
    member = people.find(room, command.person or "")
    after = seating.withdraw(room, member.player)
    return room if after == room else Change(after, (RequestDeclined(member.person),))


def _stand_in(room: Room, number: int, context: Context) -> Room:
    seating.occupant(room, number)
    holder = room.holder(number)
    if not room.settings.slow or room.play is None or holder is None or holder.looking:
        cause = "a bot can be asked to play only for someone who is not at a slow table's match"
        raise Refusal(Code.NOT_ALLOWED, cause)
    return absence.stand_in(room, number, context)


def _ready(room: Room, number: int) -> Room:
    """It is harmless when late, since the pause may end while the message is on its way."""
    if room.play is None:
        return room.with_seat_changed(number, agreed=True)
    return room.with_seat_changed(number, ready=True) if room.play.match.between_deals else room


def _leave(room: Room, number: int, context: Context, why: Watching | None = None) -> Room:
    room = seating.vacate(room, number, context, why)
    return line_up.seat_queue(room, [number]) if room.phase == "finished" else room


def _give_seat(room: Room, command: messages.GiveSeat, context: Context) -> Change | Room:
    member = people.find(room, command.person)
    if room.seat_of(member.player) == command.seat:  # The host has tapped twice.
        return room
    if command.displace:
        if kind_of(room).among_strangers:
            raise Refusal(Code.NOT_ALLOWED, "only a private room's host can displace a player")
        if seating.occupant(room, command.seat) and (holder := room.holder(command.seat)):
            hosting.check_not_the_owner(room, holder)
        room = seating.send_to_head_of_queue(_in_phase(room, "lobby", "finished"), command.seat)
    return _seated(seating.give(room, command.seat, member.player, context), member)


def _seated(room: Room, member: Member) -> Change | Room:
    number = room.seat_of(member.player)
    if number is None:
        return room
    return Change(room, (SeatGiven(number, member.person, member.name),))


def _remove(room: Room, command: messages.Remove, context: Context) -> Change | Room:
    if command.person is not None and command.seat is None:
        member = people.find(room, command.person)
    elif command.person is None and command.seat is not None:
        seating.occupant(room, command.seat)
        if (holder := room.holder(command.seat)) is None:
            return seating.remove_bot(room, command.seat)
        member = holder
    else:
        raise Refusal(Code.BAD_MESSAGE, "`remove` takes either a `seat` or a `person`")
    if member.player == room.host:
        raise Refusal(Code.NOT_ALLOWED, "the host cannot be removed, but may leave")
    hosting.check_may_remove(room, member)
    for player in claims.browsers_of(room, member.player):
        room = people.bar(room, player, "removed", context)
    return Change(room, (PersonRemoved(member.person, member.name),))
