"""A room in use on this node. `submit` is the path of every move: read it from top to bottom."""

import asyncio
from collections.abc import Callable, Sequence

from protocol.errors import Code, Refusal
from protocol.events import Said
from server.rooms.machine.actions import Action, Arrive, Change, Context, PlayerCommand
from server.rooms.machine.decide import decide
from server.rooms.machine.room import Room
from server.rooms.runtime.cached_room import CachedRoom, Found, RoomUpdate, no_such_room
from server.rooms.runtime.chat import ChatHistory, shown_lines
from server.rooms.runtime.node import Node
from server.rooms.runtime.scheduler import Scheduler
from server.rooms.runtime.subscribers import Subscriber, Subscribers
from server.store.base import Conflict, Repeated, Unavailable
from server.store.formats import Unreadable

ATTEMPTS = 50


def _is_a_line(event: object) -> bool:
    """Another node's events come as plain maps."""
    return event.get("type") == "chat" if isinstance(event, dict) else isinstance(event, Said)


class LiveRoom:
    def __init__(
        self,
        cached: CachedRoom,
        chat: ChatHistory,
        node: Node,
        context: Callable[[], Context],
        scheduler_for: Callable[["LiveRoom"], Scheduler],
    ) -> None:
        self.cached = cached
        self.context = context
        self.subscribers = Subscribers()
        self.scheduler = scheduler_for(self)
        self._chat = chat
        self._node = node
        self._lock = asyncio.Lock()
        self._lines_shown = 0
        """How many of the room's lines of chat this node's sockets have had."""

    async def submit(self, action: Action, sender: Subscriber | None = None) -> None:
        """Decide, commit, acknowledge and broadcast. Raises `Refusal`."""
        command = receipt = ""
        if isinstance(action, PlayerCommand):
            command = action.command.id
            receipt = f"{action.guest.player}:{command}"
        await self._lock.acquire()  # `async with` would be two more coroutines for every move.
        try:
            change = await self._decide_and_commit(action, receipt)
        except Repeated as repeated:
            if sender:
                sender.acknowledge(command, repeated.version)
            await self._read()
        except Unavailable as failure:
            self.mark_stale()  # The write may have happened all the same.
            self._node.store_failed(failure)
            raise
        else:
            if change:
                if sender:
                    sender.acknowledge(command, change.room.version)
                self._broadcast(change.events, change.only_for)
        finally:
            self._lock.release()

    async def _decide_and_commit(self, action: Action, receipt: str) -> Change | None:
        cached = self.cached
        for _ in range(ATTEMPTS):
            just_read = cached.stale
            if just_read:
                await self._read()
            try:
                if cached.room is None:
                    raise no_such_room()
                change = decide(cached.room, action, self.context())
            except Refusal:
                if not just_read:  # Nothing is refused on the word of a copy that may be old.
                    cached.stale = True
                    continue
                await self._raise_if_repeated(receipt)
                raise
            try:
                if change:
                    await cached.commit(change, receipt)
            except Conflict:  # Another node got there first.
                continue
            return change
        raise Refusal(Code.UNAVAILABLE, "the room is too busy; try again")

    async def _raise_if_repeated(self, receipt: str) -> None:
        """A command sent again is often refused only because it has already been carried out."""
        if receipt and (version := await self.cached.version_made_by(receipt)):
            raise Repeated(version) from None

    def _broadcast(self, events: Sequence[object], only_for: str | None = None) -> None:
        room, context = self.cached.room, self.context()
        assert room is not None
        if room.lines_said != self._lines_shown:
            self._lines_shown += sum(map(_is_a_line, events))
            if room.lines_said != self._lines_shown:  # A message from another node was lost.
                self.cached.stale = True
                self.scheduler.plan(context)
                self.subscribers.hold(events)
                return
        self.subscribers.broadcast(room, context, events, only_for)
        if not (self.cached.only_cards_changed and self.scheduler.waits_only_for_people):
            self.scheduler.plan(context)

    def receive(self, update: RoomUpdate) -> None:
        """Broadcast a change that another node has committed."""
        try:
            if self.cached.accept(update):
                self._broadcast(update.events, update.only_for)
        except Unreadable:
            self.mark_stale()

    def mark_stale(self) -> None:
        """The stored room may have changed without this node hearing of it."""
        self.cached.stale = True
        self.scheduler.plan()

    async def refresh(self) -> Room | None:
        async with self._lock:
            await self._read()
        return self.cached.room

    async def _read(self) -> None:
        try:
            found = await self.cached.read()
        except Unreadable as failure:  # Its players reconnect, perhaps to a newer node.
            for subscriber in self.subscribers:
                self.subscribers.dismiss(subscriber, failure)
            raise
        if found is Found.OLDER:
            self.scheduler.bots.forget()
            self.subscribers.rewind()
            self.scheduler.plan()
        room = self.cached.room
        missed_chat = room is not None and room.lines_said != self._lines_shown
        if missed_chat:
            await self._show_chat(list(self.subscribers))
        if room and (missed_chat or found is Found.NEWER):
            self._broadcast(())

    async def _show_chat(self, subscribers: list[Subscriber]) -> None:
        """A line is stored before the room counts it, so this has all that the room has counted."""
        while room := self.cached.room:
            try:
                lines = await self._chat.lines(room.code) if subscribers else ()
            except Unavailable:
                self.cached.stale = True
                raise
            if self.cached.room and self.cached.room.lines_said == room.lines_said:
                for subscriber in subscribers:
                    subscriber.show_chat(shown_lines(lines, room, subscriber.guest.player))
                if set(self.subscribers) <= set(subscribers):
                    self._lines_shown = room.lines_said
                return

    async def create(self, change: Change) -> bool:
        """Store a new room. The answer is False if there is one with that code already."""
        async with self._lock:
            if self.cached.room:
                return False
            try:
                await self.cached.commit(change, "")
            except Conflict:
                return False
            return True

    async def subscribe(self, subscriber: Subscriber) -> None:
        """Let a socket in, and send it the room with its recent chat."""
        async with self._lock:
            self.subscribers.arriving = subscriber.guest.player
            try:
                if change := await self._decide_and_commit(
                    Arrive(subscriber.guest, self._node.id), ""
                ):
                    self._broadcast(change.events)
                await self._show_chat([subscriber])
                assert self.cached.room is not None
                self.subscribers.add(subscriber, self.cached.room, self.context())
            finally:
                self.subscribers.arriving = None
                self.scheduler.plan()
