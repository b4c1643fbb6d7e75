"""Rooms coming and going, to see memory and Redis's keys level off.

python -m bench.soak [MINUTES]
"""

import asyncio
import random
import sys
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path

from bench import rig
from protocol.api import NewRoom
from protocol.client import Api
from server.engine.games import GAMES

PAIRS = 20
SECONDS_A_ROOM = 4.0
KEPT_MINUTES = 2


async def come_and_go(url: str, rng: random.Random, rooms: list[str]) -> None:
    """Two friends, who leave a room in its lobby, in the middle of a match, or at its end."""
    async with Api(url) as host, Api(url) as friend:
        await host.become_guest("Host")
        await friend.become_guest("Friend")
        while True:
            await asyncio.sleep(SECONDS_A_ROOM * rng.uniform(0.5, 1.5))
            room = NewRoom(rng.choice(list(GAMES)), 4, rng.random() < 0.5, {"max_deals": 1})
            rooms.append(code := (await host.host(room)).code)
            async with AsyncExitStack() as stack:
                tables = [await stack.enter_async_context(a.join(code)) for a in (host, friend)]
                await tables[1].sit()
                if (stay := rng.random()) > 0.2:
                    await tables[0].start()
                if stay > 0.5:
                    await asyncio.gather(*(table.play(rig.first_move) for table in tables))


async def soak(node: rig.Node, redis: rig.Redis, minutes: int) -> None:
    rooms: list[str] = []
    async with asyncio.TaskGroup() as group:
        pairs = [
            group.create_task(come_and_go(node.url, random.Random(n), rooms)) for n in range(PAIRS)
        ]
        print("minute, rooms made, node MiB, Redis MiB, Redis keys")
        for minute in range(1, minutes + 1):
            await asyncio.sleep(60)
            sizes = (f"{process.memory() / 2**20:.1f}" for process in (node, redis))
            print(minute, len(rooms), *sizes, redis.client.dbsize(), sep=", ", flush=True)
        for pair in pairs:
            pair.cancel()


def main(minutes: int = 20) -> None:
    kept = ("--room-hours", str(KEPT_MINUTES / 60), "--history-days", str(KEPT_MINUTES / 1440))
    with (
        tempfile.TemporaryDirectory() as folder,
        rig.Redis(Path(folder)) as redis,
        rig.Node(
            Path(folder), "--redis", redis.url, "--bot-delay", "0", "--no-rate-limits", *kept
        ) as node,
    ):
        asyncio.run(soak(node, redis, minutes))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
