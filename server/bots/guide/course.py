"""What a game's registration names as its guided deal."""

from dataclasses import dataclass
from typing import Any, ClassVar

from protocol.lessons import Topic
from protocol.moves import Move

LEARNER = 0

Topics = dict[Topic, object]
"""The most pressing first, each with whether it is true of a move."""


@dataclass(frozen=True)
class Course:
    """Its rules of thumb are its own, so that improving a bot never changes what is taught."""

    seed: bytes
    """Of a shuffle in which following the lessons meets every basic rule, and wins."""

    seats: ClassVar[int]
    said_once: ClassVar[frozenset[Topic]]
    """Once taught, these give way to the topics after them."""

    @property
    def dealer(self) -> int:
        """The last seat, so that the learner is the first to play."""
        return self.seats - 1

    def merit(self, sight: Any, move: Move) -> tuple[int, ...]:
        """The move with the most is the one taught. It takes the game's own kind of sight."""
        raise NotImplementedError

    def topics(self, sight: Any, move: Move) -> Topics:
        """Of the move that is taught, one that may be repeated is always true."""
        raise NotImplementedError

    def moves_made(self, deal: Any) -> list[Move]:
        """The moves that led to the deal, each made by the first seat that was to move."""
        raise NotImplementedError
