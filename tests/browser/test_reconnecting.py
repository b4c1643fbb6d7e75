"""The page leaves a socket that is dead, and keeps one that is only slow."""

import asyncio
from collections import defaultdict

import msgpack
import pytest
from playwright.async_api import expect

from tests.browser.visitors import arrange
from tests.house import eventually

QUIET_SEATED, QUIET, PATIENCE = 2000, 8000, 700


class Network:
    """Stands between the page and its sockets, and can hold frames without closing anything."""

    def __init__(self, cut):
        self.sockets = []
        self.cut = set(cut)
        self.held = defaultdict(list)

    def connect(self, socket):
        number, server = len(self.sockets), socket.connect_to_server()
        self.sockets.append(socket)
        socket.on_message(lambda frame: self._carry((number, "up"), frame, server))
        server.on_message(lambda frame: self._carry((number, "down"), frame, socket))

    def _carry(self, way, frame, to):
        if way in self.cut:
            self.held[way].append(frame)
        else:
            to.send(frame)

    def release(self, number):
        self.cut.remove((number, "down"))
        for frame in self.held.pop((number, "down")):
            self.sockets[number].send(frame)


# What the page has done, as it does it. The relay hears of it only later.
SPY = """() => {
  const { send, close } = WebSocket.prototype;
  const spied = (window.spied = { opened: 0, closed: 0, heard: 0, sent: [] });
  window.WebSocket = class extends WebSocket {
    constructor(...given) {
      super(...given);
      spied.opened++;
      this.addEventListener("message", () => spied.heard++);
    }
    send(frame) {
      spied.sent.push([...frame]);
      send.call(this, frame);
    }
    close() {
      spied.closed++;
      close.call(this);
    }
  };
}"""


async def spied(player, what):
    return await player.page.evaluate(f"spied.{what}")


async def pings(player):
    frames = [msgpack.unpackb(bytes(frame)) for frame in await spied(player, "sent")]
    return frames.count({"type": "ping"})


async def until_heard(player, more_than):
    while await spied(player, "heard") <= more_than:
        await asyncio.sleep(0.01)


async def play(player, card):
    await player.card(card).click()
    await player(".commit").click()


async def is_confirmed(player):
    """The card leaves the hand at once, but only the server passes the turn on."""
    await expect(player(".prompt")).to_contain_text("Guest 1")


async def join_through_network(player, code, cut=()):
    """The page's clock stands still from before the socket opens."""
    network = Network(cut)
    await player.page.route_web_socket("**/ws/**", network.connect)
    await player.page.clock.install()
    await player.open("/")
    await player.page.evaluate(SPY)
    await player.page.get_by_label("Have a code or a link?").fill(code.lower())
    await player.page.clock.pause_at(await player.page.evaluate("Date.now()") / 1000 + 60)
    await player.press("Join")
    while not network.sockets:  # The page's effects wait for a frame.
        await player.page.clock.run_for(16)
    assert network.sockets[0].url.endswith(code)
    return network


@pytest.fixture
async def wired(small_house, visit):
    """A player whose turn it is."""
    code, (guest, _), (own, _) = await small_house.table()
    await arrange(small_house, code, ["1o 2o 3o", "1c 2c 3c"], table="")
    await small_house.leave(own)
    player = await visit(small_house.nodes[0], guest)
    network = await join_through_network(player, code)
    await player.card("1o").wait_for()
    return code, player, network


async def test_someone_who_only_waits_leaves_a_dead_socket(wired):
    _, player, network = wired
    network.cut = {(0, "up"), (0, "down")}
    await player.page.clock.run_for(QUIET_SEATED + PATIENCE + 300)
    assert await spied(player, "opened") == 2
    await play(player, "1o")
    await is_confirmed(player)
    assert await spied(player, "closed") == 1


async def test_someone_seated_in_the_waiting_room_leaves_a_dead_socket_as_soon(small_house, visit):
    code, (_, guest), (host, own) = await small_house.table(start=False)
    await small_house.leave(own)
    player = await visit(small_house.nodes[0], guest)
    network = await join_through_network(player, code)
    await until_heard(player, 0)
    network.cut = {(0, "up"), (0, "down")}
    await host.start()
    await player.page.clock.run_for(QUIET_SEATED + PATIENCE + 300)
    assert await spied(player, "opened") == 2
    await expect(player(".hand .card")).to_have_count(3)


@pytest.mark.parametrize("lost", ["up", "down"])
async def test_a_move_that_got_no_answer_is_sent_again_and_applies_once(wired, small_house, lost):
    code, player, network = wired
    network.cut = {(0, lost)}
    await play(player, "1o")
    await player.page.clock.run_for(PATIENCE + 300)
    await is_confirmed(player)
    assert len(network.sockets) == 2
    assert len((await small_house.stored(code)).play.match.deal.plays) == 1
    await expect(player(".toast")).to_have_count(0)


async def test_a_slow_socket_is_kept_and_is_given_longer_next_time(wired):
    _, player, network = wired
    network.cut = {(0, "down"), (1, "down")}
    await play(player, "1o")
    await player.page.clock.run_for(1500)
    await eventually(lambda: network.held[0, "down"] and network.held[1, "down"])
    network.release(0)
    await is_confirmed(player)
    assert (await spied(player, "opened"), await spied(player, "closed")) == (2, 1)
    network.cut.add((0, "down"))
    await player.page.clock.run_for(QUIET_SEATED + 1500)
    assert (await pings(player), await spied(player, "opened")) == (1, 2)


async def test_a_hidden_page_pings_less_often(wired):
    _, player, _ = wired
    await player.page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    heard = await spied(player, "heard")
    await player.page.clock.run_for(QUIET_SEATED + 300)
    await until_heard(player, heard)
    await player.page.clock.run_for(QUIET - 500)
    assert await pings(player) == 1
    await player.page.clock.run_for(600)
    assert await pings(player) == 2


async def test_a_tab_that_wakes_reconnects_at_once(wired):
    _, player, network = wired
    await network.sockets[0].close()
    while len(network.sockets) == 1:  # The clock stands still, so no back-off can run out.
        await player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        await asyncio.sleep(0.01)
    await play(player, "1o")
    await is_confirmed(player)


async def test_a_hello_that_comes_too_late_signs_nobody_out(small_house, visit):
    code, (_, guest), (_, own) = await small_house.table(start=False)
    await small_house.leave(own)
    player = await visit(small_house.nodes[0], guest)
    network = await join_through_network(player, code, cut=[(0, "up")])
    await eventually(lambda: network.held[0, "up"])
    await small_house.wait(10)
    while not await spied(player, "closed"):
        await asyncio.sleep(0.01)
    await player.page.clock.run_for(QUIET)
    assert guest.token in await player.page.evaluate("JSON.stringify(localStorage)")
    await expect(player.page.get_by_role("button", name="Stand up")).to_be_visible()
