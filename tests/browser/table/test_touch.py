"""The gestures that are most easily taken for others, made by touch."""

from playwright.async_api import expect

from tests.browser.table.finger import Finger
from tests.browser.table.positions import build, cards_in, view_on_turn
from tests.browser.visitors import NO_PASS

FOUR_HANDS = ["1o 2c 3e 4b 5o", "1c 3c 4c 5c 6c", "1e 2e 4e 5e 6e", "1b 2b 3b 5b 6b"]


async def held(player):
    return await player(".hand .card").evaluate_all("(all) => all.map((it) => it.dataset.card)")


async def test_a_drag_never_plays_another_capture_than_the_one_chosen(seated):
    player, (_, rival) = await seated("escoba", ["7b 1o", "1c"], touch=True, table="8c 5c 6e 3b")
    finger = await Finger.on(player)
    await finger.drag("7b", player.card("6e"))
    await expect(player(".refusal")).to_contain_text("your 7 can’t make 15 with it")
    await player.card("7b").tap()
    await player(".way").filter(has=player.page.get_by_label("sota of cups")).tap()
    await finger.drag("7b", player.card("5c"))
    await expect(player(".refusal")).to_have_text("You had chosen the lit cards.")
    assert await cards_in(player(".raised")) == {"7b", "8c"}
    await finger.drag("7b", player.card("8c"))
    assert (await view_on_turn(rival))["table"] == ["5c", "6e", "3b"]


async def test_a_drop_in_cassino_offers_its_meanings_with_their_explanation(seated):
    hands, builds = ["10h 10d 9s 1s", "7c"], (build(7, 1, "4h 3h"),)
    player, (_, rival) = await seated(
        "cassino", hands, touch=True, table="10s 5s 2d 1c", builds=builds
    )
    await player.resize((320, 454))
    finger = await Finger.on(player)
    await finger.drag("9s", player(".build"))
    await expect(player(".refusal")).to_contain_text("no build goes above 10")
    await finger.drag("10h", player.card("10s"))
    await expect(player(".offers button")).to_contain_text(["Take", "Build tens"])
    await player(".offers").get_by_text("Build tens").tap()
    await player.sees("nobody can raise")
    await player(".offers").get_by_text("Take").tap()
    await player(".commit").tap()
    assert (await view_on_turn(rival))["last_capture"]["take"] == ["10s"]


async def test_the_bounce_of_an_unsteady_tap_does_nothing(seated):
    player, (_, rival) = await seated("escoba", ["7b 1o", "1c"], touch=True, table="8c")
    clock = player.page.clock
    await clock.pause_at(await player.page.evaluate("Date.now()") / 1000 + 5)
    for card in ("8c", "8c", "7b", "7b", "7b", "7b"):
        await player.card(card).tap()
        await clock.run_for(100)
    assert await cards_in(player(".picked, .hand .raised")) == {"8c", "7b"}
    await clock.run_for(300)
    await player.card("7b").tap()
    assert (await view_on_turn(rival))["table"] == []


async def test_a_swipe_up_from_the_hand_leaves_the_pass_alone(seated):
    player, _ = await seated("peppa", FOUR_HANDS, touch=True)
    await player.resize((320, 454))
    for card in ("1o", "2c"):
        await player.card(card).tap()
    await (await Finger.on(player)).drag("3e", player(".felt"))
    await player.sees("Tap the cards that you want to pass.")
    assert await cards_in(player(".raised")) == {"1o", "2c"}


async def test_where_the_table_does_not_fit_a_swipe_scrolls_it_and_plays_nothing(seated):
    player, _ = await seated("peppa", FOUR_HANDS, touch=True, **NO_PASS, leaders=(0,))
    await player.resize((320, 380))
    order = await held(player)
    await (await Finger.on(player)).drag("3e", player(".felt"))
    await player.page.wait_for_function("() => document.querySelector('main').scrollTop > 0")
    assert await held(player) == order
    assert await player(".raised, .cross .card").count() == 0


async def test_a_hand_keeps_the_order_that_its_player_gives_it(seated):
    player, _ = await seated("peppa", FOUR_HANDS, touch=True, **NO_PASS, leaders=(0,))
    await player.resize((568, 262))
    assert await held(player) == ["5o", "1o", "4b", "2c", "3e"]
    await player.press("Menu", "Settings")
    await player.page.get_by_label("By rank").check()
    await player.press("Close")
    assert await held(player) == ["2c", "3e", "4b", "5o", "1o"]
    await (await Finger.on(player)).drag("5o", player.card("2c"))
    await player.card("3e").press("Shift+ArrowRight")
    await expect(player.card("3e")).to_be_focused()
    await player.page.reload()
    await player.card("2c").tap()
    assert await held(player) == ["5o", "2c", "4b", "3e", "1o"]
    await player(".commit").tap()
    await expect(player(".hand .card")).to_have_count(4)
    assert await held(player) == ["5o", "4b", "3e", "1o"]
