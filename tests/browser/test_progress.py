"""Getting better, as a player sees it."""

from playwright.async_api import expect

from protocol import messages
from tests.browser.company import seated_at
from tests.browser.test_screens import long_table
from tests.browser.visitors import RESULT, arrange
from tests.house import play_out
from tests.players.remembered import remember_solo
from tests.players.test_table_dailies import score
from tests.web.test_coaching import with_the_search


async def test_a_review_adds_its_own_figure_to_the_chart(small_house, visit, inspect, compiled):
    house = small_house
    node = await with_the_search(house)
    _, (guest,), (table,) = await house.table(people=1, options={"max_deals": 1})
    for outcome, accuracy in [("won", 0.55), ("won", 0.7), ("drew", 0.62), ("lost", 1.0)]:
        earlier = await remember_solo(house, guest, "easy", outcome, accuracy)
    house.clock.step(1)
    (end,) = await play_out(table)
    player = await (await visit(node, guest)).open(f"/m/{end.room.match}")
    figure = await player(".assessment strong").first.inner_text()

    await player.open("/me")
    await expect(player(".records tbody tr").first.locator("th, td")).to_have_text(
        ["Easy", "2", "1", "1"]
    )
    await expect(player(".rows li").first).to_contain_text("Against medium")
    await expect(player(".accuracy b")).to_have_text(figure)
    await expect(player.page.get_by_role("img", name=f"62%, 100% and {figure}")).to_be_visible()
    await inspect(player, "progress", ".accuracy")
    await player.press("Earlier match")
    await expect(player(".accuracy a")).to_have_attribute("href", f"/m/{earlier}")
    await player(".plot svg").click(position={"x": 1, "y": 1})
    await expect(player(".accuracy b")).to_have_text("55%")


async def after_a_third_win(house):
    code, (guest,), (table,) = await house.table(people=1, start=False)
    for _ in range(2):
        await remember_solo(house, guest, "easy")
    house.clock.step(1)
    await table.send(messages.AddBot("b", 1, "easy"))
    await table.start()
    await table.until(lambda state: state.legal)
    await arrange(house, code, ["7o", ""], totals=(30, 0), table="8e", stock=())
    await table.until(lambda state: len(state.view["hand"]) == 1)
    await play_out(table)
    return code, guest


async def test_after_three_wins_one_tap_plays_the_next_level(small_house, visit, inspect):
    code, guest = await after_a_third_win(small_house)
    content, player = [await seated_at(visit, small_house, code, guest) for _ in range(2)]
    await content.press("Don’t offer this again")
    await expect(content(".next-level")).to_have_count(0)
    await inspect(player, "next-level", ".next-level")
    await player.page.get_by_role("button", name="Play against medium").click()
    await expect(player(".hand .card")).to_have_count(3)
    await expect(player(RESULT)).to_have_count(0)
    room = await small_house.stored(code)
    assert (room.phase, room.seats[1].bot) == ("playing", "medium")


async def test_a_kept_table_shows_its_peoples_daily_scores(small_house, visit, inspect):
    house = small_house
    await house.node(private_only=True)
    code, guests, tables = await long_table(house, seats=3, people=3, start=False)
    await tables[0].send(messages.Keep("k", "Fridays"))
    await score(house, guests[0], 120, days_ago=1)
    await score(house, guests[1], 310)
    await score(house, guests[2], -108, "peppa")
    player = await seated_at(visit, house, code, guests[0])
    await expect(player(".table-dailies td")).to_have_text(["–", "310", "120", "–", "−108"])
    await inspect(player, "table-dailies", ".table-dailies")
