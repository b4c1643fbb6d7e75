"""The embedded store: one SQLite file, for one process."""

import asyncio
from collections.abc import AsyncIterator, Callable
from functools import partial
from itertools import groupby
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from server.store.base import (
    RECEIPTS_KEPT,
    REMINDERS,
    Conflict,
    Entry,
    Part,
    Rankings,
    Repeated,
    Store,
    Stored,
    WholeRecord,
    Write,
)
from server.store.sqlite_file import Database

CHUNK = 1000

NOT_REPEATED = "NOT EXISTS (SELECT 1 FROM receipts WHERE key = :key AND receipt = :receipt)"
INSERT = f"INSERT OR IGNORE INTO records SELECT :key, :version, :data WHERE {NOT_REPEATED}"
UPDATE = (
    "UPDATE records SET version = :version, data = :data"
    f" WHERE key = :key AND version = :version - 1 AND data = :base AND {NOT_REPEATED}"
)


def _one(db: Connection, query: str, *values: object) -> Any:
    row = db.execute(query, values).fetchone()
    return row and row[0]


def _read(db: Connection, key: str) -> Stored | None:
    row = db.execute("SELECT version, data FROM records WHERE key = ?", (key,)).fetchone()
    return Stored(*row) if row else None


def _receipt(db: Connection, key: str, receipt: str) -> int | None:
    query = "SELECT version FROM receipts WHERE key = ? AND receipt = ?"
    version: int | None = _one(db, query, key, receipt)
    return version


def _log(db: Connection, key: str, start: int = 0, count: int | None = None) -> list[bytes]:
    query = "SELECT entry FROM logs WHERE key = ? AND place >= ? ORDER BY place LIMIT ?"
    return [entry for (entry,) in db.execute(query, (key, start, count or -1))]


def _commit(write: Write, db: Connection) -> Stored:
    key, version = write.key, write.version
    if not _compare_and_set(db, write):
        earlier = _receipt(db, key, write.receipt)
        raise Repeated(earlier) if earlier else Conflict
    if write.clear_log:
        db.execute("DELETE FROM logs WHERE key = ?", (key,))
    for entry in write.append:
        db.execute(
            "INSERT INTO logs SELECT :key, coalesce(max(place) + 1, 0), :entry"
            " FROM logs WHERE key = :key",
            {"key": key, "entry": entry},
        )
    if write.receipt:
        db.execute("INSERT INTO receipts VALUES (?, ?, ?)", (key, write.receipt, version))
    if version > RECEIPTS_KEPT and version % 256 == 0:
        db.execute(
            "DELETE FROM receipts WHERE key = :key AND version <= (SELECT version FROM receipts"
            " WHERE key = :key ORDER BY version DESC LIMIT 1 OFFSET :kept)",
            {"key": key, "kept": RECEIPTS_KEPT},
        )
    return Stored(version, write.data)


def _compare_and_set(db: Connection, write: Write) -> bool:
    values = {
        "key": write.key,
        "version": write.version,
        "data": write.data,
        "base": write.base and write.base.data,
        "receipt": write.receipt,
    }
    return db.execute(UPDATE if write.base else INSERT, values).rowcount == 1


def _erase(db: Connection, key: str) -> None:
    for table in ("records", "logs", "receipts"):
        db.execute(f"DELETE FROM {table} WHERE key = ?", (key,))


def _score(db: Connection, board: str, member: str) -> float | None:
    query = "SELECT score FROM rankings WHERE board = ? AND member = ?"
    score: float | None = _one(db, query, board, member)
    return score


def _rank(db: Connection, board: str, member: str, score: float | None) -> None:
    db.execute("DELETE FROM rankings WHERE board = ? AND member = ?", (board, member))
    if score is not None:
        db.execute("INSERT INTO rankings VALUES (?, ?, ?)", (board, member, score))


def _page(board: str, offset: int, limit: int, db: Connection) -> list[Entry]:
    tallies = "SELECT score, members FROM tallies WHERE board = ? ORDER BY score DESC"
    for score, members in db.execute(tallies, (board,)):
        if offset < members:
            return db.execute(
                "SELECT member, score FROM rankings WHERE board = ? AND score <= ?"
                " ORDER BY score DESC, member DESC LIMIT ? OFFSET ?",
                (board, score, limit, offset),
            ).fetchall()
        offset -= members
    return []


def _records_after(after: str, db: Connection) -> list[WholeRecord]:
    query = "SELECT key, version, data FROM records WHERE key > ? ORDER BY key LIMIT 100"
    receipts = "SELECT receipt, version FROM receipts WHERE key = ?"
    return [
        WholeRecord(key, version, data, _log(db, key), dict(db.execute(receipts, (key,))))
        for key, version, data in db.execute(query, (after,)).fetchall()
    ]


def _rankings_after(after: tuple[str, str], db: Connection) -> list[tuple[str, str, float]]:
    query = "SELECT * FROM rankings WHERE (board, member) > (?, ?) ORDER BY board, member LIMIT ?"
    return db.execute(query, (*after, CHUNK)).fetchall()


def _reminders_after(after: str, db: Connection) -> list[Entry]:
    query = "SELECT member, score FROM rankings WHERE board = ? AND member > ? ORDER BY 1 LIMIT ?"
    return db.execute(query, (REMINDERS, after, CHUNK)).fetchall()


def _restore(part: Part, db: Connection) -> None:
    if isinstance(part, Rankings):
        for member, score in part.entries:
            _rank(db, part.board, member, score)
        return
    _erase(db, part.key)
    db.execute("INSERT INTO records VALUES (?, ?, ?)", (part.key, part.version, part.data))
    log = [(part.key, *entry) for entry in enumerate(part.log)]
    db.executemany("INSERT INTO logs VALUES (?, ?, ?)", log)
    rows = [(part.key, *receipt) for receipt in part.receipts.items()]
    db.executemany("INSERT INTO receipts VALUES (?, ?, ?)", rows)


class SqliteStore(Store):
    shared = False

    def __init__(self, folder: Path, exclusive: bool = True, upgrade: bool = True) -> None:
        self._database = Database(folder, exclusive, upgrade)
        self._do = self._database.do
        self._listeners: dict[str, Callable[[bytes], None]] = {}

    async def close(self) -> None:
        await self._database.close()

    async def damage(self) -> str | None:
        return await self._database.damage()

    async def scrub(self, key: str) -> None:
        await self._database.scrub(key)

    async def read(self, key: str) -> Stored | None:
        return await self._do(lambda db: _read(db, key))

    async def commit(self, write: Write) -> Stored:
        stored = await self._do(partial(_commit, write))
        for channel in write.channels:
            if channel in self._listeners:
                self._listeners[channel](write.message)
        return stored

    async def receipt(self, key: str, receipt: str) -> int | None:
        return await self._do(lambda db: _receipt(db, key, receipt))

    async def log(self, key: str, start: int = 0, count: int | None = None) -> list[bytes]:
        return await self._do(lambda db: _log(db, key, start, count))

    async def delete(self, key: str, base: Stored) -> None:
        def job(db: Connection) -> None:
            if _read(db, key) != base:
                raise Conflict
            _erase(db, key)

        await self._do(job)

    async def rank(self, board: str, member: str, score: float) -> None:
        await self._do(lambda db: _rank(db, board, member, score))

    async def unrank(self, board: str, member: str) -> None:
        await self._do(lambda db: _rank(db, board, member, None))

    async def drop(self, board: str) -> None:
        await self._do(lambda db: _one(db, "DELETE FROM rankings WHERE board = ?", board))

    async def page(self, board: str, offset: int, limit: int) -> list[Entry]:
        return await self._do(partial(_page, board, offset, limit))

    async def score(self, board: str, member: str) -> float | None:
        return await self._do(lambda db: _score(db, board, member))

    async def count_above(self, board: str, score: float) -> int:
        query = "SELECT total(members) FROM tallies WHERE board = ? AND score > ?"
        return int(await self._do(lambda db: _one(db, query, board, score)))

    async def remind(self, key: str, at: float) -> None:
        await self.rank(REMINDERS, key, at)

    async def cancel_reminder(self, key: str) -> None:
        await self.unrank(REMINDERS, key)

    async def reminders(self) -> AsyncIterator[Entry]:
        after = ""
        while entries := await self._do(partial(_reminders_after, after)):
            for entry in entries:
                yield entry
            after = entries[-1][0]

    async def claim(self, now: float, until: float, limit: int) -> list[str]:
        def job(db: Connection) -> list[str]:
            query = (
                "SELECT member FROM rankings WHERE board = ? AND score <= ? ORDER BY score LIMIT ?"
            )
            due = [key for (key,) in db.execute(query, (REMINDERS, now, limit))]
            for key in due:
                _rank(db, REMINDERS, key, until)
            return due

        return await self._do(job)

    async def reschedule(self, key: str, claimed_until: float, at: float | None) -> None:
        def job(db: Connection) -> None:
            if _score(db, REMINDERS, key) == claimed_until:
                _rank(db, REMINDERS, key, at)

        await self._do(job)

    async def listen(
        self, channel: str, on_message: Callable[[bytes], None], on_subscribed: Callable[[], None]
    ) -> None:
        self._listeners[channel] = on_message
        try:
            on_subscribed()
            await asyncio.Event().wait()
        finally:
            del self._listeners[channel]

    async def dump(self) -> AsyncIterator[Part]:
        records: list[WholeRecord] = []
        while records := await self._do(
            partial(_records_after, records[-1].key if records else "")
        ):
            for record in records:
                yield record
        after = ("", "")
        while rows := await self._do(partial(_rankings_after, after)):
            for board, entries in groupby(rows, key=lambda row: row[0]):
                yield Rankings(board, [row[1:] for row in entries])
            after = rows[-1][:2]

    async def restore(self, part: Part) -> None:
        await self._do(partial(_restore, part))
