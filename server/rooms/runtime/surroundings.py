"""What the room machine is told of the world outside a room."""

import secrets

from server.bots.pool import Pool
from server.clock import Clock
from server.engine.shuffle import SEED_BYTES
from server.rooms.machine.actions import Context, Timing
from server.rooms.runtime.node import Node
from server.rooms.runtime.uptime import Uptime


def new_seed() -> bytes:
    return secrets.token_bytes(SEED_BYTES)


class Surroundings:
    def __init__(
        self, clock: Clock, timing: Timing, node: Node, uptime: Uptime, pool: Pool
    ) -> None:
        self._clock = clock
        self._timing = timing
        self._node = node
        self._uptime = uptime
        self._search_state = pool.search_state

    def context(self) -> Context:
        now = self._clock.now()
        steady_since, outages = min(now, self._node.steady_since), self._uptime.outages
        return Context(now, self._timing, new_seed, steady_since, self._search_state, outages)
