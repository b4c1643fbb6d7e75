"""A reason for a move holds for that move and not for the other, and never argues for the other."""

from functools import cache
from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from protocol.coaching import Fact, FactKind
from protocol.moves import Move
from protocol.views import Laid
from server.bots.coach.explaining import DRAWBACKS, contrast, for_hint
from server.bots.coach.questions import Appraisal, Shift
from server.engine.games import GAMES
from tests.bots.coach.test_facts import explained
from tests.bots.coach.truth import ESTIMATES, falsehoods
from tests.engine.tables import cards, position

A_THREAT = Shift(0.0, 0.5)


@cache
def compared(game):
    """Any move is put forward as the better of two, since the search may prefer any."""
    rng, found = Random(0), []
    for match, seat, better, _ in explained(game):
        if others := [move for move in match.legal(seat) if move != better]:
            appraisal = Appraisal(better, rng.choice(others), 0.05)
            if sum(map(bool, getattr(match.view(seat), "penalties", ()))) == 1:
                appraisal = replace(appraisal, rival_takes_all=A_THREAT)
            found.append((match, seat, appraisal, *contrast(match.sight(seat), appraisal)))
    return found


@pytest.mark.parametrize("game", GAMES)
def test_each_reason_holds_for_one_move_and_not_for_the_other(game):
    for match, seat, found, drawbacks, merits in compared(game):
        pros, cons = ([f for f in side if f.kind not in ESTIMATES] for side in (merits, drawbacks))
        where = match.sight(seat).view, found
        assert falsehoods(match, seat, found.move, pros + cons) == cons, where
        assert falsehoods(match, seat, found.other, pros + cons) == pros, where


@pytest.mark.parametrize("game", GAMES)
def test_no_reason_argues_for_the_mistake(game):
    for *_, drawbacks, merits in compared(game):
        assert not DRAWBACKS & {fact.kind for fact in merits}
        assert merits == (Fact("search_prefers"),) or Fact("search_prefers") not in merits
        for lesser in merits:
            risks = [f.chance for f in drawbacks if f"less_{f.kind}" == lesser.kind]
            assert all(risk > (lesser.chance or 0) for risk in risks)


def test_those_positions_bring_up_every_kind_of_fact():
    described = [facts for game in GAMES for *_, facts in explained(game)]
    argued = [(*one, *other) for game in GAMES for *_, one, other in compared(game)]
    unseen = set(get_args(FactKind)) - {f.kind for facts in described + argued for f in facts}
    assert unseen - ESTIMATES == {"only_move", "keeping_costs", "plays_for_all"}


def reasons(sight, better, worse, margin=1.0):
    return contrast(sight, Appraisal(better, worse, margin))


def leaving_eight():
    return position("escoba", ["5c 1b 2b", "4e 4c 4b"], table="3e", opening="3e").sight(0)


def test_a_move_that_leaves_eight_is_warned_of_the_sevens():
    worse, better = reasons(leaving_eight(), Move("1b", ()), Move("5c", ()))
    sevens, chance = cards("7o 7c 7e 7b"), 1 - 32 / 36 * 31 / 35 * 30 / 34
    assert replace(worse[0], chance=None) == Fact("sweep_risk", sevens, value=8, seat=1)
    assert worse[0].chance == pytest.approx(chance)
    assert better[0] == Fact("less_sweep_risk", seat=1, chance=0)


def test_a_move_that_has_only_drawbacks_is_put_down_to_the_search():
    found = reasons(leaving_eight(), Move("5c", ()), Move("1b", ()))
    assert found == ((), (Fact("search_prefers"),))


def test_a_small_merit_is_not_passed_off_as_the_reason_for_a_great_difference():
    _, merits = reasons(leaving_eight(), Move("1b", ()), Move("5c", ()), margin=8)
    assert merits == (Fact("search_prefers"),)


@pytest.mark.parametrize(
    ("game", "trick", "better", "worse", "first"),
    [
        ("hearts", "7s 12s", "4s", "13s", Fact("avoids_penalty", ("12s",), value=13)),
        ("hearts", "7s", "4s", "13s", Fact("stays_under", ("12s",), value=13)),
        ("hearts", "7c", "12s", "4s", Fact("gives_penalty", ("12s",), value=13)),
        ("peppa", "7e 8e", "4e", "10e", Fact("avoids_penalty", ("8e",), value=31)),
        ("peppa", "7e", "4e", "1e", Fact("stays_under", ("8e",), value=31)),
    ],
)
def test_the_cost_of_the_black_card_comes_first(game, trick, better, worse, first):
    leader, hands = 4 - len(cards(trick)), [f"{better} {worse}", "", "", ""]
    laid = tuple(Laid(*each) for each in enumerate(cards(trick), leader))
    sight = position(game, hands, pass_step=0, played=trick, trick=laid, leaders=(leader,)).sight(0)
    assert reasons(sight, Move(better), Move(worse), margin=5)[1][0] == first


def test_a_hint_has_facts_without_the_search_and_a_comparison_with_it():
    sight, hint, other = leaving_eight(), Move("1b", ()), Move("5c", ())
    alone = for_hint(sight, Appraisal(hint))
    assert [(fact.kind, fact.move) for fact in alone] == [("nothing_to_take", None)]
    verdict, risk, *_ = (f for f in for_hint(sight, Appraisal(hint, other, 0.41)) if f.move)
    assert verdict == Fact("ahead_of", points=0.41, move=other)
    assert (risk.kind, risk.move) == ("sweep_risk", other)


def test_a_pass_says_what_keeping_its_other_cards_would_cost():
    sight = position("peppa", ["1c 2c 8e 4o 5b 6b", "", "", ""]).sight(0)
    passes = Move(passed=("1c", "8e")), Move(passed=("1c", "4o"))
    facts = for_hint(sight, Appraisal(*passes, 20.0, (("1c", 9.0), ("8e", 20.0))))
    assert facts[0] == Fact("passes_penalty", ("8e",), value=31)
    assert Fact("keeping_costs", ("1c",), count=1, points=9.0) in facts
