"""Everything a bot can do without search, for any game. Cheap enough for the event loop."""

from random import Random
from typing import Any, Protocol

from protocol.moves import Move
from server.bots import capture, peppa
from server.bots.habits import best_of
from server.engine.game import Sight


class Habits(Protocol):
    """A game's rules of thumb. Each takes that game's own kind of sight."""

    def easy(self, sight: Any, seed: int) -> Move: ...

    def greedy(self, sight: Any, seed: int) -> Move: ...

    def value(self, sight: Any, move: Move) -> int: ...

    def reason(self, sight: Any, move: Move) -> str: ...


HABITS: dict[str, Habits] = {"escoba": capture, "scopa": capture, "peppa": peppa}


def easy(sight: Sight, seed: int) -> Move:
    return HABITS[sight.game].easy(sight, seed)


def medium(sight: Sight, seed: int) -> Move:
    return best_of(sight.legal, lambda move: HABITS[sight.game].value(sight, move), seed)


def greedy(sight: Sight, seed: int) -> Move:
    return HABITS[sight.game].greedy(sight, seed)


def at_random(sight: Sight, seed: int) -> Move:
    return Random(seed).choice(sight.legal)


def reason(sight: Sight, move: Move) -> str:
    return "only_move" if len(sight.legal) == 1 else HABITS[sight.game].reason(sight, move)


def stars(sight: Sight) -> tuple[int, ...]:
    """Places in `legal` of the best way to play each card that has several."""
    ways: dict[str | None, list[int]] = {}
    for place, move in enumerate(sight.legal):
        if move.take:
            ways.setdefault(move.card, []).append(place)
    return tuple(
        max(places, key=lambda place: HABITS[sight.game].value(sight, sight.legal[place]))
        for places in ways.values()
        if len(places) > 1
    )
