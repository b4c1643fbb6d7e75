"""The one interface that both stores implement."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable
from zlib import crc32

from msgspec import Struct

from protocol.errors import Code, Refusal

FORMAT = 3
RECEIPTS_KEPT = 20_000
REMINDERS = "reminders"
"""In a backup, the ranking of keys by when they next need attention."""

Entry = tuple[str, float]


class Unavailable(Refusal):
    """The store is down, full or too slow. A write that raised this may yet have happened."""

    def __init__(self, cause: str) -> None:
        super().__init__(Code.UNAVAILABLE, "the server cannot store anything just now; try again")
        self.cause = cause


class CannotOpen(Exception):
    """Why the store cannot be used at all, in one line for whoever runs the server."""


class Conflict(Exception):
    """The record is no longer the one that the write was based on."""


class Stored(Struct, frozen=True, gc=False):
    version: int
    data: bytes

    @property
    def tag(self) -> str:
        """More than the version, which a store that lost its last writes would give out twice."""
        return f"{self.version}:{crc32(self.data)}"


class Write(Struct, frozen=True, gc=False):
    """Everything here happens at once, or not at all."""

    key: str
    base: Stored | None
    data: bytes
    append: tuple[bytes, ...] = ()
    clear_log: bool = False
    receipt: str = ""
    """Names the write, so that it happens once however often it is tried."""
    channels: tuple[str, ...] = ()
    message: bytes = b""

    @property
    def version(self) -> int:
        return self.base.version + 1 if self.base else 1


class Repeated(Exception):
    """A write with this receipt already happened, and made that version."""

    def __init__(self, version: int) -> None:
        self.version = version


class WholeRecord(Struct, frozen=True, tag="record"):
    key: str
    version: int
    data: bytes
    log: list[bytes]
    receipts: dict[str, int]


class Rankings(Struct, frozen=True, tag="ranking"):
    """Some or all of one board."""

    board: str
    entries: list[Entry]


Part = WholeRecord | Rankings


class Store(ABC):
    """Any call may raise `Unavailable`."""

    shared: bool
    """Whether other processes may be using it too."""

    @abstractmethod
    async def close(self) -> None: ...

    async def damage(self) -> str | None:
        """What is wrong with the stored files, if the store can tell."""
        return None

    async def scrub(self, key: str) -> None:
        """Clear the files of that deleted record and of all else deleted, if the store can."""
        return

    @abstractmethod
    async def read(self, key: str) -> Stored | None: ...

    @abstractmethod
    async def commit(self, write: Write) -> Stored:
        """Raises `Repeated` or, failing that, `Conflict`."""

    @abstractmethod
    async def receipt(self, key: str, receipt: str) -> int | None:
        """The version made by the write with that receipt."""

    @abstractmethod
    async def log(self, key: str, start: int = 0, count: int | None = None) -> list[bytes]: ...

    @abstractmethod
    async def delete(self, key: str, base: Stored) -> None:
        """The record, its log and its receipts. Raises `Conflict`."""

    @abstractmethod
    async def rank(self, board: str, member: str, score: float) -> None: ...

    @abstractmethod
    async def unrank(self, board: str, member: str) -> None: ...

    @abstractmethod
    async def drop(self, board: str) -> None: ...

    @abstractmethod
    async def page(self, board: str, offset: int, limit: int) -> list[Entry]:
        """Highest score first; equal scores by member, descending."""

    @abstractmethod
    async def score(self, board: str, member: str) -> float | None: ...

    @abstractmethod
    async def count_above(self, board: str, score: float) -> int: ...

    @abstractmethod
    async def remind(self, key: str, at: float) -> None: ...

    @abstractmethod
    async def cancel_reminder(self, key: str) -> None: ...

    @abstractmethod
    def reminders(self) -> AsyncIterator[Entry]:
        """Every key that has a reminder, and its time, in no order."""

    @abstractmethod
    async def claim(self, now: float, until: float, limit: int) -> list[str]:
        """Reminders that are due. They fall due again at `until`, unless rescheduled."""

    @abstractmethod
    async def reschedule(self, key: str, claimed_until: float, at: float | None) -> None:
        """Move or clear a claimed reminder, unless someone has set it anew meanwhile."""

    @abstractmethod
    async def listen(
        self, channel: str, on_message: Callable[[bytes], None], on_subscribed: Callable[[], None]
    ) -> None:
        """Until cancelled. Messages may have been lost before each `on_subscribed`."""

    @abstractmethod
    def dump(self) -> AsyncIterator[Part]: ...

    @abstractmethod
    async def restore(self, part: Part) -> None: ...
