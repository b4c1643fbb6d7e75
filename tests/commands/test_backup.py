"""`sobremesa export` and `sobremesa import`."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from server.commands import Failed
from server.commands.backup import export_to, import_from
from server.settings import StoreSettings
from server.store.base import CannotOpen
from server.store.opening import open_store
from tests.conftest import sobremesa
from tests.store.files import files_limited_to

BACKUP = Path(__file__).parents[1] / "formats/1/backup.jsonl"
"""From 0.1, so it has no checksums."""


@pytest.fixture(autouse=True)
def logging_left_alone(monkeypatch):
    monkeypatch.setattr("server.logs.configure", lambda level: None)


async def exported(settings, tmp_path):
    await export_to(str(tmp_path / "exported"), settings)
    assert (tmp_path / "exported").stat().st_mode & 0o777 == 0o600
    return contents((tmp_path / "exported").read_text())


def contents(text):
    return sorted(
        json.dumps(json.loads(line) | {"crc32": None}, sort_keys=True)
        for line in text.splitlines()
        if '"record"' in line
    )


async def test_everything_moves_from_redis_to_sqlite_through_a_pipe(redis_url, tmp_path):
    sqlite = StoreSettings(data=tmp_path / "data")
    await import_from(str(BACKUP), StoreSettings(redis=redis_url), overwrite=False)
    piped = sobremesa("export", "-", "--redis", redis_url)[1]
    assert sobremesa("import", "-", "--data", sqlite.data, given=piped.encode())[0] == 0
    assert await exported(sqlite, tmp_path) == contents(BACKUP.read_text())
    with pytest.raises(Failed, match="already holds games"):
        await import_from(str(BACKUP), sqlite, overwrite=False)


async def test_an_export_that_a_shell_sends_to_a_file_is_private(tmp_path):
    await (await open_store(None, tmp_path)).close()
    with (tmp_path / "backup").open("wb") as file:
        os.fchmod(file.fileno(), 0o644)
        export = [sys.executable, "-m", "server", "export", "-", "--data", tmp_path]
        subprocess.run(export, stdout=file, check=True)
    assert (tmp_path / "backup").stat().st_mode & 0o777 == 0o600


async def check_only_the_same_import_goes_on(settings, tmp_path):
    with pytest.raises(CannotOpen, match="did not finish"):
        await open_store(settings.redis, settings.folder)
    with pytest.raises(Failed, match="did not finish"):
        await exported(settings, tmp_path)
    with pytest.raises(Failed, match="already holds games"):
        await import_from(str(BACKUP.parents[1] / "2/backup.jsonl"), settings, overwrite=False)
    await import_from(str(BACKUP), settings, overwrite=False)
    assert await exported(settings, tmp_path) == contents(BACKUP.read_text())


async def test_after_an_import_fills_the_disk_nothing_is_served_until_it_is_repeated(tmp_path):
    settings = StoreSettings(data=tmp_path / "data")
    await (await open_store(None, settings.folder)).close()
    with files_limited_to(44 * 1024), pytest.raises(Failed, match="import again"):
        await import_from(str(BACKUP), settings, overwrite=False)
    await check_only_the_same_import_goes_on(settings, tmp_path)


async def test_after_redis_refuses_part_of_an_import_nothing_is_served_until_it_is_repeated(
    own_redis, tmp_path
):
    settings = StoreSettings(redis=own_redis.url)
    own_redis.client.set("sobremesa:board:reminders", "in the way")
    with pytest.raises(Failed, match="import again"):
        await import_from(str(BACKUP), settings, overwrite=True)
    own_redis.client.delete("sobremesa:board:reminders")
    await check_only_the_same_import_goes_on(settings, tmp_path)


async def test_an_import_under_a_running_node_is_refused(shared_house, redis_url):
    shared_house.clock.time = time.time() + 30  # So that its lease outlasts a slow test.
    await shared_house.node()
    with pytest.raises(Failed, match="a server is using that store"):
        await import_from(str(BACKUP), StoreSettings(redis=redis_url), overwrite=True)


def with_one_character_changed(lines):
    room = next(line for line in lines if '"key":"room:' in line)
    others = [line for line in lines if line is not room]
    return [*others[:4], room.replace('"data":"3', '"data":"2'), *others[4:]]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda lines: lines[:-1], "cut short"),
        (lambda lines: lines[:2] + lines[3:], "should have"),
        (lambda lines: [*lines[:4], "{oops", *lines[4:]], "line 5"),
        (with_one_character_changed, "line 5: this room cannot be read"),
    ],
)
async def test_a_damaged_backup_imports_nothing(tmp_path, damage, cause):
    file = tmp_path / "backup"
    file.write_text("\n".join(damage(BACKUP.read_text().splitlines())))
    with pytest.raises(Failed, match=cause):
        await import_from(str(file), StoreSettings(data=tmp_path), overwrite=False)
    assert list(tmp_path.iterdir()) == [file]
