"""What the rest of the server asks of push messages. Nothing here waits for a push service."""

import asyncio
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import get_args

from msgspec.structs import replace

from protocol.api import PushSubscription
from protocol.errors import Code, Refusal
from server.clock import Clock
from server.durations import HOUR
from server.players.guests import Guests
from server.push.announcements import messages_for
from server.push.encryption import checked_keys
from server.push.hosts import PushHosts
from server.push.messages import Message, Words
from server.push.quiet_hours import QuietHours
from server.push.recipient import Recipient, Subscription
from server.push.recipients import Recipients
from server.push.sender import Sender
from server.push.wording import language_for
from server.rooms.machine.gathering import checked_time_zone
from server.rooms.machine.notices import Notice
from server.rooms.machine.room import Room
from server.rooms.runtime.registry import Rooms
from server.store.base import Store
from server.store.formats import Unreadable
from server.tasks import Tasks

ROUND_LASTS = 2 * HOUR


class Push:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        tasks: Tasks,
        rooms: Rooms,
        guests: Guests,
        hosts: PushHosts,
    ) -> None:
        self.recipients = Recipients(store, clock, guests)
        self.sender = Sender(store, clock, tasks, rooms, self.recipients, hosts)
        self._clock = clock
        self._hosts = hosts
        for kind in get_args(Notice):
            rooms.listeners.subscribe(kind, self._hear)
        guests.revision_listeners.append(self.recipients.drop_the_signed_out)

    async def subscribe(self, player: str, device: str, asked: PushSubscription, site: str) -> None:
        self._hosts.destination(asked.endpoint)
        keys = checked_keys(asked.keys)
        zone = None if asked.time_zone is None else checked_time_zone(asked.time_zone)
        language = language_for(asked.language or "")
        new = Subscription(device, asked.endpoint, keys.p256dh, keys.auth, site, language, zone)
        await self.recipients.change_and_send(player, lambda each: each.subscribed(new))
        # The device may have been signed out, or the guest deleted, since the request was let in.
        await self.recipients.drop_the_signed_out(player)

    async def unsubscribe(self, player: str, device: str) -> None:
        await self.recipients.change(
            player, lambda recipient: recipient.keeping(lambda each: each.device != device)
        )

    async def set_quiet_hours(self, player: str, quiet: QuietHours | None) -> None:
        await self.recipients.change_and_send(
            player, lambda each: replace(_subscribed(each) if quiet else each, quiet=quiet)
        )

    async def silence(self, player: str, code: str, silenced: bool) -> None:
        await self.recipients.change(
            player, lambda each: (_subscribed(each) if silenced else each).silencing(code, silenced)
        )

    async def announce_round(
        self,
        players: Iterable[str],
        subject: str,
        round: int,
        path: str,
        words: Mapping[str, Words],
        room: str | None = None,
    ) -> None:
        """It may be repeated. `words` are by language. Whoever is looking at `room` is not told."""
        expires = self._clock.now() + ROUND_LASTS
        message = Message("round", subject, str(round), path, expires, room, words=dict(words))
        await asyncio.gather(*(self._owe(player, message) for player in players))

    async def _hear(self, room: Room, notice: Notice) -> None:
        owed = messages_for(room, notice, self._clock.now())
        await asyncio.gather(*(self._owe(player, message) for player, message in owed))

    async def _owe(self, player: str, message: Message) -> None:
        now = self._clock.now()
        with suppress(Unreadable):  # It has been logged, and must not stop the table.
            await self.recipients.change_and_send(player, lambda each: each.owed(message, now))


def _subscribed(recipient: Recipient) -> Recipient:
    if not recipient.subscriptions:
        raise Refusal(Code.NOT_FOUND, "none of your devices is subscribed; see PUT /me/push")
    return recipient
