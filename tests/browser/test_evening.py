"""Friends who come and go at one link, all evening and again next week."""

import asyncio

from playwright.async_api import expect

from protocol import messages
from tests.browser.company import holds, join
from tests.house import play_out

ONE_DEAL = {"max_deals": 1}


async def test_a_latecomer_takes_over_a_bots_cards_once_the_host_agrees(small_house, visit):
    code, (guest,), _ = await small_house.table(seats=4, people=1)
    host = await (await visit(small_house.nodes[0], guest)).open(f"/r/{code}")
    late = await join(visit, small_house, code, "Late", "Ask for a seat")
    await late.sees("You have asked Guest 0 for a seat")
    await host.press("No")
    await late.sees("The answer is no")
    await late.press("Ask for a seat")
    await host.sees("Late would like to play in place of")
    await host.press("Give the seat")
    await expect(late(".plate.near")).to_contain_text("Late")
    await expect(late(".hand .card")).not_to_have_count(0)
    await expect(host(".banner")).to_have_count(0)


async def test_a_friend_who_sits_down_just_after_the_deal_is_offered_a_bots_cards(
    small_house, visit
):
    code, (guest,), _ = await small_house.table(people=1, start=False)
    host = await (await visit(small_house.nodes[0], guest)).open(f"/r/{code}")
    dealt = asyncio.Event()

    async def connect_after_the_deal(socket):
        await dealt.wait()
        socket.connect_to_server()

    late = await visit(small_house.nodes[0])
    await late.page.route_web_socket("**/ws/**", connect_after_the_deal)
    await late.open(f"/r/{code}")
    await late.page.get_by_label("Your name").fill("Late")
    await late.press("Sit down")
    await host.press("Deal the cards")
    await expect(host(".hand .card")).to_have_count(3)
    dealt.set()
    await late.sees("You have asked Guest 0 for a seat")
    await host.press("Give the seat")
    await expect(late(".plate.near")).to_contain_text("Late")
    await expect(late(".hand .card")).not_to_have_count(0)


async def test_someone_who_changed_browser_gets_their_cards_back_without_typing(small_house, visit):
    code, (guest, _), (_, old_browser) = await small_house.table()
    hand = old_browser.state.view["hand"]
    await small_house.leave(old_browser)
    host = await (await visit(small_house.nodes[0], guest)).open(f"/r/{code}")
    friend = await (await visit(small_house.nodes[0])).open(f"/r/{code}")
    await friend.press("I’m Guest 1")
    await friend.sees("Waiting for Guest 0 to agree")
    await host.press("Give the place back")
    await holds(friend, hand)


async def test_a_nameless_watcher_stays_through_a_reload_and_is_asked_for_a_name_to_sit(
    small_house, visit
):
    code, _, (host,) = await small_house.table(people=1, start=False)
    watcher = await (await visit(small_house.nodes[0])).open("/")
    message = f"Join us: {watcher.base}/r/{code} see you at 9"
    await watcher.page.get_by_label("Have a code or a link?").fill(message)
    await watcher.press("Join", "Watch")
    await watcher.sees("Who is playing")
    await watcher.page.reload()
    await watcher.press("Sit here")
    await watcher.page.get_by_label("Your name").fill("Shy")
    await watcher.press("Continue")
    await host.until(lambda state: state.room.seats[1] and state.room.seats[1].name == "Shy")


async def test_the_host_removes_a_person_who_stands_up_meanwhile_and_can_let_them_back(
    small_house, visit
):
    code, guests, (_, their_socket) = await small_house.table(start=False)
    host, friend = [await (await visit(small_house.nodes[0], g)).open(f"/r/{code}") for g in guests]
    await host.press("Options for Guest 1", "Remove Guest 1")
    await their_socket.send(messages.Leave("up"))
    await expect(host(".watchers")).to_contain_text("Guest 1")
    await host.press("Remove Guest 1")
    await host.sees("The host has removed Guest 1")
    await friend.sees("The host has removed you")
    await friend.page.reload()
    await friend.sees("The host has removed you")
    await host.press("Menu", "People", "Let back in")
    await expect(host.button("Let back in")).to_have_count(0)
    await friend.page.reload()
    await friend.press("Sit here")
    await host.press("Options for Guest 1", "Move to watching")
    await friend.sees("Watching")
    await host.press("Options for Guest 1", "Seat in place of Guest 0")
    await expect(host(".chairs:not(.watchers) .who bdi")).to_have_text(["Guest 1", "Guest 0"])


async def test_chat_its_draft_and_a_mute_outlast_a_deal_and_a_reload(small_house, visit):
    code, (_, guest), (host, _) = await small_house.table(start=False)
    namesake = await small_house.join(await small_house.guest("Guest 0"), code)
    player = await (await visit(small_house.nodes[0], guest)).open(f"/r/{code}")
    await namesake.send(messages.Chat("a", "noise"))
    await host.send(messages.Chat("b", "welcome"))
    await expect(player(".unread")).to_have_text("2")
    await player.press("Chat", "Options for Guest 0 (2)", "Mute")
    await player.page.get_by_label("Message").fill("half a")
    await host.start()
    await expect(player(".hand .card")).to_have_count(3)
    await expect(player.page.get_by_label("Message")).to_have_value("half a")
    await player.page.reload()
    await expect(player.button("Chat")).to_be_visible()
    await expect(player(".unread")).to_have_count(0)
    await player.press("Chat")
    await expect(player(".talk li p > bdi")).to_have_text(["welcome"])


async def test_the_winner_stays_and_the_host_changes_the_game_with_everyone_in_place(
    small_house, visit
):
    house = small_house
    code, guests, tables = await house.table(options=ONE_DEAL)
    third = await join(visit, house, code, "Third", "Ask for a seat")
    await third.sees("The next free chair is yours")
    end, _ = await play_out(*tables)
    (winner,) = end.view["winners"]
    host = await (await visit(house.nodes[0], guests[0])).open(f"/r/{code}")
    await host.press("More")
    await host.page.get_by_role("radio", name="Winner stays").click()
    await third.sees(f"You play next. Waiting for Guest {winner}.")
    await tables[1].send(messages.Chat("c", "Peppa next?"))
    await expect(third("dialog")).to_contain_text("Peppa next?")
    await host.press("Change game")
    await host.page.get_by_role("combobox", name="Game").select_option(label="Peppa Tencia")
    await host.press("Play this")
    await expect(third("h1")).to_have_text("Peppa Tencia")
    await expect(third(".chairs bdi")).to_have_text(["Guest 0", "Guest 1", "Third", "Empty chair"])
    await host.press("Options for Third", "Swap with Guest 1")
    await expect(third(".chairs bdi")).to_have_text(["Guest 0", "Third", "Guest 1", "Empty chair"])
    await host.press("Options for Third", "Make host")
    await third.button("Deal the cards").dblclick()
    await expect(third(".hand .card")).to_have_count(10)
    assert "can’t" not in await third.describe()


async def test_a_kept_table_is_found_a_week_later_and_a_member_is_recognised(small_house, visit):
    house = small_house
    code, (guest, _), tables = await house.table(options=ONE_DEAL)
    await play_out(*tables)
    host = await (await visit(house.nodes[0], guest)).open(f"/r/{code}")
    await host.press("More", "Keep this table")
    await host.page.get_by_label("Name of the table").fill("Sunday cards")
    await tables[0].send(messages.Reopen("reopen"))
    await expect(host(".chairs")).to_be_attached()
    await host.press("Save")
    await host.sees("The table is kept")
    await host.open("/")
    await host.sees("Here now: Guest 1")
    for table in tables:
        await house.leave(table)
    await house.skip(7 * 24 * 3600)
    await host.page.get_by_role("link", name="Sunday cards").click()
    member = await join(visit, house, code, "guest 1", "I’m Guest 1")
    await host.press("Give the place back", "Standings")
    await expect(member(".chairs:not(.watchers) bdi")).to_have_text(["Guest 0", "Guest 1"])
    await expect(host("dialog .standings tbody td:last-child")).to_have_text(["1", "1"])
    await expect(host("dialog .rows a")).to_have_count(1)


async def test_every_sheet_opens_after_a_reload_and_the_result_stays_in_view(small_house, visit):
    code, (guest, _), tables = await small_house.table(options={"max_deals": 2})
    end, _ = await play_out(*tables)
    points = (await small_house.get(f"/matches/{end.room.match}/summary"))["points"]
    player = await (await visit(small_house.nodes[0], guest)).open(f"/r/{code}")
    await player.press("Previous")
    await expect(player(".sheet .totals td")).to_have_text([str(n) for n in points[0]])
    title = await player("dialog h2").inner_text()
    await player.press("Close")
    await expect(player(".banner")).to_contain_text(title)
    await player.press("Rematch")
    await player.sees("Waiting for Guest 1.")
    async with player.page.context.expect_page() as review:
        await player.press("Score sheet", "More", "Review")
    assert f"/m/{end.room.match}" in (await review.value).url
    await player.press("Home")
    await player.page.get_by_role("link", name="Finished").click()
    await player.sees("Waiting for Guest 1.")


async def test_a_hidden_tab_is_alerted_only_if_asked_and_the_screen_stays_awake(small_house, visit):
    node = await small_house.node()
    code, (_, guest), (host, _) = await small_house.table(start=False)
    player = await visit(node, guest)
    await player.page.add_init_script("""
        window.calls = [];
        Object.defineProperty(window, "isSecureContext", {value: true});
        Object.defineProperty(document, "hidden", {get: () => Boolean(window.away)});
        // As on an iPhone, the lock is refused until the page has been tapped.
        addEventListener("pointerdown", () => (window.tapped = true));
        navigator.wakeLock = {
            async request(kind) {
                if (!window.tapped) throw new DOMException("", "NotAllowedError");
                calls.push(kind);
                return {released: false, release() {}};
            },
        };
        window.Notification = class {
            constructor(title) { calls.push(title); }
            static async requestPermission() {
                calls.push("ask");
                return this.permission = "granted";
            }
        };
    """)
    await (await player.open(f"/r/{code}")).press("Menu")
    assert await player.page.evaluate("calls") == ["screen"]
    await player.page.get_by_label("Notify me on my turn").check()
    await player.page.evaluate("away = true")
    await host.start()
    state = await host.until(lambda state: state.view)
    if state.legal:
        await host.move(state, state.legal[0])
    await expect(player(".hand.asked")).to_be_attached()
    assert await player.page.evaluate("calls") == ["screen", "ask", "Your turn"]
