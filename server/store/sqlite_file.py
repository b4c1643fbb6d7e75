"""An SQLite file with one owner, worked from a thread that commits jobs in groups."""

import asyncio
import sqlite3
import threading
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

import structlog
from filelock import FileLock, Timeout

from server.store.base import FORMAT, CannotOpen, Conflict, Repeated, Unavailable
from server.store.sqlite_folder import DataFolder
from server.store.sqlite_tidying import Tidying, connect

T = TypeVar("T")
Job = tuple[Callable[[sqlite3.Connection], Any], asyncio.Future[Any]]

FILE_NAME = "sobremesa.sqlite3"
LARGEST_GROUP = 256
DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)

log = structlog.get_logger()

# `tallies` counts the members at each score, so that a rank is not a walk over all those above.
SCHEMA = f"""
BEGIN;
CREATE TABLE records (key TEXT PRIMARY KEY, version INTEGER NOT NULL, data BLOB NOT NULL);
CREATE TABLE logs (key TEXT, place INTEGER, entry BLOB NOT NULL, PRIMARY KEY (key, place))
  WITHOUT ROWID;
CREATE TABLE receipts (key TEXT, receipt TEXT, version INTEGER NOT NULL, PRIMARY KEY (key, receipt))
  WITHOUT ROWID;
CREATE TABLE rankings (board TEXT, member TEXT, score REAL NOT NULL, PRIMARY KEY (board, member))
  WITHOUT ROWID;
CREATE INDEX by_score ON rankings (board, score, member);
CREATE TABLE tallies (board TEXT, score REAL, members INTEGER NOT NULL, PRIMARY KEY (board, score))
  WITHOUT ROWID;
CREATE TRIGGER ranked AFTER INSERT ON rankings BEGIN
  INSERT INTO tallies VALUES (new.board, new.score, 1)
    ON CONFLICT (board, score) DO UPDATE SET members = members + 1;
END;
CREATE TRIGGER unranked AFTER DELETE ON rankings BEGIN
  UPDATE tallies SET members = members - 1 WHERE board = old.board AND score = old.score;
  DELETE FROM tallies WHERE board = old.board AND score = old.score AND members = 0;
END;
PRAGMA user_version = {FORMAT};
COMMIT;
"""


def _open(folder: DataFolder, upgrade: bool) -> sqlite3.Connection:
    if not folder.file.exists():
        folder.file.touch(mode=0o600)  # It holds the seeds of deals in play.
    connection = connect(folder, timeout=2)
    try:
        (found,) = connection.execute("PRAGMA user_version").fetchone()
        if found > FORMAT:
            raise CannotOpen(f"{folder.file} has format {found}, from a newer Sobremesa")
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA temp_store = MEMORY")
        if not found:
            connection.executescript(SCHEMA)
        elif found < FORMAT and upgrade:
            folder.keep_copy(connection, found)
            folder.ask_for_rewrite()  # Earlier versions left deleted rows in the file.
            connection.execute(f"PRAGMA user_version = {FORMAT}")
    except BaseException:
        connection.close()
        raise
    return connection


class Database:
    def __init__(self, folder: Path, exclusive: bool, upgrade: bool) -> None:
        """Without `upgrade` the caller only reads, and the folder is left as it is."""
        self._folder = DataFolder(folder / FILE_NAME)
        self._tidying = Tidying(self._folder) if upgrade else None
        self._lock = FileLock(self._folder.lock, mode=0o600, thread_local=False)
        try:
            if upgrade or not folder.exists():
                self._folder.make_private()
                self._folder.check_writable()
            if exclusive:
                self._lock.acquire(timeout=0.5)
            self._connection = _open(self._folder, upgrade)
        except Timeout:
            raise CannotOpen(
                f"another Sobremesa is using {folder}; SQLite serves one process, so give this one"
                " its own --data, or give both the same --redis"
            ) from None
        except CannotOpen:
            self._lock.release()
            raise
        except (OSError, sqlite3.Error) as error:
            self._lock.release()
            cause = error.strerror if isinstance(error, OSError) else error
            raise CannotOpen(f"cannot use the data folder {folder}: {cause}") from None
        if self._tidying:
            self._tidying.tidy(may_take_long=True)
        self._checked = False
        self._damage: str | None = None
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="sqlite", daemon=True)
        self._thread.start()

    def do(self, job: Callable[[sqlite3.Connection], T]) -> Awaitable[T]:
        """The job's result, once it is on disk. A job that refuses must do so before it writes."""
        future = self._loop.create_future()
        self._jobs.put((job, future))
        return future

    async def scrub(self, key: str) -> None:
        def job(_: sqlite3.Connection) -> None:
            self._folder.delete_copies_holding(key)
            self._folder.ask_for_rewrite()

        await self.do(job)

    async def damage(self) -> str | None:
        """The first call reads the whole file. Later ones also know what any job has run into."""
        if not self._checked:
            self._checked = True
            with suppress(Unavailable):
                (verdict,) = await self.do(
                    lambda db: db.execute("PRAGMA quick_check(1)").fetchone()
                )
                if verdict != "ok":
                    self._note_damage(" ".join(verdict.split()))
        return self._damage

    def _note_damage(self, cause: str) -> None:
        if self._damage is None:
            self._damage = cause
            log.error("the SQLite file is damaged; restore it from a backup", cause=cause)

    async def close(self) -> None:
        self._jobs.put(None)
        await asyncio.to_thread(self._thread.join)
        self._connection.close()
        self._lock.release()

    def _work(self) -> None:
        while True:
            group = [self._next_job()]
            while len(group) < LARGEST_GROUP and not self._jobs.empty():
                group.append(self._jobs.get())
            if jobs := [job for job in group if job]:
                self._loop.call_soon_threadsafe(_deliver, jobs, self._carry_out(jobs))
            if None in group:
                break
        if self._tidying:
            self._tidying.tidy()

    def _next_job(self) -> Job | None:
        while self._tidying:
            if seconds := self._tidying.seconds_to_wait():
                try:
                    return self._jobs.get(timeout=seconds)
                except Empty:
                    pass
            self._tidying.tidy()
        return self._jobs.get()

    def _carry_out(self, jobs: list[Job]) -> list[object]:
        outcomes = self._transact(jobs)
        if not isinstance(outcomes[0], Unavailable):
            return outcomes
        # If the disk is full, it may be the log that has filled it. And if it stays full, reads
        # need not fail with the writes that they were grouped with.
        if self._tidying:
            with suppress(sqlite3.Error):
                self._tidying.empty_log()
        return [self._transact([job])[0] for job in jobs]

    def _transact(self, jobs: list[Job]) -> list[object]:
        try:
            self._connection.execute("BEGIN")
            outcomes = [self._run(job) for job, _ in jobs]
            self._connection.execute("COMMIT")
        except Exception as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in DAMAGE_CODES:
                self._note_damage(str(error))
            with suppress(sqlite3.Error):
                self._connection.execute("ROLLBACK")
            return [Unavailable(str(error)) for _ in jobs]
        return outcomes

    def _run(self, job: Callable[[sqlite3.Connection], object]) -> object:
        try:
            return job(self._connection)
        except (Conflict, Repeated) as refusal:
            return refusal


def _deliver(jobs: list[Job], outcomes: list[object]) -> None:
    for (_, future), outcome in zip(jobs, outcomes, strict=True):
        if future.done():
            continue
        if isinstance(outcome, Exception):
            future.set_exception(outcome)
        else:
            future.set_result(outcome)
