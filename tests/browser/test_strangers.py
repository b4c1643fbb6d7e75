"""Quick match, and public tables."""

import re

from playwright.async_api import expect

from protocol import messages
from tests.house import play_out
from tests.players.moderated import rank


async def look_for_a_match(visit, node, name):
    player = await (await visit(node)).open("/lobby")
    await player.page.get_by_label("Your name").fill(name)
    await player.press("Escoba del 15")
    return player


async def test_quick_match_seats_two_strangers_and_a_third_finds_them_and_watches(house, visit):
    node = await house.node()
    one = await look_for_a_match(visit, node, "One")
    await one.sees("Only you are waiting")
    for player in (one, await look_for_a_match(visit, node, "Two")):
        await expect(player(".hand .card")).to_have_count(3)
    watcher = await (await visit(node)).open("/lobby")
    await watcher.page.get_by_label("Your name").fill("Three")
    await watcher.page.get_by_role("link", name="One and Two").click()
    await watcher.press("Watch")
    await watcher.sees("Watching")
    await expect(watcher(".hand .card")).to_have_count(0)
    await one.press("1 watching")
    await expect(one(".watchers")).to_contain_text("Three")


async def test_leaving_the_wait_leaves_the_queue_and_a_long_wait_offers_bots(small_house, visit):
    node = await small_house.node()
    gone = await look_for_a_match(visit, node, "Gone")
    await gone.sees("Looking for players")
    await gone(".brand").click()
    player = await visit(node)
    await player.page.clock.install()
    await player.open("/quick?game=escoba")
    await player.page.get_by_label("Your name").fill("Patient")
    await player.press("Find a match")
    await player.sees("Only you are waiting")
    await small_house.wait(20)
    await player.page.clock.fast_forward(20_000)
    await player.press("Play now, with bots")
    await expect(player(".hand .card")).to_have_count(3)
    room = await small_house.get(f"/rooms/{player.page.url.rpartition('/')[2]}")
    assert sorted(seat["name"] for seat in room["seats"] if not seat["bot"]) == ["Patient"]


async def test_a_public_table_says_whether_it_is_rated_and_who_has_gone_afterwards(
    small_house, visit
):
    house = small_house
    node, guest = await house.node(), await house.guest("Host")
    host = await (await visit(node, guest)).open("/lobby")
    await host.press("Set a table")
    await host.page.get_by_label("Your name").fill("Host")
    await host.page.get_by_role("radio", name="Quick").check()
    await host.press("Create the table")
    await host.sees("Not rated unless every chair has a person in it")
    code = host.page.url.rpartition("/")[2]
    own = await house.join(guest, code)
    stranger = await house.join(await house.guest("Stranger"), code)
    await stranger.sit()
    await host.sees("This match will be rated")
    await host.press("Options for Stranger", "Swap with Host")
    await host.sees("Not rated until every player is ready")
    await stranger.send(messages.Ready("ready"))
    await host.sees("This match will be rated")
    await host.press("Deal the cards")
    await expect(host(".hand .card")).to_have_count(3)
    await host.open("about:blank")
    await play_out(own, stranger)
    await host.open(f"/r/{code}")
    await expect(host(".rating-change")).to_have_count(2)
    await host.press("Rematch")
    await house.leave(stranger)
    await house.wait(31)
    await host.sees("Stranger has gone")
    await host.press("Wait for new players")
    await host.sees("Who is playing")


async def test_going_back_to_a_search_that_was_stopped_does_not_start_it_again(small_house, visit):
    player = await look_for_a_match(visit, await small_house.node(), "Ana")
    await player.press("Stop looking")
    await player.sees("Open now")
    asked = []
    player.page.on("request", lambda request: asked.append(request.url))
    await player.page.go_back()
    await player.sees("Find a match")
    assert [url for url in asked if url.endswith("/quick-match")] == []
    await player.press("Find a match")
    await player.sees("Looking for players")


async def test_the_home_page_offers_ratings_and_public_tables_once_there_are_some(
    small_house, visit
):
    house = small_house
    player = await (await visit(await house.node())).open("/")
    await expect(player(".places a")).to_have_count(1)
    await player.press("Play with someone new")
    await player.sees("Quick match")
    await house.table(people=1, start=False, private=False)
    await rank(house, await house.guest())
    await house.wait(60)
    await player.open("/")
    await expect(player(".places a")).to_contain_text(["Daily", "Public tables", "Ratings"])


async def test_a_private_only_server_offers_nothing_public(small_house, visit):
    node = await small_house.node(private_only=True)
    guest = await rank(small_house, await small_house.guest())
    player = await (await visit(node, guest, timezone_id="America/Argentina/Cordoba")).open("/")
    await expect(player(".places a")).to_have_count(1)
    await expect(player("a[href$='/lobby']")).to_have_count(0)
    await player.press("Daily challenge The same cards for everyone")
    await player.sees("Your last days")
    await expect(player("main")).not_to_contain_text(re.compile("rank|leaderboard", re.IGNORECASE))
    await player.sees(re.compile("This day ends on 14 Mar 2030.* 21:00"))
    await (await player.open("/host?public")).sees("Create the table")
    await expect(player.page.get_by_role("switch", name="Public")).to_have_count(0)
