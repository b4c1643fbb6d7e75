"""A tab that is open through an upgrade goes on working, and takes the new version safely."""

from playwright.async_api import expect

from bench import rig
from protocol.api import Invite
from protocol.client import Api
from tests.browser.visitors import CAN_PLAY, RESULT
from tests.house import play_out
from tests.test_upgrade import release  # noqa: F401

LONG_ENOUGH = 10_000
IS_BUNDLED = "#given"
CHANGE_DECK_IN_ANOTHER_TAB = """() => {
  localStorage.setItem("sobremesa.deck", '"neapolitan"');
  dispatchEvent(new StorageEvent("storage", { key: "sobremesa.deck" }));
}"""


class Upgrade:
    """Makes a tab believe that the server has a newer client, and counts its reloads."""

    def __init__(self, player):
        self.page = player.page
        self.reloads = 0

    async def announce(self):
        await self.page.route("**/version.txt", lambda route: route.fulfill(body="NEWER"))
        self.page.on("request", self._count)
        async with self.page.expect_request_finished(lambda asked: "version.txt" in asked.url):
            await self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    def _count(self, request):
        self.reloads += request.is_navigation_request()

    async def is_put_off(self):
        for _ in range(LONG_ENOUGH // 1000):
            await self.page.clock.run_for(1000)
            await self.page.evaluate("fetch('/healthz').then(() => {})")
        assert self.reloads == 0

    async def is_taken(self):
        async with self.page.expect_event("load"):
            await self.page.clock.fast_forward(LONG_ENOUGH)


async def test_a_new_version_waits_for_typed_text(small_house, visit):
    player = await visit(await small_house.node())
    await player.page.clock.install()
    field = (await player.open("/")).page.get_by_label("Have a code or a link?")
    await field.fill("ABC")
    await (upgrade := Upgrade(player)).announce()
    await upgrade.is_put_off()
    await field.clear()
    await upgrade.is_taken()


async def test_a_new_version_waits_for_the_end_of_a_match(small_house, visit):
    code, (guest, _), tables = await small_house.table(options={"max_deals": 1})
    player = await visit(small_house.nodes[0], guest)
    await player.page.clock.install()
    await (await player.open(f"/r/{code}"))(".hand .card").first.wait_for()
    await (upgrade := Upgrade(player)).announce()
    await upgrade.is_put_off()
    async with player.page.expect_event("load"):
        await play_out(*tables)
    await expect(player(RESULT)).to_be_visible()


async def test_tabs_of_the_last_release_go_on_and_reload_when_they_need_a_module(
    release,  # noqa: F811
    visit,
    tmp_path,
):
    old, new = release.node(tmp_path), rig.Node(tmp_path)
    new.port = old.port
    with old:
        async with Api(old.url) as api:
            await api.become_guest("Ana")
            code = (await api.call("POST", "/rooms", Invite, {"game": "escoba", "seats": 2})).code
            async with api.join(code) as table:
                await table.add_bot(1, "easy")
                await table.start()
        browsing, playing = await visit(old), await visit(old, api)
        await (await browsing.open("/"))(".game").first.wait_for()
        await (await playing.open(f"/r/{code}"))(f"{CAN_PLAY} .art *").first.wait_for()
    with new:
        await browsing('a[href="/me"]').click()
        await expect(browsing(IS_BUNDLED)).to_be_attached()
        await expect(browsing("h1")).to_have_text("Your games")

        await playing.take_turn()
        await expect(playing(".hand .card")).to_have_count(2)
        await playing(CAN_PLAY).first.click()
        async with playing.page.expect_request_finished(lambda asked: "deck.js" in asked.url):
            await playing.page.evaluate(CHANGE_DECK_IN_ANOTHER_TAB)
        await playing.page.evaluate("new Promise((done) => setTimeout(done, 1000))")
        await expect(playing(IS_BUNDLED)).to_have_count(0)
        await playing.take_turn()
        await expect(playing(IS_BUNDLED)).to_be_attached()
        await expect(playing(".hand .card")).to_have_count(1)
