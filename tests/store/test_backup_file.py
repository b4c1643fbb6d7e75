"""The lines of a backup, and their checksums."""

import io
import re

import pytest

from server.store import backup
from server.store.base import FORMAT, Stored, Write
from server.store.opening import open_store


@pytest.fixture
async def store(tmp_path):
    store = await open_store(None, tmp_path)
    yield store
    await store.close()


@pytest.fixture
async def exported(store):
    stored = await store.commit(Write("k", None, b"data", (b"entry",), receipt="r"))
    await store.rank("board", "señor", 1.5)
    file = io.BytesIO()
    await backup.export(store, file)
    await store.delete("k", stored)
    return file.getvalue()


def verify(data):
    backup.verify(io.BytesIO(data), lambda *record: None)


async def test_a_backup_has_todays_format(exported):
    assert exported.startswith(b'{"type":"sobremesa-backup","format":%d,' % FORMAT)


async def test_any_changed_character_is_refused_and_its_line_is_named(exported):
    first_line = exported.index(b"\n")
    for place in range(len(exported) - 1):
        damaged = exported[:place] + bytes([exported[place] ^ 1]) + exported[place + 1 :]
        line = exported.count(b"\n", 0, place) + 1
        with pytest.raises(
            backup.BadBackup, match=rf"line {line}\b" if place > first_line else "."
        ):
            verify(damaged)


async def test_a_line_cannot_do_without_its_checksum(exported):
    with pytest.raises(backup.BadBackup, match="line 2 does not end in a checksum"):
        verify(re.sub(rb'(\{"r":1\}),"crc32":"\w+"', rb"\1", exported))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r", " \n\n"])
async def test_a_backup_that_another_system_saved_still_loads(store, exported, encoding, line_end):
    saved = exported.decode().replace("\n", line_end).encode(encoding)
    assert await backup.restore(store, io.BytesIO(saved)) == 1
    assert await store.read("k") == Stored(1, b"data")
    assert await store.page("board", 0, 9) == [("señor", 1.5)]


async def test_a_file_in_another_encoding_is_refused_with_the_cause(exported):
    with pytest.raises(backup.BadBackup, match=r"line 1 .* UTF-8"):
        verify(exported.decode().encode("utf-16"))


async def test_a_line_without_end_is_refused(exported, monkeypatch):
    monkeypatch.setattr(backup, "LONGEST_LINE", 100)
    with pytest.raises(backup.BadBackup, match="line 2 is over"):
        verify(exported)
