"""Tournaments on real nodes."""

import asyncio
import csv
import io

import jsonschema
import pytest

from protocol import messages
from protocol.errors import Refusal
from server.durations import DAY, MINUTE
from server.store.base import Unavailable
from server.web.routes.tournaments import ENDPOINTS
from tests.house import play_out

TERMS = {
    "name": "Club night",
    "game": "escoba",
    "seats": 2,
    "rounds": 2,
    "options": {"max_deals": 1},
}


class Club:
    @classmethod
    async def of(cls, house, names=("Ada", "Bea", "Cai", "Dev"), **terms):
        club = cls()
        club.house, club.organiser = house, await house.guest("Secretary")
        made = await house.http("POST", "/api/v1/tournaments", club.organiser, json=TERMS | terms)
        club.code, club.guests = made.json()["code"], {}
        assert (made.status_code, made.json()["url"][-12:]) == (201, f"/t/{club.code}")
        for n, name in enumerate(names):
            guest = await house.guest(name, house.nodes[n % len(house.nodes)])
            club.guests[(await club.ask("POST", "/entries", guest)).json()["person"]] = guest
        return club

    async def ask(self, method, path, by=None, **arguments):
        path = f"/api/v1/tournaments/{self.code}{path}"
        return await self.house.http(method, path, by or self.organiser, **arguments)

    async def info(self, by=None):
        return await self.house.get(f"/tournaments/{self.code}", by)

    async def sit(self, person):
        guest = self.guests[person]
        return await self.house.join(guest, (await self.info(guest))["room"])

    async def start(self):
        return [t["people"] for t in (await self.ask("POST", "/rounds")).json()["rounds"][-1]]

    async def play(self, people):
        tables = [await self.sit(person) for person in people]
        return (await play_out(*tables))[0]


def code_of(response):
    return response.json()["error"]["code"]


async def test_a_round_starts_once_and_a_result_counts_once_through_double_taps(spread_house):
    house, club = spread_house, await Club.of(spread_house)
    for number in (1, 2):
        taps = [club.ask("POST", "/rounds", node=node) for node in house.nodes * 2]
        answers = sorted(await asyncio.gather(*taps), key=lambda each: each.status_code)
        assert answers[0].status_code == 201
        assert {code_of(each) for each in answers[1:]} == {"wrong_phase"}
        ends = [await club.play(table["people"]) for table in (await club.info())["rounds"][-1]]
        info = await club.info()
        assert [(t["match"], t["totals"]) for t in info["rounds"][number - 1]] == [
            (end.room.match, list(end.view["totals"])) for end in ends
        ]
    assert (info["phase"], info["round"], ends[0].room.rated) == ("finished", 2, False)
    assert [line["played"] for line in info["standings"]] == [2] * 4
    assert sum(line["score"] for line in info["standings"]) == 4
    assert (await club.ask("GET", f"?seen={info['version']}")).status_code == 204


async def test_another_node_opens_the_tables_of_one_that_died_half_way(shared_house, monkeypatch):
    house, dying = shared_house, await shared_house.node()
    await house.node()
    club, really_open, opened = await Club.of(house), dying.services.rooms.open, []

    async def open_only_one(spec):
        if opened:
            raise Unavailable("the node is dying")
        opened.append(spec.code)
        return await really_open(spec)

    monkeypatch.setattr(dying.services.rooms, "open", open_only_one)
    await club.ask("POST", "/rounds", node=dying)
    await dying.stop()
    assert [(await club.info(guest))["room"] for guest in club.guests.values()] == [None] * 4
    await house.wait(5)
    (tables,) = (await club.info())["rounds"]
    assert tables[0]["room"] == opened[0]
    assert [(await house.stored(table["room"])).phase for table in tables] == ["lobby"] * 2


async def test_bots_keep_missing_chairs_and_a_table_with_nobody_still_ends(small_house):
    house = small_house
    await house.node(private_only=True)
    club = await Club.of(house)
    (prompt, late), absent = await club.start()
    table = await club.sit(prompt)
    progress = (await club.ask("GET", "/progress")).json()["tables"]
    assert [(t["deal"], t["missing"]) for t in progress] == [(None, [late]), (None, absent)]
    await house.wait(3 * MINUTE + 2)
    state = await table.until(lambda state: state.view)
    assert state.room.seats[1].bot
    watcher = await house.join(club.organiser, state.room.code)
    for socket, command in ((watcher, messages.Sit("s")), (table, messages.Rematch("r"))):
        with pytest.raises(Refusal, match="tournament"):
            await socket.send(command)
    latecomer = await club.sit(late)
    assert (latecomer.state.seat, latecomer.state.room.belongs_to) == (1, club.code)
    await play_out(table, latecomer)
    assert (await club.info())["phase"] == "playing"  # The empty table's people may yet come.
    await house.wait(3 * MINUTE)
    assert (await club.info())["phase"] == "between"


async def test_the_organiser_starts_a_table_and_calls_the_last_deal(small_house):
    await small_house.node(grace=1)
    club = await Club.of(small_house, options={})
    (person, _), _ = await club.start()
    table = await club.sit(person)
    await club.ask("POST", "/rounds/1/start", json={"table": 1})
    await table.until(lambda state: state.view)
    await club.ask("POST", "/rounds/1/last-deal", json={})
    (end,) = await play_out(table)
    await small_house.wait(8)
    info = await club.info()
    assert (end.view["deal"], info["phase"]) == (0, "between")
    assert [each["kind"] for each in info["rulings"]] == ["start", "last_deal"]


async def test_duplicate_deals_are_the_same_and_sealed_until_the_round_is_over(small_house):
    house, club = small_house, await Club.of(small_house, duplicate=True)
    first, second = await club.start()
    end, guest = await club.play(first), club.guests[second[0]]
    match = f"/api/v1/matches/{end.room.match}"
    assert end.room.seed is None
    for path in ("", "/deals/0", "/deals/0/review", "/coaching"):
        assert code_of(await house.http("GET", match + path, guest)) == "sealed"
    practice = await house.http(
        "POST", f"{match}/deals/0/practice", guest, json={"seat": 0, "frame": 0}
    )
    assert code_of(practice) == "sealed"
    with pytest.raises(Refusal, match="cannot be watched"):
        await house.join(guest, end.room.code)
    ends = (end, await club.play(second))
    one, other = [await house.get(f"/matches/{each.room.match}") for each in ends]
    assert one["first_dealer"] == other["first_dealer"]
    assert one["deals"][0]["deck"] == other["deals"][0]["deck"]
    assert sum(line["score"] for line in (await club.info())["standings"]) == 200


async def test_every_route_answers_as_openapi_says_and_only_to_those_with_the_right(small_house):
    house, club = (
        small_house,
        await Club.of(small_house, "ABCDEF", seats=4, options={"teams": True}),
    )
    document, (deputy, removed, entrant, *_) = await house.get("/openapi.json"), club.guests
    bodies = {
        "NewTournament": TERMS,
        "Partnership": {"people": [deputy, entrant]},
        "Forfeit": {"seat": 0},
        "Correction": {"totals": [3, 1, 3, 1]},
    }
    for endpoint in ENDPOINTS:
        template = f"/api/v1{endpoint.path}"
        person = removed if endpoint.method == "DELETE" else deputy
        path = template.format(code=club.code, person=person, round=1, table=1)
        body = endpoint.body and bodies.get(endpoint.body.__name__, {})
        if endpoint.handler.__doc__.startswith("Organiser"):
            await house.quiet()
            before = await club.info()
            refused = await house.http(endpoint.method, path, club.guests[entrant], json=body)
            assert (refused.status_code, code_of(refused)) == (403, "not_allowed")
            assert await club.info() == before
        if path.endswith("/finish"):
            await club.ask("POST", "/rounds/1/tables/2/forfeit", json={"seat": 0})
        response = await house.http(endpoint.method, path, club.organiser, json=body)
        assert response.status_code == endpoint.statuses[0], (path, response.text)
        described = document["paths"][template][endpoint.method.lower()]["responses"]
        if response.content and not path.endswith(".csv"):
            schema = described[str(response.status_code)]["content"]["application/json"]["schema"]
            jsonschema.validate(response.json(), schema | {"components": document["components"]})


async def test_names_are_text_in_the_spreadsheet_and_go_with_their_guests(small_house):
    house = small_house
    await house.node(history_days=2)
    club = await Club.of(house, ("=1+1", "Zoë", "Cai", "Dev"), rounds=1)
    await club.start()
    for table in (1, 2):
        await club.ask("PUT", f"/rounds/1/tables/{table}/result", json={"totals": [5, 3]})
    await house.http("DELETE", "/api/v1/me", list(club.guests.values())[-1])
    text = (await club.ask("GET", "/results.csv")).content.decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(text)))
    assert {row["names"] for row in rows} == {"'=1+1", "Zoë", "Cai", "?"}
    assert [row["round 1"] for row in rows] == ["1", "1", "0", "0"]
    await house.skip(DAY)
    assert (await club.info())["phase"] == "finished"
    await house.skip(DAY + MINUTE)
    assert code_of(await club.ask("GET", "")) == "not_found"
    assert await house.get("/me/tournaments", club.organiser) == {"tournaments": []}


async def test_a_forfeit_calls_a_table_off_and_deals_nobody_in(small_house):
    club = await Club.of(small_house)
    (prompt, _), _ = await club.start()
    code, guest = (await club.sit(prompt)).state.room.code, club.guests[prompt]
    assert (await club.ask("GET", "/seat", guest)).json()["room"] == code
    await club.ask("POST", "/rounds/1/tables/1/forfeit", json={"seat": 1})
    seat = (await club.ask("GET", "/seat", guest)).json()
    assert (seat["room"], seat["called_off"]) == (None, code)
    assert (await small_house.stored(code)).phase == "lobby"


async def test_someone_who_sits_idle_at_a_bye_does_not_hold_the_round_up(small_house):
    club = await Club.of(small_house, "ABCDE")
    *_, (odd, _) = await club.start()
    table = await club.sit(odd)
    assert (await table.until(lambda state: state.legal)).clock_ms == 2 * MINUTE * 1000
