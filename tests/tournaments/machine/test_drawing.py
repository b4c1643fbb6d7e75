"""The rules of pairing, for every number of entries."""

from collections import Counter
from itertools import combinations

import pytest

from server.tournaments.machine import actions
from tests.tournaments.machine.evening import PAIRS, Evening, person


def people_at(table):
    return [each for each in table.people if each]


def play_and_check(evening, rounds):
    """Each person has one seat a round, and nobody sits with bots twice before all have."""
    met, with_bots = Counter(), Counter()
    everyone = sorted(each.person for each in evening.now.entered())
    for _ in range(rounds):
        tables = evening.play()
        assert sorted(each for table in tables for each in people_at(table)) == everyone
        short = [table for table in tables if None in table.entries]
        assert len(short) <= 1
        with_bots.update(each for table in short for each in people_at(table))
        assert max(with_bots.values(), default=0) - min(with_bots[p] for p in everyone) <= 1
        met.update(frozenset(pair) for t in tables for pair in combinations(people_at(t), 2))
    return met


def test_nobody_meets_twice_or_has_two_byes_whatever_the_number_of_entries():
    for people in range(4, 129):
        rounds = 3 if people <= 40 else 2
        assert max(play_and_check(Evening(people, rounds, seed=people), rounds).values()) == 1


@pytest.mark.parametrize("people", range(4, 13))
def test_pairing_by_score_never_leads_to_a_round_in_which_some_must_meet_again(people):
    for rounds in range(people // 2, people + people % 2):
        for seed in range(6 if people <= 8 else 1):
            met = play_and_check(Evening(people, rounds, seed=seed), rounds)
            assert max(met.values()) == 1
    assert len(met) == people * (people - 1) // 2


def test_rounds_beyond_a_round_robin_begin_another():
    assert set(play_and_check(Evening(5, rounds=10), 10).values()) == {2}


def test_entries_with_like_scores_meet():
    evening = Evening(32, rounds=4)
    for _ in range(4):
        for table in evening.start():
            assert len({evening.line(each).score for each in table.people}) == 1
            evening.end(table, (1, 0))


@pytest.mark.parametrize("people", [4, 5, 7, 10, 13, 24])
def test_fixed_partners_sit_opposite_each_other_all_evening(people):
    evening = Evening(people - 1, **PAIRS)
    evening.enter("last", partner=0)
    play_and_check(evening, 3)
    sides = {frozenset(t.people[n::2]) for ts in evening.now.rounds for t in ts for n in (0, 1)}
    assert len(sides - {frozenset([None])}) == (people + 1) // 2
    assert {person(0), person("last")} in sides


@pytest.mark.parametrize("people", [*range(4, 14), 128])
def test_rotating_partners_are_new_each_round(people):
    evening = Evening(people, partners="rotating", **PAIRS)
    play_and_check(evening, 3)
    sides = [frozenset(t.people[n::2]) for ts in evening.now.rounds for t in ts for n in (0, 1)]
    assert max(Counter(side for side in sides if None not in side).values()) == 1
    assert len(evening.info.standings) == people


@pytest.mark.parametrize(("people", "rounds"), [(16, 3), (27, 4), (128, 8)])
def test_those_who_play_alone_have_new_company_each_round(people, rounds):
    assert max(play_and_check(Evening(people, rounds, "peppa", 4), rounds).values()) == 1


def test_latecomers_and_leavers_make_nobody_meet_again():
    evening = Evening(8, rounds=4)
    evening.play()
    evening.do(actions.Withdraw("3"))
    evening.play()
    evening.enter("late")
    assert person("late") not in {each for table in evening.play() for each in table.people}
    evening.order(actions.Admit, person("late"))
    assert person("late") in {each for table in evening.play() for each in table.people}
    tables = [frozenset(table.people) for tables in evening.now.rounds for table in tables]
    assert len(set(tables)) == len(tables)
    assert evening.line(person(3)).played == evening.line(person("late")).played == 1
