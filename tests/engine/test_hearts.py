import random

import pyspiel
import pytest

from protocol.moves import Move
from protocol.views import Laid
from server.engine.cards import RANK
from server.engine.match import Match, Rules
from tests.engine.tables import position, refused

OUR_RULES = {
    "can_lead_any_club": False,
    "can_lead_hearts_instead_of_qs": False,
    "must_break_hearts": True,
    "no_pts_on_first_trick": True,
}


def action(card):
    return 4 * ((RANK[card] - 2) % 13) + "cdhs".index(card[-1])


def judge_for(deal):
    """OpenSpiel's state with the same hands. It numbers its passes as we do, and deals from 0."""
    house = {
        "qs_breaks_hearts": deal.options.queen_breaks,
        "jd_bonus": deal.options.jack_of_diamonds,
    }
    state = pyspiel.load_game("hearts", OUR_RULES | house).new_initial_state()
    state.apply_action(deal.pass_step)
    for cards in zip(*deal.hands, strict=True):
        for card in cards:
            state.apply_action(action(card))
    return state


@pytest.mark.parametrize("queen_breaks", [False, True])
@pytest.mark.parametrize("jack", [False, True])
def test_openspiel_agrees_on_every_turn_legal_card_and_score(jack, queen_breaks):
    rules = Rules.of("hearts", 4, {"jack_of_diamonds": jack, "queen_breaks": queen_breaks})
    rng, moons = random.Random(0), 0
    for number in range(300):
        deck = rules.shuffled(rng.randbytes(32))
        match, _ = Match.at_deal(rules, number % 4, (0,) * 4, number % 3, deck)
        judge = judge_for(match.deal)
        while seats := match.to_move():
            assert judge.current_player() == seats[0]
            legal = match.legal(seats[0])
            offered = {card for move in legal for card in move.passed or (move.card,)}
            assert sorted(map(action, offered)) == judge.legal_actions()
            move = rng.choice(legal)
            for card in move.passed or (move.card,):
                judge.apply_action(action(card))
            match, _ = match.apply(seats[0], move)
        assert [26 - points for points in match.standing.sheet.points] == judge.returns()
        moons += match.standing.sheet.lines[0].kind == "moon"
    assert moons


@pytest.mark.parametrize(
    ("jack", "hand", "trick", "foregone"),
    [
        (False, "11d", (), True),
        (True, "11d", (), False),
        (True, "10d", (), True),
        (False, "2h", (), False),
        (False, "10d", (Laid(3, "12s"),), False),
    ],
)
def test_a_deal_is_foregone_once_every_card_that_scores_is_taken(jack, hand, trick, foregone):
    hands, options = [hand, "3c", "4c", "" if trick else "5c"], {"jack_of_diamonds": jack}
    match = position("hearts", hands, options, leaders=(3,), trick=trick)
    assert match.deal.is_foregone() is foregone


def test_a_refusal_says_that_the_queen_would_break_hearts():
    match = position("hearts", ["2h 3c", "", "", ""], {"queen_breaks": True}, leaders=(0,))
    with refused("bad_lead", "until one or the 12 of spades has been played"):
        match.apply(0, Move("2h"))


def test_the_two_of_clubs_must_be_led():
    with refused("bad_lead", "the 2 of clubs"):
        position("hearts", ["2c 3c", "", "", ""], leaders=(0,)).apply(0, Move("3c"))


@pytest.mark.parametrize(("hand", "playable"), [("12s 2h 5d", {"5d"}), ("12s 2h", {"12s", "2h"})])
def test_no_penalty_is_thrown_on_the_first_trick_unless_nothing_else_is_held(hand, playable):
    match = position(
        "hearts", [hand, "", "", ""], leaders=(3,), trick=(Laid(3, "2c"),), played="2c"
    )
    assert {move.card for move in match.legal(0)} == playable
