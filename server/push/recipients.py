"""Reading and changing recipients in the store."""

from collections.abc import Callable
from contextlib import suppress

from msgspec import msgpack

from server.clock import Clock
from server.players.guests import Guests
from server.push.recipient import RECIPIENT, Recipient
from server.store.base import Conflict, Store, Write
from server.store.documents import Documents


class Recipients:
    def __init__(self, store: Store, clock: Clock, guests: Guests) -> None:
        self._store = store
        self._clock = clock
        self._guests = guests
        self._records = Documents(store, RECIPIENT)

    async def get(self, player: str) -> Recipient:
        return await self._records.get(player) or Recipient()

    async def change(self, player: str, edit: Callable[[Recipient], Recipient]) -> Recipient:
        """A record exists only while it has a subscription, and is written only if it differs."""
        key = self._records.key(player)
        while True:
            stored = await self._store.read(key)
            before = RECIPIENT.decode(stored.data) if stored else Recipient()
            after = edit(before)
            with suppress(Conflict):
                if after.subscriptions and after != before:
                    await self._store.commit(Write(key, stored, msgpack.encode(after)))
                elif stored and not after.subscriptions:
                    await self._store.delete(key, stored)
                    await self._store.cancel_reminder(key)
                return after

    async def change_and_send(self, player: str, edit: Callable[[Recipient], Recipient]) -> None:
        """For a change that may bring a message forward. Some node then looks at once."""
        if (await self.change(player, edit)).waiting:
            await self._store.remind(self._records.key(player), self._clock.now())

    async def drop_the_signed_out(self, player: str) -> None:
        """End the subscriptions of devices whose tokens no longer work."""
        # In this order, so that a device that subscribes meanwhile is not taken for one of them.
        lapsed = {each.device for each in (await self.get(player)).subscriptions}
        profile = await self._guests.profiles.get(player) if lapsed else None
        if profile and not (profile.banned or profile.erasing):
            lapsed -= {device.id for device in profile.devices}
        if lapsed:
            await self.change(player, lambda r: r.keeping(lambda each: each.device not in lapsed))
