"""From the first page to the last card, by clicking."""

import asyncio
import signal

import pytest
from playwright.async_api import expect

from bench import rig
from tests.browser.visitors import CAN_PLAY, DESK


async def host_and_friend(visit, server, game, seats):
    host = await (await visit(server, size=DESK)).open(f"/host?game={game}")
    await host.page.get_by_label("Your name").fill("Host")
    if game != "peppa":
        await host.page.get_by_role("radio", name=str(seats), exact=True).check()
    await host.page.get_by_text("House rules").click()
    await host.page.get_by_label("Most deals").fill("1")
    await host.press("Create the table")
    friend = await (await visit(server)).open(await host(".address").inner_text())
    await friend.page.get_by_label("Your name").fill("Friend")
    await friend.press("Sit down")
    await expect(host(".chairs:not(.watchers)")).to_contain_text("Friend")
    await host.press("Deal the cards")
    return host, friend


@pytest.mark.parametrize(("game", "seats"), [("escoba", 4), ("peppa", 4)])
async def test_two_browsers_play_to_the_end_though_the_server_is_killed(
    visit, store_url, tmp_path, game, seats
):
    flags = ("--bot-delay", "0", *(("--redis", store_url) if store_url else ()))
    with rig.Node(tmp_path, *flags) as node:
        players = await host_and_friend(visit, node, game, seats)
        for _ in range(3):
            await asyncio.gather(*(player.take_turn() for player in players))
        node.stop(signal.SIGKILL)
        await players[1].sees("Reconnecting")
        await asyncio.to_thread(node.start)
        await asyncio.gather(*(player.play_to_the_end() for player in players))
        assert await players[0].totals() == await players[1].totals() != []
        for player in players:
            await player.sees("Shuffle verified")


async def test_scopa_is_played_to_its_end_and_then_again(small_house, visit):
    players = await host_and_friend(visit, await small_house.node(), "scopa", 3)
    await asyncio.gather(*(player.play_to_the_end() for player in players))
    await players[0].sees("Shuffle verified")
    await players[0].press("Rematch")
    await players[1].sees("Host wants a rematch")
    await players[1].press("Rematch")
    for player in players:
        await expect(player(".hand .card")).to_have_count(3)
        await expect(player("dialog")).to_have_count(0)


async def test_a_game_against_bots_is_one_tap_from_home_and_stays_under_your_tables(
    small_house, visit
):
    player = await (await visit(await small_house.node())).open("/")
    await player.page.get_by_role("radio", name="Hard").check()
    await player.button("Play the bots").nth(1).click()
    await expect(player(".hand .card")).to_have_count(10)
    await expect(player.page).to_have_title("● Your turn · Sobremesa")
    room = await small_house.stored(player.page.url.rpartition("/")[2])
    assert [seat.bot for seat in room.seats] == [None, "hard", "hard", "hard"]
    await player.press("Menu", "Home")
    await player.page.get_by_role("link", name="Your turn").click()
    await expect(player(".hand .card")).to_have_count(10)


async def test_a_match_can_be_played_by_keyboard_alone_and_is_told_to_screen_readers(
    small_house, visit
):
    code, (guest,), _ = await small_house.table(people=1, options={"max_deals": 1})
    player = await (await visit(small_house.nodes[0], guest)).open(f"/r/{code}")
    await player(CAN_PLAY).first.wait_for()
    while not await player(f"{CAN_PLAY}:focus").count():
        await player.page.keyboard.press("Tab")
    for played in range(18):
        await expect(player(".hand.asked .card")).to_have_count(3 - played % 3)
        await expect(player(f"{CAN_PLAY}:focus")).to_be_visible()
        for key in ("ArrowRight", "Enter", "Enter"):
            await player.page.keyboard.press(key)
    await expect(player("dialog").get_by_role("button", name="Rematch")).to_be_focused()
    told = player.page.get_by_role("log", include_hidden=True)
    for words in ("Anís plays the", "Your turn", "End of the deal"):
        await expect(told).to_contain_text(words)
