"""What a socket has received, and its session has not yet read."""

import asyncio
from collections.abc import Awaitable
from typing import Any


class Inbox:
    """Stands in for uvicorn's `asyncio.Queue`, which takes 3 KB. It serves a single reader."""

    __slots__ = ("_arrival", "_events", "_loop")

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._events: list[Any] = []
        self._arrival: asyncio.Future[bytes | None] | None = None

    def empty(self) -> bool:
        return not self._events

    def is_awaited(self) -> bool:
        return self._arrival is not None and not self._arrival.done()

    def put_nowait(self, event: object) -> None:
        self._events.append(event)
        if self.is_awaited():
            self.hand_over(None)

    def hand_over(self, message: bytes | None) -> None:
        """Wake the reader, which must be waiting."""
        assert self._arrival is not None
        self._arrival.set_result(message)

    def wait(self) -> Awaitable[bytes | None]:
        """A message that is handed over, or None once there is an event to `get`."""
        if self._events:
            return asyncio.sleep(0)  # Other tasks get their turns during a burst of frames.
        self._arrival = self._loop.create_future()
        return self._arrival

    async def get(self) -> Any:
        """Only a session's first event is read without a `wait`, and that is there already."""
        return self._events.pop(0)
