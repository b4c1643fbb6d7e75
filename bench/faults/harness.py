"""One run: the servers, the tables that play on them, and the blows in between."""

import asyncio
import random
import secrets
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack
from pathlib import Path

from msgspec import Struct

from bench import rig
from bench.faults.audit import audit, logged_bans
from bench.faults.blows import BLOWS, LOSE_WRITES, STRIKES, Target
from bench.faults.checker import faults_in
from bench.faults.club import Club
from bench.faults.failovers import InCluster, Replicated, UnderSentinel
from bench.faults.logs import TableLog
from bench.faults.party import Party
from bench.proxies import Nginx
from protocol.client import Api

NODES = 3
DURABLE = ("--appendfsync", "always")
# With no stand-ins, every move in a record is one that a client must account for.
NODE_FLAGS = ("--bot-delay", "0", "--grace", "3600", "--no-rate-limits")


class Plan(Struct, frozen=True):
    seed: int
    tables: int
    thinking: float
    outage: float
    """How long what is killed stays so."""
    freeze: float = 8.0
    """Longer than its clients should wait, so that its end cannot hide a slow escape."""
    blows: Sequence[str] = BLOWS
    cluster: bool = False
    """Otherwise the master is under Sentinel."""
    club: bool = False
    """Four more people hold tournaments."""
    url_options: str = ""
    patience: float = 240
    """How long the tables may take to recover from a blow, and to finish their last matches."""


class Blow(Struct, frozen=True):
    name: str
    struck_at: float
    over_at: float
    """When it had been repaired, and every table had had a new command acknowledged."""


class Report(Struct):
    tables: list[TableLog]
    blows: list[Blow]
    tracebacks: int

    def faults(self) -> Counter[str]:
        return Counter(fault for table in self.tables for fault in faults_in(table))

    def longest_waits(self, name: str) -> list[float]:
        """For each such blow, the longest that a command waited for its ack."""
        commands = [sent for table in self.tables for sent in table.commands()]
        return [
            max(
                (
                    sent.acknowledged_at - sent.sent_at
                    for sent in commands
                    if blow.struck_at < sent.acknowledged_at <= blow.over_at
                ),
                default=0,
            )
            for blow in self.blows
            if blow.name == name
        ]


async def run(plan: Plan, folder: Path) -> Report:
    rng, token = random.Random(plan.seed), secrets.token_hex(16)
    async with AsyncExitStack() as stack:
        store: rig.Redis | Replicated
        if LOSE_WRITES in plan.blows:
            store = stack.enter_context(rig.Redis(folder, "--appendonly", "no"))
            url = f"{store.url}?durability=unchecked"
        else:
            group = InCluster(folder, *DURABLE) if plan.cluster else UnderSentinel(folder, *DURABLE)
            stack.enter_context(group)
            store, url = group, f"{group.url}?{plan.url_options}".removesuffix("?")
        flags = ("--redis", url, "--admin-token", token, *NODE_FLAGS)
        nodes = [stack.enter_context(rig.Node(folder, *flags)) for _ in range(NODES)]
        proxy = stack.enter_context(Nginx(folder, nodes))
        operator = await stack.enter_async_context(Api(proxy.url, token))
        parties: list[Party | Club] = [
            Party(operator, random.Random(rng.random()), plan.thinking, friends=number % 3 < 2)
            for number in range(plan.tables)
        ]
        if plan.club:
            parties.append(Club(proxy.url, random.Random(rng.random()), plan.thinking))
        for party in parties:
            await party.arrive(stack)
        blows = await _play(
            plan, parties, lambda: Target(rng.choice(nodes), store, plan.outage, plan.freeze)
        )
        async with asyncio.timeout(plan.patience):
            bans = await logged_bans(operator)
            for party in parties:
                await audit(party.log, party.guests, bans)
    tracebacks = sum(node.log.read_text().count("Traceback") for node in nodes)
    return Report([party.log for party in parties], blows, tracebacks)


async def _play(plan: Plan, parties: list[Party | Club], aim: Callable[[], Target]) -> list[Blow]:
    """The tables play until the blows are done. No blow falls before all have got over the last."""
    last_match, blows = asyncio.Event(), []
    playing = [asyncio.create_task(party.play(last_match)) for party in parties]

    async def until_every_table(condition: Callable[[TableLog], object], when: str) -> None:
        """A table that runs out of patience is stopped, and the others play on."""
        deadline = time.monotonic() + plan.patience
        for party, task in zip(parties, playing, strict=True):
            while not (task.done() or condition(party.log)):
                if time.monotonic() > deadline:
                    party.log.stopped_by.append(f"it was stuck {when}")
                    task.cancel()
                    await asyncio.wait([task])
                await asyncio.sleep(0.02)

    try:
        await until_every_table(
            lambda log: log.bans or (log.tournaments and log.rooms), "before the first blow"
        )
        for name in plan.blows:
            struck_at = time.monotonic()
            await asyncio.to_thread(STRIKES[name], aim())
            await until_every_table(_has_acted_since(time.monotonic()), f"after {name!r}")
            blows.append(Blow(name, struck_at, time.monotonic()))
        last_match.set()
        await until_every_table(lambda _: False, "in its last match")
    finally:
        for task in playing:
            task.cancel()
        await asyncio.wait(playing)
    for task in playing:
        if not task.cancelled():
            task.result()
    return blows


def _has_acted_since(moment: float) -> Callable[[TableLog], bool]:
    return lambda log: any(sent.sent_at > moment for sent in log.rooms[-1].commands[-1:])
