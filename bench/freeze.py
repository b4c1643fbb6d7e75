"""How long a frozen node holds a table: python -m bench.freeze [FREEZES]

Two players sit at a new table behind a shipped proxy. Its node is frozen, and one of them at once
makes a move or deals. The times run from the freeze until each player sees that. The freezes are
spread over the two seconds between pings, beginning at the worst moment, just after a message.
"""

import asyncio
import json
import os
import re
import shutil
import signal
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median
from typing import Protocol

import httpx
from playwright.async_api import Browser, Page, async_playwright

from bench import rig
from bench.proxies import Caddy, Nginx
from protocol.api import NewRoom
from protocol.client import Api
from protocol.messages import Chat
from protocol.table import Table

BETWEEN_PINGS = 2.0


class Player(Protocol):
    async def deal(self) -> None:
        """Return when the cards show."""

    async def wait_for_cards(self) -> None: ...

    async def is_to_move(self) -> bool:
        """Wait for the deal and, if the first move is this player's, choose it."""

    async def move(self) -> None:
        """Return when the move shows."""

    async def wait_for_turn(self) -> None: ...


Seating = Callable[[Api, str], AbstractAsyncContextManager[Player]]
Steps = tuple[Callable[[], Awaitable[None]], Callable[[], Awaitable[None]]]
"""What one player does once the node is frozen, and what the other waits for."""
Scene = Callable[[Player, Player], Awaitable[Steps]]


class Program:
    def __init__(self, table: Table) -> None:
        self._table = table

    async def deal(self) -> None:
        await self._table.start()
        await self.wait_for_cards()

    async def wait_for_cards(self) -> None:
        await self._table.until(lambda state: state.view)

    async def is_to_move(self) -> bool:
        await self.wait_for_cards()
        return bool(self._table.state.legal)

    async def move(self) -> None:
        state = self._table.state
        await self._table.move(state, state.legal[0])
        await self._table.until(lambda state: not state.legal)

    async def wait_for_turn(self) -> None:
        await self._table.until(lambda state: state.legal)


class Person:
    def __init__(self, page: Page) -> None:
        self._page = page

    async def deal(self) -> None:
        await self._page.get_by_role("button", name="Deal the cards").click()
        await self.wait_for_cards()

    async def wait_for_cards(self) -> None:
        await self._until("document.querySelectorAll('.hand .card').length === 3")

    async def is_to_move(self) -> bool:
        page = self._page
        await self.wait_for_cards()
        if not await page.locator(".hand.asked").count():
            return False
        while await page.locator(".commit").get_attribute("aria-disabled") == "true":
            await page.locator(".hand.asked .card:not(.faded):not(.raised)").last.click()
        return True

    async def move(self) -> None:
        await self._page.locator(".commit").click()
        await self._until("document.querySelectorAll('.hand .card').length === 2")

    async def wait_for_turn(self) -> None:
        await self._until("document.querySelector('.hand.asked') !== null")

    async def _until(self, condition: str) -> None:
        async with asyncio.timeout(rig.PATIENCE):
            while not await self._page.evaluate(condition):
                await asyncio.sleep(0.02)


@asynccontextmanager
async def seat_program(guest: Api, code: str) -> AsyncIterator[Player]:
    async with guest.join(code) as table:
        yield Program(table)


@asynccontextmanager
async def seat_person(browser: Browser, guest: Api, code: str) -> AsyncIterator[Player]:
    stored = json.dumps(json.dumps({"token": guest.token, "name": "Guest"}))
    context = await browser.new_context(ignore_https_errors=True, reduced_motion="reduce")
    async with context:
        await context.add_init_script(f"localStorage.setItem('sobremesa.guest', {stored})")
        page = await context.new_page()
        await page.goto(f"{guest.server}/r/{code}", wait_until="networkidle")
        yield Person(page)


async def in_a_match(host: Player, friend: Player) -> Steps:
    await host.deal()
    host_moves, _ = await host.is_to_move(), await friend.is_to_move()
    mover, waiter = (host, friend) if host_moves else (friend, host)
    return mover.move, waiter.wait_for_turn


async def in_the_waiting_room(host: Player, friend: Player) -> Steps:
    return host.deal, friend.wait_for_cards


SCENES: dict[str, Scene] = {"A move": in_a_match, "The first deal": in_the_waiting_room}


def has_sockets(node: rig.Node) -> bool:
    return not re.search(
        r"^sobremesa_sockets 0", httpx.get(f"{node.url}/metrics", follow_redirects=True).text, re.M
    )


async def freeze_once(
    url: str, nodes: list[rig.Node], seat: Seating, scene: Scene, after: float, retries: int = 3
) -> list[float]:
    """The seconds until the player who acted saw the result, and until the other did."""
    rig.wait_until(lambda: not any(map(has_sockets, nodes)), "the last table to leave")
    async with Api(url) as host, Api(url) as friend, AsyncExitStack() as stack:
        for guest in (host, friend):
            await guest.become_guest("Guest")
        code = (await host.host(NewRoom("escoba", 2))).code
        async with friend.join(code) as table:
            await table.sit()
        players = [await stack.enter_async_context(seat(guest, code)) for guest in (host, friend)]
        home, *others = filter(has_sockets, nodes)
        if others:  # The proxy took the last frozen node back while the players were arriving.
            if not retries:
                raise RuntimeError("The proxy does not keep a table on one node.")
            await stack.aclose()
            return await freeze_once(url, nodes, seat, scene, after, retries - 1)
        table = await stack.enter_async_context(host.join(code))
        act, wait = await scene(*players)
        # Everyone hears this line, so that each starts a whole silence before its next ping.
        await table.send(Chat(table.new_id(), "Ready"))
        await asyncio.sleep(after)
        home.send(signal.SIGSTOP)
        stack.callback(home.send, signal.SIGCONT)
        frozen_at = time.monotonic()

        async def timed(work: Awaitable[None]) -> float:
            await work
            return time.monotonic() - frozen_at

        return list(await asyncio.gather(timed(act()), timed(wait())))


async def main(freezes: int, folder: Path) -> None:
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    print("| Action | Proxy and client | Who acts: median, worst | The other: median, worst |")
    print("|---|---|---|---|")
    async with async_playwright() as playwright, AsyncExitStack() as stack:
        browser = await playwright.chromium.launch(
            executable_path=chromium, args=["--no-proxy-server", "--disable-gpu"]
        )
        redis = stack.enter_context(rig.Redis(folder))
        flags = ("--redis", redis.url, "--no-rate-limits", "--trusted-proxies", "127.0.0.1")
        nodes = [stack.enter_context(rig.Node(folder, *flags)) for _ in range(2)]
        nginx = stack.enter_context(Nginx(folder, nodes))
        caddy = stack.enter_context(Caddy(folder, nodes))
        os.environ["SSL_CERT_FILE"] = str(caddy.authority)
        clients: dict[str, Seating] = {
            "Chromium": partial(seat_person, browser),
            "Python": seat_program,
        }
        proxies = {"nginx": nginx.url, "Caddy": caddy.url}
        moments = [BETWEEN_PINGS * number / freezes for number in range(freezes)]
        for scene, proxy, client in product(SCENES, proxies, clients):
            freeze = partial(freeze_once, proxies[proxy], nodes, clients[client], SCENES[scene])
            times = [await freeze(after) for after in moments]
            cells = [
                f"{median(each):.1f} s, {max(each):.1f} s" for each in zip(*times, strict=True)
            ]
            print(f"| {scene} | {proxy}, {client} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 8, Path(temporary)))
