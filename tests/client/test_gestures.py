"""The browser's rules for choosing and showing a move, held to positions from the real engine."""

import os
import re
import subprocess
from itertools import islice
from pathlib import Path

import msgspec

from server.bots import quick
from server.engine.games import GAMES
from tests.conftest import need
from tests.engine.tables import random_match

PROPERTIES = Path(__file__).with_name("gestures.properties.js")
MATCHES, MOVES_A_MATCH = 6, 56
HOUSE_RULES = ("bonuses", "ace_takes_all", "free_trail", "jack_of_diamonds", "queen_breaks")


def positions():
    """What a seat is sent, the move that it made, and what it was sent next."""
    for game in GAMES:
        for seed in range(MATCHES):
            for match, seat, move in islice(random_match(game, seed), MOVES_A_MATCH):
                legal, (after, events) = match.legal(seat), match.apply(seat, move)
                yield {
                    "game": game,
                    "options": match.deal.options,
                    "seat": seat,
                    "view": match.view(seat),
                    "legal": legal,
                    "stars": quick.stars_for(match, seat, legal),
                    "move": move,
                    "after": after.view(seat),
                    "events": events,
                }


def test_the_move_sent_is_the_move_meant_in_every_game(tmp_path):
    played = list(positions())
    for rule in HOUSE_RULES:
        assert {getattr(each["options"], rule, None) for each in played} >= {True, False}, rule
    assert {len(each["view"].totals) for each in played} == {2, 3, 4, 5, 6}
    file = tmp_path / "positions.json"
    file.write_bytes(msgspec.json.encode(played))
    done = subprocess.run(
        [need("node"), "--test", "--test-reporter=tap", PROPERTIES],
        env=os.environ | {"POSITIONS": str(file)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert re.search(r"^# pass [1-9]", done.stdout, re.MULTILINE)
