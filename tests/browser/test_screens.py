"""Every screen fits, with long names and large totals, in each of the looks in `inspection`.

With SCREENSHOTS set to a folder, each is also saved there.
"""

import pytest
from playwright.async_api import expect

from protocol import messages
from protocol.api import Invite, NewRoom
from protocol.views import Build, Capture, Laid
from tests.browser.inspection import LONG_NAMES, Look, adopt, misfits
from tests.browser.visitors import ALMOST_A_CAPPOTTO, CROWDED, NO_PASS, arrange
from tests.house import play_out
from tests.players.moderated import ADMIN_TOKEN, admin, player_of, rank

ONE_DEAL = {"max_deals": 1}
LARGE = (-1088, 188, 1088, -188)


async def long_table(house, game="escoba", seats=2, people=2, start=True, **room):
    """Like `House.table`, with the longest names that are allowed."""
    guests = [await house.guest(name) for name in LONG_NAMES[:people]]
    code = (await guests[0].host(NewRoom(game, seats, **room))).code
    tables = [await house.join(guest, code) for guest in guests]
    for table in tables[1:seats]:
        await table.sit()
    if start:
        await tables[0].start()
        for table in tables:
            await table.until(lambda state: state.view)
    return code, guests, tables


SPOILERS = {
    "cut off": ("h1", "width: 4em; overflow: hidden; white-space: nowrap"),
    "is split": ("h1", "width: 1em"),
    "overlap": (".panel p", "margin-top: -3.2rem"),
    "spills out": (".panel a", "width: 44px; white-space: nowrap; font-size: 2rem"),
    'covered: "Home"': (".panel p", "position: absolute; inset: 0; z-index: 2; background: red"),
    "out of reach": (".panel", "height: 0; padding: 0; overflow: hidden"),
    "small": (".panel a", "min-height: 0; height: 30px"),
    'not in view: "Home"': (".panel", "margin-top: 100vh"),
    "scrolls sideways": (".panel", "width: 200vw"),
}


async def test_each_kind_of_misfit_is_noticed(small_house, visit):
    player = await (await visit(await small_house.node())).open("/me/x")
    await player(".panel").wait_for()
    assert await misfits(player) == []
    for complaint, (selector, style) in SPOILERS.items():
        await player(selector).evaluate("(it, style) => (it.style.cssText = style)", style)
        assert complaint in "\n".join(await misfits(player))
        await player(selector).evaluate("(it) => (it.style.cssText = '')")
    await adopt(player, Look("fr", (320, 568), text=200))
    await expect(player(".panel p")).to_have_css("font-size", "32px")


async def at_table(visit, house, code, guest):
    return await (await visit(house.nodes[0], guest)).open(f"/r/{code}")


async def inspect_dialog(inspect, player, name, *buttons, ready="dialog"):
    await player.press(*buttons)
    await inspect(player, name, ready)
    await player.page.keyboard.press("Escape")


async def test_the_pages(small_house, visit, inspect):
    house = small_house
    _, (guest, other), (table, leaver) = await long_table(house, options={"max_deals": 3})
    await leaver.send(messages.Leave("l"))
    (end,) = await play_out(table)
    await guest.call("POST", "/daily", Invite)
    await house.skip(13 * 3600)
    for each in (guest, other):
        await rank(house, each)
    code = (await guest.host(NewRoom("peppa", 4, private=False))).code
    await house.join(guest, code)
    newcomer = await visit(house.nodes[0])
    await inspect(await newcomer.open("/"), "first-visit", ".game")
    await inspect(await newcomer.open("/daily?game=peppa"), "first-daily", "form")
    link = (await house.http("POST", "/api/v1/me/transfers", other)).json()["url"]
    player = await visit(house.nodes[0], guest)
    for name, path, ready in [
        ("home", "/", ".rows"),
        ("lobby", "/lobby", ".rows"),
        ("daily", "/daily", ".ranking"),
        ("ratings", "/ratings", ".ranking"),
        ("carry", link.removeprefix(house.nodes[0].url), ".primary"),
        ("recover", "/recover", ".primary"),
        ("lesson", "/rules/cassino", ".lesson"),
        ("missing", "/r/AAAAAAAAA", ".panel"),
        ("match", f"/m/{end.room.match}", ".proof"),
        ("quick", "/quick?game=peppa", ".searching"),
    ]:
        await inspect(await player.open(path), name, ready)
    await (await player.open("/host?game=peppa"))("summary").click()
    await inspect(player, "host", "details[open]")
    await (await player.open("/me")).press("Get a recovery code")
    await inspect(player, "profile", ".secret")
    await inspect_dialog(inspect, player, "settings", "Settings")


async def test_the_operators_page(small_house, visit, inspect):
    house = small_house
    node = await house.node(admin_token=ADMIN_TOKEN)
    code, guests, tables = await long_table(house, seats=3, people=3)
    report = {"room": code, "person": tables[1].state.person}
    assert (await house.http("POST", "/api/v1/reports", guests[0], json=report)).is_success
    assert (await admin(house, "POST", f"/players/{player_of(guests[1])}/ban")).is_success
    operator = await (await visit(node)).open("/admin")
    await operator.page.get_by_label("Admin token").fill(ADMIN_TOKEN)
    await operator.press("Sign in")
    await inspect(operator, "admin-reports", ".evidence")
    for tab, ready in {"Tables": "details", "Log": "section.inline .who"}.items():
        await operator.page.get_by_label(tab).check()
        await inspect(operator, f"admin-{tab.lower()}", ready)
        await expect(operator.page.get_by_label(tab)).to_be_checked()


async def test_the_waiting_room(small_house, visit, inspect):
    house = small_house
    code, guests, tables = await long_table(house, seats=4, people=6, start=False)
    await tables[0].send(messages.Keep("k", LONG_NAMES[1]))
    await tables[4].send(messages.AskSeat("a"))
    await house.leave(tables[2])
    await inspect(await at_table(visit, house, code, None), "join", ".returning")
    host = await at_table(visit, house, code, guests[0])
    await host(".watchers").wait_for()
    await tables[1].send(messages.Chat("c", "W" * messages.MAX_CHAT))
    await inspect(host, "waiting", ".unread")
    await inspect_dialog(inspect, host, "chat", "Chat")
    await inspect_dialog(inspect, host, "person", f"Options for {LONG_NAMES[1]}")
    await inspect_dialog(inspect, host, "change-game", "Change game")


async def test_the_end_of_a_match(small_house, visit, inspect):
    house = small_house
    code, guests, tables = await long_table(house, seats=4, people=5, options=ONE_DEAL)
    await tables[4].send(messages.AskSeat("a"))
    await tables[3].send(messages.Leave("l"))
    piles = (("7o", "1o"), ("7c", "7e"), ("2c", "3c"), ())
    await arrange(house, code, ["5o", "", "", ""], table="10b", stock="", piles=piles, totals=LARGE)
    await play_out(tables[0])
    host = await at_table(visit, house, code, guests[0])
    await inspect(host, "result", "dialog.final .sheet")
    await host.press("Close")
    await inspect(host, "finished", ".banner")
    await inspect_dialog(inspect, host, "standings", "Menu", "Standings", ready="dialog .rows a")


async def test_the_escoba_table(small_house, visit, inspect):
    house = small_house
    code, guests, tables = await long_table(house, seats=4, people=5, turn_seconds=600)
    usual = {"last_capture": Capture(3, "9b", ("4e", "2o"), 0), "totals": LARGE}
    await arrange(house, code, ["1b 9e 10c", *["1c 2c 3c"] * 3], table=CROWDED, **usual)
    player = await at_table(visit, house, code, guests[0])
    await player.card("1b").click()
    await inspect(player, "escoba", ".ways")
    await inspect_dialog(inspect, player, "menu", "Menu")
    await inspect_dialog(inspect, player, "rules", "Menu", "Rules at this table")
    await inspect_dialog(inspect, player, "people", "Menu", "People")
    await tables[1].send(messages.Leave("l"))
    await tables[4].send(messages.AskSeat("a", 1))
    await inspect(player, "request", ".banner")


async def test_the_other_capturing_tables(small_house, visit, inspect):
    house = small_house
    scopone = {"hand": 10, "teams": True}
    code, guests, _ = await long_table(house, "scopa", 4, 4, options=scopone)
    hands = ["1o 2o 3o 4c 5c 6c 7e 8e 9e 10b", *["1c 2c 3c 4o 5o 6o 7b 8b 9b 10e"] * 3]
    await arrange(house, code, hands, table="1e 2e 3e 4e", totals=LARGE)
    player = await at_table(visit, house, code, guests[0])
    await player.card("5c").click()
    await inspect(player, "scopone", ".ways")
    code, guests, _ = await long_table(house, "cassino", 3, 3)
    builds = (Build(8, 1, ("5h", "3s", "8d"), True), Build(9, 2, ("6h", "3c"), False))
    hands = ["4c 8s 10d 13c", "8h 11c 11d 11s", "9h 12c 12d 12s"]
    await arrange(house, code, hands, table="4h 1d 2s 6d 13h", builds=builds, totals=LARGE[:3])
    player = await at_table(visit, house, code, guests[0])
    for card in ("4c", "4h"):
        await player.card(card).click()
    await inspect(player, "cassino", ".offers")


async def test_the_trick_tables(small_house, visit, inspect):
    house = small_house
    await house.node(bot_delay=1)
    code, guests, _ = await long_table(house, "hearts", 4, 4)
    player = await at_table(visit, house, code, guests[0])
    await player(".hand .card").last.click()
    await inspect(player, "hearts", ".raised")
    code, (guest,), _ = await long_table(house, "peppa", 4, people=1)
    player = await at_table(visit, house, code, guest)
    trick = (Laid(1, "7b"), Laid(2, "9b"), Laid(3, "6c"))
    hands = ["1o 5o 9o 3c 10c 8e 2e 4b 1b 10b", *["2o 3o 4o 6o 7o 8o 10o 1c 2c"] * 3]
    await arrange(house, code, hands, **NO_PASS, leaders=(1,), trick=trick, totals=LARGE)
    await player.card("1b").click()
    await inspect(player, "peppa", ".raised")
    last = {"trick": (), "totals": (-1088, -188, 8, -188)}
    await arrange(house, code, ["1o", "2o", "3o", "4o"], **ALMOST_A_CAPPOTTO, **last)
    await expect(player(".hand .card")).to_have_count(1)
    await player.take_turn()
    await expect(player(".hand .card")).to_have_count(0)
    await house.wait(4)
    await inspect(player, "cappotto", "dialog .cappotto")


@pytest.mark.parametrize("game", ["cassino", "hearts"])
async def test_a_replay(small_house, visit, inspect, game):
    _, guests, tables = await long_table(small_house, game, 4, 4, options=ONE_DEAL)
    end, *_ = await play_out(*tables)
    frames = (await small_house.get(f"/matches/{end.room.match}/deals/0"))["frames"]
    at = next(n for n in range(5, 20) if frames[n + 1]["seat"] == 0)
    better = {"card": frames[at + 1]["move"]["card"]}
    if game == "cassino":
        better |= {"build": 10, "with": ["1h", "2h", "3h", "4h", "5h"]}
    notes = [{"frame": at, "better": better, "cost": 12.5, "reason": "shoot_moon"}]
    player = await visit(small_house.nodes[0], guests[0])
    await player.page.route("**/review?*", lambda route: route.fulfill(json={"notes": notes}))
    await player.open(f"/m/{end.room.match}?deal=1&move={at - 1}")
    await inspect(player, f"replay-{game}", ".open-hand")
    await player.press("Next")
    await inspect(player, f"note-{game}", ".verdict")
    if game == "cassino":
        await inspect_dialog(inspect, player, "coach", "Coach", ready=".mistake")
