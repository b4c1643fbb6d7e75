"""Requests to a server's HTTP routes."""

from typing import Self, TypeVar

import httpx
import msgspec

from .api import Failure
from .errors import Code, Refusal
from .proxies import is_on_this_machine

T = TypeVar("T")


class Caller:
    def __init__(self, server: str, token: str = "") -> None:
        self.server = server.rstrip("/")
        self.token = token
        # A client that is given a transport ignores the environment's proxies.
        direct = httpx.AsyncHTTPTransport() if is_on_this_machine(server) else None
        self._http = httpx.AsyncClient(timeout=30, transport=direct)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._http.aclose()

    async def call(self, method: str, path: str, reply: type[T], body: object = None) -> T:
        """Any route under /api/v1. A failure is raised as a `Refusal`."""
        try:
            response = await self._http.request(
                method,
                f"{self.server}/api/v1{path}",
                content=None if body is None else msgspec.json.encode(body),
                headers={"Authorization": f"Bearer {self.token}"} if self.token else {},
            )
            if response.is_success:
                return msgspec.json.decode(response.content or b"null", type=reply)
            fault = msgspec.json.decode(response.content, type=Failure).error
        except (httpx.HTTPError, httpx.InvalidURL, msgspec.DecodeError) as error:
            cause = f"no Sobremesa server answers at {self.server} ({error})"
            raise Refusal(Code.UNAVAILABLE, cause) from error
        raise Refusal(fault.code, fault.message)
