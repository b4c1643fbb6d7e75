"""A short run of the fault harness, and proof that its checker can fail."""

import asyncio
import copy

import pytest

from bench import rig
from bench.faults.checker import faults_in
from bench.faults.harness import BLOWS, LOSE_WRITES, Plan, run
from protocol.api import NewRoom
from protocol.client import Api
from server.engine.record import Record
from tests.conftest import need
from tests.house import play_out

DAMAGE = {
    "was lost": lambda table: table.seats[0].acknowledged.append(table.seats[0].acknowledged[0]),
    "not acknowledged": lambda table: table.seats[1].acknowledged.pop(),
    "applied twice": lambda table: next(iter(table.seats[0].acks.values())).add(0),
    "did not finish": lambda table: setattr(table.seats[1], "totals", None),
    "does not replay": lambda table: table.record.deals[0].moves.pop(5),
    "another score": lambda table: table.seats[0].totals.append(1),
    "exactly once": lambda table: setattr(table.seats[0], "times_counted", (2, 1)),
}


@pytest.fixture(autouse=True)
def programs():
    need("redis-server")
    need("nginx")


def test_nothing_is_lost_or_doubled_while_nodes_and_redis_die(tmp_path):
    report = asyncio.run(run(Plan(seed=1, tables=12, thinking=0.25, outage=0.5), tmp_path))
    assert {blow for blow, _ in report.blows} == set(BLOWS)
    assert (report.faults(), report.tracebacks) == ({}, 0)
    for words, damage in DAMAGE.items():
        table = copy.deepcopy(report.tables[0])
        damage(table)
        assert [fault for fault in faults_in(table) if words in fault]


def test_the_checker_catches_a_redis_that_really_loses_writes(tmp_path):
    plan = Plan(seed=1, tables=4, thinking=0.06, outage=1, blows=[LOSE_WRITES])
    faults = asyncio.run(run(plan, tmp_path)).faults()
    assert [fault for fault in faults if "was lost" in fault]
    assert "the match did not finish" not in faults


def kill_the_master_of(code, cluster):
    """Once the replicas have caught up, since a failover may lose what has not reached them."""
    (master,) = [server for server in cluster.masters if server.client.keys(f"*{code}*")]
    written = master.client.info("replication")["master_repl_offset"]
    rig.wait_until(
        lambda: master.client.info("replication")["slave0"]["offset"] >= written, "the replica"
    )
    master.stop()


async def test_a_match_goes_on_when_a_replica_takes_over_its_room(tmp_path):
    hasty = ("--cluster-node-timeout", "2000", "--repl-diskless-sync-delay", "0")
    with rig.Cluster(tmp_path, *hasty, replicated=True) as cluster:
        flags = ("--redis", cluster.url, "--bot-delay", "0", "--grace", "3600")
        with rig.Node(tmp_path, *flags) as one, rig.Node(tmp_path, *flags) as two:
            async with Api(one.url) as host, Api(two.url) as friend:
                await host.become_guest("Host")
                await friend.become_guest("Friend")
                code = (await host.host(NewRoom("escoba", 2, options={"max_deals": 1}))).code
                made = []

                async def choose(state):
                    if len(made) == 10:
                        await asyncio.to_thread(kill_the_master_of, code, cluster)
                    made.append(state.legal[0])
                    return made[-1]

                async with host.join(code) as first, friend.join(code) as second:
                    await second.sit()
                    await first.start()
                    end, _ = await play_out(first, second, choose=choose)
                record = await host.call("GET", f"/matches/{end.room.match}", Record)
    assert [move.move for move in record.deals[0].moves] == made
    assert len(made) == 36
