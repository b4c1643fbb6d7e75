"""Names, devices, and the ways in which a guest comes back."""

import asyncio

import pytest

from server.durations import DAY, MINUTE
from server.players.guests import MOST_DEVICES

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1"
)


async def call(house, method, path, by=None, **arguments):
    return await house.http(method, f"/api/v1{path}", by, **arguments)


async def recovery_code(house, guest):
    reply = await call(house, "POST", "/me/recovery", guest)
    assert reply.status_code == 201
    return reply.json()["code"]


async def recover(house, code, **arguments):
    return await call(house, "POST", "/recoveries", json={"code": code}, **arguments)


async def second_device(house, guest, **arguments):
    reply = await recover(house, await recovery_code(house, guest), **arguments)
    return await house.api(token=reply.json()["token"])


async def test_a_name_and_a_face_change_separately(small_house):
    guest = await small_house.guest("Ana")

    async def after(**change):
        me = (await call(small_house, "PATCH", "/me", guest, json=change)).json()
        return me["error"]["code"] if "error" in me else (me["name"], me["face"])

    assert await after(face="cook") == ("Ana", "cook")
    assert await after(name="Bea") == ("Bea", "cook")
    assert await after(name="Cruz", face="<b>") == "bad_message"
    assert await after(name="\u3164", face="cat") == "bad_name"
    assert await after() == "bad_message"
    assert await after(face="") == ("Bea", None)


async def test_a_placeholder_replaces_a_placeholder_but_never_a_chosen_name(small_house):
    made = await call(small_house, "POST", "/guests", json={"name": "Guest", "placeholder": True})
    guest = await small_house.api(token=made.json()["token"])

    async def after(**change):
        me = (await call(small_house, "PATCH", "/me", guest, json=change)).json()
        return me["name"], me["placeholder"]

    assert await after(name="Invitado", placeholder=True) == ("Invitado", True)
    assert await after(name="Ana") == ("Ana", False)
    assert await after(name="Ospite", placeholder=True) == ("Ana", False)


async def test_a_recovery_code_brings_the_same_guest_back_however_it_is_typed(house):
    room, (guest,), _ = await house.table(people=1, start=False)
    code, me = await recovery_code(house, guest), await house.get("/me", guest)
    await house.skip(20 * MINUTE)
    misread = code.replace("0", "O").replace("1", "l")
    for typed in (code, code.lower().replace("-", ""), f" {code.replace('-', ' – ')}\n", misread):
        reply = await recover(house, typed)
        assert (reply.status_code, reply.json()["player"]) == (201, me["player"])
    device = await house.api(token=reply.json()["token"])
    assert await house.get("/me", device) == me
    assert (await house.join(device, room)).state.room.code == room


async def test_a_recovery_code_lasts_until_a_new_one_replaces_it(house):
    guest = await house.guest()
    old = await recovery_code(house, guest)
    await house.skip(200 * DAY)
    assert (await recover(house, old)).status_code == 201
    new = await recovery_code(house, guest)
    assert [(await recover(house, code)).status_code for code in (old, new)] == [401, 201]


async def proposed_code(house, guest):
    return (await call(house, "POST", "/me/recovery/next", guest)).json()["code"]


async def confirm(house, guest, code):
    return (await call(house, "PUT", "/me/recovery", guest, json={"code": code})).status_code


@pytest.mark.parametrize("how", ["confirmed", "used"])
async def test_the_old_code_lasts_until_the_next_is_confirmed_or_used(house, how):
    guest = await house.guest()
    old = await recovery_code(house, guest)
    lost, new = [await proposed_code(house, guest) for _ in range(2)]
    await house.skip(30 * DAY)
    assert [(await recover(house, code)).status_code for code in (old, lost)] == [201, 401]
    assert await confirm(house, guest, lost) == 404
    if how == "confirmed":
        assert [await confirm(house, guest, new) for _ in range(2)] == [204, 204]
    else:
        assert (await recover(house, new)).status_code == 201
    assert [(await recover(house, code)).status_code for code in (old, new)] == [401, 201]


async def test_guessing_is_limited_even_all_at_once_but_the_right_code_costs_nothing(small_house):
    await small_house.node(no_rate_limits=False)
    code = await recovery_code(small_house, await small_house.guest())
    assert {(await recover(small_house, code)).status_code for _ in range(12)} == {201}
    guesses = await asyncio.gather(*(recover(small_house, f"guess {n}") for n in range(15)))
    assert sorted(reply.status_code for reply in guesses) == [401] * 10 + [429] * 5
    assert (await recover(small_house, code)).status_code == 429
    await small_house.skip(MINUTE)
    assert (await recover(small_house, code)).status_code == 201


async def test_tokens_and_codes_are_stored_only_as_hashes(small_house):
    guest = await small_house.guest("Ana")
    code = await recovery_code(small_house, guest)
    link = (await call(small_house, "POST", "/me/transfers", guest)).json()["url"]
    stored = repr([part async for part in small_house.services.store.dump()])
    assert "Ana" in stored
    secrets = guest.token.partition(".")[2], code, code.replace("-", ""), link.partition("#")[2]
    assert [secret for secret in secrets if secret in stored] == []


async def test_a_transfer_link_leads_to_its_table_and_works_once_and_not_for_long(house):
    code, (guest,), _ = await house.table(people=1)
    offer = f"/me/transfers?room={code.lower()}"
    links = [(await call(house, "POST", offer, guest)).json()["url"] for _ in range(2)]
    assert f"/carry?room={code}#" in links[0]

    async def accept(link):
        return await call(house, "POST", "/transfers", json={"code": link.partition("#")[2]})

    device = await house.api(token=(await accept(links[0])).json()["token"])
    assert (await house.join(device, code)).state.seat == 0
    assert (await accept(links[0])).status_code == 401
    await house.skip(10 * MINUTE)
    assert (await accept(links[1])).status_code == 401


async def transfer_code(house, device):
    link = (await call(house, "POST", "/me/transfers", device)).json()["url"]
    return {"code": link.partition("#")[2]}


async def test_a_device_can_ask_whether_a_link_is_its_own_without_using_it_up(small_house):
    house, guest, other = small_house, await small_house.guest(), await small_house.guest()
    link = await transfer_code(house, guest)
    replies = [
        await call(house, "POST", "/transfers/check", by, json=link) for by in (guest, other)
    ]
    assert [reply.json() for reply in replies] == [{"own": True}, {"own": False}]
    assert (await call(house, "POST", "/transfers", json=link)).status_code == 201
    assert (await call(house, "POST", "/transfers/check", guest, json=link)).status_code == 404


async def test_a_device_that_is_signed_out_leaves_no_way_back_in_that_it_prepared(house):
    guest = await house.guest()
    stolen = await second_device(house, guest)
    kept, cancelled = await transfer_code(house, guest), await transfer_code(house, stolen)
    unconfirmed = await proposed_code(house, stolen)
    _, other = (await house.get("/me/devices", guest))["devices"]
    await call(house, "DELETE", f"/me/devices/{other['device']}", guest)
    assert (await call(house, "POST", "/transfers/check", guest, json=cancelled)).status_code == 404
    assert (await call(house, "POST", "/transfers", json=cancelled)).status_code == 401
    assert (await recover(house, unconfirmed)).status_code == 401
    assert (await call(house, "POST", "/transfers", json=kept)).status_code == 201


async def test_signing_a_device_out_closes_its_socket_on_another_node_and_no_other(shared_house):
    house = shared_house
    first, second = await house.node(), await house.node()
    code, (guest,), (table,) = await house.table(people=1, start=False)
    phone = await second_device(house, guest, headers={"User-Agent": IPHONE})
    socket = await house.socket(code, phone, second)
    own, other = (await house.get("/me/devices", guest))["devices"]
    assert (own["current"], other["current"], other["label"]) == (True, False, "Safari, iPhone")
    path = f"/me/devices/{other['device']}"
    assert (await call(house, "DELETE", path, await house.guest())).status_code == 404
    assert (await call(house, "DELETE", path, guest, node=first)).status_code == 204
    assert (await socket.next("error"))["code"] == "unauthorized"
    await socket.closed()
    assert (await call(house, "GET", "/me", phone)).status_code == 401
    await table.start()


async def test_at_the_limit_the_device_unused_for_longest_is_signed_out(small_house):
    house = small_house
    oldest = await house.guest()
    idle = await second_device(house, oldest)
    await house.skip(DAY)
    code = await recovery_code(house, oldest)
    for _ in range(MOST_DEVICES - 1):
        await recover(house, code)
    assert len((await house.get("/me/devices", oldest))["devices"]) == MOST_DEVICES
    assert (await call(house, "GET", "/me", idle)).status_code == 401


def cookie_of(reply):
    pair, *attributes = reply.headers["set-cookie"].split("; ")
    return pair, set(attributes)


async def test_the_cookie_gives_the_token_back_to_our_own_pages_and_does_nothing_else(small_house):
    house = small_house
    made = await call(house, "POST", "/guests", json={"name": "Ana"})
    pair, attributes = cookie_of(made)
    assert attributes == {"HttpOnly", "SameSite=strict", "Path=/api/v1/cookie", "Max-Age=34560000"}

    async def exchange(**headers):
        return await call(house, "POST", "/cookie", headers={"Cookie": pair} | headers)

    back = await exchange()
    assert (back.json(), cookie_of(back)) == (made.json(), (pair, attributes))
    assert (await exchange(Origin="https://elsewhere.test")).status_code == 403
    assert (await exchange(**{"Sec-Fetch-Site": "same-site"})).status_code == 403
    assert (await call(house, "DELETE", "/me", headers={"Cookie": pair})).status_code == 401
    await call(house, "DELETE", "/me", await house.api(token=made.json()["token"]))
    gone = await exchange()
    assert (gone.status_code, "Max-Age=0" in cookie_of(gone)[1]) == (204, True)


@pytest.mark.parametrize(
    ("headers", "secure"),
    [
        ({"Host": "example.org"}, True),
        ({"Host": "other.example", "X-Forwarded-Proto": "https"}, True),
        ({"Host": "192.168.1.5:8000"}, False),
    ],
)
async def test_the_cookie_follows_the_public_address(small_house, headers, secure):
    await small_house.node(public_url="https://example.org/cards")
    reply = await call(small_house, "GET", "/me", await small_house.guest(), headers=headers)
    _, attributes = cookie_of(reply)
    assert "Path=/cards/api/v1/cookie" in attributes
    assert ("Secure" in attributes) == secure
