"""Whether hard stays hard, and out of people's way, on a first start and under load.

python -m bench.thinking start     how soon the server answers and searches
python -m bench.thinking cold      the first matches against greedy, from an empty cache
python -m bench.thinking crowd     fifty hard bots against greedy, on one worker
python -m bench.thinking latency   people's tables beside fifty hard bots
"""

import asyncio
import re
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path

import httpx
import msgspec

from bench import rig
from bench.load import Figures, Loaded, loaded, median_of
from protocol.api import NewRoom
from protocol.client import Api
from protocol.messages import State
from protocol.moves import Move
from protocol.views import CaptureView
from server.bots import quick
from server.engine.capture import CaptureSight
from server.engine.escoba import EscobaOptions

PEOPLE, RATE, ROUNDS, SECONDS = 100, 200, 3, 8
THINKERS, FIRST_MATCHES, CROWD_MATCHES = 50, 100, 400
COMPILING_PATIENCE = 600
NO_PAUSES = ("--bot-workers", "1", "--bot-delay", "0", "--no-rate-limits")


def metric(server: rig.Process, name: str) -> float:
    found = re.search(
        rf"^sobremesa_{name} (.*)",
        httpx.get(f"{server.url}/metrics", follow_redirects=True).text,
        re.M,
    )
    return float(found[1]) if found else 0


def wait_for_the_search(server: rig.Process) -> None:
    """Wait until every game is compiled, which can take longer than `rig.wait_until` allows."""
    deadline = time.monotonic() + COMPILING_PATIENCE
    while not metric(server, "bot_workers"):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for the search:\n{server.log.read_text()}")
        time.sleep(0.2)


def start_up() -> None:
    with tempfile.TemporaryDirectory() as folder:
        node = rig.Node(Path(folder), "--bot-workers", "1")
        node.environment["XDG_CACHE_HOME"] = f"{folder}/cache"
        for cache in ("empty", "full"):
            started = time.perf_counter()
            with node:
                answered = time.perf_counter() - started
                wait_for_the_search(node)
                ready = time.perf_counter() - started
            print(f"With the cache {cache}: answers in {answered:.2f} s, searches in {ready:.0f} s")


async def greedy(state: State) -> Move:
    """The greedy yardstick, which in Escoba needs only the view."""
    view = msgspec.convert(state.view, CaptureView)
    sight = CaptureSight("escoba", 0, state.legal, view, EscobaOptions(), False, False, (), 0, ())
    return quick.greedy(sight, state.version)


async def beat_greedy(api: Api, matches: int) -> int:
    """Play matches of Escoba one after another, and count those that the hard bot wins."""
    won = 0
    for _ in range(matches):
        async with api.join((await api.host(NewRoom("escoba", 2))).code) as table:
            await table.add_bot(1, "hard")
            await table.start()
            end = await table.play(greedy)
            won += msgspec.convert(end.view, CaptureView).winners == (1,)
    return won


async def against_greedy(node: rig.Node, tables: int, matches: int) -> None:
    async def at_one_table() -> int:
        async with Api(node.url) as api:
            await api.become_guest("Greedy")
            return await beat_greedy(api, matches // tables)

    started = time.perf_counter()
    won = sum(await asyncio.gather(*(at_one_table() for _ in range(tables))))
    print(f"Hard won {won} of {matches} matches in {time.perf_counter() - started:.0f} s")


def counts(server: rig.Process) -> tuple[float, float]:
    return metric(server, "bot_searches_total"), metric(server, "bot_fallbacks_total")


def print_counts(server: rig.Process) -> None:
    searches, fallbacks = counts(server)
    share = fallbacks / max(1, searches + fallbacks)
    print(f"{searches:.0f} searches, and {fallbacks:.0f} medium moves ({share:.1%})")


def cold() -> None:
    with tempfile.TemporaryDirectory() as folder:
        node = rig.Node(Path(folder), *NO_PAUSES)
        node.environment["XDG_CACHE_HOME"] = f"{folder}/cache"
        with node:
            asyncio.run(against_greedy(node, 1, FIRST_MATCHES))
            # The network's moves are in neither count, so a share would mislead here.
            searches, fallbacks = counts(node)
            print(f"{searches:.0f} searches, {fallbacks:.0f} medium moves, the rest by the network")


def crowd() -> None:
    with tempfile.TemporaryDirectory() as folder, rig.Node(Path(folder), *NO_PAUSES) as node:
        wait_for_the_search(node)
        asyncio.run(against_greedy(node, THINKERS, CROWD_MATCHES))
        print_counts(node)


async def among_thinkers(load: Loaded) -> Figures:
    """Each of these tables always has a hard bot to move: its one person answers at once."""
    async with AsyncExitStack() as stack:
        api = await stack.enter_async_context(Api(load.server.url))
        await api.become_guest("Quick")
        for _ in range(THINKERS):
            invite = await api.host(NewRoom("peppa", 4, options={"target": None}))
            table = await stack.enter_async_context(api.join(invite.code))
            for seat in (1, 2, 3):
                await table.add_bot(seat, "hard")
            await table.start()
            stack.callback(asyncio.create_task(table.play(rig.first_move)).cancel)
        return await asyncio.to_thread(load.run, RATE, SECONDS)


def latency() -> None:
    with loaded("sobremesa", PEOPLE, "--bot-workers", "1") as load:
        wait_for_the_search(load.server)
        idle, busy = [], []
        for _ in range(ROUNDS):
            idle.append(load.run(RATE, SECONDS))
            busy.append(asyncio.run(among_thinkers(load)))
            time.sleep(1)
        for name, runs in (("idle", idle), ("thinking", busy)):
            usual, tails = median_of(runs), ", ".join(f"{run.p99:.1f}" for run in runs)
            print(f"{name}: p50 {usual.p50:.2f} ms, p99 {usual.p99:.2f} ms ({tails})")
        print_counts(load.server)


BENCHMARKS = {"start": start_up, "cold": cold, "crowd": crowd, "latency": latency}

if __name__ == "__main__":
    for chosen in sys.argv[1:] or BENCHMARKS:
        BENCHMARKS[chosen]()
