"""Over real sockets: what someone missed, the calendar, and a move that is taken back."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import msgspec
from icalendar import Calendar

from protocol import messages as m
from protocol.api import NewRoom
from server.durations import DAY
from server.engine.record import Record, replay
from tests.engine.tables import hidden_from, strings_in
from tests.house import play_out


async def one_move(house, code, tables):
    room = await house.stored(code)
    table = tables[room.play.match.to_move()[0]]
    state = await table.until(lambda state: state.version >= room.version)
    await table.move(state, state.legal[0])
    return table, state


async def test_the_history_has_every_event_that_a_watcher_saw_and_a_recap_hides_other_hands(house):
    code, guests, tables = await house.table("peppa", 4, people=4, start=False, slow=True)
    watcher = await house.socket(code, await house.guest())
    assert await house.get(f"/rooms/{code}/history", guests[0]) == {"deal": None, "events": []}
    await tables[0].start()
    for _ in range(11):
        await one_move(house, code, tables)
    room = await house.stored(code)
    while watcher.frames[-1]["version"] < room.version:
        await watcher.next()
    seen = [event for frame in watcher.frames for event in frame["events"]]
    (seat,) = room.play.match.to_move()
    assert await house.get(f"/rooms/{code}/history", guests[seat - 1]) == {
        "deal": 0,
        "events": seen,
    }
    steps = (await house.get(f"/rooms/{code}/recap", guests[seat]))["steps"]
    assert [event["seat"] for event in steps[0]["events"][:1]] == [seat]
    assert steps[-1]["view"] == (await tables[seat].until(lambda s: s.version >= room.version)).view
    assert not strings_in(steps) & hidden_from(room.play.match.deal, seat)


async def test_the_tables_where_it_is_ones_turn_are_listed_first(small_house):
    house = small_house
    code, (host,), (table,) = await house.table(people=1, slow=True)
    await table.until(lambda state: state.legal)
    await house.wait(1)
    kept = await house.join(host, (await host.host(NewRoom("scopa", 2))).code)
    await kept.send(m.Keep("k", "Sundays"))
    first, second = (await house.get("/me/tables", host))["rooms"]
    assert (first["code"], first["your_turn"], second["name"]) == (code, True, "Sundays")


async def test_a_weekly_plan_goes_into_a_calendar_in_its_own_zone_with_the_name_as_text(house):
    code, (host,), (table,) = await house.table(people=1, start=False)
    path, name = f"/api/v1/rooms/{code}/calendar.ics", "A;b,c\\d END:VEVENT"
    await table.send(m.Keep("k", name))
    assert (await house.http("GET", path, host)).status_code == 404
    first = datetime(2030, 3, 17, 20, 30, tzinfo=ZoneInfo("Europe/Rome"))
    await table.send(m.SetPlan("p", first.timestamp(), "Europe/Rome", weekly=True))
    assert (await house.http("GET", path, await house.guest())).status_code == 403
    reply = await house.http("GET", path, host)
    calendar = Calendar.from_ical(reply.content)
    (event,), (zone,) = calendar.walk("VEVENT"), calendar.walk("VTIMEZONE")
    assert reply.headers["content-type"].startswith("text/calendar")
    assert (event["summary"], event.start, event["rrule"]["freq"]) == (name, first, ["WEEKLY"])
    assert event["dtstart"].params["TZID"] == zone["tzid"] == "Europe/Rome"
    await house.leave(table)
    await house.skip(4 * DAY)
    await house.skip(14 * DAY)
    plan = (await house.get(f"/rooms/{code}", host))["plan"]
    assert plan["at"] == (first + timedelta(weeks=3)).timestamp()


async def test_a_take_back_survives_a_restart_and_the_record_has_only_the_line_that_stood(house):
    code, guests, tables = await house.table(options={"max_deals": 1})
    asker, before = await one_move(house, code, tables)
    await asker.send(m.TakeBack("t"))
    for table in tables:
        await house.leave(table)
    await house.nodes.pop().stop()
    node = await house.node()
    tables = [await house.join(await house.api(node, guest.token), code) for guest in guests]
    assert tables[0].state.room.take_back.person == before.person
    await tables[1 - before.seat].send(m.AnswerTakeBack("a", True))
    again = await tables[before.seat].until(lambda state: state.legal)
    assert (again.view, again.turn > before.turn) == (before.view, True)
    await tables[before.seat].move(again, again.legal[-1])
    end, _ = await play_out(*tables)
    record = msgspec.convert(await house.get(f"/matches/{end.room.match}"), Record)
    assert (record.taken_back, record.deals[0].moves[0].move) == (1, again.legal[-1])
    assert list([*replay(record)][-1].match.standing.totals) == end.view["totals"]


async def test_a_recap_includes_the_moves_that_a_bot_made_while_one_was_away(small_house):
    house = small_house
    code, guests, tables = await house.table(slow=True)
    gone, state = await one_move(house, code, tables)
    await house.leave(gone)
    await tables[1 - state.seat].send(m.StandIn("s", state.seat))
    for _ in range(2):
        await one_move(house, code, tables)
    await house.quiet()
    steps = (await house.get(f"/rooms/{code}/recap", guests[state.seat]))["steps"]
    assert [step["moves"] for step in steps] == [1, 2, 3, 4, 5]
