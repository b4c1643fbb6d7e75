"""The generated descriptions and the docs, held to what the server does."""

import dataclasses
import re

import jsonschema
from openapi_spec_validator import validate

from bench.rig import ROOT
from protocol.errors import Code
from server import metrics
from server.settings import Settings
from server.web.routes import ENDPOINTS
from tests.house import play_out


def check(value, schema, document):
    jsonschema.validate(value, schema | {"components": document["components"]})


async def test_every_route_answers_as_openapi_says(small_house):
    house = small_house
    code, (guest, _), tables = await house.table(private=False, options={"max_deals": 1})
    end, _ = await play_out(*tables)
    document = await house.get("/openapi.json")
    validate(document)
    transfer = (await house.http("POST", "/api/v1/me/transfers", guest)).json()["url"]
    bodies = {
        "Name": {"name": "N"},
        "NewRoom": {"game": "scopa", "seats": 2},
        "QuickMatch": {"game": "scopa"},
        "TransferCode": {"code": transfer.partition("#")[2]},
    }
    for endpoint in sorted(ENDPOINTS, key=lambda each: each.method == "DELETE"):
        template = f"/api/v1{endpoint.path}"
        path = template.format(code=code, match=end.room.match, deal=0)
        body = endpoint.body and bodies[endpoint.body.__name__]
        response = await house.http(endpoint.method, path, guest, json=body)
        described = document["paths"][template][endpoint.method.lower()]["responses"]
        # With no search worker, the review is the one refusal.
        said = described["default" if path.endswith("review") else str(response.status_code)]
        if response.content:
            check(response.json(), said["content"]["application/json"]["schema"], document)


async def test_every_frame_of_a_match_is_as_asyncapi_says(small_house):
    code, (guest,), (table,) = await small_house.table(people=1, options={"max_deals": 1})
    document, raw = await small_house.get("/asyncapi.json"), await small_house.socket(code, guest)
    messages = document["channels"]["room"]["messages"]
    await table.until(lambda state: state.legal)
    for sent in (
        {"type": "hint", "id": "h"},
        {"type": "start", "id": "s"},
        {"type": "ready", "id": "r"},
    ):
        check(sent, messages[f"receive_{sent['type']}"]["payload"], document)
        await raw.ask(**sent)
    await raw.send(type="ping")
    await play_out(table)
    while (await raw.next("state"))["room"]["phase"] != "finished":
        pass
    for frame in raw.frames:
        check(frame, messages[f"send_{frame['type']}"]["payload"], document)
    assert {f"send_{frame['type']}" for frame in raw.frames} == {m for m in messages if "send" in m}
    assert not [m["name"] for m in messages.values() if f"`{m['name']}`" not in docs("protocol")]


async def test_a_chat_apps_preview_names_the_game_and_seats_nobody(small_house):
    code, _, _ = await small_house.table("peppa", 4, people=1, start=False)
    before = await small_house.stored(code)
    page = (await small_house.http("GET", f"/r/{code}")).text
    assert '<meta property="og:title" content="Peppa Tencia · Sobremesa">' in page
    assert await small_house.stored(code) == before


def docs(page):
    return (ROOT / "docs" / f"{page}.md").read_text()


def test_the_docs_name_every_flag_route_code_and_metric():
    flags = [f"--{field.name.replace('_', '-')}" for field in dataclasses.fields(Settings)]
    counted = re.findall(r'"(sobremesa_\w+)"', (ROOT / metrics.__file__).read_text())
    for page, names in {
        "configuration": flags,
        "protocol": [*Code, *(f"{each.method} {each.path}" for each in ENDPOINTS)],
        "operations": counted,
    }.items():
        assert [name for name in names if f"`{name}" not in docs(page)] == []
