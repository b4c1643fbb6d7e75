"""What happens in a room, apart from the cards."""

from protocol.messages import Event, Reaction


class Said(Event, frozen=True, tag="chat"):
    seat: int | None
    name: str
    text: str


class Reacted(Event, frozen=True, tag="reaction"):
    seat: int | None
    name: str
    reaction: Reaction


class TimedOut(Event, frozen=True, tag="timed_out"):
    seat: int


class LastDealCalled(Event, frozen=True, tag="last_deal"):
    pass
