"""Finding the server for a key: the interface, and the case of a single master."""

from collections.abc import Awaitable
from typing import Any, Protocol

from redis.asyncio import ConnectionPool

from server.store.redis.connection import Command
from server.store.redis.pipeline import Pipeline
from server.store.redis.url import RedisUrl


class Router(Protocol):
    @property
    def failovers(self) -> int:
        """It rises when what `locate` has given may be a former master."""

    @property
    def masters(self) -> list[Pipeline]: ...

    def ask(self, key: str, command: Command) -> Awaitable[Any]:
        """Send the command to the master of that key."""

    async def locate(self, key: str) -> ConnectionPool:
        """The master of that key, for a connection of the caller's own."""

    async def layout(self) -> object:
        """It stays equal for as long as every key stays on the server that it is on."""

    async def close(self) -> None: ...


class OneMaster:
    """The server at the URL's address, which may be an address that moves with the master."""

    def __init__(self, url: RedisUrl) -> None:
        self._url = url
        self._pipeline = Pipeline(url, self.locate)

    @property
    def failovers(self) -> int:
        return self._pipeline.failovers

    @property
    def masters(self) -> list[Pipeline]:
        return [self._pipeline]

    def ask(self, key: str, command: Command) -> Awaitable[Any]:
        return self._pipeline.ask(key, command)

    async def locate(self, key: str = "") -> ConnectionPool:
        return self._url.pool()

    async def layout(self) -> object:
        await self._pipeline.ask("", ("PING",))
        return self._pipeline.connections

    async def close(self) -> None:
        await self._pipeline.close()
