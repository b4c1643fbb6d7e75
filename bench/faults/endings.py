"""Nodes that die as a match ends, with every player gone. Its result must still be written."""

import asyncio
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import AsyncExitStack, suppress
from pathlib import Path

from msgspec import Struct

from bench import rig
from bench.faults.audit import profile_of
from bench.faults.harness import NODE_FLAGS
from bench.faults.logs import Profile
from protocol.api import NewRoom
from protocol.client import Api
from protocol.errors import Refusal
from protocol.messages import MakeMove
from server.engine.record import Record

MOVES_IN_A_DEAL = 36


class Ending(Struct):
    match: str
    tokens: list[str]
    moves_kept: int = 0
    profiles: list[Profile] = []


def faults_in(endings: list[Ending]) -> Counter[str]:
    faults: Counter[str] = Counter()
    for ending in endings:
        if ending.moves_kept != MOVES_IN_A_DEAL:
            faults["a finished match is not in the history"] += 1
        if ending.profiles != [Profile(1, [ending.match])] * len(ending.tokens):
            faults["a result was not counted exactly once"] += 1
    return faults


class Tripwire:
    """Stands between a node and Redis, and kills the node at a chosen batch of commands.

    That batch still reaches Redis, and the node never hears the answer.
    """

    def __init__(self, redis: rig.Redis) -> None:
        self.tripped = asyncio.Event()
        self._redis = redis
        self._aim: tuple[rig.Node, bytes, int] | None = None

    def arm(self, node: rig.Node, command_id: str, batches_later: int) -> None:
        """A command is stored with its id, which is how its batch is known."""
        self.tripped.clear()
        self._aim = node, command_id.encode(), batches_later

    async def relay(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        replies, redis = await asyncio.open_connection("127.0.0.1", self._redis.port)

        async def answer() -> None:
            while data := await replies.read(2**20):
                writer.write(data)

        answering, since = asyncio.create_task(answer()), None
        with suppress(ConnectionError):
            while batch := await reader.read(2**20):
                if self._aim and (since is not None or self._aim[1] in batch):
                    since = 0 if since is None else since + 1
                    if since == self._aim[2]:
                        self._aim[0].stop()
                        self._aim = None
                        self.tripped.set()
                redis.write(batch)
        answering.cancel()
        redis.close()
        writer.close()


async def _end_a_match(node: rig.Node, tripwire: Tripwire, batches_later: int) -> Ending:
    async with AsyncExitStack() as stack:
        guests = [await stack.enter_async_context(Api(node.url)) for _ in range(2)]
        for number, guest in enumerate(guests):
            await guest.become_guest(f"Guest {number}")
        code = (await guests[0].host(NewRoom("escoba", 2, options={"max_deals": 1}))).code
        tables = [await stack.enter_async_context(guest.join(code)) for guest in guests]
        await tables[1].sit()
        await tables[0].start()
        states = [await table.until(lambda state: state.room.match) for table in tables]
        if not states[0].legal:
            tables.reverse()
        for number in range(1, MOVES_IN_A_DEAL + 1):
            table = tables[(number - 1) % 2]
            state = await table.until(lambda state: state.legal)
            move = MakeMove(table.new_id(), state.turn, state.legal[0])
            if number < MOVES_IN_A_DEAL:
                await table.send(move)
                await table.until(lambda state: not state.legal)
        tripwire.arm(node, move.id, batches_later)
        sending = asyncio.create_task(table.send(move))
        await tripwire.tripped.wait()
        sending.cancel()
        await asyncio.wait([sending])
        return Ending(state.room.match or "", [guest.token for guest in guests])


async def _audit(ending: Ending, node: rig.Node) -> None:
    """No socket is opened, since that would wake the room."""
    ending.profiles = []
    for token in ending.tokens:
        async with Api(node.url, token) as guest:
            ending.profiles.append(await profile_of(guest))
            with suppress(Refusal):
                record = await guest.call("GET", f"/matches/{ending.match}", Record)
                ending.moves_kept = len(record.deals[0].moves)


async def run(folder: Path, batches_later: Sequence[int], patience: float = 120) -> list[Ending]:
    """A match for each number: its node dies that many batches after the last move's commit.

    The one that got least far ends last. So once it is settled, the others have had their second
    try too, and a result that this counted again would show.
    """
    with rig.Redis(folder) as redis:
        tripwire, endings = Tripwire(redis), []
        async with await asyncio.start_server(tripwire.relay, "127.0.0.1", 0) as relay:
            url = f"redis://127.0.0.1:{relay.sockets[0].getsockname()[1]}"
            node = rig.Node(folder, "--redis", url, *NODE_FLAGS)
            try:
                for number in sorted(batches_later, reverse=True):
                    await asyncio.to_thread(node.start)
                    async with asyncio.timeout(patience):
                        endings.append(await _end_a_match(node, tripwire, number))
            finally:
                node.stop()
        with rig.Node(folder, "--redis", redis.url, *NODE_FLAGS) as heir:
            deadline = time.monotonic() + patience
            while faults_in(endings) and time.monotonic() < deadline:
                await asyncio.sleep(0.5)
                for ending in reversed(endings):
                    await _audit(ending, heir)
    return endings
