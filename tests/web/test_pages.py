"""The browser client's page and files, as the server sends them."""

import gzip
import json
import re

import pytest

from bench.rig import ROOT
from protocol import messages
from server.web import assets, pages


def given_in(page):
    return json.loads(re.search(r'id="given">(.*?)</script>', page)[1])


def files_in(page):
    return re.findall(r'(?:href|src)="(/static/[^"]+)"', page)


def test_the_server_and_the_client_have_the_same_routes():
    source = (ROOT / "client_demo/web/routes.js").read_text()
    served = {re.sub(r"{\w+}", "*", path) for path in pages.PAGES}
    assert set(re.findall(r'^  "(/[^"]*)": ', source, re.MULTILINE)) == served | {"/r/*"}


async def test_scripts_styles_and_strings_are_compressed_and_never_asked_for_again(small_house):
    page = (await small_house.http("GET", "/daily")).text
    names = [name for name in files_in(page) if name.endswith((".js", ".css", ".json"))]
    assert len(names) > 3
    for name in names:
        sent = await small_house.http("GET", name, headers={"Accept-Encoding": "gzip"})
        assert sent.content == (assets.BUNDLE / name[1:]).read_bytes()
        smaller = len(gzip.compress(sent.content)) < len(sent.content)  # A few bytes only grow.
        assert sent.headers.get("content-encoding") == ("gzip" if smaller else None)
        assert "immutable" in sent.headers["cache-control"]


async def test_what_keeps_its_name_through_an_upgrade_is_asked_for_again(small_house):
    for name in ("version.txt", "service-worker.js", "manifest.webmanifest", "pages/home.js"):
        sent = await small_house.http("GET", f"/static/{name}")
        assert (sent.status_code, sent.headers["cache-control"]) == (200, "max-age=0, public")
    assert (await small_house.http("GET", "/")).headers["cache-control"] == "no-store"


async def test_only_the_bundles_files_are_sent(small_house):
    for name in ("index.html", "%2e%2e/manifest.json", "locales/de.json", "later-AAAAAAAA.js", ""):
        assert (await small_house.http("GET", f"/static/{name}")).status_code == 404


async def test_the_page_links_the_licence_of_each_library_in_the_bundle(small_house):
    link = re.search(r'rel="license" href="([^"]+)', (await small_house.http("GET", "/")).text)[1]
    named = re.findall(r"^(\S+) \d+\.\d+\.\d+$", (await small_house.http("GET", link)).text, re.M)
    assert {"preact", "htm", "@msgpack/msgpack", "@fontsource-variable/figtree"} <= set(named)


async def test_an_invite_holds_what_the_api_tells_a_stranger_and_names_stay_text(small_house):
    code, (host,), _ = await small_house.table(people=1, start=False)
    name = "</script><!--<b>$root"
    headers = {"Authorization": f"Bearer {host.token}"}
    await small_house.http("PATCH", "/api/v1/me", json={"name": name}, headers=headers)
    page = (await small_house.http("GET", f"/r/{code}")).text
    assert given_in(page)["invite"] == await small_house.get(f"/rooms/{code}")
    assert given_in(page)["answers"]["/games"] == await small_house.get("/games")
    assert given_in(page)["invite"]["seats"][0]["name"] == name
    assert "<b>" not in page


async def test_a_locked_table_shows_nothing_of_itself_in_its_page(small_house):
    code, _, (host,) = await small_house.table("peppa", 4, people=1, start=False)
    assert "Guest 0" in (await small_house.http("GET", f"/r/{code}")).text
    await host.send(messages.SetTable("lock", locked=True))
    sent = await small_house.http("GET", f"/r/{code}")
    assert (sent.status_code, given_in(sent.text)["invite"]) == (200, None)
    assert "Guest 0" not in sent.text
    assert "Peppa" not in sent.text.partition('id="given"')[0]


async def test_a_page_is_served_while_the_store_is_down(open_house, own_redis):
    house = open_house(own_redis.url)
    await house.node()
    own_redis.stop()
    sent = await house.http("GET", "/")
    assert (sent.status_code, given_in(sent.text)["answers"]) == (200, {"/games": None})


@pytest.mark.parametrize(
    ("wishes", "language"),
    [
        ("pt-BR,pt;q=0.9,es;q=0.8,en;q=0.7", "es"),
        ("en;q=0.2, de, IT-ch ; q=0.5", "it"),
        ("fr,es", "fr"),
        ("es;q=0,frr,*", "en"),
        ("it;q=nan,;;,fr;q=0.1", "fr"),
        ("", "en"),
    ],
)
async def test_the_page_is_in_the_best_liked_language_that_we_have(small_house, wishes, language):
    page = (await small_house.http("GET", "/", headers={"Accept-Language": wishes})).text
    assert f'<html lang="{language}">' in page
    assert f'href="/static/locales/{language}-' in page
