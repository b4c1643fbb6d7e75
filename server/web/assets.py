"""The browser client's bundle, which `npm run build` makes, and the app that serves its files."""

import posixpath
import re
from functools import cache
from importlib.resources import files
from pathlib import Path
from wsgiref.headers import Headers

from msgspec import Struct, json
from servestatic import ServeStaticASGI
from starlette.exceptions import HTTPException
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from server.durations import DAY

BUNDLE = Path(str(files("client_demo"))) / "bundle"
PREFIX = "/static/"
OUTDATED = "outdated.js"
HASHED = re.compile(r"-[A-Z0-9]{8}\.\w+$")


class Manifest(Struct, frozen=True):
    """What the build named each file."""

    version: str
    main: list[str]
    """The scripts that draw the first screen. The last imports the others."""
    later: list[str]
    """The same for the room and the other pages."""
    style: str
    languages: list[str]
    files: dict[str, str]
    """The hashed name of each file that the client asks for by its plain one."""


@cache
def manifest() -> Manifest:
    return json.decode((BUNDLE / "manifest.json").read_bytes(), type=Manifest)


@cache
def strings(language: str) -> dict[str, str]:
    path = BUNDLE / "static" / manifest().files[f"locales/{language}.json"]
    return json.decode(path.read_bytes(), type=dict[str, str])


def _add_headers(headers: Headers, path: str, url: str) -> None:
    headers["X-Content-Type-Options"] = "nosniff"
    if url.startswith(f"{PREFIX}icons/"):
        headers["Cache-Control"] = f"max-age={int(DAY)}, public"
    if url == f"{PREFIX}service-worker.js":
        headers["Service-Worker-Allowed"] = "../"


def static_files() -> ASGIApp:
    async def missing(scope: Scope, receive: Receive, send: Send) -> None:
        # An open tab of 0.2 asks for its modules and its strings by their plain names.
        name = scope["path_params"]["name"]
        if name.endswith(".js") and not HASHED.search(name) and name != OUTDATED:
            await app({**scope, "path": PREFIX + OUTDATED}, receive, send)
        elif name in manifest().files:
            moved = RedirectResponse(posixpath.basename(manifest().files[name]))
            await moved(scope, receive, send)
        else:
            raise HTTPException(404)

    app: ASGIApp = ServeStaticASGI(
        missing,
        BUNDLE / "static",
        PREFIX,
        max_age=0,
        allow_all_origins=False,
        add_headers_function=_add_headers,
        immutable_file_test=HASHED.pattern,
    )
    return app
