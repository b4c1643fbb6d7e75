"""A guest as one room knows them."""

import hashlib
from typing import Literal, Self

from msgspec import field
from msgspec.structs import astuple

from protocol.messages import Watching
from server.stored import StoredStruct

Barred = Literal["removed", "banned", "knocked", "declined"]


def person_id(code: str, player: str) -> str:
    """A guest's id in one room. It does not give the guest's own id away."""
    return hashlib.sha256(f"person {code} {player}".encode()).hexdigest()[:10]


class Tally(StoredStruct, frozen=True, array_like=True, gc=False):
    played: int = 0
    won: int = 0
    drawn: int = 0
    points_for: int = 0
    points_against: int = 0

    def __add__(self, other: Self) -> "Tally":
        return Tally(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))

    def __neg__(self) -> "Tally":
        return Tally(*(-count for count in astuple(self)))


class Recognition(StoredStruct, frozen=True, array_like=True):
    """It was agreed that this member is now the guest `player`. The rest is for undoing that."""

    player: str
    agreed_by: str
    tallies: dict[str, Tally]
    evening: Tally
    was_owner: bool
    was_playing: bool
    """The other guest got their seat, or their place in the queue."""
    moved_in: str | None
    """The match that was being played, if they had made a move in it."""
    joined_at: float
    """When the other guest first came."""
    has_returned: bool = False
    """This member has since come back and taken a place of their own."""


class Member(StoredStruct, frozen=True, array_like=True):
    """Someone who is seated, watching, or has been here before."""

    player: str
    person: str
    name: str
    joined_at: float = 0.0
    """When they were first let in."""
    arrived_at: float = 0.0
    """When they last connected. It is 0 while a seat is reserved for them."""
    revision: int = 0
    """The revision of the guest's profile that `name` and `face` come from."""
    face: str | None = None
    away_since: float | None = None
    gone: bool = False
    """They have been away for longer than the grace."""
    tallies: dict[str, Tally] = field(default_factory=dict)
    evening: Tally = Tally()
    has_spoken: bool = False
    barred: Barred | None = None
    program: bool = False
    """The guest has declared itself a bot."""
    watching: Watching | None = None
    own_name: str | None = None
    """The name in their profile, while they go by that of someone whom they claimed to be."""
    became: Recognition | None = None
    page_hidden: bool = False

    @property
    def looking(self) -> bool:
        return self.away_since is None and not self.page_hidden

    @property
    def present(self) -> bool:
        return self.away_since is None

    @property
    def continued_by(self) -> str | None:
        """The guest who is this person now. While both are here, they are shown as two."""
        return self.successor if self.away_since is not None else None

    @property
    def successor(self) -> str | None:
        return self.became.player if self.became and not self.became.has_returned else None
