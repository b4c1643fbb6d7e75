"""A table that waits for its people."""

from playwright.async_api import expect

from protocol import messages
from protocol.api import NewRoom
from tests.browser.company import close_page, seated_at
from tests.browser.visitors import CAN_PLAY, RESULT
from tests.house import eventually

SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
NOTE_CAPTIONS = """() => {
  window.captions = new Set();
  new MutationObserver(() => captions.add(document.querySelector(".recap")?.textContent ?? ""))
    .observe(document.body, { subtree: true, childList: true, characterData: true });
}"""
MAY_CLOSE = "You can close this page"


async def go_offline(house, person):
    """The browser keeps what it has stored."""
    await person.page.goto("about:blank")
    await eventually(lambda: house.sockets() == 0)
    await house.quiet()


async def skip_any_recap(person):
    """It goes on by itself, so it may end between finding the button and tapping it."""
    await person(".table-screen").wait_for()
    await person.page.evaluate("document.querySelector('.skip')?.click()")


async def move(table):
    state = await table.until(lambda state: state.legal)
    await table.move(state, state.legal[0])


async def take_turns(house, code, guests, until):
    """Each comes alone to make their move."""
    while not until(match := (await house.stored(code)).play.match):
        if match.between_deals:
            await house.wait(1)
            continue
        table = await house.join(guests[match.to_move()[0]], code)
        await move(table)
        await house.leave(table)


async def test_two_who_are_never_online_together_finish_a_deal(small_house, visit, inspect):
    house = small_house
    node = await house.node()
    guests = [await house.guest(name) for name in ("Ana", "Bea")]
    ana, bea = people = [await visit(node, guest) for guest in guests]
    await ana.open("/host?game=escoba")
    await ana.page.get_by_label("Slow play").check()
    await ana.page.get_by_label("Time for a turn").select_option(label="2 days")
    await ana.press("Create the table")
    await ana.sees(MAY_CLOSE)
    code = ana.page.url.rpartition("/")[2]
    await go_offline(house, ana)

    await bea.open(f"/r/{code}")
    await bea.sees("At the table: Ana")
    await bea.press("Sit down", "Deal the cards")
    await expect(bea(".time-left")).to_have_text("2d")
    await expect(bea(".plate.away, .here-now")).to_have_count(0)
    await go_offline(house, bea)

    (seat,) = (await house.stored(code)).play.match.to_move()
    first, second = people[seat], people[1 - seat]
    for person in (first, second):
        await person.open("/")
        await person(".pill").filter(has_text="Your turn").click()
        await skip_any_recap(person)
        await person.take_turn()
        await person.sees(MAY_CLOSE)
        if person is first:
            await inspect(person, "slow-waiting", ".onward a")
        await go_offline(house, person)

    # A missed score sheet stops the recap, skipped or not, and nothing can be played meanwhile.
    await take_turns(house, code, guests, lambda match: match.standing.deal == 1)
    await first.open(f"/r/{code}")
    await first.sees("Since your last visit")
    await expect(first(".commit, .hand.asked")).to_have_count(0)
    await skip_any_recap(first)
    await expect(first("dialog.scores")).to_contain_text("Deal 1")
    await first.press("Continue")
    await first(".commit").wait_for(state="attached")
    asked = []
    first.page.on("request", lambda request: asked.append(request.url))
    await first.page.reload()
    await first(".commit").wait_for(state="attached")
    assert not [url for url in asked if url.endswith("/recap")]
    await go_offline(house, first)

    host = await house.join(guests[0], code)
    await host.send(messages.LastDeal("last"))
    await house.leave(host)
    await take_turns(house, code, guests, lambda match: match.over)
    await bea.open("/")
    await bea(".pill").filter(has_text="See the result").click()
    await skip_any_recap(bea)
    await bea(RESULT).wait_for()
    await bea.press("Rematch")
    await bea.sees(f"Waiting for Ana. {MAY_CLOSE}")


async def test_a_live_match_is_finished_later_and_leads_on_to_the_next_table(small_house, visit):
    house = small_house
    code, guests, sockets = await house.table(turn_seconds=60)
    other = (await guests[0].host(NewRoom("peppa", 4, slow=True))).code
    elsewhere = await house.join(guests[0], other)
    await elsewhere.start()
    if sockets[0].state.legal:
        await move(sockets[0])
    for socket in (*sockets, elsewhere):
        await house.leave(socket)
    host, friend = [await seated_at(visit, house, code, guest) for guest in guests]
    await host.press("Menu", "Finish this later", "Finish this later")
    await friend.sees("This is now a slow table")
    await expect(host(".here-now")).to_have_count(1)
    await expect(host(".commit")).to_be_visible()
    await expect(host(".clock, .match-note")).to_have_count(0)

    await close_page(house, friend)
    await host.press("Next table")
    await expect(host.page).to_have_url(f"/r/{other}")
    await host.open(f"/r/{code}")
    await host.press("Menu", "Slow play", *["Let a bot play for Guest 1"] * 2)
    await host.sees("A bot plays for Guest 1 until they come back")
    await host.press("Menu", "Slow play", *["Go back to live play"] * 2)
    await host.sees("Play is live again")
    await expect(host(".clock")).to_have_count(1)


async def test_a_page_that_was_hidden_plays_out_what_it_missed_and_takes_no_move_meanwhile(
    small_house, visit
):
    house = small_house
    code, guests, sockets = await house.table(seats=3, people=3, slow=True)
    *others, own = [(sockets[0].state.view["to_move"][0] + n) % 3 for n in range(3)]
    person = await seated_at(visit, house, code, guests[own])

    async def miss_a_round():
        await person.page.evaluate(SET_HIDDEN, True)
        for seat in others:
            await move(sockets[seat])
        await person(CAN_PLAY).first.wait_for()
        await person.page.evaluate(SET_HIDDEN, False)

    await person.page.evaluate(NOTE_CAPTIONS)
    await miss_a_round()
    await person.take_turn()
    captions = await person.page.evaluate("[...captions].filter(Boolean)")
    assert [caption.partition(" plays the ")[0] for caption in captions] == [
        f"Guest {seat}" for seat in others
    ]

    await person.page.route("**/recap", lambda _: None)
    await miss_a_round()
    await expect(person(".commit, .hand.asked")).to_have_count(0)
    await person.press("Skip")
    await person.take_turn()
    await sockets[own].until(lambda state: state.view["hand_sizes"] == [1, 1, 1])
