"""Quick match always leads to a game."""

import asyncio
from collections import Counter

import pytest

from protocol.api import Invite, NewRoom, QuickMatch
from tests.engine.tables import refused


async def queue(guest, game="escoba"):
    return (await guest.call("POST", "/quick-match", Invite, QuickMatch(game))).code


async def strangers(house, how_many):
    nodes = house.nodes or [await house.node()]
    return [await house.guest(node=nodes[n % len(nodes)]) for n in range(how_many)]


@pytest.mark.parametrize(("game", "seats"), [("escoba", 2), ("peppa", 4)])
async def test_people_who_ask_at_the_same_instant_on_different_nodes_all_meet(
    spread_house, game, seats
):
    guests = await strangers(spread_house, 12)
    codes = await asyncio.gather(*(queue(guest, game) for guest in guests))
    assert set(Counter(codes).values()) == {seats}
    tables = await asyncio.gather(*map(spread_house.join, guests, codes))
    for table in tables:
        assert (await table.until(lambda state: state.view)).room.rated


async def test_asking_twice_at_once_holds_one_seat(spread_house):
    guest, other = await strangers(spread_house, 2)
    assert len({*await asyncio.gather(queue(guest), queue(guest)), await queue(other)}) == 1
    assert len((await spread_house.get("/me/rooms", guest))["rooms"]) == 1


async def test_two_meet_though_the_first_was_briefly_disconnected(spread_house):
    house = spread_house
    one, two = await strangers(house, 2)
    await house.leave(await house.join(one, code := await queue(one)))
    await house.wait(3)
    assert await queue(two) == code
    assert (await house.join(two, code)).state.room.phase == "lobby"
    assert (await house.join(one, code)).state.room.rated


async def test_someone_who_has_left_the_queue_is_not_dealt_in_and_strands_nobody(house):
    gone, one, two = await strangers(house, 3)
    await house.leave(await house.join(gone, await queue(gone)))
    tables = [await house.join(guest, await queue(guest)) for guest in (one, two)]
    for table in tables:
        assert (await table.until(lambda state: state.view)).room.rated
    assert (await house.get("/me/rooms", gone))["rooms"] == []


async def test_two_left_waiting_in_different_rooms_are_brought_together(house):
    one, never_comes, two = await strangers(house, 3)
    waiting = await house.join(one, first := await queue(one))
    await queue(never_comes)
    await house.join(two, second := await queue(two))
    assert first != second
    await house.wait(16)
    assert (await queue(one), await queue(two)) == (first, first)
    await house.join(two, first)
    assert (await waiting.until(lambda state: state.view)).room.rated


async def test_nobody_is_seated_at_a_hosted_table_and_the_queue_is_not_listed(house):
    host, guest = await strangers(house, 2)
    hosted = (await host.host(NewRoom("escoba", 2, private=False, options={"target": 1}))).code
    await house.join(host, hosted)
    state = (await house.join(guest, await queue(guest))).state
    assert (state.room.kind, state.room.options["target"], state.clock_ms) == ("quick", 15, 15_000)
    assert [room["code"] for room in (await house.get("/rooms"))["rooms"]] == [hosted]


async def test_a_private_only_server_has_no_public_play(small_house):
    house = small_house
    await house.node(private_only=True)
    guest = await house.guest()
    replies = [
        await house.http("GET", "/api/v1/rooms"),
        await house.http("POST", "/api/v1/quick-match", guest, json={"game": "escoba"}),
        await house.http(
            "POST", "/api/v1/rooms", guest, json={"game": "escoba", "seats": 2, "private": False}
        ),
    ]
    assert {reply.json()["error"]["code"] for reply in replies} == {"not_allowed"}
    assert (await house.get("/games"))["private_only"]
    assert await guest.host(NewRoom("escoba", 2))


async def test_people_and_bots_queue_apart(small_house):
    person, *bots = await strangers(small_house, 3)
    for bot in bots:
        await bot.become_guest("Bot", program=True)
    assert await queue(person) != await queue(bots[0]) == await queue(bots[1])


async def test_nobody_plays_two_rated_matches_at_once(house):
    one, two, other = await strangers(house, 3)
    elsewhere = await queue(one, "scopa")
    tables = [await house.join(guest, await queue(guest)) for guest in (one, two)]
    playing = (await tables[0].until(lambda state: state.view)).room.code
    assert (await house.stored(elsewhere)).seated() == set()
    assert [await queue(one, game) for game in ("escoba", "peppa")] == [playing] * 2
    hosted = await other.host(NewRoom("escoba", 2, private=False, turn_seconds=30))
    with refused("not_allowed", "rated match"):
        await (await house.join(one, hosted.code)).sit()


async def test_the_catalogue_says_whether_there_is_any_public_play_to_show(small_house):
    assert not (await small_house.get("/games"))["has_public_rooms"]
    await small_house.table(private=False, start=False)
    games = await small_house.get("/games")
    assert (games["has_public_rooms"], games["has_ratings"]) == (True, False)
