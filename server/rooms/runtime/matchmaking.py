"""The quick-match queue: for each game, the rooms that are still looking for players.

The list is one record, changed by compare-and-set, so two people who ask at the same instant on
different nodes cannot each open a room.
"""

from collections.abc import Callable
from typing import Literal

from msgspec import msgpack

from protocol.errors import Code, Refusal
from server.engine.games import find_game
from server.engine.match import Rules
from server.rooms.machine import quick_match
from server.rooms.machine.actions import CancelReservation, Guest, Reserve
from server.rooms.machine.room import Room, Settings
from server.rooms.machine.seating import is_contested
from server.rooms.machine.spec import RoomSpec
from server.rooms.runtime.registry import RECENT_SEATS, Rooms
from server.store.base import Conflict, Store, Stored, Write
from server.store.formats import Format
from server.stored import StoredStruct

TURN_SECONDS = 30
MOST_WAITING_ROOMS = 100
ATTEMPTS = 200
GONE_MEANWHILE = (Code.SEAT_TAKEN, Code.UNKNOWN_ROOM, Code.CLOSED)


class Queue(StoredStruct, frozen=True):
    format: Literal[1]
    rooms: tuple[str, ...]
    """Oldest first."""


QUEUE = Format("queue", Queue)


class Matchmaking:
    def __init__(self, store: Store, rooms: Rooms) -> None:
        self._rooms = rooms
        self._store = store

    async def join(
        self, guest: Guest, game: str, before_opening: Callable[[], None]
    ) -> tuple[str, bool]:
        """Reserve a seat. Gives the room's code, and whether the room is new.

        Asking again is harmless, and moves the guest to an older room that has a seat for them.
        `before_opening` may refuse the guest a new room.
        """
        registered = find_game(game)
        if playing := await self._leave_other_queues(guest, game):
            return playing, False
        rules = Rules.of(game, registered.seats[0], registered.presets[0].options)
        key, opened = f"{QUEUE.name}:{game}", None
        for _ in range(ATTEMPTS):
            stored = await self._store.read(key)
            listed = await self._rooms.find_many(
                list(QUEUE.decode(stored.data).rooms) if stored else []
            )
            looking = [room for room in listed if quick_match.is_looking(room)]
            if code := await self._reserve_in(looking, guest):
                if opened:
                    await self._rooms.delete_if(opened, lambda _: True)
                return code, False
            if opened is None:
                before_opening()
                opened = await self._open(guest, rules)
            if await self._list(key, stored, [*(room.code for room in looking), opened]):
                return opened, True
        raise Refusal(Code.UNAVAILABLE, "the queue is too busy; try again")

    async def _leave_other_queues(self, guest: Guest, game: str) -> str | None:
        """Nobody plays two rated matches at once. Gives the one that the guest is in, if any."""
        for room in await self._rooms.with_seat_of(guest.player, RECENT_SEATS):
            if quick_match.is_looking(room) and room.rules.game != game:
                room = await self._rooms.submit(room.code, CancelReservation(guest.player))
            if is_contested(room) and guest.player in room.seated():
                return room.code
        return None

    async def _reserve_in(self, looking: list[Room], guest: Guest) -> str | None:
        context = self._rooms.context()
        # People who are waiting now come before a room that everyone has left.
        for room in sorted(looking, key=lambda each: not quick_match.has_company(each, context)):
            if quick_match.seat_for(room, guest, context) is None:
                continue
            others = [r.code for r in looking if r is not room and guest.player in r.seated()]
            for other in others:
                after = await self._rooms.submit(other, CancelReservation(guest.player))
                if guest.player in after.seated():  # That room's match has just begun.
                    return other
            try:
                await self._rooms.submit(room.code, Reserve(guest))
            except Refusal as refusal:
                if refusal.code not in GONE_MEANWHILE:
                    raise
            else:
                return room.code
        return None

    async def _open(self, guest: Guest, rules: Rules) -> str:
        clock = Settings(live_turn=TURN_SECONDS)
        spec = RoomSpec(kind="quick", rules=rules, seats=(guest,), host=guest, settings=clock)
        code, _ = await self._rooms.open(spec)
        return code

    async def _list(self, key: str, base: Stored | None, codes: list[str]) -> bool:
        queue = Queue(1, tuple(codes[-MOST_WAITING_ROOMS:]))
        try:
            await self._store.commit(Write(key, base, msgpack.encode(queue)))
        except Conflict:
            return False
        return True
