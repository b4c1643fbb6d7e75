"""Middleware for the public address of a proxy or tunnel: its path, and a link that can change.

Who sent a request through it, and by which scheme, is found by uvicorn's proxy-headers middleware.
"""

from collections.abc import Awaitable, Callable

from starlette.types import ASGIApp, Receive, Scope, Send

SHARED_LINK = "sobremesa.shared_link"
"""The key in a scope for the tunnel's present address, which is "" while it has none."""


class Forwarding:
    def __init__(self, app: ASGIApp, prefix: str, shared_link: Callable[[], str] | None) -> None:
        self._app = app
        self._prefix = prefix
        self._shared_link = shared_link

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        # This is not a coroutine, which every socket would hold for its whole life.
        if scope["type"] != "lifespan":
            if f"{scope['path']}/".startswith(f"{self._prefix}/"):
                scope["path"] = scope["path"].removeprefix(self._prefix) or "/"
            if self._shared_link:
                scope[SHARED_LINK] = self._shared_link()
        return self._app(scope, receive, send)
