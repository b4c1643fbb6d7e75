"""With no option in the URL, Redis is believed only when a crash or failover would lose nothing."""

import asyncio
import signal
from contextlib import asynccontextmanager, contextmanager, suppress

import pytest

from bench import rig
from server.store.base import CannotOpen, Repeated, Unavailable, Write
from server.store.opening import open_store
from server.store.redis import durability
from tests.store.test_redis_client import MovingAddress, user, works

WRITE = Write("k", None, b"", receipt="r")


@pytest.fixture(autouse=True)
def always_looking(monkeypatch):
    monkeypatch.setattr(durability, "LOOK_SECONDS", 0)


@pytest.fixture
def replica(own_redis, tmp_path):
    with rig.Redis(tmp_path / "replica") as replica:
        replica.follow(own_redis)
        yield replica


@asynccontextmanager
async def opened(url):
    store = await open_store(url, None)
    try:
        yield store
    finally:
        await store.close()


@contextmanager
def frozen(*replicas):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(durability, "REPLICA_PATIENCE_MS", 20)
        for replica in replicas:
            replica.send(signal.SIGSTOP)
        try:
            yield
        finally:
            for replica in replicas:
                replica.send(signal.SIGCONT)


async def recovers(store):
    async with asyncio.timeout(rig.PATIENCE):
        while True:
            with suppress(Unavailable):
                return await store.rank("board", "member", 1)
            await asyncio.sleep(0.02)


async def is_not_acknowledged(store):
    for _ in ("stored on the master alone", "found to be a repeat"):
        with pytest.raises(Unavailable) as failure:
            await store.commit(WRITE)
        assert "0 of 1 replicas" in failure.value.cause


@pytest.mark.parametrize(
    ("setting", "value", "advice"),
    [("appendonly", "no", "appendonly yes"), ("maxmemory-policy", "allkeys-lru", "noeviction")],
)
async def test_a_redis_that_can_forget_is_refused_unless_that_is_accepted(
    own_redis, setting, value, advice
):
    own_redis.client.config_set(setting, value)
    with pytest.raises(CannotOpen, match=f"^.*{advice}.*durability=unchecked.*$"):
        await open_store(own_redis.url, None)
    assert own_redis.client.keys() == []
    assert await works(f"{own_redis.url}?durability=unchecked", None)


async def test_games_can_be_exported_from_such_a_redis(own_redis):
    assert await works(own_redis.url, None)
    own_redis.client.config_set("appendonly", "no")
    store = await open_store(own_redis.url, None, upgrade=False)
    assert len([part async for part in store.dump()]) == 7
    await store.close()


async def test_a_user_who_cannot_see_is_told_what_to_ask_for(own_redis):
    url = user(own_redis, "&* +@all -@dangerous -@connection")
    with pytest.raises(CannotOpen, match=r"\+info"):
        await open_store(url, None)


async def test_every_master_of_a_cluster_is_checked(cluster, cluster_url):
    for master in cluster.masters:
        master.client.config_set("maxmemory-policy", "allkeys-lru")
        try:
            with pytest.raises(CannotOpen, match="noeviction"):
                await open_store(cluster_url, None)
        finally:
            master.client.config_set("maxmemory-policy", "noeviction")


async def test_a_redis_that_comes_back_without_its_file_is_not_used(own_redis, caplog):
    async with opened(own_redis.url) as store:
        own_redis.stop()
        own_redis.flags = ("--appendonly", "no")
        own_redis.start()
        for _ in range(4):
            with pytest.raises(Unavailable):
                await store.commit(WRITE)
        assert caplog.text.count("appendonly yes") == 1
        own_redis.client.config_set("appendonly", "yes")
        await store.commit(WRITE)


async def test_a_redis_that_is_reading_its_file_is_not_said_to_have_none(own_redis, caplog):
    async with opened(own_redis.url) as store:
        own_redis.ask("EVAL", "for n = 1, 3000 do redis.call('SET', 'k', n) end", 0)
        own_redis.stop()
        own_redis.flags = ("--key-load-delay", "50")
        await asyncio.gather(asyncio.to_thread(own_redis.start), recovers(store))
    assert "appendonly" not in caplog.text


@pytest.mark.parametrize("rules", ["&* +@all", "&* +@all -info"])
async def test_nothing_is_acknowledged_while_the_replica_lags(own_redis, replica, rules):
    async with opened(f"{user(own_redis, rules)}?durability=unchecked") as store:
        with frozen(replica):
            await is_not_acknowledged(store)
        await recovers(store)
        with pytest.raises(Repeated):
            await store.commit(WRITE)
        assert replica.ask("EXISTS", "sobremesa:{k}")


async def test_waiting_changes_nothing_and_works_when_redis_is_full(own_redis, replica):
    async with opened(own_redis.url) as store:
        stored = await store.commit(WRITE)
        own_redis.client.config_set("maxmemory", 1)
        assert (await store.read("k"), await store.read("absent")) == (stored, None)
    for server in (own_redis, replica):
        assert server.client.info("keyspace")["db0"]["expires"] == 0
        assert server.client.keys("*absent*") == []


async def test_a_replica_that_comes_later_is_waited_for(own_redis, tmp_path):
    async with opened(own_redis.url) as store:
        with rig.Redis(tmp_path / "replica") as replica:
            replica.follow(own_redis)
            with frozen(replica):
                await is_not_acknowledged(store)


async def test_waiting_can_be_declined(own_redis, replica):
    with frozen(replica):
        assert await works(f"{own_redis.url}?min_replicas=0", None)


@pytest.mark.parametrize("how", ["cut off", "the master restarts"])
async def test_a_replica_that_has_gone_is_waited_for_but_not_for_ever(
    own_redis, replica, monkeypatch, caplog, how
):
    async with opened(own_redis.url) as store, opened(f"{own_redis.url}?min_replicas=1") as strict:
        with frozen(replica):
            if how == "cut off":
                own_redis.client.client_kill_filter(_type="replica")
            else:
                own_redis.stop()
                own_redis.start()
                for each in (store, strict):  # The first command may meet the old connection.
                    with suppress(Unavailable):
                        await each.read("k")
            await is_not_acknowledged(store)
            monkeypatch.setattr(durability, "GRACE_SECONDS", 0)
            await store.commit(Write("later", None, b""))
            assert "lost its replica" in caplog.text
            await is_not_acknowledged(strict)


async def test_a_promoted_master_serves_before_it_has_a_replica(own_redis, replica, monkeypatch):
    monkeypatch.setattr(durability, "GRACE_SECONDS", float("inf"))
    async with MovingAddress(own_redis) as address, opened(address.url) as store:
        stored = await store.commit(WRITE)
        own_redis.stop()
        replica.ask("REPLICAOF", "NO", "ONE")
        address.master = replica
        await recovers(store)
        assert await store.read("k") == stored


@pytest.mark.parametrize("kind", ["sentinel", "cluster"])
async def test_a_node_that_starts_while_the_replica_is_cut_off_knows_of_it(tmp_path, kind):
    group = (
        rig.Sentinels(tmp_path, down_after_ms=600_000)
        if kind == "sentinel"
        else rig.Cluster(tmp_path, "--cluster-node-timeout", "600000", masters=1, replicated=True)
    )
    with group:
        master, replica = group.servers
        async with opened(group.url) as store:
            with frozen(replica):
                await is_not_acknowledged(store)
                master.client.client_kill_filter(_type="replica")
                with pytest.raises(CannotOpen, match="min_replicas=0"):
                    await open_store(group.url, None)
            await recovers(store)
