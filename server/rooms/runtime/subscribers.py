"""The sockets that one node has in a room, and sending each its view of a new version."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from protocol.errors import Refusal
from protocol.messages import ChatLine
from server.rooms.machine.actions import Context, Guest
from server.rooms.machine.people import refusal_for
from server.rooms.machine.room import Room
from server.rooms.machine.views import Snapshot

EVENTS_HELD = 64


class Subscriber(Protocol):
    guest: Guest

    def acknowledge(self, command: str, version: int) -> None:
        """Queue an ack. It goes out ahead of the next state."""

    def show(self, snapshot: Snapshot, events: Sequence[object]) -> None: ...

    def show_chat(self, lines: list[ChatLine]) -> None:
        """Add those lines to the next state."""

    def dismiss(self, refusal: Refusal) -> None: ...

    def rewind(self) -> None:
        """The store has come back older than what this subscriber was shown."""

    def check_token(self, revision: int) -> None:
        """The guest's profile has changed, so this socket's token may no longer be good."""


class Subscribers:
    def __init__(self) -> None:
        self.changes = 0
        """It rises whenever a subscriber comes or goes."""
        self.arriving: str | None = None
        """The guest whom the room has just let in, and whose socket is about to be added."""
        self._all: list[Subscriber] = []
        self._latest: Snapshot | None = None
        self._held_events: Sequence[object] = ()

    def __len__(self) -> int:
        return len(self._all)

    def __iter__(self) -> Iterator[Subscriber]:
        return iter(tuple(self._all))

    def add(self, subscriber: Subscriber, room: Room, context: Context) -> None:
        self._all.append(subscriber)
        self.changes += 1
        if self._may_stay(subscriber, room) and not room.unsettled:
            self._latest = Snapshot.of(room, context, self._latest)
            subscriber.show(self._latest, ())

    def remove(self, subscriber: Subscriber) -> None:
        if subscriber in self._all:
            self._all.remove(subscriber)
        self.changes += 1

    def broadcast(
        self, room: Room, context: Context, events: Sequence[object], only_for: str | None = None
    ) -> None:
        previous = self._latest
        if not self._all:
            return
        if self._held_events:
            events, self._held_events = [*self._held_events, *events][-EVENTS_HELD:], ()
        # Whoever is told that a match is over can fetch its record, so that must be written first.
        if room.unsettled or (previous and previous.room.version >= room.version):
            self._held_events = events
            return
        snapshot = self._latest = Snapshot.of(room, context, previous)
        people_changed = previous is None or snapshot.info is not previous.info
        missed_nothing = previous and previous.room.version == room.version - 1 and not events
        for subscriber in tuple(self._all):
            if only_for and missed_nothing and subscriber.guest.player != only_for:
                continue
            if not people_changed or self._may_stay(subscriber, room):
                subscriber.show(snapshot, events)

    def hold(self, events: Sequence[object]) -> None:
        """Keep those events for the next broadcast."""
        self._held_events = [*self._held_events, *events][-EVENTS_HELD:] if self._all else ()

    def _may_stay(self, subscriber: Subscriber, room: Room) -> bool:
        guest = subscriber.guest
        if refusal := refusal_for(room, guest.player):
            self.dismiss(subscriber, refusal)
            return False
        member = room.member(guest.player)
        if member and member.revision > guest.revision:
            subscriber.check_token(member.revision)
        return True

    def dismiss(self, subscriber: Subscriber, refusal: Refusal) -> None:
        self.remove(subscriber)
        subscriber.dismiss(refusal)

    def rewind(self) -> None:
        self._latest, self._held_events = None, ()
        for subscriber in self:
            self.remove(subscriber)
            subscriber.rewind()
