"""uvicorn's connections, with bounds on what a peer can make them hold or do."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import CloseCode
from websockets.http11 import Request
from websockets.protocol import State

from server.web.limits import Allowance

WIRE = "sobremesa.wire"
FRAMES = (1000, 400.0)
"""Frames of any kind, at once and each second after that. Beyond it the connection is cut."""
SLICE = 2048
SEND_BUFFER = 64 * 1024
MOST_UNSENT = 256 * 1024
MOST_FRAGMENTS = 256
MOST_HEADER_BYTES = 32 * 1024
HEADER_SECONDS = 10.0


class Wire(WebSocketsSansIOProtocol):
    """Also lets the application write several frames at once, and without a task to do it."""

    allowance: Allowance | None = None
    on_drained: Callable[[], None] | None = None
    server_is_leaving = False

    @property
    def congested(self) -> bool:
        return not self.writable.is_set()

    def write(self, payloads: list[bytes], text: bool) -> None:
        if self.conn.state is State.OPEN and not self.transport.is_closing():
            for payload in payloads:
                (self.conn.send_text if text else self.conn.send_binary)(payload)
            self.transport.write(b"".join(self.conn.data_to_send()))

    def hang_up(self, code: int) -> None:
        if self.conn.state is State.OPEN and not self.transport.is_closing():
            self.queue.put_nowait({"type": "websocket.disconnect", "code": code})
            self.conn.send_close(code)
            self.transport.write(b"".join(self.conn.data_to_send()))
            self.close_sent = True
            self.writable.set()
            self.close_timer = self.loop.call_later(self.close_timeout, self.transport.abort)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        with suppress(OSError):
            peer = transport.get_extra_info("socket")
            peer.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][WIRE] = {"wire": self}

    def data_received(self, data: bytes) -> None:
        # In slices, because one read can hold forty thousand tiny frames.
        for start in range(0, len(data), SLICE):
            if self.transport.is_closing():
                return
            super().data_received(data[start : start + SLICE])

    def handle_events(self) -> None:
        frames = len(self.conn.events)
        if self.allowance and not self.allowance.spend(self.loop.time(), frames):
            self._cut("too many frames")
        elif (
            len(self.frames) > MOST_FRAGMENTS
            or self.transport.get_write_buffer_size() > MOST_UNSENT
        ):
            self._cut("too much is waiting")
        else:
            super().handle_events()

    def _cut(self, reason: str) -> None:
        self.conn.fail(CloseCode.POLICY_VIOLATION, reason)
        self.transport.write(b"".join(self.conn.data_to_send()))
        self.close_sent = True
        self.transport.abort()

    def send_receive_event_to_app(self) -> None:
        if self.curr_msg_data_type == "text":  # Leave bad UTF-8 to the codec, which has a reply.
            text = b"".join(self.frames).decode(errors="ignore")
            self.frames = [
                text.encode() if len(text.encode()) == sum(map(len, self.frames)) else b""
            ]
        super().send_receive_event_to_app()

    def resume_writing(self) -> None:
        super().resume_writing()
        if self.on_drained:
            self.on_drained()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.transport.abort()  # Closing would wait for a peer that does not read.

    def shutdown(self) -> None:
        self.server_is_leaving = True
        super().shutdown()
        if self.transport.get_write_buffer_size():
            self.transport.abort()


class Http(HttpToolsProtocol):
    """Hangs up on a request whose headers are endless, or never come."""

    _header_bytes = 0
    _header_deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._expect_headers()

    def _expect_headers(self) -> None:
        if self._header_deadline is None:
            self._header_bytes = 0
            self._header_deadline = self.loop.call_later(HEADER_SECONDS, self.transport.abort)

    def _stop_expecting(self) -> None:
        if self._header_deadline:
            self._header_deadline.cancel()
            self._header_deadline = None

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._header_deadline:
            self._header_bytes += len(data)
            if self._header_bytes > MOST_HEADER_BYTES:
                self.transport.abort()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._expect_headers()

    def on_headers_complete(self) -> None:
        self._stop_expecting()
        super().on_headers_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_expecting()
        super().connection_lost(exc)
