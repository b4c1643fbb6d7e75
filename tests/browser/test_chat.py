"""Reading and writing at the table."""

from playwright.async_api import expect

from protocol import messages
from tests.browser.company import seated_at


async def test_the_chat_takes_typing_at_once_and_stays_where_its_reader_has_scrolled(
    small_house, visit
):
    code, (guest, _), (_, friend) = await small_house.table(start=False)
    for n in range(15):
        await friend.send(messages.Chat(f"c{n}", f"line {n}"))
    player = await seated_at(visit, small_house, code, guest)
    lines = player(".talk li p > bdi")
    await player.press("Chat")
    await player.page.keyboard.type("a b\n")
    await expect(lines.last).to_have_text("a b")
    await expect(lines.last).to_be_in_viewport()
    await lines.first.scroll_into_view_if_needed()
    await friend.send(messages.Chat("new", "newest"))
    await expect(player.button("New messages")).to_be_in_viewport()
    await expect(lines.first).to_be_in_viewport()
    await player.press("New messages")
    await expect(lines.last).to_be_in_viewport()


async def test_an_old_line_says_when_and_a_removed_persons_lines_go(small_house, visit):
    house = small_house
    code, (guest, _), (host, friend) = await house.table(start=False)
    await friend.send(messages.Chat("c", "earlier"))
    player = await visit(house.nodes[0], guest)
    await player.page.clock.set_fixed_time(house.clock.now() + 2 * 3600)
    await (await player.open(f"/r/{code}")).press("Chat")
    await host.send(messages.Chat("d", "just now"))
    await expect(player(".talk small")).to_have_text(["Guest 1 · 2 hours ago", "Guest 0"])
    await host.send(messages.Remove("r", person=friend.state.person))
    await expect(player(".talk li p > bdi")).to_have_text(["just now"])
