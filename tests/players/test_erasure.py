"""However a guest ends, their name and their words go from the store and from the disk."""

import json
import shutil
from pathlib import Path

import pytest

from protocol import messages
from protocol.api import NewRoom
from server.durations import DAY, MINUTE
from server.store import sqlite_tidying
from tests.house import eventually, play_out
from tests.players.moderated import ADMIN_TOKEN, admin, player_of, rank
from tests.store.files import files_with

NAME, WORDS = "Zenobia", "a secret recipe"
SAMPLE = Path(__file__).parents[1] / "formats/2-released"


async def evening(house):
    """A friend, and a guest who has kept a table, played there and talked."""
    await house.node(admin_token=ADMIN_TOKEN, guest_days=10)
    guest, friend = await house.guest(NAME), await house.guest("Friend")
    code = (await guest.host(NewRoom("escoba", 2, options={"max_deals": 1}))).code
    own, other = await house.join(guest, code), await house.join(friend, code)
    await other.sit()
    await own.send(messages.Keep("k", "Fridays"))
    await own.send(messages.Chat("c", WORDS))
    await own.start()
    await play_out(own, other)
    await house.http("POST", "/api/v1/me/recovery", guest)
    await house.http("POST", "/api/v1/me/recovery/next", guest)
    for table in (own, other):
        await house.leave(table)
    return await rank(house, guest), friend


async def deletes(house, guest, friend):
    assert (await house.http("DELETE", "/api/v1/me", guest)).status_code == 204


async def is_banned_and_deletes(house, guest, friend):
    await admin(house, "POST", f"/players/{player_of(guest)}/ban")
    await deletes(house, guest, friend)


async def stays_away(house, guest, friend):
    for _ in range(2):
        await house.skip(6 * DAY)
        await house.get("/me", friend)


@pytest.mark.parametrize("ending", [deletes, is_banned_and_deletes, stays_away])
async def test_nothing_is_left_of_a_guest(house, store_url, tmp_path, monkeypatch, ending):
    monkeypatch.setattr(sqlite_tidying, "INTERVAL", 0.05)
    guest, friend = await evening(house)
    assert store_url or all(files_with(tmp_path, text) for text in (NAME, WORDS))
    await ending(house, guest, friend)
    await house.quiet()
    stored = repr([part async for part in house.services.store.dump()])
    assert [text for text in (NAME, WORDS, "recovery:") if text in stored] == []
    assert len((await house.get("/me/matches", friend))["matches"]) == 1
    assert (await admin(house, "GET", "/players?name=enob")).json()["players"] == []
    await eventually(lambda: not (files_with(tmp_path, NAME) or files_with(tmp_path, WORDS)))


async def test_a_ban_outlasts_the_guests_data_until_it_is_lifted_or_expires(house):
    await house.node(admin_token=ADMIN_TOKEN, guest_days=10)
    forgiven, forgotten = await house.guest(NAME), await house.guest(NAME)
    for guest in (forgiven, forgotten):
        await is_banned_and_deletes(house, guest, None)
    await house.skip(5 * MINUTE)
    assert (await house.http("GET", "/api/v1/me", forgiven)).json()["error"]["code"] == "banned"
    await admin(house, "DELETE", f"/players/{player_of(forgiven)}/ban")
    assert (await house.get("/me", forgiven))["placeholder"]
    await house.skip(9 * DAY)
    assert (await house.http("GET", "/api/v1/me", forgotten)).status_code == 403
    await house.skip(2 * DAY)
    assert player_of(forgotten) not in repr([part async for part in house.services.store.dump()])


async def test_the_cookie_gives_a_banned_guest_the_token_with_which_to_delete(small_house):
    house = small_house
    await house.node(admin_token=ADMIN_TOKEN)
    made = await house.http("POST", "/api/v1/guests", json={"name": NAME})
    await admin(house, "POST", f"/players/{made.json()['player']}/ban")
    cookie = {"Cookie": made.headers["set-cookie"].partition(";")[0]}
    token = (await house.http("POST", "/api/v1/cookie", headers=cookie)).json()["token"]
    deleted = await house.http("DELETE", "/api/v1/me", await house.api(token=token))
    assert (deleted.status_code, "set-cookie" in deleted.headers) == (204, False)


async def test_the_copy_from_an_upgrade_goes_with_the_first_guest_who_is_in_it(
    small_house, tmp_path, monkeypatch
):
    monkeypatch.setattr(sqlite_tidying, "INTERVAL", 0.05)
    house, data = small_house, tmp_path / "data-0"
    data.mkdir()
    shutil.copy(SAMPLE / "sobremesa.sqlite3", data)
    facts = json.loads((SAMPLE / "facts.json").read_bytes())
    await deletes(house, await house.guest("A newcomer"), None)
    assert "sobremesa.format-2.sqlite3" in files_with(data, "Guest 2")
    await deletes(house, await house.api(token=facts["banned"]), None)
    await eventually(lambda: not (files_with(data, "Guest 2") or files_with(data, "an insult")))
