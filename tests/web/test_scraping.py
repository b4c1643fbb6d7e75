"""The metrics answer a scraper, and never a visitor."""

import socket

import httpx
import pytest

from bench import rig
from server.settings import Settings


@pytest.fixture(scope="module")
def node(tmp_path_factory):
    with rig.Node(tmp_path_factory.mktemp("node")) as node:
        yield node


def test_a_scraper_on_this_machine_is_led_to_a_port_that_only_it_can_reach(node):
    answer = httpx.get(f"{node.url}/metrics", follow_redirects=True)
    assert "sobremesa_sockets 0.0" in answer.text
    assert answer.url.port != node.port
    assert answer.url.host == Settings().metrics_host == "127.0.0.1"


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ("Host: 127.0.0.1:{port}", b"307"),
        ("Host: 127.0.0.1:{metrics}", b"404"),
        ("Host: cards.example.org", b"404"),
        ("Host: 127.0.0.1:{port}\r\nX-Forwarded-For: 127.0.0.1", b"404"),
    ],
    ids=["a proxy that adds nothing", "a forged port", "a proxy", "a forged sender"],
)
def test_whatever_reaches_the_players_port_gets_no_metrics(node, headers, status):
    metrics = httpx.URL(httpx.get(f"{node.url}/metrics").headers["location"]).port
    headers = headers.format(port=node.port, metrics=metrics)
    with socket.create_connection(("127.0.0.1", node.port)) as peer:
        peer.sendall(f"GET /metrics HTTP/1.1\r\n{headers}\r\nConnection: close\r\n\r\n".encode())
        answer = peer.makefile("rb").read()
    assert (answer.split()[1], b"sobremesa_sockets" in answer) == (status, False)


def test_a_scraper_elsewhere_is_given_a_port_that_serves_nothing_else(tmp_path):
    port = rig.free_port()
    node = rig.Node(tmp_path, "--metrics-host", "127.0.0.2", "--metrics-port", str(port))
    with node, httpx.Client(base_url=f"http://127.0.0.2:{port}") as scraper:
        assert "sobremesa_sockets" in scraper.get("/metrics").text
        assert {scraper.get(path).status_code for path in ("/", "/api/v1/games")} == {404}
        upgrade = {"Connection": "Upgrade", "Upgrade": "websocket"}
        upgrade |= {"Sec-WebSocket-Version": "13", "Sec-WebSocket-Key": "A" * 22 + "=="}
        assert scraper.get("/ws/v1/CODE", headers=upgrade).status_code == 404
    assert "Traceback" not in node.log.read_text()
