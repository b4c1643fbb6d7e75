"""People who play match after match, and what their host and the operator do meanwhile."""

import asyncio
import random
from collections.abc import Awaitable
from contextlib import AsyncExitStack, suppress
from functools import partial

from bench.faults.logs import BanLog, MatchLog, RoomLog, SeatLog, TableLog
from bench.faults.players import SENDS_TWICE, Company, Player, insist
from protocol import messages
from protocol.admin import GuestInfo
from protocol.api import NewRoom
from protocol.client import Api
from protocol.errors import Code, Refusal

GAMES = {
    2: ("escoba", "scopa", "cassino"),
    3: ("escoba", "scopa", "cassino"),
    4: ("escoba", "scopa", "cassino", "peppa", "hearts"),
}
RATED_DEALS = {"escoba": 2, "scopa": 2, "cassino": 2, "peppa": 4, "hearts": 4}
"""Those of each game's shortest standard preset."""
LONGEST_CLOCK = 600
MATCHES_IN_A_ROOM = 4
CLOSED_WITHIN = 30


class Party:
    """Strangers play rated matches. Friends play single deals, and take turns to sit out."""

    def __init__(self, operator: Api, rng: random.Random, thinking: float, friends: bool) -> None:
        self.log = TableLog()
        self.guests: dict[str, Api] = {}
        """By name. The first is the host."""
        self._operator, self._rng, self._thinking, self._friends = operator, rng, thinking, friends
        self._seats = rng.choice(tuple(GAMES))
        self._intruder = Api(operator.server)

    async def arrive(self, stack: AsyncExitStack) -> None:
        await stack.enter_async_context(self._intruder)
        for number in range(self._seats + self._friends):
            name = f"Guest {number}"
            guest = self.guests[name] = await stack.enter_async_context(Api(self._operator.server))
            await insist(partial(guest.become_guest, name))

    async def play(self, last_match: asyncio.Event) -> None:
        async def evenings() -> None:
            while not (last_match.is_set() and self.log.rooms):
                await self._spend_an_evening(last_match)

        await self._noting_refusals(evenings())

    async def _noting_refusals(self, work: Awaitable[None]) -> None:
        try:
            await work
        except* Refusal as refusals:
            self.log.stopped_by += map(repr, refusals.exceptions)

    async def _spend_an_evening(self, last_match: asyncio.Event) -> None:
        wanted = NewRoom("escoba", self._seats, self._friends, turn_seconds=LONGEST_CLOCK)
        invite = await insist(partial(next(iter(self.guests.values())).host, wanted))
        self.log.rooms.append(room := RoomLog(invite.code))
        async with AsyncExitStack() as stack:
            everyone = []
            for name, guest in self.guests.items():
                table = await stack.enter_async_context(guest.join(room.code))
                rng = random.Random(self._rng.random())
                everyone.append(Player(name, table, room, rng, self._thinking))
            host, seated, watching = everyone[0], everyone[: self._seats], everyone[self._seats :]
            for player in seated[1:]:
                await player.send(messages.Sit(player.table.new_id()))
            for _ in range(MATCHES_IN_A_ROOM):
                rules = await self._change_rules(host)
                if watching:
                    await self._give_a_seat(host, seated, watching)
                await self._play_match(room, host, seated, rules)
                if last_match.is_set():
                    break

    async def _change_rules(self, host: Player) -> messages.SetRules:
        """Always to another game, so that the record shows whether the change held."""
        game = self._rng.choice([g for g in GAMES[self._seats] if g != host.table.state.room.game])
        options: dict[str, object] = {"max_deals": 1 if self._friends else RATED_DEALS[game]}
        rules = messages.SetRules(host.table.new_id(), game, self._seats, options, LONGEST_CLOCK)
        await host.think()
        await host.send(rules)
        return rules

    async def _give_a_seat(self, host: Player, seated: list[Player], out: list[Player]) -> None:
        seat, person = self._rng.randrange(self._seats), out[0].table.state.person
        assert person is not None
        gift = messages.GiveSeat(host.table.new_id(), seat, person, displace=True)
        await host.think()
        # It is refused while that person is between two connections.
        await insist(partial(host.send, gift), Code.UNKNOWN_PERSON)
        seated[seat], out[0] = out[0], seated[seat]

    async def _play_match(
        self, room: RoomLog, host: Player, seated: list[Player], rules: messages.SetRules
    ) -> None:
        await host.chat()
        for player in seated:
            await player.send(messages.Ready(player.table.new_id()))
        await host.send(messages.Start(host.table.new_id()))
        begun = (await host.table.until(lambda state: state.room.match)).room
        seats = [SeatLog(player.name) for player in seated]
        room.matches.append(match := MatchLog(begun.match or "", rules, seats, begun.rated))
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._noting_refusals(self._ban_an_intruder(room.code, host)))
            tasks.create_task(Company(match, seated).play())

    async def _ban_an_intruder(self, code: str, host: Player) -> None:
        intruder = await insist(partial(self._intruder.become_guest, "Intruder"))
        path = f"/admin/players/{intruder.player}/ban"
        async with self._intruder.join(code) as table:
            await host.think()
            for _ in range(1 + (self._rng.random() < SENDS_TWICE)):
                await insist(partial(self._operator.call, "POST", path, GuestInfo))
            self.log.bans.append(ban := BanLog(intruder.player, intruder.token))
            with suppress(TimeoutError):
                try:
                    await asyncio.wait_for(table.until(lambda _: False), CLOSED_WITHIN)
                except Refusal as refusal:
                    ban.socket_closed = refusal.code == Code.BANNED
