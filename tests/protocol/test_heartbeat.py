"""The Python client leaves a socket that is dead, and keeps one that is only slow."""

import asyncio
from contextlib import suppress

import pytest
from websockets.asyncio.client import ClientConnection

from protocol import heartbeat
from protocol.messages import Chat, Leave, StateOf
from protocol.table import Table
from tests.house import eventually


class Relay:
    """Carries connections to a node. It can hold back their bytes without closing anything."""

    def __init__(self, port):
        self.port = port
        self.gates = {}
        """By the number of each connection that the client has open."""
        self.holds_new_ones = False
        self.count = 0

    async def carry(self, reader, writer):
        number, self.count = self.count, self.count + 1
        gate = self.gates[number] = asyncio.Event()
        if not self.holds_new_ones:
            gate.set()
        node_reader, node_writer = await asyncio.open_connection("127.0.0.1", self.port)
        down = asyncio.create_task(self._pump(node_reader, writer, gate))
        with suppress(OSError):
            while data := await reader.read(65536):
                node_writer.write(data)
        del self.gates[number]
        down.cancel()
        for each in (writer, node_writer):
            each.close()

    async def _pump(self, reader, writer, gate):
        with suppress(OSError):
            while data := await reader.read(65536):
                await gate.wait()
                writer.write(data)
        await gate.wait()
        writer.close()

    def hold(self, new_ones):
        self.holds_new_ones = new_ones
        for gate in self.gates.values():
            gate.clear()


@pytest.fixture
def started():
    return True


@pytest.fixture
async def relayed(small_house, monkeypatch, started):
    """A table behind a relay, and the first states of the sockets that it uses from now on."""
    monkeypatch.setattr(heartbeat, "GIVE_UP", 1000)
    code, (guest, _), _ = await small_house.table(start=started)
    relay, greetings = Relay(small_house.nodes[0].port), []

    def hear(message):
        if isinstance(message, StateOf) and message.chat is not None:
            greetings.append(message)

    async with await asyncio.start_server(relay.carry, "127.0.0.1", 0) as server:
        url = f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}/ws/v1/{code}"
        async with Table(url, guest.token, heartbeat=0.3) as table:
            table.on_message = hear
            yield table, relay, greetings
        await eventually(lambda: not relay.gates)


async def test_a_silent_socket_is_replaced_and_its_command_applies_once(relayed):
    table, relay, greetings = relayed
    held = set(relay.gates)
    relay.hold(new_ones=False)
    await table.send(Chat("line", "Hello"))
    await eventually(lambda: not held & set(relay.gates))
    assert [line.text for line in greetings[-1].chat] == ["Hello"]


async def test_a_slow_socket_is_kept_if_it_answers_before_a_new_one(relayed):
    table, relay, greetings = relayed
    await eventually(lambda: len(relay.gates) == 1)
    (held,), count = relay.gates.values(), relay.count
    greetings.clear()
    relay.hold(new_ones=True)
    await eventually(lambda: relay.count > count)
    assert table.connected
    held.set()
    await table.send(Chat("line", "Hello"))
    await eventually(lambda: len(relay.gates) == 1)
    assert (list(relay.gates.values()), greetings) == ([held], [])


async def test_a_socket_that_stays_silent_is_given_up_even_with_no_other(relayed, monkeypatch):
    table, relay, _ = relayed
    monkeypatch.setattr(heartbeat, "GIVE_UP", 0.1)
    relay.hold(new_ones=True)
    await eventually(lambda: not table.connected)
    monkeypatch.setattr(heartbeat, "GIVE_UP", 1000)
    relay.holds_new_ones = False
    assert (await table.send(Chat("line", "Hello"))).id == "line"


async def test_a_handshake_that_is_not_answered_gets_a_second_beside_it(relayed, monkeypatch):
    table, relay, _ = relayed
    await eventually(lambda: len(relay.gates) == 1)
    monkeypatch.setattr("protocol.table.URGENT_SILENCE", 0.001)
    table.heartbeat, relay.holds_new_ones = 300, True
    table._socket.transport.abort()
    await eventually(lambda: sum(not gate.is_set() for gate in relay.gates.values()) == 2)
    relay.gates[max(relay.gates)].set()
    assert (await table.send(Chat("line", "Hello"))).id == "line"
    await eventually(lambda: len(relay.gates) == 1)


async def test_a_hello_that_comes_too_late_is_said_again(relayed, small_house, monkeypatch):
    table, _, _ = relayed
    sent, send = [], ClientConnection.send

    async def lose_the_first(socket, frame):
        sent.append(frame)
        if len(sent) > 1:
            await send(socket, frame)

    monkeypatch.setattr(ClientConnection, "send", lose_the_first)
    table.heartbeat = 300
    table._socket.transport.abort()
    await eventually(lambda: sent)
    await small_house.wait(10)
    assert (await table.send(Chat("line", "Hello"))).id == "line"


async def put_off_the_idle_ping(table, monkeypatch):
    monkeypatch.setattr(heartbeat, "URGENT_SILENCE", 0.001)
    monkeypatch.setattr(heartbeat, "LEAST_PATIENCE", 0.001)
    table.heartbeat, old = 300, table._socket
    old.transport.abort()
    await eventually(lambda: table._socket not in (old, None))


@pytest.mark.parametrize("started", [False, True])
async def test_someone_seated_does_not_wait_for_the_idle_ping(relayed, monkeypatch):
    table, relay, _ = relayed
    await put_off_the_idle_ping(table, monkeypatch)
    silent = table._socket
    relay.hold(new_ones=False)
    await eventually(lambda: table._socket not in (silent, None))


async def test_a_watchers_command_does_not_wait_for_the_idle_ping(relayed, monkeypatch):
    table, relay, _ = relayed
    await table.send(Leave("up"))
    await table.until(lambda state: state.seat is None)
    await put_off_the_idle_ping(table, monkeypatch)
    relay.hold(new_ones=False)
    async with asyncio.timeout(60):
        assert (await table.send(Chat("line", "Hello"))).id == "line"
