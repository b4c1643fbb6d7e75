"""What a guided deal teaches, as data. Clients put it into words."""

from typing import Literal

from msgspec import Struct

from .moves import Move

Topic = Literal[
    # Any game
    "only_move",
    # The fishing games
    "first_capture",
    "capture",
    "choice",
    "must_capture",
    "match",
    "sum",
    "single_first",
    "trail",
    "safe_trail",
    "refill",
    "last_capture",
    "sweep",
    "most_cards",
    "coins",
    "sevens",
    "velo",
    "keep_velo",
    # Fishing with builds
    "face",
    "groups",
    "build",
    "multiple_build",
    "raise_build",
    "take_build",
    "steal_build",
    "ten_of_diamonds",
    "two_of_spades",
    "ace",
    "spades",
    # The trick games
    "pass",
    "first_lead",
    "lead_winner",
    "lead_low",
    "lead",
    "unbroken",
    "breaks",
    "broken",
    "follow",
    "winner",
    "win_clean",
    "overtake",
    "duck",
    "stay_under",
    "discard",
    "shed",
    "shed_black",
    "beware_black",
    "all_penalties",
]


class Lesson(Struct, frozen=True):
    """A move for this turn, and the thing to be learned that it shows."""

    topic: Topic
    move: Move
    step: int
    """How many turns the learner has had."""
