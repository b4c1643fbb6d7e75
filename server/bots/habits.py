"""What the quick levels have in common: each gives every move a whole number and takes the top."""

from collections.abc import Callable
from random import Random

from protocol.moves import Move
from server.engine.game import Sight

Bot = Callable[[Sight, int], Move]


def name_of(move: Move) -> tuple[str, ...]:
    """The same for the same move, whatever order its cards are listed in."""
    return (move.card or "", *sorted(move.take or move.passed or ()))


def as_listed(sight: Sight, move: Move) -> Move:
    """The entry of `legal` for a move whose cards may have come in another order."""
    return next(listed for listed in sight.legal if name_of(listed) == name_of(move))


def best_of(moves: list[Move], value: Callable[[Move], int], seed: int) -> Move:
    """Ties fall to the seed. Python promises that `random()`, alone, never changes its results."""
    values = [value(move) for move in moves]
    top = max(values)
    tied = [move for move, each in zip(moves, values, strict=True) if each == top]
    if len(tied) == 1:
        return tied[0]
    return sorted(tied, key=name_of)[int(Random(seed).random() * len(tied))]
