"""A Redis Cluster: a pipeline to each master, chosen by redis-py's map of the hash slots.

`RedisCluster` would follow a redirection on another connection, which WAIT does not cover.
"""

import asyncio
from contextlib import suppress
from typing import Any, Self

from redis.asyncio import ConnectionPool
from redis.asyncio.cluster import ClusterNode, NodesManager
from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot

from server.store.base import Unavailable
from server.store.redis.connection import PATIENCE, Address, Command, ErrorReply, as_unavailable
from server.store.redis.pipeline import Pipeline
from server.store.redis.url import RedisUrl
from server.tasks import Tasks

REDIRECTS = 8
PAUSE = 0.05
"""Between tries while a slot is moving, and between readings of the map."""


def _named_in(redirect: ErrorReply, asked: Address) -> Address:
    host, _, port = redirect.cause.split()[-1].rpartition(":")
    return host or asked[0], int(port)


class Cluster:
    failovers = 0
    """A subscriber need not move, because a former master still passes messages on."""

    def __init__(self, url: RedisUrl) -> None:
        self._url = url
        settings = url.settings(url.address)
        settings["socket_timeout"] = PATIENCE
        first = ClusterNode(settings.pop("host"), settings.pop("port"), **settings)
        self._map = NodesManager([first], require_full_coverage=False, connection_kwargs=settings)
        self._pipelines: dict[Address, Pipeline] = {}
        self._tasks = Tasks()
        self._is_remapping = self._is_closed = False

    @classmethod
    async def open(cls, url: RedisUrl) -> Self:
        cluster = cls(url)
        try:
            await cluster._read_map()
        except BaseException:
            await cluster.close()
            raise
        for master, *replicas in cluster._map.slots_cache.values():
            cluster._pipeline_to((master.host, int(master.port))).replicas.expect(bool(replicas))
        return cluster

    @property
    def masters(self) -> list[Pipeline]:
        nodes = self._map.get_nodes_by_server_type("primary")
        return [self._pipeline_to((node.host, int(node.port))) for node in nodes]

    async def ask(self, key: str, command: Command) -> Any:
        address, asking = self._owner_of(key), False
        for _ in range(REDIRECTS):
            try:
                return await self._pipeline_to(address).ask(key, command, asking)
            except ErrorReply as error:
                if error.kind == "TRYAGAIN":
                    await asyncio.sleep(PAUSE)
                    address = self._owner_of(key)
                elif error.kind in ("MOVED", "ASK"):
                    address = _named_in(error, address)
                else:
                    raise
                if error.kind == "MOVED":
                    self._remap_soon()
                asking = error.kind == "ASK"
            except Unavailable:
                self._remap_soon(failed=address)
                raise
        raise Unavailable("the key's hash slot is still being moved")

    async def publish(self, channel: str, message: bytes) -> None:
        """Send to a sharded channel, without waiting. Listeners make up for a lost message."""

        def check(reply: asyncio.Future[Any]) -> None:
            if reply.exception() and not self._is_closed:
                self._tasks.start(self._publish_again(channel, message))

        with suppress(Unavailable):
            owner = self._pipeline_to(self._owner_of(channel))
            (await owner.send("", ("SPUBLISH", channel, message))).add_done_callback(check)

    async def _publish_again(self, channel: str, message: bytes) -> None:
        with suppress(Unavailable):
            await self.ask(channel, ("SPUBLISH", channel, message))

    async def locate(self, key: str) -> ConnectionPool:
        await self.ask(key, ("EXISTS", key))  # This has the map read again if the slot has moved.
        return self._url.pool(self._owner_of(key))

    async def layout(self) -> object:
        """Each master's own word on its slots, and its epoch, which rises when it gains one."""
        await self._read_map()
        layout, covered = set(), 0
        for master in self.masters:
            nodes = (await master.ask("", ("CLUSTER", "NODES"))).decode().splitlines()
            own = next(line for line in nodes if "myself" in line)
            name, _, _, _, _, _, epoch, _, *slots = own.split()
            if "[" in "".join(slots):
                raise Unavailable("the cluster is moving hash slots; try again when it has done")
            for first, _, last in (each.partition("-") for each in slots):
                covered += int(last or first) - int(first) + 1
            layout.add((name, epoch, master.connections, *slots))
        if covered != REDIS_CLUSTER_HASH_SLOTS:
            raise Unavailable("the cluster's masters do not agree on its hash slots; try again")
        return layout

    async def close(self) -> None:
        self._is_closed = True
        await self._tasks.stop()
        await asyncio.gather(*(pipeline.close() for pipeline in self._pipelines.values()))
        await self._map.aclose()
        await self._map.aclose("startup_nodes")

    def _owner_of(self, key: str) -> Address:
        if not (shard := self._map.slots_cache.get(key_slot(key.encode()))):
            self._remap_soon()
            raise Unavailable("no master holds the key's hash slot")
        return shard[0].host, int(shard[0].port)

    def _pipeline_to(self, address: Address) -> Pipeline:
        if address not in self._pipelines:

            async def locate() -> ConnectionPool:
                return self._url.pool(address)

            self._pipelines[address] = Pipeline(self._url, locate)
        return self._pipelines[address]

    def _remap_soon(self, failed: Address | None = None) -> None:
        if not (self._is_remapping or self._is_closed):
            self._is_remapping = True
            self._tasks.start(self._remap(failed))

    async def _remap(self, failed: Address | None) -> None:
        try:
            with suppress(Unavailable):
                await self._read_map(failed)
            await asyncio.sleep(PAUSE)
        finally:
            self._is_remapping = False

    async def _read_map(self, failed: Address | None = None) -> None:
        """The URL's address is asked too, in case every server that is known has gone."""
        with as_unavailable():
            await self._map.initialize([self._url.address], failed and f"{failed[0]}:{failed[1]}")
