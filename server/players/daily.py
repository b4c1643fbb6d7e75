"""The daily challenge: the same deals for everyone, once."""

import hmac
import secrets
from datetime import UTC, date, datetime, time, timedelta
from typing import Literal

from msgspec.structs import replace

from protocol.errors import Code, Refusal
from server.bots.medium.editions import FIRST, LATEST
from server.clock import Clock
from server.durations import DAY, HOUR
from server.engine.games import GAMES, find_game
from server.engine.match import Rules
from server.rooms.codes import code_from
from server.rooms.machine.actions import Guest
from server.rooms.machine.room import SharedDeals
from server.rooms.machine.spec import RoomSpec
from server.rooms.runtime.registry import Rooms
from server.store.base import Store
from server.store.documents import Documents
from server.store.formats import Format
from server.store.reminders import LONGEST_WAIT
from server.stored import StoredStruct

GRACE = 2 * HOUR
DAILY_GAMES = tuple(name for name, game in GAMES.items() if game.daily)
PAGE = 500


class Secret(StoredStruct, frozen=True):
    format: Literal[2]
    key: bytes
    mediums: tuple[tuple[str, int], ...]
    """Each edition of medium that this store has had, after the first day that it plays."""

    def derive(self, *words: str) -> bytes:
        return hmac.digest(self.key, " ".join(words).encode(), "sha256")

    def medium_on(self, day: str) -> int:
        return max(edition for since, edition in self.mediums if since <= day)

    def with_latest_medium(self, since: date) -> "Secret":
        if self.mediums[-1][1] >= LATEST:
            return self
        return replace(self, mediums=(*self.mediums, (since.isoformat(), LATEST)))


SECRET = Format("secret", Secret, lambda old: old | {"format": 2, "mediums": [("", FIRST)]})


def board_of(game: str, day: str) -> str:
    return f"daily:{game}:{day}"


def days_of(game: str, player: str) -> str:
    return f"days:{game}:{player}"


def closing(day: date) -> float:
    return datetime.combine(day, time(), UTC).timestamp() + DAY + GRACE


def daily_game(name: str | None) -> str:
    if name and not find_game(name).daily:
        raise Refusal(Code.UNKNOWN_GAME, f"the daily challenges are {' and '.join(DAILY_GAMES)}")
    return name or DAILY_GAMES[0]


class Dailies:
    def __init__(self, store: Store, clock: Clock, rooms: Rooms, retention: float) -> None:
        self._rooms = rooms
        self._store = store
        self._clock = clock
        self._secrets = Documents(self._store, SECRET)
        self._retention = retention

    def today(self) -> date:
        return datetime.fromtimestamp(self._clock.now(), UTC).date()

    async def _secret(self) -> Secret:
        secret = await self._secrets.get("daily")
        if secret and secret.mediums[-1][1] >= LATEST:
            return secret
        # Somebody may have played today before the upgrade, so the new medium begins tomorrow.
        tomorrow = self.today() + timedelta(days=1)
        fresh = Secret(2, secrets.token_bytes(32), (("", LATEST),))
        return await self._secrets.upsert(
            "daily", fresh, lambda stored: stored.with_latest_medium(tomorrow)
        )

    async def attempt(self, guest: Guest, game: str) -> tuple[str, bool]:
        """The code of today's room, and whether it is new. The code is derived, so there is one."""
        today, daily = self.today(), GAMES[game].daily
        assert daily is not None
        day, secret = today.isoformat(), await self._secret()
        code = code_from(secret.derive("room", game, day, guest.player))
        if await self._rooms.find(code):
            return code, False
        spec = RoomSpec(
            kind="daily",
            rules=Rules.of(game, daily.seats, daily.options),
            seats=(guest,),
            host=guest,
            deals=SharedDeals(
                secret.derive("deals", game, day), closing(today), secret.medium_on(day)
            ),
            belongs_to=day,
            code=code,
        )
        return await self._rooms.open(spec)

    async def enter(self, player: str, game: str, day: str, score: int) -> None:
        await self._store.remind(board_of(game, day), self._clock.now() + DAY)
        await self._store.rank(days_of(game, player), day, date.fromisoformat(day).toordinal())
        await self._store.rank(board_of(game, day), player, score)

    async def days_played(self, player: str, game: str) -> list[date]:
        """Latest first."""
        days: list[date] = []
        while page := await self._store.page(days_of(game, player), len(days), PAGE):
            days += [date.fromisoformat(day) for day, _ in page]
        return days

    def streak(self, days: list[date]) -> int:
        """Days in a row. Today's challenge may be still to play."""
        if not days or (self.today() - days[0]).days > 1:
            return 0
        return sum((days[0] - day).days == back for back, day in enumerate(days))

    async def forget(self, player: str) -> None:
        for game in DAILY_GAMES:
            for day in await self.days_played(player, game):
                await self._store.unrank(board_of(game, day.isoformat()), player)
            await self._store.drop(days_of(game, player))

    async def expire(self, name: str) -> float | None:
        game, _, day = name.partition(":")
        ends, now = closing(date.fromisoformat(day)) + self._retention, self._clock.now()
        if now < ends:
            return min(ends, now + LONGEST_WAIT)
        await self._store.drop(board_of(game, day))
        return None
