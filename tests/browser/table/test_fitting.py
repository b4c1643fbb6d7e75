"""On a small phone less its browser's bars, nothing at the table has to be scrolled to."""

import os

import pytest
from playwright.async_api import expect

from tests.browser.inspection import LOW, SHORT, Look, adopt, misfits
from tests.browser.table.positions import tap
from tests.browser.visitors import CAN_PLAY
from tests.house import play_out

SIZES = (SHORT, LOW, (360, 512))
OVERFLOW = "(screen) => screen.scrollHeight - screen.clientHeight"


async def faults_of(player, name):
    faults = []
    for size in SIZES:
        await adopt(player, Look("fr", size))
        overflow = await player(".table-screen").evaluate(OVERFLOW)
        found = await misfits(player) + [f"scrolls by {overflow}"] * (overflow > 0)
        faults += [f"{name} at {size}: {fault}" for fault in found]
        if folder := os.environ.get("SCREENSHOTS"):
            await player.page.screenshot(path=f"{folder}/{name}-{size[0]}x{size[1]}.png")
    return faults


@pytest.mark.parametrize(
    ("game", "options"),
    [("escoba", {}), ("scopa", {"hand": 9}), ("cassino", {}), ("peppa", {}), ("hearts", {})],
)
async def test_the_table_the_sheet_and_the_replay_fit(small_house, visit, game, options):
    _, guests, tables = await small_house.table(game, 4, 4, options=options | {"max_deals": 1})
    seat = tables[0].state.view["to_move"][0]
    player = await visit(small_house.nodes[0], guests[seat])
    await player.open(f"/r/{tables[0].state.room.code}")
    await tap(player, await player(CAN_PLAY).last.get_attribute("data-card"))
    faults = await faults_of(player, game)

    end, *_ = await play_out(*tables)
    await player.open(f"/m/{end.room.match}?deal=1&move=7")
    await expect(player(".open-hand")).to_have_count(3)
    faults += await faults_of(player, f"{game}-replay")

    await player(".timeline input").press("End")
    await player(".action button").last.click()
    await player(".sheet").wait_for()
    faults += await faults_of(player, f"{game}-sheet")
    assert not faults, "\n".join(faults)
