import os
import shutil
from contextlib import asynccontextmanager

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from bench.rig import free_port
from tests.browser.inspection import Inspector
from tests.browser.visitors import HOST, PHONE, Visitor
from tests.conftest import need

SHELL = "chromium-headless-shell"
"""The same engine without the browser's windows, which take much of a test's time."""
NAMES = ("chromium", "chromium-browser", "google-chrome")
FLAGS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
]

expect.set_options(timeout=30_000)


@asynccontextmanager
async def launched(*names):
    program = os.environ.get("CHROMIUM") or next(filter(shutil.which, names), names[-1])
    path, port = need(program), free_port()
    async with async_playwright() as playwright:
        flags = [*FLAGS, f"--remote-debugging-port={port}"]
        browser = await playwright.chromium.launch(executable_path=path, args=flags)
        yield f"http://127.0.0.1:{port}"
        await browser.close()


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def chromium():
    """The address of the one Chromium that tests share."""
    async with launched(SHELL, *NAMES) as address:
        yield address


@pytest.fixture
async def browser(chromium):
    """A test has its own event loop, so it has its own connection. Its contexts close with it."""
    async with async_playwright() as playwright:
        browser = await playwright.chromium.connect_over_cdp(chromium)
        yield browser
        await browser.close()


@pytest.fixture
async def visit(browser, request):
    """Makes a `Visitor`. Whatever the test does, no page may log an error or ask another site."""
    visitors = []

    async def make(server, guest=None, size=PHONE, **context):
        visitors.append(await Visitor.arrive(browser, server.port, guest, size, **context))
        return visitors[-1]

    failed_before = request.session.testsfailed
    yield make
    # A timeout says only what was missing, and a rare one may never be seen again.
    if request.session.testsfailed > failed_before:
        for visitor in visitors:
            print(await visitor.describe())
    assert [fault for visitor in visitors for fault in visitor.faults] == []


@pytest.fixture
def inspect():
    """An `Inspector`. The test fails at its end with everything that did not fit."""
    need("npm")
    inspector = Inspector()
    yield inspector
    if inspector.faults:
        pytest.fail(inspector.report(), pytrace=False)
