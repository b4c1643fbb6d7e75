"""A tournament's views, with what is not in its record: names, and how its tables stand."""

from protocol.tournaments import RoundProgress, TableProgress, TournamentInfo
from server.clock import Clock
from server.players.guests import Guests
from server.rooms.runtime.registry import Rooms
from server.tournaments.machine.tournament import Tournament
from server.tournaments.machine.views import info_for, public_info

NAMES_KEPT = 5.0
"""Every page asks for each new version, so its public view is shared for so long."""


class Displays:
    def __init__(self, clock: Clock, guests: Guests, rooms: Rooms) -> None:
        self._clock = clock
        self._profiles = guests.profiles
        self._rooms = rooms
        self._recent: dict[str, tuple[float, TournamentInfo]] = {}

    async def info(self, tournament: Tournament, player: str | None) -> TournamentInfo:
        now = self._clock.now()
        self._recent = {c: v for c, v in self._recent.items() if 0 <= now - v[0] < NAMES_KEPT}
        _, public = self._recent.get(tournament.code, (0, None))
        if public is None or public.version != tournament.version:
            found = await self._profiles.get_many(e.player for e in tournament.entrants if e.player)
            shown = (each for each in found if each and not (each.erasing or each.banned))
            public = public_info(tournament, {each.player: each.name for each in shown})
            self._recent[tournament.code] = now, public
        return info_for(player, tournament, public)

    async def progress(self, tournament: Tournament) -> RoundProgress:
        tables = tournament.rounds[-1] if tournament.rounds else ()
        numbers = {table.room: n for n, table in enumerate(tables, 1) if not table.over}
        players = {each.person: each.player for each in tournament.entrants}
        progress = []
        for room in await self._rooms.find_many(list(numbers)):
            people = filter(None, tables[numbers[room.code] - 1].people)
            missing = tuple(person for person in people if not room.is_present(players[person]))
            deal = room.play.match.standing.deal if room.play else None
            progress.append(TableProgress(numbers[room.code], deal, missing))
        return RoundProgress(progress)
