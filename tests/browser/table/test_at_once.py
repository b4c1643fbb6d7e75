"""A move is shown before the server answers, and the next one can be prepared while waiting."""

from playwright.async_api import expect

from tests.browser.table.positions import cards_in, play, put_down, tap, view_on_turn
from tests.browser.visitors import NO_PASS

HOLD_BACK = """() => {
  const [send, held] = [WebSocket.prototype.send, []];
  WebSocket.prototype.send = function (data) { held.push([this, data]); };
  window.release = () => {
    WebSocket.prototype.send = send;
    for (const [socket, data] of held) if (socket.readyState === 1) socket.send(data);
  };
}"""
COUNT_FLIGHTS = """() => {
  window.flights = 0;
  const count = ({addedNodes: [node]}) => (window.flights += node?.matches?.(".ghost") ?? 0);
  new MutationObserver((all) => all.forEach(count)).observe(document.body, {childList: true});
}"""


async def hold_back(player):
    """What the page writes to the server stays with it until `release()`."""
    await player.page.evaluate(HOLD_BACK)


async def test_a_capture_flies_at_once_and_only_once_and_is_seen_to_be_late(seated):
    player, (_, rival) = await seated(
        "escoba", ["7b", ""], motion="no-preference", table="8c 2e", stock="1o 2o 3o 4o 5o 6o"
    )
    await hold_back(player)
    await player.page.evaluate(COUNT_FLIGHTS)
    await put_down(player, "7b")
    await player.sees("Your move is not in yet")
    assert await cards_in(player("[data-card]")) == {"2e"}
    assert await player.page.evaluate("flights") == 2
    assert rival.state.view["table"] == ["8c", "2e"]
    await player.page.evaluate("release()")
    await expect(player(".hand .card")).to_have_count(3)
    assert await player.page.evaluate("flights") == 2
    await expect(player(".late")).to_have_count(0)


async def test_a_card_whose_turn_has_passed_comes_back_with_the_reason(seated):
    player, (own, _) = await seated("escoba", ["7b 1o 2o", "1c 2c"], table="8c")
    await hold_back(player)
    await put_down(player, "7b")
    await tap(player, "2o")
    await player.press("Play it next")
    await play(own, "1o")
    await player.card("7b").wait_for()
    await player.page.evaluate("release()")
    await player.sees("Too late: that turn had already been played.")
    assert await cards_in(player(".hand .card")) == {"7b", "2o"}
    assert await cards_in(player(".lying .card")) == {"8c", "1o"}
    assert await player(".raised").count() == 0


async def test_the_next_card_is_played_only_if_asked_for_and_still_the_same_move(seated):
    hands = ["7b 1o 2o 10c", "1c 1e 1b 9b"]
    player, (_, rival) = await seated("escoba", hands, table="8c 10e", dealer=0)
    await tap(player, "7b 8c")
    await player.press("Play it next")
    await play(rival, "1c")
    assert (await view_on_turn(rival, "10e 1c"))["last_capture"]["card"] == "7b"

    await tap(player, "1o")
    await play(rival, "1e")
    await expect(player(".hand.asked .raised")).to_have_attribute("data-card", "1o")
    await player.page.clock.run_for(1000)
    await player.press("Lay it down")
    await view_on_turn(rival, "10e 1c 1e 1o")

    await tap(player, "2o")
    await player.press("Play it next")
    await play(rival, "1b")
    await player.sees("Not played: it would be another move.")
    assert await cards_in(player(".hand .raised")) == {"2o"}


async def test_a_card_asked_for_before_the_lead_is_never_discarded_by_surprise(seated):
    hands = ["8e 2o", "3c 4c", "5c 6c", "7b 9b"]
    player, tables = await seated("peppa", hands, **NO_PASS, leaders=(3,))
    await tap(player, "8e")
    await player.sees("The Uomo Nero is picked out")
    await player.press("Play it next")
    await player.sees("It will be played if someone leads swords.")
    await play(tables[3], "7b")
    await player.sees("Not played: it would be another move.")
    assert await cards_in(player(".cross .card")) == {"7b"}
