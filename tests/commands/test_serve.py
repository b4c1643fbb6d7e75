"""The server as a process: starting, failing to, draining, and behind a proxy."""

import asyncio
import json
import signal
import socket
import sys
from contextlib import AsyncExitStack

import httpx
import psutil
import pytest

from bench import rig
from bench.proxies import Nginx
from protocol.api import NewRoom
from protocol.client import Api
from server import cli
from tests.conftest import need, sobremesa
from tests.house import play_out


def one_line(*flags, **environment):
    status, out, errors = sobremesa("serve", *flags, **environment)
    assert (status > 0, out, errors.count("\n")) == (True, "", 1), errors
    return errors


@pytest.fixture
def refusal(monkeypatch, capsys):
    """The same with no process of its own, for what is refused before anything is set up."""

    def refusal(*flags, **environment):
        monkeypatch.setattr(sys, "argv", ["sobremesa", "serve", *map(str, flags)])
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        with pytest.raises(SystemExit) as ended:
            cli.main()
        out, errors = capsys.readouterr()
        assert (ended.value.code > 0, out, errors.count("\n")) == (True, "", 1), errors
        return errors

    return refusal


def test_a_busy_port_is_one_line(tmp_path, refusal):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert f"port {port} is already in use" in refusal("--data", tmp_path, SOBREMESA_PORT=port)


def test_the_metrics_cannot_have_the_players_port(refusal):
    port = rig.free_port()
    assert "must differ" in refusal("--port", port, "--metrics-port", port)


def test_an_unreachable_redis_is_one_line_without_its_password():
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        said = one_line("--port", 0, "--redis", f"redis://:hush@127.0.0.1:{ours.getsockname()[1]}")
    assert ("cannot reach Redis" in said, "hush" in said) == (True, False)


def test_a_data_folder_that_cannot_be_used_is_one_line(tmp_path):
    (tmp_path / "file").touch()
    assert "cannot use the data folder" in one_line("--port", 0, "--data", tmp_path / "file/data")
    (tmp_path / "sobremesa.sqlite3").write_text("not a database, and long enough to show it")
    assert "not a database" in one_line("--port", 0, "--data", tmp_path)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--workers 2", "needs --redis"),
        ("--bot-delay -1", "0 or more"),
        ("--prot 1", "--prot"),
        ("--trusted-proxies 10.0.0.1,nginx", "'nginx' is not an IP address"),
        ("--public-url https://example.org/a?b", "between slashes"),
        ("--public-url https://example.org/api/cards", "cannot start with /api"),
        ("--admin-token sésame", "printable ASCII"),
    ],
)
def test_a_bad_flag_is_one_line(refusal, flags, cause):
    assert cause in refusal(*flags.split())


def test_it_says_where_it_is_and_that_sqlite_serves_one_process(tmp_path):
    with rig.Node(tmp_path) as node:
        assert "another Sobremesa is using" in one_line("--port", 0, "--data", tmp_path / "data")
        assert node.stop(signal.SIGINT) == 0
    assert f"Sobremesa is at {node.url}\n" in node.log.read_text()
    assert "--host 0.0.0.0" in node.log.read_text()


def metrics_of(node):
    return httpx.get(f"{node.url}/metrics", follow_redirects=True).text


async def seat_four(stack, url):
    guests = [await stack.enter_async_context(Api(url)) for _ in range(4)]
    for guest in guests:
        await guest.become_guest("Private name")
    code = (await guests[0].host(NewRoom("peppa", 4, options={"max_deals": 2}))).code
    tables = [await stack.enter_async_context(guest.join(code)) for guest in guests]
    for table in tables:
        await table.sit()
    await tables[0].start()
    return code, guests, tables


async def test_behind_nginx_on_a_cluster_a_node_drains_and_nobody_notices(cluster_url, tmp_path):
    need("nginx")
    flags = ("--redis", cluster_url, "--bot-delay", "0")
    async with AsyncExitStack() as stack:
        nodes = [stack.enter_context(rig.Node(tmp_path / name, *flags)) for name in "ab"]
        proxy = stack.enter_context(Nginx(tmp_path, nodes))
        code, guests, tables = await seat_four(stack, proxy.url)
        # The proxy keeps a room on one node, and that is the one to drain.
        nodes.sort(key=lambda n: "sobremesa_sockets 0.0" in metrics_of(n))
        assert "sobremesa_sockets 0.0" not in metrics_of(nodes[0])
        seen = []
        for table in tables:
            table.on_message = seen.append

        async def choose(state):
            if state.seat == 0 and len(state.view["hand"]) == 5 and not state.view["deal"]:
                nodes[0].send(signal.SIGTERM)
                await asyncio.to_thread(nodes[0].popen.wait)
            return state.legal[0]

        ends = await play_out(*tables, choose=choose)
        assert httpx.get(f"{proxy.url}/metrics").status_code == 404
    assert nodes[0].popen.returncode == 0
    assert len({tuple(end.view["totals"]) for end in ends}) == 1
    assert not [m for m in seen if hasattr(m, "room") and any(s.stand_in for s in m.room.seats)]
    logs = "".join(process.log.read_text() for process in (*nodes, proxy))
    events = [json.loads(line)["event"] for line in logs.splitlines() if line.startswith("{")]
    assert "node stopped" in events
    assert not [s for s in (code, "Private name", *(g.token for g in guests)) if s in logs]


async def test_workers_share_a_port_their_rooms_and_their_metrics(redis_url, tmp_path):
    async with AsyncExitStack() as stack:
        flags = ("--redis", redis_url, "--bot-delay", "0", "--workers", "2")
        node = stack.enter_context(rig.Node(tmp_path, *flags))
        rig.wait_until(lambda: node.log.read_text().count("node started") == 2, "both workers")
        _, _, tables = await seat_four(stack, node.url)
        await play_out(*tables)
        metrics = metrics_of(node)
        children = psutil.Process(node.pid).children()
    assert "sobremesa_sockets 4.0" in metrics
    assert "sobremesa_move_seconds_count 88.0" in metrics
    rig.wait_until(lambda: all(map(rig.has_ended, children)), "the workers to follow their parent")


def workers_of(node):
    children = psutil.Process(node.pid).children()
    return [child for child in children if "--multiprocessing-fork" in child.cmdline()]


def test_a_worker_that_dies_while_redis_is_down_is_replaced(own_redis, tmp_path):
    def logged(words, times):
        rig.wait_until(lambda: node.log.read_text().count(words) == times, words)

    with rig.Node(tmp_path, "--redis", own_redis.url, "--workers", "2") as node:
        logged("node started", 2)
        own_redis.stop()
        workers_of(node)[0].kill()
        logged("waiting for the store", 1)
        assert httpx.get(f"{node.url}/healthz").status_code == 200
        own_redis.start()
        logged("node started", 3)
        assert httpx.get(f"{node.url}/readyz").status_code == 200

        own_redis.stop()
        workers_of(node)[0].kill()
        logged("waiting for the store", 2)
        assert node.stop(signal.SIGTERM) == 0


def test_what_kubernetes_sets_for_services_of_our_name_is_ignored(tmp_path, refusal):
    links = {
        "PORT": "tcp://127.0.0.1:8000",
        "PORT_8000_TCP": "tcp://127.0.0.1:8000",
        "PORT_8000_TCP_PORT": "8000",
        "SERVICE_HOST": "127.0.0.1",
        "REDIS_PORT": "tcp://127.0.0.1:6379",
        "REDIS_SERVICE_PORT": "6379",
    }
    environment = {f"SOBREMESA_{name}": value for name, value in links.items()}
    # This refusal comes after every setting has been read, and before port 8000 is taken.
    assert "needs --redis" in refusal("--workers", 2, "--data", tmp_path, **environment)


def test_in_a_container_it_does_not_offer_its_own_address(tmp_path):
    assert "container=oci" in (rig.ROOT / "Dockerfile").read_text()
    node = rig.Node(tmp_path, "--host", "0.0.0.0")
    node.environment["container"] = "oci"
    with node:
        assert f'content="{node.url}/static/' in httpx.get(node.url).text
    assert "on your network" not in node.log.read_text()


def test_a_refusal_is_sent_before_a_connection_is_cut(tmp_path):
    """A real process has uvloop, which writes differently from the loop that tests run in."""
    with rig.Node(tmp_path) as node:
        for sent, status in {b"GET /" + b"x" * 33_000: b"431", b"nonsense\r\n": b"400"}.items():
            with socket.create_connection(("127.0.0.1", node.port)) as peer:
                peer.sendall(sent)
                assert peer.recv(12) == b"HTTP/1.1 " + status
    assert "Traceback" not in node.log.read_text()
