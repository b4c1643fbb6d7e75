"""One socket, from its hello to its end."""

import asyncio
import time
from contextlib import AbstractAsyncContextManager, nullcontext
from functools import partial

from starlette.websockets import WebSocket

from protocol import messages
from protocol.codecs import CODECS, JSON, OMIT_SAME_ROOM, BadFrame
from protocol.errors import Code, Refusal
from protocol.messages import CLOSE_TRY_LATER, ClientMessage, Command, Hello, Ping, Pong
from server import metrics
from server.rooms.machine.actions import PlayerCommand
from server.rooms.machine.hosting import next_keeper
from server.rooms.machine.kinds import kind_of
from server.rooms.runtime.hints import hint
from server.rooms.runtime.live_room import LiveRoom
from server.rooms.runtime.match_log import before_the_last_move
from server.web.addresses import address_of, check_origin
from server.web.lookup import look_up
from server.web.outbox import Outbox
from server.web.services import Services
from server.web.socket_budget import SocketBudget
from server.web.transport import transport_of

HELLO_SECONDS = 10.0
TAKING_BACK = (messages.TakeBack, messages.AnswerTakeBack)
ASKING_TO_PLAY = (messages.Sit, messages.AskSeat, messages.Ready, messages.Rematch, messages.Start)


class Session:
    __slots__ = ("_budget", "_codec", "_outbox", "_services", "_socket", "_token", "_transport")

    def __init__(self, services: Services, socket: WebSocket) -> None:
        self._services = services
        self._socket = socket
        self._transport = transport_of(socket.scope)
        offered = socket.scope["subprotocols"]
        self._codec = next((CODECS[name] for name in offered if name in CODECS), JSON)
        self._outbox = Outbox(self._transport, self._codec, OMIT_SAME_ROOM in offered)
        self._budget = SocketBudget(services.limits, address_of(socket))
        self._token = ""
        if services.limits.enabled:
            self._transport.limit_frames()

    async def run(self) -> None:
        socket, limits, address = self._socket, self._services.limits, self._budget.address
        try:
            check_origin(socket, self._services.settings)
        except Refusal as refusal:
            metrics.REFUSALS.labels(refusal.code).inc()
            await socket.close()
            return
        name = self._codec.subprotocol
        await socket.accept(name if name in socket.scope["subprotocols"] else None)
        metrics.SOCKETS.inc()
        try:
            limits.requests.spend(address)
            with limits.sockets_by_address.hold(address):
                if code := await self._greet():
                    await self._attend(code)
        except Refusal as refusal:
            self._outbox.dismiss(refusal)
        finally:
            metrics.SOCKETS.dec()
            self._transport.on_drained = self._outbox.on_profile_change = None
        while await self._transport.read() is not None:  # Until the peer has answered the close.
            pass

    async def _greet(self) -> str | None:
        """Wait for the hello, and give the room's code. It is None if the socket ended first."""
        clock, give_up = self._services.clock, partial(self._transport.close, CLOSE_TRY_LATER)
        timer = clock.call_at(clock.now() + HELLO_SECONDS, give_up)
        try:
            hello = await self._hello()
        finally:
            timer.cancel()
        if hello is None:
            return None
        self._token = hello.token
        guest = self._outbox.guest = (await self._services.guests.authenticate(self._token)).guest
        self._budget.player = guest.player
        typed = self._socket.path_params["code"]
        return (await look_up(self._services, typed, self._budget.address, guest.player)).code

    async def _hello(self) -> Hello | None:
        while (frame := await self._transport.read()) is not None:
            message = self._admit(frame)
            if isinstance(message, Hello):
                return message
            if message:
                early = Refusal(Code.UNAUTHORIZED, "the first message must be a hello")
                self._outbox.refuse(early, getattr(message, "id", None))
            self._outbox.flush()
        return None

    async def _attend(self, code: str) -> None:
        services, outbox = self._services, self._outbox
        with (
            services.limits.sockets_by_player.hold(outbox.guest.player),
            services.rooms.use(code) as live,
        ):
            outbox.on_profile_change = partial(self._check_token_soon, live)
            try:
                self._budget.check_fan_out()
                await live.subscribe(outbox)
                self._budget.charge_arrival(live)
                await self._catch_up_with_profile(live)
                # In a task of its own, a wake-up need not pass through all of Starlette's layers.
                await asyncio.create_task(self._answer_all(live))
            finally:
                services.node.draining |= self._transport.server_is_leaving
                live.subscribers.remove(outbox)

    async def _answer_all(self, live: LiveRoom) -> None:
        outbox = self._outbox
        while (frame := await self._transport.read()) is not None:
            message = self._admit(frame)
            try:
                if isinstance(message, messages.MakeMove):
                    started = time.perf_counter()
                    await live.submit(PlayerCommand(outbox.guest, message), outbox)
                    metrics.MOVE_SECONDS.observe(time.perf_counter() - started)
                    self._budget.charge_accepted(message, live)
                elif message:
                    await self._answer(live, message)
            except Refusal as refusal:
                outbox.refuse(refusal, getattr(message, "id", None))
            outbox.flush()

    async def _answer(self, live: LiveRoom, message: ClientMessage) -> None:
        """Anything but a move."""
        outbox, services = self._outbox, self._services
        if isinstance(message, messages.AskHint):
            outbox.reply(await hint(services.pool, live, outbox.guest.player, message))
        elif isinstance(message, Command):
            earlier = None
            if isinstance(message, TAKING_BACK) and (room := await live.refresh()):
                earlier = await before_the_last_move(services.store, room)
            async with await self._rules_that_span_rooms(live, message):
                await live.submit(PlayerCommand(outbox.guest, message, earlier), outbox)
            self._budget.charge_accepted(message, live)
        elif isinstance(message, Ping):
            outbox.reply(Pong())
        else:
            raise Refusal(Code.BAD_MESSAGE, "this socket has already said hello")

    async def _rules_that_span_rooms(
        self, live: LiveRoom, command: Command
    ) -> AbstractAsyncContextManager[None]:
        """Refuse what no one room can know to be wrong, or hold a place while it decides."""
        player, room = self._outbox.guest.player, live.cached.room
        if isinstance(command, messages.Keep | messages.HandOver):
            room = await live.refresh()
            if room and (keeper := next_keeper(room, player, command)):
                return self._services.kept_tables.one_more(keeper, room.code)
        elif isinstance(command, ASKING_TO_PLAY) and room and kind_of(room).among_strangers:
            other = room.phase != "playing" and await self._services.rooms.rated_match_of(player)
            if other and other.code != room.code:
                raise Refusal(Code.NOT_ALLOWED, "first finish the rated match that you are playing")
        return nullcontext()

    async def _catch_up_with_profile(self, live: LiveRoom) -> None:
        """A change to the guest between their hello and their arrival has passed this room by."""
        guest, rooms = self._outbox.guest, self._services.rooms
        profile = await self._services.guests.profiles.get(guest.player)
        if profile is None or profile.erasing:
            await rooms.forget(guest.player)
        elif profile.banned:
            await rooms.expel(guest.player)
        elif profile.revision > guest.revision:
            await rooms.update_guest(profile.guest)

    def _check_token_soon(self, live: LiveRoom) -> None:
        self._services.tasks.start(self._check_token(live))

    async def _check_token(self, live: LiveRoom) -> None:
        try:
            self._outbox.guest = (await self._services.guests.authenticate(self._token)).guest
        except Refusal as refusal:
            live.subscribers.dismiss(self._outbox, refusal)

    def _admit(self, frame: bytes | str) -> ClientMessage | None:
        """The frame's message, if it is well formed and within the limits. Else it is refused."""
        message = None
        try:
            message = self._codec.read_request(frame)
            self._budget.spend(message)
        except BadFrame as fault:
            if not self._budget.spend_on_nonsense():
                self._outbox.dismiss(Refusal(Code.RATE_LIMITED, "too many malformed messages"))
            self._outbox.refuse(fault, fault.id)
        except Refusal as refusal:
            self._outbox.refuse(refusal, getattr(message, "id", None))
        else:
            return message
        return None
