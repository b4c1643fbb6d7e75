"""What the coach asks of a search worker, and what comes back. Each is one short job."""

from msgspec import Struct

from protocol.moves import Card, Move
from server.engine.game import Sight
from server.engine.match import Match


class Advise(Struct, frozen=True):
    """What would the coach play? Gives an `Appraisal`, against a move that might tempt."""

    sight: Sight

    @property
    def game(self) -> str:
        return self.sight.game


class Judge(Advise, frozen=True):
    """Gives an `Appraisal` of the coach's move against `made`, an entry of `sight.legal`."""

    made: Move


class PlayOut(Struct, frozen=True):
    """How does this deal end between equal bots? Gives each seat's points, for each seed."""

    match: Match
    seeds: range

    @property
    def game(self) -> str:
        return self.match.deal.game


class Shift(Struct, frozen=True):
    """A share of the imagined deals. A difference that may be chance is given as none."""

    after_move: float = 0.0
    after_other: float = 0.0


class Appraisal(Struct, frozen=True):
    """A recommended move, and how it compares with another."""

    move: Move
    other: Move | None = None
    margin: float = 0.0
    """The points by which it is better. It is 0 unless it is clearly so."""
    keeping: tuple[tuple[Card, float], ...] = ()
    """For cards of a pass, the points lost by keeping that card and passing the next best."""
    takes_all: Shift = Shift()
    """How often the seat ends with every penalty card."""
    rival_takes_all: Shift = Shift()


Question = Advise | PlayOut
