"""Choosing moves for a room's bots."""

from protocol.moves import Level, Move
from server import metrics
from server.bots import quick
from server.bots.guide.teaching import rivals_move
from server.bots.medium.editions import EDITIONS, LATEST
from server.bots.pool import THINKING_TIME, Pool
from server.rooms.machine.actions import BotMove
from server.rooms.machine.room import Room, RoomMatch, SharedDeals


class BotMoves:
    """A hard bot thinks during its pause, so that it moves on time. Its move is kept till then."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._prepared: BotMove | None = None

    def thinking_time(self, room: Room, number: int) -> float:
        """How long before its move is due that seat's bot must begin to think."""
        seat = room.seats[number]
        if seat is None or seat.bot != "hard" or self._ready(room, number):
            return 0
        return 0 if room.play and room.play.match.deal.is_foregone() else THINKING_TIME

    def _ready(self, room: Room, number: int) -> BotMove | None:
        move, play = self._prepared, room.play
        return (
            move
            if move and play and (move.seat, move.turn) == (number, play.progress.turns[number])
            else None
        )

    async def choose(self, room: Room, number: int) -> BotMove:
        seat, play = room.seats[number], room.play
        assert seat is not None
        assert play is not None
        if ready := self._ready(room, number):
            return ready
        try:
            if room.kind == "guided":
                move = rivals_move(play.match.sight(number))
            else:
                move = await self._think(seat.bot, play, number, room.origin.shared_deals)
            play.match.apply(number, move)
        except Exception as failure:  # A poor move is better than a table that never goes on.
            metrics.report_failure("bot", failure)
            move = play.match.legal(number)[0]
        self._prepared = BotMove(number, play.progress.turns[number], move)
        return self._prepared

    async def _think(
        self, level: Level | None, play: RoomMatch, number: int, shared: SharedDeals | None
    ) -> Move:
        sight, seed = play.match.sight(number), play.bot_seed(number)
        if level == "hard" and not play.match.deal.is_foregone():
            return (await self._pool.advise(sight, seed)).move
        edition = (shared and shared.medium) or LATEST
        return (quick.easy if level == "easy" else EDITIONS[edition])(sight, seed)

    def forget(self) -> None:
        self._prepared = None
