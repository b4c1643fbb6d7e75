"""The Starlette application."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

import msgspec
import structlog
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket

from protocol.errors import Code, Refusal
from server import metrics
from server.clock import Clock
from server.settings import Settings
from server.store.base import Unavailable
from server.store.opening import open_store
from server.web import descriptions, pages
from server.web.endpoints import failure
from server.web.routes import ENDPOINTS
from server.web.services import Services
from server.web.session import Session

log = structlog.get_logger()


async def _alive(request: Request) -> Response:
    return JSONResponse({"status": "alive"})


async def _ready(request: Request) -> Response:
    await request.state.services.node.renew()
    return JSONResponse({"status": "ready"})


async def _metrics(request: Request) -> Response:
    return Response(metrics.exposition(), media_type=CONTENT_TYPE_PLAIN_0_0_4)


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
        request.state.services.node.stumbled(refusal)
    return failure(refusal)


async def _unrouted(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    cause = "there is no such route" if error.status_code == 404 else error.detail.lower()
    return failure(Refusal(Code.NOT_FOUND, cause), error.status_code)


def create_app(settings: Settings, clock: Clock | None = None) -> Starlette:
    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[dict[str, Services]]:
        store = await open_store(settings.redis, settings.folder)
        services = app.state.services = Services(settings, store, clock or Clock())
        try:
            async with services.running():
                log.info("node started", node=services.node.id, store=type(store).__name__)
                yield {"services": services}
        finally:
            await store.close()
            log.info("node stopped", node=services.node.id)

    return Starlette(
        routes=[
            WebSocketRoute("/ws/v1/{code:path}", _Sockets()),
            *(Route(descriptions.PREFIX + e.path, e.answer, methods=[e.method]) for e in ENDPOINTS),
            _described("openapi", descriptions.openapi),
            _described("asyncapi", descriptions.asyncapi),
            Route("/healthz", _alive),
            Route("/readyz", _ready),
            Route("/metrics", _metrics),
            Route("/static/{name:path}", pages.asset),
            Route("/r/{code}", pages.invitation),
            *(Route(path, pages.page) for path in pages.PAGES),
        ],
        exception_handlers={Refusal: _refused, HTTPException: _unrouted},
        lifespan=lifespan,
    )
