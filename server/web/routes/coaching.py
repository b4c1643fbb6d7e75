"""The coach: reviews during a match, the summary after it, and rooms to practise in."""

from functools import partial

from protocol.api import Frames, Invite, Review
from protocol.coaching import Coaching, NewGuidedDeal, Retry
from protocol.errors import Code, Refusal
from server.players.assessment import deals_to_assess, study_further
from server.players.played_deal import PlayedDeal
from server.players.review import frames_of
from server.rooms.machine.room import Room
from server.rooms.machine.views import can_hint
from server.rooms.runtime.match_log import read_log
from server.web.endpoints import Call, Endpoint
from server.web.routes.guided import guided_deal, on_own_choices
from server.web.routes.rooms import opened, room_in_path

LOG_COST = 10
"""In requests, since the log of a whole match is read."""


def _spend_on_a_review(call: Call) -> None:
    call.services.limits.reviews_by_player.spend(call.caller.player)
    call.services.limits.reviews_by_address.spend(call.address)


async def _deal_in_room(call: Call, room: Room) -> tuple[PlayedDeal, int]:
    """The deal in the path, and the caller's seat."""
    player = call.caller.player
    seat = room.seat_of(player)
    if seat is None or room.play is None or not can_hint(room, player):
        cause = "until a match is over, reviews are for games against bots, and not the daily"
        raise Refusal(Code.NOT_ALLOWED, cause)
    if call.text("match") != room.play.id:
        raise Refusal(Code.UNKNOWN_MATCH, "that is not the match at this table")
    number = call.number("deal", 0, 0, room.play.match.standing.deal)
    call.services.limits.requests.spend(call.address, LOG_COST)
    return PlayedDeal.of_room(room, await read_log(call.services.store, room.code), number), seat


async def _retry(call: Call, deal: PlayedDeal, table: str | None = None) -> Invite:
    return await opened(call, deal.practice(call.caller.guest, call.body(Retry), table))


async def frames_in_room(call: Call) -> Frames:
    """Every position of a deal that has ended, for the one person at a table of bots."""
    return Frames(frames_of(*await _deal_in_room(call, await room_in_path(call))))


async def review_in_room(call: Call) -> Review:
    """Your costly moves in a deal that has ended, at a table of bots."""
    room = await room_in_path(call)
    deal, seat = await _deal_in_room(call, room)
    _spend_on_a_review(call)
    notes = (await call.services.reviews.judgement(deal, seat)).notes
    return Review(on_own_choices(notes, deal) if room.kind == "guided" else notes)


async def retry_in_room(call: Call) -> Invite:
    """A room in which to play again, for nothing, a position from your table of bots."""
    room = await room_in_path(call)
    deal, _ = await _deal_in_room(call, room)
    return await _retry(call, deal, room.code)


async def retry(call: Call) -> Invite:
    """A room in which to play a position of a finished match against bots, for nothing."""
    summary = await call.services.history.summary(call.text("match") or "")
    number = call.number("deal", 0, 0, len(summary.points) - 1)
    return await _retry(call, await call.services.reviews.deal(summary, number))


async def coaching(call: Call) -> Coaching:
    """A seat's accuracy, luck and costliest moments. Ask again until every deal is studied."""
    services = call.services
    summary = await services.history.summary(call.text("match") or "")
    seat = call.number("seat", 0, 0, summary.rules.seats - 1)
    services.limits.requests.spend(call.address, LOG_COST)
    deals, pay = await deals_to_assess(services.history, summary), partial(_spend_on_a_review, call)
    found = await study_further(services.reviews, summary, deals, seat, pay)
    if found.assessment:
        await services.history.keep_accuracy(summary, call.caller.player, seat, found.assessment)
    return found


_IN_ROOM = "/rooms/{code}/matches/{match}/deals/{deal}"
_FINISHED = "/matches/{match}/deals/{deal}"

ENDPOINTS = (
    Endpoint("GET", _IN_ROOM, frames_in_room, token="needed"),
    Endpoint("GET", f"{_IN_ROOM}/review", review_in_room, token="needed"),
    Endpoint("POST", f"{_IN_ROOM}/practice", retry_in_room, Retry, "needed", statuses=(201,)),
    Endpoint("POST", f"{_FINISHED}/practice", retry, Retry, "needed", statuses=(201,)),
    Endpoint("GET", "/matches/{match}/coaching", coaching, token="needed", query=("seat",)),
    Endpoint("POST", "/guided-deals", guided_deal, NewGuidedDeal, "needed", statuses=(201,)),
)
