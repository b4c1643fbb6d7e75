"""A club's evening, in browsers."""

import asyncio
import re

from playwright.async_api import expect

from tests.browser.inspection import LONG_NAMES
from tests.browser.visitors import CAN_PLAY, RESULT
from tests.house import play_out

AT_A_TABLE = re.compile("/r/")


async def test_two_rounds_with_a_no_show_and_a_latecomer(small_house, visit, inspect):
    house, node = small_house, await small_house.node()
    secretary = await (await visit(node)).open("/host")
    await secretary.press("Organise a tournament")
    await secretary.page.get_by_label("The tournament’s name").fill("Friday club")
    await secretary.page.get_by_label("Your name").fill("Secretary")
    await secretary.page.get_by_role("combobox", name="Rounds").select_option(label="2")
    await secretary.page.get_by_role("radio", name="2", exact=True).check()
    await secretary.page.get_by_label("Duplicate").check()
    await secretary.page.get_by_label("Deals in a round").select_option(label="1")
    await secretary.press("Make the tournament")
    await secretary.sees("0 people have entered")
    link = secretary.page.url
    path = f"/tournaments/{link.rpartition('/')[2]}"

    async def arrive(name, label):
        visitor = await (await visit(node)).open(link)
        await visitor.page.get_by_label("Your name").fill(name)
        await visitor.press(label)
        return visitor

    async def play_from_afar(guest):
        await play_out(await house.join(guest, (await house.get(path, guest))["room"]))

    async def finish(visitor):
        """The rest of the hand is played from their other device, since taps are slow."""
        token = await visitor.page.evaluate("JSON.parse(localStorage['sobremesa.guest']).token")
        await play_from_afar(await house.api(token=token))
        await visitor(RESULT).wait_for()
        await visitor.press("Back to the tournament")

    ada = await arrive("Ada", "Enter")
    await ada.sees("This page will take you to your seat.")
    *regulars, no_show = [await house.guest(name) for name in LONG_NAMES[:3]]
    for guest in (*regulars, no_show):
        await house.http("POST", f"/api/v1{path}/entries", guest)
    await secretary.sees("4 people have entered")
    await secretary.press("Start round 1")
    await expect(ada.page).to_have_url(AT_A_TABLE)
    playing = asyncio.gather(*map(play_from_afar, regulars))
    await expect(secretary(".round-tables .aside")).to_have_text([f"Missing: {LONG_NAMES[2]}"])
    await inspect(secretary, "tournament", ".round-tables")
    await secretary.press("Start without those missing", "Start without those missing")
    await ada(CAN_PLAY).first.wait_for()
    await ada.take_turn()
    await finish(ada)
    await playing

    late = await arrive("Late", "Ask to join the next round")
    await secretary.press("Admit Late")
    await secretary("summary").filter(has_text="5 people have entered").click()
    await secretary.press(f"Manage: {LONG_NAMES[2]}", "Remove from the tournament")
    await secretary.sees("4 people have entered")
    await ada.press("Compare the deals", "Step through it")
    await expect(ada.page).to_have_url(re.compile(r"/m/\w+\?deal=1"))
    await secretary.press("Start round 2")
    for visitor in (ada, late):
        await expect(visitor.page).to_have_url(AT_A_TABLE)
    await asyncio.gather(finish(ada), finish(late), *map(play_from_afar, regulars))

    await ada.sees("Final standings")
    await expect(ada(".tournament-standings li")).to_have_count(5)
    await ada.press("Compare the deals")
    await expect(ada.page.get_by_text("With your cards")).to_have_count(2)
    await secretary.sees("Run it again")
    await secretary.press("View for a projector")
    await expect(secretary(".projector img")).to_be_visible()
