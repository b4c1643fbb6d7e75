"""A master behind Sentinel."""

import pytest

from bench import rig
from server.store.base import CannotOpen, Write
from server.store.opening import open_store
from server.store.redis.url import RedisUrl, read_url
from tests.conftest import need
from tests.house import eventually
from tests.store.test_cluster import listening_store
from tests.store.test_durability import recovers


@pytest.fixture
def sentinels(tmp_path):
    need("redis-server")
    with rig.Sentinels(tmp_path) as group:
        yield group


def test_a_sentinel_url_keeps_the_two_logins_apart():
    url = "rediss+sentinel://me:secret@one,[::1]:5/my%20cards/3"
    assert read_url(f"{url}?sentinel_password=other&ssl_cert_reqs=none&min_replicas=2") == RedisUrl(
        server="rediss://me:secret@master/3?ssl_cert_reqs=none",
        min_replicas=2,
        sentinels=(
            "rediss://one:26379?ssl_cert_reqs=none&password=other",
            "rediss://[::1]:5?ssl_cert_reqs=none&password=other",
        ),
        master_name="my cards",
    )


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("redis+sentinel://127.0.0.1:26379", "master-name"),
        ("redis+sentinel://127.0.0.1,/cards", "master-name"),
        ("redis+sentinel://127.0.0.1:port/cards", "master-name"),
        ("redis://127.0.0.1?min_replicas=-1", "whole number"),
        ("redis://127.0.0.1?sentinel_password=x", "sentinel_password"),
    ],
)
def test_a_mistake_in_the_url_is_named(url, cause):
    with pytest.raises(CannotOpen, match=cause):
        read_url(url)


async def test_the_master_is_followed_through_a_failover_with_a_sentinel_down(sentinels):
    with pytest.raises(CannotOpen, match="no master called 'cardz'"):
        await open_store(sentinels.url.replace("cards", "cardz"), None)
    async with listening_store(sentinels.url, None) as (store, heard):
        stored = await store.commit(Write("k", None, b"1"))
        sentinels.sentinels[0].stop()
        sentinels.servers[0].stop()
        await recovers(store)
        await eventually(lambda: len(heard) > 1)
        await store.commit(Write("k", stored, b"2", channels=("node",), message=b"2"))
        await eventually(lambda: b"2" in heard)
        await (await open_store(sentinels.url, None)).close()
