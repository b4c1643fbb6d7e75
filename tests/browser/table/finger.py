"""Real touches, which the browser itself turns into taps, drags or scrolling."""

STEPS = 6


async def middle_of(locator):
    box = await locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Finger:
    def __init__(self, player, session):
        self._player, self._session = player, session

    @classmethod
    async def on(cls, player):
        return cls(player, await player.page.context.new_cdp_session(player.page))

    async def _send(self, kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        await self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    async def drag(self, card, target):
        """From a card in hand to the middle of something."""
        await self._player.card(card).hover()
        await self.slide(await middle_of(self._player.card(card)), await middle_of(target))

    async def slide(self, start, end):
        (x, y), (to_x, to_y) = start, end
        await self._send("touchStart", (x, y))
        for step in range(1, STEPS + 1):
            share = step / STEPS
            await self._send("touchMove", (x + share * (to_x - x), y + share * (to_y - y)))
        await self._send("touchEnd")
