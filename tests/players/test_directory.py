"""Searching by part of a name, and what that costs."""

import asyncio
import random

import pytest

from protocol.api import ProfileChange
from server.clock import Clock
from server.players import directory
from server.players.guests import Guests
from server.store.opening import open_store


@pytest.fixture
async def store(store_url, tmp_path):
    store = await open_store(store_url, tmp_path)
    yield store
    await store.close()


async def test_a_search_finds_just_the_guests_whose_present_names_contain_the_text(store):
    guests, chance = Guests(store, Clock()), random.Random(0)

    def word(shortest, longest):
        return "".join(chance.choices("abc", k=chance.randint(shortest, longest)))

    made = await asyncio.gather(*(guests.create(word(1, 8)) for _ in range(40)))
    renamed = (guests.edit(each.player, ProfileChange(word(1, 8))) for each, _ in made[:20])
    everyone = [*await asyncio.gather(*renamed), *(each for each, _ in made[20:])]
    for text in {word(1, 5) for _ in range(40)}:
        found, cut_short = await guests.directory.search(text.upper(), 100)
        wanted = [each.player for each in everyone if text in each.name]
        assert (sorted(each.player for each in found), cut_short) == (sorted(wanted), False)


async def test_a_rare_name_is_found_among_more_guests_than_a_search_reads(store, monkeypatch):
    monkeypatch.setattr(directory, "MOST_SEARCHED", 2)
    guests = Guests(store, Clock())
    await asyncio.gather(*map(guests.create, ["Guest"] * 30 + ["Guestavo"]))
    found, cut_short = await guests.directory.search("uestav", 100)
    assert ([each.name for each in found], cut_short) == (["Guestavo"], False)
    assert (await guests.directory.search("uest", 100))[1]
