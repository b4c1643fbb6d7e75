"""The end of a guest: on request, or after long absence."""

from server.engine.games import GAMES
from server.players.daily import Dailies
from server.players.guests import RECHECK, Guests
from server.players.history import History, history_of
from server.players.ratings import ratings_of
from server.rooms.indexes import tables_of
from server.rooms.service import Rooms


class Erasure:
    def __init__(
        self, rooms: Rooms, guests: Guests, history: History, dailies: Dailies, retention: float
    ) -> None:
        self._rooms = rooms
        self._guests = guests
        self._history = history
        self._dailies = dailies
        self._retention = retention

    async def erase(self, player: str) -> None:
        await self._rooms.forget(player)
        await self._history.forget(player)
        await self._remove(player)

    async def _remove(self, player: str) -> None:
        """The profile goes last, so that an interrupted erasure can be asked for again."""
        store = self._rooms.world.store
        await self._dailies.forget(player)
        for game in GAMES:
            await store.unrank(ratings_of(game), player)
        await store.drop(history_of(player))
        await store.drop(tables_of(player))
        await self._guests.profiles.take(player)

    async def expire(self, player: str) -> float | None:
        """A guest who has merely stayed away keeps their name in their friends' matches."""
        profile, now = await self._guests.profiles.get(player), self._rooms.world.clock.now()
        if profile and now < profile.seen + self._retention:
            return min(profile.seen + self._retention, now + RECHECK)
        await self._remove(player)
        return None
