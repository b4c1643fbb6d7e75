"""A short run of the fault harness, and proof that its checker can fail."""

import asyncio
import copy

import pytest

from bench.faults.checker import faults_in
from bench.faults.harness import BLOWS, LOSE_WRITES, Plan, run
from tests.conftest import need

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
