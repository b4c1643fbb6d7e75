"""The daily challenge, and the leaderboards."""

from protocol.api import DailyRecord, DayPlayed, Invite, Leaderboard
from protocol.errors import Code, Refusal
from server.engine.games import GAMES, find_game
from server.players.daily import board_of, daily_game
from server.players.ratings import ratings_of
from server.web.endpoints import PAGED, Call, Endpoint
from server.web.routes.rooms import invite

DAYS_LISTED = 14


async def attempt(call: Call) -> Invite:
    """Your room for today's challenge, already started. Asking again gives the same room."""
    game = daily_game(call.text("game"))
    code, new = await call.services.dailies.attempt(call.caller.guest, game)
    call.status = 201 if new else 200
    return invite(call, code)


def check_leaderboards(call: Call) -> None:
    if call.services.settings.private_only:
        raise Refusal(Code.NOT_ALLOWED, "this server has no public leaderboards")


async def _leaderboard(call: Call, board: str, game: str, day: str | None) -> Leaderboard:
    check_leaderboards(call)
    boards, caller, (offset, limit) = call.services.boards, call.caller_if_any, call.page()
    entries, more = await boards.page(board, offset, limit, call.viewer)
    own = await boards.placing(board, caller) if caller else None
    return Leaderboard(
        game, day, entries, await boards.size(board), own, offset + limit if more else None
    )


async def daily_leaderboard(call: Call) -> Leaderboard:
    """A day's scores. Equal scores share a rank."""
    game, day = daily_game(call.text("game")), call.day().isoformat()
    return await _leaderboard(call, board_of(game, day), game, day)


async def rating_leaderboard(call: Call) -> Leaderboard:
    """The established ratings in one game."""
    game = find_game(call.text("game") or next(iter(GAMES))).deal.game
    return await _leaderboard(call, ratings_of(game), game, None)


async def own_days(call: Call) -> DailyRecord:
    """Your streak, and your latest results."""
    game, dailies = daily_game(call.text("game")), call.services.dailies
    days, played = await dailies.days_played(call.caller.player, game), []
    for day in (day.isoformat() for day in days[:DAYS_LISTED]):
        if own := await call.services.boards.placing(board_of(game, day), call.caller):
            rank = None if call.services.settings.private_only else own.rank
            played.append(DayPlayed(day, rank, own.score))
    return DailyRecord(dailies.today().isoformat(), dailies.streak(days), played)


BY_GAME = ("game", *PAGED)
ENDPOINTS = (
    Endpoint("POST", "/daily", attempt, token="needed", query=("game",), statuses=(201, 200)),
    Endpoint(
        "GET", "/daily/leaderboard", daily_leaderboard, token="optional", query=("date", *BY_GAME)
    ),
    Endpoint("GET", "/ratings", rating_leaderboard, token="optional", query=BY_GAME),
    Endpoint("GET", "/me/daily", own_days, token="needed", query=("game",)),
)
