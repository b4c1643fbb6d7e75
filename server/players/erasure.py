"""The end of a guest: on request, or after long absence."""

from collections.abc import Awaitable, Callable

from server.clock import Clock
from server.durations import MINUTE
from server.engine.games import GAMES
from server.players.daily import Dailies
from server.players.guests import Guests
from server.players.history import History
from server.players.ratings import ratings_of
from server.rooms.runtime.registry import Rooms
from server.store.base import Store
from server.store.reminders import LONGEST_WAIT


class Erasure:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        rooms: Rooms,
        guests: Guests,
        history: History,
        dailies: Dailies,
        forget_elsewhere: Callable[[str], Awaitable[None]],
        retention: float,
    ) -> None:
        self._store = store
        self._clock = clock
        self._rooms = rooms
        self._guests = guests
        self._history = history
        self._dailies = dailies
        self._forget_elsewhere = forget_elsewhere
        self._retention = retention

    async def erase(self, player: str) -> None:
        """The guest's tokens stop working first. If this is interrupted, a reminder finishes it."""
        key = self._guests.profiles.key(player)
        await self._store.remind(key, self._clock.now() + MINUTE)
        await self._guests.begin_erasure(player)
        await self._rooms.forget(player)
        await self.erase_results(player)
        await self._forget_elsewhere(player)
        await self._store.scrub(key)  # In case the node dies just after the next step.
        profile = await self._guests.profiles.get(player)
        if profile and profile.banned and self._clock.now() < profile.seen + self._retention:
            await self._guests.keep_only_the_ban(player)
        else:
            await self._guests.profiles.take(player)
            await self._store.cancel_reminder(key)
        await self._store.scrub(key)

    async def erase_results(self, player: str) -> None:
        await self._history.forget(player)
        await self._dailies.forget(player)
        for game in GAMES:
            await self._store.unrank(ratings_of(game), player)

    async def expire(self, player: str) -> float | None:
        """A guest who has stayed away for too long is erased as if they had asked."""
        profile, now = await self._guests.profiles.get(player), self._clock.now()
        if profile is None:
            return None
        if not profile.erasing:
            if now < profile.seen + self._retention:
                return min(profile.seen + self._retention, now + LONGEST_WAIT)
            if not await self._guests.begin_erasure(player, unless_seen_after=profile.seen):
                return now + MINUTE
        await self.erase(player)
        return None
