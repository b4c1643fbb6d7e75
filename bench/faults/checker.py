"""What the clients wrote down, held against what the server now says."""

from collections.abc import Iterator

from msgspec import Struct

from protocol.moves import Move
from server.engine.record import BadRecord, Record, replay


class SeatLog(Struct):
    acknowledged: list[Move] = []
    acks: dict[str, set[int]] = {}
    """By command id, the versions that it was acknowledged with."""
    moved_at: list[float] = []
    totals: list[int] | None = None
    """As the last state showed them. None if the match did not finish."""
    times_counted: tuple[int, int] = (0, 0)
    """In the player's statistics, and in their history."""


class TableLog(Struct):
    seats: list[SeatLog]
    record: Record | None = None


def faults_in(table: TableLog) -> Iterator[str]:
    if table.record is None or any(seat.totals is None for seat in table.seats):
        yield "the match did not finish"
        return
    try:
        *_, last = replay(table.record)
    except BadRecord as fault:
        yield f"the record does not replay: {fault}"
        return
    recorded = [made for deal in table.record.deals for made in deal.moves]
    for number, seat in enumerate(table.seats):
        if [made.move for made in recorded if made.seat == number] != seat.acknowledged:
            yield "an acknowledged move was lost, or one was applied that was not acknowledged"
        if any(len(versions) > 1 for versions in seat.acks.values()):
            yield "a command was applied twice"
        if seat.totals != list(last.match.standing.totals) or not last.match.over:
            yield "the record gives another score than a player saw"
        if seat.times_counted != (1, 1):
            yield "a result was not counted exactly once"
