"""A process never runs out of files, and whoever tries to make it keeps nobody else out."""

import socket
import sys
from collections import Counter
from contextlib import ExitStack

import httpx
import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bench import rig
from server.networks import networks_in
from server.web.uvicorn_adapter.connection_limits import ConnectionLimits
from tests.web.test_connections import UPGRADE

PROXY = "10.0.0.1"
FILES = 256


class Connection:
    def __init__(self, limits, host):
        self.host, self.is_open = host, True
        limits.add(self, (host, 1))

    def abort(self):
        self.is_open = False


@given(st.lists(st.tuples(st.sampled_from([PROXY, "10.0.0.2", "10.0.0.3"]), st.booleans())))
def test_a_newcomer_always_gets_in_and_the_bounds_always_hold(arrivals):
    limits, held = ConnectionLimits(16, networks_in(PROXY)), []
    for host, stays in arrivals:
        held.append(Connection(limits, host))
        assert held[-1].is_open
        if not stays:
            limits.discard(held.pop())
        counts = Counter(each.host for each in held if each.is_open)
        assert counts.total() <= 4
        assert max(counts["10.0.0.2"], counts["10.0.0.3"]) <= 2


@pytest.mark.parametrize(("host", "count"), [("10.0.0.2", 128 * 6), (PROXY, 4096)])
def test_a_club_or_a_proxy_keeps_every_connection(host, count):
    limits = ConnectionLimits(65_536, networks_in(PROXY))
    held = [Connection(limits, host) for _ in range(count)]
    assert all(each.is_open for each in held)


def test_one_too_many_displaces_the_idlest_from_the_same_address():
    limits = ConnectionLimits(16, [])
    other, busy, idle = (Connection(limits, host) for host in ("::1", "fd00::1", "fd00::2"))
    limits.mark_active(busy)
    Connection(limits, "fd00::3")
    assert (other.is_open, busy.is_open, idle.is_open) == (True, True, False)


@pytest.fixture(scope="module")
def cramped(tmp_path_factory):
    program = ("/bin/sh", "-c", f'ulimit -n {FILES}; exec "$0" -m server "$@"', sys.executable)
    with rig.Node(tmp_path_factory.mktemp("node"), program=program) as node:
        yield node
    assert "open files" not in node.log.read_text()


def connect(stack, node, source):
    address = ("127.0.0.1", node.port)
    return stack.enter_context(socket.create_connection(address, rig.PATIENCE, (source, 0)))


def test_more_connections_than_files_keep_nobody_out(cramped):
    with ExitStack() as stack:
        for _ in range(2 * FILES):
            connect(stack, cramped, "127.0.0.2")
        assert httpx.get(f"{cramped.url}/readyz", timeout=rig.PATIENCE).status_code == 200
        assert psutil.Process(cramped.pid).num_fds() < FILES / 2


def test_sockets_beyond_the_files_are_refused_and_pages_are_still_served(cramped):
    with ExitStack() as stack:
        statuses = set()
        for _ in range(FILES):
            peer = connect(stack, cramped, "127.0.0.3")
            peer.sendall(UPGRADE)
            statuses.add(peer.recv(12))
        assert statuses == {b"HTTP/1.1 101", b"HTTP/1.1 503"}
        assert httpx.get(f"{cramped.url}/readyz", timeout=rig.PATIENCE).status_code == 200
