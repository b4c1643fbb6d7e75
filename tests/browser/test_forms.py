"""The form for a table's rules, and what all dialogs have in common."""

from playwright.async_api import expect

from protocol.api import NewRoom


def tile(visitor, name):
    return visitor.page.get_by_role("radio", name=name)


def field(visitor, label):
    return visitor.page.get_by_label(label)


async def open_form(visitor, game):
    await visitor.open(f"/host?game={game}")
    await field(visitor, "Your name").fill("Ana")
    await visitor("summary").click()


async def create(visitor):
    async with visitor.page.expect_request("**/api/v1/rooms") as sent:
        await visitor.press("Create the table")
    await visitor(".waiting").wait_for()
    return (await sent.value).post_data_json


async def test_a_preset_and_house_rules_give_one_table_in_either_order_and_are_remembered(
    small_house, visit
):
    host = await visit(await small_house.node())
    steps = [
        field(host, "Napola").check,
        lambda: field(host, "Most deals").fill("3"),
        tile(host, "Scopone").check,
    ]
    tables = []
    for order in (steps, steps[::-1]):
        await open_form(host, "scopa")
        for step in order:
            await step()
        await expect(tile(host, "Scopone For 4 · To 11, or 3 deals")).to_be_checked()
        tables.append(await create(host))
        await host.open("/host?game=scopa")
        await expect(tile(host, "Scopone For 4 · To 11, or 3 deals")).to_be_checked()
        await expect(host("summary")).to_contain_text("Napola")
        await host.page.evaluate("localStorage.removeItem('sobremesa.last-played')")
    assert tables[0] == tables[1]
    assert tables[0]["options"].items() >= {"hand": 9, "napola": True, "max_deals": 3}.items()


async def test_the_form_never_describes_a_match_that_cannot_be_played(small_house, visit):
    host = await visit(await small_house.node())
    await open_form(host, "escoba")
    await expect(field(host, "Most deals")).to_have_value("")
    await field(host, "Points to win").fill("-5")
    await host.sees("A whole number from 1 to 99")
    await expect(host("form")).not_to_contain_text("-5")
    await field(host, "Points to win").fill("21")
    await expect(tile(host, "Long")).to_be_checked()
    await tile(host, "Classic").check()
    await expect(field(host, "Points to win")).to_have_value("15")
    await tile(host, "Quick").check()
    await field(host, "Most deals").fill("3")
    await expect(host(".presets :checked")).to_have_count(0)
    await field(host, "Most deals").fill("")
    await expect(tile(host, "Classic")).to_be_checked()


async def test_changing_the_game_keeps_the_deals_and_four_players_get_pairs(small_house, visit):
    house, guest = small_house, await small_house.guest()
    code = (await guest.host(NewRoom("escoba", 2, options={"max_deals": 3}))).code
    table = await house.join(guest, code)
    host = await (await visit(house.nodes[0], guest)).open(f"/r/{code}")
    await host.press("Change game")
    await host.page.get_by_role("combobox", name="Game").select_option(label="Scopa")
    await host("dialog footer .primary").click()
    await table.until(lambda state: state.room.game == "scopa")
    assert table.state.room.options["teams"] is False
    await host.press("Change game")
    await tile(host, "Scientifico").check()
    await host("dialog footer .primary").click()
    options = (await table.until(lambda state: len(state.room.seats) == 4)).room.options
    assert options.items() >= {"hand": 10, "teams": True, "max_deals": 3}.items()


async def test_back_closes_one_dialog_at_a_time_and_only_then_leaves(small_house, visit):
    code, (guest, _), _ = await small_house.table(start=False)
    host = await (await visit(small_house.nodes[0], guest)).open("/")
    await host(f"a[href$='{code}']").click()
    await host.press("Options for Guest 1", "Block")
    await expect(host("dialog[open]")).to_have_count(2)
    for still_open in (1, 0):
        await host.page.wait_for_function("() => history.state.entry === 'spare'")
        await host.page.go_back()
        await expect(host("dialog[open]")).to_have_count(still_open)
    await expect(host.page).to_have_url(f"/r/{code}")
    await expect(host.button("Options for Guest 1")).to_be_focused()
    for _ in range(2):
        await host.press("Settings", "Close")
    await host.page.go_back()
    await expect(host.page).to_have_url("/")


async def test_the_focus_stays_on_the_page_when_what_opened_a_dialog_is_gone(small_house, visit):
    player = await (await visit(await small_house.node())).open("/")
    await player.press("Settings")
    await player(".masthead button").evaluate("(opener) => (opener.hidden = opener.inert = true)")
    await player.page.keyboard.press("Escape")
    await expect(player("main")).to_be_focused()
