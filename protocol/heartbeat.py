"""Noticing that a socket has stopped answering, without giving up on one that is only slow."""

import asyncio
from collections.abc import Callable, Sized
from contextlib import suppress
from typing import Self

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import WebSocketException
from websockets.protocol import State

# These are fractions of the interval. With the usual 5 seconds they are 2, 0.7 and 10 seconds.
URGENT_SILENCE = 0.4
LEAST_PATIENCE = 0.14
GIVE_UP = 2.0


class Heartbeat:
    """Pings a silent socket. It reports a late answer at once, and cuts the socket much later."""

    def __init__(
        self,
        socket: ClientConnection,
        interval: float,
        on_heard: Callable[[], None],
        on_late: Callable[[], None],
        unanswered: Sized = (),
    ) -> None:
        self.urgent = True
        """A ping comes sooner while others may be waiting for this socket, or a command is."""
        self._socket, self._interval, self._unanswered = socket, interval, unanswered
        self._on_heard, self._on_late = on_heard, on_late
        self._loop = asyncio.get_running_loop()
        self._heard_at = self._loop.time()

    def __enter__(self) -> Self:
        self._task = asyncio.create_task(self._run())
        return self

    def __exit__(self, *_: object) -> None:
        self._task.cancel()

    def hear(self) -> None:
        self._heard_at = self._loop.time()
        self._on_heard()

    async def _run(self) -> None:
        shortest = URGENT_SILENCE * self._interval
        while self._socket.state is State.OPEN:
            silence = shortest if self.urgent or self._unanswered else self._interval
            if (left := self._heard_at + silence - self._loop.time()) > 0:
                await asyncio.sleep(min(left, shortest))
            else:
                await self._ping()

    async def _ping(self) -> None:
        heard_at, interval = self._heard_at, self._interval
        patience = min(max(2 * self._socket.latency, LEAST_PATIENCE * interval), interval)
        # Even sending the ping may have to wait, if the peer has stopped reading.
        answer = asyncio.create_task(self._round_trip())
        try:
            for wait, then in (patience, self._on_late), (GIVE_UP * interval, self._cut):
                await asyncio.wait([answer], timeout=wait)
                if answer.done() or self._heard_at != heard_at:
                    return
                then()
        finally:
            answer.cancel()

    async def _round_trip(self) -> None:
        with suppress(WebSocketException):
            await (await self._socket.ping())
            self.hear()

    def _cut(self) -> None:
        self._socket.transport.abort()
