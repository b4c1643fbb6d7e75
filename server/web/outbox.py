"""What is waiting to go to one socket. States are whole, so a slow reader just gets the newest."""

from collections.abc import Callable, Sequence

from msgspec import Raw
from msgspec.structs import replace

from protocol.codecs import Codec
from protocol.errors import Code, Refusal
from protocol.messages import (
    CLOSE_REFUSED,
    CLOSE_REWOUND,
    CLOSE_TRY_LATER,
    Ack,
    ChatLine,
    Error,
    Reply,
    RoomInfo,
)
from server import metrics
from server.rooms.machine.actions import Guest
from server.rooms.machine.views import Snapshot, Viewer
from server.web.transport import SocketTransport

EVENTS_KEPT = 64
NOBODY = Guest("", "")


class Outbox:
    """A room's `Subscriber`. Replies wait for `flush` or the next state, and share its write."""

    __slots__ = (
        "_chat",
        "_codec",
        "_held",
        "_info",
        "_omits_same_room",
        "_replies",
        "_transport",
        "_viewer",
        "guest",
        "on_profile_change",
    )

    def __init__(self, transport: SocketTransport, codec: Codec, omits_same_room: bool) -> None:
        self.guest = NOBODY
        self.on_profile_change: Callable[[], None] | None = None
        self._transport = transport
        self._codec = codec
        self._replies: list[bytes] = []
        self._held: tuple[Snapshot, Sequence[object]] | None = None
        """The newest version that a congested socket has not been sent, and the events up to it."""
        self._chat: list[ChatLine] | None = None
        self._info: RoomInfo | None = None
        self._viewer: Viewer
        self._omits_same_room = omits_same_room
        transport.on_drained = self.flush

    def reply(self, message: Reply) -> None:
        self._replies.append(self._codec.encode(message))

    def acknowledge(self, command: str, version: int) -> None:
        self._replies.append(self._codec.encode(Ack(command, version)))

    def refuse(self, refusal: Refusal, id: str | None) -> None:
        metrics.REFUSALS.labels(refusal.code).inc()
        self.reply(Error(id, refusal.code, refusal.message))

    def show(self, snapshot: Snapshot, events: Sequence[object]) -> None:
        if self._held is not None:
            events, self._held = [*self._held[1], *events][-EVENTS_KEPT:], None
        if self._transport.congested:
            self._held = snapshot, events
            return
        viewer = self._viewer if snapshot.info is self._info else self._new_viewer(snapshot)
        self._replies.append(self._codec.encode(snapshot.state_for(viewer, events, self._chat)))
        self._chat = None
        self._write()

    def _new_viewer(self, snapshot: Snapshot) -> Viewer:
        """The room is most of a state, so it is encoded once and then reused or left out."""
        encoded = Raw(self._codec.encode(snapshot.info))
        viewer = replace(snapshot.viewer(self.guest.player), room=encoded)
        looks_the_same, self._info = snapshot.info == self._info, snapshot.info
        self._viewer = replace(viewer, room=None) if self._omits_same_room else viewer
        return self._viewer if looks_the_same else viewer

    def show_chat(self, lines: list[ChatLine]) -> None:
        self._chat = lines

    def dismiss(self, refusal: Refusal) -> None:
        self._held = None
        self.refuse(refusal, None)
        self._write()
        try_later = refusal.code in (Code.UNAVAILABLE, Code.RATE_LIMITED)
        self._transport.close(CLOSE_TRY_LATER if try_later else CLOSE_REFUSED)

    def rewind(self) -> None:
        self._transport.close(CLOSE_REWOUND)

    def check_token(self, revision: int) -> None:
        self.guest = replace(self.guest, revision=revision)
        if self.on_profile_change:
            self.on_profile_change()

    def flush(self) -> None:
        if self._held is not None:
            self.show(self._held[0], ())
        elif self._replies and not self._transport.congested:
            self._write()

    def _write(self) -> None:
        payloads, self._replies = self._replies, []
        self._transport.write(payloads, self._codec.text)
