"""Leaderboards: a ranking of players, read with names and with equal scores sharing a rank."""

import asyncio
import math
from collections import Counter

from protocol.api import Placing
from protocol.errors import Code, Refusal
from server.names import skeleton
from server.players import ratings
from server.players.guests import Guests
from server.players.profile import Profile
from server.store.base import Store

SEARCHED_ABOVE, SEARCHED = 20, 200
"""Where a reported name is looked for. It may have moved, or share its rank with many."""


def _withheld_from(player: str) -> str:
    """A hidden guest's scores, by leaderboard, kept so that they can be put back."""
    return f"withheld:{player}"


class Boards:
    def __init__(self, store: Store, guests: Guests) -> None:
        self._store = store
        self._guests = guests

    async def update_rating(self, profile: Profile, game: str) -> None:
        """List the player's rating, or unlist it if it is provisional or they are hidden."""
        skill, board = profile.skills.get(game), ratings.ratings_of(game)
        if skill and skill.established and not profile.hidden:
            await self._store.rank(board, profile.player, ratings.shown(skill))
        else:
            await self._store.unrank(board, profile.player)

    async def withhold(self, board: str, player: str) -> None:
        if (score := await self._store.score(board, player)) is not None:
            await self._store.rank(_withheld_from(player), board, score)
            await self._store.unrank(board, player)

    async def withheld(self, board: str, player: str) -> float | None:
        return await self._store.score(_withheld_from(player), board)

    async def drop_withheld(self, player: str) -> None:
        await self._store.drop(_withheld_from(player))

    async def _read(
        self, board: str, offset: int, limit: int
    ) -> tuple[list[tuple[Profile | None, float]], bool]:
        """A hidden guest may have scored since they were hidden, and is withheld on sight."""
        while True:
            found = await self._store.page(board, offset, limit + 1)
            profiles = await self._guests.profiles.get_many(player for player, _ in found[:limit])
            intruders = [p for p in profiles if p and p.hidden and not p.erasing]
            if not intruders:
                scores = (score for _, score in found)
                return list(zip(profiles, scores, strict=False)), len(found) > limit
            for profile in intruders:
                await self.withhold(board, profile.player)

    async def page(
        self, board: str, offset: int, limit: int, viewer: str | None
    ) -> tuple[list[Placing], bool]:
        """A page of the leaderboard, and whether there is more."""
        entries, more = await self._read(board, offset, limit)
        ranks: dict[float, int] = {}
        if entries:
            ranks[entries[0][1]] = 1 + await self._store.count_above(board, entries[0][1])
        for place, (_, score) in enumerate(entries, offset + 1):
            ranks.setdefault(score, place)
        shown = [(profile, score) for profile, score in entries if profile and not profile.hidden]
        tags = await self._tags([profile for profile, _ in shown])
        placings = [
            Placing(ranks[score], profile.name, int(score), profile.player == viewer, tag)
            for (profile, score), tag in zip(shown, tags, strict=True)
        ]
        return placings, more

    async def _tags(self, profiles: list[Profile]) -> list[str | None]:
        """The whole directory is asked, since the lookalike may be on another page."""
        here = Counter(skeleton(profile.name) for profile in profiles)
        shared = await asyncio.gather(*(self._guests.directory.is_shared(p.name) for p in profiles))
        return [
            profile.tag if elsewhere or here[skeleton(profile.name)] > 1 else None
            for profile, elsewhere in zip(profiles, shared, strict=True)
        ]

    async def score(self, board: str, profile: Profile) -> float | None:
        """The guest's, even if it is withheld from others."""
        score = await self._store.score(board, profile.player)
        if score is None and profile.hidden:
            return await self.withheld(board, profile.player)
        return score

    async def placing(self, board: str, profile: Profile) -> Placing | None:
        """The guest's own. One who is hidden from others still sees their daily scores."""
        score = await self.score(board, profile)
        if score is None:
            return None
        rank, (tag,) = 1 + await self._store.count_above(board, score), await self._tags([profile])
        return Placing(rank, profile.name, int(score), True, tag)

    async def find(self, board: str, rank: int, name: str, tag: str | None) -> Profile:
        """The guest behind a row that someone saw."""
        entries, _ = await self._read(board, max(0, rank - 1 - SEARCHED_ABOVE), SEARCHED)
        for profile, _ in entries:
            if (
                profile
                and not profile.hidden
                and profile.name == name
                and tag in (None, profile.tag)
            ):
                return profile
        raise Refusal(Code.NOT_FOUND, "that name is no longer at that place on the leaderboard")

    async def size(self, board: str) -> int:
        return await self._store.count_above(board, -math.inf)
