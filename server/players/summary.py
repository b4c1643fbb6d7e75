"""What is stored about a finished match, apart from its cards."""

from collections.abc import Callable, Iterator
from typing import Any, Literal

from msgspec import convert
from msgspec.structs import replace

from protocol.messages import Outcome
from protocol.moves import Level
from server.engine.game import BySeat
from server.engine.match import Rules
from server.players.ratings import SkillChange
from server.rooms.machine.outcome import placings
from server.rooms.machine.room import Participant
from server.store.formats import Format
from server.stored import StoredStruct


class PlayerResult(StoredStruct, frozen=True):
    name: str
    """Shown only once the guest's profile has expired. It is empty if they deleted their data."""
    outcome: Outcome
    player: str | None = None
    bot: Level | None = None
    skill_change: SkillChange | None = None
    took_over_from: tuple["PlayerResult", ...] = ()
    program: bool = False
    alike: int | None = None
    """The number that told them apart at the table, under that name."""
    place: int | None = None
    bot_finished: bool = False
    joined_late: bool = False
    accuracy: float | None = None
    """The share of their decisions that the coach passed, once they have asked it."""

    @property
    def was_finished_by_a_bot(self) -> bool:
        return self.bot_finished or self.outcome == "left"

    def without_its_guest(self) -> "PlayerResult":
        return PlayerResult("", self.outcome, place=self.place, bot_finished=self.bot_finished)


class Summary(StoredStruct, frozen=True):
    format: Literal[2]
    id: str
    rules: Rules
    first_dealer: int
    results: tuple[PlayerResult, ...]
    """By seat."""
    points: tuple[BySeat, ...]
    started: float
    finished: float
    rated: bool = False
    solo_score: int | None = None
    day: str | None = None
    sealed_until: float = 0.0
    room: str | None = None
    taken_back: int = 0
    hints: tuple[int, ...] = ()
    """The mark of each hint that was given."""

    def totals(self, deals: int | None = None) -> BySeat:
        return _totals(self.points[:deals], self.rules.seats)

    def winners(self) -> BySeat:
        return tuple(n for n, each in enumerate(self.results) if each.outcome in ("won", "drew"))

    def places(self) -> list[int]:
        """By seat, how many did better. Results stored before 0.3 do not order their leavers."""
        merits = [
            (False, 0) if each.outcome == "left" else (True, self.rules.merit(total))
            for each, total in zip(self.results, self.totals(), strict=True)
        ]
        return [
            sum(other > merit for other in merits) if each.place is None else each.place
            for each, merit in zip(self.results, merits, strict=True)
        ]

    def daily_score(self, seat: int) -> int:
        return self.totals()[seat] if self.solo_score is None else self.solo_score

    def seat_played_by(self, player: str | None) -> int | None:
        """The seat that was that guest's from start to end. No other shows how they play."""
        for seat, result in enumerate(self.results):
            shared = result.joined_late or result.took_over_from or result.was_finished_by_a_bot
            if player and result.player == player and not shared:
                return seat
        return None

    def level_against(self, seat: int) -> Level | None:
        """The level of the seat's opponents, if all were bots of one. A partner may be anyone."""
        sides = self.rules.sides()
        levels = {each.bot for n, each in enumerate(self.results) if sides[n] != sides[seat]}
        return levels.pop() if len(levels) == 1 else None

    def guests(self) -> Iterator[tuple[str, int, PlayerResult]]:
        """Every guest who played, with their seat and result."""
        for seat, last in enumerate(self.results):
            for result in (*last.took_over_from, last):
                if result.player:
                    yield result.player, seat, result

    def with_results_changed(self, edit: Callable[[PlayerResult], PlayerResult]) -> "Summary":
        results = (
            replace(edit(each), took_over_from=tuple(map(edit, each.took_over_from)))
            for each in self.results
        )
        return replace(self, results=tuple(results))


def _totals(points: tuple[BySeat, ...], seats: int) -> BySeat:
    return tuple(sum(row[seat] for row in points) for seat in range(seats))


def _from_format_1(record: dict[str, Any]) -> dict[str, Any]:
    """Format 1 stored the cards' winners and who deserted. Each player's outcome follows."""
    players, rules = record.pop("participants"), convert(record["rules"], Rules)
    del record["winners"]
    participants = [
        Participant(seat, each["player"], each["bot"], 0, 0.0 if each.pop("deserted") else None)
        for seat, each in enumerate(players)
    ]
    placed = placings(rules, _totals(record["points"], rules.seats), participants, rated=True)
    for player, placing in zip(players, placed, strict=True):
        player["outcome"] = placing.outcome
        if player["skill_change"]:
            player["skill_change"] = SkillChange.from_pair(*player["skill_change"])
    rated = any(player["skill_change"] for player in players)
    return record | {"format": 2, "results": players, "rated": rated}


SUMMARY = Format("match", Summary, _from_format_1)
