"""A short run of the fault harness, and proof that its checker can fail."""

import copy

import pytest
from msgspec.structs import replace

from bench.faults import endings
from bench.faults.blows import BLOWS, FAILOVERS, LOSE_WRITES
from bench.faults.checker import faults_in
from bench.faults.harness import Plan, run
from protocol.messages import Chat, GiveSeat, MakeMove, SetRules, TakeBack
from tests.conftest import need


def first_match(table):
    return table.rooms[0].matches[0]


def first_seat(table):
    return first_match(table).seats[0]


def first_sent(table, kind):
    return next(sent for sent in table.commands() if isinstance(sent.command, kind))


def change_the_rules(table):
    first_match(table).rules = replace(first_match(table).rules, options={"max_deals": 9})


def share_a_version(table):
    first_sent(table, GiveSeat).versions = first_sent(table, SetRules).versions


DAMAGE = [
    ("move was lost", lambda t: first_seat(t).acknowledged.append(first_seat(t).acknowledged[0])),
    ("not acknowledged", lambda t: first_seat(t).acknowledged.pop()),
    ("applied twice", lambda t: first_sent(t, MakeMove).versions.add(10**6)),
    ("applied twice", lambda t: first_sent(t, GiveSeat).versions.add(10**6)),
    ("applied twice", lambda t: first_sent(t, SetRules).versions.add(10**6)),
    ("applied twice", lambda t: first_sent(t, Chat).versions.add(10**6)),
    ("refused when it was sent again", lambda t: first_sent(t, SetRules).versions.add(None)),
    ("applied twice", lambda t: first_sent(t, TakeBack).versions.add(10**6)),
    ("than was agreed", lambda t: setattr(first_match(t), "taken_back", 99)),
    ("one version", share_a_version),
    ("did not finish", lambda t: setattr(first_seat(t), "totals", None)),
    ("does not replay", lambda t: first_match(t).record.deals[0].moves.pop(5)),
    ("another score", lambda t: first_seat(t).totals.append(1)),
    ("counted exactly once", lambda t: setattr(t.profiles["Guest 0"], "played", 99)),
    ("counted exactly once", lambda t: t.profiles[first_seat(t).name].history.pop()),
    ("by the rules", change_the_rules),
    ("gifts of seats", lambda t: first_match(t).seats.reverse()),
    ("chat was lost", lambda t: t.rooms[0].chat.pop()),
    ("chat was doubled", lambda t: t.rooms[0].chat.append(t.rooms[0].chat[0])),
    ("ban was lost", lambda t: setattr(t.bans[0], "token_refused", False)),
    ("stayed open", lambda t: setattr(t.bans[0], "socket_closed", False)),
    ("logged exactly once", lambda t: setattr(t.bans[0], "times_logged", 2)),
    ("could not go on", lambda t: t.stopped_by.append("a refusal")),
]
DAMAGE_TO_A_CLUB = [
    ("round did not start exactly once", lambda t: t.tournaments[0].rounds.pop()),
    ("another result", lambda t: t.tournaments[0].rounds[0].reverse()),
    ("count each result once", lambda t: t.tournaments[0].rounds[0].pop()),
]


@pytest.fixture(autouse=True)
def programs():
    need("redis-server")
    need("nginx")


async def test_nothing_is_lost_or_doubled_while_nodes_and_redis_die(tmp_path):
    plan = Plan(seed=1, tables=4, club=True, thinking=0.04, outage=0.2, freeze=0.5)
    report = await run(plan, tmp_path)
    assert tuple(blow.name for blow in report.blows) == BLOWS
    assert (report.faults(), report.tracebacks) == ({}, 0)
    assert any(match.rated for table in report.tables for match in table.matches())
    assert any(match.taken_back for table in report.tables for match in table.matches())
    for whole, damages in ((report.tables[0], DAMAGE), (report.tables[-1], DAMAGE_TO_A_CLUB)):
        for words, damage in damages:
            table = copy.deepcopy(whole)
            damage(table)
            assert [fault for fault in faults_in(table) if words in fault], words


async def test_nor_is_anything_lost_when_a_cluster_fails_over(tmp_path):
    plan = Plan(seed=1, tables=3, thinking=0.04, outage=0.3, blows=FAILOVERS, cluster=True)
    report = await run(plan, tmp_path)
    assert (len(report.blows), report.faults(), report.tracebacks) == (2, {}, 0)


async def test_the_checker_catches_a_redis_that_really_loses_writes(tmp_path):
    plan = Plan(seed=1, tables=2, thinking=0.12, outage=0.8, blows=[LOSE_WRITES])
    faults = (await run(plan, tmp_path)).faults()
    assert [fault for fault in faults if "move was lost" in fault]
    assert "the match did not finish" not in faults


async def test_a_match_counts_once_although_its_node_died_as_it_ended(tmp_path):
    ended = await endings.run(tmp_path, batches_later=(0, 8))
    assert (len(ended), endings.faults_in(ended)) == (2, {})
    ended[0].profiles[0].played += 1
    ended[1].moves_kept = 0
    assert len(endings.faults_in(ended)) == 2
