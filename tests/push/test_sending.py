"""A message gets there although a node dies, and a push service is heeded but never waited for."""

from email.utils import formatdate

import pytest
from cryptography.hazmat.primitives.asymmetric import ec

from protocol import messages as m
from server.push import transport
from server.push.messages import Words
from server.store.base import Unavailable
from tests.house import NOON, eventually, play_out
from tests.players.moderated import player_of
from tests.push.stand_in import CURVE, CUT, HANG, decoded, decrypt


def bodies(device):
    return [each["body"] for each in device.messages]


def test_the_stand_in_reads_the_example_of_rfc_8291():
    private = int.from_bytes(decoded("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94"))
    body = decoded(
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmY"
        "WAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexS"
        "gSxsj_Qulcy4a-fN"
    )
    keys = ec.derive_private_key(private, CURVE), decoded("BTBZMqHH6r4Tts7J_aSIgg")
    assert decrypt(body, *keys) == b"When I grow up, I want to be a watermelon"


@pytest.mark.parametrize("dies", ["after the commit", "while sending"])
async def test_a_message_goes_out_within_a_minute_of_its_nodes_death(spread_post, dies):
    post, house = spread_post, spread_post.house
    _, (_, guest), (host, other) = await house.table(start=False)
    await host.send(m.Keep(host.new_id(), name="Sundays"))
    await house.leave(other)
    device = await post.subscribe(guest)

    async def fail(room):
        raise Unavailable("this node is about to die")

    if dies == "while sending":
        device.answers = [HANG]
    else:
        for node in house.nodes:
            node.services.rooms.listeners.deliver = fail
    await host.send(m.Call(host.new_id()))
    await house.wait(1)
    lost = int(dies == "while sending")
    await eventually(lambda: len(device.requests) == lost)
    await house.leave(host)
    while house.nodes:
        await house.nodes.pop().stop()
    await post.node()
    await house.wait(19)
    await post.wait(39)
    assert device.kinds[lost:] == ["call"]


async def test_what_is_announced_twice_is_sent_once(spread_post):
    guest, device = await spread_post.subscriber(language="fr")
    words = {"en": Words("Cup", "Round 1"), "fr": Words("Coupe", "Ronde 1")}
    for node in spread_post.house.nodes * 2:
        await node.services.push.announce_round([player_of(guest)], "CUP", 1, "/t/C", words)
        await spread_post.wait()
    assert (device.kinds, bodies(device)) == (["round"], ["Ronde 1"])


async def test_a_service_that_hangs_delays_no_move_and_no_other_message(post, monkeypatch):
    monkeypatch.setattr(transport, "TIMEOUT", 3600)
    (one, stuck), (two, well) = await post.subscriber(), await post.subscriber()
    stuck.answers = [HANG]
    await post.announce(one)
    await post.house.wait(1)
    await eventually(lambda: stuck.requests)
    *_, tables = await post.house.table(options={"max_deals": 1})
    await play_out(*tables)
    await post.announce(one, two)
    await post.house.wait(1)
    await eventually(lambda: well.requests)
    assert (bodies(stuck), bodies(well)) == (["1"], ["2"])


async def test_each_answer_of_a_push_service_is_heeded_and_no_secret_is_logged(post, caplog):
    caplog.set_level("INFO")
    _, elsewhere = await post.subscriber()
    # The answers, when the first message is tried, and whether the subscription lasts.
    cases = [
        (["404"], [1], False),
        (["410"], [1], False),
        (["413"], [1], True),
        ([f"307\nLocation: {elsewhere.subscription['endpoint']}"], [1], True),
        (["429\nRetry-After: 30"], [1, 31], True),
        ([f"429\nRetry-After: {formatdate(NOON + 25, usegmt=True)}"], [1, 25], True),
        (["429\nRetry-After: soon"], [1, 6], True),
        (["503", CUT], [1, 6, 16], True),
    ]
    subscribers = [await post.subscriber() for _ in cases]
    for (_, device), (answers, *_) in zip(subscribers, cases, strict=True):
        device.answers = list(answers)
    await post.announce(*(guest for guest, _ in subscribers))
    await post.wait(35)
    for (guest, device), (answers, times, lasts) in zip(subscribers, cases, strict=True):
        assert [request.at - NOON for request in device.requests] == times, answers
        assert (await post.ask(guest, "GET")).json()["subscribed"] == lasts, answers
        for secret in (device.path, *device.subscription["keys"].values()):
            assert secret not in caplog.text
    assert "not taken" in caplog.text
    assert elsewhere.requests == []


async def test_while_a_service_asks_for_a_pause_only_the_newest_message_waits(post):
    guest, device = await post.subscriber()
    device.answers = ["429\nRetry-After: 600"]
    for _ in range(3):
        await post.announce(guest)
        await post.wait(2)
    assert bodies(device) == ["1"]
    await post.skip(600)
    assert bodies(device) == ["1", "3"]


async def test_nothing_goes_to_a_host_that_is_no_longer_listed(post):
    guest, device = await post.subscriber()
    await post.house.nodes.pop().stop()
    await post.node(push_hosts="")
    await post.announce(guest)
    await post.wait(2)
    assert device.requests == []
