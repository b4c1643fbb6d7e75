"""Guided deals: opening one, and keeping its review from arguing with its lessons."""

from itertools import pairwise

from protocol.api import Invite, Note
from protocol.coaching import NewGuidedDeal
from protocol.errors import Code, Refusal
from protocol.moves import Level
from server.bots.guide.course import LEARNER
from server.bots.guide.teaching import COURSES, is_taught
from server.engine.games import find_game
from server.engine.match import Rules
from server.players.played_deal import PlayedDeal
from server.rooms.machine.spec import Position, RoomSpec
from server.web.endpoints import Call
from server.web.routes.rooms import opened

RIVALS_SHOWN_AS: Level = "easy"


async def guided_deal(call: Call) -> Invite:
    """A room with one deal against bots, and a lesson on each of your turns."""
    name = call.body(NewGuidedDeal).game
    title, course = find_game(name).title, COURSES.get(name)
    if course is None:
        raise Refusal(Code.NOT_FOUND, f"{title} has no guided deal")
    rules, guest = Rules.of(name, course.seats, {}), call.caller.guest
    position = Position(course.dealer, course.seed, rules.shuffled(course.seed))
    seats = (guest, *[RIVALS_SHOWN_AS] * (course.seats - 1))
    return await opened(
        call, RoomSpec(kind="guided", rules=rules, seats=seats, host=guest, deals=position)
    )


def on_own_choices(notes: list[Note], deal: PlayedDeal) -> list[Note]:
    """A lesson's move is plain rather than perfect, and whoever made it did as they were told."""
    followed = {
        frame
        for frame, (before, after) in enumerate(pairwise(deal.steps()))
        if after.move
        and after.move.seat == LEARNER
        and is_taught(before.match.sight(LEARNER), after.move.move)
    }
    return [note for note in notes if note.frame not in followed]
