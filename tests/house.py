"""Real nodes on real sockets, inside the test's own event loop, with a clock moved by hand."""

import asyncio
import heapq
import json
import logging
from contextlib import AsyncExitStack, nullcontext
from datetime import UTC, datetime
from itertools import count

import httpx
import structlog
import uvicorn
from websockets.asyncio.client import connect

from bench.rig import first_move
from protocol.api import NewRoom
from protocol.client import Api
from server.clock import Clock
from server.commands.serve import listen
from server.settings import Settings
from server.store.redis.client import RedisClient
from server.store.sqlite_file import Database
from server.web.app import create_app
from server.web.uvicorn_adapter import server_config

NOON = datetime(2030, 3, 14, 12, tzinfo=UTC).timestamp()
PATIENCE = 60

structlog.configure(
    processors=[structlog.processors.format_exc_info, structlog.processors.JSONRenderer()],
    logger_factory=structlog.stdlib.LoggerFactory(),
)
logging.getLogger("websockets").setLevel(logging.CRITICAL)


class HandClock(Clock):
    def __init__(self):
        self.time = NOON
        self.timers = []
        self._order = count()

    def now(self):
        return self.time

    def step(self, seconds):
        """Set the clock, as an operator might. Timers that are running are not affected."""
        self.time += seconds
        self.timers[:] = [(when + seconds, *rest) for when, *rest in self.timers]

    def call_at(self, when, callback):
        if when <= self.time:
            return asyncio.get_running_loop().call_soon(callback)
        timer = HandTimer(callback)
        heapq.heappush(self.timers, (when, next(self._order), timer))
        return timer


class HandTimer:
    def __init__(self, callback):
        self.callback = callback

    def cancel(self):
        self.callback = lambda: None


class Server(uvicorn.Server):
    def capture_signals(self):
        return nullcontext()


class Node:
    def __init__(self, settings, clock):
        self.listener = listen("127.0.0.1", 0)
        self.port = self.listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.app = create_app(settings, clock)
        self.server = Server(server_config(settings, lambda: self.app))
        self.task = asyncio.create_task(self.server.serve([self.listener]))

    @property
    def services(self):
        return self.app.state.services

    async def stop(self):
        self.server.should_exit = True
        await self.task


class RawSocket:
    """A client that knows only the documented JSON."""

    def __init__(self, socket):
        self.socket = socket
        self.frames = []

    async def send(self, **message):
        await self.socket.send(json.dumps(message))

    async def next(self, *types):
        async with asyncio.timeout(PATIENCE):
            while True:
                self.frames.append(json.loads(await self.socket.recv()))
                if not types or self.frames[-1]["type"] in types:
                    return self.frames[-1]

    async def ask(self, **message):
        await self.send(**message)
        return await self.next("ack", "error", "hint")

    async def closed(self):
        await asyncio.wait_for(self.socket.wait_closed(), PATIENCE)
        return self.socket.close_code


class House:
    def __init__(self, redis, folder, monkeypatch):
        self.clock = HandClock()
        self.nodes = []
        self._store = {"redis": redis, "data": folder}
        self._exits = AsyncExitStack()
        self._store_calls = self._in_flight = 0
        self._client = None
        for kind, methods in {RedisClient: ("call", "run"), Database: ("do",)}.items():
            for method in methods:
                monkeypatch.setattr(kind, method, self._counted(getattr(kind, method)))

    def _counted(self, method):
        async def counted(*arguments):
            self._store_calls += 1
            self._in_flight += 1
            try:
                return await method(*arguments)
            finally:
                self._in_flight -= 1

        return counted

    async def node(self, **settings):
        usual = {"bot_delay": 0, "bot_workers": 0, "no_rate_limits": True}
        node = Node(Settings(**self._store | usual | settings), self.clock)
        self.nodes.append(node)
        await eventually(lambda: node.server.started)
        return node

    async def _latest(self, node):
        return node or (self.nodes[-1] if self.nodes else await self.node())

    @property
    def services(self):
        return self.nodes[-1].services

    async def close(self):
        await self._exits.aclose()
        await asyncio.gather(*(node.stop() for node in self.nodes))

    async def quiet(self):
        """Until the nodes have nothing left to do."""
        seen = None
        while self._in_flight or seen != self._store_calls:
            seen = self._store_calls
            await asyncio.sleep(0.001 if self._in_flight else 0)
            for _ in range(12):
                await asyncio.sleep(0)

    async def wait(self, seconds):
        """Let time pass, with everything happening when it should."""
        clock, end = self.clock, self.clock.time + seconds
        await self.quiet()
        while clock.timers and clock.timers[0][0] <= end:
            when, _, timer = heapq.heappop(clock.timers)
            clock.time = max(clock.time, when)
            timer.callback()
            await self.quiet()
        clock.time = end

    async def skip(self, seconds):
        """Jump ahead, as if the machine had slept."""
        await self.quiet()
        self.clock.time += seconds
        await self.wait(1)

    async def guest(self, name="Guest", node=None):
        api = await self.api(node)
        await api.become_guest(name)
        return api

    async def api(self, node=None, token=""):
        return await self._exits.enter_async_context(Api((await self._latest(node)).url, token))

    async def http(self, method, path, by=None, node=None, **arguments):
        if self._client is None:
            self._client = await self._exits.enter_async_context(
                httpx.AsyncClient(timeout=PATIENCE)
            )
        headers = {"Authorization": f"Bearer {by.token}"} if by else {}
        headers |= arguments.pop("headers", {})
        url = (await self._latest(node)).url + path
        return await self._client.request(method, url, headers=headers, **arguments)

    async def get(self, path, by=None):
        response = await self.http("GET", f"/api/v1{path}", by)
        assert response.status_code == 200, response.text
        return response.json()

    async def join(self, api, code):
        return await self._exits.enter_async_context(api.join(code))

    async def leave(self, table):
        """Close the socket, and wait until the server has noticed."""
        url, before = table.url, self.sockets()
        await table.__aexit__()
        await eventually(lambda: self.sockets() < before)
        await self.quiet()
        return url

    def sockets(self):
        rooms = [live for node in self.nodes for live in node.services.rooms.live.values()]
        return sum(len(live.subscribers) for live in rooms)

    async def socket(self, code, api=None, node=None, **arguments):
        port = (await self._latest(node)).port
        opening = connect(f"ws://127.0.0.1:{port}/ws/v1/{code}", close_timeout=0.1, **arguments)
        raw = RawSocket(await self._exits.enter_async_context(opening))
        if api:
            await raw.send(type="hello", token=api.token)
            await raw.next()
        return raw

    async def table(self, game="escoba", seats=2, people=2, start=True, **room):
        """Guests and their sockets, seated in order. They take turns among the nodes."""
        nodes = self.nodes or [await self.node()]
        guests = [await self.guest(f"Guest {n}", nodes[n % len(nodes)]) for n in range(people)]
        code = (await guests[0].host(NewRoom(game, seats, **room))).code
        tables = [await self.join(guest, code) for guest in guests]
        for table in tables[1:]:
            await table.sit()
        if start:
            await tables[0].start()
            for table in tables:
                await table.until(lambda state: state.view)
        return code, guests, tables

    async def stored(self, code):
        await self.quiet()
        return await self.services.rooms.find(code)


async def eventually(condition):
    async with asyncio.timeout(PATIENCE):
        while not (result := condition()):
            await asyncio.sleep(0.002)
    return result


async def play_out(*tables, choose=first_move):
    """As `Table.play`, with no history: the server has none for cards that a test has arranged."""

    async def play(table):
        while (state := await table.until(lambda s: s.legal or s.room.phase == "finished")).legal:
            await table.move(state, await choose(state))
        return state

    return await asyncio.gather(*map(play, tables))
