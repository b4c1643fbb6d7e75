"""Whether hard bots get in people's way: at start-up, and with fifty of them thinking.

python -m bench.thinking
"""

import asyncio
import re
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path

import httpx

from bench import rig
from bench.load import Figures, Loaded, loaded, median_of
from protocol.api import NewRoom
from protocol.client import Api

PEOPLE, RATE, ROUNDS, SECONDS = 100, 200, 5, 10
THINKERS = 50


def metric(server: rig.Process, name: str) -> float:
    found = re.search(rf"^sobremesa_{name} (.*)", httpx.get(f"{server.url}/metrics").text, re.M)
    return float(found[1]) if found else 0


def start_up() -> None:
    with tempfile.TemporaryDirectory() as folder:
        node = rig.Node(Path(folder), "--bot-workers", "1")
        node.environment["XDG_CACHE_HOME"] = f"{folder}/cache"
        for cache in ("empty", "full"):
            started = time.perf_counter()
            with node:
                answered = time.perf_counter() - started
                while not metric(node, "bot_workers"):
                    time.sleep(0.2)
            ready = time.perf_counter() - started
            print(f"With the cache {cache}: answers in {answered:.2f} s, searches in {ready:.0f} s")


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


def main() -> None:
    start_up()
    with loaded("sobremesa", PEOPLE, "--bot-workers", "1") as load:
        rig.wait_until(lambda: metric(load.server, "bot_workers"), "the search worker")
        idle, busy = [], []
        for _ in range(ROUNDS):
            idle.append(load.run(RATE, SECONDS))
            busy.append(asyncio.run(among_thinkers(load)))
            time.sleep(1)
        for name, runs in (("idle", idle), ("thinking", busy)):
            usual, tails = median_of(runs), ", ".join(f"{run.p99:.1f}" for run in runs)
            print(f"{name}: p50 {usual.p50:.2f} ms, p99 {usual.p99:.2f} ms ({tails})")
        counts = (metric(load.server, f"bot_{name}_total") for name in ("searches", "fallbacks"))
        print("{:.0f} searches, {:.0f} fallbacks".format(*counts))


if __name__ == "__main__":
    main()
