"""What the guided deals of the fishing games share."""

from protocol.moves import Cards, Move
from protocol.views import FishingView
from server.bots.guide.course import Topics
from server.engine.fishing import FishingOptions

SWEEP = 14
"""What a point is worth, where a plain card is worth 1 or 2."""


def won_by(move: Move) -> Cards:
    return (move.card, *move.take) if move.card and move.take else ()


def any_capture(move: Move, legal: list[Move]) -> Topics:
    """The learner is left to find a capture only when there is no other to be found."""
    captures = sum(bool(each.take) for each in legal)
    return {"capture": move.take and captures == 1, "choice": move.take}


def just_refilled(view: FishingView, options: FishingOptions, plays: int) -> bool:
    return plays > 0 and view.stock > 0 and len(view.hand) == options.hand_size()
