"""Whatever lies above rooms, and hears the notices that they owe."""

from collections import defaultdict
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from server.rooms.machine.notices import Notice
from server.rooms.machine.room import Room

N = TypeVar("N", bound=Notice)


class Listeners:
    def __init__(self) -> None:
        self._by_kind: dict[type, list[Callable[[Room, Any], Awaitable[None]]]] = defaultdict(list)

    def subscribe(self, kind: type[N], listener: Callable[[Room, N], Awaitable[None]]) -> None:
        """Listeners hear a notice in the order that they subscribed, and may hear it again.

        The room's timers wait meanwhile, so a listener should do no more than write to the store.
        """
        self._by_kind[kind].append(listener)

    async def deliver(self, room: Room) -> None:
        for notice in room.owed:
            for listener in self._by_kind[type(notice)]:
                await listener(room, notice)
