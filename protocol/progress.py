"""How a guest is getting on: against the bots, with the coach, and beside a kept table's people."""

from msgspec import Struct

from .moves import Level


class LevelRecord(Struct, frozen=True):
    level: Level
    won: int
    drawn: int
    lost: int


class ReviewedMatch(Struct, frozen=True):
    match: str
    finished: str
    accuracy: float
    """From 0 to 1."""
    against: Level | None


class GameProgress(Struct, frozen=True):
    records: list[LevelRecord]
    """For each level that has been played against, the easiest first."""
    reviewed: list[ReviewedMatch]
    """The latest that the coach has assessed for the caller, oldest first."""


class OwnProgress(Struct, frozen=True):
    games: dict[str, GameProgress]
    """A game with nothing to show is left out."""


class DailyScores(Struct, frozen=True):
    person: str
    name: str
    alike: int | None
    today: int | None
    yesterday: int | None


class TableDailies(Struct, frozen=True):
    games: dict[str, list[DailyScores]]
    """Those who have a score, the best of today first. A game with none is left out."""
