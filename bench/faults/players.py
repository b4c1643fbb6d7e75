"""A person on a bad connection, who writes down what the server acknowledges."""

import asyncio
import random
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

import msgspec

from bench.faults.logs import MatchLog, RoomLog, SeatLog, Sent
from protocol.errors import Code, Refusal
from protocol.messages import (
    Ack,
    AnswerTakeBack,
    Chat,
    Command,
    MakeMove,
    ServerMessage,
    State,
    TakeBack,
)
from protocol.table import OVERTAKEN, Table

T = TypeVar("T")

SENDS_TWICE = 0.1
DROPS_UNDER_A_MOVE = 0.03
DROPS_UNDER_THE_REST = 0.2
CHATS = 0.1
REGRETS = 0.1
MOST_LINES = 20
"""For one person in one room. A room keeps 100 lines, and none may be pushed out."""
RETRY_SECONDS = 0.2


async def insist(request: Callable[[], Awaitable[T]], passing: Code = Code.UNAVAILABLE) -> T:
    """Ask until the answer is no longer that passing refusal."""
    while True:
        try:
            return await request()
        except Refusal as refusal:
            if refusal.code != passing:
                raise
        await asyncio.sleep(RETRY_SECONDS)


class Player:
    """One guest's stay in one room."""

    def __init__(
        self, name: str, table: Table, log: RoomLog, rng: random.Random, thinking: float
    ) -> None:
        self.name, self.table = name, table
        self._log, self._rng, self._thinking = log, rng, thinking
        self._versions: defaultdict[str, set[int | None]] = defaultdict(set)
        self._lines = 0
        table.on_message = self._hear

    def _hear(self, message: ServerMessage) -> None:
        if isinstance(message, Ack):
            self._versions[message.id].add(message.version)

    async def think(self) -> None:
        await asyncio.sleep(self._thinking * self._rng.uniform(0.5, 1.5))

    async def send(self, command: Command) -> None:
        drops = DROPS_UNDER_A_MOVE if isinstance(command, MakeMove) else DROPS_UNDER_THE_REST
        if self._rng.random() < drops and self.table._socket:  # With the command on its way.
            asyncio.get_running_loop().call_soon(self.table._socket.transport.abort)
        sent_at = time.monotonic()
        await self.table.send(command)
        sent = Sent(command, self.name, sent_at, time.monotonic(), self._versions[command.id])
        self._log.commands.append(sent)
        if self._rng.random() < SENDS_TWICE:
            await send_again(self.table, sent)

    async def chat(self) -> None:
        if self._lines < MOST_LINES:
            self._lines += 1
            await self.send(Chat(self.table.new_id(), f"Line {self._lines}"))

    async def play(self, company: "Company", log: SeatLog) -> None:
        table = self.table
        await table.until(lambda state: state.room.match == company.match.id)
        while (state := await table.until(_has_a_choice_or_a_result)).legal:
            await self.think()
            if self._rng.random() < CHATS:
                await self.chat()
            command = MakeMove(table.new_id(), state.turn, self._rng.choice(state.legal))
            regrets = state.room.kind == "private" and self._rng.random() < REGRETS
            async with company.floor:
                if regrets and await self._move(command, log):
                    await self._take_back(company, log)
            if not regrets:
                await self._move(command, log)
        log.totals = msgspec.convert((state.view or {})["totals"], list[int])

    async def _move(self, command: MakeMove, log: SeatLog) -> bool:
        if made := await self._send_unless(command, *OVERTAKEN):
            log.acknowledged.append(command.move)
        return made

    async def _take_back(self, company: "Company", log: SeatLog) -> None:
        """It is refused if the move showed new cards, or if another was already on its way."""
        if not await self._send_unless(TakeBack(self.table.new_id()), Code.NOT_ALLOWED):
            return
        for other in company.players:
            answer = AnswerTakeBack(other.table.new_id(), agree=True)
            if other is not self and not await other._send_unless(answer, Code.NOT_ALLOWED):
                return
        log.acknowledged.pop()
        company.match.taken_back += 1

    async def _send_unless(self, command: Command, *refusals: Code) -> bool:
        try:
            await self.send(command)
        except Refusal as refusal:
            if refusal.code not in refusals:
                raise
            return False
        return True


class Company:
    """The players of one match, by seat."""

    def __init__(self, match: MatchLog, players: list[Player]) -> None:
        self.match, self.players = match, players
        self.floor = asyncio.Lock()
        """Nobody begins a move while someone who means to take theirs back has it."""

    async def play(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            for player, seat in zip(self.players, self.match.seats, strict=True):
                tasks.create_task(player.play(self, seat))


def _has_a_choice_or_a_result(state: State) -> bool:
    return bool(state.legal and not state.foregone) or state.room.phase == "finished"


async def send_again(table: Table, sent: Sent) -> None:
    """The answer must be the ack that it had before."""
    version = None
    with suppress(Refusal):
        if isinstance(answer := await table.send(sent.command), Ack):
            version = answer.version
    sent.versions.add(version)
