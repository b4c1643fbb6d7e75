"""How a hint is remembered."""

from zlib import crc32

from protocol.moves import Move
from server.bots.heuristics import name_of
from server.engine.game import Sight


def mark_of(sight: Sight, move: Move) -> int:
    """Stands for that move from that hand, in one match. Marks are stored, so keep this as it is.

    A hand, unlike a count of moves, is the same after a take-back or another seat's pass.
    """
    parts = [(str(sight.view.deal),), sorted(sight.view.hand), *name_of(move)]
    return crc32("/".join(" ".join(part) for part in parts if part).encode())
