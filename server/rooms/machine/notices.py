"""What a room owes to whatever lies above it.

A notice is stored in the commit that causes it, and stays until it has been delivered. So it is
delivered at least once, although a node dies, and a listener must bear hearing it twice.
"""

from server.stored import StoredStruct


class MatchEnded(StoredStruct, frozen=True, array_like=True, tag="ended", gc=False):
    """The match stays as it is, and nobody is told that it is over, until this is delivered."""

    match: str


Notice = MatchEnded
