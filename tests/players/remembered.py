"""Matches put straight into the history, for tests that need many, or certain results."""

import base64
import random
from itertools import count

from msgspec.structs import replace

from server.engine.match import Rules
from server.players.profile import Tally
from server.players.summary import PlayerResult, Summary
from tests.players.moderated import player_of

_numbers = count()


async def remember(house, rules, results):
    """Keep a match that has just ended with those results, and return its id."""
    house.clock.step(1)
    match = base64.b32encode(random.Random(next(_numbers)).randbytes(15)).decode().lower()
    now, points = house.clock.now(), ((0,) * rules.seats,)
    summary = Summary(2, match, rules, 0, tuple(results), points, now, now)
    await house.services.history.keep(summary, [])
    return match


async def remember_solo(house, guest, level, outcome="won", accuracy=None, game="escoba"):
    """The same for two seats, with the guest against a bot. It counts in their statistics."""
    player, opposite = player_of(guest), {"won": "lost", "lost": "won", "drew": "drew"}

    def credited(profile):
        tally = profile.tallies.get(game, Tally())
        tally = replace(tally, played=tally.played + 1, won=tally.won + (outcome == "won"))
        return replace(profile, tallies=profile.tallies | {game: tally})

    await house.services.guests.profiles.change(player, credited)
    own = PlayerResult("", outcome, player, accuracy=accuracy)
    bot = PlayerResult("Bot", opposite[outcome], bot=level)
    return await remember(house, Rules.of(game, 2, {}), [own, bot])
