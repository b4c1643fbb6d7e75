"""A slip of the finger, or something that happens meanwhile, never undoes what the player chose."""

import re

from playwright.async_api import expect

from protocol.views import Capture
from tests.browser.table.finger import Finger, middle_of
from tests.browser.table.positions import cards_in, view_on_turn
from tests.browser.table.test_at_once import hold_back
from tests.browser.test_upgrading import Upgrade
from tests.browser.visitors import arrange
from tests.house import play_out

KEEP_SOCKET = """{
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (data) { window.socket = this; send.call(this, data); };
}"""


async def pause(player):
    await player.page.clock.pause_at(await player.page.evaluate("Date.now()") / 1000 + 5)


async def point_in(locator, across, down):
    box = await locator.bounding_box()
    return box["x"] + across * box["width"], box["y"] + down * box["height"]


async def test_an_overshoot_a_bounce_and_a_near_miss_lay_no_card_down(seated):
    last = Capture(1, "9c", ("9d",), 0)
    player, (_, rival) = await seated(
        "cassino", ["3h 8s 11s 12c", "7c 6c"], touch=True, table="5s 13h", last_capture=last
    )
    finger = await Finger.on(player)
    await player.resize((568, 262))
    await player.card("12c").hover()
    start, (edge, _) = await middle_of(player.card("12c")), await point_in(player(".felt"), 1, 0)
    await finger.slide(start, (edge - 3, start[1]))
    await expect(player(".hand .card").first).to_have_attribute("data-card", "12c")

    await player.resize((320, 454))
    await player.card("11s").tap()
    await player(".memory").tap()
    await player("dialog[open]").wait_for()
    await pause(player)
    button = await middle_of(player(".commit"))
    for _ in range(2):
        await player.page.touchscreen.tap(*button)
        await player.page.clock.run_for(100)
    assert await player("dialog[open]").count() == 0
    assert await cards_in(player(".hand .raised")) == {"11s"}
    await player.page.clock.resume()

    x, foot = await point_in(player.card("5s"), 0.3, 1)
    await finger.slide(await point_in(player.card("3h"), 0.3, 0.8), (x, foot + 4))
    assert (await view_on_turn(rival))["table"] == ["13h"]


async def test_a_late_hint_the_forward_button_and_an_upgrade_surprise_nobody(small_house, visit):
    code, (guest,), _ = await small_house.table(people=1)
    await arrange(small_house, code, ["2c 7o 9b", "1c 1e 1b"], table="8e 6c 10b")
    player = await visit(small_house.nodes[0], guest)
    page = player.page
    await page.clock.install()
    await (await player.open(f"/r/{code}")).card("2c").wait_for()
    await pause(player)
    await hold_back(player)
    await player.press("Hint")
    await player.card("2c").click()
    await page.evaluate("release()")
    await expect(player(".hand .raised")).to_have_attribute("data-card", "7o")
    await player(".commit").click()
    await page.clock.resume()

    for _ in range(2):
        await player.press("Menu")
        await player("dialog[open]").wait_for()
        await page.go_back()
        await expect(player("dialog[open]")).to_have_count(0)
        await page.go_forward()
    assert await cards_in(player(".hand .card")) == {"2c", "7o", "9b"}

    await page.route(re.compile(r"/es-\w+\.json"), lambda route: route.fulfill(status=404), times=1)
    await player.press("Menu", "Settings")
    await page.get_by_role("combobox", name="Language").select_option(label="Español")
    await expect(player("html")).to_have_attribute("lang", "es")


async def test_a_hold_outlasts_a_dropped_socket_and_a_search_an_upgrade(small_house, visit):
    code, (guest, _), (own, friend) = await small_house.table(options={"max_deals": 1})
    await play_out(own, friend)
    host = await visit(small_house.nodes[0], guest)
    await host.page.add_init_script(KEEP_SOCKET)
    await host.page.clock.install()
    await (await host.open(f"/r/{code}")).press("More", "Change game")
    await friend.until(lambda state: state.room.held)
    await small_house.leave(own)
    await pause(host)
    await host.page.evaluate("socket.close()")
    await friend.until(lambda state: not state.room.held)
    await host.page.clock.resume()
    await friend.until(lambda state: state.room.held)

    await (await host.open("/quick?game=escoba"))(".searching").wait_for()
    await (upgrade := Upgrade(host)).announce()
    await upgrade.is_put_off()
