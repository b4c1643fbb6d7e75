"""The kinds of room: what each permits, how it starts, and how long it lasts."""

import math
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from protocol import messages
from protocol.messages import Command, RoomKind
from server.durations import HOUR, MINUTE
from server.rooms.machine.room import Room

HOST_COMMANDS = (
    messages.AddBot,
    messages.Remove,
    messages.Start,
    messages.LastDeal,
    messages.Reopen,
    messages.SetRules,
    messages.Swap,
    messages.ShuffleSeats,
    messages.GiveSeat,
    messages.Unseat,
    messages.Readmit,
    messages.Admit,
    messages.Hold,
    messages.SetPlan,
    messages.HandOver,
    messages.SetTable,
    messages.Keep,
)
AMONG_FRIENDS = (
    messages.Keep,
    messages.Release,
    messages.Claim,
    messages.Recognise,
    messages.Unrecognise,
    messages.Admit,
    messages.StandIn,
    messages.TakeBack,
    messages.AnswerTakeBack,
    messages.Call,
    messages.SetPlan,
    messages.Answer,
    messages.Unseat,
    messages.Readmit,
)
ARRANGING = (
    messages.Remove,
    messages.SetRules,
    messages.Swap,
    messages.ShuffleSeats,
    messages.AskSeat,
    messages.GiveSeat,
    messages.HandOver,
    messages.SetTable,
    messages.Hold,
)
IN_COMPANY = (*HOST_COMMANDS, *AMONG_FRIENDS, *ARRANGING, messages.Leave, messages.Rematch)


class Kind(Struct, frozen=True, kw_only=True):
    description: str
    forbidden: tuple[type[Command], ...] = ()
    starts: Literal["by_host", "when_full", "when_all_here", "at_once"] = "by_host"
    starts_within: float = math.inf
    """How long a room that starts when all are here waits for them."""
    assigned_seats: bool = False
    """Each chair is one person's. A bot keeps it until they arrive, and nobody else may have it."""
    must_finish: bool = False
    """Others wait for its result, so its one match goes on although nobody is there."""
    hosted: bool = True
    """Someone takes up the host's role when it is vacant."""
    among_strangers: bool = False
    """Such a room is listed and may be rated, and its rematch needs everyone's consent."""
    solitary: bool = False
    """Nobody may watch, no bot stands in, and the seeds stay secret."""
    coached: bool = True
    """Someone alone with bots may have hints, and reviews before the match is over."""
    counts: bool = True
    """Its matches are recorded and tallied, and it is among its players' tables."""
    longest_life: float = math.inf
    """How long it may last after its last visit, whatever the server allows other rooms."""
    seat_held: float | None = None
    """How long the waiting room holds the seat of someone away."""
    host_must_start_within: float | None = None
    """How long a host may leave a full table waiting before losing the role."""
    longest_turn: float | None = None
    """The time for a turn when the room has no clock and other people are waiting."""


_PRACTICE = Kind(
    description="a practice deal",
    forbidden=IN_COMPANY,
    starts="at_once",
    solitary=True,
    counts=False,
    longest_life=HOUR,
)

KINDS: dict[RoomKind, Kind] = {
    "private": Kind(description="a private room"),
    "public": Kind(
        description="a public room",
        forbidden=AMONG_FRIENDS,
        among_strangers=True,
        seat_held=10 * MINUTE,
        host_must_start_within=MINUTE,
        longest_turn=2 * MINUTE,
    ),
    "quick": Kind(
        description="a quick match",
        forbidden=(*AMONG_FRIENDS, *ARRANGING),
        starts="when_full",
        among_strangers=True,
        seat_held=15.0,
    ),
    "daily": Kind(
        description="a daily challenge",
        forbidden=IN_COMPANY,
        starts="at_once",
        solitary=True,
        coached=False,
    ),
    "practice": _PRACTICE,
    "guided": replace(_PRACTICE, description="a guided deal"),
    "tournament": Kind(
        description="a tournament's match",
        forbidden=IN_COMPANY,
        starts="when_all_here",
        starts_within=3 * MINUTE,
        assigned_seats=True,
        must_finish=True,
        hosted=False,
        coached=False,
        longest_turn=2 * MINUTE,
    ),
}


def kind_of(room: Room) -> Kind:
    return KINDS[room.kind]


def waits_for_the_absent(room: Room) -> bool:
    return room.settings.slow or kind_of(room).solitary


def goes_on_unattended(room: Room) -> bool:
    """Whether time passes in the room while it has no socket. Any other room is paused then."""
    if room.closed:
        return False
    if kind_of(room).must_finish:
        return room.phase != "finished"
    return room.settings.slow or (
        room.play is not None and room.play.abandoned and room.phase == "playing"
    )


class Lifetimes(Struct, frozen=True):
    """How long a room lasts after its last visit."""

    room: float
    kept_table: float


def expiry(room: Room, lifetimes: Lifetimes) -> float:
    lasts = room.kept or room.settings.slow
    lifetime = max(lifetimes.kept_table, lifetimes.room) if lasts else lifetimes.room
    lifetime = min(lifetime, kind_of(room).longest_life)
    shared = room.origin.shared_deals
    return max(room.active_at + lifetime, shared.sealed_until if shared else 0)
