"""`sobremesa export` and `sobremesa import`."""

import os
import shutil
import stat
import sys
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from server import logs
from server.commands import Failed
from server.durations import MINUTE
from server.players.checks import check_record
from server.rooms.runtime.node import LEASE, MOST_NODES, NODES
from server.settings import StoreSettings
from server.store import backup
from server.store.base import CannotOpen, Store, Unavailable, WholeRecord
from server.store.opening import open_store
from server.store.sqlite_file import FILE_NAME


@asynccontextmanager
async def _opened(settings: StoreSettings, importing: bool, upgrade: bool) -> AsyncIterator[Store]:
    logs.configure("info")  # Unconfigured, a log line would go to standard output, into the backup.
    try:
        store = await open_store(
            settings.redis,
            settings.folder,
            exclusive=importing,
            upgrade=upgrade,
            importing=importing,
        )
        try:
            yield store
        finally:
            await store.close()
    except CannotOpen as error:
        raise Failed(str(error)) from None
    except Unavailable as error:
        raise Failed(f"the store failed: {error.cause}") from None


async def export_to(file: str, settings: StoreSettings) -> None:
    if not settings.redis and not (settings.folder / FILE_NAME).exists():
        raise Failed(f"there is nothing to export in {settings.folder}")
    async with _opened(settings, importing=False, upgrade=False) as store:
        records = await (_print(store) if file == "-" else _save(store, Path(file)))
    print(f"Exported {records} records.", file=sys.stderr)


async def _print(store: Store) -> int:
    output = sys.stdout.buffer
    with suppress(OSError):  # A shell's `>` makes a file that anyone can read.
        if stat.S_ISREG(os.fstat(output.fileno()).st_mode):
            os.fchmod(output.fileno(), 0o600)
    try:
        records = await backup.export(store, output)
        output.flush()
    except OSError as error:
        raise Failed(f"cannot write the backup: {error.strerror}") from None
    return records


async def _save(store: Store, path: Path) -> int:
    """By way of a temporary file, so that a failure leaves an earlier backup whole."""
    try:
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".sobremesa-") as folder:
            draft = Path(folder, "backup")
            draft.touch(mode=0o600)
            with draft.open("wb") as target:
                records = await backup.export(store, target)
                target.flush()
                os.fsync(target.fileno())
            draft.replace(path)
    except OSError as error:
        raise Failed(f"cannot write {path}: {error.strerror}") from None
    return records


async def import_from(file: str, settings: StoreSettings, overwrite: bool) -> None:
    with tempfile.TemporaryFile() as copy:  # It is read twice, and may be a pipe.
        try:
            with sys.stdin.buffer if file == "-" else Path(file).open("rb") as source:
                shutil.copyfileobj(source, copy)
        except OSError as error:
            raise Failed(f"cannot read {file}: {error.strerror}") from None
        try:
            backup.verify(copy, check_record)
        except backup.BadBackup as error:
            raise Failed(f"{file}: {error}; nothing was imported") from None
        async with _opened(settings, importing=True, upgrade=False) as store:
            await _check_target(store, copy, overwrite)
        async with _opened(settings, importing=True, upgrade=True) as store:
            try:
                records = await backup.restore(store, copy)
            except Unavailable as error:
                raise Failed(
                    f"the store failed: {error.cause}; put that right and import again, since no"
                    " server will start on part of a backup"
                ) from None
    print(f"Imported {records} records.", file=sys.stderr)


async def _check_target(store: Store, file: BinaryIO, overwrite: bool) -> None:
    if store.shared and await _has_a_server(store):
        raise Failed(f"a server is using that store; stop every node, and wait {LEASE:.0f} seconds")
    if not (overwrite or await backup.was_interrupted(store, file)) and await _has_records(store):
        raise Failed("that store already holds games; --overwrite imports over them")


async def _has_a_server(store: Store) -> bool:
    leases, now = await store.page(NODES, 0, MOST_NODES), time.time()
    return any(now < ends < now + MINUTE for _, ends in leases)


async def _has_records(store: Store) -> bool:
    async for part in store.dump():
        if isinstance(part, WholeRecord):
            return True
    return False
