"""What the host decides, and how the others come to know it."""

from pathlib import Path

from playwright.async_api import expect

from protocol import messages
from tests.browser.company import holds, join, seated_at
from tests.house import play_out

ONE_DEAL = {"max_deals": 1}


async def test_the_host_locks_the_table_on_removing_someone_and_lets_in_only_a_friend(
    small_house, visit
):
    house = small_house
    code, (guest, _), _ = await house.table(start=False)
    host = await seated_at(visit, house, code, guest)
    await host.press("Options for Guest 1", "Remove Guest 1")
    await host("dialog").get_by_label("Lock the table").check()
    await host.press("Remove Guest 1")
    await host.sees("The host has removed Guest 1")
    nuisance = await join(visit, house, code, "Again", "Ask to come in")
    await host.sees("Again asks to come in")
    await host.press("No")
    await nuisance.sees("The host has said no")
    for secret in ("Guest 0", "Escoba"):
        assert secret not in await nuisance.describe()
    friend = await join(visit, house, code, "Friend", "Ask to come in")
    await host.press("Let in")
    await expect(friend(".chairs:not(.watchers) bdi")).to_have_text(["Guest 0", "Friend"])


async def test_a_friend_who_is_let_in_during_a_match_has_asked_for_a_seat(small_house, visit):
    code, (guest,), (table,) = await small_house.table(people=1)
    await table.send(messages.SetTable("lock", locked=True))
    host = await seated_at(visit, small_house, code, guest)
    friend = await join(visit, small_house, code, "Friend", "Ask to come in")
    await host.press("Let in", "Give the seat")
    await expect(friend(".plate.near")).to_contain_text("Friend")


async def test_a_player_answers_the_door_of_a_slow_table_for_a_host_on_another_browser(
    small_house, visit
):
    house = small_house
    code, (_, guest), (old_browser, _) = await house.table(slow=True)
    await old_browser.send(messages.SetTable("lock", locked=True))
    await house.leave(old_browser)
    friend = await seated_at(visit, house, code, guest)
    host = await join(visit, house, code, "Guest 0", "Ask to come in")
    await friend.press("Let in")
    await host.press("I’m Guest 0")
    await friend.press("Give the place back")
    await holds(host, old_browser.state.view["hand"])


async def test_a_change_of_rules_is_told_to_a_friend_and_shown_on_the_invite(small_house, visit):
    house = small_house
    code, guests, _ = await house.table("cassino", start=False)
    host, friend = [await seated_at(visit, house, code, guest) for guest in guests]
    await host.press("Change game")
    await host.page.get_by_label("Help with counting cards").uncheck()
    await host.press("Close", "Change game")
    await expect(host.page.get_by_label("Help with counting cards")).to_be_checked()
    await host("dialog summary").click()
    await host.page.get_by_label("A sweep scores a point").uncheck()
    await host.page.get_by_label("Turn clock").select_option(label="15 seconds")
    await host.press("Play this")
    rules = "A sweep scores a point: No · Turn clock: 15 seconds"
    await expect(friend(".toast")).to_have_text(f"The host has changed the rules. {rules}.")
    newcomer = await (await visit(house.nodes[0])).open(f"/r/{code}")
    for person in (friend, newcomer):
        await expect(person(".house-rules")).to_have_text(rules)


async def test_no_rematch_starts_while_the_host_is_changing_the_game(small_house, visit):
    house = small_house
    code, (guest, other), tables = await house.table(options=ONE_DEAL)
    await play_out(*tables)
    host, friend = [await seated_at(visit, house, code, each) for each in (guest, other)]
    await expect(host("dialog.final footer .button")).to_have_text(["Rematch", "More"])
    await host.press("Rematch", "More", "Change game")
    await friend.sees("Guest 0 is choosing the next game")
    await friend.press("Rematch")
    await expect(friend.button("Rematch")).to_have_count(0)
    assert (await house.stored(code)).phase == "finished"
    await host.press("Close")
    await expect(friend(".hand .card")).to_have_count(3)


async def test_a_new_name_reaches_the_result_the_chart_and_the_tables_record(small_house, visit):
    house = small_house
    code, (guest, other), tables = await house.table(options={"max_deals": 2})
    end, _ = await play_out(*tables)
    host = await seated_at(visit, house, code, guest)
    await host(".chart").wait_for()
    await house.http("PATCH", "/api/v1/me", other, json={"name": "Guest 0"})
    for part in (".outcomes", ".standings", ".sheet", ".chart"):
        await expect(host(f"dialog {part}")).to_contain_text("Guest 0 (2)")
    await host.press("More", "Standings")
    await expect(host("dialog .rows")).to_contain_text("Guest 0 (2)")
    await house.http("PATCH", "/api/v1/me", other, json={"name": "Renamed"})
    await expect(host("dialog .rows")).to_contain_text("Renamed")
    own, rivals = end.view["totals"]
    await expect(host(".standings .you")).to_contain_text(f"{own} for, {rivals} against")
    async with host.page.expect_download() as download:
        await host.press("Download as a spreadsheet (CSV)")
    assert "Renamed" in Path(await (await download.value).path()).read_text("utf-8-sig")
