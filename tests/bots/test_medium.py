import random

import pytest

from protocol.moves import Move
from protocol.views import Laid
from server.bots import quick
from server.bots.medium.weighing import WEIGHTS
from server.engine.games import GAMES
from server.engine.match import Match, Rules
from tests.engine.tables import position, positions_of, random_rules


def turns(rules, rng, bot):
    match, _ = Match.start(rules, 0, rules.shuffled(rng.randbytes(32)))
    while seats := match.to_move():
        sight = match.sight(seats[0])
        yield sight
        match, _ = match.apply(seats[0], bot(sight, rng.getrandbits(32)))


def test_in_scopone_it_does_not_leave_a_lone_three_while_threes_are_out():
    hands = [
        "9b 1c 2c 4c 5c 6c 8c 10c 10b",
        "1o 2o 3o 4o 5o 6o 7o 8o 9o",
        "1e 2e 3e 4e 5e 6e 7e 8e 9e",
        "1b 2b 3b 4b 5b 6b 7b 8b 10e",
    ]
    sight = position("scopa", hands, {"hand": 9}, table="9c 3c", opening="9c 3c").sight(0)
    assert Move("9b", ("9c",)) in sight.legal
    assert not quick.medium(sight, 0).take


def test_in_hearts_it_ducks_the_queen():
    hands = ["4c 5c 11c", "2d 3d 4d", "5d 6d", "7d 8d"]
    trick = (Laid(2, "7c"), Laid(3, "12s"))
    match = position("hearts", hands, pass_step=0, leaders=(2,), played="7c 12s", trick=trick)
    assert quick.medium(match.sight(0), 0) == Move("5c")


@pytest.mark.parametrize("game", ["peppa", "hearts"])
def test_it_overtakes_the_black_card_only_when_it_must_or_to_stop_one_seat_taking_all(game):
    rng, chances = random.Random(1), 0
    for _ in range(400):
        for sight in turns(random_rules(rng, game), rng, quick.at_random):
            pack, trick = sight.rules.pack, [laid.card for laid in sight.view.trick]
            if pack.black_card not in trick:
                continue
            ducks = [m for m in sight.legal if pack.winning((*trick, m.card)) < len(trick)]
            takers = [seat for seat, cards in enumerate(sight.view.penalties) if cards]
            if ducks and takers != [sight.view.trick[pack.winning(tuple(trick))].seat]:
                chances += len(ducks) < len(sight.legal)
                assert quick.medium(sight, 0) in ducks
    assert chances > 50


def facing_a_moon():
    """Seat 3 has every penalty so far, and leads a heart that only the ace can beat."""
    played = "2c 3c 4c 1c  13c 5c 6c 7c  12c 8c 9c 10c  1d 2d 3d 4d  13d 5d 6d 7d  12d 9h 10h 10d"
    played += "  1s 2s 3s 12s  13s 4s 5s 6s  11s 7s 8s 9s  12h 2h 3h 4h  11h 5h 6h 7h  13h"
    match = position(
        "hearts",
        ["1h 8h", "10s 11c", "8d 9d", "11d"],
        pass_step=0,
        leaders=(0,) + (3,) * 11,
        played=played,
        trick=(Laid(3, "13h"),),
        points=(0, 0, 0, 23),
    )
    return match.sight(0)


def test_it_takes_hearts_that_it_could_duck_to_stop_the_moon():
    assert quick.medium(facing_a_moon(), 0) == Move("1h")


@pytest.mark.parametrize("game", GAMES)
def test_its_opinion_of_a_move_is_the_weighted_sum_of_named_whole_numbers(game):
    for match, seat, move in positions_of(game, 0):
        thoughts = quick.deliberation(match.sight(seat))
        found = thoughts.consider(move)
        assert {type(amount) for amount in found.values()} <= {int}
        assert thoughts.kind in WEIGHTS
        if not getattr(thoughts, "overtakes_needlessly", lambda card: False)(move.card):
            assert thoughts.value(move) == thoughts.weigh(found)


def test_every_weight_is_for_something_that_it_still_considers():
    rng, considered = random.Random(1), {kind: set() for kind in WEIGHTS}
    tables = [random_rules(rng, game) for game in GAMES for _ in range(40)]
    for rules in [*tables, *[Rules.of("scopa", 4, {"hand": 10})] * 3]:
        for sight in turns(rules, rng, quick.at_random):
            thoughts = quick.deliberation(sight)
            for move in sight.legal[:13]:
                considered[thoughts.kind] |= thoughts.consider(move).keys()
    assert {kind: WEIGHTS[kind].keys() - names for kind, names in considered.items()} == {
        kind: set() for kind in WEIGHTS
    }
