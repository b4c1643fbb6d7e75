"""The table in docs/limits.md."""

import socket

import pytest
from websockets.exceptions import InvalidStatus

from protocol import messages
from protocol.api import NewRoom
from server.rooms.machine import people
from server.web.limits import household
from tests.engine.tables import refused


@pytest.fixture
async def guarded(small_house):
    await small_house.node(no_rate_limits=False)
    return small_house


async def new_guests(house, how_many, **arguments):
    post = house.http
    return [
        (await post("POST", "/api/v1/guests", json={"name": "G"}, **arguments)).status_code
        for _ in range(how_many)
    ]


async def test_one_address_has_room_for_a_club_and_then_must_wait(guarded):
    assert await new_guests(guarded, 201) == [201] * 200 + [429]
    await guarded.wait(10)
    assert await new_guests(guarded, 2) == [201, 429]


@pytest.mark.parametrize(("settings", "status"), [({}, 404), ({"trusted_proxies": ""}, 429)])
async def test_behind_a_local_proxy_a_guesser_locks_out_nobody_else(small_house, settings, status):
    async def guess(visitor):
        headers = {"X-Forwarded-For": visitor}
        return (await small_house.http("GET", "/r/AAAAAAAAA", headers=headers)).status_code

    await small_house.node(no_rate_limits=False, **settings)
    assert [await guess("203.0.113.1") for _ in range(31)][-1] == 429
    assert await guess("203.0.113.2") == status


def test_an_ipv6_home_is_one_address():
    assert household("2001:db8::1") == household("2001:db8::ffff") != household("2001:db8:0:1::1")
    assert household("::ffff:203.0.113.1") == "203.0.113.1"


async def test_one_player_cannot_make_rooms_without_end(guarded):
    guest = await guarded.guest()
    for _ in range(30):
        await guest.host(NewRoom("escoba", 2))
    with refused("rate_limited", "new rooms"):
        await guest.host(NewRoom("escoba", 2))


async def test_guessing_codes_is_stopped_but_locks_nobody_out_of_their_seat(guarded):
    code, (host,), _ = await guarded.table(people=1, start=False)
    guesses = [(await guarded.http("GET", "/r/AAAAAAAAA")).status_code for _ in range(31)]
    assert guesses == [404] * 30 + [429]
    assert (await guarded.http("GET", f"/api/v1/rooms/{code}")).status_code == 429
    stranger = await guarded.socket(code, await guarded.guest())
    assert stranger.frames[0]["code"] == "rate_limited"
    assert (await guarded.socket(code, host)).frames[0]["seat"] == 0


async def test_sockets_are_limited_for_each_player_and_each_address(guarded):
    code, (host,), _ = await guarded.table(people=1, start=False)
    answers = [(await guarded.socket(code, host)).frames[0]["type"] for _ in range(20)]
    assert answers == ["state"] * 19 + ["error"]
    guarded.services.limits.sockets_by_address._most = 20
    assert "sockets from this address" in (await (await guarded.socket(code)).next())["message"]


async def test_spectators_are_limited(small_house, monkeypatch):
    monkeypatch.setattr(people, "MAX_WATCHERS", 2)
    code, _, (host, _) = await small_house.table()
    for _ in range(2):
        await small_house.join(await small_house.guest(), code)
    with refused("room_full"):
        await small_house.join(await small_house.guest(), code)
    await host.until(lambda state: state.room.spectators == 2)


async def test_hasty_messages_are_refused_until_the_allowance_returns(guarded):
    code, (host,), _ = await guarded.table(people=1, start=False)
    raw = await guarded.socket(code, host)
    answers = [await raw.ask(type="chat", id=str(n), text="hi") for n in range(14)]
    assert [answer.get("code") for answer in answers] == [None] * 13 + ["rate_limited"]
    await guarded.wait(1)
    assert (await raw.ask(type="chat", id="13", text="hi"))["type"] == "ack"


async def test_the_limit_on_chat_follows_the_guest_from_socket_to_socket(guarded):
    code, (host,), _ = await guarded.table(people=1, start=False)
    answers = []
    for burst in range(3):
        raw = await guarded.socket(code, host)
        answers += [await raw.ask(type="chat", id=f"{burst} {n}", text="hi") for n in range(13)]
    assert [answer["type"] for answer in answers].count("ack") == 13


async def test_what_one_guest_can_have_sent_to_a_crowded_room_is_bounded(guarded):
    code, (host,), _ = await guarded.table(people=1, start=False)
    for _ in range(5):
        watcher = await guarded.guest()
        for _ in range(20):
            await guarded.socket(code, watcher, max_queue=None)
    raw, accepted = await guarded.socket(code, host), 0
    while (await raw.ask(type="sit", id=str(accepted), seat=1 - accepted % 2))["type"] == "ack":
        accepted += 1
    assert (accepted, raw.frames[-1]["code"]) == (47, "rate_limited")
    assert (await guarded.socket(code, host)).frames[0]["code"] == "rate_limited"
    await guarded.wait(1)
    assert (await raw.ask(type="sit", id="0", seat=1))["type"] == "ack"


async def test_a_client_that_never_reads_holds_little_and_then_gets_the_newest_state(small_house):
    code, (host,), (table,) = await small_house.table(people=1, start=False)
    slow = await small_house.socket(code, host, max_queue=None)
    slow.socket.transport.get_extra_info("socket").setsockopt(
        socket.SOL_SOCKET, socket.SO_RCVBUF, 4096
    )
    slow.socket.transport.pause_reading()
    *_, outbox = small_house.services.rooms.live[code].subscribers
    sent = 0
    while not outbox._transport.congested or sent % 200:
        sent += 1
        last = await table.send(messages.Chat(str(sent), "😀" * 300))
    for n in range(100):
        last = await table.send(messages.Chat(f"more {n}", "😀" * 300))
    assert outbox._transport.transport.get_write_buffer_size() < 70_000
    assert len(outbox._held[1]) == 64
    slow.socket.transport.get_extra_info("socket").setsockopt(
        socket.SOL_SOCKET, socket.SO_RCVBUF, 2**20
    )
    slow.socket.transport.resume_reading()
    while (await slow.next())["version"] < last.version:
        pass
    assert len(slow.frames) < sent + 2


async def test_pages_from_other_sites_are_turned_away(small_house):
    node = await small_house.node(public_url="https://cards.example.org")
    for origin, status in {
        node.url: 201,
        "https://cards.example.org": 201,
        "https://evil.example": 403,
        "null": 403,
    }.items():
        assert await new_guests(small_house, 1, headers={"Origin": origin}) == [status]
    with pytest.raises(InvalidStatus, match="403"):
        await small_house.socket("ANY", origin="https://evil.example")
