"""What the quick levels have in common: each gives every move a whole number and takes the top."""

from collections.abc import Callable
from random import Random
from typing import Any, Protocol

from msgspec.structs import astuple

from protocol.moves import Move
from server.engine.game import Sight

Bot = Callable[[Sight, int], Move]
Opinion = Callable[[Move], int]


class Heuristics(Protocol):
    """A game's rules of thumb. Each takes that game's own kind of sight."""

    def easy(self, sight: Any, seed: int) -> Move: ...

    def greedy(self, sight: Any, seed: int) -> Move: ...

    def reason(self, sight: Any, move: Move) -> str:
        """The key of the plainest thing to be said for a move."""


class Indifferent:
    """For a game that has no heuristics yet: one move is as good as another."""

    def easy(self, sight: Sight, seed: int) -> Move:
        return best_of(sight.legal, lambda _: 0, seed)

    greedy = easy

    def reason(self, sight: Sight, move: Move) -> str:
        return "least_risk"


def name_of(move: Move) -> tuple[tuple[str, ...], ...]:
    """The same for the same move, whatever order its cards are listed in."""
    return tuple(
        tuple(sorted(value)) if isinstance(value, tuple) else (str(value),) if value else ()
        for value in astuple(move)
    )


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
