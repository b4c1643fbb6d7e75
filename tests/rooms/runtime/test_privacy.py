"""What a private table holds is for its members."""

import asyncio
import csv
import io

import pytest

from protocol import messages as m
from protocol.api import NewRoom
from protocol.errors import Refusal
from server.durations import DAY, HOUR
from tests.house import play_out

SHORT = {"max_deals": 1}
SCORES = ("standings", "matches", "matches.csv", "sheets")


async def refusal(house, path, by=None, method="GET"):
    reply = await house.http(method, f"/api/v1{path}", by)
    return reply.status_code, reply.json()["error"]["code"]


async def test_only_members_read_a_private_rooms_scores(small_house):
    house = small_house
    code, (host, friend), (table, other) = await house.table(start=False)
    stranger = await house.guest("Stranger")
    await table.send(m.Remove("r", person=other.state.person))
    for path in (f"/rooms/{code}/{part}" for part in SCORES):
        assert await refusal(house, path) == (401, "unauthorized")
        assert await refusal(house, path, stranger) == (403, "not_allowed")
        assert await refusal(house, path, friend) == (403, "removed")
        assert (await house.http("GET", f"/api/v1{path}", host)).status_code == 200
    assert "Guest 0" not in repr(await house.get(f"/rooms/{code}", friend))


async def test_a_locked_table_shows_nothing_until_the_host_lets_the_visitor_in(spread_house):
    house = spread_house
    code, _, (host, _) = await house.table(start=False)
    await host.send(m.SetTable("l", locked=True))
    visitor = await house.guest("Visitor")

    async def knock():
        return (await house.http("POST", f"/api/v1/rooms/{code}/knock", visitor)).json()["answer"]

    for _ in ("before knocking", "while waiting"):
        for part in ("", "/invite", *(f"/{each}" for each in SCORES)):
            assert await refusal(house, f"/rooms/{code}{part}", visitor) == (403, "locked")
        raw = await house.socket(code, visitor)
        assert ([f["code"] for f in raw.frames], await raw.closed()) == (
            ["locked"],
            m.CLOSE_REFUSED,
        )
        assert (await house.get("/me/tables", visitor))["rooms"] == []
        assert await knock() == "waiting"
    assert "Guest 0" not in (await house.http("GET", f"/r/{code}")).text
    (asking,) = (await host.until(lambda state: state.room.knocks)).room.knocks
    await host.send(m.Admit("a", asking.person))
    assert await knock() == "admitted"
    assert (await house.join(visitor, code)).state.room.locked


async def test_a_newcomer_to_a_kept_table_reads_only_this_evenings_chat(house):
    code, (host,), (table,) = await house.table(people=1, start=False)
    await table.send(m.Keep("k", "Fridays"))
    for text, later in {"last month": 30 * DAY, "tonight": HOUR}.items():
        await table.send(m.Chat(text, text))
        await house.skip(later)
    newcomer = await house.guest()
    for guest, lines in [(newcomer, ["tonight"]), (host, ["last month", "tonight"])] * 2:
        chat = (await house.socket(code, guest)).frames[0]["chat"]
        assert [line["text"] for line in chat] == lines
    assert chat[1]["at"] - chat[0]["at"] == pytest.approx(30 * DAY, abs=5)


async def test_the_limit_on_kept_tables_holds_when_many_are_kept_at_once(spread_house):
    house = spread_house
    host = await house.guest()
    apis = [await house.api(node, host.token) for node in house.nodes]
    codes = [(await host.host(NewRoom("escoba", 2))).code for _ in range(18)]
    tables = [await house.join(apis[n % len(apis)], code) for n, code in enumerate(codes)]
    answers = await asyncio.gather(
        *(table.send(m.Keep("k", "Mine")) for table in tables), return_exceptions=True
    )
    assert [each.code for each in answers if isinstance(each, Refusal)] == ["too_many_tables"] * 8
    assert sum([(await house.stored(code)).kept for code in codes]) == 10


async def test_a_tables_matches_open_in_a_spreadsheet_with_names_as_text(small_house):
    house = small_house
    code, guests, tables = await house.table(options=SHORT)
    end, _ = await play_out(*tables)
    for guest, name in zip(guests, ("=1+1", 'Zoë,"a";@b'), strict=True):
        await house.http("PATCH", "/api/v1/me", guest, json={"name": name})
    reply = await house.http("GET", f"/api/v1/rooms/{code}/matches.csv", guests[0])
    assert reply.headers["content-type"].startswith("text/csv")
    assert reply.content.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig"))))
    assert [row["name"] for row in rows] == ["'=1+1", 'Zoë,"a";\'@b']
    assert [int(row["points"]) for row in rows] == end.view["totals"]
