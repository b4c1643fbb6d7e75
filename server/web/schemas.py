"""JSON Schemas of the protocol's types, with each game's views and events filled in."""

from typing import Any, get_args

import msgspec

from protocol.events import RoomEvent
from protocol.views import Sheet, View
from server.engine.games import GAMES

Json = dict[str, object]

_REFERENCE = "#/components/schemas/{name}"


def _reference(name: str) -> Json:
    return {"$ref": _REFERENCE.format(name=name)}


_EVENTS: Json = {"type": "array", "items": _reference("TableEvent")}
_GAME_FIELDS: dict[str, dict[str, Json]] = {
    "State": {"view": {"anyOf": [_reference("GameView"), {"type": "null"}]}, "events": _EVENTS},
    "Frame": {"view": _reference("GameView"), "events": _EVENTS},
    "DealSheet": {"sheet": _reference("Sheet")},
}
"""The fields that `protocol` declares as plain maps, because it knows no game."""


def _anything(_: type) -> Json:
    """For `object`, the one type here that msgspec has no schema for."""
    return {"description": "Depends on the game"}


def _views() -> dict[type, list[str]]:
    """Each kind of view, and the games that show it."""
    kinds = dict.fromkeys(game.view for game in GAMES.values())
    return {kind: [name for name, game in GAMES.items() if game.view is kind] for kind in kinds}


def _events() -> list[type]:
    of_games = [event for game in GAMES.values() for event in game.events]
    return [*dict.fromkeys(of_games), *get_args(RoomEvent)]


def schemas_of(kinds: list[type]) -> tuple[dict[type, Json], Json]:
    """Give a schema for each of those types, and the components that the schemas refer to."""
    views, events = _views(), _events()
    everything = [*kinds, *views, *events, View, Sheet]
    references, named = msgspec.json.schema_components(
        everything, schema_hook=_anything, ref_template=_REFERENCE
    )
    schemas: dict[type, Json] = dict(zip(everything, references, strict=True))
    components: dict[str, Any] = dict(named)

    # msgspec names a generic type after all its parameters.
    if generic := next((name for name in components if name.startswith("StateOf")), None):
        components["State"] = components.pop(generic) | {"title": "State"}
        for kind, schema in schemas.items():
            schemas[kind] = _reference("State") if schema == _reference(generic) else schema

    components["GameView"] = {
        "description": "What one seat, or a watcher, may know of the deal.",
        "anyOf": [schemas[view] | {"description": ", ".join(ids)} for view, ids in views.items()],
    }
    components["TableEvent"] = {
        "description": "Something that everyone at the table just saw. Ignore an unknown `type`.",
        "anyOf": [schemas[event] for event in events],
    }
    for name in _GAME_FIELDS.keys() & components.keys():
        components[name]["properties"] |= _GAME_FIELDS[name]
    return schemas, components
