"""Every level plays by the house's rules, and not merely within them."""

import pytest

from protocol.moves import Move
from server.bots import quick
from server.bots.arena import find_bot
from server.bots.coach.questions import Judge
from server.bots.search.coaching import answer
from server.engine.cards import without
from server.engine.match import Match, Rules
from tests.engine.tables import cards

pytestmark = pytest.mark.usefixtures("compiled")
every_level = pytest.mark.parametrize("level", ["easy", "medium", "hard", "hard-starting"])
ACE, JACK = {"ace_takes_all": True}, {"jack_of_diamonds": True}


def sight_after(game, options, hands, played="", table=""):
    """The sight of the seat to move once those cards are played. Other cards fill up the hands."""
    rules = Rules.of(game, len(hands), options)
    each = len(Match.start(rules, 0, rules.deck())[0].deal.hands[0])
    rest = iter(without(rules.deck(), cards(" ".join([*hands, table]))))
    full = [[*hand, *(next(rest) for _ in range(each - len(hand)))] for hand in map(cards, hands)]
    dealt = tuple(card for one_each in zip(*full, strict=True) for card in one_each)
    match, _ = Match.start(rules, len(hands) - 1, (*dealt, *cards(table), *rest))
    for card in cards(played):
        seat = match.to_move()[0]
        match, _ = match.apply(seat, next(m for m in match.legal(seat) if m.card == card))
    return match.sight(match.to_move()[0])


def usual_move(level, sight):
    """Easy is careless now and then, so this is the move that most seeds give."""
    moves = [find_bot(level)(sight, seed) for seed in range(5)]
    return max(moves, key=moves.count)


def last_to_diamonds(options, led, held):
    """Seat 0 has led that diamond and is still on top, and seat 3 holds those two."""
    hands = [f"1c {led}", "2c 3d", "3c 4d", f"4c 5c 6c 7c 2h 3h 4h 5h 2s 3s 4s {held}"]
    played = f"2c 3c 4c 1c {led} 3d 4d"
    return sight_after("hearts", options | {"pass_count": 0}, hands, played)


@every_level
@pytest.mark.parametrize(("led", "winner"), [("11d", "12d"), ("10d", "11d")])
def test_a_bot_goes_for_the_jack(level, led, winner):
    sight = last_to_diamonds(JACK, led, f"2d {winner}")
    assert usual_move(level, sight) == Move(winner)
    assert quick.reason(sight, Move(winner)) == "take_jack"


@every_level
def test_a_bot_does_not_drop_the_jack_under_a_higher_card(level):
    assert usual_move(level, last_to_diamonds(JACK, "1d", "2d 11d")) == Move("2d")


def test_the_coach_prices_a_missed_jack_only_where_it_scores():
    scoring, plain = (last_to_diamonds(options, "11d", "2d 12d") for options in (JACK, {}))
    assert answer(Judge(scoring, Move("2d"))).margin > 5
    assert answer(Judge(plain, Move("2d"))).margin < 2


@every_level
def test_a_bot_does_not_waste_an_ace_on_an_empty_table(level):
    sight = sight_after("scopa", ACE, ["1b", "1c 2c 4e"], played="1b", table="2e 4b 5e 8b")
    assert sight.view.table == ()
    assert usual_move(level, sight).card != "1c"


@every_level
def test_a_bot_takes_a_rich_table_with_its_ace(level):
    sight = sight_after("scopa", ACE, ["1c 2b 4c", ""], table="7o 6o 2e 10b")
    assert usual_move(level, sight) == Move("1c", sight.view.table)


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_with_free_trailing_a_bot_still_takes_the_big_cassino(level):
    sight = sight_after(
        "cassino", {"free_trail": True}, ["10c 13s 3h 2d", ""], table="10d 12s 11s 10s"
    )
    assert Move("10c", ()) in sight.legal
    assert usual_move(level, sight) == Move("10c", ("10d", "10s"))
