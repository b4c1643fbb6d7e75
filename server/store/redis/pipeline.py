"""Commands to one server, in batches: what is asked while one is under way makes up the next."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

import structlog
from msgspec import Struct
from redis.asyncio import Connection, ConnectionPool
from redis.exceptions import RedisError

from server.store.base import Unavailable
from server.store.redis.connection import (
    PATIENCE,
    Command,
    ErrorReply,
    connected,
    next_reply,
    pack,
)
from server.store.redis.durability import NotDurable, Replicas, check_persistence
from server.store.redis.url import RedisUrl
from server.tasks import Tasks

LARGEST_BATCH = 256
NEVER_BLOCKS = 16_384
"""So many bytes fit in a connection's buffer, even if Redis has stopped reading."""

log = structlog.get_logger()


class Request(Struct, gc=False):
    key: str
    packed: bytes
    asking: bool
    reply: asyncio.Future[Any]


def _is_from_replica(error: ErrorReply) -> bool:
    # Before version 7, Redis wraps an error inside a script in an error of its own.
    return error.kind == "MASTERDOWN" or "READONLY" in error.cause


class Pipeline:
    """Nothing is retried here. Callers retry, with receipts."""

    def __init__(self, url: RedisUrl, locate: Callable[[], Awaitable[ConnectionPool]]) -> None:
        self.replicas = Replicas(url.min_replicas)
        self.connections = 0
        """How many it has opened."""
        self.failovers = 0
        """How often the server has turned out to be no longer the master."""
        self._url, self._locate = url, locate
        self._loop = asyncio.get_running_loop()
        self._tasks = Tasks()
        self._reader: asyncio.Task[None] | None = None
        self._connection: Connection | None = None
        self._waiting: list[Request] = []
        self._sent: list[Request] = []
        self._is_looking = self._was_refused = False
        self._deadline = 0.0
        self._watchdog: asyncio.TimerHandle | None = None

    async def send(self, key: str, command: Command, asking: bool = False) -> asyncio.Future[Any]:
        """The reply to come, as Redis gives it. It fails with `Unavailable`.

        `key` is empty if the command has none. `asking` follows a cluster's ASK.
        """
        packed = pack(("ASKING",)) + pack(command) if asking else pack(command)
        reply: asyncio.Future[Any] = self._loop.create_future()
        self._waiting.append(Request(key, packed, asking, reply))
        if self._reader is None:
            self._reader = self._loop.create_task(self._read())
        elif len(packed) > NEVER_BLOCKS:
            self._tasks.start(self._send_batch())
        elif len(self._waiting) == 1 and not self._sent:
            await self._send_batch()
        return reply

    async def ask(self, key: str, command: Command, asking: bool = False) -> Any:
        return await (await self.send(key, command, asking))

    def fail_over(self) -> None:
        """Leave a server that is no longer the master. The next command connects again."""
        self.failovers += 1
        self._disconnect(Unavailable("the master has changed"))

    async def close(self) -> None:
        if unanswered := [request.reply for request in self._sent + self._waiting]:
            await asyncio.wait(unanswered)
        if self._watchdog:
            self._watchdog.cancel()
        reader = self._reader
        self._disconnect(Unavailable("the store is closed"))
        if reader:
            await asyncio.wait([reader])
        await self._tasks.stop()

    async def _send_batch(self) -> None:
        connection = self._connection
        # redis-py would open a closed connection again, without the checks.
        if self._sent or not (self._waiting and connection and connection.is_connected):
            return
        self._sent, self._waiting = self._waiting[:LARGEST_BATCH], self._waiting[LARGEST_BATCH:]
        batch = b"".join([request.packed for request in self._sent])
        question = self.replicas.question()
        self._is_looking = question is not None
        # One timer serves many batches, since setting one for each would cost as much as sending.
        self._deadline = self._loop.time() + PATIENCE
        self._watchdog = self._watchdog or self._loop.call_later(PATIENCE, self._check_deadline)
        try:
            await connection.send_packed_command(
                pack(question) + batch if question else batch, check_health=False
            )
        except RedisError as error:
            if connection is self._connection:
                self._disconnect(Unavailable(str(error)))

    async def _read(self) -> None:
        """For as long as one connection lasts, so that its end is noticed between batches too."""
        failure = Unavailable("Redis gave an answer that makes no sense")
        try:
            async with connected(await self._locate()) as connection:
                if self._url.checks_durability:
                    await check_persistence(connection)
                await self.replicas.look(connection)
                self._connection, self._was_refused = connection, False
                self.connections += 1
                while True:
                    if self._waiting:
                        await self._send_batch()
                    await self._receive_batch(connection)
        except Unavailable as error:
            failure = error
            if isinstance(error, NotDurable) and self.connections and not self._was_refused:
                log.error("this Redis is not used", cause=error.cause)
                self._was_refused = True
        finally:
            if self._reader is asyncio.current_task():
                self._reader = None
                self._disconnect(failure)

    async def _receive_batch(self, connection: Connection) -> None:
        answer = await next_reply(connection)
        if not self._sent:
            raise Unavailable("Redis spoke out of turn")
        if self._is_looking:
            self.replicas.hear(answer)
            answer = await next_reply(connection)
        answers: list[Any] = []
        served = None
        for request in self._sent:
            if answers:
                answer = await next_reply(connection)
            if request.asking:
                answer = await next_reply(connection)
            answers.append(answer)
            if not isinstance(answer, ErrorReply):
                served = request if request.key else served
            elif _is_from_replica(answer):
                self.failovers += 1
                raise Unavailable(answer.cause)
        failure = None
        if served and self.replicas.needed:
            self._deadline = self._loop.time() + PATIENCE
            failure = await self.replicas.confirm(connection, served.key, served.asking)
        sent, self._sent = self._sent, []
        for request, answer in zip(sent, answers, strict=True):
            if request.reply.done():
                continue
            if isinstance(answer, ErrorReply):
                request.reply.set_exception(answer)
            elif failure:
                request.reply.set_exception(Unavailable(failure.cause))
            else:
                request.reply.set_result(answer)

    def _check_deadline(self) -> None:
        self._watchdog, left = None, self._deadline - self._loop.time()
        if self._sent and left > 0:
            self._watchdog = self._loop.call_later(left, self._check_deadline)
        elif self._sent:  # Late replies would be taken for those of the next batch.
            self._disconnect(Unavailable("no answer"))

    def _disconnect(self, failure: Unavailable) -> None:
        if self._reader:
            self._reader.cancel()
        unanswered = self._sent + self._waiting
        self._reader, self._connection, self._sent, self._waiting = None, None, [], []
        for request in unanswered:
            if not request.reply.done():
                request.reply.set_exception(Unavailable(failure.cause))
