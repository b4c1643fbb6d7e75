"""Finding guests by name. Names that look alike are filed together.

Each guest is also filed under every three letters in a row of their name. A search for part of a
name then reads only the guests who have the rarest three letters of that part.
"""

import asyncio
import hashlib
import math
import unicodedata
from typing import Literal

from server.names import skeleton
from server.players.profile import PROFILE, Profile
from server.store.base import Store
from server.store.documents import Documents
from server.store.formats import Format
from server.stored import StoredStruct

PAGE = 50
"""Few, because a live game's move may wait behind these reads."""
MOST_SEARCHED = 1000
EVERYONE = "guests"
"""Where a part that is shorter than three letters is looked for."""


class Backfill(StoredStruct, frozen=True):
    """Its presence says that the guests from before the directory have been added to it."""

    format: Literal[1]


BACKFILL = Format("backfill", Backfill)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:24]


def _named(name: str) -> str:
    return f"named:{_digest(skeleton(name))}"


def _unaccented(name: str) -> str:
    return "".join(letter for letter in skeleton(name) if not unicodedata.combining(letter))


def _trigram_lists(name: str) -> set[str]:
    """Their members all score 0, which lets SQLite count them at once."""
    letters = _unaccented(name)
    trigrams = (letters[first : first + 3] for first in range(len(letters) - 2))
    return {f"trigram:{_digest(trigram)[:8]}" for trigram in trigrams}


def _lists_of(profile: Profile) -> set[str]:
    return {EVERYONE, _named(profile.name), *_trigram_lists(profile.name)}


class Directory:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._profiles = Documents(store, PROFILE)
        self._backfills = Documents(store, BACKFILL)

    async def add(self, profile: Profile) -> None:
        lists = {EVERYONE, *_trigram_lists(profile.name)}
        await asyncio.gather(
            self.note_visit(profile), *(self._store.rank(each, profile.player, 0) for each in lists)
        )

    async def note_visit(self, profile: Profile) -> None:
        await self._store.rank(_named(profile.name), profile.player, profile.seen)

    async def remove(self, profile: Profile) -> None:
        await self._take_off(_lists_of(profile), profile.player)

    async def move(self, before: Profile, after: Profile) -> None:
        await self.add(after)
        await self._take_off(_lists_of(before) - _lists_of(after), before.player)

    async def _take_off(self, lists: set[str], player: str) -> None:
        await asyncio.gather(*(self._store.unrank(each, player) for each in lists))

    async def is_shared(self, name: str) -> bool:
        """Whether more than one guest has a name that looks like this."""
        return len(await self._store.page(_named(name), 0, 2)) > 1

    async def find(self, name: str, limit: int) -> list[Profile]:
        """The guests most recently seen whose names look like this, with exact matches first."""
        await self._backfill()
        entries = await self._store.page(_named(name), 0, limit)
        profiles = await self._profiles.get_many(player for player, _ in entries)
        found = [each for each in profiles if each and skeleton(each.name) == skeleton(name)]
        return sorted(found, key=lambda profile: profile.name != name)

    async def search(self, text: str, limit: int) -> tuple[list[Profile], bool]:
        """What `find` gives, then names that contain the text; and whether there may be more."""
        whole, part = await self.find(text, limit), _unaccented(text)
        if not part:
            return whole, False
        size, rarest = await self._rarest(_trigram_lists(text) or {EVERYONE})
        known, containing = {profile.player for profile in whole}, list[Profile]()
        players = [player for player, _ in await self._store.page(rarest, 0, MOST_SEARCHED)]
        for first in range(0, len(players), PAGE):
            unknown = (player for player in players[first : first + PAGE] if player not in known)
            profiles = await self._profiles.get_many(unknown)
            containing += (each for each in profiles if each and part in _unaccented(each.name))
            if len(whole) + len(containing) > limit:
                break
        found = whole + sorted(containing, key=lambda profile: -profile.seen)
        return found[:limit], len(found) > limit or size > MOST_SEARCHED

    async def _rarest(self, lists: set[str]) -> tuple[int, str]:
        sizes = await asyncio.gather(*(self._store.count_above(each, -math.inf) for each in lists))
        return min(zip(sizes, lists, strict=True))

    async def _backfill(self) -> None:
        """Add the guests of earlier formats, once. Only the reminders list them all."""
        if await self._backfills.get("trigrams"):
            return
        prefix = self._profiles.key("")
        keys = [key async for key, _ in self._store.reminders() if key.startswith(prefix)]
        for first in range(0, len(keys), PAGE):
            players = (key.removeprefix(prefix) for key in keys[first : first + PAGE])
            profiles = await self._profiles.get_many(players)
            await asyncio.gather(
                *(self.add(each) for each in profiles if each and not each.erasing)
            )
        await self._backfills.create("trigrams", Backfill(1))
