import random

import numpy as np
import pytest
from msgspec.structs import replace

from protocol.moves import Move
from protocol.views import Laid
from server.bots import quick
from server.bots.coach.questions import Judge
from server.bots.search.capture import bits
from server.bots.search.coaching import answer
from server.bots.search.hard import compile_game, hard, new_search
from server.bots.search.jit import reseed
from server.bots.search.scopa import ScoponeSearch
from server.bots.search.tricks import HEARTS
from server.engine.cards import LATIN, RANK
from server.engine.games import GAMES
from server.engine.match import Match, Rules
from tests.bots.test_medium import facing_a_moon
from tests.engine.tables import position, random_match

pytestmark = pytest.mark.usefixtures("compiled")


def endings(game, how_many, totals):
    """Two-seat positions with the stock out and three cards in each hand."""
    rules, rng = Rules.of(game, 2, {}), random.Random(1)
    for _ in range(how_many):
        match, _ = Match.at_deal(rules, 3, totals, 1, rules.shuffled(rng.randbytes(32)))
        while match.deal.stock or len(match.deal.hands[1]) > 3:
            seat = match.to_move()[0]
            match, _ = match.apply(seat, quick.medium(match.sight(seat), 0))
        yield match


def result_with_best_play(match):
    """For seat 0, by plain minimax through the engine: 1 for a won match, -1 for a lost one."""
    if not (seats := match.to_move()):
        return (0 in match.standing.winners) - (1 in match.standing.winners)
    results = [result_with_best_play(match.apply(seats[0], m)[0]) for m in match.legal(seats[0])]
    return min(results) if seats[0] else max(results)


@pytest.mark.parametrize(("game", "totals"), [("escoba", (13, 13)), ("cassino", (17, 17))])
def test_with_the_stock_out_hard_never_lets_a_match_slip(game, totals):
    at_stake = 0
    for match in endings(game, 120, totals):
        results = {m: result_with_best_play(match.apply(0, m)[0]) for m in match.legal(0)}
        at_stake += len(set(results.values())) > 1
        assert results[hard(match.sight(0), 0)] == max(results.values())
    assert at_stake > 5


def test_hard_takes_a_costly_trick_to_stop_a_cappotto():
    # Seat 3 has every penalty so far, and leads a cup that only the ace can beat.
    played = "9c 2c 3c 4c  8c 5c 6c 8e  1o 2o 3o 4o  10o 5o 6o 7o  1e 2e 3e 4e  10e 5e 6e 7e"
    played += "  1b 2b 3b 4b  10b 5b 6b 7b  10c"
    match = position(
        "peppa",
        ["1c 7c", "8o 8b", "9o 9e", "9b"],
        pass_step=0,
        dealer=2,
        leaders=(3,) * 9,
        played=played,
        trick=(Laid(3, "10c"),),
    )
    assert hard(match.sight(0), 0) == Move("1c")


def test_hard_goes_for_a_cappotto_that_is_there_to_take():
    hands = [
        "1c 10c 9c 8c 7c 1e 10e 9e 1o 1b",
        "2c 3c 8e 2e 2o 3o 4o 2b 3b 4b",
        "4c 5c 3e 4e 5o 6o 7o 5b 6b 7b",
        "6c 5e 6e 7e 8o 9o 10o 8b 9b 10b",
    ]
    match = position("peppa", hands, pass_step=0, leaders=(0,))
    while seats := match.to_move():
        match, _ = match.apply(
            seats[0], (quick.medium if seats[0] else hard)(match.sight(seats[0]), 0)
        )
    assert match.standing.totals == (30, -100, -100, -100)


def test_hard_passes_for_the_moon_and_shoots_it_when_it_is_there_to_take():
    hands = [
        "1h 13h 12h 11h 10h 9h 1s 13s 12s 1c 13c 1d 2d",
        "2h 3h 2s 3s 4s 2c 3c 4c 5c 3d 4d 5d 6d",
        "4h 5h 5s 6s 7s 6c 7c 8c 9c 7d 8d 9d 10d",
        "6h 7h 8h 8s 9s 10s 11s 10c 11c 12c 11d 12d 13d",
    ]
    match = position("hearts", hands, {"pass_count": 1})
    while seats := match.to_move():
        bot = quick.medium if seats[0] else hard
        match, _ = match.apply(seats[0], bot(match.sight(seats[0]), 0))
    assert match.standing.totals == (0, 26, 26, 26)


def test_hard_takes_hearts_that_it_could_duck_to_stop_the_moon():
    sight = facing_a_moon()
    move = hard(sight, 0)
    assert (move, quick.reason(sight, move)) == (Move("1h"), "stop_moon")


def test_in_scopone_hard_reads_a_lead_as_one_of_a_pair():
    rules = Rules.of("scopa", 4, {"hand": 10})
    believed = []
    for number in range(10):
        match, _ = Match.start(rules, 3, rules.shuffled(bytes([number])))
        led = match.legal(0)[0]
        search = ScoponeSearch(match.apply(0, led)[0].sight(1))
        reseed(number)
        twins = bits([card for card in LATIN if RANK[card] == RANK[led.card]])
        for _ in range(20):
            search.outcomes(np.array([0]), 10)
            hands = [int(search.chain.world[seat]) for seat in (0, 2, 3)]
            believed.append([(hand & twins).bit_count() for hand in hands])
    leader, *others = np.mean(believed, axis=0)
    assert leader > 1.5 * max(others)


def test_a_game_with_no_search_warms_up_and_its_hard_bot_plays_as_medium(monkeypatch):
    monkeypatch.setitem(GAMES, "hearts", replace(GAMES["hearts"], search=None))
    compile_game("hearts")
    match, seat, move = next(random_match("hearts", 0))
    assert hard(match.sight(seat), 0) == quick.medium(match.sight(seat), 0)
    assert answer(Judge(match.sight(seat), move)).margin == 0


def test_the_coach_prices_a_missed_escoba_and_finds_no_fault_with_a_made_one():
    rules = Rules.of("escoba", 2, {})
    top = ("7o", "1c", "2c", "2b", "3b", "3e", "1o", "1e", "2e", "4e")
    match, _ = Match.start(rules, 1, top + tuple(c for c in rules.deck() if c not in top))
    sweep = Move("7o", top[6:])
    missed = answer(Judge(match.sight(0), Move("2c", ())))
    assert (missed.move, missed.margin > 1) == (sweep, True)
    assert answer(Judge(match.sight(0), sweep)).margin == 0


def test_in_hearts_hard_counts_on_its_rivals_trying_to_stop_the_moon():
    rules, moons = Rules.of("hearts", 4, {"pass_count": 0}), {0.0: 0, HEARTS.vigilance: 0}
    for vigilance in moons:
        for number in range(40):
            match, _ = Match.start(rules, 0, rules.shuffled(bytes([number])))
            match, _ = match.apply(match.to_move()[0], Move("2c"))
            if search := new_search(match.sight(match.to_move()[0]), number):
                search.tuning = HEARTS._replace(vigilance=vigilance)
                shooting = np.array([len(search.moves) - 1])
                moons[vigilance] += (search.outcomes(shooting, 50) > 15).sum()
    assert 0 < 2 * moons[HEARTS.vigilance] < moons[0.0]
