"""A move goes back when the others agree, and tricks that cannot score ask nothing."""

from playwright.async_api import expect

from protocol.messages import AnswerTakeBack
from tests.browser.company import holds, seated_at
from tests.browser.table.positions import cards_in, tap
from tests.browser.visitors import NO_PASS
from tests.house import play_out

TAKE_BACK = "Take back my move"


async def test_a_move_goes_back_only_when_the_others_agree(small_house, visit):
    code, guests, tables = await small_house.table("escoba", 3, 3, options={"max_deals": 1})
    before = tables[0].state.view
    first, second, third = ((before["to_move"][0] + n) % 3 for n in range(3))
    ana, bea = [await seated_at(visit, small_house, code, guests[seat]) for seat in (first, third)]
    await expect(ana.button(TAKE_BACK)).to_have_count(0)
    hand = tables[first].state.view["hand"]
    await ana.take_turn()
    await bea(".hand .card").first.click()
    await bea.press("Play it next")
    await expect(bea(".hand .tag")).to_have_text("Next")
    await expect(bea.button(TAKE_BACK)).to_have_count(0)

    await ana.press(TAKE_BACK, "Cancel")
    await expect(bea(".banner")).to_have_count(0)
    await ana.press(TAKE_BACK)
    await bea.press("Yes")
    await ana.sees(f"Waiting for Guest {second} to agree.")
    await tables[second].send(AnswerTakeBack("yes", agree=True))
    await bea.sees(f"Guest {first} took a move back.")
    await holds(ana, hand)
    assert await cards_in(bea(".felt .card")) == set(before["table"])
    # The card that Bea had asked for was meant for another table.
    await expect(bea(".hand .tag, .hand .raised")).to_have_count(0)

    await ana.take_turn()
    await ana.press(TAKE_BACK)
    await bea.press("No")
    await ana.sees(f"Guest {third} said no, so the move stands.")
    await expect(ana.button(TAKE_BACK)).to_have_count(0)

    end, *_ = await play_out(*tables)
    await ana.open(f"/m/{end.room.match}")
    await ana.sees("1 move was taken back.")


async def test_dead_tricks_ask_nothing_of_the_player(seated):
    hands = ["5d 6d", "7d 8d", "9d 10d", "3s 4s"]
    player, _ = await seated("hearts", hands, **NO_PASS, leaders=(0, 0), played="1c 2c 3c 4c")
    await player.sees("The rest plays itself.")
    await tap(player, "5d")
    await expect(player(".hand.asked, .hand .raised")).to_have_count(0)
    await expect(player(".commit")).to_have_attribute("aria-disabled", "true")
