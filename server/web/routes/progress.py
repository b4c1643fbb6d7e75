"""How a guest is getting on, alone and beside the people of a kept table."""

from protocol.errors import Code, Refusal
from protocol.progress import OwnProgress, TableDailies
from server.players.progress import MOST_MATCHES, progress_of
from server.players.table_dailies import table_dailies
from server.web.endpoints import Call, Endpoint
from server.web.routes.scores import members_room

MATCHES_PER_REQUEST = 10
"""For the rate limit: reading this many costs about as much as an ordinary request."""


async def own_progress(call: Call) -> OwnProgress:
    """In each game, your record against each level of bot, and your accuracy where reviewed."""
    player, history = call.caller.player, call.services.history
    matches = await history.latest(player, MOST_MATCHES)
    call.services.limits.requests.charge(call.address, len(matches) / MATCHES_PER_REQUEST)
    return await progress_of(player, history.summaries(matches))


async def dailies_at_table(call: Call) -> TableDailies:
    """Today's and yesterday's daily scores of a kept table's people, for its members."""
    room, services = await members_room(call), call.services
    if not room.kept:
        raise Refusal(Code.NOT_ALLOWED, "daily scores are shared only at a kept table")
    services.limits.requests.charge(call.address, len(room.members) / 2)
    today = services.dailies.today()
    return await table_dailies(room, call.caller.player, today, services.guests, services.boards)


ENDPOINTS = (
    Endpoint("GET", "/me/progress", own_progress, token="needed"),
    Endpoint("GET", "/rooms/{code}/daily", dailies_at_table, token="needed"),
)
