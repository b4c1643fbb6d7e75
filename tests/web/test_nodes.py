"""Several nodes on one Redis, and Redis misbehaving."""

import asyncio
import resource

import pytest

from bench import rig
from protocol import messages
from server.store.base import Unavailable
from tests.conftest import need
from tests.house import play_out


@pytest.mark.parametrize("kind", ["redis_url", "cluster_url"])
async def test_players_on_different_nodes_share_a_room(open_house, request, kind):
    house = open_house(request.getfixturevalue(kind))
    for _ in range(3):
        await house.node()
    _, guests, tables = await house.table("peppa", 4, people=3, options={"max_deals": 2})
    ends = await play_out(*tables)
    assert ends[0].view["totals"] == ends[2].view["totals"]
    assert [(await house.get("/me", guest))["games"]["peppa"]["played"] for guest in guests] == [
        1
    ] * 3


async def test_one_command_sent_to_two_nodes_at_once_applies_once(shared_house):
    house = shared_house
    nodes = [await house.node(), await house.node()]
    code, (host, _), _ = await house.table("peppa", 4)
    sockets = [await house.socket(code, host, node) for node in nodes]
    state = sockets[1].frames[0]
    move = {"type": "move", "id": "x", "turn": state["turn"], "move": state["legal"][0]}
    one, two = await asyncio.gather(*(raw.ask(**move) for raw in sockets))
    assert one == two
    assert one["type"] == "ack"


async def test_a_node_that_missed_a_message_does_not_refuse_on_its_stale_copy(
    shared_house, monkeypatch
):
    house = shared_house
    await house.node()
    deaf = await house.node()
    code, _, (host, friend) = await house.table(start=False)
    monkeypatch.setattr(deaf.services.rooms.live[code], "receive", lambda _: None)
    await host.start()
    await friend.send(messages.Chat("c", "the commit conflicts, and is decided again"))
    await friend.until(lambda state: state.view)
    await host.send(messages.HandOver("h", friend.state.person))
    await friend.send(messages.LastDeal("only the host may, which the friend has just become"))
    await host.send(messages.Chat("c", "and a quiet room is read again"))
    await house.wait(5)
    await friend.until(lambda state: state.version == host.state.version)


async def test_the_players_of_a_node_that_is_gone_show_as_away_once_its_lease_is_out(shared_house):
    house = shared_house
    await house.node()
    leaving = await house.node()
    code, _, (host, _) = await house.table()
    await house.wait(6)
    await house.nodes.pop().stop()
    assert leaving.services.node.draining
    await house.wait(3)
    assert (await house.stored(code)).holder(1).present
    await house.wait(4)
    await host.until(lambda state: state.room.seats[1].away)


async def test_play_goes_on_when_subscriptions_are_cut_and_scripts_forgotten(open_house, own_redis):
    house = open_house(own_redis.url)
    await house.node()
    await house.node()
    _, _, tables = await house.table(options={"max_deals": 1})

    async def choose(state):
        if state.version % 9 == 0:
            own_redis.client.client_kill_filter(_type="pubsub")
            own_redis.client.script_flush()
        return state.legal[0]

    ends = await play_out(*tables, choose=choose)
    assert ends[0].view["totals"] == ends[1].view["totals"]


async def test_a_commit_that_times_out_after_it_took_effect_applies_once(house, monkeypatch):
    code, _, tables = await house.table()
    store, failures = house.services.store, [Unavailable("timed out")]
    commit = store.commit

    async def commit_and_fail_once(write):
        stored = await commit(write)
        if failures:
            raise failures.pop()
        return stored

    monkeypatch.setattr(store, "commit", commit_and_fail_once)
    mover, other = sorted(tables, key=lambda table: not table.state.legal)
    await mover.move(mover.state, mover.state.legal[0])
    await other.until(lambda state: state.legal)
    assert not failures
    assert len((await house.stored(code)).play.match.deal.plays) == 1


async def fill(house, redis):
    """Make the store refuse writes. Returns how to mend it."""
    if redis:
        redis.client.config_set("maxmemory", 1)
        return lambda: redis.client.config_set("maxmemory", 0)
    # A limit on the size of files makes the kernel refuse SQLite's writes, as a full disk does.
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1, limits[1]))
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.mark.parametrize("trouble", ["redis down", "redis full", "disk full"])
async def test_while_the_store_fails_moves_are_refused_and_no_clock_runs_out(
    open_house, request, trouble, monkeypatch
):
    redis = request.getfixturevalue("own_redis") if trouble != "disk full" else None
    house = open_house(redis and redis.url)
    code, (guest,), (table,) = await house.table(people=1, turn_seconds=10)
    state = await table.until(lambda state: state.legal)
    raw = await house.socket(code, guest)
    move = {"type": "move", "id": "x", "turn": state.turn, "move": raw.frames[0]["legal"][0]}
    await house.wait(8)
    mend = (redis.stop(), redis.start)[1] if trouble == "redis down" else await fill(house, redis)
    try:
        answer = await raw.ask(**move)
        statuses = [(await house.http("GET", path)).status_code for path in ("/readyz", "/healthz")]
        newcomer = await house.http("POST", "/api/v1/guests", json={"name": "Late"})
        await house.wait(40)
    finally:
        mend()
    assert (answer["code"], statuses, newcomer.status_code) == ("unavailable", [503, 200], 503)
    await house.wait(9)
    assert (await house.http("GET", "/readyz")).status_code == 200
    assert (await raw.ask(**move))["type"] == "ack"
    assert len((await house.stored(code)).play.match.deal.hands[0]) == 2


async def test_clients_recover_when_the_store_comes_back_older(open_house, tmp_path):
    need("redis-server")
    with rig.Redis(tmp_path / "redis", "--appendonly", "no") as redis:
        house = open_house(f"{redis.url}?durability=unchecked")
        await house.node()
        await house.node()
        code, (host, _), tables = await house.table(options={"max_deals": 1})
        raw = await house.socket(code, host)
        redis.client.save()
        saved = (await house.stored(code)).play.match
        for _ in range(4):
            mover = tables[(await house.stored(code)).play.match.to_move()[0]]
            await mover.move(state := await mover.until(lambda s: s.legal), state.legal[0])
        redis.stop()
        redis.start()
        assert await raw.closed() == messages.CLOSE_REWOUND
        for seat, table in enumerate(tables):
            await table.until(lambda s, seat=seat: tuple(s.view["hand"]) == saved.deal.hands[seat])
        ends = await play_out(*tables)
        assert (await house.get(f"/matches/{ends[0].room.match}/summary"))["totals"] == ends[
            1
        ].view["totals"]
