"""Finished matches."""

from protocol.api import Frames, Matches, MatchSummary, Player, Review
from protocol.messages import Substitute
from server.engine.record import Record
from server.players.history import history_of, timestamp
from server.players.summary import PlayerResult, Summary
from server.rooms.machine.room_info import substitute_for
from server.web.endpoints import PAGED, Call, Endpoint

RECORD_COST = 10  # in requests: a long match is a large reply


def _player(seat: int, result: PlayerResult, place: int) -> Player:
    return Player(
        name=result.name,
        bot=result.bot,
        outcome=result.outcome,
        rating_change=result.skill_change.shown if result.skill_change else None,
        played_on_by=substitute_for(seat) if result.was_finished_by_a_bot else None,
        took_over_from=tuple(Substitute(each.name, None) for each in result.took_over_from),
        program=result.program,
        alike=result.alike,
        place=place,
    )


def shown(call: Call, summary: Summary) -> MatchSummary:
    sealed = call.services.history.is_sealed(summary)
    own = ((seat, result.outcome) for who, seat, result in summary.guests() if who == call.viewer)
    seat, outcome = next(own, (None, None))
    played = summary.seat_played_by(call.viewer)
    return MatchSummary(
        match=summary.id,
        game=summary.rules.game,
        options=summary.rules.options,
        players=list(map(_player, range(summary.rules.seats), summary.results, summary.places())),
        points=summary.points,
        totals=summary.totals(),
        winners=summary.winners(),
        finished=timestamp(summary.finished),
        rated=summary.rated,
        solo_score=summary.solo_score,
        daily=summary.day,
        sealed_until=timestamp(summary.sealed_until) if sealed else None,
        seat=seat,
        outcome=outcome,
        taken_back=summary.taken_back,
        against=None if played is None else summary.level_against(played),
        accuracy=None if played is None else summary.results[played].accuracy,
    )


async def _deal_and_seat(call: Call) -> tuple[Summary, int, int]:
    summary = await call.services.history.summary(call.text("match") or "")
    deal = call.number("deal", 0, 0, len(summary.points) - 1)
    return summary, deal, call.number("seat", 0, 0, summary.rules.seats - 1)


async def record(call: Call) -> Record:
    """A finished match's record, which `sobremesa replay` reads."""
    call.services.limits.requests.spend(call.address, RECORD_COST)
    return await call.services.history.record(call.text("match") or "")


async def summary(call: Call) -> MatchSummary:
    """Who played, and the points of each deal."""
    found = await call.services.history.summary(call.text("match") or "")
    return shown(call, found)


async def frames(call: Call) -> Frames:
    """Every position of one deal, as a seat saw it and with all the hands."""
    return Frames(await call.services.reviews.frames(*await _deal_and_seat(call)))


async def review(call: Call) -> Review:
    """A seat's costly moves in one deal, judged on what it could know at the time."""
    caller, asked = call.caller, await _deal_and_seat(call)
    call.services.limits.reviews_by_player.spend(caller.player)
    call.services.limits.reviews_by_address.spend(call.address)
    return Review(await call.services.reviews.notes(*asked))


async def own_matches(call: Call) -> Matches:
    """Your finished matches, latest first."""
    offset, limit = call.page()
    found, more = await call.services.history.page(history_of(call.caller.player), offset, limit)
    return Matches([shown(call, each) for each in found], offset + limit if more else None)


ENDPOINTS = (
    Endpoint("GET", "/matches/{match}", record),
    Endpoint("GET", "/matches/{match}/summary", summary, token="optional"),
    Endpoint("GET", "/matches/{match}/deals/{deal}", frames, query=("seat",)),
    Endpoint(
        "GET", "/matches/{match}/deals/{deal}/review", review, token="needed", query=("seat",)
    ),
    Endpoint("GET", "/me/matches", own_matches, token="needed", query=PAGED),
)
