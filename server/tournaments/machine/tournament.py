"""A tournament as it is stored. These structs are stored as arrays, so fields keep their order."""

import hmac
from collections import defaultdict
from typing import Literal

from msgspec.structs import replace

from protocol.errors import Code, Refusal
from protocol.tournaments import EntrantStatus, Partners, RulingKind, TournamentPhase
from server.engine.game import BySeat
from server.engine.match import Rules
from server.stored import StoredStruct
from server.tournaments.machine.owed import Errand

RULINGS_KEPT = 200

Pairs = tuple[tuple[int, int], ...]


class Entrant(StoredStruct, frozen=True, array_like=True, gc=False):
    """Someone who has entered, or organises. Their name is read from their profile."""

    player: str | None
    """None once they have deleted their data."""
    person: str
    status: EntrantStatus
    entry: int
    """What is paired and ranked: one person, or fixed partners."""
    organiser: bool = False


class Table(StoredStruct, frozen=True, array_like=True, omit_defaults=True):
    room: str
    people: tuple[str | None, ...]
    entries: tuple[int | None, ...]
    """By seat, whom it scores for. A bot that partners someone scores for their fixed entry."""
    match: str | None = None
    totals: BySeat | None = None
    points: tuple[BySeat, ...] = ()
    forfeited: BySeat = ()
    corrected: bool = False
    walkover: bool = False
    """Forfeits have left nobody to play against."""
    hurried: Literal["start", "last_deal"] | None = None

    @property
    def over(self) -> bool:
        return self.totals is not None or self.walkover


class Ruling(StoredStruct, frozen=True, array_like=True, gc=False):
    kind: RulingKind
    by: str
    round: int
    table: int | None = None
    person: str | None = None


class Terms(StoredStruct, frozen=True, array_like=True):
    name: str
    rules: Rules
    rounds: int
    partners: Partners
    duplicate: bool
    turn_seconds: int | None

    @property
    def entry_size(self) -> int:
        return self.rules.sides().count(0) if self.partners == "fixed" else 1


class Tournament(StoredStruct, frozen=True, array_like=True):
    """Rounds and tables are numbered from 1, as people call them."""

    format: Literal[1]
    version: int
    code: str
    secret: bytes
    """The tables' codes, the draw and the shared deals all follow from it."""
    terms: Terms
    active_at: float
    entrants: tuple[Entrant, ...]
    rounds: tuple[tuple[Table, ...], ...] = ()
    reserve: tuple[Pairs, ...] = ()
    """Rounds in which nobody would meet again, for when pairing by score would be a dead end."""
    rulings: tuple[Ruling, ...] = ()
    owed: tuple[Errand, ...] = ()
    closed: bool = False
    """The organiser has ended it before its last round."""

    @property
    def phase(self) -> TournamentPhase:
        if not self.rounds:
            return "entry"
        if not all(table.over for table in self.rounds[-1]):
            return "playing"
        return "finished" if self.closed or len(self.rounds) >= self.terms.rounds else "between"

    def derived(self, purpose: str) -> bytes:
        return hmac.digest(self.secret, purpose.encode(), "sha256")

    def entrant(self, player: str | None) -> Entrant | None:
        return next((each for each in self.entrants if player and each.player == player), None)

    def find(self, person: str) -> Entrant:
        for each in self.entrants:
            if each.person == person and each.player:
                return each
        raise Refusal(Code.UNKNOWN_PERSON, "there is no such person in this tournament")

    def entered(self) -> list[Entrant]:
        return [each for each in self.entrants if each.status == "entered"]

    def entries(self) -> dict[int, list[str]]:
        """The people of each entry that is in the next round."""
        entries = defaultdict(list)
        for each in self.entered():
            entries[each.entry].append(each.person)
        return dict(entries)

    def seated_so_far(self) -> set[str | None]:
        return {person for tables in self.rounds for table in tables for person in table.people}

    def table(self, round: int, number: int) -> Table:
        if not (0 < round <= len(self.rounds) and 0 < number <= len(self.rounds[round - 1])):
            raise Refusal(Code.NOT_FOUND, f"there is no table {number} in round {round}")
        return self.rounds[round - 1][number - 1]

    def with_table(self, round: int, number: int, table: Table) -> "Tournament":
        tables = self.rounds[round - 1]
        tables = (*tables[: number - 1], table, *tables[number:])
        return replace(self, rounds=(*self.rounds[: round - 1], tables, *self.rounds[round:]))

    def with_entrant_changed(self, person: str, /, **changes: object) -> "Tournament":
        entrants = (replace(e, **changes) if e.person == person else e for e in self.entrants)
        return replace(self, entrants=tuple(entrants))

    def with_ruling(self, ruling: Ruling) -> "Tournament":
        return replace(self, rulings=(*self.rulings, ruling)[-RULINGS_KEPT:])

    def owing(self, *errands: Errand) -> "Tournament":
        return replace(self, owed=tuple(dict.fromkeys((*self.owed, *errands))))

    def check_phase(self, *phases: TournamentPhase) -> None:
        if self.phase not in phases:
            raise Refusal(Code.WRONG_PHASE, f"not now: {_PHASES[self.phase]}")


_PHASES = {
    "entry": "the first round has not started",
    "playing": "a table is still playing",
    "between": "the round is over",
    "finished": "the tournament is over",
}
