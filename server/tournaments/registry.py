"""Stored tournaments. No node owns one: each change is decided afresh, and compared and set."""

import asyncio
import secrets

from msgspec import msgpack

from protocol.errors import Code, Refusal
from protocol.tournaments import NewTournament
from server import metrics
from server.clock import Clock
from server.durations import DAY, MINUTE
from server.rooms.machine.notices import MatchEnded
from server.rooms.machine.room import Room
from server.rooms.runtime.cached_room import LONGEST_COMMIT
from server.rooms.runtime.registry import new_code
from server.store.base import Conflict, Store, Unavailable, Write
from server.store.documents import Documents
from server.store.formats import Format, Unreadable
from server.store.reminders import LONGEST_WAIT
from server.tournaments.errands import Errands
from server.tournaments.machine.actions import Action, Done, Enter, Forget, StartRound
from server.tournaments.machine.decide import decide
from server.tournaments.machine.opening import open_tournament
from server.tournaments.machine.tournament import Tournament

TOURNAMENT = Format("tournament", Tournament)
UNFINISHED_KEPT = 30 * DAY
"""From its last change, however short a time history is kept."""
PAGE = 50


def tournaments_of(player: str) -> str:
    return f"tournaments:{player}"


def no_such_tournament() -> Refusal:
    return Refusal(Code.NOT_FOUND, "there is no tournament with that code; it may have expired")


class Tournaments:
    def __init__(self, store: Store, clock: Clock, errands: Errands, retention: float) -> None:
        self._store = store
        self._clock = clock
        self._errands = errands
        self._retention = retention
        self._records = Documents(store, TOURNAMENT)

    async def open(self, wanted: NewTournament, player: str) -> Tournament:
        while True:
            code, now = new_code(), self._clock.now()
            tournament = open_tournament(code, secrets.token_bytes(32), wanted, player, now)
            await self._store.remind(self._records.key(code), now + MINUTE)
            await self._store.rank(tournaments_of(player), code, now)
            if await self._records.create(code, tournament) == tournament:
                return tournament

    async def find(self, code: str) -> Tournament | None:
        return await self._records.get(code)

    async def of(self, player: str) -> list[Tournament]:
        """Those that the guest organises or has entered, latest first."""
        codes = await self._store.page(tournaments_of(player), 0, PAGE)
        found = await self._records.get_many(code for code, _ in codes)
        return [each for each in found if each and each.entrant(player)]

    async def submit(self, code: str, action: Action) -> Tournament:
        """Carry out an action, and what it leaves owed. Gives the tournament as it then is."""
        tournament = await self._commit(code, action)
        try:
            return await self._run_errands(tournament)
        except Unavailable:  # The action is stored, and the reminder sees to the rest.
            metrics.STORE_FAILURES.inc()
            return tournament

    async def _commit(self, code: str, action: Action) -> Tournament:
        key = self._records.key(code)
        while stored := await self._store.read(key):
            before, now = TOURNAMENT.decode(stored.data), self._clock.now()
            if isinstance(action, StartRound):  # A large draw must not hold up other tables' moves.
                after = await asyncio.to_thread(decide, before, action, now)
            else:
                after = decide(before, action, now)
            if after is None:
                return before
            if isinstance(action, Enter):
                await self._store.rank(tournaments_of(action.player), code, now)
            if set(after.owed) - set(before.owed) or after.phase == "finished":
                await self._store.remind(key, self._clock.now() + LONGEST_COMMIT)
            try:
                await self._store.commit(Write(key, stored, msgpack.encode(after)))
            except Conflict:
                metrics.CONFLICTS.inc()
                continue
            return after
        raise no_such_tournament()

    async def _run_errands(self, tournament: Tournament) -> Tournament:
        due = tuple(errand for errand in tournament.owed if errand.at <= self._clock.now())
        for errand in due:
            await self._errands.run(tournament, errand)
        return await self._commit(tournament.code, Done(due)) if due else tournament

    async def hear_result(self, room: Room, ended: MatchEnded) -> None:
        if room.kind == "tournament" and (code := room.origin.belongs_to):
            await self._submit_if_possible(code, await self._errands.report(room, ended.match))

    async def forget(self, player: str) -> None:
        """Take a guest out of every tournament. One that was nobody else's goes."""
        while codes := await self._store.page(tournaments_of(player), 0, PAGE):
            for code, _ in codes:
                tournament = await self._submit_if_possible(code, Forget(player))
                if tournament and not any(each.player for each in tournament.entrants):
                    await self._records.take(code)
                await self._store.unrank(tournaments_of(player), code)

    async def _submit_if_possible(self, code: str, action: Action) -> Tournament | None:
        try:
            return await self.submit(code, action)
        except Refusal as refusal:
            if refusal.code != Code.NOT_FOUND and not isinstance(refusal, Unreadable):
                raise
            return None

    async def check_up(self, code: str) -> float | None:
        """A tournament's reminder: do what is owed, and say when to look again."""
        if (tournament := await self.find(code)) is None:
            return None
        tournament, now = await self._run_errands(tournament), self._clock.now()
        if tournament.owed:
            return max(now + 1, min(errand.at for errand in tournament.owed))
        if tournament.phase != "finished":
            ends = tournament.active_at + max(self._retention, UNFINISHED_KEPT)
        else:
            ends = tournament.active_at + max(self._retention, MINUTE)
        if now < ends:
            return min(ends, now + LONGEST_WAIT)
        for entrant in tournament.entrants:
            if entrant.player:
                await self._store.unrank(tournaments_of(entrant.player), code)
        await self._records.take(code)
        return None
