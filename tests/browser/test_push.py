"""Push messages in a real browser. Only its line to a real push service is stood in for."""

import asyncio
import json

import pytest_asyncio
from playwright.async_api import expect

from protocol import messages as m
from tests.browser.conftest import NAMES, launched
from tests.browser.visitors import CAN_PLAY
from tests.house import PATIENCE, eventually
from tests.players.moderated import player_of
from tests.push.conftest import Post

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Safari/604.1"

SUBSCRIPTIONS = """
const held = { toJSON: () => (%s), unsubscribe: async () => localStorage.removeItem("held") };
PushManager.prototype.getSubscription = async () => localStorage.getItem("held") && held;
PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
  localStorage.setItem("held", applicationServerKey);
  return held;
};
"""
SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
  .map(({ title, body, data }) => [title, body, data.url])"""
TAP = """async () => {
  const [notification] = await registration.getNotifications();
  return new Promise((resolve) => {
    WindowClient.prototype.focus = function () { resolve(["focus", this.url]); };
    clients.openWindow = (url) => resolve(["open", url]);
    const tap = new NotificationEvent("notificationclick", { notification });
    dispatchEvent(Object.assign(tap, { waitUntil() {} }));
  });
}"""


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def chromium():
    """The whole browser, since the headless shell shows no notifications."""
    async with launched(*NAMES) as address:
        yield address


async def on_localhost(visit, node, guest=None, **context):
    """Unlike the other tests' host, this one is a secure context."""
    value = json.dumps({"token": guest.token, "name": ""}) if guest else "null"
    stored = {"origin": node.url, "localStorage": [{"name": "sobremesa.guest", "value": value}]}
    return await visit(node, base_url=node.url, storage_state={"origins": [stored]}, **context)


async def slow_match(house):
    """Gives its code, the guest who is to move and has left, and the other."""
    code, guests, tables = await house.table(slow=True)
    (seat,) = (await house.stored(code)).play.match.to_move()
    for table in tables:
        await house.leave(table)
    return code, guests[seat], guests[1 - seat]


async def until(read, wanted):
    async with asyncio.timeout(PATIENCE):
        while await read() != wanted:
            await asyncio.sleep(0.02)


async def hand_to_the_worker(player, message):
    devtools = await player.page.context.new_cdp_session(player.page)
    found = []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda e: found.extend(e["registrations"])
    )
    await devtools.send("ServiceWorker.enable")
    registration = (await eventually(lambda: found))[0]
    where = {"origin": registration["scopeURL"], "registrationId": registration["registrationId"]}
    await devtools.send("ServiceWorker.deliverPushMessage", where | {"data": json.dumps(message)})


async def test_a_player_is_asked_after_a_move_and_then_told_of_their_turn(
    small_house, push_service, visit, inspect
):
    house, post = small_house, Post(small_house, push_service)
    node = await post.node()
    code, own, friend = await slow_match(house)
    post.players.add(player_of(own))
    device = push_service.device((await house.get("/push/key"))["key"])
    player = await on_localhost(visit, node, own, permissions=["notifications"])
    page = player.page
    await page.add_init_script(SUBSCRIPTIONS % json.dumps(device.subscription))
    await player.open(f"/r/{code}")
    await player(CAN_PLAY).first.wait_for()
    await expect(player("dialog")).to_have_count(0)
    await player.take_turn()
    await player.press("Yes, tell me")
    await player.sees("This device will be notified.")
    assert await page.evaluate("localStorage.held") == device.server_key

    async def is_looking():
        return (await house.stored(code)).member(player_of(own)).looking

    await page.evaluate(SET_HIDDEN, True)
    await until(is_looking, False)
    table = await house.join(friend, code)
    state = await table.until(lambda state: state.legal)
    await table.move(state, state.legal[0])
    await post.wait()
    (message,), url = device.messages, f"{node.url}/r/{code}"
    for each in (message | {"body": "An older one"}, message):
        await hand_to_the_worker(player, each)
        await until(lambda: page.evaluate(SHOWN), [[each["title"], each["body"], url]])
    (worker,) = page.context.service_workers
    assert await worker.evaluate(TAP) == ["focus", url]
    await page.evaluate(SET_HIDDEN, False)
    await until(is_looking, True)

    await player.press("Menu")
    async with page.expect_response("**/me/push/silenced/*"):
        await page.get_by_label("Silence this table").check()
    await player.open("/me")
    await page.get_by_label("Quiet hours").check()
    await page.get_by_label("Until").select_option(index=9)
    night = {"start": "22:00", "end": "09:00"}
    wanted = {"subscribed": True, "quiet": night, "silenced": [code]}
    await until(lambda: house.get("/me/push", own), wanted)
    await hand_to_the_worker(player, message)
    await until(lambda: page.evaluate(SHOWN), [[message["title"], message["body"], url]])
    assert await worker.evaluate(TAP) == ["open", url]
    # This comes after the taps, since a change of language replaces the worker.
    await inspect(player, "push-settings", ".push-hours")
    await page.get_by_label("Notify me on this device").uncheck()
    await until(post.stored, [])


async def test_an_iphone_is_shown_the_home_screen_and_its_guest_is_carried_there(
    small_house, visit, inspect
):
    house, phone = small_house, {"user_agent": IPHONE, "has_touch": True}
    code, own, _ = await slow_match(house)
    safari = await (await on_localhost(visit, house.nodes[0], own, **phone)).open(f"/r/{code}")
    await safari.take_turn()
    async with safari.page.expect_response("**/me/transfers*") as reply:
        await safari.press("Yes, tell me")
    await inspect(safari, "home-screen", ".push-steps .button")

    app = await on_localhost(visit, house.nodes[0], permissions=["notifications"], **phone)
    await app.page.add_init_script("navigator.standalone = true")
    await app.open("/")
    await app.page.get_by_label("Paste your link").fill((await (await reply.value).json())["url"])
    await app.press("Continue")
    await app.sees("This brings your name")
    await app.press("Continue")
    await expect(app(".hand .card")).to_have_count(2)


async def test_answering_a_plan_brings_the_question_but_not_once_it_is_declined(small_house, visit):
    house = small_house
    code, (_, guest), (host, own) = await house.table(start=False)
    await host.send(m.Keep("keep", "Sundays"))
    player = await on_localhost(visit, house.nodes[0], guest, permissions=["notifications"])
    await player.page.clock.install()
    await player.open(f"/r/{code}")
    await player.sees("Sundays")
    for day in (1, 2):
        await host.send(m.SetPlan(f"plan{day}", house.clock.now() + day * 86400, "UTC"))
        await own.send(m.Answer(f"answer{day}", coming=True))
        await host.send(m.Keep(f"name{day}", f"Evening {day}"))
        await player.sees(f"Evening {day}")
        await player.page.clock.run_for(1000)
        if day == 1:
            await player.press("No, thanks")
    await expect(player("dialog")).to_have_count(0)
