"""An SQLite file with one owner, worked from a thread that commits jobs in groups."""

import asyncio
import sqlite3
import threading
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from pathlib import Path
from queue import SimpleQueue
from typing import Any, TypeVar

import structlog
from filelock import FileLock, Timeout

from server.store.base import FORMAT, CannotOpen, Conflict, Stored, Unavailable, Write
from server.store.sqlite_commits import Commits, fit_one_statement

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], Any] | Write
Job = tuple[Work, asyncio.Future[Any]]

FILE_NAME = "sobremesa.sqlite3"
LARGEST_GROUP = 256
PAGES_BETWEEN_CHECKPOINTS = 4000
"""Four times SQLite's default. A page that was written many times is then copied only once."""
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


def _connect(path: Path, upgrade: bool) -> sqlite3.Connection:
    path.touch(mode=0o600)  # It holds the seeds of deals in play.
    connection = sqlite3.connect(
        path, isolation_level=None, check_same_thread=False, timeout=2, cached_statements=256
    )
    try:
        (found,) = connection.execute("PRAGMA user_version").fetchone()
        if found > FORMAT:
            raise CannotOpen(f"{path} has format {found}, from a newer Sobremesa")
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        # On macOS a plain fsync leaves the data in the drive's cache. Elsewhere this does nothing.
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute(f"PRAGMA wal_autocheckpoint = {PAGES_BETWEEN_CHECKPOINTS}")
        connection.execute("PRAGMA temp_store = MEMORY")
        if not found:
            connection.executescript(SCHEMA)
        elif found < FORMAT and upgrade:
            _keep_copy(connection, path.with_suffix(f".format-{found}{path.suffix}"))
            connection.execute(f"PRAGMA user_version = {FORMAT}")
    except BaseException:
        connection.close()
        raise
    return connection


def _keep_copy(connection: sqlite3.Connection, path: Path) -> None:
    """Save the way back to the older version. The copy takes its name only once it is whole."""
    draft = path.with_suffix(".partial")
    try:
        draft.unlink(missing_ok=True)
        draft.touch(mode=0o600)
        with closing(sqlite3.connect(draft)) as copy:
            connection.backup(copy)
        draft.replace(path)
    except (OSError, sqlite3.Error) as error:
        with suppress(OSError):
            draft.unlink()
        raise CannotOpen(f"cannot keep a copy as {path} before upgrading: {error}") from None
    log.info("upgrading the store; a copy of the old one is kept", copy=str(path))


class Database:
    def __init__(self, folder: Path, exclusive: bool, upgrade: bool) -> None:
        self._lock = FileLock(folder / "sobremesa.lock", thread_local=False)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            if exclusive:
                self._lock.acquire(timeout=0.5)
            self._connection = _connect(folder / FILE_NAME, upgrade)
            self._commits = Commits(self._connection)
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
        self._checked = False
        self._damage: str | None = None
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="sqlite", daemon=True)
        self._thread.start()

    def do(self, job: Callable[[sqlite3.Connection], T]) -> Awaitable[T]:
        """The job's result, once it is on disk. A job that refuses must do so before it writes."""
        return self._queue(job)

    def commit(self, write: Write) -> Awaitable[Stored]:
        """As a job would, but it shares a statement with the other writes in its group."""
        return self._queue(write)

    def _queue(self, work: Work) -> asyncio.Future[Any]:
        future = self._loop.create_future()
        self._jobs.put((work, future))
        return future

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
            group = [self._jobs.get()]
            while len(group) < LARGEST_GROUP and not self._jobs.empty():
                group.append(self._jobs.get())
            jobs = [job for job in group if job]
            outcomes = self._transact(jobs)
            if len(jobs) > 1 and isinstance(outcomes[0], Unavailable):
                # On a full disk, reads need not fail with the writes that they were grouped with.
                outcomes = [self._transact([job])[0] for job in jobs]
            self._loop.call_soon_threadsafe(_deliver, jobs, outcomes)
            if None in group:
                return

    def _transact(self, jobs: list[Job]) -> list[object]:
        writes = [job for job, _ in jobs if isinstance(job, Write)]
        try:
            if len(writes) == len(jobs) and fit_one_statement(writes):
                return [*self._commits.make(writes)]  # A statement is a transaction of its own.
            self._connection.execute("BEGIN")
            outcomes = self._run(jobs)
            self._connection.execute("COMMIT")
        except Exception as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in DAMAGE_CODES:
                self._note_damage(str(error))
            with suppress(sqlite3.Error):
                self._connection.execute("ROLLBACK")
            return [Unavailable(str(error)) for _ in jobs]
        return outcomes

    def _run(self, jobs: list[Job]) -> list[object]:
        outcomes: list[object] = []
        writes: list[Write] = []
        for job, _ in jobs:
            if isinstance(job, Write):
                writes.append(job)
                continue
            outcomes += self._commits.make(writes)
            writes = []
            try:
                outcomes.append(job(self._connection))
            except Conflict as refusal:
                outcomes.append(refusal)
        return [*outcomes, *self._commits.make(writes)]


def _deliver(jobs: list[Job], outcomes: list[object]) -> None:
    for (_, future), outcome in zip(jobs, outcomes, strict=True):
        if future.done():
            continue
        if isinstance(outcome, Exception):
            future.set_exception(outcome)
        else:
            future.set_result(outcome)
