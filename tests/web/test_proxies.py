"""Behind a proxy: who is asking, which address invites use, and what is under a sub-path."""

import socket

import httpx
import pytest
from starlette.requests import HTTPConnection

from bench import rig
from bench.proxies import Nginx
from protocol.api import NewRoom
from protocol.client import Api, split_link
from server.settings import Settings
from server.web import addresses, assets
from server.web.uvicorn_adapter import server_config
from tests.conftest import need
from tests.engine.tables import refused
from tests.house import play_out


async def arriving(peer, headers, settings):
    """A request to localhost:8000, as the application sees it."""
    seen = []

    async def app(scope, receive, send):
        seen.append(scope)

    scope = {"type": "http", "scheme": "http", "path": "/", "query_string": b""}
    scope |= {"client": (peer, 1), "server": ("127.0.0.1", 8000)}
    given = {"host": "localhost:8000"} | headers
    scope["headers"] = [(name.encode(), value.encode()) for name, value in given.items()]
    config = server_config(settings, lambda: app)
    config.load()
    await config.loaded_app(scope, None, None)
    return HTTPConnection(seen[0])


@pytest.mark.parametrize(
    ("trusted", "peer", "forwarded", "address"),
    [
        ("172.18.0.1/16", "172.18.5.5", "203.0.113.1", "203.0.113.1"),
        ("10.0.0.1", "::ffff:10.0.0.1", "203.0.113.1", "203.0.113.1"),
        ("::ffff:10.0.0.1", "10.0.0.1", "203.0.113.1:4000", "203.0.113.1"),
        ("fd00::/8", "fd00::1", "[2001:db8::1]:4000", "2001:db8::/64"),
        ("10.0.0.0/8", "10.0.0.1", "198.51.100.9, 203.0.113.1, 10.0.0.2", "203.0.113.1"),
        ("10.0.0.0/8", "10.0.0.1", "10.0.0.7", "10.0.0.7"),
        ("10.0.0.1, 10.0.0.2", "10.0.0.2", "", "10.0.0.2"),
        ("10.0.0.1", "10.0.0.2", "203.0.113.1", "10.0.0.2"),
        ("*", "10.0.0.2", "203.0.113.1", "203.0.113.1"),
        ("10.0.0.1", "10.0.0.1", "x" * 1000, "unknown"),
        ("10.0.0.1", "127.0.0.1", "203.0.113.1", "127.0.0.1"),
        ("", "127.0.0.1", "203.0.113.1", "127.0.0.1"),
    ],
)
async def test_the_sender_is_the_nearest_hop_that_is_not_a_trusted_proxy(
    trusted, peer, forwarded, address
):
    request = await arriving(
        peer, {"x-forwarded-for": forwarded}, Settings(trusted_proxies=trusted)
    )
    assert addresses.address_of(request) == address


@pytest.mark.parametrize("settings", [Settings(), Settings(share=True, trusted_proxies="10.0.0.1")])
@pytest.mark.parametrize(
    ("peer", "address"),
    [
        ("127.0.0.1", "203.0.113.1"),
        ("::1", "203.0.113.1"),
        ("::ffff:127.0.0.1", "203.0.113.1"),
        ("192.168.1.9", "192.168.1.9"),
    ],
)
async def test_a_proxy_or_tunnel_on_this_machine_is_believed_with_no_flag(settings, peer, address):
    headers = {"x-forwarded-for": "198.51.100.9,203.0.113.1", "x-forwarded-proto": "https"}
    request = await arriving(peer, headers, settings)
    assert addresses.address_of(request) == address
    assert request.url.is_secure == (address != peer)


@pytest.mark.parametrize(
    ("peer", "headers", "host"),
    [
        ("127.0.0.1", {}, "192.168.1.5"),
        ("172.18.0.1", {}, "localhost"),
        ("172.18.0.4", {"x-forwarded-for": "172.18.0.1"}, "localhost"),
        ("172.18.0.4", {"x-forwarded-for": "127.0.0.1"}, "localhost"),
    ],
    ids=["direct", "a published port", "Compose", "Compose, seeing loopback"],
)
async def test_invites_use_our_network_address_only_if_the_browser_is_here(
    monkeypatch, peer, headers, host
):
    monkeypatch.setattr(addresses, "network_address", lambda: "192.168.1.5")
    settings = Settings(host="0.0.0.0", trusted_proxies="172.16.0.0/12")
    assert (
        addresses.public_base(await arriving(peer, headers, settings), settings)
        == f"http://{host}:8000"
    )


async def test_a_default_port_in_the_public_url_does_not_shut_out_its_own_pages():
    settings = Settings(public_url="https://Example.org:443/cards")
    addresses.check_origin(
        await arriving("::1", {"origin": "https://example.org"}, settings), settings
    )
    with refused("bad_origin"):
        addresses.check_origin(
            await arriving("::1", {"origin": "https://example.com"}, settings), settings
        )


async def behind_nginx(house, folder, edits, prefix=""):
    """deploy/nginx.conf with those edits, in front of a node whose public URL has the prefix."""
    need("nginx")
    proxy = Nginx(folder, [upstream := rig.Process(folder)])
    node = await house.node(public_url=proxy.url + prefix)
    text = (folder / "nginx.conf").read_text().replace(f":{upstream.port} ", f":{node.port} ")
    for old, new in edits.items():
        assert old in text
        text = text.replace(old, new)
    (folder / "nginx.conf").write_text(text)
    proxy.answers = lambda: socket.create_connection(("127.0.0.1", proxy.port)).close() is None
    return proxy


@pytest.mark.parametrize("target", ["sobremesa/;", "sobremesa;"], ids=["stripped", "not stripped"])
async def test_everything_works_under_a_sub_path(small_house, tmp_path, target):
    edits = {"location / {": "location /cards/ {", "http://sobremesa;": f"http://{target}"}
    with await behind_nginx(small_house, tmp_path, edits, "/cards") as proxy:
        async with Api(f"{proxy.url}/cards/") as api, httpx.AsyncClient() as browser:
            await api.become_guest("Ana")
            invite = await api.host(NewRoom("scopa", 2, options={"max_deals": 1}))
            assert split_link(invite.url) == (f"{proxy.url}/cards", invite.code)
            async with api.join(invite.code) as table:
                await table.start()
                assert (await play_out(table))[0].view["winners"]
            moved = await browser.get(f"{invite.url}/?a=b")
            assert moved.headers["location"] == f"/cards/r/{invite.code}?a=b"
            script = f"/cards/static/{assets.manifest().main[0]}"
            assert f'"{script}"' in (await browser.get(invite.url)).text
            assert (await browser.get(proxy.url + script)).status_code == 200


async def test_the_prefix_is_a_whole_segment(small_house):
    await small_house.node(public_url="https://example.org/cards")
    expected = {"/cards": 200, "/cardsme": 404, "/cards/healthz": 200, "/healthz": 200}
    assert {p: (await small_house.http("GET", p)).status_code for p in expected} == expected


async def test_a_proxy_that_drops_the_upgrade_is_named(small_house, tmp_path, caplog):
    edits = {"proxy_set_header Upgrade $http_upgrade;": ""}
    with await behind_nginx(small_house, tmp_path, edits) as proxy:
        async with Api(proxy.url) as api:
            with refused("bad_message", "proxy"):
                await api.join("PRIVATE").__aenter__()
    response = await small_house.http("GET", "/ws/v1/PRIVATE")
    assert (response.status_code, response.json()["error"]["code"]) == (426, "bad_message")
    assert "Upgrade" in response.json()["error"]["message"]

    def warnings():
        return [line for line in caplog.messages if "plain HTTP" in line]

    assert len(warnings()) == 1
    await small_house.skip(60)
    await small_house.http("GET", "/ws/v1/PRIVATE")
    assert ["PRIVATE" in line for line in warnings()] == [False, False]


@pytest.mark.parametrize(
    ("path", "kind"),
    [("/m/", "html"), ("/me/x", "html"), ("//other.example/", "html"), ("/api/v2", "json")],
)
async def test_a_path_that_leads_nowhere_gets_a_page_unless_a_program_asks(small_house, path, kind):
    response = await small_house.http("GET", path)
    assert (response.status_code, kind in response.headers["content-type"]) == (404, True)


async def test_the_python_client_reaches_loopback_without_the_proxy(small_house, monkeypatch):
    with socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        for name in ("http_proxy", "https_proxy", "ws_proxy"):
            monkeypatch.setenv(name, f"http://127.0.0.1:{refusing.getsockname()[1]}")
        _, _, (table,) = await small_house.table(people=1, start=False)
    assert table.connected
