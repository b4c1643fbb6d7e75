"""Sending what is due. Any node may, and what a node took and did not finish comes due again."""

import asyncio
import math

import msgspec
import structlog

from protocol.api import PushMessage
from protocol.errors import Refusal
from server import metrics
from server.clock import Clock
from server.durations import HOUR
from server.push.encryption import encrypted
from server.push.hosts import PushHosts
from server.push.messages import Message, Words
from server.push.recipient import Delivery, Recipient, Subscription
from server.push.recipients import Recipients
from server.push.transport import Answer, Transport
from server.push.vapid import server_key
from server.push.wording import words_of
from server.rooms.runtime.registry import Rooms
from server.store.base import Store
from server.tasks import Tasks

FIRST_RETRY, LAST_RETRY = 5.0, HOUR
URGENT = ("turn", "call", "soon", "round")
"""A phone that is saving its battery is woken only for these."""

log = structlog.get_logger()


class Sender:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        tasks: Tasks,
        rooms: Rooms,
        recipients: Recipients,
        hosts: PushHosts,
    ) -> None:
        self._store = store
        self._clock = clock
        self._tasks = tasks
        self._rooms = rooms
        self._recipients = recipients
        self._hosts = hosts
        self._transport = Transport()

    async def attend(self, player: str) -> float | None:
        """A recipient's reminder. It waits only for the store, as other reminders wait for it."""
        now, taken = self._clock.now(), list[Delivery]()

        def take(recipient: Recipient) -> Recipient:
            taken[:] = recipient.due(now)
            return recipient.leased(taken, now)

        await self._recipients.drop_the_signed_out(player)
        recipient = await self._recipients.change(player, take)
        for delivery in taken:
            if subscription := recipient.subscription(delivery.device):
                self._tasks.start(self._deliver(player, subscription, delivery))
        return recipient.next_look(now)

    async def _deliver(self, player: str, subscription: Subscription, delivery: Delivery) -> None:
        message, answer = delivery.message, None
        room = await self._rooms.find(message.room) if message.room else None
        if message.is_of_use(player, room):
            words = words_of(message, room, player, subscription.language, subscription.time_zone)
            answer = await self._send(subscription, message, words)
        now = self._clock.now()
        await self._recipients.change_and_send(
            player, lambda recipient: _after(recipient, subscription, delivery, answer, now)
        )

    async def _send(self, subscription: Subscription, message: Message, words: Words) -> Answer:
        try:
            destination = self._hosts.destination(subscription.endpoint)
        except Refusal:  # It has been taken out of --push-hosts.
            return _counted(Answer("refused", "not allowed"), "unlisted")
        key, now = await server_key(self._store), self._clock.now()
        topic, url = subscription.topic(message), subscription.site + message.path
        content = PushMessage(message.kind, words.title, words.body, url, topic)
        body = await asyncio.to_thread(encrypted, msgspec.json.encode(content), subscription, key)
        headers = {
            "Authorization": key.authorization(destination.origin, subscription.site, now),
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(max(0, math.ceil(message.expires - now))),
            "Topic": topic,
            "Urgency": "high" if message.kind in URGENT else "normal",
        }
        service = destination.service
        answer = await self._transport.post(service, subscription.endpoint, headers, body, now)
        return _counted(answer, service)


def _counted(answer: Answer, service: str) -> Answer:
    metrics.PUSHES.labels(answer.outcome).inc()
    if answer.outcome not in ("sent", "gone"):
        log.warning("a push message was not taken", service=service, cause=answer.cause)
    return answer


def _after(
    recipient: Recipient, to: Subscription, delivery: Delivery, answer: Answer | None, now: float
) -> Recipient:
    if answer is None or answer.outcome in ("sent", "refused"):
        return recipient.after(delivery, again_at=None)
    if answer.outcome == "gone":  # The device may have subscribed anew meanwhile.
        return recipient.keeping(lambda each: each.endpoint != to.endpoint).after(delivery, now)
    again_at = now + max(answer.retry_after, min(LAST_RETRY, FIRST_RETRY * 2**delivery.attempts))
    if answer.outcome == "throttled" or answer.retry_after:
        recipient = recipient.paused(to.endpoint, again_at)
    return recipient.after(delivery, again_at)
