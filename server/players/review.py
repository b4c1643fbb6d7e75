"""Going back over a finished deal: every position with the cards face up, and the coach's notes."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable
from itertools import pairwise
from typing import Generic, TypeVar

from msgspec import Struct, to_builtins

from protocol.api import Frame, Note
from protocol.coaching import Moment
from protocol.errors import Code, Refusal
from server.bots import quick
from server.bots.coach.explaining import contrast
from server.bots.coach.marks import mark_of
from server.bots.coach.questions import Appraisal, Judge, PlayOut, Question
from server.bots.heuristics import as_listed
from server.bots.pool import Pool
from server.engine.game import BySeat
from server.players.history import History
from server.players.played_deal import PlayedDeal
from server.players.summary import Summary

T = TypeVar("T")

AT_ONCE = 4
DEALS_REMEMBERED = 1000
PLAY_OUTS = 48
PLAY_OUTS_A_JOB = 3
"""Few, because a live game's move waits for the job that its worker has in hand."""


class Judgement(Struct, frozen=True):
    decisions: int
    mistakes: list[Moment]
    notes: list[Note]


class _Memo(Generic[T]):
    """The latest results of slow work. Little of it runs at once, and none is done twice."""

    def __init__(self) -> None:
        self.results: OrderedDict[Hashable, T] = OrderedDict()
        self._under_way: dict[Hashable, asyncio.Event] = {}

    async def get(self, key: Hashable, work: Callable[[], Awaitable[T]]) -> T:
        while key in self._under_way:
            await self._under_way[key].wait()
        if key not in self.results:
            if len(self._under_way) >= AT_ONCE:
                cause = "the coach is busy with other reviews; try again shortly"
                raise Refusal(Code.RATE_LIMITED, cause)
            self._under_way[key] = asyncio.Event()
            try:
                self.results[key] = await work()
            finally:
                self._under_way.pop(key).set()
            if len(self.results) > DEALS_REMEMBERED:
                self.results.popitem(last=False)
        self.results.move_to_end(key)
        return self.results[key]


def frames_of(deal: PlayedDeal, seat: int) -> list[Frame]:
    return [
        Frame(
            seat=step.move.seat if step.move else None,
            move=step.move.move if step.move else None,
            view=to_builtins(step.match.view(seat)),
            hands=step.match.deal.hands,
            events=to_builtins(step.events),
        )
        for step in deal.steps()
    ]


class Reviews:
    def __init__(self, history: History, pool: Pool) -> None:
        self._history = history
        self._pool = pool
        self._judgements = _Memo[Judgement]()
        self._play_outs = _Memo[list[BySeat]]()

    async def deal(self, summary: Summary, number: int) -> PlayedDeal:
        (recorded,) = await self._history.deals(summary, number, 1)
        return PlayedDeal.of_match(summary, number, recorded)

    async def frames(self, summary: Summary, number: int, seat: int) -> list[Frame]:
        return frames_of(await self.deal(summary, number), seat)

    async def notes(self, summary: Summary, number: int, seat: int) -> list[Note]:
        return (await self.judgement(await self.deal(summary, number), seat)).notes

    async def judgement(self, deal: PlayedDeal, seat: int) -> Judgement:
        """The seat's moves that could have been better, judged on what it could see at the time."""
        key = deal.match, deal.number, seat
        return await self._judgements.get(key, lambda: self._judge(deal, seat))

    async def play_outs(self, deal: PlayedDeal) -> list[BySeat]:
        """The points of each time that equal bots play the deal's shuffle."""
        return await self._play_outs.get((deal.match, deal.number), lambda: self._play_out(deal))

    def has_studied(self, deal: PlayedDeal, seat: int) -> bool:
        """Whether the deal's `judgement` and `play_outs` are both to be had at no cost."""
        key = deal.match, deal.number
        return key in self._play_outs.results and (*key, seat) in self._judgements.results

    async def _judge(self, deal: PlayedDeal, seat: int) -> Judgement:
        decisions, mistakes, notes = 0, [], []
        for frame, (before, after) in enumerate(pairwise(deal.steps())):
            if not (after.move and after.move.seat == seat):
                continue
            sight = before.match.sight(seat)
            if len(sight.legal) == 1:
                continue
            decisions += 1
            made = as_listed(sight, after.move.move)
            if mark_of(sight, made) in deal.hints:
                continue
            found = await self._consult(Judge(sight, made), Appraisal)
            if found.margin:
                better, cost, facts = found.move, found.margin, contrast(sight, found)
                view = to_builtins(sight.view)
                mistakes.append(Moment(deal.number, frame, made, better, cost, *facts, view))
                notes.append(Note(frame, better, cost, quick.reason(sight, better), *facts))
        return Judgement(decisions, mistakes, notes)

    async def _play_out(self, deal: PlayedDeal) -> list[BySeat]:
        start, points = next(deal.steps()).match, list[BySeat]()
        for first in range(0, PLAY_OUTS, PLAY_OUTS_A_JOB):
            seeds = range(first, first + PLAY_OUTS_A_JOB)
            points += await self._consult(PlayOut(start, seeds), list)
        return points

    async def _consult(self, question: Question, kind: type[T]) -> T:
        if isinstance(answer := await self._pool.consult(question), kind):
            return answer
        raise self._pool.refusal()
