"""This node's copy of a room, and how it is read from and written to the store."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum, auto

from msgspec import Struct, msgpack

from protocol.errors import Code, Refusal
from protocol.events import Said
from server import metrics
from server.rooms.machine.actions import Change, Context
from server.rooms.machine.migrations import format_1, format_2
from server.rooms.machine.room import Room, only_the_cards_differ
from server.rooms.machine.timers import next_due
from server.rooms.runtime import indexes
from server.rooms.runtime.chat import ChatHistory, StoredLine
from server.rooms.runtime.node import channel_of
from server.store.base import Conflict, Store, Stored, Unavailable, Write
from server.store.formats import Format, Unreadable

ROOM = Format("room", Room, format_1.migrate, format_2.migrate)
LONGEST_COMMIT = 3.0
"""A reminder for what a commit leaves to do must not come before that commit does."""

_encode = msgpack.Encoder().encode


class RoomUpdate(Struct, frozen=True, array_like=True):
    """A new version, for the other nodes that have sockets in the room."""

    code: str
    stored: Stored
    events: Sequence[object]
    only_for: str | None


class Found(Enum):
    """How the stored room compares with the copy that this node had."""

    SAME = auto()
    NEWER = auto()
    OLDER = auto()


def no_such_room() -> Refusal:
    return Refusal(Code.UNKNOWN_ROOM, "there is no room with that code; it may have expired")


class CachedRoom:
    def __init__(
        self, code: str, store: Store, chat: ChatHistory, node: str, context: Callable[[], Context]
    ) -> None:
        self.code = code
        self.key = indexes.room_key(code)
        self.room: Room | None = None
        self.other_nodes: frozenset[str] = frozenset()
        """Those that have sockets in the room."""
        self.stale = True
        self.wrote_last = False
        self.only_cards_changed = False
        """Whether the last change is known to have been a move that left all the rest alone."""
        self.read_at = 0.0
        self.changed_at = 0.0
        self._store = store
        self._chat = chat
        self._node = node
        self._context = context
        self._stored: Stored | None = None

    async def read(self) -> Found:
        known, self.stale = self._stored, False
        try:
            stored = await self._store.read(self.key)
            room = ROOM.decode(stored.data) if stored and stored != self._stored else None
        except BaseException as failure:
            self.stale = True
            if isinstance(failure, Unreadable):
                self._stored = self.room = None
            raise
        self.read_at = self._context().now
        older = known and stored != known and (stored is None or stored.version <= known.version)
        if older:
            self._stored = self.room = None
        newer = stored and room and self._adopt(stored, room)
        return Found.OLDER if older else Found.NEWER if newer else Found.SAME

    async def version_made_by(self, receipt: str) -> int | None:
        return await self._store.receipt(self.key, receipt)

    def accept(self, update: RoomUpdate) -> bool:
        """Take in another node's change, and say whether it was news."""
        if self._stored is None or update.stored.version <= self._stored.version:
            return False
        return self._adopt(update.stored, ROOM.decode(update.stored.data))

    def _adopt(self, stored: Stored, room: Room, own: bool = False) -> bool:
        if self._stored and stored.version <= self._stored.version:
            return False
        if self.room is None or room.presences is not self.room.presences:
            self.other_nodes = self._other_nodes_in(room)
        self._stored, self.room, self.wrote_last = stored, room, own
        self.only_cards_changed = False
        self.changed_at = room.updated_at if own else self._context().now
        return True

    async def commit(self, change: Change, receipt: str) -> None:
        """Store the change with one compare-and-set. Raises `Conflict` and `Repeated`."""
        before, after, write = self.room, change.room, self._write(change, receipt)
        plain_move = (
            before and after.presences and change.entry and only_the_cards_differ(before, after)
        )
        if not plain_move:
            lists_to_leave = await self._write_what_must_come_first(before, change, write.base)
        try:
            stored = await self._store.commit(write)
        except Conflict:
            metrics.CONFLICTS.inc()
            self.stale = True
            raise
        if before and not plain_move:
            try:
                await self._remove_what_is_left(before, after, lists_to_leave)
            except Unavailable:  # The change is stored, and readers skip what is left behind.
                metrics.STORE_FAILURES.inc()
        if self._adopt(stored, after, own=True) and plain_move:
            self.only_cards_changed = True

    def _write(self, change: Change, receipt: str) -> Write:
        room, data, nodes = change.room, _encode(change.room), self.other_nodes
        if self.room is None or room.presences is not self.room.presences:
            nodes |= self._other_nodes_in(room)  # A node that is leaving is told as well.
        channels: tuple[str, ...] = ()
        message = b""
        if nodes:
            channels, stored = tuple(map(channel_of, nodes)), Stored(room.version, data)
            message = _encode(RoomUpdate(self.code, stored, change.events, change.only_for))
        append = (_encode(change.entry),) if change.entry else ()
        return Write(
            self.key, self._stored, data, append, change.new_log, receipt, channels, message
        )

    def _other_nodes_in(self, room: Room) -> frozenset[str]:
        return frozenset(each.node for each in room.presences) - {self._node}

    async def _write_what_must_come_first(
        self, before: Room | None, change: Change, base: Stored | None
    ) -> set[str]:
        """Gives the lists that the room is to leave once it is written."""
        after, now = change.room, change.room.updated_at
        if not (before and before.presences and after.presences) or after.owed:
            await self._store.remind(self.key, self._next_look(after, now))
        old, new = indexes.entries_of(before, now) if before else {}, indexes.entries_of(after, now)
        # A room stored in an earlier format may be missing from the lists that came later.
        listed = before and base and base.data == _encode(before)
        await indexes.add(self._store, self.code, old if listed else {}, new)
        for event in change.events:
            if isinstance(event, Said) and (author := after.member_by_person(event.person)):
                line = StoredLine(event.id, author.player, event.text, event.at)
                await self._chat.append(self.code, line)
        return old.keys() - new.keys()

    def _next_look(self, room: Room, now: float) -> float:
        """When some node should look at the room, in case this one has died or has let it go."""
        due = next_due(room, self._context()) if room.owed or not room.presences else None
        latest = now + indexes.CHECK_UP
        return min(max(due.at, now + LONGEST_COMMIT), latest) if due else latest

    async def _remove_what_is_left(self, before: Room, after: Room, lists: set[str]) -> None:
        if gone := [
            m.player for m in before.members if m.has_spoken and not after.member(m.player)
        ]:
            await self._chat.remove_lines_of(self.code, gone)
        await indexes.remove(self._store, self.code, lists)

    async def delete(self) -> None:
        """Delete the room, unless it has changed since it was read."""
        room, stored = self.room, self._stored
        assert room is not None
        assert stored is not None
        with suppress(Conflict):
            await self._store.delete(self.key, stored)
            entries = indexes.entries_of(room, self._context().now)
            await indexes.remove(self._store, self.code, entries)
