"""What a tournament has still to do in the world.

An errand is stored in the commit that causes it, and stays until it is done. So it is done at
least once, although a node dies, and doing it twice must be harmless.
"""

from server.stored import StoredStruct


class RoundErrand(StoredStruct, frozen=True, array_like=True, gc=False):
    round: int
    at: float
    """When it falls due."""


class OpenTables(RoundErrand, frozen=True, tag="open"):
    pass


class Announce(RoundErrand, frozen=True, tag="announce"):
    """Tell those whose pages have not taken them to their seats."""


class HurryTables(RoundErrand, frozen=True, tag="hurry"):
    """Pass on to their rooms that tables are to start, or to end."""

    tables: tuple[int, ...]


class Unseal(RoundErrand, frozen=True, tag="unseal"):
    matches: tuple[str, ...]


Errand = OpenTables | Announce | HurryTables | Unseal
