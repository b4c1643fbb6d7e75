"""Cassino, Hearts and Scopone."""

import pytest
from playwright.async_api import expect

from protocol.views import Laid
from tests.browser.table.positions import (
    FULL_CASSINO,
    FULL_CASSINO_HAND,
    build,
    cards_in,
    play,
    put_down,
    tap,
    view_on_turn,
)
from tests.browser.visitors import NO_PASS


@pytest.mark.parametrize(
    ("game", "options", "line"),
    [
        ("cassino", {}, "Big cassino"),
        ("hearts", {}, "The queen"),
        ("scopa", {"hand": 10, "napola": True, "re_bello": True}, "Napola"),
    ],
)
async def test_a_deal_is_played_scored_verified_and_replayed(
    small_house, visit, game, options, line
):
    code, (guest,), (table,) = await small_house.table(
        game, 4, people=1, options=options | {"max_deals": 1}
    )
    player = await (await visit(small_house.nodes[0], guest)).open(f"/r/{code}")
    await player.play_to_the_end()
    end = await table.until(lambda state: state.view["winners"])
    sides = 2 if end.room.options.get("teams") else 4
    assert await player.totals() == [str(total) for total in end.view["totals"][:sides]]
    await player.sees(line)
    await player.sees("Shuffle verified")
    await player.open(f"/m/{end.room.match}?deal=1&move=6")
    await expect(player(".open-hand")).to_have_count(3)
    await expect(player(".prompt")).not_to_be_empty()


async def test_a_selection_offers_what_it_can_do_and_a_build_shows_what_it_is(seated):
    player, (_, rival) = await seated("cassino", ["4s 4c 8c", "1c 2c"], table="4h 12d")
    await tap(player, "4h 4s")
    await expect(player(".offers button")).to_contain_text(["Take", "Build fours", "Build 8"])
    await player(".offers").get_by_text("Build 8").click()
    await expect(player(".commit")).to_have_text("Build 8")
    await player(".commit").click()
    assert (await view_on_turn(rival))["builds"][0]["value"] == 8
    await expect(player(".build")).to_have_accessible_name(
        "Build of 8, owned by Guest 0: 4 of hearts and 4 of spades. Can be raised"
    )


async def test_a_rivals_build_is_raised_by_tapping_it(seated):
    builds = (build(6, 1, "5h 1d"), build(9, 1, "9h 7d 2d", multiple=True))
    player, (_, rival) = await seated("cassino", ["2s 8c", "6c 9c"], table="13h", builds=builds)
    await expect(player(".build small")).to_have_text(["Can be raised", "Can’t be raised"])
    await player(".build").first.click()
    await player.sees("It raises the build of 6 to 8")
    await player.press("Raise to 8")
    raised = (await view_on_turn(rival))["builds"][-1]
    assert (raised["value"], raised["owner"]) == (8, 0)


async def test_an_owner_is_told_why_a_move_breaks_their_duty(seated):
    builds = (build(8, 0, "5h 3d"),)
    player, _ = await seated("cassino", ["8c 10c 13s", "1c"], table="2h", builds=builds)
    await player.card("13s").click()
    await expect(player(".refusal")).to_contain_text("You own a build")
    await tap(player, "8c 2h")
    await expect(player(".refusal")).to_contain_text("This is your last 8")


async def test_any_move_can_be_made_on_a_crowded_table_on_the_smallest_phone(seated):
    player, (own, rival) = await seated("cassino", [FULL_CASSINO_HAND, "1c"], table=FULL_CASSINO)
    await own.until(lambda state: len(state.legal) == 1754)
    await player.resize((320, 568))
    await expect(player.card("13s")).to_be_in_viewport(ratio=1)
    await tap(player, "1s 7h 2d 6d 4d")
    await player(".offers").get_by_text("Build tens").click()
    await player(".commit").click()
    (made,) = (await view_on_turn(rival))["builds"]
    assert (made["value"], set(made["cards"])) == (10, {"1s", "7h", "2d", "6d", "4d"})


async def test_hearts_keeps_penalties_off_the_first_trick_and_says_so(seated):
    hands = ["12s 5h 9d", "3c", "4c", "5c"]
    player, _ = await seated(
        "hearts", hands, **NO_PASS, leaders=(3,), trick=(Laid(3, "2c"),), played="2c"
    )
    assert await cards_in(player(".hand .faded")) == {"12s", "5h"}
    await player.card("12s").click()
    await expect(player(".refusal")).to_contain_text("on the first trick")


async def test_shooting_the_moon_is_an_occasion(small_house, seated):
    played = " ".join(f"{rank}h" for rank in range(1, 14)) + " 12s 2c 3c"
    hands = ["1d", "2d", "3d", "4d"]
    player, _ = await seated("hearts", hands, **NO_PASS, leaders=(0,) * 5, played=played)
    await small_house.wait(2)  # Nothing is left to win, so the last trick plays itself.
    await player.sees("Shot the moon!")
    assert await player.totals() == ["0", "26", "26", "26"]
    for place in (".aim", ".sheet .totals"):
        await expect(player(place)).to_contain_text("Lowest wins")


async def test_a_build_that_cannot_be_made_is_refused_with_its_sum(seated):
    player, _ = await seated("cassino", ["3c 5s", "1c"], table="5h 9d")
    await tap(player, "3c 5h")
    await expect(player(".refusal")).to_contain_text("3 + 5 = 8, and you hold no 8")
    await player.card("9d").click()
    await expect(player(".refusal")).to_contain_text("3 + 9 = 12, and no build goes above 10")


async def test_scopa_says_that_a_twin_comes_first_and_the_refusal_moves_no_card(seated):
    player, _ = await seated("scopa", ["7b 4b", "1c"], table="7c 4e 3o")
    await player.resize((320, 454))
    await tap(player, "7b")
    before = await player.card("4e").bounding_box()
    await tap(player, "4e")
    await expect(player(".refusal")).to_contain_text("your 7 must take that card alone")
    assert await player.card("4e").bounding_box() == before
    assert await cards_in(player(".raised")) == {"7b", "7c"}
    await expect(player(".race")).not_to_contain_text("Sevens")


async def test_a_sweep_that_does_not_score_is_not_cheered_and_an_open_capture_holds_still(seated):
    player, (_, rival) = await seated("cassino", ["5s 9s", "2c 2d"], {"sweeps": False}, table="5h")
    await put_down(player, "5s")
    await expect(player.page.get_by_role("log")).to_contain_text("takes 5 of hearts")
    await expect(player("body")).not_to_contain_text("Sweep!")
    await play(rival, "2c")
    await expect(player(".hand.asked")).to_be_visible()
    await put_down(player, "9s")
    await player(".memory").click()
    await play(rival, "2d")
    await expect(player(".memory")).to_contain_text("Taken by Guest 1")
    await expect(player("dialog")).to_contain_text("Taken by Guest 0")
