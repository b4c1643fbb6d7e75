"""The metrics, which are served on a port of their own.

A tunnel that only forwards bytes makes a visitor look exactly like a scraper on this machine, so no
test of a request could make them safe on the port that players use.
"""

from collections.abc import Awaitable

from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route, Router
from starlette.types import ASGIApp, Receive, Scope, Send

from server import metrics
from server.web.addresses import is_from_this_machine

PATH = "/metrics"


async def _exposition(request: Request) -> Response:
    return Response(metrics.exposition(), media_type=CONTENT_TYPE_PLAIN_0_0_4)


async def redirect(request: Request) -> Response:
    """Lead a local scraper there. A visitor who poses as one is led to their own machine."""
    url = request.app.state.metrics_url
    if not (url and is_from_this_machine(request)):
        raise HTTPException(404)
    return RedirectResponse(url + PATH)


class MetricsPort:
    """Middleware that answers on one port with the metrics, and with nothing else."""

    def __init__(self, app: ASGIApp, port: int | None) -> None:
        self._app = app
        self._port = port
        self._metrics = Router([Route(PATH, _exposition)], default=Response(status_code=404))

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        is_ours = scope["type"] != "lifespan" and scope["server"][1] == self._port
        return (self._metrics if is_ours else self._app)(scope, receive, send)
