"""People who leave by closing the page, and what the others are told."""

from playwright.async_api import expect

from protocol import messages
from protocol.api import Invite, QuickMatch
from tests.browser.company import GRACE, close_page, holds, join, seated_at
from tests.house import first_move, play_out
from tests.players.test_results import RATED

ONE_DEAL = {"max_deals": 1}


async def test_a_seat_is_not_offered_for_a_moments_drop_and_is_passed_on_once_they_have_gone(
    small_house, visit
):
    house = small_house
    code, guests, (_, socket) = await house.table()
    host, friend = [await seated_at(visit, house, code, guest) for guest in guests]
    await house.leave(socket)
    waiting = await house.join(await house.guest("Next"), code)
    await waiting.send(messages.AskSeat("ask"))
    await close_page(house, friend)
    await host.press("Menu", "People")
    await host.sees("Stepped out")
    await expect(host(".banner")).to_have_count(0)
    await house.wait(GRACE)
    await host.sees("Next takes a seat")
    friend = await seated_at(visit, house, code, guests[1])
    await friend.sees("You were away, so play went on without you")


async def test_someone_who_was_not_dealt_in_takes_their_chair_back_with_one_tap(small_house, visit):
    house = small_house
    code, (_, guest), (host, socket) = await house.table(options=ONE_DEAL)
    await play_out(host, socket)
    await house.leave(socket)
    await house.wait(GRACE)
    await host.send(messages.Rematch("again"))
    await host.until(lambda state: state.room.phase == "playing")
    friend = await seated_at(visit, house, code, guest)
    await friend.sees("A bot is keeping your chair")
    await friend.press("Take my chair back")
    await expect(friend(".plate.near")).to_contain_text("Guest 1")
    await expect(friend(".hand .card")).not_to_have_count(0)


async def test_those_who_wait_for_a_host_see_a_countdown_and_cannot_remove_the_owner(
    small_house, visit
):
    house = small_house
    code, (_, guest), (host, _) = await house.table(start=False)
    friend = await seated_at(visit, house, code, guest)
    await house.leave(host)
    await expect(friend.page.get_by_role("timer")).to_contain_text("Someone else becomes host in")
    await house.wait(GRACE)
    await expect(friend.button("Deal the cards")).to_be_visible()
    await friend.press("Menu", "People", "Options for Guest 0")
    await expect(friend.button("Mute")).to_be_visible()
    for label in ("Remove Guest 0", "Move to watching"):
        await expect(friend.button(label)).to_have_count(0)


async def test_a_player_agrees_that_the_host_has_changed_browser_and_can_undo_it(
    small_house, visit
):
    house = small_house
    code, (_, guest), (old_browser, _) = await house.table()
    hand = old_browser.state.view["hand"]
    await old_browser.send(messages.Chat("c", "one moment"))
    friend = await seated_at(visit, house, code, guest)
    await house.leave(old_browser)
    host = await join(visit, house, code, "Typo", "I’m Guest 0")
    await host.sees("Waiting for Guest 1 to agree")
    await friend.press("Give the place back")
    await holds(host, hand)
    await host.press("Chat")
    await expect(host(".talk .own")).to_contain_text("one moment")
    await friend.press("Menu", "People")
    await expect(friend(".chairs li").first).to_contain_text("Guest 0Host")
    await friend.press("Undo “I’m Guest 0”", "Undo “I’m Guest 0”")
    await expect(friend(".watchers")).to_contain_text("Typo")
    await expect(host(".talk .own")).to_have_count(0)


async def test_someone_who_goes_back_to_their_first_browser_says_that_it_was_them(
    small_house, visit
):
    house = small_house
    code, (_, guest), (host, first) = await house.table()
    await house.leave(first)
    second = await house.join(await house.guest("Guest 1"), code)
    await second.send(messages.Claim("claim", first.state.person))
    await host.send(messages.Recognise("agree", second.state.person))
    await house.leave(second)
    friend = await seated_at(visit, house, code, guest)
    await friend.press("That was me")
    await host.until(lambda state: state.room.claims)
    await host.send(messages.Recognise("again", first.state.person))
    await holds(friend, first.state.view["hand"])


async def test_a_keeper_alone_on_a_new_browser_is_told_to_wait_and_can_sit_down(small_house, visit):
    house = small_house
    code, _, tables = await house.table(options=ONE_DEAL)
    await tables[0].send(messages.Keep("keep", "Sunday cards"))
    await play_out(*tables)
    for table in tables:
        await house.leave(table)
    await house.skip(7 * 86_400)
    keeper = await join(visit, house, code, "Guest 0", "I’m Guest 0")
    await keeper.sees("Nobody is here yet who can agree")
    await expect(keeper.button("Deal the cards")).to_have_count(0)
    await keeper.press("Ask for a seat")
    await expect(keeper(".chairs:not(.watchers) li").filter(has_text="You")).to_have_count(1)
    await expect(keeper(".chairs bdi").first).to_have_attribute("translate", "no")


async def test_whoever_agrees_to_a_claim_is_warned_that_two_rows_will_merge(small_house, visit):
    house = small_house
    code, (guest, _, _), tables = await house.table(seats=3, people=3, options=ONE_DEAL)
    await play_out(*tables)
    host = await seated_at(visit, house, code, guest)
    await house.leave(tables[2])
    await tables[1].send(messages.Claim("c", tables[2].state.person))
    await host.sees("their two rows will become one")
    await expect(host(".standings tbody tr")).to_have_count(3)
    await host.press("Give the place back")
    await expect(host(".standings tbody tr")).to_have_count(2)


async def rated_match(house, visit, moves):
    """The page of one player, whose rival closes theirs once each has made that many moves."""
    code, (guest, _), (own, rival) = await house.table(**RATED)
    for _ in range(moves):
        for table in sorted((own, rival), key=lambda table: not table.state.legal):
            state = await table.until(lambda state: state.legal)
            await table.move(state, await first_move(state))
    await rival.send(messages.Chat("c", "something rude"))
    player = await seated_at(visit, house, code, guest)
    await house.leave(rival)
    return player


async def test_the_one_who_stays_is_told_takes_the_win_and_can_report_the_leaver(
    small_house, visit
):
    player = await rated_match(small_house, visit, moves=1)
    await small_house.wait(GRACE)
    await player.sees("Guest 1 is not playing, and forfeits")
    await small_house.wait(61)
    await player.press("Take the win")
    await expect(player("dialog.final h2")).to_have_text("You win!")
    await expect(player("dialog footer .primary")).to_have_text("Wait for new players")
    await player.press("More", "People", "Options for Guest 1", "Block", "Block")
    await player.sees("You have blocked Guest 1")
    await expect(player("blockquote")).to_have_text("something rude")
    await player.press("Report message", "Report message")
    await player.sees("Reported. Thank you.")


async def test_a_match_says_that_it_is_no_longer_rated_if_the_rival_never_played(
    small_house, visit
):
    player = await rated_match(small_house, visit, moves=0)
    await small_house.wait(GRACE + 61)
    await player.sees("Not rated: someone left before their first move")


async def test_someone_elses_daily_offers_no_seat(small_house, visit):
    guest = await small_house.guest()
    code = (await guest.call("POST", "/daily", Invite)).code
    visitor = await (await visit(small_house.nodes[0])).open(f"/r/{code}")
    await expect(visitor("form button")).to_have_text(["Watch"])


async def test_a_player_goes_on_looking_when_another_in_the_queue_chooses_bots(small_house, visit):
    house = small_house
    hasty = await house.guest("Hasty")
    code = (await hasty.call("POST", "/quick-match", Invite, QuickMatch("peppa"))).code
    table = await house.join(hasty, code)
    patient = await (await visit(house.nodes[0])).open("/quick?game=peppa")
    await patient.page.get_by_label("Your name").fill("Patient")
    await patient.press("Find a match")
    await patient.sees("2 are waiting")
    await house.wait(20)
    await table.start()
    await patient.sees("Only you are waiting")
