import json

import pytest

from tests.browser.visitors import arrange


@pytest.fixture
def seated(small_house, visit):
    """A visitor in seat 0 at a table of people, who wait to be told what to play."""

    async def sit(game, hands, options=None, motion="reduce", settings=None, touch=False, **fields):
        await small_house.node(bot_delay=1)
        seats = len(hands)
        code, guests, tables = await small_house.table(game, seats, seats, options=options or {})
        await arrange(small_house, code, hands, **fields)
        player = await visit(
            small_house.nodes[0], guests[0], reduced_motion=motion, has_touch=touch
        )
        for name, value in (settings or {}).items():
            script = f"localStorage.setItem('sobremesa.{name}', '{json.dumps(value)}')"
            await player.page.add_init_script(script)
        await player.page.clock.install()
        await player.open(f"/r/{code}")
        await player(".hand .card").first.wait_for()
        return player, tables

    return sit
