"""All that is stored for telling one guest: their devices, their wishes and what they are owed.

It is one record, so whatever ends a subscription ends its messages in the same write.
"""

import hmac
from collections.abc import Callable, Collection
from typing import Literal

from msgspec.structs import replace

from server.push.messages import Message
from server.push.quiet_hours import QuietHours
from server.store.formats import Format
from server.stored import StoredStruct

LEASE = 20.0
"""How long a message is left to the node that is sending it, before another may."""
MOST_WAITING = 100
MOST_SILENCED = 200
IDS_REMEMBERED = 32


class Subscription(StoredStruct, frozen=True):
    device: str
    endpoint: str
    p256dh: str
    auth: str
    site: str
    """Where this device opens the app, with any path prefix."""
    language: str
    time_zone: str | None
    not_before: float = 0.0
    """Its push service has asked to be left alone until then."""

    def topic(self, message: Message) -> str:
        """The push service can read this, so it gives away neither the room nor who shares it."""
        return hmac.new(self.auth.encode(), message.thread.encode(), "sha256").hexdigest()[:32]


class Delivery(StoredStruct, frozen=True):
    device: str
    message: Message
    due: float
    attempts: int = 0
    leased_until: float = 0.0

    @property
    def slot(self) -> tuple[str, str]:
        return self.device, self.message.thread


class Recipient(StoredStruct, frozen=True):
    format: Literal[1] = 1
    subscriptions: tuple[Subscription, ...] = ()
    quiet: QuietHours | None = None
    silenced: tuple[str, ...] = ()
    waiting: tuple[Delivery, ...] = ()
    recent: tuple[str, ...] = ()
    """The ids of the latest messages, since a notice may be heard twice."""

    def subscription(self, device: str) -> Subscription | None:
        return next((each for each in self.subscriptions if each.device == device), None)

    def subscribed(self, new: Subscription) -> "Recipient":
        before = self.subscription(new.device)
        if before and before.endpoint == new.endpoint:
            new = replace(new, not_before=before.not_before)
        others = (
            s for s in self.subscriptions if s.device != new.device and s.endpoint != new.endpoint
        )
        return self._with_subscriptions((*others, new))

    def keeping(self, wanted: Callable[[Subscription], bool]) -> "Recipient":
        return self._with_subscriptions(tuple(filter(wanted, self.subscriptions)))

    def _with_subscriptions(self, subscriptions: tuple[Subscription, ...]) -> "Recipient":
        devices = {each.device for each in subscriptions}
        waiting = tuple(each for each in self.waiting if each.device in devices)
        return replace(self, subscriptions=subscriptions, waiting=waiting)

    def paused(self, endpoint: str, until: float) -> "Recipient":
        paused = (
            replace(s, not_before=until) if s.endpoint == endpoint else s
            for s in self.subscriptions
        )
        return replace(self, subscriptions=tuple(paused))

    def silencing(self, code: str, silenced: bool) -> "Recipient":
        others = tuple(each for each in self.silenced if each != code)
        if not silenced:
            return replace(self, silenced=others)
        waiting = tuple(each for each in self.waiting if each.message.room != code)
        return replace(self, silenced=(*others, code)[-MOST_SILENCED:], waiting=waiting)

    def owed(self, message: Message, now: float) -> "Recipient":
        if message.id in self.recent or message.room in self.silenced:
            return self
        # An older one that is on its way must get there first, or it would replace the newer.
        leases = {each.slot: each.leased_until for each in self.waiting}
        added = (
            Delivery(s.device, message, now, leased_until=leases.get((s.device, message.thread), 0))
            for s in self.subscriptions
        )
        others = (each for each in self.waiting if each.message.thread != message.thread)
        recent = (*self.recent, message.id)[-IDS_REMEMBERED:]
        return replace(self, waiting=(*others, *added)[-MOST_WAITING:], recent=recent)

    def _time_for(self, delivery: Delivery, now: float) -> float:
        subscription = self.subscription(delivery.device)
        assert subscription is not None
        at = max(now, delivery.due, delivery.leased_until, subscription.not_before)
        return self.quiet.next_allowed(at, subscription.time_zone or "UTC") if self.quiet else at

    def due(self, now: float) -> list[Delivery]:
        return [d for d in self.waiting if self._time_for(d, now) <= now < d.message.expires]

    def next_look(self, now: float) -> float | None:
        times = (min(self._time_for(d, now), d.message.expires) for d in self.waiting)
        return min(times, default=None)

    def leased(self, taken: Collection[Delivery], now: float) -> "Recipient":
        """Those are being sent from now, and whatever has expired is dropped."""
        waiting = (
            replace(each, leased_until=now + LEASE) if each in taken else each
            for each in self.waiting
            if now < each.message.expires
        )
        return replace(self, waiting=tuple(waiting))

    def after(self, tried: Delivery, again_at: float | None) -> "Recipient":
        """The attempt is over, so it no longer holds up itself or a newer message."""
        waiting = []
        for each in self.waiting:
            if each.slot != tried.slot:
                waiting.append(each)
            elif each.message.id != tried.message.id:
                waiting.append(replace(each, leased_until=0))
            elif again_at is not None:
                waiting.append(Delivery(each.device, each.message, again_at, each.attempts + 1))
        return replace(self, waiting=tuple(waiting))


RECIPIENT = Format("push", Recipient)
