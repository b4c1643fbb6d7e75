"""redis-py's connections as the store uses them: plain replies, and failures as `Unavailable`."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any

from hiredis import pack_command
from redis.asyncio import Connection, ConnectionPool
from redis.exceptions import RedisClusterException, RedisError, ResponseError

from server.store.base import Unavailable

PATIENCE = 2.0

Address = tuple[str, int]
Argument = str | bytes | float
Command = tuple[Argument, ...]

pack: Callable[[Command], bytes] = pack_command  # type: ignore[assignment]  # Its stub is wrong.


class ErrorReply(Unavailable):
    """Redis has answered with an error, whose first word is its kind."""

    def __init__(self, error: ResponseError) -> None:
        self.kind = error.status_code or "ERR"
        super().__init__(f"{self.kind} {str(error).removeprefix(self.kind).strip()}")


@contextmanager
def as_unavailable() -> Iterator[None]:
    try:
        yield
    except ResponseError as error:
        raise ErrorReply(error) from error
    except (RedisError, RedisClusterException, OSError) as error:
        raise Unavailable(str(error) or "no answer") from error


@asynccontextmanager
async def connected(server: ConnectionPool) -> AsyncIterator[Connection]:
    """A connection of the caller's own."""
    connection: Connection = server.make_connection()  # type: ignore[no-untyped-call]
    try:
        with as_unavailable():
            async with asyncio.timeout(PATIENCE):
                await connection.connect()  # type: ignore[no-untyped-call]
            yield connection
    finally:
        await connection.disconnect(nowait=True)


async def next_reply(connection: Connection) -> Any:
    """An error reply is returned, not raised, because the replies after it must be read too."""
    try:
        return await connection.read_response(disconnect_on_error=False)
    except ResponseError as error:
        return ErrorReply(error)


async def exchange(connection: Connection, *commands: Command) -> list[Any]:
    async with asyncio.timeout(PATIENCE):
        await connection.send_packed_command(b"".join(map(pack, commands)))
        return [await next_reply(connection) for _ in commands]
