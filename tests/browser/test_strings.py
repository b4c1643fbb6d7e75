"""Every string that the client can ask for is there in every language, and no other."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

from bench.rig import ROOT
from protocol.errors import Code
from server.bots import quick
from server.engine.games import GAMES
from server.web import pages
from server.web.routes.rooms import _games
from tests.browser.visitors import SOURCES
from tests.engine.tables import random_match

LOCALES = {
    language.name: {
        key: text
        for part in language.iterdir()
        for key, text in json.loads(part.read_text()).items()
    }
    for language in (SOURCES / "locales").iterdir()
}
ENGLISH = LOCALES["en"]
SOURCE = "".join(path.read_text() for path in SOURCES.rglob("*.js"))
SERVER_SOURCE = Path(pages.__file__).read_text() + (ROOT / "scripts/bundle.js").read_text()


def places(text):
    return [set(re.findall(r"{\w+}", form)) - {"{n}"} for form in (text.split("|") * 2)[:2]]


@pytest.mark.parametrize("language", ["es", "it", "fr"])
def test_each_language_has_every_string_with_the_same_places(language):
    assert {key: places(text) for key, text in LOCALES[language].items()} == {
        key: places(text) for key, text in ENGLISH.items()
    }


@pytest.mark.parametrize("language", LOCALES)
def test_no_string_is_in_two_of_a_languages_files(language):
    parts = (SOURCES / "locales" / language).iterdir()
    counts = Counter(key for part in parts for key in json.loads(part.read_text()))
    assert [key for key, count in counts.items() if count > 1] == []


@pytest.mark.parametrize("language", LOCALES)
def test_a_number_of_points_has_a_singular(language):
    counted = re.compile(r"} (points|puntos|punti)\b")
    strings = LOCALES[language].items()
    assert [key for key, text in strings if counted.search(text) and "|" not in text] == []


def test_every_key_in_the_source_has_a_string():
    calls = re.findall(r"\bt\(([^()`{]*)", SOURCE)
    keys = {key for call in calls for key in re.findall(r'(?:^|[?:])\s*"([\w.]+)"', call)}
    assert len(keys) > 150
    assert keys - ENGLISH.keys() == set()


def test_every_string_is_used():
    families = tuple(re.findall(r"`(\w[\w.]*\.)\$\{", SOURCE))
    # A game may have its own wording of any string.
    keys = {
        re.sub(rf"\.({'|'.join(GAMES)})$", "", key)
        for key in ENGLISH
        if not key.startswith(families)
    }
    assert [key for key in keys if f'"{key}"' not in SOURCE + SERVER_SOURCE] == []


def test_everything_that_the_server_can_name_has_a_string():
    keys = {f"error.{code}" for code in Code}
    for game in _games().games:
        keys |= {f"pitch.{game.id}", f"lesson.{game.id}.1"}
        keys |= {f"preset.{preset.name}" for preset in game.presets}
        keys |= {f"daily.how.{game.id}"} if game.daily else set()
        for name, schema in game.options["properties"].items():
            words = [word for word in schema.get("enum", ()) if not str(word)[0].isdigit()]
            keys |= {f"option.{name}", *(f"option.{name}.{word}" for word in words)}
    for game in GAMES:
        for match, seat, move in (found for n in range(8) for found in random_match(game, n)):
            keys.add(f"reason.{quick.reason(match.sight(seat), move)}")
            if sheet := match.apply(seat, move)[0].standing.sheet:
                keys |= {f"why.{line.kind}" for line in sheet.lines}
    assert keys - ENGLISH.keys() == set()
