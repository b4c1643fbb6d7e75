"""What SQLite leaves on the disk, and how it fares when the disk is small."""

import asyncio
import os
import random
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from server.durations import DAY
from server.store import sqlite_tidying
from server.store.base import Unavailable, Write
from server.store.sqlite import SqliteStore
from server.store.sqlite_file import FILE_NAME
from tests.conftest import need
from tests.house import eventually
from tests.store.files import files_limited_to, files_with

OLDER = Path(__file__).parents[1] / "formats/2-released" / FILE_NAME
MIB = 2**20


@pytest.fixture
def quick_tidying(monkeypatch):
    monkeypatch.setattr(sqlite_tidying, "INTERVAL", 0.05)


@pytest.fixture
async def store(tmp_path):
    store = SqliteStore(tmp_path)
    yield store
    await store.close()


async def reopen(folder):
    await SqliteStore(folder).close()


async def test_the_file_of_an_idle_server_is_whole_without_its_log(quick_tidying, store, tmp_path):
    await store.commit(Write("k", None, b"a game"))
    await eventually(lambda: not (tmp_path / f"{FILE_NAME}-wal").stat().st_size)
    subprocess.run(["cp", tmp_path / FILE_NAME, tmp_path / "copy"], check=True)
    with closing(sqlite3.connect(tmp_path / "copy")) as copy:
        assert copy.execute("SELECT data FROM records").fetchall() == [(b"a game",)]


async def test_a_busy_server_clears_its_files_too(quick_tidying, store, tmp_path):
    await store.delete("k", await store.commit(Write("k", None, b"a secret")))
    async with asyncio.timeout(60):
        while files_with(tmp_path, "a secret"):
            await asyncio.gather(*(store.rank("board", "member", n) for n in range(50)))


async def test_no_copy_is_left_of_rows_that_sqlite_had_moved_between_pages(store, tmp_path):
    chance, stored = random.Random(1), {}

    async def write(number):
        data = (b"a secret" if number % 2 else b"harmless") * chance.randrange(12, 190)
        stored[number] = await store.commit(Write(str(number), stored.get(number), data))

    for _ in range(4):
        await asyncio.gather(*map(write, chance.sample(range(1500), 1500)))
    await asyncio.gather(*(store.delete(str(n), stored[n]) for n in range(1, 1500, 2)))
    await store.scrub("1")
    await reopen_beside(tmp_path)
    assert files_with(tmp_path, "a secret") == []
    assert await store.read("0") == stored[0]


async def reopen_beside(folder):
    """Every start tidies, which saves waiting for the running store to do so."""
    await SqliteStore(folder, exclusive=False).close()


async def test_a_large_file_is_rewritten_only_a_day_later_or_at_a_start(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite_tidying, "LARGEST_QUICK_REWRITE", 0)
    due = tmp_path / "sobremesa.rewrite-due"
    for days, is_put_off in ((1.1, False), (0.9, True)):
        store = SqliteStore(tmp_path)
        await store.scrub("k")
        os.utime(due, (time.time() - days * DAY,) * 2)
        await store.close()
        assert due.exists() == is_put_off
    await reopen(tmp_path)
    assert not due.exists()


async def test_the_log_never_fills_a_disk_that_has_room_for_the_data(store):
    stored = None
    with files_limited_to(MIB):
        for number in range(100):
            stored = await store.commit(Write("k", stored, bytes([number]) * 50_000))
    assert stored.version == 100


async def test_a_full_disk_refuses_writes_and_loses_nothing_and_all_is_well_once_it_has_room(
    store,
):
    kept = []

    async def fill():
        for number in range(100):
            kept.append(await store.commit(Write(str(number), None, bytes([number]) * 50_000)))

    with files_limited_to(MIB):
        with pytest.raises(Unavailable):
            await fill()
        assert [await store.read(str(number)) for number in range(len(kept))] == kept
    assert await store.commit(Write("more", None, bytes(MIB)))
    assert [await store.read(str(number)) for number in range(len(kept))] == kept


@pytest.mark.parametrize(("days", "kept"), [(6, True), (8, False)])
async def test_the_copy_from_an_upgrade_lasts_a_week(tmp_path, days, kept):
    shutil.copy(OLDER, tmp_path)
    await reopen(tmp_path)
    copy = tmp_path / "sobremesa.format-2.sqlite3"
    os.utime(copy, (time.time() - days * DAY,) * 2)
    await reopen(tmp_path)
    assert copy.exists() == kept


@pytest.mark.parametrize("is_new", [True, False])
async def test_the_folder_and_its_files_are_private(tmp_path, is_new):
    folder = tmp_path / "data"
    if not is_new:
        folder.mkdir(mode=0o755)
        Path(shutil.copy(OLDER, folder)).chmod(0o644)
    store = SqliteStore(folder)
    await store.commit(Write("k", None, b""))
    modes = {path.stat().st_mode & 0o777 for path in folder.iterdir()}
    await store.close()
    assert (folder.stat().st_mode & 0o777, modes) == (0o700, {0o600})


async def test_a_folder_that_holds_other_things_keeps_its_mode(tmp_path):
    tmp_path.chmod(0o755)
    (tmp_path / "index.html").touch()
    await reopen(tmp_path)
    assert tmp_path.stat().st_mode & 0o777 == 0o755


async def test_a_read_only_file_gives_one_line_and_no_start(tmp_path):
    await reopen(tmp_path)
    (tmp_path / FILE_NAME).chmod(0o400)
    as_a_user = [] if os.geteuid() else [need("setpriv"), "--bounding-set", "-dac_override"]
    serve = [sys.executable, "-m", "server", "serve", "--port", "0", "--data", tmp_path]
    done = subprocess.run([*as_a_user, *serve], capture_output=True, text=True, timeout=100)
    (line,) = (done.stdout + done.stderr).splitlines()
    assert (done.returncode, f"{FILE_NAME} is read-only" in line) == (1, True)
