"""`sobremesa export` and `sobremesa import`."""

import json
from pathlib import Path

import pytest

from tests.conftest import sobremesa

BACKUP = Path(__file__).parents[1] / "formats/1/backup.jsonl"
"""From 0.1, so it has no checksums."""


def contents(text):
    return sorted(
        json.dumps(json.loads(line) | {"crc32": None}, sort_keys=True)
        for line in text.splitlines()
        if '"record"' in line
    )


def test_everything_moves_from_redis_to_sqlite_through_a_pipe(redis_url, tmp_path):
    assert sobremesa("import", BACKUP, "--redis", redis_url)[0] == 0
    piped = sobremesa("export", "-", "--redis", redis_url)[1]
    assert sobremesa("import", "-", "--data", tmp_path, given=piped.encode())[0] == 0
    assert contents(sobremesa("export", "-", "--data", tmp_path)[1]) == contents(BACKUP.read_text())
    status, _, errors = sobremesa("import", BACKUP, "--data", tmp_path)
    assert (status, "already holds games" in errors) == (1, True)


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
def test_a_damaged_backup_imports_nothing(tmp_path, damage, cause):
    given = "\n".join(damage(BACKUP.read_text().splitlines())).encode()
    status, _, errors = sobremesa("import", "-", "--data", tmp_path, given=given)
    assert (status, cause in errors) == (1, True)
    assert list(tmp_path.iterdir()) == []
