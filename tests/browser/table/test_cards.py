"""Choosing and following moves, in set positions."""

import pytest
from playwright.async_api import expect

from protocol.views import Capture, Laid
from tests.browser.table.positions import cards_in, play, put_down
from tests.browser.visitors import ALMOST_A_CAPPOTTO, CROWDED, NO_PASS, arrange


async def test_every_way_is_shown_the_best_is_starred_and_a_table_card_switches(seated):
    player, (_, rival) = await seated("escoba", ["7o 9e", "1c"], table="5c 3e 8b 6o 2b 10c")
    await player.card("7o").click()
    assert await cards_in(player(".lying .marked")) == {"5c", "3e", "8b", "6o", "2b"}
    await expect(player(".way")).to_have_count(3)
    await expect(player(".way.best")).to_have_accessible_name(
        "6 of coins and 2 of clubs The best way"
    )
    assert await cards_in(player(".lying .raised")) == {"6o", "2b"}
    await player.card("3e").click()
    assert await cards_in(player(".lying .raised")) == {"5c", "3e"}
    await player.press("Capture")
    state = await rival.until(lambda state: state.legal)
    assert state.view["table"] == ["8b", "6o", "2b", "10c"]
    await expect(player(".memory")).to_contain_text("Taken by Guest 0")
    await expect(player(".near .pile")).to_have_accessible_name("3 cards captured")
    await expect(player(".race li").first).to_contain_text("3:0")


async def test_a_card_that_cannot_capture_says_that_it_will_stay(seated):
    player, _ = await seated("escoba", ["1o 9e", "1c"], table="5c 3e")
    await player.card("1o").click()
    await player.sees("It will stay on the table")
    await player.press("Lay it down")
    await expect(player(".lying").locator(player.card("1o"))).to_be_visible()


async def test_any_of_hundreds_of_ways_can_be_reached(seated):
    player, _ = await seated("escoba", ["1b 9e", "1c"], table=CROWDED)
    await player.card("1b").click()
    await player.press("Previous")
    await expect(player(".way-count")).to_have_text("284/284")
    await expect(player(".way[aria-pressed=true]")).to_be_in_viewport()
    await player.card("8b").click()
    assert "8b" in await cards_in(player(".lying .raised"))


async def test_the_opening_thirty_is_shown(seated):
    opening = Capture(1, None, ("10o", "10c", "5e", "5b"), 2)
    player, _ = await seated("escoba", ["1b", "1c"], table="", last_capture=opening)
    await player.sees("Escoba! ×2")
    await player.sees("The table opened with 30, so Guest 1 takes it")


@pytest.mark.parametrize(("motion", "ghosts"), [("no-preference", 2), ("reduce", 0)])
async def test_a_rivals_capture_is_seen_to_move_and_never_holds_up_a_tap(seated, motion, ghosts):
    player, (_, rival) = await seated(
        "escoba", ["2o 9e", "5c 1c"], motion=motion, table="10b 9c", dealer=0
    )
    session = await player.page.context.new_cdp_session(player.page)
    await player.page.evaluate("document.getAnimations().forEach((each) => each.finish())")
    await session.send("Animation.setPlaybackRate", {"playbackRate": 0})
    await play(rival, "5c")
    await player.card("2o").click()
    await expect(player.card("2o")).to_have_attribute("aria-pressed", "true")
    assert await player(".ghost").count() == ghosts
    await session.send("Animation.setPlaybackRate", {"playbackRate": 10})
    await expect(player(".ghost")).to_have_count(0)


async def test_the_pass_shows_who_is_choosing_and_then_what_came(seated):
    hands = ["1o 2o 3o", "1c 2c 3c", "1e 2e 3e", "1b 2b 3b"]
    player, tables = await seated("peppa", hands)
    for card in ("1o", "2o"):
        await player.card(card).click()
    await player.page.reload()
    await player.card("3o").click()
    assert await cards_in(player(".hand .raised")) == {"2o", "3o"}
    await player.press("Pass")
    for table, waiting in zip(tables[1:], ("1, Guest 2", "2 and Guest 3", "3"), strict=True):
        await expect(player(".prompt")).to_contain_text(f"Waiting for Guest {waiting}")
        await table.move(table.state, table.state.legal[0])
    await expect(player(".card:has(.tag)")).to_have_count(2)
    assert await cards_in(player(".card:has(.tag)")) == {"1b", "2b"}


async def test_a_card_that_cannot_be_played_is_dimmed_and_says_why(seated):
    hands = ["1c 2e", "3c", "4c", "5c"]
    player, _ = await seated("peppa", hands, **NO_PASS, leaders=(3,), trick=(Laid(3, "9e"),))
    assert await cards_in(player(".hand .faded")) == {"1c"}
    assert await cards_in(player(".card:has(.led)")) == {"9e"}
    await expect(player.card("1c")).to_contain_text("−15")
    await player.card("1c").click()
    await expect(player(".refusal")).to_have_text("You must follow suit: swords.")


async def test_a_trick_rests_shows_its_ten_and_can_be_seen_again(seated):
    trick = (Laid(1, "2e"), Laid(2, "3e"), Laid(3, "4c"))
    hands = ["1e 2o", "3o", "4o", "5o"]
    player, _ = await seated(
        "peppa", hands, **NO_PASS, leaders=(1,), trick=trick, played="2e 3e 4c"
    )
    await player.page.clock.pause_at(await player.page.evaluate("Date.now()") / 1000 + 1)
    await put_down(player, "1e")
    await expect(player(".gain")).to_contain_text("+10−4")
    await expect(player(".plate.near .points")).to_contain_text("+6")
    await player.page.clock.run_for(1000)
    await expect(player(".cross .card")).to_have_count(4)
    await player.page.clock.run_for(1000)
    await expect(player(".cross .card")).to_have_count(0)
    await player.page.clock.resume()
    await player.page.reload()
    await player(".hand.asked").wait_for()
    assert await player(".cross .card").count() == 0
    await player(".memory").click()
    await expect(player(".recalled li")).to_contain_text(["Guest 1Led", "2", "3", "Guest 0Won"])


async def test_a_cappotto_is_an_occasion(seated):
    player, tables = await seated("peppa", ["1o", "2o", "3o", "4o"], **ALMOST_A_CAPPOTTO)
    await put_down(player, "1o")
    for table, card in zip(tables[1:], ("2o", "3o", "4o"), strict=True):
        await play(table, card)
    await player.sees("Guest 0 took every penalty card")
    assert await player.totals() == ["30", "−100", "−100", "−100"]


async def test_the_browser_notices_cards_that_the_seed_did_not_give(small_house, visit):
    code, (guest,), _ = await small_house.table(people=1, options={"max_deals": 1})
    deal = (await small_house.stored(code)).play.match.deal
    await arrange(small_house, code, [deal.opening[0], ""], table="", stock="")
    player = await (await visit(small_house.nodes[0], guest)).open(f"/r/{code}")
    await player.take_turn()
    await player.sees("The shuffle does not match its promise")


async def test_a_hint_chooses_a_move_and_says_why_in_the_players_language(small_house, visit):
    code, (guest,), _ = await small_house.table(people=1)
    await arrange(small_house, code, ["2c 7o 9b", "1c 1e 1b"], table="8e")
    player = await (await visit(small_house.nodes[0], guest, locale="es-ES")).open(f"/r/{code}")
    await player.press("Pista")
    await expect(player(".advice")).to_contain_text("Limpia la mesa")
    assert await cards_in(player(".raised")) == {"7o", "8e"}


async def test_three_long_ways_and_a_hint_are_all_within_reach(small_house, visit):
    code, (guest,), _ = await small_house.table(people=1)
    await arrange(small_house, code, ["1b", "1c"], table="1o 2o 3o 4o 4c 4e")
    player = await (await visit(small_house.nodes[0], guest)).open(f"/r/{code}")
    await player.press("Hint")
    await expect(player(".advice")).to_be_visible()
    seen = set()
    for _ in range(4):
        await expect(player(".way")).to_be_in_viewport(ratio=1)
        seen.add(frozenset(await cards_in(player(".lying .raised"))))
        await player.press("Next")
    assert len(seen) == 4


@pytest.mark.parametrize(("last", "told"), [("1c", "takes what is left"), ("5c", "Escoba!")])
async def test_leftovers_are_not_taken_for_a_second_escoba(seated, last, told):
    player, (_, rival) = await seated("escoba", ["5o 10e", f"{last}"], table="10b", stock="")
    await put_down(player, "5o")
    await expect(player(".fanfare")).to_contain_text("Escoba!")
    await expect(player(".near .crosswise")).to_have_count(1)
    await play(rival, last)
    await expect(player(".hand.asked")).to_be_visible()
    await put_down(player, "10e")
    await expect(player(".prompt")).to_have_text("End of the deal")
    await expect(player(".fanfare")).to_contain_text(told)


async def test_a_deal_goes_round_the_table_one_card_at_a_time(seated):
    player, (_, rival) = await seated("escoba", ["1o", "1c"], motion="no-preference", table="")
    await put_down(player, "1o")
    await player.page.evaluate("document.getAnimations().forEach((each) => each.finish())")
    session = await player.page.context.new_cdp_session(player.page)
    await session.send("Animation.setPlaybackRate", {"playbackRate": 0})
    await play(rival, "1c")
    await expect(player(".hand .card")).to_have_count(3)
    starts = (
        "(leaves) => leaves.map((leaf) => leaf.getAnimations().at(-1).effect.getTiming().delay)"
    )
    mine, theirs = [await player(f"{at} .leaf").evaluate_all(starts) for at in (".hand", ".held")]
    in_turn = [start for pair in zip(mine, theirs, strict=True) for start in pair]
    assert in_turn == sorted(set(in_turn))


async def test_gone_penalties_are_marked_and_a_seat_that_has_them_all_is_pointed_out(seated):
    hands = ["1o", "2o", "3o", "4o"]
    player, _ = await seated("peppa", hands, **NO_PASS, leaders=(0, 2), played="2b 3c 9b 8e")
    await expect(player(".penalties .gone")).to_have_count(2)
    await player.sees("Guest 2 has every penalty so far")


async def test_how_to_play_teaches_the_rules_in_force(seated):
    options = {"deck": "french", "pass_count": 3, "cappotto": (45, -15)}
    player, _ = await seated("peppa", ["1h", "2h", "3h", "4h"], options)
    await player.press("Menu", "How to play")
    for rule in ("13 cards", "pass 3", "queen of spades, costs 26", "+45 for you"):
        await expect(player(".lesson")).to_contain_text(rule)
