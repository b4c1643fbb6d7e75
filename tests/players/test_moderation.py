"""Reports and blocks, and what the operator does about them."""

import asyncio
from types import SimpleNamespace

import pytest
from msgspec import msgpack

from protocol import messages
from server.durations import DAY, MINUTE
from server.players.moderation import blocks
from server.store.base import Unavailable, Write
from server.web.routes import admin as admin_routes
from tests.players.moderated import ADMIN_TOKEN, admin, leaderboards, listed, player_of, rank
from tests.players.test_profile import FORMAT_1


async def meet(house):
    """Ana and Rude in one room, on different nodes if there are two."""
    if not house.nodes:
        await house.node(admin_token=ADMIN_TOKEN)
    ana, rude = await house.guest("Ana"), await house.guest("Rude")
    room = {"game": "escoba", "seats": 2}
    code = (await house.http("POST", "/api/v1/rooms", ana, json=room)).json()["code"]
    hers = await house.socket(code, ana, house.nodes[0])
    his = await house.socket(code, rude, house.nodes[-1])
    target = {"room": code, "person": his.frames[0]["person"]}
    return SimpleNamespace(ana=ana, rude=rude, code=code, hers=hers, his=his, target=target)


async def say(speaker, listener, text):
    """Returns the line's id, as the listener was told it."""
    await speaker.send(type="chat", id=text, text=text)
    while True:
        for event in (await listener.next("state")).get("events", ()):
            if event.get("text") == text:
                return event["id"]


async def post(house, path, by, **body):
    reply = await house.http("POST", f"/api/v1{path}", by, json=body)
    return reply.json()["error"]["code"] if reply.content else reply.status_code


async def rename(house, guest, name):
    reply = (await house.http("PATCH", "/api/v1/me", guest, json={"name": name})).json()
    return reply.get("name") or reply["error"]["code"]


async def undo_latest(house):
    return await admin(
        house, "POST", f"/actions/{(await listed(house, 'actions'))[0]['action']}/undo"
    )


async def test_every_admin_route_needs_the_token_and_is_absent_without_the_flag(shared_house):
    house = shared_house
    without, with_flag = await house.node(), await house.node(admin_token=ADMIN_TOKEN)
    guest = await house.guest()
    for route in admin_routes.ENDPOINTS:
        path = route.path.removeprefix("/admin").replace("{player}", player_of(guest))
        statuses = [
            (await admin(house, route.method, path, token, node=node)).status_code
            for token, node in ((ADMIN_TOKEN, without), (guest.token, with_flag))
        ]
        assert statuses == [404, 401], path
    assert await listed(house, "actions") == []


async def test_wrong_admin_tokens_are_rate_limited(small_house):
    await small_house.node(admin_token=ADMIN_TOKEN, no_rate_limits=False)
    tries = [(await admin(small_house, "GET", "/rooms", f"{n}")).status_code for n in range(11)]
    assert tries == [401] * 10 + [429]
    assert (await admin(small_house, "GET", "/rooms")).status_code == 429
    await small_house.skip(MINUTE)
    assert (await admin(small_house, "GET", "/rooms")).status_code == 200


async def test_a_report_keeps_the_servers_own_evidence_and_is_made_once(house):
    met = await meet(house)
    await say(met.his, met.hers, "first")
    hers = await say(met.hers, met.his, "stop it")
    line = await say(met.his, met.hers, "second")
    await say(met.his, met.hers, "third")
    for _ in range(2):
        assert await post(house, "/reports", met.ana, **met.target, line=line) == 204
    await house.wait(1)
    assert await post(house, "/reports", met.ana, **met.target) == 204
    assert await post(house, "/reports", met.ana, **met.target, line=hers) == "not_found"
    await rename(house, met.rude, "Angel")
    name, chat = await listed(house, "reports")
    assert (name["name"], name["text"], name["reported"]["name"]) == ("Rude", None, "Angel")
    assert (chat["text"], chat["earlier"], chat["room"]) == ("second", ["first"], met.code)
    assert (chat["reporter"]["name"], chat["reported"]["player"]) == ("Ana", player_of(met.rude))


@pytest.mark.parametrize("path", ["/reports", "/me/blocks"])
async def test_only_someone_else_who_was_in_the_room_can_be_reported_or_blocked(small_house, path):
    house, met = small_house, await meet(small_house)
    assert await post(house, path, await house.guest(), **met.target) == "not_allowed"
    assert await post(house, path, met.rude, **met.target) == "not_allowed"
    assert await post(house, path, met.ana, room=met.code, person="nobody") == "unknown_person"
    assert await post(house, path, met.ana, room="nowhere", person="x") == "unknown_room"


async def test_a_dismissed_report_can_be_reopened_until_it_expires(house):
    met = await meet(house)
    await post(house, "/reports", met.ana, **met.target)
    (report,) = await listed(house, "reports")
    await admin(house, "POST", f"/reports/{report['report']}/dismissal")
    assert await listed(house, "reports") == []
    await undo_latest(house)
    assert await listed(house, "reports") == [report]
    await house.skip(91 * DAY)
    assert await listed(house, "reports") == []


async def test_words_that_were_dismissed_are_seen_when_they_are_reported_again(house):
    met = await meet(house)
    for round in range(3):
        await met.his.send(type="chat", id=f"{round}", text="an insult")
        await met.his.next("ack")
        line = (await house.services.rooms.chat.lines(met.code))[-1].id
        for _ in range(2):
            await post(house, "/reports", met.ana, **met.target, line=line)
        (report,) = await listed(house, "reports")
        assert (report["text"], report["earlier"]) == ("an insult", ["an insult"] * round)
        await admin(house, "POST", f"/reports/{report['report']}/dismissal")
    assert len(await listed(house, "actions")) == 3


async def test_someone_who_played_a_card_and_left_can_be_reported_and_blocked(small_house):
    house = small_house
    await house.node(admin_token=ADMIN_TOKEN)
    code, guests, tables = await house.table(private=False)
    for _ in tables:
        mover = next(table for table in tables if table.state.legal)
        version = mover.state.version
        await mover.move(mover.state, mover.state.legal[0])
        for table in tables:
            await table.until(lambda state, version=version: state.version > version)
    target = {"room": code, "person": tables[1].state.person}
    await tables[1].send(messages.Leave("l"))
    await house.leave(tables[1])
    await house.wait(2 * MINUTE)
    for path in ("/reports", "/me/blocks"):
        assert await post(house, path, guests[0], **target) == 204
    (report,) = await listed(house, "reports")
    assert report["reported"]["player"] == player_of(guests[1])


async def test_of_two_with_one_name_on_a_leaderboard_the_tag_says_who_is_reported(small_house):
    house = small_house
    await house.node(admin_token=ADMIN_TOKEN)
    names = ("Ana", "Bea", "Ana", "\u0410na\u200b")
    guests = [await rank(house, await house.guest(name), 40 - n) for n, name in enumerate(names)]
    pages = [await house.get(f"/ratings?limit=1&offset={n}") for n in range(4)]
    tags = [page["entries"][0]["tag"] for page in pages]
    assert (tags[1], len(set(tags))) == (None, 4)
    row = {"game": "escoba", "rank": 3, "name": "Ana", "tag": tags[2]}
    assert await post(house, "/leaderboard-reports", guests[1], **row, date="2030-03-14") == 204
    assert (
        await post(house, "/leaderboard-reports", guests[1], **row | {"name": "X"}) == "not_found"
    )
    (report,) = await listed(house, "reports")
    assert report["reported"]["player"] == player_of(guests[2])


async def test_quick_match_never_puts_a_blocked_pair_together_until_it_is_lifted(house):
    met = await meet(house)

    async def rooms(game, *guests):
        asked = [
            await house.http("POST", "/api/v1/quick-match", guest, json={"game": game})
            for guest in guests
        ]
        return len({reply.json()["code"] for reply in asked})

    assert await post(house, "/me/blocks", met.ana, **met.target) == 204
    assert await rooms("escoba", met.ana, met.rude) == 2
    assert await rooms("scopa", met.rude, met.ana) == 2
    assert await house.get("/me/blocks", met.rude) == {"blocks": []}
    (block,) = (await house.get("/me/blocks", met.ana))["blocks"]
    assert block["name"] == "Rude"
    assert block["block"] not in player_of(met.rude)
    await house.http("DELETE", f"/api/v1/me/blocks/{block['block']}", met.ana)
    assert await rooms("peppa", met.ana, met.rude) == 1


async def test_a_block_past_the_limit_is_refused_and_none_is_dropped(small_house, monkeypatch):
    monkeypatch.setattr(blocks, "MOST_BLOCKS", 1)
    house, met = small_house, await meet(small_house)
    third = (await house.socket(met.code, await house.guest())).frames[0]["person"]
    assert await post(house, "/me/blocks", met.ana, **met.target) == 204
    assert await post(house, "/me/blocks", met.ana, **met.target) == 204
    assert (
        await post(house, "/me/blocks", met.ana, room=met.code, person=third) == "too_many_blocks"
    )
    assert [b["name"] for b in (await house.get("/me/blocks", met.ana))["blocks"]] == ["Rude"]


async def test_a_ban_closes_sockets_on_another_node_and_shuts_every_way_back_in(shared_house):
    house = shared_house
    first, _ = [await house.node(admin_token=ADMIN_TOKEN) for _ in range(2)]
    met = await meet(house)
    code = (await house.http("POST", "/api/v1/me/recovery", met.rude)).json()["code"]
    ban = f"/players/{player_of(met.rude)}/ban"
    assert (await admin(house, "POST", ban, node=first)).json()["banned"]
    assert (await met.his.next("error"))["code"] == "banned"
    await met.his.closed()
    assert (await house.socket(met.code, met.rude)).frames[0]["code"] == "banned"
    assert (await house.http("GET", "/api/v1/me", met.rude)).status_code == 403
    assert await post(house, "/recoveries", None, code=code) == "banned"
    await admin(house, "DELETE", ban)
    assert (await house.socket(met.code, met.rude)).frames[0]["type"] == "state"


@pytest.mark.parametrize("measure", ["ban", "unlisting"])
async def test_a_hidden_guest_is_on_no_leaderboard_until_it_is_undone(house, measure):
    met = await meet(house)
    await rank(house, met.rude, 40)
    await rank(house, met.ana, 30)
    for _ in range(2):
        await admin(house, "POST", f"/players/{player_of(met.rude)}/{measure}")
    assert (await house.get("/daily/leaderboard?offset=5", met.ana))["you"]["rank"] == 1
    assert await leaderboards(house) == [(1, "Ana")]
    await rank(house, met.rude, 45)
    assert await leaderboards(house) == [(1, "Ana")]
    assert (await undo_latest(house)).status_code == 200
    assert await leaderboards(house) == [(1, "Rude"), (2, "Ana")]
    reversal, action = await listed(house, "actions")
    assert (action["undone"], action["name"], reversal["undone"]) == (True, "Rude", False)
    assert (await admin(house, "POST", f"/actions/{action['action']}/undo")).status_code == 403


async def test_a_ban_that_the_store_interrupts_is_finished_by_asking_again(
    small_house, monkeypatch
):
    house, met = small_house, await meet(small_house)
    ban = f"/players/{player_of(await rank(house, met.rude))}/ban"

    async def fail(*_):
        raise Unavailable("the disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(house.services.store, "unrank", fail)
        assert (await admin(house, "POST", ban)).status_code == 503
    assert (await admin(house, "POST", ban)).status_code == 200
    assert (await house.get("/daily/leaderboard?offset=5"))["players"] == 0
    assert [action["kind"] for action in await listed(house, "actions")] == ["ban"]


@pytest.mark.parametrize(
    ("method", "what", "kind"),
    [("POST", "ban", "ban"), ("POST", "unlisting", "unlist"), ("DELETE", "name", "reset_name")],
)
async def test_an_action_that_fails_just_after_it_is_logged_is_not_logged_again(
    small_house, monkeypatch, method, what, kind
):
    house, met = small_house, await meet(small_house)
    path = f"/players/{player_of(met.rude)}/{what}"

    async def fail(*_):
        raise Unavailable("the disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(house.services.guests.profiles, "change", fail)
        assert (await admin(house, method, path)).status_code == 503
    assert (await admin(house, method, path)).status_code == 200
    assert [action["kind"] for action in await listed(house, "actions")] == [kind]


async def test_lifting_a_ban_does_not_relist_a_guest_who_was_also_unlisted(small_house):
    house, met = small_house, await meet(small_house)
    path = f"/players/{player_of(await rank(house, met.rude))}"
    for method, measure in (("POST", "unlisting"), ("POST", "ban"), ("DELETE", "ban")):
        await admin(house, method, f"{path}/{measure}")
    assert await leaderboards(house) == []
    undoable = {action["kind"]: action["can_undo"] for action in await listed(house, "actions")}
    assert undoable == {"unlist": True, "ban": False, "unban": True}
    assert len((await house.get("/me/daily", met.rude))["days"]) == 1


async def test_a_reset_name_is_gone_at_once_and_cannot_be_taken_again_until_it_is_undone(house):
    met = await meet(house)
    await rank(house, met.rude)
    await admin(house, "DELETE", f"/players/{player_of(met.rude)}/name")
    while "Guest" not in repr((await met.hers.next("state"))["room"]["people"]):
        pass
    assert await leaderboards(house) == [(1, "Guest")]
    for disguise in ("RUD\u0415", "Rude."):
        assert await rename(house, met.rude, disguise) == "name_removed"
    await undo_latest(house)
    assert await leaderboards(house) == [(1, "Rude")]
    assert await rename(house, met.rude, "RUDE") == "RUDE"


async def test_undoing_a_reset_leaves_a_name_that_was_chosen_since(small_house):
    house, met = small_house, await meet(small_house)
    await admin(house, "DELETE", f"/players/{player_of(met.rude)}/name")
    assert (await house.get("/me", met.rude))["name_removed"]
    await rename(house, met.rude, "Polite")
    assert not (await house.get("/me", met.rude))["name_removed"]
    assert (await undo_latest(house)).json() == {"newer_name": "Polite"}
    assert (await listed(house, "actions"))[0]["kind"] == "allow_name"
    assert (await house.get("/me", met.rude))["name"] == "Polite"


async def test_a_closed_room_lets_nobody_in_until_it_is_reopened(house):
    met = await meet(house)
    (room,) = await listed(house, "rooms")
    assert (room["code"], [each["name"] for each in room["people"]]) == (met.code, ["Ana", "Rude"])
    assert (await admin(house, "POST", f"/rooms/{met.code.lower()}/closure")).status_code == 204
    await asyncio.gather(met.hers.closed(), met.his.closed())
    assert (await house.socket(met.code, met.ana)).frames[0]["code"] == "closed"
    await undo_latest(house)
    assert (await house.socket(met.code, met.ana)).frames[0]["type"] == "state"


async def test_closed_rooms_head_the_list_until_they_are_reopened_or_expire(house):
    async def pages():
        found, offset = [], 0
        while offset is not None:
            reply = (await admin(house, "GET", f"/rooms?limit=1&offset={offset}")).json()
            found += [(room["code"], room["closed"]) for room in reply["rooms"]]
            offset = reply["next"]
        return found

    first, second, third = [await meet(house) for _ in range(3)]
    for met in (first, second):
        await admin(house, "POST", f"/rooms/{met.code}/closure")
        await asyncio.gather(met.hers.closed(), met.his.closed())
        await house.wait(1)
    assert await pages() == [(second.code, True), (first.code, True), (third.code, False)]
    await admin(house, "DELETE", f"/rooms/{second.code}/closure")
    assert await pages() == [(first.code, True), (third.code, False)]
    await house.skip(30 * DAY)
    assert (first.code, True) not in await pages()


@pytest.mark.parametrize(
    "path", ["/players/x/ban", "/rooms/x/closure", "/reports/x/dismissal", "/actions/x/undo"]
)
async def test_an_action_on_something_that_is_not_there_is_refused_and_not_logged(
    small_house, path
):
    await small_house.node(admin_token=ADMIN_TOKEN)
    assert (await admin(small_house, "POST", path)).status_code == 404
    assert await listed(small_house, "actions") == []


async def test_guests_are_found_by_their_present_names_even_if_stored_in_format_1(house):
    await house.node(admin_token=ADMIN_TOKEN)
    store, key = house.services.store, f"player:{FORMAT_1['player']}"
    await store.commit(Write(key, None, msgpack.encode(FORMAT_1)))
    await store.remind(key, house.clock.now() + DAY)
    lookalike, renamed = await house.guest("Bea"), await house.guest("Ana")
    await rename(house, lookalike, "ANA")
    await rename(house, renamed, "Cruz")
    found = (await admin(house, "GET", "/players?name=Ana")).json()["players"]
    assert [each["player"] for each in found] == [FORMAT_1["player"], player_of(lookalike)]


async def test_guests_are_found_by_part_of_a_name_after_those_who_have_all_of_it(
    house, monkeypatch
):
    async def search(text):
        reply = (await admin(house, "GET", f"/players?name={text}")).json()
        return [each["name"] for each in reply["players"]], reply["cut_short"]

    await house.node(admin_token=ADMIN_TOKEN)
    for name in ("Ramon", "Don RAMÓN", "Bea", "Ramona"):
        await house.guest(name)
        await house.wait(1)
    assert await search("ramon") == (["Ramon", "Ramona", "Don RAMÓN"], False)
    assert await search("\u200b") == ([], False)
    monkeypatch.setattr(admin_routes, "LARGEST_PAGE", 2)
    assert await search("ramon") == (["Ramon", "Ramona"], True)


async def test_deleting_a_guest_takes_them_out_of_everything_that_moderation_stores(house):
    met = await meet(house)
    about_ana = {"room": met.code, "person": met.hers.frames[0]["person"]}
    line = await say(met.his, met.hers, "an insult")
    await post(house, "/reports", met.ana, **met.target, line=line)
    await post(house, "/reports", met.rude, **about_ana)
    await post(house, "/me/blocks", met.ana, **met.target)
    await post(house, "/me/blocks", met.rude, **about_ana)
    await house.http("POST", "/api/v1/me/recovery", met.rude)
    player = player_of(await rank(house, met.rude))
    await admin(house, "POST", f"/players/{player}/unlisting")
    await admin(house, "DELETE", f"/players/{player}/name")
    await house.http("DELETE", "/api/v1/me", met.rude)
    await house.wait(2 * MINUTE)
    parts = [repr(part) async for part in house.services.store.dump()]
    parts = [part for part in parts if "key='room:" not in part and "key='chat:" not in part]
    assert [p for p in parts if player in p or "Rude" in p or "an insult" in p] == []
    (report,) = await listed(house, "reports")
    assert (report["name"], report["reporter"]) == ("Ana", None)
    assert [(a["name"], a["can_undo"]) for a in await listed(house, "actions")] == [
        (None, False)
    ] * 2


async def test_a_private_server_has_no_leaderboards_but_shows_a_guest_their_own_days(small_house):
    await small_house.node(private_only=True)
    guest = await rank(small_house, await small_house.guest())
    for path in ("/ratings", "/daily/leaderboard"):
        reply = await small_house.http("GET", f"/api/v1{path}", guest)
        assert reply.json()["error"]["code"] == "not_allowed"
    assert len((await small_house.get("/me/daily", guest))["days"]) == 1
