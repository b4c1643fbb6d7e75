"""Redis as operators really run it: slow, failing over, and with restricted users."""

import asyncio
import re
import signal
from contextlib import suppress
from urllib.parse import quote

import pytest

from bench import rig
from server.store.base import CannotOpen, Unavailable, Write
from server.store.opening import open_store
from server.store.redis import subscription
from server.store.redis.client import RedisClient
from server.store.redis.scripts import Script
from tests.house import eventually


class MovingAddress:
    """Sends each new connection to whichever server is the master, as a DNS name would."""

    def __init__(self, master):
        self.master = master
        self.connections = 0

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.url = f"redis://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()

    async def _relay(self, reader, writer):
        async def copy(source, target):
            with suppress(ConnectionError):
                while data := await source.read(65536):
                    target.write(data)
            target.close()

        self.connections += 1
        with suppress(asyncio.CancelledError):
            theirs = await asyncio.open_connection("127.0.0.1", self.master.port)
            await asyncio.gather(copy(reader, theirs[1]), copy(theirs[0], writer))


async def stop(task):
    task.cancel()
    await asyncio.wait([task])


def user(redis, rules):
    redis.client.execute_command("ACL", "SETUSER", "cards", "on", ">secret", "~*", *rules.split())
    return redis.url.replace("//", "//cards:secret@")


async def test_a_subscription_that_goes_quiet_is_made_again(own_redis, monkeypatch):
    async with MovingAddress(own_redis) as address:
        client, subscriptions = await RedisClient.open(address.url), []
        monkeypatch.setattr(subscription, "QUIET", 0.02)
        monkeypatch.setattr(subscription, "PATIENCE", 0.3)
        listening = asyncio.create_task(client.listen("c", print, lambda: subscriptions.append(1)))
        await eventually(lambda: subscriptions)
        own_redis.send(signal.SIGSTOP)
        connections, before = address.connections, len(subscriptions)
        await eventually(lambda: address.connections > connections)
        own_redis.send(signal.SIGCONT)
        await eventually(lambda: len(subscriptions) > before)
        await stop(listening)
        await client.close()


async def test_replies_are_not_mixed_up_after_redis_was_too_slow(own_redis):
    client, echo = await RedisClient.open(own_redis.url), Script("return ARGV[1]")
    assert await client.run(echo, ("k",), "first") == b"first"
    own_redis.send(signal.SIGSTOP)
    late = await asyncio.gather(
        *(client.run(echo, ("k",), n) for n in range(300)), return_exceptions=True
    )
    own_redis.send(signal.SIGCONT)
    assert {type(outcome) for outcome in late} == {Unavailable}
    abandoned = asyncio.create_task(client.run(echo, ("k",), "abandoned"))
    await asyncio.sleep(0)
    abandoned.cancel()
    answers = await asyncio.gather(*(client.run(echo, ("k",), n) for n in range(300)))
    assert list(map(int, answers)) == list(range(300))
    await client.close()


async def test_a_connection_that_redis_closed_while_idle_costs_no_command(own_redis):
    client = await RedisClient.open(own_redis.url)
    first = await client.call("CLIENT", "ID")
    # In a thread, so that the loop runs and sees the connection end, as it would between moves.
    await asyncio.to_thread(own_redis.client.client_kill_filter, _id=first)
    await asyncio.to_thread(own_redis.client.ping)
    assert await client.call("CLIENT", "ID") != first
    await client.close()


@pytest.mark.parametrize(
    "write",
    [lambda store: store.rank("b", "m", 1), lambda store: store.commit(Write("k", None, b""))],
    ids=["a command", "a script"],
)
async def test_after_a_failover_the_store_follows_the_address(own_redis, tmp_path, write):
    with rig.Redis(tmp_path / "replica") as replica:
        replica.follow(own_redis)
        async with MovingAddress(own_redis) as address:
            store = await open_store(address.url, tmp_path)
            listening = asyncio.create_task(store.listen("c", print, lambda: None))
            await eventually(lambda: own_redis.client.pubsub_channels())
            own_redis.client.execute_command("FAILOVER")
            await eventually(lambda: "'up'" in repr(own_redis.client.info("replication")))
            address.master = replica
            with pytest.raises(Unavailable):
                await write(store)
            await write(store)
            await eventually(lambda: replica.client.pubsub_channels())
            await stop(listening)
            await store.close()


@pytest.mark.parametrize(
    ("rules", "named"),
    [
        ("resetchannels +@all", r"&sobremesa:\*"),
        ("&* +@all -subscribe", r"\+@pubsub"),
        ("&* +@all -@scripting", r"\+@scripting"),
    ],
)
async def test_a_missing_permission_is_named_at_the_start(own_redis, tmp_path, rules, named):
    with pytest.raises(CannotOpen, match=named):
        await open_store(user(own_redis, rules), tmp_path)


async def test_a_permission_that_is_taken_away_later_is_logged(own_redis, tmp_path, caplog):
    store = await open_store(user(own_redis, "&* +@all"), tmp_path)
    listening = asyncio.create_task(store.listen("c", print, lambda: None))
    user(own_redis, "resetchannels")
    await eventually(lambda: "&sobremesa:*" in caplog.text)
    await stop(listening)
    await store.close()


async def works(url, folder):
    store = await open_store(url, folder)
    stored = [await store.commit(Write(key, None, b"\xff", channels=("c",))) for key in "abcdef"]
    await store.rank("board", "member", 1.5)
    found = [await store.read(key) for key in "abcdef"], await store.page("board", 0, 9)
    parts = [part async for part in store.dump()]
    await store.close()
    return found == (stored, [("member", 1.5)]) and len(parts) == 7


def documented_rules():
    manual = (rig.ROOT / "docs/operations.md").read_text()
    return "resetkeys resetchannels " + re.search("ACL SETUSER .* >PASSWORD (.*)", manual)[1]


async def test_the_documented_user_is_enough(own_redis, tmp_path):
    assert await works(user(own_redis, documented_rules()), tmp_path)


async def test_such_a_user_is_enough_on_a_cluster_too(cluster, cluster_url, tmp_path):
    urls = [user(master, documented_rules()) for master in cluster.masters]
    assert await works(urls[0], tmp_path)


@pytest.mark.parametrize(
    "options", ["protocol=3", "decode_responses=true", "db=0&socket_timeout=0.000001&client_name=a"]
)
async def test_options_meant_for_other_clients_do_no_harm(redis_url, tmp_path, options):
    assert await works(f"{redis_url}?{options}", tmp_path)


@pytest.mark.parametrize(
    "option", ["colour=red", "db=first", "ssl_cert_reqs=none", "durability=no"]
)
async def test_an_option_that_cannot_work_is_named(redis_url, tmp_path, option):
    with pytest.raises(CannotOpen, match=option.partition("=")[0]):
        await open_store(f"{redis_url}?{option}", tmp_path)


@pytest.mark.parametrize("password", ["a/b+c==", "/7", "p@ss/w:rd", "what?#[now]", "50%"])
async def test_a_password_is_read_as_typed_or_quoted_and_is_never_shown(own_redis, password):
    own_redis.ask("ACL", "SETUSER", "cards", "on", f">{password}", "~*", "&*", "+@all")
    for written in (password, quote(password, safe="")):
        url = own_redis.url.replace("//", f"//cards:{written}@") + "/1?client_name=me@home"
        await (await open_store(url, None)).close()
        with pytest.raises(CannotOpen, match=f"at {own_redis.url}/1: .*invalid") as refusal:
            await open_store(url.replace("cards", "nobody"), None)
        assert written not in str(refusal.value)


async def test_no_script_is_run_without_a_key(own_redis):
    """Serverless hosts refuse that."""
    own_redis.client.config_set("slowlog-log-slower-than", 0)
    assert await works(own_redis.url, None)
    commands = [entry[3] for entry in own_redis.ask("SLOWLOG", "GET", 128)]
    key_counts = {command[2] for command in commands if command[0].startswith(b"EVAL")}
    assert key_counts == {b"1", b"3"}


async def test_a_dump_fails_if_it_may_have_gone_on_at_another_server(own_redis):
    assert await works(own_redis.url, None)
    store = await open_store(own_redis.url, None)
    parts = store.dump()
    await anext(parts)
    await asyncio.to_thread(own_redis.client.client_kill_filter, _type="normal")
    await asyncio.to_thread(own_redis.client.ping)
    with pytest.raises(Unavailable):
        _ = [part async for part in parts]
    await store.close()
