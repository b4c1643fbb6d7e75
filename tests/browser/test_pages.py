"""The app's shell, and the daily, match and replay pages."""

import re

import pytest
from playwright.async_api import expect

from bench.proxies import Nginx
from protocol import messages
from protocol.api import Invite
from server.durations import HOUR
from tests.browser.visitors import CAN_PLAY, HOST
from tests.conftest import need
from tests.house import eventually, play_out
from tests.rooms.runtime.test_coming_back import one_move


@pytest.mark.parametrize("invited", [False, True])
async def test_the_first_load_is_small(small_house, visit, invited):
    code, _, _ = await small_house.table(people=1, start=False)
    player, responses = await visit(small_house.nodes[0], locale="it-IT"), []
    player.page.on("response", lambda response: responses.append(response))
    await player.page.goto(f"/r/{code}" if invited else "/", wait_until="networkidle")
    await expect(player(".cover").first).to_be_visible()
    sizes = [await response.request.sizes() for response in responses]
    loaded = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    print(f"The first load is {loaded} bytes in {len(responses)} requests.")
    assert 50_000 < loaded < 250_000
    assert len(responses) <= 15
    assert [each.url for each in responses if re.search("admin|decks/spanish", each.url)] == []
    assert "default-src 'none'" in responses[0].headers["content-security-policy"]


async def test_an_invite_opens_with_no_answer_from_the_api_and_before_the_room_is_fetched(
    small_house, visit
):
    code, _, _ = await small_house.table(people=1, start=False)
    player = await visit(small_house.nodes[0])
    await player.page.route(re.compile("/api/|/later-"), lambda route: None)
    await player.page.goto(f"/r/{code}", wait_until="commit")
    await player.page.get_by_label("Your name").fill("Carmen")
    await player.sees("Guest 0")


async def test_sitting_down_takes_one_request_and_waits_for_no_state(small_house, visit):
    code, _, (host,) = await small_house.table(people=1, start=False)
    player, sockets, posted = await visit(small_house.nodes[0]), [], []

    def let_nothing_back(socket):
        sockets.append(socket)
        socket.connect_to_server().on_message(lambda frame: None)

    await player.page.route_web_socket("**/ws/**", let_nothing_back)
    await player.page.goto(f"/r/{code}", wait_until="networkidle")
    await player.page.get_by_label("Your name").fill("Carmen")
    await eventually(lambda: sockets)
    player.page.on("request", lambda asked: asked.method == "POST" and posted.append(asked.url))
    await player.press("Sit down")
    await host.until(lambda state: state.room.seats[1])
    assert [url.rpartition("/")[2] for url in posted] == ["guests"]


async def test_the_app_can_be_installed(small_house, visit):
    player = await (await visit(await small_house.node())).open("/")
    session = await player.page.context.new_cdp_session(player.page)
    assert (await session.send("Page.getAppManifest"))["errors"] == []
    for icon in (await small_house.http("GET", "/static/manifest.webmanifest")).json()["icons"]:
        width = (await small_house.http("GET", f"/static/{icon['src']}")).content[16:20]
        assert icon["sizes"].startswith(f"{int.from_bytes(width)}x")


async def test_an_address_that_leads_nowhere_gets_a_page_in_the_players_language(
    small_house, visit
):
    player = await visit(await small_house.node(), locale="it-IT")
    for path in ("/m/", "/me/x", "/r/", "/nowhere", "/m/x/y", "/constructor"):
        response = await player.page.goto(path)
        assert response.status == 404
        assert "<title>Pagina non trovata" in await response.text()
        await expect(player("h1")).to_have_text("Pagina non trovata")
    await expect((await player.open("/rules/chess"))("h1")).to_have_text("Pagina non trovata")
    await player(".panel a").click()
    await expect(player(".game").first).to_be_visible()


async def test_a_page_whose_module_fails_to_load_says_so_and_can_be_tried_again(small_house, visit):
    player = await visit(await small_house.node())
    await player.page.route("**/later-*.js", lambda route: route.abort(), times=1)
    await player.open("/")
    await player('a[href="/me"]').click()
    await player.sees("This page didn’t load")
    await player.press("Try again")
    await expect(player("h1")).to_have_text("Your games")


async def test_with_no_network_the_app_shows_a_page_of_ours_and_nothing_stale(small_house, visit):
    node = await small_house.node()
    player = await visit(node, locale="fr-FR")
    await player.open(node.url)  # Only a secure context has a service worker.
    await player.page.evaluate("navigator.serviceWorker.ready")
    await player.open(f"{node.url}/daily")
    await expect(player("form .primary")).to_be_visible()
    await node.stop()
    await player.page.reload()
    await expect(player("h1")).to_have_text("Pas de connexion")
    cached = "async () => (await (await caches.open((await caches.keys())[0])).keys()).length"
    assert await player.page.evaluate(cached) == 1


@pytest.mark.parametrize("target", ["", "/"], ids=["path kept", "path stripped"])
async def test_it_is_played_under_a_sub_path_behind_nginx(small_house, visit, tmp_path, target):
    need("nginx")
    proxy = Nginx(tmp_path / "nginx", [])
    base = f"http://{HOST}:{proxy.port}/cards"
    node = await small_house.node(public_url=base)
    settings = proxy.folder / "nginx.conf"
    text = settings.read_text().replace("location / {", "location /cards/ {")
    text = re.sub(r"upstream \w+ {", rf"\g<0>server 127.0.0.1:{node.port};", text)
    settings.write_text(text.replace("http://sobremesa;", f"http://sobremesa{target};"))
    with proxy:
        player, answers = await visit(proxy), []
        player.page.on("response", lambda response: answers.append((response.url, response.status)))
        await player.open("/cards/host?game=escoba")
        await player.page.get_by_label("Your name").fill("Host")
        await player.page.get_by_text("House rules").click()
        await player.page.get_by_label("Most deals").fill("1")
        await player.press("Create the table")
        await expect(player(".address")).to_contain_text(f"{base}/r/")
        await player.press("Deal the cards")
        await player.take_turn()
        await player.page.reload()
        await expect(player(CAN_PLAY).first).to_be_visible()
        await play_out(await join_as(small_house, player))
        await player.press("More", "Review")
        await player.page.get_by_role("link", name="Deal 1").click()
        await player.press("Next", "Close")
        links = set()
        for link in (".brand", 'a[href$="/daily"]', 'a[href$="/me"]', ".brand"):
            await player(link).first.click()
            await expect(player("h1")).to_be_visible()
            await expect(player(".loading")).to_have_count(0)
            links |= set(await player("a").evaluate_all("(all) => all.map((a) => a.href)"))
        session = await player.page.context.new_cdp_session(player.page)
        manifest = (await session.send("Page.getAppManifest"))["manifest"]
    assert manifest["startUrl"] == manifest["scope"] == player.page.url == f"{base}/"
    assert [url for url in links | dict(answers).keys() if not url.startswith(f"{base}/")] == []
    assert [answer for answer in answers if answer[1] == 404] == []


async def join_as(house, player):
    """A second connection for the browser's guest, to play the rest of their match quickly."""
    token = await player.page.evaluate("JSON.parse(localStorage['sobremesa.guest']).token")
    return await house.join(await house.api(token=token), player.page.url.rpartition("/")[2])


async def test_a_daily_begun_before_midnight_can_be_resumed_until_it_closes(small_house, visit):
    guest = await small_house.guest()
    await small_house.skip(11 * HOUR + 50 * 60)
    code = (await guest.call("POST", "/daily", Invite)).code
    player = await (await visit(small_house.nodes[0], guest, timezone_id="UTC")).open("/daily")
    resume = player.page.get_by_role("link", name="Resume")
    await expect(resume).to_have_attribute("href", f"/r/{code}")
    await expect(player.button("Play today’s deals")).to_have_count(0)

    async def come_back_after(seconds):
        await small_house.skip(seconds)
        await player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    await come_back_after(15 * 60)
    await player.sees("Play today’s deals")
    await player.sees("Your attempt of 14 March 2030")
    await player.sees("It counts if you finish by 15 Mar 2030, 02:00")
    await expect(resume).to_have_attribute("href", f"/r/{code}")
    await come_back_after(2 * HOUR)
    await player.sees("this attempt no longer counts")
    await expect(resume).to_have_count(0)
    for wrong in ("1", "2030-02-31", "2031-01-01"):
        await player.open(f"/daily?date={wrong}")
        await expect(player(".stepper h2")).to_have_text("15 March 2030")


@pytest.mark.parametrize(
    ("score", "words"), [(0, "0 point ·"), (-1, "−1 point ·"), (2, "2 points")]
)
async def test_french_counts_less_than_two_points_in_the_singular(small_house, visit, score, words):
    guest = await small_house.guest()
    player_id = (await small_house.get("/me", guest))["player"]
    await small_house.services.dailies.enter(player_id, "escoba", "2030-03-14", score)
    player = await (await visit(small_house.nodes[0], guest, locale="fr-FR")).open("/daily")
    await expect(player(".result")).to_contain_text(words)


async def test_a_replay_stays_where_it_is_put_and_keeps_its_place_in_the_link(small_house, visit):
    _, _, (table,) = await small_house.table(people=1, options={"max_deals": 1})
    (end,) = await play_out(table)
    player = await visit(small_house.nodes[0])
    await player.page.clock.install()
    slider = (await player.open(f"/m/{end.room.match}?deal=1&move=34"))(".timeline input")
    await expect(slider).to_have_value("34")
    await player.press("Play the moves")
    await expect(slider).to_have_value("36")
    await player.press("Previous")
    await player.page.clock.run_for(10_000)
    await expect(player.page).to_have_url(re.compile("move=35$"))
    await player.page.reload()
    await expect(slider).to_have_value("35")
    for wrong, shown in {"999": "36", "-4": "0", "x": "0", "2.5": "2"}.items():
        await player.open(f"/m/{end.room.match}?deal=1&move={wrong}")
        await expect(slider).to_have_value(shown)


async def test_the_match_page_says_who_left_and_who_played_on(small_house, visit):
    code, (stayer, _), tables = await small_house.table(options={"max_deals": 1})
    for _ in tables:
        await one_move(small_house, code, tables)
    await tables[1].send(messages.Leave("l"))
    (end,) = await play_out(tables[0])
    players = (await small_house.get(f"/matches/{end.room.match}/summary"))["players"]
    player = await (await visit(small_house.nodes[0], stayer)).open(f"/m/{end.room.match}")
    for each in players:
        row = player(".outcomes li").filter(has_text=each["name"])
        await expect(row.locator(".outcome")).to_have_text(each["outcome"].title())
    await expect(player(".outcomes li").filter(has_text="A bot")).to_contain_text("Guest 1")
