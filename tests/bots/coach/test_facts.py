"""What the coach says of a move is true, in every game and under every house rule."""

from functools import cache
from itertools import count, islice, takewhile
from typing import get_args

import pytest
from msgspec.structs import replace

from protocol.coaching import Fact, FactKind
from protocol.moves import Move
from server.bots.coach.explaining import COACHES, contrast, for_hint, plainest
from server.bots.coach.questions import Appraisal
from server.engine.games import GAMES
from tests.bots.coach.truth import Fishing, falsehoods, truth_of
from tests.engine.tables import cards, position, random_match

POSITIONS = 1200
FROM_THE_SEARCH = {"ahead_of", "close_call", "keeping_costs", "plays_for_all"}


@cache
def explained(game):
    """Positions from the first deals of matches with random rules, and the facts of a move."""
    first_deals = (
        found
        for seed in count()
        for found in takewhile(lambda found: not found[0].standing.deal, random_match(game, seed))
    )
    return [
        (match, seat, move, COACHES[game].facts(match.sight(seat), move))
        for match, seat, move in islice(first_deals, POSITIONS)
    ]


@pytest.mark.parametrize("game", GAMES)
def test_every_fact_is_true_of_its_position(game):
    for match, seat, move, facts in explained(game):
        assert falsehoods(match, seat, move, facts) == [], (match, seat, move)


def test_those_positions_bring_up_every_kind_of_fact():
    seen = {fact.kind for game in GAMES for *_, facts in explained(game) for fact in facts}
    assert set(get_args(FactKind)) - seen == FROM_THE_SEARCH | {"only_move"}


@pytest.mark.parametrize("game", GAMES)
def test_every_choice_has_a_reason_and_no_risk_of_a_sweep_goes_unsaid(game):
    for match, seat, move, facts in explained(game)[:300]:
        assert facts or len(match.legal(seat)) == 1
        truth = truth_of(match, seat, move)
        if isinstance(truth, Fishing):
            assert ("sweep_risk" in [fact.kind for fact in facts]) == bool(truth.sweepers())


@pytest.mark.parametrize("game", GAMES)
def test_the_check_notices_a_wrong_figure(game):
    for match, seat, move, facts in explained(game)[:100]:
        wrong = [
            replace(fact, **{name: getattr(fact, name) + 1})
            for fact in facts
            for name in ("count", "chance")
            if getattr(fact, name) is not None
        ]
        assert falsehoods(match, seat, move, wrong) == wrong


def leaving_eight():
    return position("escoba", ["5c 1b 2b", "4e 4c 4b"], table="3e", opening="3e").sight(0)


def test_a_move_that_leaves_eight_is_warned_of_the_sevens():
    worse, better = contrast(leaving_eight(), Move("5c", ()), Move("1b", ()))
    sevens, chance = cards("7o 7c 7e 7b"), 1 - 32 / 36 * 31 / 35 * 30 / 34
    assert replace(worse[0], chance=None) == Fact("sweep_risk", sevens, value=8, seat=1)
    assert worse[0].chance == pytest.approx(chance)
    assert better[0].kind == "nothing_to_take"


def test_a_hint_has_facts_without_the_search_and_a_comparison_with_it():
    sight, hint, other = leaving_eight(), Move("1b", ()), Move("5c", ())
    alone = for_hint(sight, hint)
    assert [(fact.kind, fact.move) for fact in alone] == [("nothing_to_take", None)]
    _, verdict, risk, *_ = for_hint(sight, hint, Appraisal(other, 0.414))
    assert verdict == Fact("ahead_of", points=0.41, move=other)
    assert (risk.kind, risk.move) == ("sweep_risk", other)
    assert for_hint(sight, hint, Appraisal(other, -0.4)) == alone


def test_a_pass_says_what_keeping_a_card_would_cost():
    sight = position("peppa", ["1c 2c 3o 4o 5b 6b", "", "", ""]).sight(0)
    appraisal = Appraisal(Move(passed=("3o", "4o")), 9.0, (("1c", 9.0), ("3o", 0.0)))
    first, *_ = for_hint(sight, Move(passed=("1c", "3o")), appraisal)
    assert first == Fact("keeping_costs", ("1c",), count=1, points=9.0)


def test_of_two_moves_that_are_as_good_the_hint_is_the_capture():
    trail, capture = Move("9o", ()), Move("5o", ("10o",))
    assert plainest(trail, Appraisal(capture)) == (capture, Appraisal(trail))
    assert plainest(trail, Appraisal(capture, 0.3)) == (trail, Appraisal(capture, 0.3))
