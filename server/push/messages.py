"""A message that is owed to someone, and what makes it worth sending."""

from typing import Literal

from server.rooms.machine.gathering import waits_for
from server.rooms.machine.people import refusal_for
from server.rooms.machine.room import Room
from server.stored import StoredStruct

Kind = Literal["turn", "result", "call", "planned", "soon", "round"]

THREADS: dict[Kind, str] = {
    "turn": "match",
    "result": "match",
    "call": "call",
    "planned": "evening",
    "soon": "evening",
    "round": "round",
}


class Words(StoredStruct, frozen=True):
    title: str
    body: str


class Message(StoredStruct, frozen=True, omit_defaults=True):
    """It names nobody. Names are read from the room when it is sent, so none outlives its guest."""

    kind: Kind
    subject: str
    """A room's code, or whatever else it is about."""
    serial: str
    """Tells it from others of its kind on that subject."""
    path: str
    expires: float
    room: str | None = None
    outcome: str | None = None
    caller: str | None = None
    """The person, in the room, who called."""
    evening: float | None = None
    words: dict[str, Words] | None = None
    """By language, where they do not come from a room."""

    @property
    def id(self) -> str:
        return f"{self.kind} {self.subject} {self.serial}"

    @property
    def thread(self) -> str:
        """A newer message replaces an older of the same thread: here, on its way, and on screen."""
        return f"{THREADS[self.kind]} {self.subject}"

    def is_of_use(self, player: str, room: Room | None) -> bool:
        if self.room is None:
            return True
        member = room.member(player) if room else None
        if room is None or member is None:
            return self.words is not None
        if member.looking or member.continued_by or refusal_for(room, player):
            return False
        if self.kind == "turn":
            return waits_for(room, player)
        if self.evening is None:
            return True
        plan = room.plan
        return plan is not None and plan.at == self.evening and player not in plan.not_coming
