"""Records, logs and rankings, as Redis keys."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from typing import Self

from server.store.base import (
    FORMAT,
    REMINDERS,
    CannotOpen,
    Conflict,
    Entry,
    Part,
    Rankings,
    Repeated,
    Store,
    Stored,
    Unavailable,
    WholeRecord,
    Write,
)
from server.store.redis import scripts
from server.store.redis.client import RedisClient
from server.store.redis.reminders import ReminderSets

PREFIX = "sobremesa:"
FORMAT_KEY = f"{PREFIX}format"
BOARD = f"{PREFIX}board:"
CHANNEL = f"{PREFIX}channel:"
CHUNK = 1000


def _keys(key: str) -> tuple[str, str, str]:
    """The record, its log and its receipts, in one hash slot."""
    record = f"{PREFIX}{{{key}}}"
    return record, f"{record}:log", f"{record}:receipts"


def _entries(flat: list[bytes]) -> list[Entry]:
    return [(m.decode(), float(score)) for m, score in zip(flat[::2], flat[1::2], strict=True)]


def _in_chunks(board: str, entries: list[Entry]) -> Iterator[Rankings]:
    for first in range(0, len(entries), CHUNK):
        yield Rankings(board, entries[first : first + CHUNK])


def _stored(tag: bytes | None, data: bytes) -> Stored | None:
    return Stored(int(tag.partition(b":")[0]), data) if tag else None


async def _format_of(redis: RedisClient) -> int:
    """The store's format, or 0 if it is new. Raises `CannotOpen` for one that we cannot use."""
    marker = await redis.call("GET", FORMAT_KEY) or b"0"
    if not marker.isdigit() or len(marker) > len("999"):
        raise CannotOpen(f"its key {FORMAT_KEY} was not written by Sobremesa")
    if int(marker) > FORMAT:
        raise CannotOpen(f"it holds format {int(marker)}, from a newer Sobremesa")
    return int(marker)


class RedisStore(Store):
    shared = True

    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis
        self._reminders = ReminderSets(redis, BOARD + REMINDERS)

    @classmethod
    async def open(cls, url: str, upgrade: bool = True) -> Self:
        redis = await RedisClient.open(url, writes=upgrade)
        try:
            found = await _format_of(redis)
            if upgrade:
                await redis.check(f"{CHANNEL}check")
                if found < FORMAT:
                    await redis.call("SET", FORMAT_KEY, FORMAT)
        except (Unavailable, CannotOpen) as failure:
            await redis.close()
            cause = failure.cause if isinstance(failure, Unavailable) else failure
            raise CannotOpen(f"cannot use Redis: {cause}") from None
        return cls(redis)

    async def close(self) -> None:
        await self._redis.close()

    async def read(self, key: str) -> Stored | None:
        return _stored(*await self._redis.call("HMGET", _keys(key)[0], "tag", "data"))

    async def commit(self, write: Write) -> Stored:
        stored = Stored(write.version, write.data)
        # A script may publish only to its own shard, so sharded channels are told afterwards.
        sharded = self._redis.is_cluster
        publish: tuple[bytes | str, ...] = ()
        if write.channels and not sharded:
            publish = (write.message, *(CHANNEL + channel for channel in write.channels))
        outcome = await self._redis.run(
            scripts.COMMIT,
            _keys(write.key),
            write.base.tag if write.base else "",
            stored.tag,
            stored.version,
            stored.data,
            write.receipt,
            int(write.clear_log),
            len(write.append),
            *write.append,
            *publish,
        )
        if outcome:
            raise Repeated(outcome) if outcome > 0 else Conflict
        for channel in write.channels if sharded else ():
            await self._redis.publish_sharded(CHANNEL + channel, write.message)
        return stored

    async def receipt(self, key: str, receipt: str) -> int | None:
        version = await self._redis.call("ZSCORE", _keys(key)[2], receipt)
        return None if version is None else int(version)

    async def log(self, key: str, start: int = 0, count: int | None = None) -> list[bytes]:
        last = -1 if count is None else start + count - 1
        return list(await self._redis.call("LRANGE", _keys(key)[1], start, last))

    async def delete(self, key: str, base: Stored) -> None:
        if not await self._redis.run(scripts.DELETE, _keys(key), base.tag):
            raise Conflict

    async def rank(self, board: str, member: str, score: float) -> None:
        await self._redis.call("ZADD", BOARD + board, score, member)

    async def unrank(self, board: str, member: str) -> None:
        await self._redis.call("ZREM", BOARD + board, member)

    async def drop(self, board: str) -> None:
        await self._redis.call("UNLINK", BOARD + board)

    async def page(self, board: str, offset: int, limit: int) -> list[Entry]:
        last = offset + limit - 1
        return _entries(
            await self._redis.call("ZREVRANGE", BOARD + board, offset, last, "WITHSCORES")
        )

    async def score(self, board: str, member: str) -> float | None:
        score = await self._redis.call("ZSCORE", BOARD + board, member)
        return None if score is None else float(score)

    async def count_above(self, board: str, score: float) -> int:
        return int(await self._redis.call("ZCOUNT", BOARD + board, f"({score!r}", "+inf"))

    async def remind(self, key: str, at: float) -> None:
        await self._reminders.add(key, at)

    async def cancel_reminder(self, key: str) -> None:
        await self._reminders.remove(key)

    def reminders(self) -> AsyncIterator[Entry]:
        return self._reminders.entries()

    async def claim(self, now: float, until: float, limit: int) -> list[str]:
        return await self._reminders.claim(now, until, limit)

    async def reschedule(self, key: str, claimed_until: float, at: float | None) -> None:
        await self._reminders.reschedule(key, claimed_until, at)

    async def listen(
        self, channel: str, on_message: Callable[[bytes], None], on_subscribed: Callable[[], None]
    ) -> None:
        await self._redis.listen(CHANNEL + channel, on_message, on_subscribed)

    async def dump(self) -> AsyncIterator[Part]:
        layout = await self._redis.layout()
        async for name in self._redis.keys(f"{PREFIX}{{*}}"):
            key = name.removeprefix(PREFIX)[1:-1]
            record, log, receipts = await self._redis.run(scripts.READ_WHOLE, _keys(key))
            if stored := _stored(*record):
                versions = {receipt: int(version) for receipt, version in _entries(receipts)}
                yield WholeRecord(key, stored.version, stored.data, log, versions)
        async for name in self._redis.keys(f"{BOARD}*"):
            if name not in self._reminders.names:
                entries = [entry async for entry in self._redis.members(name)]
                for part in _in_chunks(name.removeprefix(BOARD), entries):
                    yield part
        for part in _in_chunks(REMINDERS, [entry async for entry in self.reminders()]):
            yield part
        if await self._redis.layout() != layout:
            raise Unavailable("keys may have moved to another server meanwhile; try again")

    async def restore(self, part: Part) -> None:
        if isinstance(part, Rankings) and part.board == REMINDERS:
            await asyncio.gather(*(self.remind(key, at) for key, at in part.entries))
            return
        if isinstance(part, Rankings):
            await self._add(BOARD + part.board, part.entries)
            return
        record, log, receipts = _keys(part.key)
        await self._redis.call("DEL", record, log, receipts)
        if part.log:
            await self._redis.call("RPUSH", log, *part.log)
        await self._add(receipts, list(part.receipts.items()))
        tag = Stored(part.version, part.data).tag
        await self._redis.call("HSET", record, "tag", tag, "data", part.data)

    async def _add(self, key: str, entries: list[Entry]) -> None:
        if entries:
            flat: list[str | float] = [
                part for member, score in entries for part in (score, member)
            ]
            await self._redis.call("ZADD", key, *flat)
