"""What the coach says of a move is true, in every game and under every house rule."""

from functools import cache
from itertools import count, islice, takewhile

import pytest
from msgspec.structs import replace

from server.bots.coach.explaining import COACHES
from server.engine.games import GAMES
from tests.bots.coach.truth import Fishing, falsehoods, truth_of
from tests.engine.tables import random_match

POSITIONS = 1200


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
