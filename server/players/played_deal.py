"""A deal that has ended, whether it is in the history or its match is still being played."""

from collections.abc import Iterator
from typing import Self

from msgspec import Struct

from protocol.coaching import Retry
from protocol.errors import Code, Refusal
from protocol.moves import Level
from server.engine.game import BySeat
from server.engine.match import Match, Rules
from server.engine.record import RecordedDeal, Step
from server.players.summary import Summary
from server.rooms.machine.actions import Guest
from server.rooms.machine.room import FirstTry, Room
from server.rooms.machine.spec import Position, RoomSpec
from server.rooms.runtime.match_log import MatchLog

IN_A_PERSONS_PLACE: Level = "medium"


class PlayedDeal(Struct, frozen=True):
    match: str
    rules: Rules
    number: int
    totals: BySeat
    """Before the deal."""
    first_dealer: int
    recorded: RecordedDeal
    bots: tuple[Level | None, ...]
    hints: frozenset[int]
    """The marks of the hints that were given in its match."""

    @classmethod
    def of_match(cls, summary: Summary, number: int, recorded: RecordedDeal) -> Self:
        bots, totals = tuple(each.bot for each in summary.results), summary.totals(number)
        dealer, hints = summary.first_dealer, frozenset(summary.hints)
        return cls(summary.id, summary.rules, number, totals, dealer, recorded, bots, hints)

    @classmethod
    def of_room(cls, room: Room, log: MatchLog, number: int) -> Self:
        play = room.play
        assert play is not None
        # The log of a practice room begins at the deal that is practised.
        place = number - play.match.standing.deal + log.place_of(room)
        if not 0 <= place < len(log.points):
            raise Refusal(Code.NOT_FOUND, "no such deal has been played to its end here")
        totals, recorded = log.totals_before(room, place), log.deals[place]
        bots = tuple(seat.bot if seat else None for seat in room.seats)
        dealer, hints = play.first_dealer, frozenset(log.hints)
        return cls(play.id, room.rules, number, totals, dealer, recorded, bots, hints)

    @property
    def dealer(self) -> int:
        return (self.first_dealer + self.number) % self.rules.seats

    def steps(self) -> Iterator[Step]:
        deck = self.recorded.deck
        match, events = Match.at_deal(self.rules, self.number, self.totals, self.dealer, deck)
        yield Step(match, None, events)
        for made in self.recorded.moves:
            match, events = match.apply(made.seat, made.move)
            yield Step(match, made, events)

    def practice(self, guest: Guest, wanted: Retry, table: str | None) -> RoomSpec:
        """A room in which to play a decision again. `table` is where the deal was reviewed."""
        steps, seat, frame = list(self.steps()), wanted.seat, wanted.frame
        if frame >= len(steps) or seat not in steps[frame].match.to_move():
            raise Refusal(Code.BAD_MESSAGE, "that seat has no move to make at that frame")
        sight = steps[frame].match.sight(seat)
        if wanted.better and wanted.better not in sight.legal:
            raise Refusal(Code.BAD_MESSAGE, "the better move is not one of that seat's legal moves")
        # While passes are chosen, the next move may be another seat's.
        made = next(each.move for each in self.recorded.moves[frame:] if each.seat == seat)
        sheet = steps[-1].match.standing.sheet
        assert sheet is not None
        points = sheet.points[seat]
        first_try = FirstTry(
            self.match, table, self.number, frame, sight.view.hand, made, wanted.better, points
        )
        position = Position(
            dealer=self.dealer,
            seed=bytes.fromhex(self.recorded.seed or ""),
            deck=self.recorded.deck,
            number=self.number,
            moves=tuple(self.recorded.moves[:frame]),
            totals=self.totals,
            hints=tuple(self.hints),
        )
        seats = (
            guest if n == seat else bot or IN_A_PERSONS_PLACE for n, bot in enumerate(self.bots)
        )
        return RoomSpec(
            kind="practice",
            rules=self.rules,
            seats=tuple(seats),
            host=guest,
            deals=position,
            first_try=first_try,
        )
