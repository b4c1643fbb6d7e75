"""Both shipped proxies keep a room's sockets on one node, and get round a dead or frozen one."""

import re
import signal
from contextlib import AsyncExitStack, ExitStack, contextmanager

import httpx
import pytest

from bench import rig
from bench.proxies import Caddy, Nginx
from protocol.api import NewRoom
from protocol.client import Api
from protocol.messages import Chat
from tests.conftest import need

PREFIX = "/cards"


@pytest.fixture(scope="module")
def nodes(redis_server, tmp_path_factory):
    redis_server.client.flushall()
    flags = ("--redis", redis_server.url, "--no-rate-limits")
    flags += ("--public-url", f"https://example.org{PREFIX}")
    with ExitStack() as stack:
        yield [stack.enter_context(rig.Node(tmp_path_factory.mktemp(n), *flags)) for n in "ab"]


@pytest.fixture(params=[Nginx, Caddy], ids=["nginx", "caddy"])
def proxy(request, nodes, tmp_path, monkeypatch):
    """Its short timeouts make sense on a server, but a busy machine must not fail a test."""
    need(request.param.__name__.lower())
    proxy = request.param(tmp_path, nodes)
    proxy.settings.write_text(proxy.settings.read_text().replace("500ms", "1500ms"))
    with proxy:
        if isinstance(proxy, Caddy):
            monkeypatch.setenv("SSL_CERT_FILE", str(proxy.authority))
        yield proxy


def sockets_on(nodes):
    pages = [httpx.get(f"{node.url}/metrics", follow_redirects=True).text for node in nodes]
    return [int(re.search(r"^sobremesa_sockets (\d+)", page, re.M)[1]) for page in pages]


@contextmanager
def out_of_action(node, how):
    if how == "dead":
        node.stop()
    else:
        node.send(signal.SIGSTOP)
    try:
        yield
    finally:
        if how == "dead":
            node.start()
        else:
            node.send(signal.SIGCONT)


async def join_together(stack, api, nodes):
    """Four sockets to a new room, with its code typed in four ways, and the node that has them."""
    rig.wait_until(lambda: not any(sockets_on(nodes)), "earlier sockets to close")
    code = (await api.host(NewRoom("escoba", 2))).code
    spellings = (code, code.lower(), f"{code[:3]}-{code[3:]}", f" {code[:5]}%20{code[5:].lower()}")
    tables = [await stack.enter_async_context(api.join(typed)) for typed in spellings]
    counts = sockets_on(nodes)
    assert min(counts) == 0
    return tables, nodes[counts.index(max(counts))]


@pytest.mark.parametrize("prefix", ["", PREFIX])
async def test_a_rooms_sockets_share_a_node_and_rooms_are_spread(proxy, nodes, prefix):
    used = set()
    async with Api(proxy.url + prefix) as api:
        await api.become_guest("Ana")
        for _ in range(40):
            async with AsyncExitStack() as stack:
                used.add((await join_together(stack, api, nodes))[1])
            if len(used) == len(nodes):
                break
    assert used == set(nodes)


@pytest.mark.parametrize("how", ["dead", "frozen"])
async def test_a_room_moves_when_its_node_is_out_of_action(proxy, nodes, how):
    async with Api(proxy.url) as api, AsyncExitStack() as stack:
        await api.become_guest("Ana")
        (speaker, *listeners), home = await join_together(stack, api, nodes)
        await speaker.start()
        with out_of_action(home, how):
            ack = await speaker.send(Chat("line", "Still here"))
            for table in listeners:
                await table.until(lambda state: state.version >= ack.version)
            assert sum(sockets_on([node for node in nodes if node is not home])) >= 4


async def test_no_post_is_lost_in_the_moment_after_a_node_dies(proxy, nodes):
    async with Api(proxy.url) as api:
        with out_of_action(nodes[0], "dead"):
            names = [(await api.become_guest(name)).name for name in "ABCD"]
    assert names == list("ABCD")
