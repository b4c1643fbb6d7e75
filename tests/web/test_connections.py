"""Every state of a connection has a deadline and a size limit, as docs/limits.md lists them."""

import asyncio
import re
import socket
from contextlib import suppress

import pytest
from websockets.frames import Frame, Opcode

from server.web.uvicorn_adapter import config, connection_limits, http, websocket
from tests.house import eventually, play_out

GET = b"GET /healthz HTTP/1.1\r\nHost: here\r\n\r\n"
POST = b"POST /api/v1/guests HTTP/1.1\r\nHost: here\r\n"
CHUNKED = POST + b"Transfer-Encoding: chunked\r\n\r\n"
NAME = b'{"name":"Ana"}'
LARGE_REPLY = b"GET /api/v1/openapi.json HTTP/1.1\r\nHost: here\r\n\r\n"
UPGRADE = (
    b"GET /ws/v1/CODE HTTP/1.1\r\nHost: here\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: MDEyMzQ1Njc4OWFiY2RlZg==\r\n\r\n"
)
SOON, NEVER = 0.02, 3600


@pytest.fixture(autouse=True)
def no_deadlines(monkeypatch):
    """So that a connection can end only by the limit that its test is about."""
    for module in (http, websocket):
        for name in [name for name in vars(module) if name.endswith("_SECONDS")]:
            monkeypatch.setattr(module, name, NEVER)
    monkeypatch.setattr(config, "PING_SECONDS", NEVER)


class Peer:
    """A bare TCP client, which reads only when it is told to."""

    def __init__(self, node):
        self._node, self._loop = node, asyncio.get_running_loop()
        self.socket = socket.socket()
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        self.socket.connect(("127.0.0.1", node.port))
        self.socket.setblocking(False)
        self.received = b""

    async def send(self, data):
        with suppress(ConnectionError):
            await self._loop.sock_sendall(self.socket, data)

    async def read(self, until=None):
        """Read until those bytes have come, or else to the end. Returns each reply's status."""
        with suppress(ConnectionError):
            while not (until and until in self.received):
                if not (data := await self._loop.sock_recv(self.socket, 65536)):
                    break
                self.received += data
        return [int(status) for status in re.findall(rb"HTTP/1.1 (\d+)", self.received)]

    @property
    def server_side(self):
        """The server's transport for this connection, while it has one."""
        connections, ours = self._node.server.server_state.connections, self.socket.getsockname()
        return next((each.transport for each in connections if each.client == ours), None)


@pytest.fixture
async def peer(small_house):
    node = await small_house.node()
    node.listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    peers = []
    yield lambda: peers.append(Peer(node)) or peers[-1]
    for each in peers:
        each.socket.close()


def frame(opcode, data=b"", fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


STALLS = {
    "nothing is sent": ("HEADER_SECONDS", b""),
    "only blank lines are sent": ("HEADER_SECONDS", b"\r\n\r\n"),
    "the headers stop": ("HEADER_SECONDS", b"GET / HTTP/1.1\r\n"),
    "a second request's headers stop": ("HEADER_SECONDS", GET + b"GET /"),
    "the body stops": ("BODY_SECONDS", POST + b"Content-Length: 9\r\n\r\n{"),
    "a chunk's extension stops": ("BODY_SECONDS", CHUNKED + b"1;a="),
    "the trailers stop": ("BODY_SECONDS", CHUNKED + b"0\r\nA: b\r\n"),
    "an unread body stops": ("BODY_SECONDS", GET[:-2] + b"Content-Length: 9\r\n\r\n{"),
    "no other request comes": ("IDLE_SECONDS", GET),
}


@pytest.mark.parametrize(("deadline", "sent"), STALLS.values(), ids=STALLS)
async def test_a_request_that_stalls_is_cut(peer, monkeypatch, deadline, sent):
    monkeypatch.setattr(http, deadline, SOON)
    client = peer()
    await client.send(sent)
    assert await client.read() in ([], [200])


async def test_a_blank_line_after_a_reply_does_not_keep_the_connection(peer, monkeypatch):
    monkeypatch.setattr(http, "IDLE_SECONDS", 0.2)
    client = peer()
    await client.send(GET)
    await client.read(until=b"alive")
    await client.send(b"\r\n")
    assert await client.read() == [200]


@pytest.mark.parametrize(
    "sent",
    [LARGE_REPLY * 12, LARGE_REPLY[:-2] + b"Connection: close\r\n\r\n"],
    ids=["pipelined", "closing"],
)
async def test_a_reply_that_is_not_read_is_given_up(peer, monkeypatch, sent):
    monkeypatch.setattr(http, "REPLY_SECONDS", 0.2)
    client = peer()
    await eventually(lambda: client.server_side)
    await client.send(sent)
    await eventually(lambda: not client.server_side)


EXCESSES = {
    "one long header": (GET[:-2] + b"A: " + b"x" * 60_000 + b"\r\n\r\n", [431]),
    "a long path": (b"GET /" + b"x" * 40_000, [431]),
    "many headers": (GET[:-2] + b"A: b\r\n" * 200 + b"\r\n", [431]),
    "blank lines": (b"\r\n" * 20_000, [431]),
    "a long upgrade": (UPGRADE[:-2] + b"A: " + b"x" * 60_000 + b"\r\n\r\n", [431]),
    "trailers": (CHUNKED + b"0\r\n" + b"A: b\r\n" * 6000, []),
    "one long trailer": (CHUNKED + b"0\r\nA: " + b"x" * 40_000, []),
    "a chunk's extension": (CHUNKED + b"1;" + b"x" * 40_000, []),
    "an extension on each chunk": (CHUNKED + (b"1;" + b"x" * 400 + b"\r\n \r\n") * 100, []),
    "a chunk's size": (CHUNKED + b"0" * 40_000, []),
    "a body": (POST + b"Content-Length: 99999999\r\n\r\n" + b" " * 17 * 2**20, [413]),
    "a pipeline": (GET * 20, []),
    "an upgrade in a pipeline": (GET + UPGRADE, []),
    "a tunnel": (b"CONNECT here:80 HTTP/1.1\r\n\r\n", [400]),
    "something else": (b"\x16\x03\x01\x02\x00", [400]),
}


@pytest.mark.parametrize("excess", EXCESSES)
async def test_a_request_past_a_limit_is_cut(peer, excess):
    client, (sent, statuses) = peer(), EXCESSES[excess]
    await client.send(sent)
    assert await client.read() == statuses


async def test_requests_within_the_limits_are_all_answered_in_order(peer):
    client, padding = peer(), b"A: " + b"x" * 30_000 + b"\r\n"
    in_bytes = b"".join(b"1;a=b\r\n%c\r\n" % byte for byte in NAME)
    too_large = POST + b"Content-Length: 1000000\r\n\r\n" + b" " * 1_000_000
    await client.send((GET[:-2] + padding + b"\r\n") * 2 + too_large + GET * 10)
    await client.send(CHUNKED + in_bytes + b"0\r\n" + padding + b"\r\n")
    assert await client.read(until=b"Ana") == [200, 200, 413, *[200] * 10, 201]


async def test_a_trailer_is_not_taken_for_a_header(peer):
    client = peer()
    await client.send(CHUNKED + b"e\r\n%s\r\n0\r\nOrigin: https://other.example\r\n\r\n" % NAME)
    assert await client.read(until=b"}") == [201]


@pytest.mark.parametrize("pause", [False, True])
@pytest.mark.parametrize(
    ("framing", "body"),
    [
        (b"Content-Length: 14", NAME),
        (b"Transfer-Encoding: chunked", b"e\r\n%s\r\n0\r\n\r\n" % NAME),
    ],
)
async def test_an_offer_of_http2_is_ignored(small_house, peer, framing, body, pause):
    client = peer()
    await client.send(POST + b"Connection: Upgrade\r\nUpgrade: h2c\r\n%s\r\n\r\n" % framing)
    if pause:
        await small_house.get("/rooms")
    await client.send(body + GET)
    assert await client.read(until=b"alive") == [201, 200]
    assert b'"Ana"' in client.received


async def test_an_upgrade_ends_the_deadlines_of_http(small_house, peer, monkeypatch):
    monkeypatch.setattr(http, "HEADER_SECONDS", 0.2)
    monkeypatch.setattr(websocket, "HANDSHAKE_SECONDS", 0.2)
    client = peer()
    await client.send(UPGRADE)
    assert await client.read(until=b"\r\n\r\n") == [101]
    await peer().read()  # This one's deadline was set later, and has now passed.
    await client.send(frame(Opcode.PING, b"still here"))
    await client.read(until=b"still here")
    assert client.received.endswith(b"still here")


async def opened(peer):
    client = peer()
    await client.send(UPGRADE)
    await client.read(until=b"\r\n\r\n")
    return client


async def stop_reading(client):
    """Leave pongs unread until the server cannot send any more."""
    while not client.server_side.get_write_buffer_size():
        await client.send(frame(Opcode.PING, b"x" * 125) * 50)
        await asyncio.sleep(0)


@pytest.mark.parametrize("sent", [b"", frame(Opcode.TEXT, b"half")[:-2]], ids=["idle", "mid-frame"])
async def test_a_socket_that_answers_no_ping_is_cut(small_house, monkeypatch, sent):
    monkeypatch.setattr(config, "PING_SECONDS", SOON)
    node = await small_house.node()
    client = await opened(lambda: Peer(node))
    await client.send(sent)
    await client.read()
    client.socket.close()
    assert b"ping timeout" in client.received


async def test_a_message_that_is_never_finished_is_cut(small_house, monkeypatch):
    monkeypatch.setattr(config, "PING_SECONDS", 0.3)
    raw = await small_house.socket("CODE")
    raw.socket.transport.write(frame(Opcode.TEXT, b"{", fin=False))
    assert await raw.closed() == 1008


@pytest.mark.parametrize(
    "sent",
    [
        frame(Opcode.TEXT, fin=False) + frame(Opcode.CONT, fin=False) * 1000,
        frame(Opcode.PING, b"x" * 125) * 6000,
    ],
    ids=["fragments", "unread pongs"],
)
async def test_a_socket_that_makes_the_server_hold_too_much_is_cut(peer, sent):
    client = await opened(peer)
    await client.send(sent)
    await eventually(lambda: not client.server_side)


@pytest.mark.parametrize(
    "last",
    [frame(Opcode.CLOSE), b"\xff\xff", frame(Opcode.TEXT, b'{"type":"hello","token":"wrong"}')],
    ids=["the peer closes", "the peer breaks the protocol", "the server closes"],
)
async def test_a_closing_socket_that_is_not_read_is_cut(peer, monkeypatch, last):
    monkeypatch.setattr(websocket, "CLOSE_SECONDS", SOON)
    client = await opened(peer)
    await stop_reading(client)
    await client.send(last)
    await eventually(lambda: not client.server_side)


async def test_closing_sockets_that_are_not_read_are_bounded(small_house, monkeypatch):
    monkeypatch.setattr(connection_limits, "MOST_PLAIN", 1)
    node = await small_house.node()
    node.listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    first, second = [await opened(lambda: Peer(node)) for _ in range(2)]
    for client in (first, second):
        await stop_reading(client)
        await client.send(frame(Opcode.CLOSE))
        await eventually(client.server_side.is_closing)
    await eventually(lambda: not first.server_side)
    assert second.server_side
    first.socket.close()
    second.socket.close()


@pytest.mark.parametrize(
    "sent",
    [
        frame(Opcode.TEXT, b"\xff\xfe") + frame(Opcode.TEXT, b"\xff") + frame(Opcode.PING),
        frame(Opcode.TEXT, b'"\xc3', fin=False) + frame(Opcode.CONT, b'"'),
    ],
    ids=["whole", "in fragments"],
)
async def test_text_that_is_not_utf8_closes_the_socket(small_house, sent):
    raw = await small_house.socket("CODE")
    raw.socket.transport.write(sent)
    assert await raw.closed() == 1007


async def test_a_character_may_be_split_between_fragments(small_house):
    raw = await small_house.socket("CODE")
    first, second = b'{"type":"start","id":"\xc3', b'\xa9"}'
    raw.socket.transport.write(frame(Opcode.TEXT, first, fin=False) + frame(Opcode.CONT, second))
    assert (await raw.next())["id"] == "é"


async def test_an_oversize_frame_closes_the_socket_even_without_rate_limits(small_house):
    code, (host,), _ = await small_house.table(people=1, start=False)
    raw = await small_house.socket(code, host)
    await raw.socket.send("x" * 8193)
    assert await raw.closed() == 1009


@pytest.mark.parametrize("opcode", [Opcode.TEXT, Opcode.PING])
async def test_a_flood_is_cut_off_and_its_neighbours_play_on(small_house, opcode):
    await small_house.node(no_rate_limits=False)
    code, _, tables = await small_house.table(options={"max_deals": 1})
    flooder = await small_house.socket(code, await small_house.guest())
    await tables[0].until(lambda state: state.room.spectators == 1)
    flooder.socket.transport.write(frame(opcode) * 200_000)
    await tables[0].until(lambda state: state.room.spectators == 0)
    assert (await play_out(*tables))[0].view["winners"]
