"""Looks at one screen in every language, at several sizes, and with text twice as large."""

import os
from collections import defaultdict
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from playwright.async_api import expect

from bench.rig import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
MISFITS = Path(__file__).with_name("misfits.js").read_text().rstrip().removesuffix(";")
VIOLATIONS = """async (runOnly) => {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const wanted = {resultTypes: ["violations"], selectors: false, ...(runOnly && {runOnly})};
  return (await axe.run(scope, wanted)).violations
    .filter(({impact}) => impact === "serious" || impact === "critical")
    .map(({id, nodes}) => `${id}: ${nodes[0].html.slice(0, 120)}`);
}"""
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
SPEAK = """async (code) => {
  const key = "sobremesa.language";
  localStorage.setItem(key, JSON.stringify(code));
  dispatchEvent(new StorageEvent("storage", { key }));
  while (document.documentElement.lang !== code) await new Promise(requestAnimationFrame);
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  await document.fonts.ready;
}"""

LONG_NAMES = (
    "Maximiliano Bartolomé Villaverde Quiroga",
    "W" * 40,
    "Annunziata Giuseppina Mastrogiovanni",
    "Gwendoline Chateaubriand-Montmorency",
    "Hermenegildo Valdecantos Urdangarín",
    "Guendalina Pierfrancesca Buonaventura",
)


class Look(NamedTuple):
    language: str
    size: tuple[int, int]
    text: int = 100
    """As a percentage of the usual size, set as in a browser's own settings."""
    scheme: str = "light"
    axe: bool = False

    def __str__(self):
        return f"{self.language}-{self.size[0]}x{self.size[1]}-{self.text}"


SHORT, LOW = (320, 454), (568, 262)
"""A small phone less its browser's bars, upright and on its side."""

# Each language has the longest of some strings, so each is seen at the narrowest width. French has
# the most letters in all, so it gets the tightest looks.
LOOKS = (
    Look("es", (320, 568), scheme="dark", axe=True),
    Look("it", SHORT),
    Look("fr", SHORT),
    Look("fr", LOW),
    Look("fr", (390, 844), text=200),
    Look("fr", (1280, 800), text=200),
    Look("en", (768, 1024)),
    Look("en", (360, 640), axe=True),
)


async def misfits(player):
    return await player.page.evaluate(MISFITS, " ".join(LONG_NAMES))


async def adopt(player, look, last=None):
    """Each change costs the browser a frame, so only what differs from the `last` look is set."""
    if last is None or look.text != last.text:
        page = player.page
        player.devtools = player.devtools or await page.context.new_cdp_session(page)
        sizes = {"standard": 16 * look.text // 100}
        await player.devtools.send("Page.setFontSizes", {"fontSizes": sizes})
    if last is None or look.size != last.size:
        await player.resize(look.size)
    if last is None or look.scheme != last.scheme:
        await player.page.emulate_media(color_scheme=look.scheme)
    await player.page.evaluate(SPEAK, look.language)


class Inspector:
    def __init__(self):
        self.faults = defaultdict(list)

    async def __call__(self, player, name, ready):
        """Inspect the screen once `ready` is on it. It is left in English, on a phone."""
        await player(ready).first.wait_for()
        await expect(player(".loading")).to_have_count(0)
        for last, look in pairwise((None, *LOOKS)):
            await adopt(player, look, last)
            faults = await misfits(player)
            if look.axe:
                if not await player.page.evaluate("'axe' in window"):
                    await player.page.evaluate(AXE.read_text())
                # The dark theme changes only colours.
                rules = COLOUR_RULES if look.scheme == "dark" else None
                faults += await player.page.evaluate(VIOLATIONS, rules)
            for fault in faults:
                self.faults[f"{name}: {fault}"].append(str(look))
            if folder := os.environ.get("SCREENSHOTS"):
                await player.page.screenshot(path=Path(folder, f"{name}-{look}.png"))

    def report(self):
        return "\n".join(f"{fault} in {' '.join(looks)}" for fault, looks in self.faults.items())
