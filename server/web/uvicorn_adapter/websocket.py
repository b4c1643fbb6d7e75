"""A WebSocket connection, with a deadline and a size limit in every state."""

import asyncio
import math
import random
import socket
from collections.abc import Callable
from contextlib import suppress

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import CloseCode, Frame
from websockets.http11 import Request
from websockets.protocol import State

from server.web.token_bucket import TokenBucket
from server.web.transport import SCOPE_EXTENSION, SocketTransport
from server.web.uvicorn_adapter import frames
from server.web.uvicorn_adapter.connection_limits import LimitedConfig
from server.web.uvicorn_adapter.deadline import Deadline
from server.web.uvicorn_adapter.inbox import Inbox

FRAMES = (1000, 400.0)
"""Frames of any kind, at once and each second after that. Beyond it the connection is cut."""
SLICE = 2048
SEND_BUFFER = 64 * 1024
MOST_UNSENT = 256 * 1024
MOST_FRAGMENTS = 256
HANDSHAKE_SECONDS = 10.0
CLOSE_SECONDS = 10.0


class WebSocketConnection(WebSocketsSansIOProtocol):
    """Implements `SocketTransport`."""

    # What every move touches, uvicorn's attributes included. It has so many that they would
    # otherwise be in a dictionary of each socket's own, which is slow to search and takes 1.5 KB.
    __slots__ = (
        "_frame_budget",
        "_has_ended",
        "_heard_at",
        "_state_deadline",
        "_unfinished_at_last_ping",
        "_unparsed",
        "close_sent",
        "congested",
        "conn",
        "frames",
        "handshake_complete",
        "loop",
        "on_drained",
        "queue",
        "read_paused",
        "server_is_leaving",
        "transport",
    )
    config: LimitedConfig
    congested: bool
    _frame_budget: TokenBucket | None
    _has_ended: bool

    def write(self, payloads: list[bytes], text: bool) -> None:
        if not (self.close_sent or self.transport.is_closing()):
            self.transport.write(frames.as_frames(payloads, text))

    def close(self, code: int) -> None:
        if self.conn.state is State.OPEN and not self.transport.is_closing():
            self.queue.put_nowait({"type": "websocket.disconnect", "code": code})
            self.conn.send_close(code)
            self.transport.write(b"".join(self.conn.data_to_send()))
            self.close_sent = True
            self.writable.set()
            self._expect_end()

    def limit_frames(self) -> None:
        self._frame_budget = TokenBucket(*FRAMES, self.loop.time())

    async def read(self) -> bytes | str | None:
        if self._has_ended:
            return None
        if self.congested:
            await self.writable.wait()
        if (message := await self.queue.wait()) is not None:
            return message
        event = await self.receive()
        if event["type"] != "websocket.receive":
            self._has_ended = True
            return None
        return event["text"] if "text" in event else event["bytes"]

    def _expect_end(self) -> None:
        """uvicorn's own closing waits for as long as the peer leaves anything unread."""
        if not self._state_deadline.is_set and not self.disconnected:
            self._state_deadline.set(CLOSE_SECONDS)
            # Its session's end frees its place in the quota of sockets, yet it holds a file.
            self.config.connection_limits.add(self.transport, self.client)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.queue: Inbox = Inbox(self.loop)  # type: ignore[assignment]
        self.on_drained: Callable[[], None] | None = None
        self.server_is_leaving = self.congested = self._has_ended = False
        self._frame_budget = None
        self._unfinished_at_last_ping: list[bytes] | None = None
        self._unparsed = 0
        """Bytes given to the library that are in no whole frame yet. At 0, a header comes next."""
        self._heard_at = -math.inf
        """When a message was last taken directly. It shows what a pong would: the peer is alive."""
        self._state_deadline = Deadline(self.transport)
        self._state_deadline.set(HANDSHAKE_SECONDS)
        with suppress(OSError):
            peer = transport.get_extra_info("socket")
            peer.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)

    def connection_lost(self, exc: Exception | None) -> None:
        self.config.connection_limits.discard(self.transport)
        self._state_deadline.clear()
        super().connection_lost(exc)

    def start_keepalive(self) -> None:
        self._state_deadline.clear()  # The handshake is over, and pings take its place.
        del self.request, self.response  # Their headers would be kept for the socket's whole life.
        # Sockets that open together, as after a restart, must not all be pinged together.
        self._ping_after(random.uniform(0.5, 1))

    def _ping_after(self, intervals: float) -> None:
        assert self.ping_interval
        self.ping_timer = self.loop.call_later(
            intervals * self.ping_interval, self.send_keepalive_ping
        )

    def on_task_complete(self, task: asyncio.Task[None]) -> None:
        super().on_task_complete(task)
        self._expect_end()

    def handle_close(self, event: Frame) -> None:
        super().handle_close(event)
        self.transport.close()
        self._expect_end()

    def handle_parser_exception(self) -> None:
        super().handle_parser_exception()
        self._expect_end()

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            transport: SocketTransport = self
            self.scope["extensions"][SCOPE_EXTENSION] = {"transport": transport}

    def data_received(self, data: bytes) -> None:
        if self.handshake_complete:
            if not self._unparsed and frames.is_one_short_frame(data) and self._take_directly(data):
                return
            self._unparsed += len(data)
        elif self.handshake_initiated:
            self.transport.abort()  # A client must wait for the answer before it sends frames.
        # In slices, because one read can hold forty thousand tiny frames.
        for start in range(0, len(data), SLICE):
            if self.transport.is_closing():
                return
            super().data_received(data[start : start + SLICE])

    def _take_directly(self, frame: bytes) -> bool:
        """Pass a whole binary message to a session that is waiting, and say whether it was."""
        is_behind = self.frames or self.close_sent or self.congested or not self.queue.is_awaited()
        if frame[0] != frames.FINAL_BINARY or is_behind or not self._may_receive(1):
            return False
        self._heard_at = self.loop.time()
        self.queue.hand_over(frames.payload_of(frame))
        return True

    def _may_receive(self, count: int) -> bool:
        return self._frame_budget is None or self._frame_budget.spend(self.loop.time(), count)

    def handle_events(self) -> None:
        parsed = [event for event in self.conn.events if isinstance(event, Frame)]
        self._unparsed -= sum(frames.least_size(len(frame.data)) for frame in parsed)
        if not self._may_receive(len(parsed)):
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
        if self.curr_msg_data_type == "text":
            self._check_utf8()
        elif self.queue.empty() and not self.close_sent:
            # uvicorn pauses reading after every message. One message is no backlog, so spare that.
            message, self.frames = b"".join(self.frames), []
            self.queue.put_nowait({"type": "websocket.receive", "bytes": message})
            return
        super().send_receive_event_to_app()

    def _check_utf8(self) -> None:
        """uvicorn closes the socket too, but lets any peer put a traceback in the log."""
        try:
            b"".join(self.frames).decode()
        except UnicodeDecodeError:
            if not self.close_sent:
                self.conn.fail(CloseCode.INVALID_DATA, "text must be UTF-8")
                self.handle_parser_exception()

    def pause_writing(self) -> None:
        super().pause_writing()
        self.congested = True

    def resume_writing(self) -> None:
        super().resume_writing()
        self.congested = False
        if self.on_drained:
            self.on_drained()

    def send_keepalive_ping(self) -> None:
        assert self.ping_interval
        if (quiet := (self.loop.time() - self._heard_at) / self.ping_interval) < 0.5:
            self._ping_after(1 - quiet)
            return
        # Pongs may come between a message's fragments, so they do not show that it will ever end.
        if self.frames and self.frames is self._unfinished_at_last_ping:
            self._cut("a message was never finished")
        self._unfinished_at_last_ping = self.frames or None
        super().send_keepalive_ping()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.transport.abort()  # Closing would wait for a peer that does not read.

    def shutdown(self) -> None:
        self.server_is_leaving = True
        super().shutdown()
        if self.transport.get_write_buffer_size():
            self.transport.abort()
