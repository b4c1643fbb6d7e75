"""An HTTP connection, with a deadline and a size limit in every state.

From the moment that it opens until it closes or becomes a WebSocket, a deadline is always set.
"""

from enum import Enum, auto
from typing import Any

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from protocol.api import MAX_BODY
from server.web.uvicorn_adapter.connection_limits import LimitedConfig
from server.web.uvicorn_adapter.deadline import Deadline

HEADER_SECONDS = 10.0
BODY_SECONDS = 15.0
"""Longer than a route waits for a body, so that the route's own refusal gets out first."""
REPLY_SECONDS = 60.0
IDLE_SECONDS = 30.0

MOST_HEADER_BYTES = 32 * 1024
"""Also the limit on what surrounds a body's content: chunk sizes, extensions and trailers."""
MOST_HEADER_FIELDS = 128
MOST_BODY_BYTES = 16 * 2**20
"""A body over MAX_BODY is read and dropped up to here, so that its sender sees the refusal."""
MOST_PIPELINED = 16
SLICE = 1024

HEADERS_TOO_LARGE = (
    b"HTTP/1.1 431 Request Header Fields Too Large\r\n"
    b"content-length: 0\r\nconnection: close\r\n\r\n"
)
FULL = b"HTTP/1.1 503 Service Unavailable\r\ncontent-length: 0\r\nconnection: close\r\n\r\n"


class Reading(Enum):
    NOTHING = auto()
    HEADERS = auto()
    BODY = auto()


class HttpConnection(HttpToolsProtocol):
    config: LimitedConfig

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._reading = Reading.HEADERS
        self._framing_bytes = self._body_bytes = 0
        self._answering: RequestResponseCycle | None = None
        self._upgraded = False
        self._state_deadline = Deadline(transport)
        self._state_deadline.set(HEADER_SECONDS)
        self.config.connection_limits.add(transport, self.client)

    def connection_lost(self, exc: Exception | None) -> None:
        self.config.connection_limits.discard(self.transport)
        self._state_deadline.clear()
        if self._answering:  # uvicorn tells only the last request of a pipeline.
            self._answering.disconnected = True
            self._answering.message_event.set()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        # The parser cannot be paused, so it gets slices, and the limits are checked between them.
        for start in range(0, len(data), SLICE):
            if self._upgraded or self.transport.is_closing():
                return
            piece = data[start : start + SLICE]
            self._framing_bytes += len(piece)
            self._parse(piece)
            if self._framing_bytes > MOST_HEADER_BYTES or self._body_bytes > MOST_BODY_BYTES:
                self._cut()

    def _parse(self, data: bytes) -> None:
        while data and not self.transport.is_closing():
            try:
                self.parser.feed_data(data)
                return
            except httptools.HttpParserError:
                self._refuse_malformed()
            except httptools.HttpParserUpgrade as upgrade:
                if self._should_upgrade():
                    self._become_websocket()
                    return
                data = self._without_upgrade() + data[upgrade.args[0] :]

    def _without_upgrade(self) -> bytes:
        """The request's headers again, for a new parser, without the offer that we decline.

        The parser takes whatever follows such an offer for the new protocol, even a body.
        """
        if self.parser.get_method() == b"CONNECT":
            self._refuse_malformed()
        version = self.parser.get_http_version().encode()
        lines = [b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)]
        lines += [b"%s: %s" % field for field in self.headers if field[0] != b"upgrade"]
        self.parser = httptools.HttpRequestParser(self)
        self.parser.set_dangerous_leniencies(lenient_data_after_close=True)
        return b"\r\n".join(lines) + b"\r\n\r\n"

    def _become_websocket(self) -> None:
        if self.transport.is_closing() or self._answering or self.transport.get_write_buffer_size():
            self.transport.abort()  # An earlier reply would land among the frames.
            return
        if not self.config.connection_limits.has_room_for_a_socket(len(self.connections)):
            self.transport.write(FULL)
            self.transport.close()
            return
        self.config.connection_limits.discard(self.transport)
        self._upgraded, self._framing_bytes = True, 0
        self._state_deadline.clear()
        self.scope["method"] = self.parser.get_method().decode()
        self.handle_websocket_upgrade()

    def _refuse_malformed(self) -> None:
        if not self.transport.is_closing():
            self.send_400_response("This is not a valid HTTP request.")
        self._cut()

    def _cut(self) -> None:
        can_answer = self._reading is Reading.HEADERS and not self._answering
        if can_answer and not self.transport.is_closing():
            self.transport.write(HEADERS_TOO_LARGE)
        if self._answering:
            self._answering.disconnected = True
        self.transport.abort()

    def _await_next_request(self) -> None:
        """Set the deadline for a connection on which no request is arriving."""
        replying = self._answering or self.transport.get_write_buffer_size()
        self._state_deadline.set(REPLY_SECONDS if replying else IDLE_SECONDS)

    # The parser calls these.

    def on_message_begin(self) -> None:
        super().on_message_begin()
        if self._reading is Reading.NOTHING:
            self._reading = Reading.HEADERS
            self._state_deadline.set(HEADER_SECONDS)

    def on_header(self, name: bytes, value: bytes) -> None:
        if self._reading is Reading.BODY:
            return  # uvicorn would add a trailer to the headers, where it could forge a proxy's.
        if len(self.headers) < MOST_HEADER_FIELDS:
            super().on_header(name, value)
        else:
            self._cut()

    def on_headers_complete(self) -> None:
        if self._framing_bytes > MOST_HEADER_BYTES or len(self.pipeline) >= MOST_PIPELINED:
            self._cut()
        if self.transport.is_closing() or self.parser.should_upgrade():
            return
        super().on_headers_complete()
        self.config.connection_limits.mark_active(self.transport)
        self._reading, self._framing_bytes, self._body_bytes = Reading.BODY, 0, 0
        self._state_deadline.set(BODY_SECONDS)

    def on_body(self, body: bytes) -> None:
        if self._reading is not Reading.BODY:
            return
        if self._body_bytes <= MAX_BODY:  # A route needs no more to see that it is too large.
            super().on_body(body)
        self._body_bytes += len(body)
        self._framing_bytes -= len(body)

    def on_message_complete(self) -> None:
        if self._reading is Reading.BODY:
            super().on_message_complete()
            self._reading, self._framing_bytes, self._body_bytes = Reading.NOTHING, 0, 0
            self._await_next_request()

    # uvicorn calls these as each reply starts and ends.

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._answering = cycle
        super()._start_asgi_task(cycle, app)

    def on_response_complete(self) -> None:
        self._answering = None
        super().on_response_complete()
        self._unset_keepalive_if_required()  # Our deadline replaces it: a blank line would stop it.
        if self._reading is Reading.NOTHING:
            self._await_next_request()
