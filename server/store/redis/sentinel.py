"""A single master that Redis Sentinel names, and replaces when it fails."""

import asyncio
from contextlib import suppress
from typing import Any

from redis.asyncio import ConnectionPool, Redis, Sentinel
from redis.asyncio.sentinel import MasterNotFoundError

from server.store.base import Unavailable
from server.store.redis.connection import PATIENCE, Address, as_unavailable
from server.store.redis.routing import OneMaster
from server.store.redis.url import RedisUrl

WATCH_SECONDS = 0.5


class SentinelMaster(OneMaster):
    def __init__(self, url: RedisUrl) -> None:
        super().__init__(url)
        self._sentinel = Sentinel([])
        self._sentinel.sentinels = [
            Redis.from_pool(ConnectionPool.from_url(each, protocol=2, socket_timeout=PATIENCE))
            for each in url.sentinels
        ]
        self._address: Address | None = None
        self._watching: asyncio.Task[None] | None = None

    async def locate(self, key: str = "") -> ConnectionPool:
        if self._address is None:
            address = await self._discover()
            self._pipeline.replicas.expect(await self._has_replica(address))
            self._address = address
            self._watching = self._watching or asyncio.create_task(self._watch())
        return self._url.pool(self._address)

    async def close(self) -> None:
        if self._watching:
            self._watching.cancel()
            await asyncio.wait([self._watching])
        await super().close()
        await self._sentinel.aclose()

    async def _watch(self) -> None:
        """A replaced master goes on taking writes until Sentinel reaches it, so keep asking."""
        while self._watching and not self._watching.cancelling():
            await asyncio.sleep(WATCH_SECONDS)
            with suppress(Unavailable):  # With every sentinel down, the master is still the master.
                if (address := await self._discover()) != self._address:
                    self._address = address
                    self._pipeline.fail_over()
                    self._pipeline.replicas.expect(has_replica=False)

    async def _discover(self) -> Address:
        name = self._url.master_name
        with as_unavailable():
            try:
                address: Address = await self._sentinel.discover_master(name)
            except MasterNotFoundError as error:
                _, failed, cause = str(error).rpartition(")> - ")
                raise Unavailable(
                    f"Sentinel knows no master called {name!r} that is up"
                    + (f"; one sentinel failed with {cause}" if failed else "")
                ) from None
        return address

    async def _has_replica(self, master: Address) -> bool:
        """One that Sentinel can reach, even if the master cannot."""
        answering: Any = self._sentinel.sentinels[0]
        with as_unavailable():
            replicas = await answering.sentinel_slaves(self._url.master_name)
        # A former master is listed too, before it has come back to follow anything.
        return any(
            each["master-port"] == master[1] and not (each["is_sdown"] or each["is_disconnected"])
            for each in replicas
        )
