"""A room in use on this node. `submit` is the path of every move: read it from top to bottom."""

import asyncio
from collections.abc import Callable, Sequence

from protocol.errors import Code, Refusal
from server.rooms.machine.actions import Action, Arrive, Change, PlayerCommand
from server.rooms.machine.decide import decide
from server.rooms.machine.room import Room
from server.rooms.runtime.cached_room import CachedRoom, Found, RoomUpdate, no_such_room
from server.rooms.runtime.chat import shown_lines
from server.rooms.runtime.dependencies import RoomDependencies
from server.rooms.runtime.scheduler import Scheduler
from server.rooms.runtime.subscribers import Subscriber, Subscribers
from server.store.base import Conflict, Repeated, Unavailable
from server.store.formats import Unreadable

ATTEMPTS = 50


class LiveRoom:
    def __init__(
        self, dependencies: RoomDependencies, code: str, on_idle: Callable[[], None]
    ) -> None:
        self.cached = CachedRoom(dependencies, code)
        self.subscribers = Subscribers()
        self.scheduler = Scheduler(dependencies, self, on_idle)
        self._dependencies = dependencies
        self._lock = asyncio.Lock()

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
            self._dependencies.node.store_failed(failure)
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
                change = decide(cached.room, action, self._dependencies.context())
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
        if receipt and (
            version := await self._dependencies.store.receipt(self.cached.key, receipt)
        ):
            raise Repeated(version) from None

    def _broadcast(self, events: Sequence[object], only_for: str | None = None) -> None:
        assert self.cached.room is not None
        context = self._dependencies.context()
        self.subscribers.broadcast(self.cached.room, context, events, only_for)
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
        if found is Found.NEWER:
            self._broadcast(())
        elif found is Found.OLDER:
            self.scheduler.bots.forget()
            self.subscribers.rewind()
            self.scheduler.plan()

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
        dependencies, arrival = (
            self._dependencies,
            Arrive(subscriber.guest, self._dependencies.node.id),
        )
        # The lock is held until the subscriber is added, so that it misses no line said here.
        async with self._lock:
            lines = await dependencies.chat.lines(self.cached.code)
            if change := await self._decide_and_commit(arrival, ""):
                self._broadcast(change.events)
            assert self.cached.room is not None
            subscriber.show_chat(shown_lines(lines, self.cached.room))
            self.subscribers.add(subscriber, self.cached.room, dependencies.context())
        self.scheduler.plan()
