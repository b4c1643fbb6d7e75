"""Rules of the design that an import contract cannot state."""

import importlib
import pkgutil
import re

import msgspec

import server
from bench.rig import ROOT
from server.engine.games import GAMES
from server.store.formats import Format

GAME_BLIND = (
    "protocol",
    *(f"server/{n}" for n in ("rooms", "store", "web", "players", "push", "tournaments")),
)


def sources_matching(pattern, folders):
    sources = [path for folder in folders for path in (ROOT / folder).rglob("*.py")]
    assert len(sources) > 40
    return [path for path in sources if re.search(pattern, path.read_text(), re.I)]


def test_no_game_is_named_where_none_should_matter():
    assert sources_matching("|".join(GAMES), GAME_BLIND) == [ROOT / "protocol/views.py"]


def test_rooms_the_store_and_the_web_layer_never_look_inside_a_move():
    assert sources_matching(r"move\.(card|take|passed|build|joined)\b", GAME_BLIND[1:]) == []


def structs_in(kind, found):
    if isinstance(kind, msgspec.inspect.StructType):
        if kind.cls in found:
            return
        found.add(kind.cls)
    inner = [field.type for field in getattr(kind, "fields", ())]
    inner += [*getattr(kind, "types", ()), *getattr(kind, "item_types", ())]
    inner += [
        getattr(kind, name) for name in ("item_type", "value_type", "type") if hasattr(kind, name)
    ]
    for each in inner:
        structs_in(each, found)


def test_every_stored_struct_refuses_fields_that_it_does_not_know():
    modules = [
        importlib.import_module(each.name)
        for each in pkgutil.walk_packages(server.__path__, "server.")
        if each.name.startswith(
            ("server.rooms", "server.players", "server.web", "server.push", "server.tournaments")
        )
    ]
    formats = [
        each for module in modules for each in vars(module).values() if isinstance(each, Format)
    ]
    stored = set()
    for each in formats:
        structs_in(msgspec.inspect.type_info(each.kind), stored)
    assert len(stored) > 30
    assert [kind for kind in stored if not kind.__struct_config__.forbid_unknown_fields] == []
