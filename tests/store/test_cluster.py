"""What is particular to a Redis Cluster: work that is spread, and hash slots that move."""

import asyncio
from contextlib import asynccontextmanager

import pytest
from redis.crc import key_slot

from bench import rig
from server.store.base import REMINDERS, CannotOpen, Rankings, Unavailable, Write
from server.store.opening import open_store
from tests.house import eventually

OLD_REMINDERS = "sobremesa:board:reminders"


@asynccontextmanager
async def listening_store(url, folder):
    """A store, and what it hears on the channel "node". None stands for a new subscription."""
    store, heard = await open_store(url, folder), []
    listening = asyncio.create_task(store.listen("node", heard.append, lambda: heard.append(None)))
    await eventually(lambda: heard)
    yield store, heard
    listening.cancel()
    await asyncio.wait([listening])
    await store.close()


def owner_of(key, cluster):
    slot = key_slot(key.encode())
    slots = cluster.masters[0].ask("CLUSTER", "SLOTS")
    (port,) = [master[1] for first, last, master in slots if first <= slot <= last]
    return next(master for master in cluster.masters if master.port == port)


def start_moving(key, cluster):
    """Move the keys of that key's slot to another master. The answer finishes the move."""
    slot, source = key_slot(key.encode()), owner_of(key, cluster)
    target = next(master for master in cluster.masters if master is not source)
    target.ask("CLUSTER", "SETSLOT", slot, "IMPORTING", source.ask("CLUSTER", "MYID"))
    source.ask("CLUSTER", "SETSLOT", slot, "MIGRATING", target.ask("CLUSTER", "MYID"))
    if keys := source.ask("CLUSTER", "GETKEYSINSLOT", slot, 100):
        source.ask("MIGRATE", "127.0.0.1", target.port, "", 0, 5000, "KEYS", *keys)

    def finish():
        for master in (target, *cluster.masters):
            master.ask("CLUSTER", "SETSLOT", slot, "NODE", target.ask("CLUSTER", "MYID"))

    return finish


async def test_a_message_reaches_only_the_master_of_its_channel(cluster, cluster_url, tmp_path):
    async with listening_store(cluster_url, tmp_path) as (store, heard):
        for master in cluster.masters:
            master.ask("CONFIG", "RESETSTAT")
        for key in "abcdef":
            await store.commit(Write(key, None, b"", channels=("node",), message=b"news"))
        await eventually(lambda: heard.count(b"news") == 6)
    counts = [master.ask("INFO", "commandstats") for master in cluster.masters]
    assert sum(b"cmdstat_spublish:calls=6," in each for each in counts) == 1
    assert not any(b"cmdstat_publish" in each for each in counts)


async def test_a_cluster_without_sharded_channels_is_refused(tmp_path):
    with (
        rig.Cluster(tmp_path, "--rename-command", "SPUBLISH", "", masters=1) as older,
        pytest.raises(CannotOpen, match="Redis 7 or later, or Valkey"),
    ):
        await open_store(older.url, tmp_path)


async def test_every_master_has_its_share_of_the_reminders(cluster, cluster_url, tmp_path):
    store = await open_store(cluster_url, tmp_path)
    await store.restore(Rankings(REMINDERS, [(f"room:{n}", n) for n in range(900)]))
    await store.close()
    for master in cluster.masters:
        held = sum(master.ask("ZCARD", key) for key in master.ask("KEYS", f"{OLD_REMINDERS}*"))
        assert 240 < held < 360


async def test_the_one_set_of_reminders_of_format_1_is_honoured(cluster, cluster_url, tmp_path):
    owner_of(OLD_REMINDERS, cluster).ask("ZADD", OLD_REMINDERS, 10, "due", 99, "later", 5, "gone")
    store = await open_store(cluster_url, tmp_path)
    await store.cancel_reminder("gone")
    assert await store.claim(20, 30, 10) == ["due"]
    await store.reschedule("due", 30, 50)
    (part,) = [part async for part in store.dump()]
    assert (part.board, dict(part.entries)) == (REMINDERS, {"due": 50, "later": 99})
    await store.close()


async def test_a_record_and_a_channel_are_followed_when_their_slots_move(cluster, cluster_url):
    async with listening_store(cluster_url, None) as (store, heard):
        stored = await store.commit(Write("k", None, b"1", (b"1",), receipt="1"))
        finish = start_moving("sobremesa:{k}", cluster)
        try:
            stored = await store.commit(Write("k", stored, b"2", (b"2",), receipt="2"))
        finally:
            finish()
        start_moving("sobremesa:channel:node", cluster)()
        await eventually(lambda: heard == [None, None])
        await store.commit(Write("k", stored, b"3", (b"3",), channels=("node",), message=b"3"))
        await eventually(lambda: b"3" in heard)
        assert await store.log("k") == [b"1", b"2", b"3"]


@pytest.mark.parametrize("when", ["begun before", "begun meanwhile", "done meanwhile"])
async def test_a_dump_fails_rather_than_miss_a_record_that_moves(cluster, cluster_url, when):
    store, keys = await open_store(cluster_url, None), {f"k{n}" for n in range(12)}
    for key in keys:
        await store.commit(Write(key, None, b""))
    parts, seen = store.dump(), set()
    if when != "begun before":
        seen.add((await anext(parts)).key)
    finish = start_moving(f"sobremesa:{{{min(keys - seen)}}}", cluster)
    if when == "done meanwhile":
        finish()
    try:
        with pytest.raises(Unavailable):
            _ = [part async for part in parts]
    finally:
        if when != "done meanwhile":
            finish()
    assert {part.key async for part in store.dump()} == keys
    await store.close()
