"""What a room owes to whatever lies above it.

A notice is stored in the commit that causes it, and stays until it has been delivered. So it is
delivered at least once, although a node dies, and a listener must bear hearing it twice.
"""

from server.stored import StoredStruct


class MatchEnded(StoredStruct, frozen=True, array_like=True, tag="ended", gc=False):
    """The match stays as it is, and nobody is told that it is over, until this is delivered."""

    match: str


class Summons(StoredStruct, frozen=True, array_like=True, gc=False):
    """Something for people who were not looking at the table."""

    version: int
    """With the room's code and the kind, it names the occasion. One occasion may be owed again."""
    players: tuple[str, ...]


class TurnCame(Summons, frozen=True, tag="turn"):
    """At a slow table, they have something to decide."""


class MembersCalled(Summons, frozen=True, tag="call"):
    by: str


class EveningPlanned(Summons, frozen=True, tag="planned"):
    at: float


class EveningNear(Summons, frozen=True, tag="soon"):
    at: float


Notice = MatchEnded | TurnCame | MembersCalled | EveningPlanned | EveningNear
