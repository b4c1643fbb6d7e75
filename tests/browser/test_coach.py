"""The coach, as a beginner meets it."""

import re
from typing import get_args
from urllib.parse import urlsplit

from playwright.async_api import expect

from protocol.coaching import FactKind
from protocol.messages import Rematch
from tests.browser.test_strings import ENGLISH
from tests.browser.visitors import CAN_PLAY, arrange
from tests.house import play_out
from tests.web.test_coaching import play_into_the_second_deal, with_the_search

PRACTICE_END = "dialog.scores"


async def finish_the_deal(player):
    while True:
        await expect(player(f"{CAN_PLAY}, .room-action").first).to_be_attached()
        if await player(".room-action").count():
            return
        await player.take_turn()


def test_every_kind_of_fact_has_words():
    assert {f"fact.{kind}" for kind in get_args(FactKind)} - ENGLISH.keys() == set()


async def test_a_hint_speaks_of_the_cards_on_the_table(small_house, visit, inspect, compiled):
    house = small_house
    node = await with_the_search(house)
    code, (guest,), _ = await house.table(people=1)
    player = await (await visit(node, guest)).open(f"/r/{code}")
    stock = "1o 2o 3o 4o 5o 6o 7o 8o 9o 10o 1c 2c 3c 4c 6c 7c 8c 9c 10c 1e 2e 5e 6e 7e"
    await arrange(house, code, ["5c 1b 9b", "4e 8e 4b"], table="3e", opening="3e", stock=stock)
    await player.card("9b").wait_for()
    await player.press("Hint")
    await inspect(player, "hint", ".hint-reason")
    await player.sees("It gives Anís no chance of a sweep.")
    await player.press("Why?")
    await player.sees("The table then adds up to 4. Anís cannot capture from what is left.")
    await player.sees(re.compile(r"adds up to \d+\. Any \d clears the table, and Anís holds one"))
    await inspect(player, "hint-reasons", "dialog.reasons")


async def test_a_deal_is_reviewed_from_its_sheet_and_the_match_goes_on(
    small_house, visit, inspect, compiled
):
    node = await with_the_search(small_house)
    code, (guest,), (table,) = await small_house.table(people=1)
    state = await play_into_the_second_deal(table)
    player = await (await visit(node, guest)).open(f"/r/{code}")
    await player.press(ENGLISH["sheet"], "Review this deal")
    await inspect(player, "deal-notes", ".mistake")
    await player.press("See it")
    await inspect(player, "deal-note", ".verdict")
    await player.press("Coach", "Back to the table")
    await player.card(state.view["hand"][0]).wait_for()


async def test_a_server_without_a_coach_says_so_and_offers_no_retry(small_house, visit):
    _, (guest,), (table,) = await small_house.table(people=1, options={"max_deals": 1})
    (end,) = await play_out(table)
    player = await (await visit(small_house.nodes[0], guest)).open(f"/m/{end.room.match}")
    await player.sees("This server runs without the coach")
    await expect(player.button("Try again")).to_have_count(0)


async def test_a_summary_leads_to_trying_a_moment_again(small_house, visit, inspect, compiled):
    node = await with_the_search(small_house)
    _, (guest,), (table,) = await small_house.table("peppa", 4, 1, options={"max_deals": 2})
    (end,) = await play_out(table)
    player = await (await visit(node, guest)).open(f"/m/{end.room.match}")
    await inspect(player, "summary", ".assessment")
    await expect(player(".mistake")).to_have_count(3)
    await player.press("Try it again")
    await inspect(player, "second-try", ".second-try")
    await finish_the_deal(player)
    await player.sees("the first time. This deal counts for nothing.")
    await inspect(player, "practice-end", PRACTICE_END)
    await player.press("Back to the review")
    await player.sees("Luck of the cards")


async def after_a_rematch(house, visit):
    """A player who follows the link to a deal's review after a rematch, a note, and the guest."""
    node = await with_the_search(house)
    code, (guest,), (table,) = await house.table(people=1, options={"max_deals": 1})
    (end,) = await play_out(table)
    await table.send(Rematch(table.new_id()))
    await table.until(lambda state: state.room.match != end.room.match)
    player = await visit(node, guest)
    await player.open(f"/m/{end.room.match}?room={code}&deal=1")
    return player, player(".mistake").first, guest


async def test_after_a_rematch_a_review_opens_and_shows_the_move_that_it_names(
    small_house, visit, compiled
):
    player, note, _ = await after_a_rematch(small_house, visit)
    number = re.match(r"Move (\d+)", await note.inner_text())[1]
    await note.get_by_text("See it").click()
    slider = player(".timeline input")
    await expect(slider).to_have_attribute("aria-valuetext", f"Before move {number} of 36")
    await player(".verdict").wait_for()


async def test_in_any_browser_a_second_try_shows_the_move_to_avoid_and_leads_back(
    small_house, visit, compiled
):
    first, note, guest = await after_a_rematch(small_house, visit)
    made, better = [await note.locator(".minis").nth(n).inner_html() for n in (-2, -1)]
    number = re.match(r"Move (\d+)", await note.inner_text())[1]
    await note.get_by_text("Try it again").click()
    await first.sees("Can you find a better one?")
    player = await (await visit(small_house.nodes[0], guest)).open(urlsplit(first.page.url).path)
    for words, move, then in (
        ("Can you find a better one?", made, player.take_turn),
        ("This was the coach’s choice.", better, lambda: player.press("Back to the review")),
    ):
        await player.sees(words)
        assert await player(".second-try .minis").inner_html() == move
        await then()
    slider = player(".timeline input")
    await expect(slider).to_have_attribute("aria-valuetext", f"Before move {number} of 36")


async def test_a_proof_that_cannot_be_loaded_is_said_to_be_missing(small_house, visit):
    _, (guest,), (table,) = await small_house.table(people=1, options={"max_deals": 1})
    (end,) = await play_out(table)
    player = await visit(small_house.nodes[0], guest)
    record = f"**/api/v1/matches/{end.room.match}"
    await player.page.route(record, lambda route: route.abort())
    await player.open(f"/m/{end.room.match}")
    await player.sees("its proof could not be loaded")
    await player.page.unroute(record)
    await player.press("Try again")
    await player.sees("Shuffle verified")
    await expect(player.page.get_by_text("could not be loaded")).to_have_count(0)
