"""One player's socket to a room, kept alive: it reconnects, and resends what was not answered."""

import asyncio
import random
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import count
from typing import Self

import msgpack
import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import InvalidStatus, WebSocketException
from websockets.typing import Subprotocol

from . import messages
from .api import DealHistory
from .calls import Caller
from .codecs import MSGPACK
from .errors import Code, Refusal
from .heartbeat import URGENT_SILENCE, Heartbeat
from .history import History, with_history
from .messages import Ack, BotState, Command, Error, Hint, ServerMessage, State
from .moves import Level, Move
from .proxies import is_on_this_machine

FIRST_PAUSE, LONGEST_PAUSE = 0.1, 2.0
RESEND_PAUSE = 0.5
TEMPORARY = (Code.UNAVAILABLE, Code.RATE_LIMITED)
NOT_UPGRADED = "a proxy in front of the server does not pass on the WebSocket upgrade"
OVERTAKEN = (Code.STALE_TURN, Code.NOT_YOUR_TURN)


# The server encodes with msgspec. A second implementation here holds it to the format.
def _pack(message: messages.Request) -> bytes:
    frame: bytes = msgpack.packb(msgspec.to_builtins(message))
    return frame


def _unpack(frame: bytes | str) -> ServerMessage | None:
    """The message, or None if this version does not know its type."""
    try:
        message: ServerMessage = msgspec.convert(msgpack.unpackb(frame), ServerMessage)
    except msgspec.ValidationError as error:
        if str(error).endswith("at `$.type`"):
            return None
        raise
    return message


class Table:
    state: State
    """The latest, once connected."""

    def __init__(self, url: str, token: str, heartbeat: float = 5.0) -> None:
        self.url = url
        self.heartbeat = heartbeat
        self.connected = False
        self.on_message: Callable[[ServerMessage], object] = lambda _: None
        self._token = token
        self._ids = (f"{prefix}{n}" for prefix in [secrets.token_urlsafe(6)] for n in count())
        self._socket: ClientConnection | None = None
        self._connections: set[asyncio.Task[None]] = set()
        self._unanswered: dict[str, tuple[Command, asyncio.Future[Ack | Error | Hint]]] = {}
        self._acknowledged = 0
        self._history = History()
        self._changed = asyncio.Event()
        self._ended: BaseException | None = None

    async def __aenter__(self) -> Self:
        self._start_connecting()
        try:
            await self.until(lambda _: True)
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        self._keep_only(None)
        if self._connections:
            await asyncio.wait(self._connections)

    def new_id(self) -> str:
        return next(self._ids)

    async def until(self, wanted: Callable[[State], object]) -> State:
        """The first state from now on that is wanted, and shows all that was acknowledged."""
        while not (
            self.connected and self.state.version >= self._acknowledged and wanted(self.state)
        ):
            if self._ended:
                raise self._ended
            await self._changed.wait()
        return self.state

    async def send(self, command: Command) -> Ack | Hint:
        """Waits through outages. A refusal is raised."""
        while not self._ended:
            answer: asyncio.Future[Ack | Error | Hint] = asyncio.get_running_loop().create_future()
            self._unanswered[command.id] = command, answer
            try:
                await self._write(command)
                reply = await answer
            finally:
                self._unanswered.pop(command.id, None)
            if not isinstance(reply, Error):
                return reply
            if reply.code not in TEMPORARY:
                raise Refusal(reply.code, reply.message)
            await asyncio.sleep(RESEND_PAUSE)
        raise self._ended

    async def sit(self, seat: int | None = None) -> None:
        await self.send(messages.Sit(self.new_id(), seat))

    async def add_bot(self, seat: int, level: Level) -> None:
        await self.send(messages.AddBot(self.new_id(), seat, level))

    async def start(self) -> None:
        await self.send(messages.Start(self.new_id()))

    async def move(self, state: State, move: Move) -> None:
        """Answer `state`. Nothing happens if another tab or the turn clock has answered it."""
        try:
            await self.send(messages.MakeMove(self.new_id(), state.turn, move))
        except Refusal as refusal:
            if refusal.code not in OVERTAKEN:
                raise
            await self._pause_while_at(state)

    async def decision(self) -> BotState | None:
        """The latest state with its deal's history, or None if it leaves this seat no move."""
        while (state := await self.until(lambda _: True)).legal:
            if self._history.events is not None:
                return with_history(state, self._history.events)
            if not await self._fetch_history():
                await self._pause_while_at(state)
        return None

    async def play(self, choose: Callable[[BotState], Awaitable[Move]]) -> State:
        """Answer every turn until the match is over, and return the last state."""
        while (state := await self.until(lambda s: s.legal or s.room.phase == "finished")).legal:
            if decision := await self.decision():
                await self.move(decision, await choose(decision))
        return state

    @property
    def _patience(self) -> float:
        """How long a handshake or a request may take."""
        return 2 * self.heartbeat

    async def _fetch_history(self) -> bool:
        server, _, code = self.url.removeprefix("ws").rpartition("/ws/v1/")
        gaps = self._history.gaps
        try:
            # A proxy may send the request to the frozen node that the socket has just left.
            async with (
                Caller(f"http{server}", self._token) as caller,
                asyncio.timeout(self._patience),
            ):
                fetched = await caller.call("GET", f"/rooms/{code}/history", DealHistory)
        except TimeoutError:
            return False
        except Refusal as refusal:
            if refusal.code not in TEMPORARY:
                raise
            return False
        return self._history.mend(fetched, gaps)

    async def _pause_while_at(self, state: State) -> None:
        with suppress(TimeoutError):
            moved_on = self.until(lambda now: now.version != state.version)
            await asyncio.wait_for(moved_on, RESEND_PAUSE)

    async def _write(self, message: messages.Request) -> None:
        if self._socket:
            with suppress(WebSocketException):
                await self._socket.send(_pack(message))

    def _wake(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    def _start_connecting(self) -> None:
        """Begin the first connection, or a second beside one that has stopped answering."""
        if sum(not task.cancelling() for task in self._connections) < 2:
            task = asyncio.create_task(self._stay_connected())
            self._connections.add(task)
            task.add_done_callback(self._connections.discard)

    def _keep_only(self, kept: object) -> None:
        for task in self._connections:
            if task is not kept and not task.cancelling():
                task.cancel()

    async def _stay_connected(self) -> None:
        pause = FIRST_PAUSE
        try:
            while True:
                was_in_use = await self._connect()
                pause = FIRST_PAUSE if was_in_use else min(2 * pause, LONGEST_PAUSE)
                await asyncio.sleep(pause * random.uniform(0.5, 1))
        except Exception as error:
            self._keep_only(asyncio.current_task())
            self._ended, self.connected = error, False
            for _, answer in self._unanswered.values():
                if not answer.done():
                    answer.set_exception(error)
            self._wake()

    async def _connect(self) -> bool:
        """Run one socket to its end, and say whether it was the one in use."""
        socket, task = None, asyncio.current_task()

        def on_late() -> None:
            if task and not task.cancelling():
                self._start_connecting()

        # A node may freeze during the handshake, when there is no way to ping it yet.
        opening = asyncio.get_running_loop().call_later(URGENT_SILENCE * self.heartbeat, on_late)
        try:
            async with connect(
                self.url,
                subprotocols=[Subprotocol(MSGPACK.subprotocol)],
                compression=None,
                proxy=None if is_on_this_machine(self.url) else True,
                open_timeout=self._patience,
                ping_interval=None,
                close_timeout=0.2,
            ) as socket:
                opening.cancel()
                await self._converse(socket, on_late)
        except (OSError, WebSocketException) as error:
            if isinstance(error, InvalidStatus) and error.response.status_code == 426:
                raise Refusal(Code.BAD_MESSAGE, NOT_UPGRADED) from None
        finally:
            opening.cancel()
        if socket is None or socket is not self._socket:
            return False
        self.connected, self._socket = False, None
        return True

    async def _converse(self, socket: ClientConnection, on_late: Callable[[], None]) -> None:
        task = asyncio.current_task()

        def on_heard() -> None:
            if socket is self._socket:
                self._keep_only(task)

        with Heartbeat(socket, self.heartbeat, on_heard, on_late, self._unanswered) as heartbeat:
            await socket.send(_pack(messages.Hello(self._token)))
            async for frame in socket:
                message = _unpack(frame)
                takes_over = isinstance(message, messages.StateOf) and socket is not self._socket
                if takes_over:  # The store may have come back older: believe what it says now.
                    self.connected, self._socket, self._acknowledged = True, socket, 0
                if isinstance(message, messages.StateOf):
                    heartbeat.urgent = message.seat is not None
                heartbeat.hear()
                if message is not None:
                    self._receive(message)
                if takes_over:
                    for command, _ in list(self._unanswered.values()):
                        await self._write(command)

    def _receive(self, message: ServerMessage) -> None:
        if isinstance(message, messages.StateOf):
            self.state = message
            self._history.hear(message)
            self._wake()
        elif isinstance(message, Error) and message.id is None:
            if message.code not in TEMPORARY:
                raise Refusal(message.code, message.message)
        elif not isinstance(message, messages.Pong) and message.id in self._unanswered:
            if isinstance(message, Ack):
                self._acknowledged = max(self._acknowledged, message.version)
            answer = self._unanswered[message.id][1]
            if not answer.done():
                answer.set_result(message)
        self.on_message(message)
