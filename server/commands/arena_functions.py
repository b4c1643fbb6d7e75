"""Someone's own function as a contestant in the arena."""

import time

from msgspec import msgpack
from msgspec.structs import replace

from protocol.bot_function import BotFunction, illegal
from protocol.errors import Refusal
from protocol.history import with_history
from protocol.messages import BotState, State
from protocol.moves import Move
from server.bots.arena import Contestant, Position
from server.rooms.machine.actions import Context, Guest, Timing
from server.rooms.machine.opening import open_room
from server.rooms.machine.people import new_member
from server.rooms.machine.room import Participant, Presence, Progress, RoomMatch, Seat
from server.rooms.machine.spec import RoomSpec
from server.rooms.machine.views import Snapshot

CODE = "ARENA"
AUTHORS_BOT = Guest("bot", "Bot", program=True)
CONTEXT = Context(now=0, timing=Timing(0, 0), new_seed=lambda: bytes(32))

_read_state = msgpack.Decoder(State).decode


def state_in(position: Position) -> BotState:
    """The position as a socket would bring it, made by the same code from a room built round it."""
    seats, player = range(position.rules.seats), AUTHORS_BOT.player
    seated = [Seat(player) if seat == position.seat else Seat(bot="medium") for seat in seats]
    play = RoomMatch(
        id=position.match_id,
        progress=Progress(position.match, 0, (position.turn,) * len(seats), (0,) * len(seats)),
        seed=position.deal_seed,
        first_dealer=0,
        started=0,
        participants=tuple(Participant(n, seat.player, seat.bot) for n, seat in enumerate(seated)),
        unrated="private",
    )
    spec = RoomSpec(kind="private", rules=position.rules, seats=(), host=AUTHORS_BOT)
    room = replace(
        open_room(CODE, spec, CONTEXT).room,
        version=position.turn,
        members=(replace(new_member(CODE, AUTHORS_BOT, 0), away_since=None),),
        presences=(Presence(player, ""),),
        seats=tuple(seated),
        play=play,
    )
    snapshot = Snapshot.of(room, CONTEXT)
    sent = msgpack.encode(snapshot.state_for(snapshot.viewer(player), position.events))
    return with_history(_read_state(sent), msgpack.decode(msgpack.encode(position.history)))


def contestant(function: BotFunction) -> Contestant:
    def choose(position: Position) -> Move:
        state = state_in(position)
        move = function.choose(state)
        try:
            position.match.apply(position.seat, move)
        except Refusal as refusal:
            raise illegal(function.source, move, refusal.message, state) from None
        return move

    # It runs in another process, whose CPU time this one cannot see.
    return Contestant(choose, time.perf_counter)
