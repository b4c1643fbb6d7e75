"""The browser client's one page, at each of its addresses, with what its first screen needs."""

import html
import re
from contextlib import suppress
from functools import cache
from string import Template

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from protocol.api import Listing
from protocol.errors import Code, Refusal
from server.engine.games import GAMES
from server.web import assets
from server.web.addresses import address_of, public_base
from server.web.endpoints import STATUS, Call
from server.web.routes import ENDPOINTS
from server.web.services import Services

PAGES = (
    "/",
    "/host",
    "/lobby",
    "/quick",
    "/daily",
    "/me",
    "/ratings",
    "/carry",
    "/recover",
    "/admin",
    "/tournaments",
    "/t/{code}",
    "/rules/{game}",
    "/m/{match}",
)
"""Every address but an invite's. The client's `routes.js` has the same table."""

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'{sockets}; manifest-src 'self'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
HEADERS = {
    # A page that was kept could name files that an upgrade has since taken away.
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_HOST = re.compile(r"[A-Za-z0-9.\-]+(:\d+)?")
_LANGUAGE_RANGE = re.compile(r"([a-z]+)[a-z0-9-]*(?:;q=([01](?:\.[0-9]*)?))?")
_READS = {endpoint.path: endpoint for endpoint in ENDPOINTS if endpoint.method == "GET"}


def _language(request: Request) -> str:
    """The one that the browser likes best. The client changes to the player's own choice."""
    ranges = request.headers.get("accept-language", "").lower().replace(" ", "").split(",")
    wishes = [(m[1], float(m[2] or 1)) for m in map(_LANGUAGE_RANGE.fullmatch, ranges) if m]
    spoken = [(code, q) for code, q in wishes if q and code in assets.manifest().languages]
    return max(spoken, key=lambda wish: wish[1], default=("en", 1))[0]


async def _as_a_stranger(request: Request, path: str) -> object:
    """What the API tells someone with no token, so that a page can never show more than that."""
    endpoint = _READS[path]
    return await endpoint.handler(Call(endpoint, request))


async def _games(request: Request) -> object:
    services: Services = request.state.services
    services.limits.requests.spend(address_of(request))
    return await _as_a_stranger(request, "/games")


@cache
def _template() -> Template:
    return Template((assets.BUNDLE / "index.html").read_text("utf-8"))


def _page(
    request: Request,
    title: str,
    description: str,
    *,
    games: object = None,
    invite: Listing | None = None,
    needs_later: bool = False,
    status: int = 200,
) -> Response:
    services: Services = request.state.services
    built, language, root = assets.manifest(), _language(request), services.settings.path_prefix
    values = {
        "title": title,
        "description": description,
        "image": f"{public_base(request, services.settings)}/static/icons/icon-512.png",
        "root": root,
        "language": language,
        "no_script": assets.strings(language)["page.no_script"],
        "script": built.main[-1],
        "style": built.style,
        "strings": built.files[f"locales/{language}.json"],
    }
    given = {
        "root": root,
        "version": built.version,
        "files": built.files,
        "answers": {"/games": games},
        "invite": invite,
    }
    modules = dict.fromkeys(built.main + (built.later if needs_later else []))
    content = _template().substitute(
        {name: html.escape(text) for name, text in values.items()},
        preloads="".join(
            f'<link rel="modulepreload" href="{html.escape(root)}/static/{name}">'
            for name in modules
        ),
        # Without a "<", nothing that a player has typed can end the script element.
        given=msgspec.json.encode(given).decode().replace("<", "\\u003c"),
    )
    host = request.headers.get("host", "")  # Older Safari does not count sockets as 'self'.
    sockets = f" ws://{host} wss://{host}" if _HOST.fullmatch(host) else ""
    policy = {"Content-Security-Policy": POLICY.format(sockets=sockets)}
    return Response(content, status, HEADERS | policy, "text/html")


async def page(request: Request) -> Response:
    titles = ", ".join(game.title for game in GAMES.values())
    description = f"{titles}. With friends, from your phone, with no account."
    games = None
    with suppress(Refusal):  # The client then asks for them, and says what went wrong.
        games = await _games(request)
    needs_later = request.scope["route"].path != "/"
    return _page(request, "Sobremesa", description, games=games, needs_later=needs_later)


async def invitation(request: Request) -> Response:
    """Chat apps fetch this for a preview, so it names the game, and changes nothing."""
    games = None
    try:
        games = await _games(request)
        invite = await _as_a_stranger(request, "/rooms/{code}")
    except Refusal as refusal:  # The client says why, in the player's language.
        # A locked table's link is a good one, and its members open it with no token.
        status = 200 if refusal.code == Code.LOCKED else STATUS.get(refusal.code, 400)
        return _page(request, "Sobremesa", refusal.message, games=games, status=status)
    assert isinstance(invite, Listing)
    title = GAMES[invite.game].title
    description = f"There is a chair for you at a table of {title}."
    return _page(request, f"{title} · Sobremesa", description, games=games, invite=invite)


async def not_found(request: Request) -> Response:
    """Answer an address that leads nowhere with the app, which says so and offers a way home."""
    words = assets.strings(_language(request))
    title = f"{words['page.missing']} · Sobremesa"
    return _page(request, title, words["page.missing.why"], status=404)
