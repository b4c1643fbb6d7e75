"""Staying the same guest: across erased storage, devices and languages."""

import json
import re

from playwright.async_api import expect

from protocol import messages
from tests.browser.visitors import HOST, arrange
from tests.house import play_out

NO_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("blocked", "SecurityError"); },
})"""
COMES_INTO_VIEW = "document.dispatchEvent(new Event('visibilitychange'))"


def name_field(visitor):
    return visitor.page.get_by_label("Your name")


async def save_name(visitor, name):
    await name_field(visitor).fill(name)
    await visitor.press("Save")
    await visitor.sees("Name saved")


async def token_of(visitor):
    stored = await visitor.page.evaluate("localStorage.getItem('sobremesa.guest')")
    return json.loads(stored)["token"]


async def test_a_guest_outlives_erased_storage_by_a_cookie_that_no_script_can_read(
    small_house, visit
):
    ana = await (await visit(await small_house.node())).open("/me")
    await save_name(ana, "Ana")
    token = await token_of(ana)
    await ana.page.evaluate("localStorage.clear()")
    await ana.page.reload()
    await expect(name_field(ana)).to_have_value("Ana")
    assert await token_of(ana) == token
    assert [cookie["httpOnly"] for cookie in await ana.page.context.cookies()] == [True]


async def test_with_storage_blocked_the_cookie_is_enough_and_without_either_there_is_a_warning(
    small_house, visit
):
    node = await small_house.node()
    ana, bea = await visit(node), await visit(node)

    async def without_cookies(route):
        await bea.page.context.clear_cookies()
        await route.fulfill(status=204)

    await bea.page.route("**/api/v1/cookie", without_cookies)
    for visitor in (ana, bea):
        await visitor.page.add_init_script(NO_STORAGE)
        await save_name(await visitor.open("/me"), "Ana")
    await bea.sees("a reload will lose your name and seat")
    await expect(ana(".guest-warning")).to_have_count(0)
    await ana.page.reload()
    await expect(name_field(ana)).to_have_value("Ana")


async def test_a_recovery_code_brings_a_guest_to_a_device_that_can_then_be_signed_out(
    shared_house, visit
):
    house = shared_house
    guest = await house.guest("Ana")
    old = await (await visit(house.nodes[0], guest)).open("/me")
    await old.press("Get a recovery code")
    code = await old(".recovery-code").inner_text()
    new = await (await visit(house.nodes[0])).open("/me")
    await new.press("I have a recovery code")
    await new.page.get_by_label("Recovery code").fill("1234")
    await new.press("Continue")
    await new.sees("That code isn’t right")
    await new.page.get_by_label("Recovery code").fill(code.lower().replace("-", " "))
    await new.press("Continue")
    await new.sees("You are Ana again")
    await old.page.reload()
    await old.sees("You have a code")
    await old("li:has-text('Last used') button").click()
    await old("dialog .primary").click()
    await old.sees("The device is signed out")
    await new.open("/me")
    await expect(name_field(new)).to_have_value("")
    await old.press("Sign out", "Sign out")
    await expect(name_field(old)).to_have_value("")


async def test_the_link_for_another_device_opens_the_table_that_it_was_made_at(small_house, visit):
    older, (guest,), _ = await small_house.table(people=1, start=False)
    await small_house.wait(5)
    await small_house.http("POST", "/api/v1/rooms", guest, json={"game": "scopa", "seats": 2})
    offer = await small_house.http("POST", f"/api/v1/me/transfers?room={older}", guest)
    phone = await visit(small_house.nodes[0])
    await phone.open(offer.json()["url"].removeprefix(small_house.nodes[0].url))
    await phone.press("Continue")
    await expect(phone.page).to_have_url(f"/r/{older}")


async def test_ones_own_link_gives_no_warning_and_still_works_elsewhere(small_house, visit):
    node, guest = await small_house.node(), await small_house.guest("Ana")
    offer = await small_house.http("POST", "/api/v1/me/transfers", guest)
    link = offer.json()["url"].removeprefix(node.url)
    own = await (await visit(node, guest)).open(link)
    await own.sees("This is your own link")
    await expect(own("main")).not_to_contain_text("will stop being")
    await own.press("Continue")
    other = await (await visit(node, await small_house.guest("Bea"))).open(link)
    await other.sees("This device will stop being Bea")
    await other.press("Continue")
    await expect(other.page).to_have_url("/")
    assert (await small_house.get("/me", guest))["name"] == "Ana"
    await (await own.open(link)).sees("This link has been used")


async def test_a_guest_keeps_a_working_code_whichever_reply_is_lost(small_house, visit):
    house, guest = small_house, await small_house.guest("Ana")
    old = (await house.http("POST", "/api/v1/me/recovery", guest)).json()["code"]
    player = await (await visit(house.nodes[0], guest)).open("/me")

    async def works(code):
        return (await house.http("POST", "/api/v1/recoveries", json={"code": code})).is_success

    async def lose_the_reply(route):
        await route.fetch(url=route.request.url.replace(HOST, "127.0.0.1"))
        await route.abort()

    await player.page.route("**/me/recovery/next", lose_the_reply, times=1)
    await player.press("Replace the code", "Replace the code")
    await player.sees("The server can’t be reached")
    assert await works(old)
    await player.page.route("**/me/recovery", lose_the_reply, times=1)
    await player.press("Replace the code", "Replace the code")
    await player.sees("hasn’t confirmed this code")
    await player.press("Try again")
    await expect(player.button("Try again")).to_have_count(0)
    new = await player(".recovery-code").inner_text()
    assert (await works(old), await works(new)) == (False, True)


async def test_the_history_and_the_match_put_the_best_first_and_name_a_bots_part(
    small_house, visit
):
    house = small_house
    code, guests, tables = await house.table(options={"max_deals": 1})
    await house.http("PATCH", "/api/v1/me", guests[1], json={"name": "Guest 0"})
    await arrange(house, code, ["1o 2o", "3o 4o"], table="", stock="", totals=(0, 12))
    for table in tables:
        state = await table.until(lambda state: state.legal and len(state.view["hand"]) == 2)
        await table.move(state, state.legal[0])
    await tables[1].send(messages.Leave("l"))
    await play_out(tables[0])
    leaver = await (await visit(house.nodes[0], guests[1])).open("/me")
    row = leaver(".rows a")
    await expect(row).to_contain_text(re.compile(r"Guest 0 \(2\) \d+ · Guest 0 \(1\)"))
    await expect(row).to_contain_text("A bot finished the match for you")
    await row.click()
    await expect(leaver(".outcomes bdi")).to_have_text(["Guest 0 (2)", "Guest 0 (1)"])
    await expect(leaver(".outcomes li").first).to_contain_text("A bot finished the match for you")


async def test_the_servers_name_is_the_truth_on_every_device(small_house, visit):
    guest = await small_house.guest("Ana")
    first, second = [await (await visit(small_house.nodes[0], guest)).open("/me") for _ in "12"]
    await expect(name_field(second)).to_have_value("Ana")
    await save_name(first, "Bea")
    await second.page.evaluate(COMES_INTO_VIEW)
    await expect(name_field(second)).to_have_value("Bea")
    await save_name(second, "Cruz")
    await small_house.http("PATCH", "/api/v1/me", guest, json={"name": "Dora"})
    async with second.page.expect_response("**/api/v1/me"):
        await second.press("Save")
    assert (await small_house.get("/me", guest))["name"] == "Cruz"
    await first.press("Delete my data", "Delete my data")
    await first.sees("Your data has been deleted")
    await second.press("Save")
    await expect(name_field(second)).to_have_value("")
    assert "Cruz" not in repr([part async for part in small_house.services.store.dump()])


async def test_a_placeholder_follows_the_language_and_a_face_needs_no_name(small_house, visit):
    player = await (await visit(await small_house.node())).open("/me")
    async with player.page.expect_response(lambda reply: reply.request.method == "PATCH"):
        await player(".face-picker input").nth(1).check()
    guest = await small_house.api(token=await token_of(player))
    await expect(name_field(player)).to_have_value("")
    await player.press("Settings")
    async with player.page.expect_response(lambda reply: reply.request.method == "PATCH"):
        await player.page.get_by_role("combobox", name="Language").select_option(label="Español")
    me = await small_house.get("/me", guest)
    assert (me["name"], me["placeholder"], me["face"]) == ("Invitado", True, "grandmother")


async def test_the_profile_page_says_so_when_it_cannot_be_loaded(small_house, visit):
    guest = await small_house.guest("Ana")
    player = await visit(small_house.nodes[0], guest)
    await player.page.route("**/api/v1/me", lambda route: route.abort())
    await (await player.open("/me")).sees("The server can’t be reached")
    await player.page.unroute("**/api/v1/me")
    await player.press("Try again")
    await player.sees("This device")
