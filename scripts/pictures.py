"""Takes the README's pictures, in real matches against the bots: `python -m scripts.pictures`."""

import asyncio
import json
import shutil
import tempfile
from base64 import b64decode
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from playwright.async_api import Browser, async_playwright

from bench import rig
from protocol import messages
from protocol.api import NewRoom
from protocol.client import Api
from protocol.messages import State
from protocol.views import CaptureView, CassinoView, TrickView, view_of

FOLDER = rig.ROOT / "docs/images"
PHONE, DESKTOP = (390, 844, 2), (1280, 800, 1)
"""Width, height and pixel density."""

Scene = Callable[[State], str | None]
"""The card to raise, if a position is worth a picture."""


def choosing_a_capture(state: State) -> str | None:
    view = view_of(state, CaptureView)
    ((card, ways),) = Counter(move.card for move in state.legal).most_common(1)
    return card if ways == 2 and len(view.hand) == 3 and len(view.table) == 4 else None


def taking_a_build(state: State) -> str | None:
    view = view_of(state, CassinoView)
    captures = (move.card for move in state.legal if len(move.take or ()) > 2)
    return next(captures, None) if view.builds and len(view.hand) > 2 else None


def last_to_a_trick(state: State) -> str | None:
    view = view_of(state, TrickView)
    return state.legal[-1].card if len(view.trick) == 3 and len(view.hand) < 10 else None


async def play_until(api: Api, room: NewRoom, scene: Scene) -> tuple[str, str]:
    """Follow the hints until the scene comes up. Gives the room's code, and the card to raise."""
    while True:
        code = (await api.host(room)).code
        async with api.join(code) as table:
            await table.start()
            while (state := await table.until(lambda s: s.legal or s.room.result)).legal:
                if card := scene(state):
                    return code, card
                hint = await table.send(messages.AskHint(table.new_id()))
                assert isinstance(hint, messages.Hint)
                await table.move(state, hint.move)


async def photograph(
    browser: Browser, api: Api, name: str, screen: tuple[int, int, int], path: str, tap: str = ""
) -> None:
    width, height, density = screen
    context = await browser.new_context(
        viewport={"width": width, "height": height},
        device_scale_factor=density,
        locale="en-GB",
        reduced_motion="reduce",
    )
    guest = json.dumps({"token": api.token, "name": ""})
    await context.add_init_script(f"localStorage['sobremesa.guest'] = {json.dumps(guest)}")
    async with context:
        page = await context.new_page()
        await page.goto(api.server + path, wait_until="networkidle")
        if tap:
            await page.locator(f'.hand [data-card="{tap}"]').click()
            await page.locator(".hand .raised").wait_for()
            await page.mouse.move(0, 0)
        # Playwright's own screenshots cannot be WebP.
        devtools = await context.new_cdp_session(page)
        clip = {"x": 0, "y": 0, "width": width, "height": height, "scale": density}
        wanted = {"format": "webp", "quality": 85, "clip": clip}
        picture = await devtools.send("Page.captureScreenshot", wanted)
    (FOLDER / f"{name}.webp").write_bytes(b64decode(picture["data"]))


async def take_pictures(node: rig.Node) -> None:
    async with async_playwright() as playwright, Api(node.url) as api:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        await api.become_guest("Ana")
        await photograph(browser, api, "home", PHONE, "/")
        for room, scene, screen in [
            (NewRoom("escoba", 4, options={"teams": True}), choosing_a_capture, PHONE),
            (NewRoom("cassino", 2), taking_a_build, PHONE),
            (NewRoom("peppa", 4, options={"max_deals": 12}), last_to_a_trick, DESKTOP),
        ]:
            code, card = await play_until(api, room, scene)
            await photograph(browser, api, room.game, screen, f"/r/{code}", card)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, rig.Node(Path(folder)) as node:
        asyncio.run(take_pictures(node))
