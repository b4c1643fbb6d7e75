"""Sharing the search workers among tables and reviews. Nothing here blocks or imports Numba."""

import asyncio
from collections import deque
from typing import NamedTuple

import structlog
from msgspec.structs import replace

from protocol.errors import Code, Refusal
from protocol.messages import SearchState
from server import metrics
from server.bots import quick
from server.bots.coach.questions import Question
from server.bots.jobs import Advice, Job
from server.bots.worker_process import WorkerProcess, started_worker
from server.engine.game import Sight
from server.tasks import Tasks

THINKING_TIME = 0.6
OVERRUN = 3
"""A move may take this many times as long as planned: a late move is better than a weak one."""
FULL_EFFORT_QUEUE = 4
"""With more moves than this waiting for each worker, they share the work of this many."""
REVIEW_PATIENCE = 20.0
RESTART_PAUSE, LONGEST_PAUSE = 1.0, 30.0

log = structlog.get_logger()


class Waiting(NamedTuple):
    answer: asyncio.Future[object]
    job: Job | Question
    since: float


class Pool:
    def __init__(self, workers: int) -> None:
        self._size = workers
        self._workers: list[WorkerProcess] = []
        self._cannot_start = not workers
        self._live: deque[Waiting] = deque()
        self._reviews: deque[Waiting] = deque()
        self._work = asyncio.Event()
        self._tasks = Tasks()

    def start(self) -> None:
        for _ in range(self._size):
            self._tasks.start(self._keep_a_worker())

    async def stop(self) -> None:
        await self._tasks.stop()

    @property
    def ready(self) -> bool:
        """Whether some worker can search in every game."""
        return any(worker.ready for worker in self._workers)

    @property
    def unavailable(self) -> bool:
        """Whether there is no worker and none is on its way, so that waiting would not help."""
        return self._cannot_start and not self._workers

    def search_state(self, game: str) -> SearchState | None:
        """Why hard bots are not searching in that game; None if they are."""
        if any(game in worker.compiled for worker in self._workers):
            return None
        if self._workers:
            hopeless = all(game in worker.failed for worker in self._workers)
            return "unavailable" if hopeless else "starting"
        return "unavailable" if self._cannot_start else "starting"

    async def advise(self, sight: Sight, seed: int) -> Advice:
        """The hard move; or the medium one, if no worker answers in time."""
        if len(sight.legal) > 1:
            advice = await self._ask(self._live, Job(sight, seed), OVERRUN * THINKING_TIME)
            if isinstance(advice, Advice):
                metrics.BOT_SEARCHES.inc(advice.searched)
                return advice
            metrics.BOT_FALLBACKS.inc()
        return Advice.on(sight, quick.medium(sight, seed), searched=False)

    async def consult(self, question: Question, *, live: bool = False) -> object | None:
        """The answer to a question of the coach's, or None if it is not to be had in time."""
        if not live:
            return await self._ask(self._reviews, question, REVIEW_PATIENCE)
        answer = await self._ask(self._live, question, OVERRUN * THINKING_TIME)
        metrics.BOT_SEARCHES.inc(answer is not None)
        return answer

    def refusal(self) -> Refusal:
        """What to tell someone whose question has had no answer."""
        if self.unavailable:
            return Refusal(Code.NO_COACH, "this server runs no search workers, so it has no coach")
        return Refusal(Code.UNAVAILABLE, "the coach is busy or still starting; try again shortly")

    async def _ask(self, queue: deque[Waiting], job: Job | Question, patience: float) -> object:
        if self.unavailable:
            return None
        loop = asyncio.get_running_loop()
        waiting = Waiting(loop.create_future(), job, loop.time())
        queue.append(waiting)
        self._work.set()
        try:
            async with asyncio.timeout(patience):
                return await waiting.answer
        except TimeoutError:
            return None
        finally:
            if waiting in queue:
                queue.remove(waiting)

    async def _keep_a_worker(self) -> None:
        pause = RESTART_PAUSE
        while True:
            worker = None
            try:
                async with started_worker() as worker:
                    self._cannot_start = False
                    await self._run(worker)
            except* (OSError, asyncio.IncompleteReadError) as errors:
                if worker:
                    log.warning("a search worker ended; starting another")
                else:
                    self._cannot_start = True
                    cause = repr(errors.exceptions[0])
                    log.error("the search cannot start, so hard bots play as medium", cause=cause)
            await asyncio.sleep(pause)
            pause = min(2 * pause, LONGEST_PAUSE)

    async def _run(self, worker: WorkerProcess) -> None:
        self._workers.append(worker)
        try:
            async with asyncio.TaskGroup() as group:
                group.create_task(worker.listen())
                group.create_task(self._feed(worker))
        finally:
            self._workers.remove(worker)

    async def _feed(self, worker: WorkerProcess) -> None:
        while True:
            waiting, answer = await self._next(), None
            try:
                answer = await worker.ask(self._within_means(waiting.job))
            finally:
                if not waiting.answer.done():
                    waiting.answer.set_result(answer)

    def _within_means(self, job: Job | Question) -> Job | Question:
        """A short search keeps most of the strength, so a long queue gets short searches."""
        if not isinstance(job, Job):
            return job
        share = FULL_EFFORT_QUEUE * len(self._workers) / (1 + len(self._live))
        return replace(job, effort=min(1.0, share))

    async def _next(self) -> Waiting:
        while not (self._live or self._reviews):
            self._work.clear()
            await self._work.wait()
        if not self._live:
            return self._reviews.popleft()
        # In an overload that even short searches cannot clear, taking the oldest first would have
        # every answer come just too late.
        waited = asyncio.get_running_loop().time() - self._live[0].since
        return self._live.pop() if waited > (OVERRUN - 1) * THINKING_TIME else self._live.popleft()
