import random

import pyspiel
import pytest

from protocol.moves import Move
from protocol.views import Laid
from server.engine.cards import RANK
from server.engine.match import Match, Rules
from tests.engine.tables import position, refused

OUR_RULES = {
    "qs_breaks_hearts": False,
    "can_lead_any_club": False,
    "can_lead_hearts_instead_of_qs": False,
    "must_break_hearts": True,
    "no_pts_on_first_trick": True,
}


def action(card):
    return 4 * ((RANK[card] - 2) % 13) + "cdhs".index(card[-1])


def judge_for(deal):
    """OpenSpiel's state with the same hands. It numbers its passes as we do, and deals from 0."""
    state = pyspiel.load_game("hearts", OUR_RULES).new_initial_state()
    state.apply_action(deal.pass_step)
    for cards in zip(*deal.hands, strict=True):
        for card in cards:
            state.apply_action(action(card))
    return state


def test_openspiel_agrees_on_every_turn_legal_card_and_score():
    rules, rng, moons = Rules.of("hearts", 4, {}), random.Random(0), 0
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


def test_the_two_of_clubs_must_be_led():
    with refused("bad_lead", "the 2 of clubs"):
        position("hearts", ["2c 3c", "", "", ""], leaders=(0,)).apply(0, Move("3c"))


@pytest.mark.parametrize(("hand", "playable"), [("12s 2h 5d", {"5d"}), ("12s 2h", {"12s", "2h"})])
def test_no_penalty_is_thrown_on_the_first_trick_unless_nothing_else_is_held(hand, playable):
    match = position(
        "hearts", [hand, "", "", ""], leaders=(3,), trick=(Laid(3, "2c"),), played="2c"
    )
    assert {move.card for move in match.legal(0)} == playable
