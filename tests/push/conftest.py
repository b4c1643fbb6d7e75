import asyncio

import pytest

from server.push.messages import Words
from server.store.base import WholeRecord
from tests.house import PATIENCE
from tests.players.moderated import player_of
from tests.push.stand_in import PushService


class Post:
    """A house whose nodes may send to a stand-in for a push service."""

    def __init__(self, house, service):
        self.house, self.service = house, service
        self.players = set()
        self._rounds = 0

    async def node(self, **settings):
        return await self.house.node(**{"push_hosts": self.service.host} | settings)

    async def ask(self, guest, method, path="", body=None, **arguments):
        path = f"/api/v1/me/push{path}"
        return await self.house.http(method, path, guest, json=body, **arguments)

    async def subscribe(self, guest, headers=(), **fields):
        device = self.service.device((await self.house.get("/push/key"))["key"])
        body = device.subscription | fields
        reply = await self.ask(guest, "PUT", body=body, headers=dict(headers))
        assert reply.status_code == 204, reply.text
        self.players.add(player_of(guest))
        return device

    async def subscriber(self, **fields):
        guest = await self.house.guest()
        return guest, await self.subscribe(guest, **fields)

    async def announce(self, *guests, subject="CUP"):
        """The next round, whose number is the body of its message."""
        self._rounds += 1
        words = {"en": Words("The cup", str(self._rounds))}
        players = map(player_of, guests)
        await self.house.services.push.announce_round(players, subject, self._rounds, "/t/C", words)

    async def wait(self, seconds=1):
        """Let time pass, but not while a request is on its way."""
        for _ in range(seconds):
            await self.house.wait(1)
            async with asyncio.timeout(PATIENCE):
                while await self._is_sending():
                    await asyncio.sleep(0.002)
            await self.house.quiet()

    async def _is_sending(self):
        recipients = [await self.house.services.push.recipients.get(p) for p in self.players]
        return any(each.leased_until for recipient in recipients for each in recipient.waiting)

    async def skip(self, seconds):
        self.house.clock.time += seconds
        await self.wait()

    async def stored(self):
        """The keys of all records and reminders that are about subscribers."""
        await self.house.quiet()
        store = self.house.services.store
        keys = [part.key async for part in store.dump() if isinstance(part, WholeRecord)]
        keys += [key async for key, _ in store.reminders()]
        return [key for key in keys if key.startswith("push:")]


@pytest.fixture
async def post(small_house, push_service):
    post = Post(small_house, push_service)
    await post.node(guest_days=30)
    return post


@pytest.fixture
async def spread_post(house, store_url):
    """One node on SQLite, or two on Redis."""
    async with PushService(house.clock.now) as service:
        post = Post(house, service)
        for _ in range(2 if store_url else 1):
            await post.node()
        yield post
