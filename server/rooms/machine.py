"""The room's one function: `decide(room, order, moment)`. It has no I/O, clock or dice."""

from msgspec.structs import replace

from protocol import messages
from protocol.errors import Code, Refusal
from protocol.text import tidy
from server.engine.match import Rules
from server.rooms import playing, seating
from server.rooms.events import LastDealCalled, Reacted, Said
from server.rooms.orders import Arrive, BotMove, Depart, Elapse, Forget, Order, Sent, Settle
from server.rooms.room import Challenge, Change, Moment, Person, Room, Seat
from server.rooms.timers import next_due

HOSTS_ONLY = (messages.AddBot, messages.Remove, messages.Start, messages.LastDeal, messages.Reopen)
NOT_IN_A_CHALLENGE = (*HOSTS_ONLY, messages.Leave, messages.Rematch)


def found(
    code: str,
    founder: Person,
    rules: Rules,
    moment: Moment,
    *,
    private: bool = True,
    turn_seconds: int | None = None,
    starts_when_full: bool = False,
    challenge: Challenge | None = None,
) -> Change:
    """A new room, with its founder in seat 0. A daily challenge begins at once."""
    first = Seat(founder.name, founder.player, away_since=moment.now)
    room = Room(
        format=1,
        version=1,
        code=code,
        rules=rules,
        private=private,
        founder=founder.player,
        host=founder.player,
        seats=(first, *[None] * (rules.seats - 1)),
        next_seed=challenge.seed(0) if challenge else moment.new_seed(),
        created=moment.now,
        active_at=moment.now,
        turn_seconds=turn_seconds,
        starts_when_full=starts_when_full,
        challenge=challenge,
    )
    return playing.start(room, moment) if challenge else Change(room)


def decide(room: Room, order: Order, moment: Moment) -> Change | None:
    """The room's next version; None if the order asks for nothing new; or a refusal."""
    if isinstance(order, Sent):  # Always a new version, so that its id is remembered.
        room = replace(room, version=room.version + 1, active_at=moment.now)
        outcome = _obey(room, order.person, order.command, moment)
        return Change(outcome) if isinstance(outcome, Room) else outcome
    room = replace(room, version=room.version + 1)
    result = _undergo(room, order, moment)
    if isinstance(result, Room):
        return None if result == room else Change(result)
    return result


def _obey(room: Room, person: Person, command: messages.Command, moment: Moment) -> Change | Room:
    if isinstance(command, messages.MakeMove):
        return playing.own_move(room, person.player, command, moment)
    _check_permission(room, person.player, command)
    seat = room.seat_of(person.player)
    match command:
        case messages.Sit():
            room = seating.sit(room, person, command.seat)
            full = room.starts_when_full and room.play is None and None not in room.seats
            return playing.start(room, moment) if full else room
        case messages.Leave():
            return seating.leave(room, person.player)
        case messages.AddBot():
            return seating.add_bot(_in_phase(room, "lobby"), command.seat, command.level)
        case messages.Remove():
            return seating.remove(room, command.seat)
        case messages.Start():
            return playing.start(_in_phase(room, "lobby"), moment)
        case messages.Ready():
            return _ready(room, _own(seat))
        case messages.Resume():
            return room.with_seat_changed(_own(seat), stand_in=False, timeouts=0)
        case messages.LastDeal():
            return _last_deal(_in_phase(room, "playing"))
        case messages.Rematch():
            return _rematch(_in_phase(room, "finished"), _own(seat), moment)
        case messages.Reopen():
            return _reopen(_in_phase(room, "finished"))
        case messages.Chat() if text := tidy(command.text):
            return Change(room, (Said(seat, person.name, text),))
        case messages.React():
            return Change(room, (Reacted(seat, person.name, command.reaction),))
    raise Refusal(Code.BAD_MESSAGE, "there is nothing in that message")


def _undergo(room: Room, order: Order, moment: Moment) -> Change | Room | None:
    match order:
        case Arrive():
            return seating.arrive(room, order.person, order.node, moment)
        case Depart():
            return seating.depart(room, order.visits, moment)
        case BotMove():
            return playing.bot_move(room, order, moment)
        case Elapse():
            return _elapse(room, moment)
        case Settle() if room.play and room.play.id == order.match:
            return room.with_play(settled=True)
        case Forget():
            return seating.forget(room, order.player)
    return None


def _elapse(room: Room, moment: Moment) -> Change | Room | None:
    due = next_due(room, moment)
    match due.chore if due and due.at <= moment.now else None:
        case "deal":
            return playing.next_deal(room, moment)
        case "stand_in" if due:
            return room.with_seat_changed(due.seat, stand_in=True)
        case "free_seat" if due:
            return seating.vacate(room, due.seat)
        case "host":
            return seating.pass_host(room)
        case "abandon":
            return playing.abandon(room)
    return None


def _check_permission(room: Room, player: str, command: messages.Command) -> None:
    if player in room.removed:
        raise Refusal(Code.REMOVED, "the host removed you from this room")
    if room.challenge and isinstance(command, NOT_IN_A_CHALLENGE):
        raise Refusal(Code.NOT_ALLOWED, "that is not allowed in a daily challenge")
    if isinstance(command, HOSTS_ONLY) and player != room.host:
        raise Refusal(Code.NOT_HOST, "only the host can do that")


def _in_phase(room: Room, phase: messages.Phase) -> Room:
    now = "playing" if room.unsettled else room.phase
    if now != phase:
        why = {"lobby": "has not started", "playing": "is being played", "finished": "is over"}
        raise Refusal(Code.WRONG_PHASE, f"not now: the match {why[now]}")
    return room


def _own(seat: int | None) -> int:
    if seat is None:
        raise Refusal(Code.NOT_SEATED, "only someone with a seat can do that")
    return seat


def _ready(room: Room, seat: int) -> Room:
    """Harmless when late: the pause may end while the message is on its way."""
    between_deals = room.play is not None and room.play.match.between_deals
    return room.with_seat_changed(seat, ready=True) if between_deals else room


def _last_deal(room: Room) -> Change:
    assert room.play is not None
    if room.play.match.over:
        raise Refusal(Code.WRONG_PHASE, "not now: the match is over")
    return Change(room.with_play(match=room.play.match.with_last_deal()), (LastDealCalled(),))


def _rematch(room: Room, seat: int, moment: Moment) -> Change | Room:
    room = room.with_seat_changed(seat, ready=True)
    people = [seat for seat in room.seats if seat and seat.player]
    # Nobody is put into a rated match that they did not ask for.
    waited_for = people if not room.private else [seat for seat in people if seat.present]
    return playing.start(room, moment) if all(seat.ready for seat in waited_for) else room


def _reopen(room: Room) -> Room:
    seats = (s and replace(s, ready=False, stand_in=False, timeouts=0) for s in room.seats)
    return replace(room, play=None, seats=tuple(seats))
