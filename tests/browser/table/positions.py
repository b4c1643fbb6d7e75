"""Ways to set out cards, tap them and read them."""

from protocol.views import Build
from tests.engine.tables import cards

FULL_CASSINO = "1h 1d 2h 2d 3h 3d 4h 4d 5h 6d 7h 11s 12s 13s"
"""With `FULL_CASSINO_HAND`, there are 1,754 legal moves."""
FULL_CASSINO_HAND = "10s 9s 1s 8c"


def build(value, owner, pile, multiple=False):
    return Build(value, owner, cards(pile), multiple)


async def cards_in(locator):
    return {await card.get_attribute("data-card") for card in await locator.all()}


async def tap(player, taps):
    for card in cards(taps):
        await player.card(card).click()


async def tap_again(player, card):
    """Long enough after the last tap not to be taken for its bounce."""
    await player.page.clock.run_for(1000)
    await tap(player, card)


async def put_down(player, card):
    await tap(player, card)
    await player(".commit").click()


async def play(table, card):
    state = await table.until(lambda state: any(move.card == card for move in state.legal))
    await table.move(state, next(move for move in state.legal if move.card == card))


async def view_on_turn(table, lying=None):
    """Once it is that player's turn, and with `lying`, once those cards are on the table."""

    def has_come(state):
        return state.legal and (lying is None or tuple(state.view["table"]) == cards(lying))

    return (await table.until(has_come)).view
