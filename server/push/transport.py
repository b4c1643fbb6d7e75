"""One request to a push service, and what its answer means (RFC 8030)."""

import asyncio
from collections import defaultdict
from contextlib import suppress
from email.utils import mktime_tz, parsedate_tz
from typing import Literal

import httpx
from msgspec import Struct

from server.durations import DAY

TIMEOUT = 10.0
AT_ONCE = 32
"""Requests to one service. Each has its own share, so that a slow one holds up no other."""

Outcome = Literal["sent", "gone", "refused", "throttled", "failed"]


class Answer(Struct, frozen=True):
    outcome: Outcome
    cause: str = ""
    """A status, or the kind of an error. An error's own words could quote the endpoint."""
    retry_after: float = 0.0


class Transport:
    """Below httpx's client, which would follow the environment's proxies and log each address."""

    def __init__(self) -> None:
        self._http: httpx.AsyncHTTPTransport | None = None
        self._opening = asyncio.Lock()
        self._turns = defaultdict[str, asyncio.Semaphore](lambda: asyncio.Semaphore(AT_ONCE))

    async def post(
        self, service: str, endpoint: str, headers: dict[str, str], body: bytes, now: float
    ) -> Answer:
        http = await self._opened()
        try:
            async with asyncio.timeout(TIMEOUT), self._turns[service]:
                request = httpx.Request("POST", endpoint, headers=headers, content=body)
                response = await http.handle_async_request(request)
                await response.aclose()  # The body is not needed, and could be endless.
        except (httpx.TransportError, httpx.InvalidURL, OSError) as error:
            return Answer("failed", type(error).__name__)
        wait = _retry_after(response.headers.get("retry-after", ""), now)
        return Answer(_outcome(response.status_code), str(response.status_code), wait)

    async def _opened(self) -> httpx.AsyncHTTPTransport:
        async with self._opening:
            if self._http is None:  # Reading the certificates would hold up every table.
                limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
                self._http = await asyncio.to_thread(httpx.AsyncHTTPTransport, limits=limits)
            return self._http


def _outcome(status: int) -> Outcome:
    """A 413, like a redirect, would only come again. It says nothing against the subscription."""
    if 200 <= status < 300:
        return "sent"
    if status in (404, 410):
        return "gone"
    if status == 429:
        return "throttled"
    return "failed" if status == 408 or status >= 500 else "refused"


def _retry_after(header: str, now: float) -> float:
    """It is a number of seconds, or a date."""
    with suppress(ValueError, OverflowError):
        date = parsedate_tz(header)
        return min(DAY, max(0, mktime_tz(date) - now if date else int(header)))
    return 0
