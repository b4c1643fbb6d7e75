"""What a game's registration names as its coach."""

from typing import Any

from msgspec import Struct

from protocol.coaching import Fact
from protocol.moves import Move
from server.bots.coach.questions import Appraisal


class Reason(Struct, frozen=True):
    """One way in which a move is better than another."""

    weight: float
    """Roughly the points that it is worth, which only orders the reasons."""
    merit: Fact
    """It is so of the better move, and not of the other."""
    drawback: Fact | None = None
    """It is so of the other move, and not of the better."""


class Coach:
    """This one serves a game that has no coach of its own, and has nothing to say."""

    def facts(self, sight: Any, move: Move) -> list[Fact]:
        """What is true of a legal move, the weightiest first. It takes the game's own sight."""
        return []

    def reasons(self, sight: Any, found: Appraisal, other: Move) -> list[Reason]:
        """The ways in which the move found beats the other, and none in which it loses."""
        return []

    def plan(self, sight: Any, found: Appraisal) -> Fact | None:
        """What the move is aiming at, if that turns the usual advice upside down."""
        return None
