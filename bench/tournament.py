"""How long a round of 128 people takes to start: python -m bench.tournament [ROUNDS]

The rate limits are on, and everyone has one address. Meanwhile another table sends commands, to
show how long the draw holds up other rooms.
"""

import asyncio
import random
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path

from bench import rig
from protocol.api import Invite, NewRoom
from protocol.client import Api
from protocol.messages import Look
from protocol.table import Table
from protocol.tournaments import (
    MOST_PEOPLE,
    Correction,
    Entered,
    NewEntry,
    NewTournament,
    TournamentInfo,
)

ROUNDS = int(sys.argv[1]) if sys.argv[1:] else 4
FORMATS = {
    "Singles, Swiss": NewTournament("Singles", "escoba", 2, ROUNDS),
    "Fixed pairs, Swiss": NewTournament("Pairs", "scopa", 4, ROUNDS, {"teams": True}),
    "Rotating partners": NewTournament("Mixed", "scopa", 4, ROUNDS, {"teams": True}, "rotating"),
}
BETWEEN_COMMANDS = 0.05


async def longest_wait(bystander: Table, busy: asyncio.Task[TournamentInfo]) -> float:
    longest = 0.0
    while not busy.done():
        sent = time.perf_counter()
        await bystander.send(Look(bystander.new_id(), True))
        longest = max(longest, time.perf_counter() - sent)
        await asyncio.wait([busy], timeout=BETWEEN_COMMANDS)
    return longest


async def measure(node: rig.Node, terms: NewTournament) -> tuple[float, float, float]:
    """A round's start at its worst: its time, its CPU, and how long another table waited."""
    rng, starts, costs, waits = random.Random(0), [], [], []
    async with Api(node.url) as organiser, Api(node.url) as guest, AsyncExitStack() as stack:
        await organiser.become_guest("Organiser")
        path = f"/tournaments/{(await organiser.call('POST', '/tournaments', Invite, terms)).code}"
        deputies = []
        for number in range(MOST_PEOPLE):
            await guest.become_guest(f"Guest {number}")
            entered = await guest.call("POST", f"{path}/entries", Entered, NewEntry())
            if number < terms.rounds:  # One organiser may not rule on so many tables so quickly.
                await organiser.call("PUT", f"{path}/organisers/{entered.person}", TournamentInfo)
                deputies.append(guest.token)
        code = (await organiser.host(NewRoom("escoba", 2))).code
        bystander = await stack.enter_async_context(organiser.join(code))
        for round, guest.token in enumerate(deputies, 1):
            began, used = time.perf_counter(), node.cpu_seconds()
            start = asyncio.create_task(organiser.call("POST", f"{path}/rounds", TournamentInfo))
            waits.append(await longest_wait(bystander, start))
            starts.append(time.perf_counter() - began)
            costs.append(node.cpu_seconds() - used)
            for table in range(1, len(start.result().rounds[-1]) + 1):
                totals = Correction(tuple(rng.sample(range(20), 2)) * (terms.seats // 2))
                where = f"{path}/rounds/{round}/tables/{table}/result"
                await guest.call("PUT", where, TournamentInfo, totals)
            await until_idle(node)  # Bots play out the tables that were given their results.
    return max(starts), max(costs), max(waits)


async def until_idle(node: rig.Node) -> None:
    before = 0.0
    while (used := node.cpu_seconds()) > before + 0.05:
        before = used
        await asyncio.sleep(0.5)


if __name__ == "__main__":
    print("| Format | Slowest start of a round | Its CPU | Longest wait at another table |")
    print("|---|---|---|---|")
    for name, terms in FORMATS.items():
        with tempfile.TemporaryDirectory() as folder, rig.Node(Path(folder)) as node:
            slowest, cpu, wait = asyncio.run(measure(node, terms))
        print(f"| {name} | {slowest:.2f} s | {cpu:.2f} s | {1000 * wait:.0f} ms |", flush=True)
