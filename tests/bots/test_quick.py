import hashlib

import pytest

from protocol.moves import Move
from server.bots import quick
from server.bots.medium.editions import EDITIONS
from server.engine.games import GAMES
from server.engine.match import Match, Rules
from tests.engine.tables import position, positions_of

# The first edition's digests are of the moves made by release 0.1.0.
DIGESTS = {
    (1, "escoba"): "a123adb8e606",
    (1, "peppa"): "c13a70131892",
    (2, "escoba"): "ba5cbe41c0fe",
    (2, "peppa"): "df23b8722f73",
}


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("game", [name for name, game in GAMES.items() if game.daily])
def test_an_edition_of_medium_never_changes_since_a_days_challenge_spans_machines_and_upgrades(
    edition, game
):
    rules, moves = Rules.of(game, GAMES[game].daily.seats, {}), []
    for number in range(20):
        match, _ = Match.start(rules, 0, rules.shuffled(bytes([number])))
        while movers := match.to_move():
            move = EDITIONS[edition](match.sight(movers[0]), len(moves))
            moves.append((move.card, move.take, move.passed))
            match, _ = match.apply(movers[0], move)
    assert hashlib.sha256(repr(moves).encode()).hexdigest()[:12] == DIGESTS[edition, game]


@pytest.mark.parametrize("game", GAMES)
def test_a_card_has_one_star_if_it_can_be_played_in_several_ways_and_none_otherwise(game):
    for match, seat, _ in (found for seed in range(3) for found in positions_of(game, seed)):
        legal = match.legal(seat)
        played = [move.card for move in legal if move.card]
        starred = [legal[place].card for place in quick.stars_for(match, seat, legal)]
        assert sorted(starred) == sorted({card for card in played if played.count(card) > 1})


def test_in_cassino_medium_builds_for_the_big_cassino_rather_than_trail():
    sight = position("cassino", ["10d 4c 13s", "13c"], table="6h 12h").sight(0)
    move = quick.medium(sight, 0)
    assert (move, quick.reason(sight, move)) == (Move("4c", build=10, joined=("6h",)), "build")
