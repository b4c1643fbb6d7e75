"""The cards do what the player meant, by tap, drag or key."""

from playwright.async_api import expect

from tests.browser.table.positions import cards_in, play, put_down, tap, tap_again, view_on_turn

HANDS, FOUR_WAYS = ["5c 9b", "1c 2c"], "3c 7c 7o 3e"


async def drag(player, card, target):
    await player.card(card).hover()
    await player.page.mouse.down()
    box = await target.bounding_box()
    await player.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=4)
    await player.page.mouse.up()


async def test_taps_add_up_in_any_order_and_only_a_second_tap_plays(seated):
    player, (_, rival) = await seated("escoba", HANDS, table=FOUR_WAYS)
    await tap(player, "7o 3c 5c")
    assert await cards_in(player(".raised")) == {"5c", "7o", "3c"}
    await player.page.keyboard.press("Escape")
    await expect(player(".raised")).to_have_count(0)
    await tap(player, "5c 7o 3e 5c")
    assert (await view_on_turn(rival))["table"] == ["3c", "7c"]


async def test_a_drag_plays_the_way_that_it_is_dropped_on_and_off_the_table_plays_nothing(seated):
    player, (_, rival) = await seated("escoba", HANDS, table=FOUR_WAYS)
    await drag(player, "9b", player(".bar"))
    await player.card("3e").click()
    await drag(player, "5c", player.card("7c"))
    assert (await view_on_turn(rival))["table"] == ["3c", "7o"]


async def test_for_those_who_prefer_the_button_nothing_else_plays(seated):
    player, (_, rival) = await seated("escoba", HANDS, table=FOUR_WAYS)
    await player.press("Menu", "Settings")
    await player.page.get_by_label("The button alone").check()
    await player.press("Close")
    await tap(player, "5c")
    await tap_again(player, "5c")
    await expect(player(".raised")).to_have_count(0)
    await drag(player, "5c", player.card("7o"))
    await player.card("9b").click()
    await player.press("Capture")
    assert (await view_on_turn(rival))["table"] == ["7c", "7o"]


async def test_a_held_key_only_chooses_and_arrows_reach_the_table(seated):
    player, (_, rival) = await seated("escoba", HANDS, table=FOUR_WAYS)
    keyboard = player.page.keyboard
    await player.card("5c").focus()
    for _ in range(3):
        await keyboard.down("Enter")
    await keyboard.up("Enter")
    for key in ("ArrowUp", "ArrowRight", "Enter", "ArrowRight", "ArrowRight", "Enter"):
        await keyboard.press(key)
    await expect(player.page.get_by_role("log")).to_contain_text("7 of cups and 3 of swords")
    for key in ("ArrowDown", "Enter"):
        await keyboard.press(key)
    assert (await view_on_turn(rival))["table"] == ["3c", "7o"]


async def test_a_forced_card_plays_itself_if_the_player_wishes(seated):
    player, (_, rival) = await seated(
        "escoba", ["5c 9b", "1c 2c"], settings={"play-forced": True}, table=""
    )
    await player.page.clock.run_for(2000)
    await put_down(player, "9b")
    await play(rival, "1c")
    await expect(player(".hand .card")).to_have_count(0)


async def test_a_tap_out_of_turn_leaves_no_notice_behind(seated):
    player, (_, rival) = await seated("escoba", HANDS, table="9o", dealer=0)
    await player.card("9o").click()
    await expect(player(".refusal")).to_have_text("Waiting for Guest 1")
    await play(rival, "1c")
    await player.sees("Your turn. Choose a card.")
    assert await player.page.get_by_text("Waiting for").count() == 0
