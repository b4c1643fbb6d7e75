"""Ways for a visitor to arrive at a table, and to leave it as people do."""

from playwright.async_api import expect

from tests.house import eventually

GRACE = 31
"""Long enough for someone who has stepped out to have gone."""


async def seated_at(visit, house, code, guest):
    """The room on the page of a guest whom it knows."""
    person = await (await visit(house.nodes[0], guest)).open(f"/r/{code}")
    await person(".table-screen, .waiting").wait_for()
    return person


async def join(visit, house, code, name, *buttons):
    """Open the invite as someone new, give a name and press those buttons."""
    person = await (await visit(house.nodes[0])).open(f"/r/{code}")
    await person.page.get_by_label("Your name").fill(name)
    await person.press(*buttons)
    return person


async def close_page(house, person):
    before = house.sockets()
    await person.page.close()
    await eventually(lambda: house.sockets() < before)
    await house.quiet()


async def holds(player, hand):
    await expect(player(".hand .card")).to_have_count(len(hand))
    for card in hand:
        await expect(player(".hand").locator(player.card(card))).to_be_visible()
