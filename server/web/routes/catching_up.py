"""What has happened at a table, for someone who was not there to see it."""

from msgspec import to_builtins

from protocol.api import DealHistory, Recap, RecapStep
from server.engine.record import Step
from server.rooms.runtime.match_log import read_log
from server.web.endpoints import Call, Endpoint
from server.web.routes.scores import DEAL_COST, members_room

RECAP_DEALS = 3


async def history(call: Call) -> DealHistory:
    """Every public event of the deal in hand, oldest first."""
    room = await members_room(call)
    if room.play is None:
        return DealHistory(None, [])
    call.services.limits.requests.spend(call.address, DEAL_COST)
    log, match = await read_log(call.services.store, room.code), room.play.match
    steps = list(log.steps(room, log.place_of(room)))
    events = to_builtins([event for step in steps for event in step.events])
    seat, to_move = room.seat_of(call.viewer), list(match.to_move())
    # The log is read after the room, and may have moved on from the room's turn.
    if seat is None or seat not in to_move or steps[-1].match.deal != match.deal:
        return DealHistory(match.standing.deal, events)
    return DealHistory(match.standing.deal, events, room.play.progress.turns[seat], to_move)


async def recap(call: Call) -> Recap:
    """The match since your own last move, step by step, as your seat would have seen it."""
    room = await members_room(call)
    seat = room.seat_of(call.caller.player)
    if room.play is None or seat is None:
        return Recap(None, [])
    call.services.limits.requests.spend(call.address, DEAL_COST * RECAP_DEALS)
    log, steps = await read_log(call.services.store, room.code), list[tuple[int, Step]]()
    latest = log.place_of(room)
    for place in range(max(0, latest + 1 - RECAP_DEALS), latest + 1):
        for number, step in enumerate(log.steps(room, place)):
            if step.move and step.move.seat == seat and not log.by_bots[place, number]:
                steps.clear()
            steps.append((number, step))
    return Recap(
        room.play.id,
        [RecapStep(n, to_builtins(s.match.view(seat)), to_builtins(s.events)) for n, s in steps],
    )


ENDPOINTS = (
    Endpoint("GET", "/rooms/{code}/history", history, token="optional"),
    Endpoint("GET", "/rooms/{code}/recap", recap, token="needed"),
)
