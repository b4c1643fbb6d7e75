"""How an API route is declared and answered. The OpenAPI description is made from the same.

The declaration is what the route obeys: the token is checked and the body is read before the
handler runs, and a handler can ask only for what was declared.
"""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import date
from typing import Literal, TypeVar

import msgspec
from msgspec import Struct
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from protocol.api import MAX_BODY, Failure, Fault
from protocol.codecs import UNREADABLE, cause_of
from protocol.errors import Code, Refusal
from server import metrics
from server.players.profile import Profile
from server.web.addresses import address_of, check_origin, public_base
from server.web.downloads import Download
from server.web.operators import check_operator
from server.web.services import Services

T = TypeVar("T")

BODY_SECONDS = 10.0
PAGE, LARGEST_PAGE, LARGEST_OFFSET = 50, 100, 10**9
PAGED = ("offset", "limit")
HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
STATUS: dict[str, int] = {
    Code.UNAUTHORIZED: 401,
    Code.BANNED: 403,
    Code.BAD_ORIGIN: 403,
    Code.SEALED: 403,
    Code.NOT_ALLOWED: 403,
    Code.REMOVED: 403,
    Code.CLOSED: 403,
    Code.LOCKED: 403,
    Code.NO_COACH: 503,
    Code.NOT_FOUND: 404,
    Code.UNKNOWN_ROOM: 404,
    Code.UNKNOWN_MATCH: 404,
    Code.UNKNOWN_PERSON: 404,
    Code.TOO_LARGE: 413,
    Code.RATE_LIMITED: 429,
    Code.UNAVAILABLE: 503,
}


class Undeclared(Exception):
    """A handler asked for something that its endpoint does not declare. This is a bug."""


class Call:
    """One request, as a handler sees it."""

    def __init__(self, endpoint: "Endpoint", request: Request) -> None:
        self.services: Services = request.state.services
        self.request = request
        self.address = address_of(request)
        self.status = endpoint.statuses[0]
        self.reply_headers: dict[str, str] = {}
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        self.token = token.strip() if scheme.lower() == "bearer" else ""
        self._endpoint = endpoint
        self._profile: Profile | None = None
        self._body: object = None

    async def check_declarations(self) -> None:
        token, body = self._endpoint.token, self._endpoint.body
        if token == "admin":
            check_operator(self.services, self.address, self.token)
        elif token == "needed" or (token and "authorization" in self.request.headers):
            if not self.token:
                raise Refusal(
                    Code.UNAUTHORIZED, "this needs the header `Authorization: Bearer TOKEN`"
                )
            self._profile = await self.services.guests.authenticate(
                self.token, self._endpoint.even_if_banned
            )
        if body:
            self._body = await _read_body(self.request, body, self._endpoint.body_is_optional)

    @property
    def caller(self) -> Profile:
        if self._endpoint.token != "needed" or self._profile is None:
            raise Undeclared("a needed token")
        return self._profile

    @property
    def caller_if_any(self) -> Profile | None:
        if self._endpoint.token not in ("needed", "optional"):
            raise Undeclared("a token")
        return self._profile

    @property
    def viewer(self) -> str | None:
        """The caller's id, if they gave a token."""
        profile = self.caller_if_any
        return profile.player if profile else None

    def body(self, kind: type[T]) -> T:
        if not isinstance(self._body, kind):
            raise Undeclared(f"a body of {kind.__name__}")
        return self._body

    def text(self, name: str) -> str | None:
        if name in self.request.path_params:
            return str(self.request.path_params[name])
        if name not in self._endpoint.query:
            raise Undeclared(f"the parameter {name}")
        return self.request.query_params.get(name)

    def number(self, name: str, default: int, least: int, most: int) -> int:
        text = self.text(name) or str(default)
        is_number = text.isascii() and text.isdigit() and len(text) < 20
        if not (is_number and least <= int(text) <= most):
            raise Refusal(
                Code.BAD_MESSAGE, f"`{name}` must be a whole number from {least} to {most}"
            )
        return int(text)

    def day(self) -> date:
        text = self.text("date")
        try:
            return date.fromisoformat(text) if text else self.services.dailies.today()
        except ValueError:
            raise Refusal(
                Code.BAD_MESSAGE, "`date` must be a day, written like 2026-12-31"
            ) from None

    def page(self) -> tuple[int, int]:
        offset = self.number("offset", 0, 0, LARGEST_OFFSET)
        return offset, self.number("limit", PAGE, 1, LARGEST_PAGE)

    def link(self, path: str) -> str:
        return public_base(self.request, self.services.settings) + path


async def _read_body(request: Request, kind: type, is_optional: bool) -> object:
    data = b""
    try:
        async with asyncio.timeout(BODY_SECONDS):
            _check_size(int(request.headers.get("content-length", 0)))
            async for chunk in request.stream():
                data += chunk
                _check_size(len(data))
        return msgspec.json.decode(b"{}" if is_optional and not data else data, type=kind)
    except (TimeoutError, ClientDisconnect):
        raise Refusal(Code.BAD_MESSAGE, "the body did not arrive") from None
    except UNREADABLE as error:
        raise Refusal(Code.BAD_MESSAGE, cause_of(error)) from None


def _check_size(size: int) -> None:
    if size > MAX_BODY:
        raise Refusal(Code.TOO_LARGE, f"a body can have at most {MAX_BODY} bytes")


Handler = Callable[[Call], Awaitable[object]]


class Endpoint(Struct, frozen=True):
    method: str
    path: str
    handler: Handler
    body: type | None = None
    token: Literal["needed", "optional", "admin", None] = None
    query: tuple[str, ...] = ()
    statuses: tuple[int, ...] = (200,)
    """The first is the usual one."""
    even_if_banned: bool = False
    body_is_optional: bool = False

    async def answer(self, request: Request) -> Response:
        call = Call(self, request)
        call.services.limits.requests.spend(call.address)
        if self.method != "GET":
            check_origin(request, call.services.settings)
        await call.check_declarations()
        reply = await self.handler(call)
        if call.status not in self.statuses:
            raise Undeclared(f"the status {call.status}")
        if isinstance(reply, Download):
            saved = {"Content-Disposition": f'attachment; filename="{reply.name}"'}
            return Response(reply.content, call.status, HEADERS | saved, reply.media_type)
        content = b"" if reply is None else msgspec.json.encode(reply)
        return Response(content, call.status, HEADERS | call.reply_headers, "application/json")


def failure(refusal: Refusal, status: int | None = None) -> Response:
    metrics.REFUSALS.labels(refusal.code).inc()
    status = status or STATUS.get(refusal.code, 400)
    extra = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "10"}}.get(status, {})
    content = msgspec.json.encode(Failure(Fault(refusal.code, refusal.message)))
    return Response(content, status, HEADERS | extra, "application/json")
