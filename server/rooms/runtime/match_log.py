"""Reading back the log of a room's current match."""

from collections.abc import Iterator

from msgspec import Struct

from protocol.errors import Code, Refusal
from server.engine.game import BySeat
from server.engine.match import Match
from server.engine.record import RecordedDeal, Step
from server.rooms.machine.actions import Earlier, LogEntry
from server.rooms.machine.room import Room
from server.rooms.runtime.indexes import room_key
from server.store.base import Store
from server.store.formats import Format

LOG_ENTRY = Format("room log entry", LogEntry)


class MatchLog(Struct, frozen=True):
    deals: list[RecordedDeal]
    """With only the moves that stood."""
    points: list[BySeat]
    """A row for each deal that has ended."""
    by_bots: dict[tuple[int, int], bool]
    """Whether a bot made a move, by the deal's place and the move's number from 1."""
    hints: set[int]
    """The mark of each hint that was given."""

    def place_of(self, room: Room) -> int:
        """Which of the deals is the room's. The log may have been read a little later."""
        assert room.play is not None
        seeds = [deal.seed for deal in self.deals]
        if room.play.seed.hex() not in seeds:
            raise Refusal(Code.UNAVAILABLE, "the next match has just begun; try again")
        return seeds.index(room.play.seed.hex())

    def totals_before(self, room: Room, place: int) -> BySeat:
        """Counted back from the room's, because a practice room does not begin at nothing."""
        assert room.play is not None
        standing = room.play.match.standing
        counted, earlier = self.place_of(room) + bool(standing.sheet), self.points[:place]
        return tuple(
            total - sum(row[n] for row in self.points[:counted]) + sum(row[n] for row in earlier)
            for n, total in enumerate(standing.totals)
        )

    def steps(self, room: Room, place: int) -> Iterator[Step]:
        """One of the deals, from its first position to its latest."""
        play, seats, recorded = room.play, len(room.seats), self.deals[place]
        assert play is not None
        # The log of a practice room begins at the deal that is practised.
        number = play.match.standing.deal - self.place_of(room) + place
        totals = self.totals_before(room, place)
        dealer = (play.first_dealer + number) % seats
        match, events = Match.at_deal(room.rules, number, totals, dealer, recorded.deck)
        yield Step(match, None, events)
        for made in recorded.moves:
            match, events = match.apply(made.seat, made.move)
            yield Step(match, made, events)


async def read_log(store: Store, code: str) -> MatchLog:
    log = MatchLog([], [], {}, set())
    for entry in map(LOG_ENTRY.decode, await store.log(room_key(code))):
        if entry.deal:
            log.deals.append(entry.deal)
        if entry.move:
            log.deals[-1].moves.append(entry.move)
            log.by_bots[len(log.deals) - 1, len(log.deals[-1].moves)] = entry.by_a_bot
        if entry.points:
            log.points.append(entry.points)
        if entry.undone:
            del log.deals[-1].moves[-entry.undone :]
        log.hints.update(entry.hints)
    return log


async def before_the_last_move(store: Store, room: Room) -> Earlier | None:
    """The deal as it would be if the move that can be taken back were."""
    last = room.play.progress.last_move if room.play else None
    if room.play is None or last is None:
        return None
    log = await read_log(store, room.code)
    deals = [step.match.deal for step in log.steps(room, log.place_of(room))]
    now = room.play.match.deal
    return Earlier(last.version, deals[deals.index(now) - last.moves]) if now in deals else None
