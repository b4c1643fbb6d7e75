"""The data folder: who may read it, and what lies in it beside the SQLite file."""

import os
import sqlite3
import stat
import time
from contextlib import closing, suppress
from pathlib import Path

import structlog

from server.durations import DAY
from server.store.base import CannotOpen

COPY_LIFETIME = 7 * DAY
OTHERS = stat.S_IRWXG | stat.S_IRWXO

log = structlog.get_logger()


class DataFolder:
    def __init__(self, file: Path) -> None:
        self.file = file
        self.path = file.parent
        self.lock = file.with_suffix(".lock")
        self.rewrite_due = file.with_suffix(".rewrite-due")
        """An empty file, there from a deletion until the SQLite file has been written afresh."""

    def make_private(self) -> None:
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        ours = set(self.path.glob("sobremesa.*"))
        for path in (self.path, *ours) if self._is_ours_alone(ours) else ours:
            with suppress(OSError):  # Only its owner may, and a mounted volume can be another's.
                path.chmod(path.stat().st_mode & ~OTHERS)

    def _is_ours_alone(self, ours: set[Path]) -> bool:
        """`--data` may name a folder that others need, such as a home or /tmp."""
        is_for_everyone = self.path.stat().st_mode & stat.S_ISVTX
        holds_nothing_else = ours == set(self.path.iterdir())
        return self.path.name == "sobremesa" or (holds_nothing_else and not is_for_everyone)

    def check_writable(self) -> None:
        """SQLite would open a read-only file without a word, and then fail every write."""
        for path in (self.path, self.file, Path(f"{self.file}-wal"), Path(f"{self.file}-shm")):
            if path.exists() and not os.access(path, os.W_OK):
                raise CannotOpen(f"{path} is read-only for this user, so no game could be stored")

    def ask_for_rewrite(self) -> None:
        if not self.rewrite_due.exists():  # Its age says how long the rewrite has been put off.
            self.rewrite_due.touch(mode=0o600)

    def keep_copy(self, connection: sqlite3.Connection, old_format: int) -> None:
        """Save the way back to the older version. The copy takes its name only once it is whole."""
        path = self.path / f"sobremesa.format-{old_format}.sqlite3"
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
        log.info("upgrading the store; a copy of the old one is kept for a week", copy=str(path))

    def delete_old_copies(self) -> None:
        for copy in self._copies():
            if time.time() - copy.stat().st_mtime > COPY_LIFETIME:
                _delete(copy, "it is a week old")

    def delete_copies_holding(self, key: str) -> None:
        for copy in self._copies():
            if _may_hold(copy, key):
                _delete(copy, "it held data that has since been deleted")

    def _copies(self) -> list[Path]:
        return list(self.path.glob("sobremesa.format-[0-9].sqlite3"))


def _may_hold(copy: Path, key: str) -> bool:
    try:
        with closing(sqlite3.connect(f"{copy.absolute().as_uri()}?immutable=1", uri=True)) as db:
            return bool(db.execute("SELECT 1 FROM records WHERE key = ?", (key,)).fetchone())
    except sqlite3.Error:
        return True


def _delete(copy: Path, reason: str) -> None:
    copy.unlink(missing_ok=True)
    log.info("deleted the copy that was kept at an upgrade", copy=str(copy), reason=reason)
