"""The generated descriptions and the docs, held to what the server does."""

import dataclasses
import re

import jsonschema
from openapi_spec_validator import validate

from bench.rig import ROOT
from protocol import messages
from protocol.errors import Code
from server import metrics
from server.settings import Settings
from server.web.routes import ENDPOINTS
from tests.house import play_out
from tests.players.moderated import ADMIN_TOKEN, admin, listed, player_of, rank


def check(value, schema, document):
    jsonschema.validate(value, schema | {"components": document["components"]})


async def test_every_route_answers_as_openapi_says(small_house, push_service):
    house = small_house
    await house.node(admin_token=ADMIN_TOKEN, push_hosts=push_service.host)
    code, (guest, other), tables = await house.table(options={"max_deals": 1})
    end, others_end = await play_out(*tables)
    await rank(house, other)
    guided = await house.http("POST", "/api/v1/guided-deals", guest, json={"game": "escoba"})
    (alone,) = await play_out(await house.join(guest, guided.json()["code"]))
    document = await house.get("/openapi.json")
    validate(document)

    async def made(path, **body):
        return await house.http("POST", f"/api/v1{path}", guest, json=body)

    met = {"room": code, "person": others_end.person}
    transfer = (await made("/me/transfers")).json()["url"].partition("#")[2]
    await made("/transfers", code=(await made("/me/transfers")).json()["url"].partition("#")[2])
    await made("/reports", **met)
    await made("/me/blocks", **met)
    await admin(house, "POST", f"/players/{player_of(await house.guest())}/unlisting")
    await tables[0].send(messages.Keep("k", "Fridays"))
    await tables[0].send(messages.SetPlan("p", house.clock.now() + 3600, "Europe/Rome"))
    bodies = {
        "Name": {"name": "N"},
        "ProfileChange": {"face": "cat"},
        "NewRoom": {"game": "scopa", "seats": 2},
        "QuickMatch": {"game": "scopa"},
        "TransferCode": {"code": transfer},
        "RecoveryCode": (await house.http("POST", "/api/v1/me/recovery", guest)).json(),
        "NewReport": met,
        "NewBlock": met,
        "NewLeaderboardReport": {"game": "escoba", "rank": 1, "name": "Guest 1"},
        "Retry": {"seat": 0, "frame": 0},
        "PushSubscription": push_service.device("").subscription,
        "Hours": {"start": "22:00", "end": "08:00"},
        "NewGuidedDeal": {"game": "escoba"},
    }
    ids = {
        "code": code,
        "match": end.room.match,
        "deal": 0,
        "player": player_of(other),
        "device": (await house.get("/me/devices", guest))["devices"][1]["device"],
        "block": (await house.get("/me/blocks", guest))["blocks"][0]["block"],
        "report": (await listed(house, "reports"))[0]["report"],
        "action": (await listed(house, "actions"))[0]["action"],
    }
    operator = await house.api(token=ADMIN_TOKEN)
    # Whatever takes something away comes after all that needs it.
    for endpoint in sorted(ENDPOINTS, key=lambda e: (e.method == "DELETE", e.path == "/me")):
        if endpoint.path.startswith("/tournaments"):  # Their own tests hold them to the document.
            continue
        template = f"/api/v1{endpoint.path}"
        with_bots = endpoint.path.startswith("/rooms/{code}/matches/")
        own = {"code": alone.room.code, "match": alone.room.match} if with_bots else {}
        path = template.format(**ids | own)
        response = await house.http(
            endpoint.method,
            path,
            operator if endpoint.token == "admin" else guest,
            json=endpoint.body and bodies[endpoint.body.__name__],
            params={"name": "Guest 1"} if "name" in endpoint.query else None,
        )
        described = document["paths"][template][endpoint.method.lower()]["responses"]
        # With no search worker, only the coach refuses.
        status = "default" if path.endswith(("review", "coaching")) else str(response.status_code)
        assert status in described, (path, response.text)
        if response.headers["content-type"].startswith("text/"):
            assert list(described[status]["content"]) == ["text/*"]
        elif response.content:
            schema = described[status]["content"]["application/json"]["schema"]
            check(response.json(), schema, document)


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


def test_the_docs_name_every_flag_code_and_metric():
    flags = [f"--{field.name.replace('_', '-')}" for field in dataclasses.fields(Settings)]
    counted = re.findall(r'"(sobremesa_\w+)"', (ROOT / metrics.__file__).read_text())
    for page, names in {
        "configuration": flags,
        "protocol": list(Code),
        "operations": counted,
    }.items():
        assert [name for name in names if f"`{name}" not in docs(page)] == []


def test_the_docs_name_every_route():
    names = ("protocol", "guests", "moderation", "push", "coach", "tournaments")
    pages = "".join(map(docs, names))
    routes = [f"{each.method} {each.path}" for each in ENDPOINTS]
    assert [route for route in routes if not re.search(f"`{re.escape(route)}[`?]", pages)] == []
