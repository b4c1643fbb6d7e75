"""What a player waits for, in round trips of a slow link, in Chromium at the size of a phone.

python -m bench.felt [--runs 3]
python -m bench.felt --before COMMIT      # an earlier commit as well
"""

import argparse
import asyncio
import os
import shutil
import statistics
import tempfile
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import Browser, Page, async_playwright

from bench import rig
from bench.release import Release
from bench.slow_link import SlowLink
from protocol.api import Invite
from protocol.client import Api
from protocol.table import Table

ROUND_TRIP, RATE = 0.3, 200_000
HOST = "cards.test"
"""Not localhost, to which a browser would offer Brotli although the link is plain HTTP."""
FLAGS = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND", "--no-proxy-server"]
NAME, KEY_MS = "Carmen", 300
NAME_FIELD, CAN_PLAY = "form input", ".hand.asked .card:not(.faded):not(.raised)"

# Times are the page's own, taken at the first frame that shows the thing.
STOPWATCH = """
const when = (test) => new Promise(function look(done) {
  requestAnimationFrame(() => (test() ? done(performance.now()) : look(done)));
});
const count = (selector) => document.querySelectorAll(selector).length;
const tapped = () => new Promise((done) =>
  addEventListener("pointerdown", (event) => done(event.timeStamp), {capture: true, once: true}));
const fromTap = (test) => tapped().then(async (start) => (await when(test)) - start);
window.opened = when(() => count("form input"));
window.timeDrawing = () => void (window.took = fromTap(() => count(".hand .face .art *")));
window.timeLeaving = () => {
  const held = count(".hand .card");
  window.took = fromTap(() => count(".hand .card") < held);
};
"""


def in_round_trips(milliseconds: float) -> float:
    return milliseconds / 1000 / ROUND_TRIP


@asynccontextmanager
async def invitation(node: rig.Node) -> AsyncIterator[str]:
    """The code of a table for two, whose host deals as soon as someone sits down, and plays."""

    async def host(table: Table) -> None:
        await table.until(lambda state: all(state.room.seats))
        await table.start()
        await table.play(rig.first_move)

    async with Api(node.url) as api:
        await api.become_guest("Host")
        # An earlier server would refuse the newer fields of a `NewRoom`.
        code = (await api.call("POST", "/rooms", Invite, {"game": "escoba", "seats": 2})).code
        async with api.join(code) as table:
            hosting = asyncio.create_task(host(table))
            yield code
            hosting.cancel()


async def open_invite(page: Page, link: SlowLink, code: str) -> float:
    await page.goto(f"http://{HOST}:{link.port}/r/{code}", wait_until="commit")
    return in_round_trips(await page.evaluate("opened"))


async def sit_down(page: Page) -> float:
    await page.evaluate("timeDrawing()")
    await page.get_by_role("button", name="Sit down").tap()
    return in_round_trips(await page.evaluate("took"))


async def play_a_card(page: Page) -> float:
    await page.locator(CAN_PLAY).first.wait_for()
    while await page.locator(".commit").get_attribute("aria-disabled") == "true":
        await page.locator(CAN_PLAY).last.tap()
    await page.evaluate("timeLeaving()")
    await page.locator(".commit").tap()
    return in_round_trips(await page.evaluate("took"))


async def one_player(browser: Browser, node: rig.Node) -> dict[str, float]:
    """Someone new opens an invite and plays a card. Another day, they are invited again."""
    found: dict[str, float] = {}
    context = await browser.new_context(
        viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True, locale="en-GB"
    )
    await context.add_init_script(STOPWATCH)
    async with context, SlowLink(node.port, ROUND_TRIP, RATE) as link:
        async with invitation(node) as code:
            page, requests = await context.new_page(), []
            page.on("request", lambda request: requests.append(request.url))
            found["An invite opens, on a first visit"] = await open_invite(page, link, code)
            await page.locator(NAME_FIELD).press_sequentially(NAME, delay=KEY_MS)
            before_sitting = len(requests)
            found["From Sit down until the cards are drawn"] = await sit_down(page)
            found["From the tap until the card has left"] = await play_a_card(page)
            await page.close()
        await link.hang_up()
        async with invitation(node) as code:
            page = await context.new_page()
            found["An invite opens, on a later visit"] = await open_invite(page, link, code)
    return found | {"Requests until a name is typed (a count)": before_sitting}


async def measure(nodes: dict[str, rig.Node], runs: int) -> None:
    program = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    figures: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=FLAGS)
        for name, node in nodes.items():
            with node:
                for _ in range(runs):
                    for what, figure in (await one_player(browser, node)).items():
                        figures[what][name].append(figure)
    print(f"| In round trips, median (least to most) of {runs} | {' | '.join(nodes)} |")
    print("|---" * (len(nodes) + 1) + "|")
    for what, by_node in figures.items():
        cells = (
            f"{statistics.median(each):.2f} ({min(each):.2f} to {max(each):.2f})"
            for each in by_node.values()
        )
        print(f"| {what} | {' | '.join(cells)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--before", metavar="COMMIT", help="measure this commit too")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        nodes = {"This checkout": rig.Node(folder / "now")}
        if options.before:
            nodes[options.before] = Release(options.before, folder).node(folder / "before")
        asyncio.run(measure(nodes, options.runs))


if __name__ == "__main__":
    main()
