"""What is taken as a subscription, and what ends one."""

import pytest

from server.durations import DAY, HOUR
from tests.players.moderated import player_of
from tests.push.stand_in import encoded


async def test_a_bad_subscription_is_refused_by_name_and_the_good_one_stays(post):
    guest, device = await post.subscriber()
    good, keys = device.subscription, device.subscription["keys"]
    for field, bad in [
        ("endpoint", {"endpoint": "nowhere"}),
        ("endpoint", {"endpoint": "https://push.invalid/send"}),
        ("keys", {"keys": None}),
        ("p256dh", {"keys": keys | {"p256dh": encoded(b"\4" + bytes(64))}}),
        ("p256dh", {"keys": keys | {"p256dh": "é"}}),
        ("auth", {"keys": keys | {"auth": "c2hvcnQ"}}),
        ("time_zone", {"time_zone": "Mars/Olympus"}),
        ("time_zone", {"time_zone": "../zoneinfo/UTC"}),
    ]:
        reply = await post.ask(guest, "PUT", body=good | bad)
        assert (reply.status_code, reply.json()["error"]["code"]) == (400, "bad_message")
        assert field in reply.json()["error"]["message"]
    for start in ("24:00", "8:00", "08:00", "09:00\n"):
        reply = await post.ask(guest, "PUT", "/quiet", {"start": start, "end": "08:00"})
        assert reply.status_code == 400
    await post.announce(guest)
    await post.wait()
    assert device.kinds == ["round"]


@pytest.mark.parametrize("end", ["unsubscribing", "signing out", "a ban", "deletion", "expiry"])
async def test_the_end_of_a_subscription_leaves_nothing_to_send_and_nothing_stored(post, end):
    guest, device = await post.subscriber()
    await post.ask(guest, "PUT", "/quiet", {"start": "11:00", "end": "13:00"})
    await post.announce(guest)
    await post.wait()
    assert await post.stored()
    (own,) = (await post.house.get("/me/devices", guest))["devices"]
    if end == "expiry":
        await post.skip(31 * DAY)
    elif end == "a ban":
        await post.house.services.moderation.set_banned(player_of(guest), True)
    else:
        paths = {"unsubscribing": "/push", "signing out": f"/devices/{own['device']}"}
        await post.house.http("DELETE", f"/api/v1/me{paths.get(end, '')}", guest)
    assert await post.stored() == []
    await post.announce(guest)
    await post.skip(HOUR + 1)
    assert (device.requests, await post.stored()) == ([], [])


async def test_each_device_has_one_subscription_which_is_its_own(post):
    guest, replaced = await post.subscriber()
    phone = await post.subscribe(guest)
    services = post.house.services
    profile, token = await services.guests.add_device(player_of(guest), "", lambda same: same)
    laptop = await post.subscribe(await post.house.api(token=token))
    await post.announce(guest)
    await post.wait()
    await services.guests.sign_out(profile.player, profile.devices[-1].id)
    await post.announce(guest)
    await post.wait()
    assert [len(each.messages) for each in (replaced, phone, laptop)] == [0, 2, 1]
