"""What the store asks of Redis, however that is deployed. Every call fails fast."""

from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any, Self

from server.store.base import CannotOpen, Unavailable
from server.store.redis.cluster import Cluster
from server.store.redis.connection import Argument, ErrorReply, connected, exchange
from server.store.redis.routing import OneMaster, Router
from server.store.redis.scripts import Script
from server.store.redis.sentinel import SentinelMaster
from server.store.redis.subscription import Subscription
from server.store.redis.url import RedisUrl, read_url, without_password

SCANNED_AT_ONCE = 500


async def _router_for(url: RedisUrl) -> Router:
    if url.sentinels:
        master = SentinelMaster(url)
        try:
            await master.locate()
        except BaseException:
            await master.close()
            raise
        return master
    async with connected(url.pool()) as connection:
        # INFO would tell too, but hosted services withhold it as a dangerous command.
        (slots,) = await exchange(connection, ("CLUSTER", "SLOTS"))
    return OneMaster(url) if isinstance(slots, ErrorReply) else await Cluster.open(url)


class RedisClient:
    def __init__(self, router: Router) -> None:
        self.is_cluster = isinstance(router, Cluster)
        self._router = router

    @classmethod
    async def open(cls, url: str, writes: bool = True) -> Self:
        """Raises `CannotOpen`. A reader takes any Redis, so that games can be got out of it."""
        try:
            settings = read_url(url)
            return cls(await _router_for(settings if writes else settings.without_safeguards()))
        except Unavailable as failure:
            place = without_password(url)
            raise CannotOpen(f"cannot reach Redis at {place}: {failure.cause}") from None

    async def check(self, channel: str) -> None:
        """Raise unless every master is fit, and this user may run scripts and use that channel."""
        for master in self._router.masters:
            await master.ask("", ("PING",))
        channels = "the permissions &sobremesa:* and +@pubsub"
        needs = {
            ("EVAL", "return 1", "1", channel): "the permission +@scripting",
            ("SPUBLISH" if self.is_cluster else "PUBLISH", channel, ""): channels,
            self._subscribe_to(channel): channels,
        }
        async with connected(await self._router.locate(channel)) as connection:
            answers = await exchange(connection, *needs)
        for (command, needed), answer in zip(needs.items(), answers, strict=True):
            # Redis looks at the permissions before it redirects.
            if not isinstance(answer, ErrorReply) or answer.kind in ("ASK", "MOVED"):
                continue
            if answer.kind == "NOPERM":
                raise CannotOpen(f"this user may not {command[0]}; give it {needed}")
            if command[0] == "SPUBLISH" and "unknown command" in answer.cause:
                raise CannotOpen("a cluster must run Redis 7 or later, or Valkey")
            raise answer

    async def layout(self) -> object:
        """A scan misses nothing if this is the same before and after it."""
        return await self._router.layout()

    async def close(self) -> None:
        await self._router.close()

    def call(self, name: str, key: str, *arguments: Argument) -> Awaitable[Any]:
        """The reply as Redis gives it, so a number may come as bytes."""
        return self._router.ask(key, (name, key, *arguments))

    async def run(self, script: Script, keys: tuple[str, ...], *arguments: Argument) -> Any:
        call = (len(keys), *keys, *arguments)
        try:
            return await self._router.ask(keys[0], ("EVALSHA", script.sha, *call))
        except ErrorReply as error:
            if error.kind != "NOSCRIPT":
                raise
        return await self._router.ask(keys[0], ("EVAL", script.source, *call))

    async def keys(self, pattern: str) -> AsyncIterator[str]:
        """Each key once, though a scan may find it twice."""
        seen = set()
        for master in self._router.masters:
            cursor = None
            while cursor != b"0":
                command = ("SCAN", cursor or 0, "MATCH", pattern, "COUNT", SCANNED_AT_ONCE)
                cursor, found = await master.ask("", command)
                for key in found:
                    if key not in seen:
                        seen.add(key)
                        yield key.decode()

    async def members(self, key: str) -> AsyncIterator[tuple[str, float]]:
        """A scan, unlike pages, misses nothing while scores are changing."""
        cursor = None
        while cursor != b"0":
            cursor, flat = await self.call("ZSCAN", key, cursor or 0, "COUNT", SCANNED_AT_ONCE)
            for member, score in zip(flat[::2], flat[1::2], strict=True):
                yield member.decode(), float(score)

    async def publish_sharded(self, channel: str, message: bytes) -> None:
        assert isinstance(self._router, Cluster)
        await self._router.publish(channel, message)

    async def listen(
        self, channel: str, on_message: Callable[[bytes], None], on_subscribed: Callable[[], None]
    ) -> None:
        command = self._subscribe_to(channel)
        await Subscription(self._router, command, on_message, on_subscribed).run()

    def _subscribe_to(self, channel: str) -> tuple[str, str]:
        return "SSUBSCRIBE" if self.is_cluster else "SUBSCRIBE", channel
