"""Doing what a tournament owes, in the rooms and in the history. All of it can be done twice."""

import asyncio

from protocol.errors import Code, Refusal
from protocol.moves import Level
from server.durations import DAY
from server.players.guests import Guests
from server.players.history import History
from server.push.service import Push
from server.rooms.machine.actions import EndSoon, Guest, StartNow
from server.rooms.machine.gathering import not_looking
from server.rooms.machine.room import STAND_IN, Room, Settings, SharedDeals
from server.rooms.machine.spec import RoomSpec
from server.rooms.runtime.registry import Rooms
from server.tournaments.announcing import round_words
from server.tournaments.machine.actions import TableEnded
from server.tournaments.machine.owed import Announce, Errand, HurryTables, OpenTables, Unseal
from server.tournaments.machine.tournament import Table, Tournament

LONGEST_SEAL = 7 * DAY
"""The round's end lifts the seal. This is for a round that never has one."""


class Errands:
    def __init__(self, rooms: Rooms, guests: Guests, history: History, push: Push) -> None:
        self._rooms = rooms
        self._profiles = guests.profiles
        self._history = history
        self._push = push

    async def run(self, tournament: Tournament, errand: Errand) -> None:
        tables = tournament.rounds[errand.round - 1]
        match errand:
            case OpenTables():
                await self._open(tournament, errand.round)
            case Announce():
                await self._announce(tournament, errand.round)
            case HurryTables():
                await asyncio.gather(*(self._hurry(tables[n - 1]) for n in errand.tables))
            case Unseal():
                await asyncio.gather(*map(self._history.unseal, errand.matches))

    async def report(self, room: Room, match: str) -> TableEnded:
        """The result of a match that has been settled."""
        assert room.play is not None
        try:
            points = (await self._history.summary(match)).points
        except Refusal as refusal:
            if refusal.code != Code.UNKNOWN_MATCH:  # It goes when all its players are deleted.
                raise
            points = ()
        return TableEnded(room.code, match, room.play.match.standing.totals, points)

    async def _open(self, tournament: Tournament, round: int) -> None:
        terms, people = tournament.terms, {e.player: e.person for e in tournament.entrants}
        guests: dict[str | None, Guest | Level] = {
            people[profile.player]: profile.guest
            for profile in await self._profiles.get_many(filter(None, people))
            if profile and not (profile.erasing or profile.banned)
        }
        key, sealed_until = (
            tournament.derived(f"deals {round}"),
            tournament.active_at + LONGEST_SEAL,
        )
        specs = (
            RoomSpec(
                kind="tournament",
                rules=terms.rules,
                seats=tuple(guests.get(person, STAND_IN) for person in table.people),
                host=None,
                settings=Settings(live_turn=terms.turn_seconds),
                deals=SharedDeals(key, sealed_until) if terms.duplicate else None,
                belongs_to=tournament.code,
                code=table.room,
            )
            for table in tournament.rounds[round - 1]
            if not table.over
        )
        await asyncio.gather(*map(self._rooms.open, specs))

    async def _announce(self, tournament: Tournament, round: int) -> None:
        codes = [table.room for table in tournament.rounds[round - 1] if not table.over]
        words = round_words(tournament.terms.name, round)
        for room in await self._rooms.find_many(codes):
            expected = room.seated() | {seat.kept_for for seat in room.seats if seat}
            players = [player for player in not_looking(room) if player in expected]
            await self._push.announce_round(
                players, subject=tournament.code, round=round, path=f"/r/{room.code}", words=words
            )

    async def _hurry(self, table: Table) -> None:
        for room in await self._rooms.find_many([table.room]):  # A damaged one is left out.
            if table.over and room.play is None:  # Nobody is dealt in for a result that is known.
                return
            action = EndSoon() if table.hurried == "last_deal" else StartNow()
            await self._rooms.submit(table.room, action)
