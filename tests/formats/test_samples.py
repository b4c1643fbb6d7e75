"""What earlier versions stored, which every later version must open.

Each folder holds one store, kept in three ways, and the facts that its server gave at the time.
`1` was written by 0.1.0, `2` during work on 0.2.0, and `2-released` by 0.2.0 as it was released.
"""

import json
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest

from bench import rig
from server.commands.backup import import_from
from server.settings import StoreSettings
from tests.conftest import need
from tests.house import play_out

SAMPLES = sorted(Path(__file__).parent.glob("[0-9]*"))


@pytest.fixture(params=SAMPLES, ids=lambda path: f"format {path.name}")
def sample(request):
    return request.param


@pytest.fixture(params=["sobremesa.sqlite3", "dump.rdb", "backup.jsonl"])
async def house(request, sample, open_house, tmp_path, monkeypatch):
    data, url = tmp_path / "data-0", None
    data.mkdir()
    kept = shutil.copy(sample / request.param, data)
    with ExitStack() as stack:
        if request.param == "dump.rdb":
            need("redis-server")
            # A Redis that starts with an append-only file does not read its snapshot.
            redis = stack.enter_context(rig.Redis(data, "--appendonly", "no"))
            redis.client.config_set("appendonly", "yes")
            url = redis.url
        elif request.param == "backup.jsonl":
            monkeypatch.setattr("server.logs.configure", lambda level: None)
            await import_from(kept, StoreSettings(data=data), overwrite=False)
        house = open_house(url)
        yield house
        await house.close()


async def test_a_stored_sample_opens_whole_and_plays_on(house, sample):
    facts = json.loads((sample / "facts.json").read_bytes())
    guest = await house.api(token=facts["token"])
    await check_results(house, guest, facts)
    if "kept" in facts:
        await check_kept_table(house, guest, facts["kept"])
        await check_guest(house, guest, facts)
    if "banned" in facts:
        banned = await house.api(token=facts["banned"])
        assert (await house.http("GET", "/api/v1/me", banned)).json()["error"]["code"] == "banned"
    if match := facts.get("between_people"):
        rival = await house.api(token=match["rival"])
        await play_on(house, match["code"], [guest, rival], match["hands"])
    for code, hand in facts["hands"].items():
        await play_on(house, code, [guest], [hand])


async def check_results(house, guest, facts):
    assert facts["me"].items() <= (await house.get("/me", guest)).items()
    match = f"/matches/{facts['match']}"
    assert (await house.get(f"{match}/summary", guest))["totals"] == facts["totals"]
    assert len((await house.get(f"{match}/deals/0", guest))["frames"]) == 37
    board = await house.get("/daily/leaderboard?game=peppa", guest)
    assert board["you"]["score"] == facts["daily"]
    (record,) = (await house.get("/me/progress", guest))["games"]["peppa"]["records"]
    assert (record["level"], record["won"] + record["drawn"] + record["lost"]) == ("medium", 1)


async def check_kept_table(house, guest, kept):
    standings = (await house.get(f"/rooms/{kept['code']}/standings", guest))["entries"]
    assert {entry["name"]: entry["won"] for entry in standings} == kept["won"]
    state = (await house.join(guest, kept["code"])).state
    assert (state.room.name, [line.text for line in state.chat]) == (kept["name"], kept["chat"])


async def check_guest(house, guest, facts):
    blocks = (await house.get("/me/blocks", guest))["blocks"]
    assert [block["name"] for block in blocks] == facts["blocked"]
    back = await house.http("POST", "/api/v1/recoveries", json={"code": facts["recovery"]})
    assert back.json()["player"] == facts["me"]["player"]


async def play_on(house, code, guests, hands):
    tables = [await house.join(guest, code) for guest in guests]
    assert [table.state.view["hand"] for table in tables] == hands
    end, *_ = await play_out(*tables)
    assert end.room.phase == "finished"
    if not end.room.daily:  # Its record is sealed until the day is over.
        assert (await house.get(f"/matches/{end.room.match}", guests[0]))["deals"][0]["seed"]
