"""Our own reading and writing of the commonest frames agrees with the websockets library."""

import random
from itertools import pairwise

import msgpack
import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.frames import Frame, Opcode

from server.web.uvicorn_adapter import frames
from server.web.uvicorn_adapter.config import PING_SECONDS
from server.web.uvicorn_adapter.frames import as_frames, is_one_short_frame, least_size, payload_of


@pytest.mark.parametrize("text", [False, True])
def test_frames_are_written_as_the_library_writes_them(text):
    payloads = [b"x" * length for length in (0, 1, 125, 126, 65_535, 65_536)]
    frames = [Frame(Opcode.TEXT if text else Opcode.BINARY, each) for each in payloads]
    assert as_frames(payloads, text) == b"".join(each.serialize(mask=False) for each in frames)


@given(st.binary(max_size=140))
def test_only_one_whole_short_masked_frame_is_read_directly(payload):
    frame = Frame(Opcode.BINARY, payload)
    masked = frame.serialize(mask=True)
    assert is_one_short_frame(masked) == (len(payload) <= 125)
    if len(payload) <= 125:
        assert payload_of(masked) == payload
    for other in (masked[:-1], masked + b"\x82", masked + masked, frame.serialize(mask=False)):
        assert not is_one_short_frame(other)


@pytest.mark.parametrize("length", [0, 125, 126, 65_535, 65_536])
def test_a_frames_size_is_known_from_its_payload(length):
    assert least_size(length) == len(Frame(Opcode.BINARY, b"x" * length).serialize(mask=True))


async def binary_socket(small_house):
    """A client that has said hello, and the server's side of its connection."""
    code, (guest, _), _ = await small_house.table()
    raw = await small_house.socket(code, subprotocols=["sobremesa.v1.msgpack"])
    await raw.socket.send(msgpack.packb({"type": "hello", "token": guest.token}))
    assert msgpack.unpackb(await raw.socket.recv())["type"] == "state"
    connections = small_house.nodes[0].server.server_state.connections
    (served,) = [each for each in connections if each.client == raw.socket.local_address]
    return raw, served


async def test_a_frame_that_is_split_is_not_mistaken_for_the_frame_that_it_holds(small_house):
    raw, served = await binary_socket(small_house)
    ping = Frame(Opcode.BINARY, msgpack.packb({"type": "ping"})).serialize(mask=True)
    header_with_no_mask = bytes((0x82, 0x80 | len(ping), 0, 0, 0, 0))

    async def answer_to(*reads):
        for data in reads:
            served.data_received(data)
        return msgpack.unpackb(await raw.socket.recv())["type"]

    assert await answer_to(ping) == "pong"
    assert await answer_to(header_with_no_mask, ping) == "error"
    assert await answer_to(ping[:3], ping[3:]) == await answer_to(ping) == "pong"


async def test_however_frames_are_cut_into_reads_each_is_read_and_the_next_is_direct(
    small_house, monkeypatch
):
    raw, served = await binary_socket(small_house)
    ping = Frame(Opcode.BINARY, msgpack.packb({"type": "ping"})).serialize(mask=True)
    long = Frame(Opcode.BINARY, b"\xc1" * 3000).serialize(mask=True)
    control = Frame(Opcode.PONG, b"unasked").serialize(mask=True)
    answers = {ping: ["pong"], long: ["error"], control: []}
    direct, chance = [], random.Random(0)
    monkeypatch.setattr(frames, "payload_of", lambda data: direct.append(data) or payload_of(data))

    async def answered(expected):
        return [msgpack.unpackb(await raw.socket.recv())["type"] for _ in expected] == expected

    for _ in range(30):
        sent = chance.choices(list(answers), k=4)
        stream = b"".join(sent)
        for start, end in pairwise([0, *sorted(chance.sample(range(1, len(stream)), 3)), None]):
            served.data_received(stream[start:end])
        assert await answered([answer for each in sent for answer in answers[each]])
        direct.clear()
        served.data_received(ping)
        assert await answered(["pong"])
        assert direct == [ping]


async def test_a_socket_is_pinged_only_once_it_has_been_quiet(small_house):
    raw, served = await binary_socket(small_house)
    await raw.socket.send(msgpack.packb({"type": "ping"}))
    await raw.socket.recv()

    def is_pinged_when_the_timer_fires():
        served.ping_timer.cancel()
        served.send_keepalive_ping()
        return served.pong_timer is not None

    assert not is_pinged_when_the_timer_fires()
    served._heard_at -= PING_SECONDS
    assert is_pinged_when_the_timer_fires()
