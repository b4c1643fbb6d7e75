"""What makes an answer from Redis worth an acknowledgement: a file on its disk, and a replica."""

import re
import time
from collections.abc import Callable
from typing import Any

import structlog
from redis.asyncio import Connection

from server.store.base import Unavailable
from server.store.redis import scripts
from server.store.redis.connection import Command, ErrorReply, exchange

REPLICA_PATIENCE_MS = 1000
LOOK_SECONDS = 0.1
"""How old the knowledge that a master has no replica may be."""
GRACE_SECONDS = 30.0
"""How long a replica that has gone is waited for, since a failover could yet promote it."""

log = structlog.get_logger()


class NotDurable(Unavailable):
    def __init__(self, cause: str) -> None:
        super().__init__(f"{cause}, or accept the risk with ?durability=unchecked in the URL")


def _fields(info: bytes) -> dict[str, str]:
    return dict(re.findall(r"^(\w+):(.*)\r$", info.decode(errors="replace"), re.MULTILINE))


async def check_persistence(connection: Connection) -> None:
    """Raise `NotDurable` unless Redis is seen to keep what it is given."""
    persistence, memory = await exchange(connection, ("INFO", "persistence"), ("INFO", "memory"))
    if isinstance(persistence, ErrorReply):
        # From Redis 7.2, this needs no dangerous command, and is an error without the file.
        (synced,) = await exchange(connection, ("WAITAOF", 1, 0, 1))
        if isinstance(synced, ErrorReply):
            raise NotDurable(
                "it is not known to keep an append-only file;"
                " set `appendonly yes` and give this user the permission +info"
            )
    elif _fields(persistence).get("loading") == "1":  # It reports no file until it has read it.
        raise Unavailable("Redis is still loading its data")
    elif _fields(persistence).get("aof_enabled") != "1":
        raise NotDurable(
            "it keeps no append-only file, so a crash would lose games; set `appendonly yes`"
        )
    # The volatile policies evict only keys that expire, and ours do not.
    elif _fields(memory).get("maxmemory_policy", "").startswith("allkeys"):
        raise NotDurable("it evicts games when it is full; set `maxmemory-policy noeviction`")


class Replicas:
    """How many of one master's replicas must have what it says, before that is believed.

    Unless the URL gives the number, it is one while the master has a replica and for a grace
    after that. A master that has just been promoted starts afresh, or no failover would help.
    """

    def __init__(self, fixed: int | None, now: Callable[[], float] = time.monotonic) -> None:
        self.needed = fixed or 0
        self._is_fixed = fixed is not None
        self._now = now
        self._question: Command = ("INFO", "replication")
        self._next_look = 0.0
        self._missing_since: float | None = None
        self._history = ""

    def expect(self, has_replica: bool) -> None:
        """Take the word of whoever carries out failovers, who also knows of a cut-off replica."""
        if not self._is_fixed:
            self.needed, self._missing_since = int(has_replica), None

    async def look(self, connection: Connection) -> None:
        """On a new connection."""
        if not self._is_fixed:
            self._question = ("INFO", "replication")
            (answer,) = await exchange(connection, self._question)
            if isinstance(answer, ErrorReply):  # WAIT counts only the replicas that keep up.
                self._question = ("WAIT", 0, 0)
                (answer,) = await exchange(connection, ("WAIT", 1, 100))
            self.hear(answer)

    def question(self) -> Command | None:
        """What to ask along with the next batch, if it is time to look again."""
        if self._is_fixed or (now := self._now()) < self._next_look:
            return None
        self._next_look = now + LOOK_SECONDS
        return self._question

    def hear(self, answer: Any) -> None:
        if isinstance(answer, bytes):
            fields = _fields(answer)
            history, self._history = self._history, fields.get("master_replid", "")
            # A promotion begins a new history and remembers the last. A restart remembers none.
            if history not in ("", self._history) and fields.get("second_repl_offset") != "-1":
                self.expect(has_replica=False)
            answer = answer.count(b"state=online")
        if isinstance(answer, int) and answer:
            self.expect(has_replica=True)
        elif self.needed and self._missing_since is None:
            self._missing_since = self._now()
        elif self._missing_since is not None and self._now() > self._missing_since + GRACE_SECONDS:
            log.warning("a Redis master has lost its replica, and play goes on without one")
            self.expect(has_replica=False)

    async def confirm(self, connection: Connection, key: str, asking: bool) -> Unavailable | None:
        """Wait until replicas have all that the master has. It has just served that key.

        WAIT covers only this connection's writes. So one is made, or else a command that is sent
        again would be acknowledged from a receipt that only the master has.
        """
        commands: list[Command] = [("ASKING",)] if asking else []
        commands += ("EVAL", scripts.TOUCH, 1, key), ("WAIT", self.needed, REPLICA_PATIENCE_MS)
        *_, touched, count = await exchange(connection, *commands)
        for answer in (touched, count):
            if isinstance(answer, ErrorReply):
                return Unavailable(f"cannot wait for a replica: {answer.cause}")
        if count < self.needed:
            return Unavailable(
                f"{count} of {self.needed} replicas answered; ?min_replicas=0 would wait for none"
            )
        self._missing_since = None
        return None
