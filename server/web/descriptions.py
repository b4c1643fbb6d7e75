"""The OpenAPI and AsyncAPI descriptions, made from the routes and message types themselves."""

import inspect
import re
from functools import cache
from importlib.metadata import version
from typing import get_args, get_origin, get_type_hints

import msgspec

from protocol.api import Failure
from protocol.codecs import CODECS, OMIT_SAME_ROOM
from protocol.messages import ClientMessage, ServerMessage
from server.web.downloads import Download
from server.web.endpoints import Endpoint
from server.web.routes import ENDPOINTS
from server.web.schemas import Json, schemas_of

PREFIX = "/api/v1"
NUMBERS = ("offset", "limit", "deal", "seat", "round", "table", "seen")
SECURITY: dict[str | None, list[Json]] = {
    None: [],
    "needed": [{"token": []}],
    "admin": [{"token": []}],
    "optional": [{}, {"token": []}],
}


def _info() -> Json:
    return {"title": "Sobremesa", "version": version("sobremesa")}


def _reply_of(endpoint: Endpoint) -> type:
    reply: type = get_type_hints(endpoint.handler)["return"]
    return reply


def _parameter(name: str, place: str) -> Json:
    schema = {"type": "integer" if name in NUMBERS else "string"}
    return {"name": name, "in": place, "required": place == "path", "schema": schema}


def _operation(endpoint: Endpoint, schemas: dict[type, Json]) -> Json:
    def content(kind: type) -> Json:
        if kind is Download:
            return {"content": {"text/*": {}}}
        return (
            {}
            if kind is type(None)
            else {"content": {"application/json": {"schema": schemas[kind]}}}
        )

    done = {"description": "Done", **content(_reply_of(endpoint))}
    operation: Json = {
        "operationId": endpoint.handler.__name__,
        "summary": inspect.getdoc(endpoint.handler),
        "security": SECURITY[endpoint.token],
        "parameters": [
            *(_parameter(name, "path") for name in re.findall(r"{(\w+)}", endpoint.path)),
            *(_parameter(name, "query") for name in endpoint.query),
        ],
        "responses": {
            **dict.fromkeys(map(str, endpoint.statuses), done),
            "default": {"description": "Refused", **content(Failure)},
        },
    }
    if endpoint.body:
        operation["requestBody"] = {
            "required": not endpoint.body_is_optional,
            **content(endpoint.body),
        }
    return operation


@cache
def openapi() -> Json:
    bodies = [endpoint.body for endpoint in ENDPOINTS if endpoint.body]
    replies = [reply for reply in map(_reply_of, ENDPOINTS) if reply is not Download]
    schemas, components = schemas_of([Failure, *bodies, *replies])
    paths: dict[str, Json] = {}
    for endpoint in ENDPOINTS:
        methods = paths.setdefault(PREFIX + endpoint.path, {})
        methods[endpoint.method.lower()] = _operation(endpoint, schemas)
    token = {"type": "http", "scheme": "bearer"}
    return {
        "openapi": "3.1.0",
        "info": _info(),
        "paths": paths,
        "components": {"schemas": components, "securitySchemes": {"token": token}},
    }


def _tag(kind: type) -> str:
    message: type[msgspec.Struct] = get_origin(kind) or kind
    return str(message.__struct_config__.tag)


@cache
def asyncapi() -> Json:
    ways = {"receive": get_args(ClientMessage), "send": get_args(ServerMessage)}
    schemas, components = schemas_of([kind for kinds in ways.values() for kind in kinds])
    names = {way: {f"{way}_{_tag(kind)}": kind for kind in kinds} for way, kinds in ways.items()}
    room = {
        "address": "/ws/v1/{code}",
        "description": (
            f"One map a frame. Subprotocols: {', '.join(CODECS)}. For a client that also offers"
            f" {OMIT_SAME_ROOM}, a state's `room` may be null if it has not changed."
        ),
        "parameters": {"code": {"description": "The room's code"}},
        "messages": {
            name: {"name": _tag(kind), "payload": schemas[kind]}
            for named in names.values()
            for name, kind in named.items()
        },
    }
    operations = {
        way: {
            "action": way,
            "channel": {"$ref": "#/channels/room"},
            "messages": [{"$ref": f"#/channels/room/messages/{name}"} for name in named],
        }
        for way, named in names.items()
    }
    return {
        "asyncapi": "3.0.0",
        "info": _info(),
        "defaultContentType": "application/json",
        "channels": {"room": room},
        "operations": operations,
        "components": {"schemas": components},
    }
