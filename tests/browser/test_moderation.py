"""Reporting and blocking as a player, and the operator's page."""

import json
import re
from typing import get_args

from playwright.async_api import expect

from protocol import messages
from protocol.admin import ActionKind
from protocol.messages import Phase, RoomKind
from server.web.assets import manifest
from tests.browser.visitors import SOURCES
from tests.players.moderated import ADMIN_TOKEN, leaderboards, rank


async def operator_at(visit, node, token=ADMIN_TOKEN):
    operator = await (await visit(node)).open("/admin")
    await operator.page.get_by_label("Admin token").fill(token)
    await operator.press("Sign in")
    return operator


async def test_a_name_on_a_leaderboard_is_reported_reset_and_restored(small_house, visit):
    house = small_house
    node = await house.node(admin_token=ADMIN_TOKEN)
    rude = await rank(house, await house.guest("<b>Rude</b>"))
    player = await (await visit(node)).open("/ratings")
    await player.press("Report a name", "Report name", "Report name")
    await player.sees("Reported. Thank you.")
    operator = await operator_at(visit, node)
    await expect(operator(".evidence")).to_contain_text("<b>Rude</b>")
    await operator.press("Reset the name", "Reset the name")
    await expect(operator(".who bdi")).to_have_text("Guest")
    await operator.press("Close the report")
    await operator.sees("There are no open reports")
    assert await leaderboards(house) == [(1, "Guest")]
    owner = await (await visit(node, rude)).open("/")
    await owner.sees("has removed your name")
    await owner.press("Choose another")
    await owner.page.get_by_label("Your name").fill("<b>rude</b>")
    await owner.press("Save")
    await owner.sees("That name was removed")
    await operator.page.get_by_label("Log").check()
    await operator("section:has-text('Name reset') button").click()
    await operator.sees("Name restored: <b>Rude</b>")
    await operator.page.get_by_label("Players").check()
    await operator.page.get_by_label("Name").fill("rude")
    await operator.press("Find", "Reset the name", "Reset the name")
    await operator.sees("was <b>Rude</b>")
    await operator.press("Ban", "Ban")
    await operator.sees("Lift the ban")


async def test_a_line_of_chat_is_reported_and_its_author_blocked_and_banned(shared_house, visit):
    house = shared_house
    first, second = [await house.node(admin_token=ADMIN_TOKEN) for _ in range(2)]
    code, guests, (_, rude_socket) = await house.table(start=False)
    await rude_socket.send(messages.Chat("c", "<i>an insult</i>"))
    player = await (await visit(first, guests[0])).open(f"/r/{code}")
    rude = await (await visit(second, guests[1])).open(f"/r/{code}")
    await player.page.get_by_role("button", name="Chat").click()
    await player.press("Options for Guest 1", "Report message", "Report message")
    await player.sees("Reported. Thank you.")
    await player.press("Block")
    await player.page.get_by_label("Report them too").check()
    await player.press("Block")
    await player.sees("You have blocked and reported Guest 1")
    operator = await operator_at(visit, first)
    await expect(operator(".evidence b")).to_have_text("<i>an insult</i>")
    await operator.press("Ban", "Ban")
    await expect(rude(".guest-warning")).to_contain_text("has banned you")
    await (await rude.open("/")).sees("has banned you")
    await operator.page.get_by_label("Tables").check()
    await operator.press("Close the table", "Close the table")
    await player.sees("has closed this table")
    await operator.press("Refresh", "Reopen the table")
    await expect(operator.button("Reopen the table")).to_have_count(0)
    await (await player.open("/me")).press("Unblock")
    await expect(player.button("Unblock")).to_have_count(0)
    await rude.press("Delete my data")
    await rude(".page .panel[role=alert]").wait_for()
    await rude.press("Delete my data", "Delete my data")
    await rude.sees("Your data has been deleted")
    await (await rude.open("/")).sees("has banned you")


async def test_the_operators_page_says_why_it_will_not_open(shared_house, visit):
    await (await operator_at(visit, await shared_house.node())).sees("without --admin-token")
    node = await shared_house.node(admin_token=ADMIN_TOKEN)
    await (await operator_at(visit, node, "wrong")).sees("That isn’t this server’s admin token")


def test_the_operators_strings_are_all_there_in_every_language():
    def places(language):
        strings = json.loads((SOURCES / "admin" / "locales" / f"{language}.json").read_text())
        return {key: set(re.findall(r"{\w+}", text)) for key, text in strings.items()}

    english = places("en")
    assert all(places(language) == english for language in manifest().languages)
    paths = (SOURCES / "pages" / "admin.js", *(SOURCES / "admin").glob("*.js"))
    calls = re.findall(r"\bsay\(([^()`{]*)", "".join(path.read_text() for path in paths))
    named = {key for call in calls for key in re.findall(r'"([\w.]+)"', call)}
    assert len(named) > 25
    assert named <= english.keys()
    assert {f"did.{kind}" for kind in get_args(ActionKind)} <= english.keys()
    assert {f"kind.{kind}" for kind in get_args(RoomKind)} <= english.keys()
    assert {f"phase.{phase}" for phase in get_args(Phase)} <= english.keys()
