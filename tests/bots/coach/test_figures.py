"""The search's figures for the coach, and the measure of luck."""

from functools import cache
from random import Random
from statistics import fmean

import pytest
from msgspec.structs import replace

from protocol.moves import Move
from protocol.views import Laid
from server.bots.coach.explaining import contrast, for_hint
from server.bots.coach.luck import lead, play_out
from server.bots.coach.questions import Advise, Appraisal, Judge
from server.bots.search.coaching import answer
from server.engine.cards import without
from server.engine.games import GAMES
from server.engine.match import Match, Rules
from tests.bots.coach.truth import falsehoods
from tests.engine.tables import cards, position


def dealt(game, first_cards):
    rules = Rules.of(game, GAMES[game].seats[0], {})
    deck = cards(first_cards) + without(rules.deck(), cards(first_cards))
    return rules, Match.start(rules, rules.seats - 1, deck)[0]


def sweep_on_offer():
    """Seat 0 holds 7o, 2c and 9b, and the table totals 8."""
    return dealt("escoba", "7o 10c 2c 10e 9b 10b 1c 1e 2b 4e")


@cache
def following_hints(game):
    """Seat 0's choices in a match in which it follows every hint and the others play anything."""
    rules, rng = Rules.of(game, GAMES[game].seats[0], {"max_deals": 2}), Random(0)
    match, _ = Match.start(rules, 0, rules.shuffled(rng.randbytes(32)))
    choices = []
    while not match.over:
        seat = match.to_move()[0]
        move = rng.choice(match.legal(seat))
        if seat == 0 and len(match.legal(seat)) > 1:
            found = answer(Advise(match.sight(seat)))
            choices.append((match, found))
            move = found.move
        match, _ = match.apply(seat, move)
        if match.between_deals:
            match, _ = match.next_deal(rules.shuffled(rng.randbytes(32)))
    return choices


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_is_true_and_is_the_move_that_a_review_wants_whatever_the_totals(game, compiled):
    compared = 0
    for match, found in following_hints(game):
        sight = match.sight(0)
        facts = for_hint(sight, found)
        assert falsehoods(match, 0, found.move, facts) == []
        assert found.other in sight.legal
        assert found.other != found.move
        compared += bool(found.margin)

        totals = (match.deal.options.target or 1) - 1, *match.standing.totals[1:]
        later = replace(match, standing=replace(match.standing, totals=totals)).with_last_deal()
        assert answer(Judge(later.sight(0), found.move)) == Appraisal(found.move)
    assert compared >= 3


def test_a_hint_passes_up_a_capture_only_if_it_is_clearly_worse(compiled):
    choices = [(m.legal(0), found) for game in GAMES for m, found in following_hints(game)]
    passed_up = [
        found
        for legal, found in choices
        if any(move.take for move in legal) and not (found.move.take or found.move.build)
    ]
    assert passed_up
    assert all(found.other.take and found.margin for found in passed_up)


def test_missing_a_sweep_with_the_seven_of_coins_costs_more_than_a_point(compiled):
    sight = sweep_on_offer()[1].sight(0)
    sweep, trail = Move("7o", cards("1c 1e 2b 4e")), Move("2c", ())
    judged = answer(Judge(sight, trail))
    assert (judged.move, judged.margin > 1) == (sweep, True)
    assert answer(Judge(sight, sweep)) == Appraisal(sweep)
    assert answer(Advise(sight)).margin > 0.5


def test_cards_that_offer_a_sweep_are_lucky():
    rules, match = sweep_on_offer()
    assert fmean(lead(rules, play_out(match, seed), 0) for seed in range(24)) > 1


@pytest.mark.parametrize("game", GAMES)
def test_one_seats_luck_is_the_others_misfortune(game):
    rules, match = dealt(game, "")
    points = play_out(match, 0)
    assert sum(lead(rules, points, seat) for seat in range(rules.seats)) == pytest.approx(0)


def test_a_lead_is_over_the_other_sides_and_higher_is_always_better():
    assert lead(Rules.of("hearts", 4, {}), (2, 8, 8, 8), 0) == 6
    assert lead(Rules.of("escoba", 4, {"teams": True}), (3, 1, 3, 1), 0) == 2


def test_a_hint_that_plays_for_the_cappotto_says_so_first(compiled):
    hand = cards("1c 10c 9c 8c 6c 1o 10o 5o 2o 2b")
    rules = Rules.of("peppa", 4, {"pass_count": 0})
    rest = without(rules.deck(), hand)
    deck = tuple(card for n in range(10) for card in (hand[n], *rest[3 * n : 3 * n + 3]))
    match, _ = Match.start(rules, 3, deck)
    sight = match.sight(0)
    found = answer(Advise(sight))
    facts = for_hint(sight, found)
    assert (facts[0].kind, falsehoods(match, 0, found.move, facts)) == ("plays_for_all", [])
    assert "penalty_out" not in [fact.kind for fact in facts if not fact.move]


def test_the_threat_of_a_cappotto_is_the_first_reason_to_stop_it(compiled):
    """Seat 1 has every penalty so far, and is winning the trick on which the last could fall."""
    played = "1c 2c 3c 4c 10c 5c 6c 7c 1e 8e 2e 3e 1o 2o 3o 4o 9c 2b 3b 4e 10o 5o 6o"
    hands = ["8c 4b 5b 6b 7b", "1b 10b 10e 9e", "7o 8o 5e 6e", "9o 7e 8b 9b"]
    trick = tuple(Laid(*each) for each in enumerate(cards(played)[-3:], 1))
    match = position("peppa", hands, pass_step=0, leaders=(1,) * 6, played=played, trick=trick)
    found = answer(Judge(match.sight(0), Move("8c")))
    drawbacks, merits = contrast(match.sight(0), found)
    assert (merits[0].kind, drawbacks[0].kind) == ("hinders_all", "allows_all")
    assert drawbacks[0].chance == 1
