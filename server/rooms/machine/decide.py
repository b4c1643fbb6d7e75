"""The machine's entry point, and what follows from a room's state after any change."""

from msgspec.structs import replace

from protocol.events import PersonLeft, SeatGiven
from protocol.messages import MakeMove
from server.engine.game import Events
from server.rooms.machine import (
    absence,
    actions,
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
    taking_back,
    timers,
)
from server.rooms.machine.actions import Action, Change, Context, PlayerCommand, SystemAction
from server.rooms.machine.commands import handle_command
from server.rooms.machine.room import Room


def decide(room: Room, action: Action, context: Context) -> Change | None:
    """The room's next version, or None if the action asks for nothing new. Raises `Refusal`."""
    now, stepped = context.now, timers.clock_stepped_back(room, context)
    if stepped:
        room = timers.with_no_future_times(room, now)
    if isinstance(action, PlayerCommand):
        room = replace(room, version=room.version + 1, updated_at=now, active_at=now)
        change = _handle_player(room, action, context)
        return _with_turns_owed(room, change) if change.room.settings.slow else change
    room = replace(room, version=room.version + 1, updated_at=now)
    current = _up_to_date(room, context)
    result = _handle_system_action(current, action, context)
    change = _with_turns_owed(room, _with_consequences(room, result or current, context))
    return change if stepped or change != Change(room) else None


def _up_to_date(room: Room, context: Context) -> Room:
    return door.without_lapsed_knocks(absence.up_to_date(room, context), context.now)


def _with_turns_owed(before: Room, change: Change) -> Change:
    return replace(change, room=gathering.with_new_turns_owed(before, change.room))


def _handle_player(room: Room, action: PlayerCommand, context: Context) -> Change:
    guest, command = action.guest, action.command
    if isinstance(command, MakeMove) and not room.closed:
        change = playing.own_move(room, guest.player, command, context)
        ends_a_deal = change.entry is not None and change.entry.points is not None
        return _with_consequences(room, change, context) if ends_a_deal else change
    result = handle_command(_up_to_date(room, context), action, context)
    change = _with_consequences(room, result, context)
    # Even a command that changes nothing is stored, so that its id is remembered.
    return Change(room, only_for=guest.player) if change == Change(room) else change


def _handle_system_action(
    room: Room, action: SystemAction, context: Context
) -> Change | Room | None:
    match action:
        case actions.Arrive():
            return people.arrive(room, action.guest, action.node, context)
        case actions.Depart():
            return people.depart(room, action.presences, context)
        case actions.BotMove():
            return playing.bot_move(room, action, context)
        case actions.NoteHint():
            return playing.note_hint(room, action)
        case actions.Tick():
            return _tick(room, context)
        case actions.Delivered():
            return replace(room, owed=tuple(n for n in room.owed if n not in action.notices))
        case actions.Knock():
            visitor = people.new_member(room.code, action.guest, context.now)
            return door.knock(room, visitor, context.now)
        case actions.Reserve():
            return quick_match.reserve(room, action.guest, context)
        case actions.CancelReservation():
            return quick_match.cancel(room, action.player)
        case actions.UpdateGuest():
            return people.update(room, action.guest)
        case actions.Expel():
            return people.bar(room, action.player, "banned", context)
        case actions.Forget():
            return people.forget(room, action.player, context)
        case actions.SetClosed():
            return people.set_closed(room, action.closed, context)
        case actions.StartNow():
            return starting.start_now(room, context)
        case actions.EndSoon():
            return starting.end_soon(room, context)
    return None


def _tick(room: Room, context: Context) -> Change | Room | None:
    due = timers.next_due(room, context)
    if due is None or due.at > context.now:
        return None
    match due.kind:
        case "deal":
            return playing.next_deal(room, context)
        case "stand_in":
            return absence.stand_in(room, due.seat, context)
        case "free_seat":
            return seating.vacate(room, due.seat, context, "away")
        case "host":
            return hosting.pass_on(room)
        case "plan":
            return gathering.follow_plan(room, context)
        case "abandon":
            return playing.abandon(room, context)
    return None  # What has lapsed, and a start that is due, follow as they do after any change.


def _with_consequences(before: Room, result: Change | Room, context: Context) -> Change:
    """Do what follows from the room's new state, whichever action brought that state about."""
    change = Change(result) if isinstance(result, Room) else result
    room = claims.with_returns_noted(change.room)
    if room.settings.held and not (room.phase == "finished" and room.is_present(room.host)):
        room = room.with_settings(held=False)
    if room.phase == "playing":
        relieved = line_up.relieve_bots(room, context)
        ending = playing.end_soon_if_decided(taking_back.without_a_lapsed_request(relieved))
        news = (*_leavers(before, relieved), *_newly_seated(room, relieved), *ending.events)
        return replace(change, room=ending.room, events=(*change.events, *news))
    if room.play is None:
        room = line_up.in_the_waiting_room(room)
        full_since = context.now if room.since.full is None else room.since.full
        room = room.with_since(full=None if None in room.seats else full_since)
    due = starting.start_due(room, context)
    if due is None or due > context.now:
        return replace(change, room=room)
    started = starting.start(room, context)
    return replace(started, events=(*change.events, *started.events))


def _leavers(before: Room, after: Room) -> Events:
    if before.phase != "playing" or before.play is None or after.play is None:
        return ()
    stayed = {each.player for each in before.play.participants if each.left_at is None}
    return tuple(
        PersonLeft(each.seat, member.person, member.name)
        for each in after.play.participants
        if each.left_at is not None and each.player in stayed
        if (member := after.member(each.player)) and not member.barred
    )


def _newly_seated(before: Room, after: Room) -> Events:
    return tuple(
        SeatGiven(number, member.person, member.name)
        for number in range(len(after.seats))
        if (member := after.holder(number)) and member.player not in before.seated()
    )
