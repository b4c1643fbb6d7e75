"""The Starlette application."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from urllib.parse import quote, urlsplit

import msgspec
import structlog
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.routing import Match, Route, WebSocketRoute
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket

from protocol.errors import Code, Refusal
from server.clock import Clock
from server.durations import MINUTE
from server.settings import Settings
from server.store.base import Unavailable
from server.store.opening import open_store
from server.web import assets, descriptions, pages, scraping
from server.web.addresses import address_of
from server.web.endpoints import failure
from server.web.forwarding import Forwarding
from server.web.routes import ENDPOINTS
from server.web.services import Services
from server.web.session import Session
from server.web.token_bucket import TokenBucket

SOCKET_PATH = "/ws/v1/{code:path}"
NOT_UPGRADED = (
    "a request for a WebSocket arrived as plain HTTP; a proxy in front of this server must pass on"
    " the Upgrade and Connection headers"
)

log = structlog.get_logger()


async def _alive(request: Request) -> Response:
    return JSONResponse({"status": "alive"})


async def _ready(request: Request) -> Response:
    # Each probe is a write. They are counted apart, so that busy players cannot fail a probe.
    request.state.services.limits.requests.spend(f"probes from {address_of(request)}")
    if await request.app.state.store.damage():
        return failure(Refusal(Code.UNAVAILABLE, "the store is damaged; the log says how"))
    await request.state.services.node.renew()
    return JSONResponse({"status": "ready"})


async def _not_upgraded(request: Request) -> Response:
    """Answer a request for a socket that has arrived as plain HTTP."""
    now = request.state.services.clock.now()
    if request.app.state.upgrade_warnings.spend(now):
        log.warning(NOT_UPGRADED)
    response = failure(Refusal(Code.BAD_MESSAGE, NOT_UPGRADED), 426)
    response.headers.update({"Upgrade": "websocket", "Connection": "Upgrade"})
    return response


def _described(name: str, describe: Callable[[], object]) -> Route:
    async def answer(request: Request) -> Response:
        return Response(msgspec.json.encode(describe()), media_type="application/json")

    return Route(f"{descriptions.PREFIX}/{name}.json", answer)


class _Sockets:
    """A bare ASGI endpoint: Starlette's wrappers would hold memory for a socket's whole life."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await Session(scope["state"]["services"], WebSocket(scope, receive, send)).run()


async def _refused(request: Request, refusal: Exception) -> Response:
    assert isinstance(refusal, Refusal)
    if isinstance(refusal, Unavailable):
        request.state.services.node.store_failed(refusal)
    return failure(refusal)


async def _unrouted(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    if error.status_code != 404:
        return failure(Refusal(Code.NOT_FOUND, error.detail.lower()), error.status_code)
    if location := _without_last_slash(request):
        return RedirectResponse(location)
    if f"{request.scope['path']}/".startswith(("/api/", "/static/")):
        return failure(Refusal(Code.NOT_FOUND, "there is no such route"))
    return await pages.not_found(request)


def _without_last_slash(request: Request) -> str | None:
    """Where to go, if only a last slash is wrong. Starlette's redirect would lose our prefix."""
    path = request.scope["path"].rstrip("/")
    scope = {**request.scope, "path": path}
    if path == request.scope["path"] or all(
        route.matches(scope)[0] is Match.NONE for route in request.app.routes
    ):
        return None
    query = request.scope["query_string"].decode("latin-1")
    settings: Settings = request.state.services.settings
    return settings.path_prefix + quote(path) + (f"?{query}" if query else "")


def _routes() -> list[Route | WebSocketRoute]:
    return [
        WebSocketRoute(SOCKET_PATH, _Sockets()),
        *(Route(descriptions.PREFIX + e.path, e.answer, methods=[e.method]) for e in ENDPOINTS),
        _described("openapi", descriptions.openapi),
        _described("asyncapi", descriptions.asyncapi),
        Route(SOCKET_PATH, _not_upgraded),
        Route("/healthz", _alive),
        Route("/readyz", _ready),
        Route(scraping.PATH, scraping.redirect),
        Route("/static/{name:path}", assets.static_files()),
        Route("/r/{code}", pages.invitation),
        *(Route(path, pages.page) for path in pages.PAGES),
    ]


def top_level_paths() -> set[str]:
    """The first segment of every route, such as "/api"."""
    return {"/" + route.path.split("/")[1] for route in _routes()} - {"/"}


def create_app(
    settings: Settings,
    clock: Clock | None = None,
    shared_link: Callable[[], str] | None = None,
    metrics_url: str = "",
) -> Starlette:
    """`shared_link` gives the present address of the tunnel, if the server is behind one.

    `metrics_url` is that of the listener for the metrics. Without one, they are not served.
    """

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[dict[str, Services]]:
        store = app.state.store = await open_store(settings.redis, settings.folder)
        services = app.state.services = Services(settings, store, clock or Clock())
        try:
            await store.damage()  # The first call looks for it, and logs what it finds.
            async with services.running():
                log.info("node started", node=services.node.id, store=type(store).__name__)
                yield {"services": services}
        finally:
            await store.close()
            log.info("node stopped", node=services.node.id)

    app = Starlette(
        routes=_routes(),
        middleware=[
            Middleware(scraping.MetricsPort, urlsplit(metrics_url).port),
            Middleware(Forwarding, settings.path_prefix, shared_link),
        ],
        exception_handlers={Refusal: _refused, HTTPException: _unrouted},
        lifespan=lifespan,
    )
    app.router.redirect_slashes = False
    app.state.metrics_url = metrics_url
    app.state.upgrade_warnings = TokenBucket(1, 1 / MINUTE, now=0)
    return app
