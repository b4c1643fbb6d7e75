"""A person with a browser, and ways to put a position in front of them."""

import json
import re
import subprocess
from functools import cache
from urllib.parse import urlsplit

from msgspec.structs import replace
from playwright.async_api import Error, expect

from bench.rig import ROOT
from server.rooms.machine.actions import Change
from tests.engine.tables import cards

SOURCES = ROOT / "client_demo/web"
HOST = "cards.test"
"""Not localhost, so that the page is no secure context, as on a home network."""
PHONE, DESK = (360, 640), (1280, 800)
NETWORK_NOISE = ("Failed to load resource", "WebSocket connection to")

CAN_PLAY = ".hand.asked .card:not(.faded):not(.raised)"
RESULT = "dialog.final"

CROWDED = "5c 3e 8b 6o 2b 1o 1e 2o 2e 3o 4o 4c 4e 7b"
NO_PASS = {"pass_step": 0}
ALMOST_A_CAPPOTTO = NO_PASS | {
    "leaders": (0,) * 4,
    "played": "1c 2c 3c 4c 5c 6c 7c 8c 9c 10c 8e 1b",
}


@cache
def _bundled(source):
    command = [ROOT / "node_modules/.bin/esbuild", "--bundle", "--global-name=modules"]
    done = subprocess.run(command, input=source, capture_output=True, text=True, cwd=SOURCES)
    assert done.returncode == 0, done.stderr
    return f"() => {{ {done.stdout}; window.modules = modules; }}"


class Visitor:
    def __init__(self, page, base):
        self.page = page
        self.base = base
        self.faults = []
        self.devtools = None
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._logged)
        page.on("request", self._requested)

    @classmethod
    async def arrive(cls, browser, port, guest, size, **context):
        base = f"http://{HOST}:{port}"
        stored = (
            {"name": "sobremesa.guest", "value": json.dumps({"token": guest.token, "name": ""})}
            if guest
            else None
        )
        usual = {
            "viewport": {"width": size[0], "height": size[1]},
            "base_url": base,
            "locale": "en-GB",
            "reduced_motion": "reduce",
            "storage_state": {
                "origins": [{"origin": base, "localStorage": [stored] if stored else []}]
            },
        }
        return cls(await (await browser.new_context(**usual | context)).new_page(), base)

    def _logged(self, message):
        if message.type == "error" and not message.text.startswith(NETWORK_NOISE):
            self.faults.append(message.text)

    def _requested(self, request):
        if urlsplit(request.url).hostname not in (HOST, "127.0.0.1", None):
            self.faults.append(f"asked for {request.url}")

    def __call__(self, selector):
        return self.page.locator(selector)

    def card(self, card):
        return self(f'[data-card="{card}"]')

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    async def open(self, path):
        await self.page.goto(path)
        return self

    async def load(self, exports):
        """Put a fresh copy of what `exports` takes from the client's sources into `modules`."""
        await self.page.evaluate(_bundled(exports))

    async def press(self, *names):
        for name in names:
            link = self.page.get_by_role("link", name=name, exact=True)
            await self.button(name).or_(link).last.click()

    async def sees(self, text):
        # Playwright ignores case in a plain string, and would find "Friend" in "Invite friends".
        if isinstance(text, str):
            text = re.compile(r"\s+".join(map(re.escape, text.split())))
        await expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    async def describe(self):
        """The page's address and its text, on one line."""
        try:
            text = await self("body").inner_text(timeout=5000)
        except Error as error:
            return f"{self.page.url} cannot be read: {error.message.splitlines()[0]}"
        return f"{self.page.url} shows: {' | '.join(filter(str.strip, text.splitlines()))}"

    async def resize(self, size):
        await self.page.set_viewport_size({"width": size[0], "height": size[1]})

    async def take_turn(self):
        """Tap cards until the button is ready, and press it."""
        while await self(".commit").get_attribute("aria-disabled") == "true":
            await self(CAN_PLAY).last.click()
        await self(".commit").click()

    async def play_to_the_end(self):
        # The sheet opens on a timer, and would cover a card between finding it and tapping it.
        sheet = self("dialog.scores:not(.final, :has(.solo, a)) footer button")
        await self.page.add_locator_handler(sheet, lambda button: button.click())
        while True:
            await expect(self(f"{CAN_PLAY}, {RESULT}").first).to_be_attached()
            if await self(RESULT).count():
                return
            await self.take_turn()

    async def totals(self):
        return await self(".sheet .totals td").all_inner_texts()


async def arrange(house, code, hands, seats=None, totals=None, **fields):
    """Change the deal in play, with seat 0 to move, as if the cards had fallen that way."""
    await house.quiet()
    with house.services.rooms.use(code) as live:
        room = await live.refresh()
        fields = {k: cards(v) if isinstance(v, str) else v for k, v in fields.items()}
        usual = {"dealer": len(hands) - 1, "hands": tuple(map(cards, hands))}
        usual |= (
            {"plays": (), "last_capture": None} if hasattr(room.play.match.deal, "plays") else {}
        )
        match = replace(room.play.match, deal=replace(room.play.match.deal, **usual | fields))
        if totals:
            match = replace(match, standing=replace(match.standing, totals=totals))
        version = room.version + 1
        room = replace(
            room.with_progress(match=match, turns=(version,) * len(hands)), version=version
        )
        for seat, changes in (seats or {}).items():
            of_member = {k: v for k, v in changes.items() if k in ("name", "away_since")}
            room = room.with_member_changed(room.seats[seat].player, **of_member)
            room = room.with_seat_changed(
                seat, **{k: changes[k] for k in changes - of_member.keys()}
            )
        await live.cached.commit(Change(room), "")
        live.subscribers.broadcast(room, house.services.rooms.context(), ())
