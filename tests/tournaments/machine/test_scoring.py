"""Standings, rulings and duplicate."""

import pytest

from protocol.errors import Refusal
from server.engine.games import GAMES
from server.tournaments.machine import actions
from tests.tournaments.machine.evening import ORGANISER, PAIRS, Evening, person


def refusal(evening, action):
    with pytest.raises(Refusal) as raised:
        evening.do(action)
    return raised.value.code


def scores(evening, table):
    return [evening.line(each).score for each in table.people if each]


def test_a_result_counts_once_and_a_bye_is_a_win_whatever_the_cards_say():
    evening = Evening(5)
    won, drawn, bye = evening.start()
    evening.end(won, (7, 3))
    assert evening.end(won, (0, 9)) is None
    evening.end(drawn, (4, 4))
    assert evening.info.phase == "playing"
    evening.end(bye, (0, 9))
    assert [scores(evening, table) for table in (won, drawn, bye)] == [[1, 0], [0.5, 0.5], [1]]
    assert [line.rank for line in evening.info.standings] == [1, 2, 3, 3, 5]
    assert evening.info.phase == "between"


def test_ranks_go_by_wins_then_opponents_then_difference():
    evening = Evening(12, rounds=4)
    tables = [table for _ in range(4) for table in evening.play()]
    lines = evening.info.standings
    for line in lines:
        (who,) = line.people
        own = [(t, t.people.index(who)) for ts in evening.now.rounds for t in ts if who in t.people]
        assert line.difference == sum(t.totals[n] - t.totals[1 - n] for t, n in own)
        assert line.opponents == sum(evening.line(t.people[1 - n]).score for t, n in own)
    merits = [(line.score, line.opponents, line.difference) for line in lines]
    assert merits == sorted(merits, reverse=True)
    assert sum(line.score for line in lines) == len(tables)


def test_the_lowest_total_wins_where_the_game_says_so():
    evening = Evening(4, game="hearts", seats=4)
    (table,) = evening.start()
    evening.end(table, (13, 1, 5, 7))
    assert scores(evening, table) == [0, 1, 0, 0]


def test_duplicate_scores_a_side_against_those_who_held_its_cards():
    evening = Evening(14, duplicate=True, **PAIRS)
    *tables, bye = evening.start()
    for table, deals in zip(
        tables, ([(9, 1), (2, 2)], [(8, 0), (2, 3)], [(7, 1), (1, 4)]), strict=True
    ):
        evening.end(table, *(points * 2 for points in deals))
    assert not any(table.points or table.room for table in evening.info.rounds[0])
    evening.end(bye, (99, 0) * 2, (99, 0) * 2)
    assert [scores(evening, table)[:2] for table in tables] == [[87.5, 37.5], [62.5, 25], [0, 87.5]]
    assert scores(evening, bye) == [50, 50]
    assert evening.info.rounds[0][0].percentages == ((100, 75) * 2, (75, 0) * 2)
    evening.order(actions.Correct, 1, 3, (10, 1) * 2, 0)
    assert (scores(evening, tables[2])[0], evening.info.rounds[0][2].totals) == (50, (11, 5) * 2)


@pytest.mark.parametrize("game", GAMES)
def test_duplicate_plays_its_deals_whatever_the_target(game):
    evening = Evening(0, game=game, seats=4, duplicate=True, options={"target": 10})
    assert evening.info.options["max_deals"] == 4
    assert (evening.info.options["target"] or 99) >= 99


def test_a_forfeit_outranks_the_cards_until_it_is_corrected_and_all_can_see_both():
    evening = Evening(4)
    table, _ = evening.start()
    evening.order(actions.RecordForfeit, 1, 1, 0)
    assert evening.order(actions.RecordForfeit, 1, 1, 0) is None
    evening.end(table, (9, 0))
    assert scores(evening, table) == [0, 1]
    evening.order(actions.Correct, 1, 1, (5, 2))
    assert scores(evening, table) == [1, 0]
    rulings = [(each.kind, each.by, each.table) for each in evening.info.rulings]
    assert rulings == [("forfeit", person(ORGANISER), 1), ("correction", person(ORGANISER), 1)]


def test_what_cannot_be_done_is_refused_with_its_cause():
    evening = Evening(3, **PAIRS)
    evening.enter(1, partner=0)
    assert refusal(evening, actions.StartRound(ORGANISER)) == "wrong_phase"
    assert refusal(evening, actions.Enter("9", person(0))) == "seat_taken"
    assert refusal(evening, actions.Enter("9", person("nobody"))) == "unknown_person"
    evening.order(actions.Remove, person(2))
    assert refusal(evening, actions.Enter("2")) == "removed"
    for guest in range(3, 129):
        evening.enter(guest)
    assert refusal(evening, actions.Enter("one more")) == "room_full"
    evening.order(actions.Pair, (person(0), person(5)))
    evening.play()
    assert set(evening.line(person(0)).people) == {person(0), person(5)}
    assert refusal(evening, actions.Pair(ORGANISER, (person(0), person(1)))) == "not_allowed"
    assert refusal(evening, actions.Correct(ORGANISER, 1, 1, (1, 2, 3, 4))) == "bad_message"
    assert refusal(evening, actions.Correct(ORGANISER, 2, 1, (1, 2, 1, 2))) == "not_found"


def test_a_latecomer_takes_the_place_of_a_partner_who_has_left():
    evening = Evening(8, **PAIRS)
    evening.play()
    evening.do(actions.Withdraw("1"))
    evening.enter("late")
    evening.order(actions.Admit, person("late"))
    evening.play()
    assert evening.line(person("late")).people == (person(0), person(1), person("late"))


def test_the_role_can_be_shared_and_outlives_its_holder():
    evening = Evening(5)
    evening.do(actions.Forget(ORGANISER))
    evening.do(actions.ShareRole("0", person(3)))
    assert evening.do(actions.StartRound("3")).phase == "playing"


def test_no_round_waits_for_a_table_whose_people_have_all_deleted_their_data():
    evening = Evening(4)
    played, deserted = evening.start()
    evening.end(played, (1, 0))
    for each in deserted.people:
        assert evening.info.phase == "playing"
        evening.do(actions.Forget(evening.now.find(each).player))
    assert evening.info.phase == "between"


ONE_DEAL = {"duplicate": True, "options": {"max_deals": 1}}


def test_one_good_round_of_duplicate_does_not_win_the_evening():
    evening = Evening(7, rounds=4, **ONE_DEAL)
    for _ in range(3):
        evening.play()
    evening.enter("late")
    evening.order(actions.Admit, person("late"))
    for table in evening.start():
        evening.end(table, tuple(9 * (each == person("late")) for each in table.people))
    line = evening.line(person("late"))
    assert (line.rounds[-1], line.score) == (100, 60)


def test_a_mistaken_forfeit_in_duplicate_can_be_undone_but_not_by_bare_totals():
    evening = Evening(4, **ONE_DEAL)
    table, other = evening.start()
    evening.order(actions.RecordForfeit, 1, 1, 0)
    evening.end(table, (7, 0))
    evening.end(other, (3, 3))
    assert refusal(evening, actions.Correct(ORGANISER, 1, 1, (0, 7))) == "bad_message"
    evening.order(actions.Correct, 1, 1, (7, 0), 0)
    assert scores(evening, table) == [100, 0]


def test_duplicate_with_nothing_to_compare_goes_by_wins():
    evening = Evening(4, duplicate=True, **PAIRS)
    (table,) = evening.start()
    evening.end(table, (5, 2) * 2)
    assert (evening.info.by_percentage, scores(evening, table)) == (False, [1, 0] * 2)


def test_two_whose_partners_went_home_can_be_paired_and_their_results_stay():
    evening = Evening(8, rounds=2, **PAIRS)
    evening.play()
    for guest in ("1", "3"):
        evening.do(actions.Withdraw(guest))
    evening.order(actions.Pair, (person(0), person(2)))
    assert {person(0), person(2)} in [set(t.people[n::2]) for t in evening.start() for n in (0, 1)]
    assert (person(2), person(3)) in [line.people for line in evening.info.standings]
    assert refusal(evening, actions.Enter("too late")) == "wrong_phase"
