"""What happens in a room, apart from the cards. Each game defines the events of its own play."""

from .messages import Event, Reaction


class Said(Event, frozen=True, tag="chat"):
    seat: int | None
    name: str
    text: str
    person: str
    id: str
    """The same as in a first state's `chat`, which may already have had this line."""
    at: float = 0.0


class Reacted(Event, frozen=True, tag="reaction"):
    seat: int | None
    name: str
    reaction: Reaction
    person: str


class TimedOut(Event, frozen=True, tag="timed_out"):
    """A bot has moved for a player whose time ran out."""

    seat: int


class LastDealCalled(Event, frozen=True, tag="last_deal"):
    """The host has called the last deal."""


class PersonRemoved(Event, frozen=True, tag="removed"):
    """The host has removed that person."""

    person: str
    name: str


class PersonForgotten(Event, frozen=True, tag="forgotten"):
    """That person's lines of chat are gone, and clients should drop them too."""

    person: str


class SeatGiven(Event, frozen=True, tag="seat_given"):
    """That watcher has been given a seat."""

    seat: int
    person: str
    name: str


class PersonLeft(Event, frozen=True, tag="left"):
    """That person has left the match, and a bot or someone else has their seat."""

    seat: int
    person: str
    name: str


class Called(Event, frozen=True, tag="called"):
    """That person has called the absent members to the table."""

    person: str
    name: str


class TakenBack(Event, frozen=True, tag="taken_back"):
    """That seat's last move, and the bots' moves since, are undone."""

    seat: int


class TakeBackRefused(Event, frozen=True, tag="take_back_refused"):
    """That person has not agreed to a move being taken back."""

    person: str


class RequestDeclined(Event, frozen=True, tag="declined"):
    """The host has turned down that person's request."""

    person: str


RoomEvent = (
    Said
    | Reacted
    | TimedOut
    | LastDealCalled
    | PersonRemoved
    | PersonForgotten
    | SeatGiven
    | PersonLeft
    | Called
    | TakenBack
    | TakeBackRefused
    | RequestDeclined
)
