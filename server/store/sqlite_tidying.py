"""Keeping an SQLite file whole, and free of what has been deleted.

A commit reaches only the write-ahead log, which also holds earlier states of its pages. So the log
is moved into the file and emptied every few seconds.

`secure_delete` zeroes a deleted row, but not a copy that SQLite left in a page's unused space when
it moved the row. A few rows in a thousand have one, and only `VACUUM` removes those.
"""

import sqlite3
import time
from contextlib import closing

import structlog

from server.durations import DAY
from server.store.sqlite_folder import DataFolder

INTERVAL = 4.0
LARGEST_QUICK_REWRITE = 32 * 2**20
"""Moves wait while the file is rewritten, so a larger one is done at a start, or after a day."""

log = structlog.get_logger()


def connect(folder: DataFolder, timeout: float) -> sqlite3.Connection:
    connection = sqlite3.connect(
        folder.file, timeout, isolation_level=None, check_same_thread=False
    )
    try:
        connection.execute("PRAGMA synchronous = FULL")
        # On macOS a plain fsync leaves the data in the drive's cache. Elsewhere this does nothing.
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("PRAGMA secure_delete = ON")
    except BaseException:
        connection.close()
        raise
    return connection


class Tidying:
    """Works between transactions, and never waits for a reader. What it misses it does later."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._last = time.monotonic()
        self._is_failing = False

    def seconds_to_wait(self) -> float:
        return max(0.0, self._last + INTERVAL - time.monotonic())

    def tidy(self, may_take_long: bool = False) -> None:
        try:
            try:
                self._rewrite_if_due(may_take_long)
            finally:
                self.empty_log()
                self._folder.delete_old_copies()
        except (OSError, sqlite3.Error) as error:
            if not self._is_failing:
                log.warning("cannot tidy the SQLite file; will keep trying", cause=str(error))
            self._is_failing = True
        else:
            self._is_failing = False
        self._last = time.monotonic()

    def empty_log(self) -> None:
        self._execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def _rewrite_if_due(self, may_take_long: bool) -> None:
        due = self._folder.rewrite_due
        if due.exists() and (
            may_take_long
            or self._folder.file.stat().st_size <= LARGEST_QUICK_REWRITE
            or time.time() - due.stat().st_mtime > DAY
        ):
            due.touch()  # If this fails, a large file waits for another day.
            self._execute("VACUUM")
            due.unlink()

    def _execute(self, statement: str) -> None:
        with closing(connect(self._folder, timeout=0)) as connection:
            connection.execute(statement)
