"""uvicorn, set up for this application."""

from collections.abc import Callable

import uvicorn
from starlette.applications import Starlette

from protocol.codecs import MAX_FRAME
from server.settings import Settings
from server.web.uvicorn_adapter.connection_limits import (
    ConnectionLimits,
    LimitedConfig,
    allow_many_files,
)
from server.web.uvicorn_adapter.http import HttpConnection
from server.web.uvicorn_adapter.websocket import WebSocketConnection

PING_SECONDS = 20.0
DRAIN_SECONDS = 5
WORKER_SILENCE_SECONDS = 20
"""A worker that is silent for this long is killed, and a slow machine needs time to start one."""


def server_config(settings: Settings, make_app: Callable[[], Starlette]) -> uvicorn.Config:
    config = LimitedConfig(
        make_app,
        factory=True,
        workers=settings.workers,
        lifespan="on",
        http=HttpConnection,
        ws=WebSocketConnection,
        ws_max_size=MAX_FRAME,
        ws_per_message_deflate=False,
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=PING_SECONDS,
        timeout_graceful_shutdown=DRAIN_SECONDS,
        timeout_worker_healthcheck=WORKER_SILENCE_SECONDS,
        proxy_headers=True,
        forwarded_allow_ips=[str(network) for network in settings.proxy_networks],
        server_header=False,
        access_log=False,
        log_config=None,
    )
    config.connection_limits = ConnectionLimits(allow_many_files(), settings.proxy_networks)
    return config
