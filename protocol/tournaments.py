"""The bodies of the tournaments' requests and replies."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from .api import Body
from .messages import TurnSeconds
from .moves import OptionValues

FEWEST_PEOPLE, MOST_PEOPLE = 4, 128
MOST_ROUNDS = 20

Partners = Literal["fixed", "rotating"]
TournamentPhase = Literal["entry", "playing", "between", "finished"]
EntrantStatus = Literal["entered", "waiting", "out", "removed"]
"""`waiting` is a latecomer whom the organiser has yet to admit."""
RulingKind = Literal["start", "last_deal", "forfeit", "correction", "removal", "admission"]
Total = Annotated[int, Meta(ge=-100_000, le=100_000)]


class NewTournament(Body, frozen=True, omit_defaults=True):
    name: str
    game: str
    seats: int
    rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)]
    options: dict[str, object] = field(default_factory=dict)
    partners: Partners = "fixed"
    duplicate: bool = False
    turn_seconds: TurnSeconds | None = None


class NewEntry(Body, frozen=True, omit_defaults=True):
    partner: str | None = None
    """The `person` of someone who has entered."""


class Partnership(Body, frozen=True):
    people: Annotated[tuple[str, ...], Meta(min_length=1)]
    """They play together. One person alone is parted from their partner."""


class WhichTables(Body, frozen=True, omit_defaults=True):
    table: int | None = None
    """From 1. Without it, every table of the round."""


class Forfeit(Body, frozen=True):
    seat: int
    """Any seat of the side that forfeits."""


class Correction(Body, frozen=True, omit_defaults=True):
    totals: tuple[Total, ...]
    """By seat."""
    deal: int | None = None
    """From 0. With it, `totals` are that deal's points, by which duplicate is scored."""


class Entered(Struct, frozen=True):
    person: str


class EntrantInfo(Struct, frozen=True):
    person: str
    name: str
    """It is empty for someone who has deleted their data, or been banned."""
    status: EntrantStatus
    entry: int
    """Fixed partners share it."""
    organiser: bool


class TableInfo(Struct, frozen=True, omit_defaults=True):
    people: tuple[str | None, ...]
    """By seat. A bot is null."""
    over: bool
    totals: tuple[int, ...] | None = None
    match: str | None = None
    room: str | None = None
    """For watching, while it plays. A duplicate table has none."""
    bye: bool = False
    forfeited: tuple[int, ...] = ()
    """Seats."""
    corrected: bool = False
    points: tuple[tuple[int, ...], ...] = ()
    """Once a duplicate round is over: by deal, and then by seat."""
    percentages: tuple[tuple[float | None, ...], ...] = ()
    """Likewise, how each did against those who held the same cards."""


class StandingInfo(Struct, frozen=True):
    rank: int
    people: tuple[str, ...]
    names: tuple[str, ...]
    score: float
    """Wins or, in duplicate, a percentage."""
    played: int
    wins: float
    opponents: float
    """The sum of the opponents' scores."""
    difference: float
    rounds: tuple[float | None, ...]
    """The score in each round so far."""


class RulingInfo(Struct, frozen=True):
    kind: RulingKind
    by: str
    round: int
    table: int | None
    person: str | None


class TournamentInfo(Struct, frozen=True):
    code: str
    version: int
    name: str
    game: str
    seats: int
    options: OptionValues
    turn_seconds: int | None
    partners: Partners
    duplicate: bool
    by_percentage: bool
    """Scores are percentages: it is duplicate, with more than one table to compare."""
    sides: tuple[int, ...]
    """By seat. Partners share one."""
    entry_size: int
    """How many people are ranked as one."""
    planned_rounds: int
    phase: TournamentPhase
    round: int
    """From 1. It is 0 until the first starts."""
    people: tuple[EntrantInfo, ...]
    rounds: tuple[tuple[TableInfo, ...], ...]
    standings: tuple[StandingInfo, ...]
    rulings: tuple[RulingInfo, ...]
    """What the organisers have done that bears on the result, oldest first."""
    poll_seconds: float
    """How often a page should ask for news."""
    person: str | None = None
    room: str | None = None
    """The caller's table in this round."""


class Whereabouts(Struct, frozen=True):
    phase: TournamentPhase
    poll_seconds: float
    room: str | None
    """The caller's table, while it has no result."""
    called_off: str | None
    """The caller's table in this round, if the organiser has decided its result."""


class TableProgress(Struct, frozen=True):
    table: int
    deal: int | None
    """From 0. It is null until the table starts."""
    missing: tuple[str, ...]


class RoundProgress(Struct, frozen=True):
    tables: list[TableProgress]
    """Those that have no result yet."""


class TournamentListing(Struct, frozen=True):
    code: str
    name: str
    phase: TournamentPhase


class TournamentListings(Struct, frozen=True):
    tournaments: list[TournamentListing]
