"""Draws the browser client's PNG icons from its SVG one. Needs Chromium."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

FOLDER = Path(__file__).parents[1] / "client_demo/web/icons"

with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    for size in (192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.goto((FOLDER / "icon.svg").as_uri())
        page.screenshot(path=FOLDER / f"icon-{size}.png")
