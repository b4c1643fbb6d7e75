"""A family that outnumbers the chairs gets a table of six, and can tell its sides apart."""

from playwright.async_api import expect

from tests.browser.company import seated_at
from tests.browser.table.test_fitting import faults_of
from tests.house import play_out

SIDES = """(plates) => plates
  .sort((one, other) => one.dataset.seat - other.dataset.seat)
  .map((plate) => getComputedStyle(plate.firstElementChild).backgroundColor)"""


async def test_five_at_a_table_of_four_play_a_deal_at_six(small_house, visit):
    house = small_house
    options = {"max_deals": 1, "bonuses": True}
    code, guests, tables = await house.table("escoba", 4, 4, start=False, options=options)
    tables.append(await house.join(await house.guest("Latecomer"), code))
    host = await seated_at(visit, house, code, guests[0])
    await host(".bigger-table").click()
    room = (await tables[4].until(lambda state: state.room.seats[-1] and state.seat == 4)).room
    assert [bool(who.bot) for who in room.seats] == [False] * 5 + [True]
    assert room.options.items() >= (options | {"sides": 2}).items()
    await expect(host(".chairs li").filter(has_text="Team 2")).to_have_count(3)

    await host.press("Change game")
    await host.page.get_by_role("combobox", name="Sides").select_option(label="Three pairs")
    await host("dialog footer .primary").click()
    await expect(host(".house-rules")).to_contain_text("Three pairs · Double points")
    await host(".start").click()
    await expect(host(".plate")).to_have_count(6)
    colours = await host(".plate").evaluate_all(SIDES)
    assert colours[:3] == colours[3:]
    assert len(set(colours)) == 3
    faults = await faults_of(host, "six")
    assert not faults, "\n".join(faults)

    await play_out(*tables)
    await expect(host(".sheet .totals td")).to_have_count(3)
    await expect(host(".sheet")).to_contain_text("Doublés")
    await expect(host(".proof.up")).to_be_attached()


async def test_the_shuffle_is_verified_without_the_cards_that_hearts_leaves_out(small_house, visit):
    matches = []
    for seats in (3, 5, 6):
        _, _, (table,) = await small_house.table("hearts", seats, 1, options={"max_deals": 1})
        matches += [(await play_out(table))[0].room.match]
    reader = await visit(small_house.nodes[0])
    for match in matches:
        await reader.open(f"/m/{match}")
        await reader.sees("Shuffle verified")
