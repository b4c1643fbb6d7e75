"""Many compare-and-sets in one statement, as rows inserted into a view with a trigger.

Python gives up its global lock around every statement, and a busy event loop is slow to give it
back. So the number of statements, rather than of rows, sets how many moves SQLite can store.
"""

from collections.abc import Iterator
from sqlite3 import Connection

from server.store.base import RECEIPTS_KEPT, Conflict, Repeated, Stored, Write

ROWS_AT_ONCE = 100
"""Each number of rows makes another statement, and all must fit in the connection's cache."""

Outcome = Stored | Conflict | Repeated

NEXT_PLACE = "SELECT coalesce(max(place) + 1, 0) FROM logs WHERE key = {}"
APPEND = f"INSERT INTO logs VALUES (:key, ({NEXT_PLACE.format(':key')}), :entry)"
ROW = "(?, ?, ?, ?, ?, ?, ?, ?)"

# The view and its trigger belong to the connection, and are no part of the stored format.
VIEW = f"""
CREATE TEMP VIEW writes (number, key, version, data, base, receipt, clear_log, entry)
  AS VALUES {ROW.replace("?", "NULL")};
CREATE TEMP TRIGGER compare_and_set INSTEAD OF INSERT ON writes WHEN CASE
  WHEN EXISTS (SELECT 1 FROM receipts WHERE key = new.key AND receipt = new.receipt)
    THEN refuse(
      new.number, (SELECT version FROM receipts WHERE key = new.key AND receipt = new.receipt)
    )
  WHEN coalesce(
    (SELECT version = new.version - 1 AND data IS new.base FROM records WHERE key = new.key),
    new.base IS NULL
  ) THEN 1
  ELSE refuse(new.number, NULL)
END BEGIN
  INSERT INTO records VALUES (new.key, new.version, new.data)
    ON CONFLICT (key) DO UPDATE SET version = new.version, data = new.data;
  DELETE FROM logs WHERE new.clear_log AND key = new.key;
  INSERT INTO logs SELECT new.key, ({NEXT_PLACE.format("new.key")}), new.entry
    WHERE new.entry IS NOT NULL;
  INSERT INTO receipts SELECT new.key, new.receipt, new.version WHERE new.receipt != '';
  DELETE FROM receipts WHERE new.version > {RECEIPTS_KEPT} AND new.version % 256 = 0
    AND key = new.key AND version <= (
      SELECT version FROM receipts WHERE key = new.key
      ORDER BY version DESC LIMIT 1 OFFSET {RECEIPTS_KEPT}
    );
END;
"""


def fit_one_statement(writes: list[Write]) -> bool:
    return len(writes) <= ROWS_AT_ONCE and not any(map(_has_more_entries, writes))


def _has_more_entries(write: Write) -> bool:
    """A row has room for the first entry of a log alone."""
    return len(write.append) > 1


class Commits:
    def __init__(self, db: Connection) -> None:
        self._db = db
        self._outcomes: list[Outcome] = []
        db.create_function("refuse", 2, self._refuse)
        db.executescript(VIEW)

    def make(self, writes: list[Write]) -> list[Outcome]:
        """The outcome of each write, as if they were made one after another."""
        return [outcome for batch in _batches(writes) for outcome in self._make(batch)]

    def _make(self, writes: list[Write]) -> list[Outcome]:
        self._outcomes = [Stored(write.version, write.data) for write in writes]
        values: list[object] = []
        for number, write in enumerate(writes):
            base, entry = write.base and write.base.data, write.append[0] if write.append else None
            values += number, write.key, write.version, write.data
            values += base, write.receipt, int(write.clear_log), entry
        self._db.execute(f"INSERT INTO writes VALUES {','.join([ROW] * len(writes))}", values)
        last = writes[-1]
        if _has_more_entries(last) and isinstance(self._outcomes[-1], Stored):
            self._db.executemany(APPEND, [{"key": last.key, "entry": e} for e in last.append[1:]])
        return self._outcomes

    def _refuse(self, number: int, repeated_version: int | None) -> bool:
        self._outcomes[number] = Repeated(repeated_version) if repeated_version else Conflict()
        return False


def _batches(writes: list[Write]) -> Iterator[list[Write]]:
    """A write with more entries ends its batch, so that they are in place for the next write."""
    batch: list[Write] = []
    for write in writes:
        batch.append(write)
        if len(batch) == ROWS_AT_ONCE or _has_more_entries(write):
            yield batch
            batch = []
    if batch:
        yield batch
