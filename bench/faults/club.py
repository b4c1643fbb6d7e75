"""People who hold tournament after tournament, and whose organiser taps everything twice."""

import asyncio
import random
from contextlib import AsyncExitStack
from functools import partial

from bench.faults.logs import MatchLog, RoomLog, SeatLog, TableLog, TournamentLog
from bench.faults.players import RETRY_SECONDS, Company, Player, insist
from protocol.api import Invite
from protocol.client import Api
from protocol.errors import Code, Refusal
from protocol.messages import SetRules
from protocol.tournaments import Entered, NewEntry, NewTournament, TableInfo, TournamentInfo

PEOPLE = 4
TERMS = NewTournament(
    "Club night", "escoba", 2, rounds=3, options={"max_deals": 1}, turn_seconds=600
)


class Club:
    def __init__(self, server: str, rng: random.Random, thinking: float) -> None:
        self.log = TableLog()
        self.guests: dict[str, Api] = {}
        """By name. The first is the organiser."""
        self._server, self._rng, self._thinking = server, rng, thinking

    async def arrive(self, stack: AsyncExitStack) -> None:
        for number in range(PEOPLE):
            name = f"Guest {number}"
            guest = self.guests[name] = await stack.enter_async_context(Api(self._server))
            await insist(partial(guest.become_guest, name))

    async def play(self, last_match: asyncio.Event) -> None:
        try:
            while not (last_match.is_set() and self.log.rooms):
                await self._hold_a_tournament(last_match)
        except* Refusal as refusals:
            self.log.stopped_by += map(repr, refusals.exceptions)

    async def _hold_a_tournament(self, last_match: asyncio.Event) -> None:
        organiser = next(iter(self.guests.values()))
        invite = await insist(partial(organiser.call, "POST", "/tournaments", Invite, TERMS))
        self.log.tournaments.append(log := TournamentLog(invite.code))
        path = f"/tournaments/{invite.code}"

        async def start_round() -> None:
            try:
                await insist(partial(organiser.call, "POST", f"{path}/rounds", TournamentInfo))
            except Refusal as refusal:
                if refusal.code != Code.WRONG_PHASE:
                    raise

        for guest in (*self.guests.values(), organiser):
            await insist(partial(guest.call, "POST", f"{path}/entries", Entered, NewEntry()))
        read = partial(insist, partial(organiser.call, "GET", path, TournamentInfo))
        while len(log.rounds) < TERMS.rounds and not (last_match.is_set() and log.rounds):
            await asyncio.gather(start_round(), start_round())
            # If its node died, the tables are opened by a reminder.
            while (info := await read()).room is None:
                await asyncio.sleep(RETRY_SECONDS)
            async with asyncio.TaskGroup() as tasks:
                playing = [tasks.create_task(self._play_at(t, info)) for t in info.rounds[-1]]
            log.rounds.append([task.result() for task in playing])

    async def _play_at(self, table: TableInfo, info: TournamentInfo) -> MatchLog:
        names = {each.person: each.name for each in info.people}
        self.log.rooms.append(room := RoomLog(table.room or ""))
        async with AsyncExitStack() as stack:
            players = []
            for name in (names[person or ""] for person in table.people):
                socket = await stack.enter_async_context(self.guests[name].join(room.code))
                players.append(
                    Player(name, socket, room, random.Random(self._rng.random()), self._thinking)
                )
            begun = (await players[0].table.until(lambda state: state.room.match)).room
            rules = SetRules("", TERMS.game, TERMS.seats, TERMS.options)
            seats = [SeatLog(player.name) for player in players]
            room.matches.append(match := MatchLog(begun.match or "", rules, seats, begun.rated))
            await Company(match, players).play()
        return match
