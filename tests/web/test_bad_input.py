"""Whatever arrives gets its error code, and changes nothing."""

import json

import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from protocol.codecs import JSON, MSGPACK, BadFrame
from protocol.errors import Code

BAD_FRAMES = {
    "": None,
    "{": None,
    "[]": None,
    "null": None,
    "[" * 4000 + "]" * 4000: None,
    '{"id":"a","x":' + "[" * 4000 + "]" * 4000 + "}": None,
    '{"id":"a"}': "a",
    '{"type":"dance","id":"a"}': "a",
    '{"type":"start"}': None,
    '{"type":"start","id":7}': None,
    '{"type":"sit","id":"a","seat":"1"}': "a",
    '{"type":"sit","id":"a","seat":true}': "a",
    '{"type":"sit","id":"a","chair":1}': "a",
    '{"type":"add_bot","id":"a","seat":1,"level":"god"}': "a",
    '{"type":"move","id":"a","turn":1,"move":{"card":7}}': "a",
    '{"type":"chat","id":"a","text":"\\ud800"}': "a",
    '{"type":"chat","id":"a","text":" "}': "a",
    '{"type":"chat","id":"a","text":"%s"}' % ("x" * 301): "a",
    '{"type":"hello","token":"again"}': None,
    b"\x81\xa4type\xa4ping": None,
}


async def test_malformed_frames_get_bad_message_and_the_room_plays_on(small_house):
    code, (host,), _ = await small_house.table(people=1, start=False)
    raw, before = await small_house.socket(code, host), await small_house.stored(code)
    for frame, id in BAD_FRAMES.items():
        await raw.socket.send(frame)
        error = await raw.next()
        assert error["code"] == "bad_message", frame
        assert error["id"] in (id, None) if "\\ud800" in str(frame) else error["id"] == id, frame
    assert await small_house.stored(code) == before
    assert (await raw.ask(type="start", id="a"))["type"] == "ack"


async def test_each_refused_command_names_its_cause(house):
    code, (host, friend), _ = await house.table(seats=3, start=False)
    mine, theirs = await house.socket(code, host), await house.socket(code, friend)
    watcher = await house.socket(code, await house.guest())
    before = await house.stored(code)
    for raw, message, expected in [
        (theirs, {"type": "start"}, "not_host"),
        (theirs, {"type": "add_bot", "seat": 2, "level": "easy"}, "not_host"),
        (theirs, {"type": "remove", "seat": 0}, "not_host"),
        (watcher, {"type": "sit", "seat": 0}, "seat_taken"),
        (watcher, {"type": "sit", "seat": -1}, "bad_seat"),
        (watcher, {"type": "sit", "seat": 10**30}, "bad_seat"),
        (watcher, {"type": "leave"}, "not_seated"),
        (mine, {"type": "add_bot", "seat": 1, "level": "easy"}, "seat_taken"),
        (mine, {"type": "remove", "seat": 2}, "bad_seat"),
        (mine, {"type": "rematch"}, "wrong_phase"),
        (mine, {"type": "move", "turn": 0, "move": {"card": "1o"}}, "not_your_turn"),
    ]:
        assert (await raw.ask(id="reused, as a refusal uses no id up", **message))[
            "code"
        ] == expected
    assert await house.stored(code) == before


@pytest.mark.parametrize(("token", "code"), [("nonsense", "unauthorized"), (None, "unknown_room")])
async def test_a_bad_hello_is_told_why_and_closed(small_house, token, code):
    guest = await small_house.guest()
    raw = await small_house.socket("AAAAAAAAA")
    error = await raw.ask(type="hello", token=token or guest.token)
    assert error["code"] == code
    assert await raw.closed() == 4403


ROOM = {"game": "escoba", "seats": 2}
BAD_REQUESTS = [
    ("POST /guests", b"", 400, "bad_message"),
    ("POST /guests", b"\xff", 400, "bad_message"),
    ("POST /guests", {"name": 3}, 400, "bad_message"),
    ("POST /guests", {"name": " \u200b"}, 400, "bad_name"),
    ("POST /guests", {"name": "a\x1b[31m"}, 400, "bad_name"),
    ("POST /guests", {"name": "x" * 41}, 400, "bad_name"),
    ("POST /guests", {"name": "x" * 9000}, 413, "too_large"),
    (
        "POST /rooms",
        b'{"game":"escoba","seats":2,"options":{"a":' + b"[" * 4000 + b"]" * 4000 + b"}}",
        400,
        None,
    ),
    ("POST /rooms", ROOM | {"game": "poker"}, 400, "unknown_game"),
    ("POST /rooms", ROOM | {"seats": 5}, 400, "bad_option"),
    ("POST /rooms", ROOM | {"options": {"target": 0}}, 400, "bad_option"),
    ("POST /rooms", ROOM | {"options": {"jokers": 2}}, 400, "bad_option"),
    ("POST /rooms", ROOM | {"options": {"teams": True}}, 400, "bad_option"),
    ("POST /rooms", ROOM | {"turn_seconds": 1}, 400, "bad_message"),
    ("POST /daily?game=scopa", None, 400, "unknown_game"),
    ("POST /transfers", {"code": "guess"}, 401, "unauthorized"),
    ("GET /rooms?limit=0", None, 400, "bad_message"),
    ("GET /rooms?offset=²", None, 400, "bad_message"),
    ("GET /rooms/%00{}", None, 404, "unknown_room"),
    ("GET /daily/leaderboard?date=yesterday", None, 400, "bad_message"),
    ("GET /matches/nothing", None, 404, "unknown_match"),
    ("GET /nothing", None, 404, "not_found"),
    ("PUT /guests", None, 405, "not_found"),
]


async def test_bad_requests_get_a_status_and_a_code(small_house):
    guest = await small_house.guest()
    for request, body, status, code in BAD_REQUESTS:
        method, path = request.split()
        content = json.dumps(body) if isinstance(body, dict) else body
        response = await small_house.http(method, f"/api/v1{path}", guest, content=content)
        error = response.json()["error"]
        assert (response.status_code, error["code"]) == (status, code or error["code"]), request
        assert error["message"]
    assert (await small_house.get("/me/rooms", guest))["rooms"] == []


@pytest.mark.parametrize(
    "header", [None, "Basic abc", "Bearer", "Bearer " + "0" * 20 + "." + "a" * 32]
)
async def test_acting_needs_a_known_token(small_house, header):
    headers = {"Authorization": header} if header else {}
    response = await small_house.http("POST", "/api/v1/rooms", json=ROOM, headers=headers)
    assert (response.status_code, response.json()["error"]["code"]) == (401, "unauthorized")


async def test_a_token_with_the_right_player_and_the_wrong_secret_is_refused(small_house):
    guest = await small_house.guest()
    guest.token = guest.token[:-4] + "XXXX"
    assert (await small_house.http("GET", "/api/v1/me", guest)).status_code == 401


@given(st.binary(max_size=64) | st.text(max_size=64))
@settings(max_examples=1000)
def test_decoders_raise_nothing_but_their_own_refusal(frame):
    codec = JSON if isinstance(frame, str) else MSGPACK
    with pytest.raises(BadFrame):
        codec.read_request(frame)


@pytest.mark.parametrize(
    "frame",
    [b"\x91" * 8000, b"\x81\xa1x" * 2700, b"\xdd\xff\xff\xff\xff", b"\x81\xa4type\xa2\xff\xfe"],
)
def test_deep_or_boastful_msgpack_is_refused(frame):
    with pytest.raises(BadFrame):
        MSGPACK.read_request(frame)


CARDS = st.sampled_from(["7o", "1c", "8e", "10b", "12s", "", "0x", "7O"])
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-(2**63), 2**64 - 1)
    | st.floats(allow_nan=False)
    | st.text(max_size=5)
    | CARDS,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3)
    ),
    max_leaves=5,
)
MOVES = st.fixed_dictionaries(
    {}, optional={"card": CARDS | VALUES, "take": st.lists(CARDS) | VALUES, "pass": st.lists(CARDS)}
)
FIELDS = {
    "move": {"turn": st.integers(0, 6), "move": MOVES},
    "sit": {"seat": st.integers(-1, 4) | VALUES},
    "add_bot": {"seat": st.integers(-1, 4), "level": st.just("easy") | VALUES},
    "remove": {"seat": st.integers(-1, 0) | VALUES},
    "chat": {"text": VALUES},
    "react": {"reaction": VALUES},
    **{name: {} for name in ("start", "rematch", "reopen", "ready", "resume", "hint")},
}
COMMANDS = st.one_of(
    st.fixed_dictionaries({"type": st.just(name), **fields}) for name, fields in FIELDS.items()
) | st.dictionaries(st.sampled_from(["type", "seat", "turn", "token"]), VALUES)


def drawn(strategy, how_many):
    found = []
    settings(max_examples=how_many)(given(strategy)(lambda value: found.append(value)))()
    return found


@pytest.mark.parametrize(("game", "seats"), [("escoba", 2), ("peppa", 4)])
async def test_fuzzed_commands_are_answered_and_a_refused_one_changes_nothing(
    small_house, game, seats
):
    code, (guest,), (table,) = await small_house.table(game, seats, people=1)
    seen = 0
    raw = await small_house.socket(code, subprotocols=[MSGPACK.subprotocol])
    await raw.socket.send(msgpack.packb({"type": "hello", "token": guest.token}))
    for number, command in enumerate(drawn(COMMANDS, 500)):
        before = await small_house.stored(code)
        if command.get("type") == "move" and number % 2:
            command["turn"] = (await table.until(lambda s, v=seen: s.version >= v)).turn
        await raw.socket.send(msgpack.packb(command | {"id": str(number)}))
        while (reply := msgpack.unpackb(await raw.socket.recv()))["type"] == "state":
            pass
        if reply["type"] == "error":
            assert reply["code"] in set(Code) - {"unavailable"}
            assert await small_house.stored(code) == before
        seen = reply.get("version", seen)


OPTIONS = st.dictionaries(
    st.sampled_from(
        ["target", "teams", "max_deals", "deck", "first_lead", "cappotto", "pass_count"]
    ),
    VALUES,
    max_size=2,
)
BODIES = VALUES | st.fixed_dictionaries(
    {
        "game": st.sampled_from(["escoba", "peppa", "scopa"]),
        "seats": st.just(4) | VALUES,
        "options": OPTIONS,
    }
)


async def test_fuzzed_bodies_never_get_a_server_error(small_house):
    guest = await small_house.guest()
    for body in drawn(BODIES, 300):
        response = await small_house.http("POST", "/api/v1/rooms", guest, content=json.dumps(body))
        assert response.status_code in (201, 400), body
    for name in drawn(st.text(max_size=45), 150):
        response = await small_house.http(
            "POST", "/api/v1/guests", content=json.dumps({"name": name})
        )
        assert response.status_code == 400 or response.json()["name"] == name.strip()
