"""A record that this version cannot read whole is never rewritten, and takes nothing else down."""

import msgpack
import pytest

from protocol.api import NewRoom
from server import metrics
from server.durations import DAY
from server.store.base import Write
from tests.house import play_out

ALTERATIONS = {
    "a later format": lambda room: msgpack.packb([99, *room[1:]]),
    "a field more": lambda room: msgpack.packb([*room, "new"]),
    "a field more in a seat": lambda room: msgpack.packb(
        [*room[:8], [[*room[8][0], "new"], None], *room[9:]]
    ),
    "damage": lambda room: msgpack.packb(room)[:-3],
}


async def rewrite(house, key, alter):
    await house.quiet()
    stored = await house.services.store.read(key)
    return await house.services.store.commit(
        Write(key, stored, alter(msgpack.unpackb(stored.data)))
    )


@pytest.mark.parametrize("alteration", ALTERATIONS)
async def test_an_unreadable_room_is_left_alone_and_skipped_in_lists(house, caplog, alteration):
    code, (host,), _ = await house.table(people=1, private=False, start=False)
    raw, other = await house.socket(code, host), await host.host(NewRoom("scopa", 2, private=False))
    altered = await rewrite(house, f"room:{code}", ALTERATIONS[alteration])
    assert (await raw.ask(type="start", id="s"))["code"] == "unavailable"
    assert await raw.closed() == 1013
    for path in ("/rooms", "/me/rooms", "/me/tables"):
        assert [room["code"] for room in (await house.get(path, host))["rooms"]] == [other.code]
    await house.skip(3 * DAY)
    assert await house.services.store.read(f"room:{code}") == altered
    assert "a stored record is unreadable" in caplog.text
    counted = 'sobremesa_unreadable_records_total{kind="room"}'
    assert counted in metrics.exposition().decode()


async def test_a_profile_or_match_with_a_new_field_is_not_rewritten_without_it(house):
    _, (guest, friend), tables = await house.table(options={"max_deals": 1})
    end, _ = await play_out(*tables)
    keys = [f"player:{guest.token.partition('.')[0]}", f"match:{end.room.match}"]
    altered = [await rewrite(house, key, lambda r: msgpack.packb(r | {"new": 1})) for key in keys]
    assert (await house.http("PATCH", "/api/v1/me", guest, json={"name": "N"})).status_code == 503
    assert (await house.get("/me/matches", friend))["matches"] == []
    assert (await house.http("DELETE", "/api/v1/me", friend)).status_code == 204
    assert [await house.services.store.read(key) for key in keys] == altered
