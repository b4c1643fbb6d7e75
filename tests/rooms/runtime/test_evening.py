"""A table of friends over real sockets, on both stores and across nodes."""

import pytest

from protocol import messages as m
from server.durations import DAY
from tests.engine.tables import refused
from tests.house import play_out

SHORT = {"max_deals": 1}


async def test_the_documented_json_is_enough_for_an_evening(spread_house):
    house = spread_house
    code, (host,), (table,) = await house.table(people=1, options=SHORT)
    mine, late = await house.socket(code, host), await house.guest("Late", house.nodes[0])
    theirs = await house.socket(code, late)
    first = theirs.frames[0]
    assert first["chat"] == []
    assert {"person": first["person"], "name": "Late", "seat": None} in first["room"]["people"]
    assert late.token.partition(".")[0] not in repr(theirs.frames)
    for raw, command in [
        (theirs, {"type": "ask_seat", "seat": 1}),
        (mine, {"type": "give_seat", "seat": 1, "person": first["person"]}),
    ]:
        assert (await raw.ask(id=command["type"], **command))["type"] == "ack"
    seated = await house.join(late, code)
    await play_out(table, seated)
    for command in [
        {"type": "set_rules", "game": "scopa", "seats": 3, "options": SHORT},
        {"type": "swap", "seat": 1, "other": 2},
        {"type": "keep", "name": "Fridays"},
    ]:
        assert (await mine.ask(id=command["type"], **command))["type"] == "ack"
    state = await seated.until(lambda state: state.room.name == "Fridays")
    assert (state.seat, state.room.game, state.person) == (2, "scopa", first["person"])
    assert state.chat is None
    entries = (await house.get(f"/rooms/{code}/standings", host))["entries"]
    assert {entry["name"]: entry["played"] for entry in entries} == {"Guest 0": 1, "Late": 1}


async def test_a_kept_table_is_there_next_week_and_goes_a_year_after_its_last_visit(house):
    code, (host, friend), tables = await house.table(options=SHORT)
    watcher = await house.guest("Watcher")
    tables.append(await house.join(watcher, code))
    end, _ = await play_out(*tables[:2])
    await tables[0].send(m.Keep("k", "Fridays"))
    await tables[1].send(m.Chat("c", "see you next week"))
    for table in tables:
        await house.leave(table)
    await house.skip(7 * DAY)
    back = await house.join(friend, code)
    assert [line.text for line in back.state.chat] == ["see you next week"]
    (listed,) = (await house.get("/me/tables", watcher))["rooms"]
    here = [each["name"] for each in listed["people"] if not each.get("away")]
    assert (listed["name"], here) == ("Fridays", ["Guest 1"])
    assert list((await house.get(f"/rooms/{code}/standings", host))["games"]) == ["escoba"]
    (match,) = (await house.get(f"/rooms/{code}/matches", host))["matches"]
    assert match["match"] == end.room.match
    await house.leave(back)
    await house.skip(364 * DAY)
    assert await house.stored(code)
    await house.skip(9 * DAY)
    assert code not in repr([part async for part in house.services.store.dump()])


async def test_a_guest_keeps_only_so_many_tables(small_house):
    house = small_house
    await house.node(tables_per_guest=1)
    _, (host,), (first,) = await house.table(people=1, start=False)
    other = (
        await house.http("POST", "/api/v1/rooms", host, json={"game": "scopa", "seats": 2})
    ).json()
    second = await house.join(host, other["code"])
    await first.send(m.Keep("k", "One"))
    await first.send(m.Keep("renaming is not keeping another", "Uno"))
    with refused("too_many_tables", "at most 1"):
        await second.send(m.Keep("k", "Two"))
    await first.send(m.Release("r"))
    await second.send(m.Keep("k", "Two"))


async def test_chat_keeps_a_hundred_lines_once_each_under_todays_names(spread_house):
    house = spread_house
    code, (host, friend), tables = await house.table(start=False)
    for number in [*range(105), 0, 104]:
        await tables[number % 2].send(m.Chat(str(number), f"line {number}"))
    await house.http("PATCH", "/api/v1/me", friend, json={"name": "Bea"})
    chat = (await house.socket(code, host)).frames[0]["chat"]
    assert [line["text"] for line in chat] == [f"line {number}" for number in range(5, 105)]
    assert (chat[0]["name"], chat[0]["person"]) == ("Bea", tables[1].state.person)


async def test_a_new_name_shows_at_once_at_the_table_and_in_past_matches(spread_house):
    house = spread_house
    code, (host, friend), tables = await house.table(options=SHORT)
    end, _ = await play_out(*tables)
    await house.http("PATCH", "/api/v1/me", friend, house.nodes[0], json={"name": "Zoë <b>"})
    for table in tables:
        await table.until(lambda s: s.room.seats[1].name == s.room.result[1].name == "Zoë <b>")
    match = f"/matches/{end.room.match}"
    assert (await house.get(match))["names"][1] == "Zoë <b>"
    assert (await house.get(f"{match}/summary"))["players"][1]["name"] == "Zoë <b>"
    assert "Guest 1" not in repr(await house.get(f"/rooms/{code}/standings", host))


@pytest.mark.parametrize("role", ["player", "former player", "watcher"])
async def test_a_deleted_guest_is_told_why_and_leaves_no_name_or_words_behind(spread_house, role):
    house = spread_house
    code, _, (host,) = await house.table(seats=3, people=1, start=False, options=SHORT)
    guest = await house.guest("Vanishing")
    table = await house.join(guest, code)
    if role != "watcher":
        await table.sit()
    await host.start()
    await table.send(m.Chat("c", "last words"))
    if role == "former player":
        await table.send(m.Leave("l"))
    assert (await house.http("DELETE", "/api/v1/me", guest, house.nodes[0])).status_code == 204
    with refused("unauthorized", "deleted"):
        await table.until(lambda _: False)
    await play_out(host)
    everything = repr([part async for part in house.services.store.dump()])
    assert [text for text in ("Guest 0", "Vanishing", "last words") if text in everything] == [
        "Guest 0"
    ]


async def test_a_guest_deleted_between_their_hello_and_their_arrival_is_not_let_in(
    house, monkeypatch
):
    code, _, _ = await house.table(people=1)
    guest, services = await house.guest("Vanishing"), house.services
    find = services.rooms.find

    async def erase_and_find(code):
        monkeypatch.undo()
        await services.erasure.erase(guest.token.partition(".")[0])
        return await find(code)

    monkeypatch.setattr(services.rooms, "find", erase_and_find)
    raw = await house.socket(code, guest)
    assert await raw.closed() == m.CLOSE_REFUSED
    assert "Vanishing" not in repr([part async for part in services.store.dump()])


async def test_every_sheet_of_the_match_can_be_fetched(house):
    code, (host,), (table,) = await house.table(people=1, start=False, options={"max_deals": 2})
    assert await house.get(f"/rooms/{code}/sheets", host) == {"match": None, "sheets": []}
    await table.start()
    (end,) = await play_out(table)
    first, last = (await house.get(f"/rooms/{code}/sheets", host))["sheets"]
    assert first["totals"] == first["sheet"]["points"]
    assert (last["sheet"], last["totals"]) == (end.view["sheet"], end.view["totals"])


async def test_someone_removed_is_told_so_and_cannot_read_the_rooms_scores(small_house):
    code, (_, friend), (host, other) = await small_house.table(start=False)
    await host.send(m.Remove("r", person=other.state.person))
    assert (await small_house.get(f"/rooms/{code}", friend))["removed"]
    reply = await small_house.http("GET", f"/api/v1/rooms/{code}/standings", friend)
    assert (reply.status_code, reply.json()["error"]["code"]) == (403, "removed")


async def test_a_command_that_changes_nothing_reaches_only_its_sender(spread_house):
    house = spread_house
    code, (host, friend), tables = await house.table()
    others = [await house.socket(code, friend, node) for node in house.nodes]
    mine = await house.socket(code, host)
    acks = [await mine.ask(type="resume", id=str(number % 20)) for number in range(21)]
    assert acks[0] == acks[-1]
    await tables[0].send(m.Chat("c", "the next news"))
    for raw in others:
        while not (await raw.next())["events"]:
            pass
        assert not {ack["version"] for ack in acks} & {frame["version"] for frame in raw.frames}


async def test_after_the_clock_steps_back_an_hour_bots_move_and_clocks_are_right(house):
    await house.node(bot_delay=1)
    code, _, (table,) = await house.table("peppa", 4, people=1, turn_seconds=30)
    await house.quiet()
    house.clock.step(-3600)
    await house.wait(4)
    state = await table.until(lambda state: state.view["to_move"] == [0])
    assert 20_000 < state.clock_ms <= 30_000
    await house.wait(30)
    assert (await house.stored(code)).seats[0].timeouts == 1
