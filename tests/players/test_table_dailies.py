"""The members of a kept table see each other's daily scores, and nobody else does."""

from datetime import timedelta

import pytest

from protocol import messages
from protocol.api import Invite
from server.durations import DAY
from tests.house import play_out
from tests.players.moderated import ADMIN_TOKEN, admin, player_of


async def kept_table(house, people=3):
    code, guests, tables = await house.table(seats=people, people=people, options={"max_deals": 1})
    await play_out(*tables)
    await tables[0].send(messages.Keep("k", "Fridays"))
    return code, guests, tables


async def score(house, guest, points, game="escoba", days_ago=0):
    day = house.services.dailies.today() - timedelta(days_ago)
    await house.services.dailies.enter(player_of(guest), game, day.isoformat(), points)


async def scores(house, code, guest):
    games = (await house.get(f"/rooms/{code}/daily", guest))["games"]
    return {
        game: [(row["name"], row["today"], row["yesterday"]) for row in rows]
        for game, rows in games.items()
    }


async def refusal(house, code, guest):
    return (await house.http("GET", f"/api/v1/rooms/{code}/daily", guest)).json()["error"]["code"]


async def test_on_a_private_server_the_table_sees_the_score_that_its_player_sees(house, store_url):
    for _ in range(2 if store_url else 1):
        await house.node(private_only=True)
    code, (friend, player), (_, at_table) = await kept_table(house, people=2)
    await house.leave(at_table)
    daily = await house.join(player, (await player.call("POST", "/daily", Invite)).code)
    assert await scores(house, code, friend) == {}
    await play_out(daily)
    own = (await house.get("/me/daily", player))["days"][0]["score"]
    # A score and a name are all that is told, so there is no way from here to the cards.
    row = {"person": at_table.state.person, "name": "Guest 1", "alike": None, "yesterday": None}
    found = await house.get(f"/rooms/{code}/daily", friend)
    assert found == {"games": {"escoba": [row | {"today": own}]}}

    await house.skip(DAY)
    assert await scores(house, code, friend) == {"escoba": [("Guest 1", None, own)]}
    await house.skip(DAY)
    assert await scores(house, code, friend) == {}


async def test_the_best_of_today_comes_first_and_outsiders_are_not_listed(small_house):
    house = small_house
    code, guests, _ = await kept_table(house)
    await score(house, guests[0], 40, "peppa", days_ago=1)
    await score(house, guests[1], -30, "peppa")
    await score(house, guests[2], 0, "peppa")
    await score(house, await house.guest("Outsider"), 99, "peppa")
    assert await scores(house, code, guests[0]) == {
        "peppa": [("Guest 2", 0, None), ("Guest 1", -30, None), ("Guest 0", None, 40)]
    }


async def test_only_the_members_of_a_kept_table_may_look(small_house):
    house = small_house
    code, (host, _, removed), tables = await kept_table(house)
    await tables[0].send(messages.Remove("r", person=tables[2].state.person))
    assert await refusal(house, code, None) == "unauthorized"
    assert await refusal(house, code, await house.guest()) == "not_allowed"
    assert await refusal(house, code, removed) == "removed"
    await tables[0].send(messages.Release("l"))
    assert await refusal(house, code, host) == "not_allowed"


@pytest.mark.parametrize("how", ["erased", "removed", "banned", "unlisted"])
async def test_a_score_goes_when_its_guest_is(small_house, how):
    house = small_house
    await house.node(admin_token=ADMIN_TOKEN)
    code, guests, tables = await kept_table(house, people=2)
    for points, guest in enumerate(guests):
        await score(house, guest, points)
    assert len((await scores(house, code, guests[0]))["escoba"]) == 2
    if how == "erased":
        await house.http("DELETE", "/api/v1/me", guests[1])
    elif how == "removed":
        await tables[0].send(messages.Remove("r", person=tables[1].state.person))
    else:
        action = {"banned": "ban", "unlisted": "unlisting"}[how]
        await admin(house, "POST", f"/players/{player_of(guests[1])}/{action}")
    assert await scores(house, code, guests[0]) == {"escoba": [("Guest 0", 0, None)]}
    if how == "unlisted":
        assert ("Guest 1", 1, None) in (await scores(house, code, guests[1]))["escoba"]


async def test_someone_who_comes_back_on_another_browser_has_one_row(small_house):
    house = small_house
    code, (host, before), (hosting, old) = await kept_table(house, people=2)
    await score(house, before, 10, days_ago=1)
    await house.leave(old)
    now = await house.guest("New phone")
    await score(house, now, 20)
    new = await house.join(now, code)
    await new.send(messages.Claim("c", old.state.person))
    await hosting.send(messages.Recognise("r", new.state.person))
    assert await scores(house, code, host) == {"escoba": [("Guest 1", 20, 10)]}
