"""Listening to one channel for as long as the node runs."""

import asyncio
import random
from collections.abc import Callable

import structlog
from redis.asyncio.client import PubSub

from server.store.base import Unavailable
from server.store.redis.connection import PATIENCE, ErrorReply, as_unavailable
from server.store.redis.routing import Router

QUIET = 1.0

log = structlog.get_logger()


class Subscription:
    def __init__(
        self,
        router: Router,
        command: tuple[str, str],
        on_message: Callable[[bytes], None],
        on_subscribed: Callable[[], None],
    ) -> None:
        self._router = router
        self._command = command
        self._on_message = on_message
        self._on_subscribed = on_subscribed
        self._is_forbidden = False

    async def run(self) -> None:
        while True:
            try:
                await self._listen()
            except Unavailable as failure:
                is_forbidden = isinstance(failure, ErrorReply) and failure.kind == "NOPERM"
                if is_forbidden and not self._is_forbidden:
                    log.error("the Redis user has lost the permission &sobremesa:* or +@pubsub")
                self._is_forbidden = is_forbidden
            await asyncio.sleep(QUIET if self._is_forbidden else 0.1 + 0.2 * random.random())

    async def _listen(self) -> None:
        """Pass messages on until a ping goes unanswered, or the master has changed."""
        failovers = self._router.failovers
        with as_unavailable():
            async with (
                PubSub(await self._router.locate(self._command[1])) as pubsub,
                asyncio.timeout(PATIENCE) as limit,
            ):
                await pubsub.execute_command(*self._command)
                while failovers == self._router.failovers:
                    limit.reschedule(asyncio.get_running_loop().time() + QUIET + PATIENCE)
                    if not (message := await pubsub.get_message(timeout=QUIET)):
                        await pubsub.ping()
                        message = await pubsub.get_message(timeout=None)
                    match message:
                        case {"type": "message" | "smessage", "data": data}:
                            self._on_message(data)
                        case {"type": "subscribe" | "ssubscribe"}:
                            self._is_forbidden = False
                            self._on_subscribed()
                        case {"type": "sunsubscribe"}:  # Its slot has gone to another master.
                            return
