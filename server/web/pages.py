"""The browser client over HTTP: its one page, at each of its addresses, and its files."""

import html
import re
from functools import cache
from string import Template

from starlette.requests import Request
from starlette.responses import Response

from protocol.errors import Code, Refusal
from server.engine.games import GAMES
from server.web import assets
from server.web.addresses import address_of, public_base
from server.web.assets import FOLDER
from server.web.endpoints import STATUS
from server.web.lookup import look_up
from server.web.services import Services

PAGES = {
    "/": "pages/home.js",
    "/host": "pages/host.js",
    "/lobby": "pages/lobby.js",
    "/quick": "pages/quick.js",
    "/daily": "pages/daily.js",
    "/me": "pages/profile.js",
    "/ratings": "pages/ratings.js",
    "/carry": "site/carry.js",
    "/recover": "pages/recover.js",
    "/admin": "pages/admin.js",
    "/rules/{game}": "pages/rules.js",
    "/m/{match}": "pages/match.js",
}
"""Each address, and the module that draws it. The client's `routes.js` has the same table."""
ROOM_MODULE = "room/joining/join-page.js"

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'{sockets}; manifest-src 'self'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
HEADERS = {"Cache-Control": "no-cache", "X-Content-Type-Options": "nosniff"}
_HOST = re.compile(r"[A-Za-z0-9.\-]+(:\d+)?")


def _root(request: Request) -> str:
    """The path that the whole app is served under. Usually empty."""
    services: Services = request.state.services
    return services.settings.path_prefix


def _language(request: Request) -> str:
    """The browser's language. The client changes to the player's choice once it has loaded."""
    tags = request.headers.get("accept-language", "").lower().split(",")
    return next((tag.strip()[:2] for tag in tags if tag.strip()[:2] in assets.LANGUAGES), "en")


async def asset(request: Request) -> Response:
    found = assets.find(request.path_params["name"])
    if found is None:
        raise Refusal(Code.NOT_FOUND, "there is no such file")
    headers = HEADERS | {"ETag": found.tag, "Vary": "Accept-Encoding"}
    if request.path_params["name"] == "service-worker.js":
        headers["Service-Worker-Allowed"] = f"{_root(request)}/"
    if request.headers.get("if-none-match") == found.tag:
        return Response(None, 304, headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        headers["Content-Encoding"] = "gzip"
        return Response(found.compressed, 200, headers, found.media_type)
    return Response(found.plain, 200, headers, found.media_type)


@cache
def _template(modules: tuple[str, ...]) -> Template:
    # Naming the modules saves the browser a round trip for each level of imports.
    preloads = "".join(
        f'<link rel="modulepreload" href="${{root}}/static/{name}">'
        for name in assets.with_imports(("main.js", *modules))
    )
    source = (FOLDER / "index.html").read_text("utf-8")
    return Template(Template(source).safe_substitute(preloads=preloads))


def _page(
    request: Request, title: str, description: str, *modules: str, status: int = 200
) -> Response:
    services: Services = request.state.services
    language = _language(request)
    values = {
        "title": title,
        "description": description,
        "image": f"{public_base(request, services.settings)}/static/icons/icon-512.png",
        "root": _root(request),
        "language": language,
        "no_script": assets.strings(language)["page.no_script"],
    }
    content = _template(modules).substitute({k: html.escape(text) for k, text in values.items()})
    host = request.headers.get("host", "")  # Older Safari does not count sockets as 'self'.
    sockets = f" ws://{host} wss://{host}" if _HOST.fullmatch(host) else ""
    own = {
        "Content-Security-Policy": POLICY.format(sockets=sockets),
        "Referrer-Policy": "same-origin",
        "Vary": "Accept-Language",
    }
    return Response(content, status, HEADERS | own, "text/html")


async def page(request: Request) -> Response:
    games = ", ".join(game.title for game in GAMES.values())
    description = f"{games}. With friends, from your phone, with no account."
    path = request.scope["route"].path
    # The home page is one tap from a table, so it fetches the room as well.
    modules = (PAGES[path], ROOM_MODULE) if path == "/" else (PAGES[path],)
    return _page(request, "Sobremesa", description, *modules)


async def invitation(request: Request) -> Response:
    """Chat apps fetch this for a preview, so it names the game, and changes nothing."""
    services: Services = request.state.services
    try:
        services.limits.requests.spend(address_of(request))
        room = await look_up(services, request.path_params["code"], address_of(request), None)
    except Refusal as refusal:  # The client says why, in the player's language.
        return _page(request, "Sobremesa", refusal.message, status=STATUS[refusal.code])
    title = GAMES[room.rules.game].title
    description = f"There is a chair for you at a table of {title}."
    return _page(request, f"{title} · Sobremesa", description, ROOM_MODULE)


async def not_found(request: Request) -> Response:
    """Answer an address that leads nowhere with the app, which says so and offers a way home."""
    words = assets.strings(_language(request))
    title = f"{words['page.missing']} · Sobremesa"
    return _page(request, title, words["page.missing.why"], status=404)
