"""What the coach says, as data. Clients put it into words; docs/coach.md lists every kind."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from .moves import Cards, Move

FactKind = Literal[
    # Any game
    "only_move",
    "ahead_of",
    "close_call",
    "search_prefers",
    # The fishing games
    "sweeps",
    "takes",
    "takes_prizes",
    "takes_nothing",
    "sweep_risk",
    "sweep_cards_gone",
    "no_sweep",
    "prize_risk",
    "capture_risk",
    "nothing_to_take",
    "last_capture",
    "ace_risk",
    "builds",
    "build_risk",
    "build_safe",
    "less_sweep_risk",
    "less_ace_risk",
    "less_prize_risk",
    "less_build_risk",
    "less_capture_risk",
    "keeps_counted",
    "builds_on_prizes",
    # The trick games
    "keeps_high",
    "keeping_costs",
    "empties_suit",
    "passes_high",
    "passes_low",
    "discards",
    "ducks",
    "keeps_best",
    "gives_penalty",
    "wins_trick",
    "takes_jack",
    "gives_jack",
    "cannot_be_beaten",
    "can_be_beaten",
    "penalty_out",
    "void_behind",
    "plays_for_all",
    "all_in_reach",
    "keeps_all_open",
    "spoils_all",
    "stops_all",
    "hinders_all",
    "allows_all",
    "tries_for_trick",
    "takes_penalty",
    "risks_penalty",
    "avoids_penalty",
    "passes_penalty",
    "keeps_penalty",
    "hunts_penalty",
    "stays_under",
    "avoids_void",
    "less_likely_to_win",
    "sheds_catcher",
    "sheds_high",
    "keeps_guard",
    "keeps_low",
    "keeps_winner",
]


class Fact(Struct, frozen=True, omit_defaults=True):
    """One thing that is true of a move, as far as its seat could know."""

    kind: FactKind
    cards: Cards = ()
    count: int | None = None
    value: int | None = None
    seat: int | None = None
    chance: float | None = None
    """From 0 to 1. It is counted from the unseen cards; of taking all, it is the search's."""
    points: float | None = None
    """An estimate by the search."""
    move: Move | None = None
    """In a hint, the alternative that this fact is about. Without it, it is about the hint."""


Facts = tuple[Fact, ...]


class Moment(Struct, frozen=True):
    """A decision at which `better` would on average have gained `cost` points over `made`."""

    deal: int
    frame: int
    made: Move
    better: Move
    cost: float
    made_facts: Facts
    better_facts: Facts
    view: dict[str, object]
    """What the seat saw."""


class Assessment(Struct, frozen=True):
    """How one seat played a match, and what its cards were worth."""

    decisions: int
    """The turns with more than one legal move."""
    accurate: int
    """Those in which the coach found nothing clearly better."""
    cost: float
    """The points that the others cost in all."""
    lead: float
    """The seat's points against the average of the other sides'. Higher is always better."""
    luck: float
    """The average `lead` of that seat when equal bots play the same shuffles."""
    luck_margin: float
    """Two standard errors of `luck`."""
    moments: list[Moment]
    """The costliest decisions, three at most, the worst first."""


class Coaching(Struct, frozen=True):
    """Each request studies one more deal. Ask again until there is an `assessment`."""

    studied: int
    deals: int
    """How many deals are assessed: the whole match, or the end of a very long one."""
    assessment: Assessment | None = None


class Retry(Struct, frozen=True, forbid_unknown_fields=True):
    """The position to play again: a frame of the deal at which `seat` has a decision."""

    seat: Annotated[int, Meta(ge=0)]
    frame: Annotated[int, Meta(ge=0)]
    better: Move | None = None
    """The move that the review preferred, for the room to keep."""


class FirstTryInfo(Struct, frozen=True):
    """The decision that a practice room plays again, and how it went the first time."""

    match: str
    room: str | None
    """The table at which the deal was reviewed, unless it came from the history."""
    deal: int
    frame: int
    hand: Cards
    made: Move
    better: Move | None
    points: int
    """What the seat scored in the deal."""


class NewGuidedDeal(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
