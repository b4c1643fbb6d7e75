"""Latecomers, people who change browser, and the line-up from one match to the next."""

import pytest

from protocol import messages as m
from server.durations import DAY
from server.rooms.machine import people
from tests.engine.tables import refused
from tests.rooms.machine.driver import GRACE, ONE_DEAL, person, table


def test_a_latecomer_takes_over_a_bots_chair_with_its_cards_and_the_result_is_theirs():
    room = table("Ana", seats=3)
    room.play(moves=2)
    room.arrive("Bea")
    room.send("Bea", m.AskSeat, 2)
    cards = room.room.play.match.deal.hands[2]
    assert (room.info.queue[0].seat, room.state("Bea").view.hand) == (2, ())
    room.send("Ana", m.GiveSeat, 2, person("Bea"))
    assert (room.state("Bea").view.hand, room.info.queue) == (cards, ())
    room.play_out()
    assert room.outcomes["Bea"] != "left"
    assert room.standings()["Bea"][0] == 1


def test_the_seat_of_someone_away_can_be_given_and_they_are_recorded_as_having_left():
    room = table("Ana Bea Carlo")
    room.play(moves=2)
    with refused("seat_taken", "is here"):
        room.send("Ana", m.GiveSeat, 1, person("Carlo"))
    room.depart("Bea")
    room.send("Ana", m.GiveSeat, 1, person("Carlo"))
    room.arrive("Bea")
    assert room.state("Bea").view.hand == ()
    room.play_out()
    assert [each.name for each in room.info.result[1].took_over_from] == ["Bea"]
    assert room.standings()["Bea"] == (1, 0)


def test_someone_who_has_seen_one_hand_is_given_no_other_but_may_have_their_own_back():
    room = table("Ana Bea", seats=3)
    room.send("Bea", m.Leave)
    with refused("not_allowed", "seen its cards"):
        room.send("Ana", m.GiveSeat, 2, person("Bea"))
    room.send("Ana", m.GiveSeat, 1, person("Bea"))
    room.play_out()
    assert room.outcomes["Bea"] != "left"


def test_a_newcomer_gets_a_whole_turn_on_the_clock():
    room = table("Ana Bea Carlo", turn_seconds=20)
    if room.state("Ana").legal:
        room.play(moves=1)
    room.depart("Bea")
    room.wait(19)
    room.send("Ana", m.GiveSeat, 1, person("Carlo"))
    assert room.state("Carlo").clock_ms == 20_000


def test_someone_recognised_on_a_new_browser_gets_the_seat_and_standings_and_has_not_left():
    room = table("Ana Bea")
    room.play_out()
    won = room.standings()["Bea"][1]
    room.rematch()
    room.depart("Bea")
    room.wait(GRACE + 1)
    room.arrive("Phone")
    room.send("Phone", m.Claim, person("Bea"))
    assert [claim.name for claim in room.info.claims] == ["Bea"]
    room.send("Ana", m.Recognise, person("Phone"))
    assert (room.seats, room.standings()["Bea"]) == (["Ana", "Phone"], (1, won))
    room.play_out()
    assert (set(room.standings()), room.info.result[1].took_over_from) == ({"Ana", "Bea"}, ())
    assert room.info.result[1].played_on_by is None


def test_a_claim_lapses_while_the_real_person_is_here_and_needs_the_hosts_word():
    room = table("Ana Bea Carlo")
    with refused("not_allowed", "still connected"):
        room.send("Carlo", m.Claim, person("Bea"))
    room.depart("Bea")
    room.send("Carlo", m.Claim, person("Bea"))
    with refused("not_host"):
        room.send("Carlo", m.Recognise, person("Carlo"))
    room.arrive("Bea")
    with refused("not_allowed"):
        room.send("Ana", m.Recognise, person("Carlo"))


def test_a_host_alone_with_bots_who_changes_browser_can_take_their_own_seat_back():
    room = table("Ana")
    room.depart("Ana")
    room.arrive("Phone")
    room.send("Phone", m.Claim, person("Ana"))
    room.wait(GRACE)
    room.send("Phone", m.Recognise, person("Phone"))
    assert room.seats == ["Phone", "bot"]


def test_the_queue_fills_a_chair_that_comes_free_in_order_and_skips_whoever_is_away():
    room = table("Ana Bea Carlo Dario Elena", start=False)
    for name in ("Carlo", "Dario", "Elena"):
        room.send(name, m.AskSeat)
    room.depart("Carlo")
    room.send("Bea", m.Leave)
    room.arrive("Carlo")
    assert room.seats == ["Ana", "Dario"]
    assert [each.person for each in room.info.queue] == [person("Carlo"), person("Elena")]


def test_people_in_the_queue_come_before_bots_in_the_next_match():
    room = table("Ana")
    room.arrive("Bea")
    room.send("Bea", m.AskSeat)
    room.play_out()
    assert room.info.next_seats == (person("Ana"), person("Bea"))
    room.rematch()
    assert (room.seats, room.room.phase) == (["Ana", "Bea"], "playing")


def test_a_seat_given_up_after_a_match_goes_to_the_queue_and_not_to_a_bot():
    room = table("Ana Bea Carlo")
    room.play_out()
    room.send("Carlo", m.AskSeat)
    room.send("Bea", m.Leave)
    assert (room.seats, set(room.outcomes)) == (["Ana", "Carlo"], {"Ana", "Bea"})


def test_in_turn_everyone_plays_as_often():
    room = table("Ana Bea Carlo")
    room.send("Ana", m.SetTable, "turns")
    room.send("Carlo", m.AskSeat)
    for _ in range(5):
        room.play_out()
        room.rematch()
    room.play_out()
    assert [played for played, _ in room.standings().values()] == [4, 4, 4]


def test_the_winner_stays():
    room = table("Ana Bea Carlo", options={"target": 1})
    room.send("Ana", m.SetTable, "winner")
    room.send("Carlo", m.AskSeat)
    for _ in range(4):
        room.play_out()
        by_outcome = {outcome: name for name, outcome in room.outcomes.items()}
        room.rematch()
        assert by_outcome["won"] in room.seats
        assert [each.person for each in room.info.queue] == [person(by_outcome["lost"])]


def test_a_new_game_keeps_everyone_where_they_are():
    room = table("Ana Bea Carlo")
    room.send("Carlo", m.AskSeat)
    with refused("wrong_phase"):
        room.send("Ana", m.SetRules, "peppa", 4)
    room.play_out()
    with refused("bad_option"):
        room.send("Ana", m.SetRules, "peppa", 3)
    room.send("Ana", m.SetRules, "peppa", 4, ONE_DEAL, 60)
    assert room.seats == ["Ana", "Bea", "Carlo", None]
    assert (room.info.game, room.info.phase, room.info.turn_seconds) == ("peppa", "lobby", 60)


def test_with_fewer_seats_bots_and_absentees_make_way_and_the_rest_head_the_queue():
    room = table("Ana Bea Carlo Dario", seats=4, start=False)
    room.depart("Bea")
    room.send("Ana", m.SetRules, "escoba", 2)
    assert (room.seats, room.info.queue[0].person) == (["Ana", "Carlo"], person("Dario"))


def test_the_host_swaps_and_shuffles_seats_in_the_waiting_room_only():
    room = table("Ana Bea Carlo", seats=4, start=False)
    room.send("Ana", m.Swap, 0, 3)
    assert room.seats == [None, "Bea", "Carlo", "Ana"]
    orders = {(room.send("Ana", m.ShuffleSeats), tuple(room.seats))[1] for _ in range(300)}
    assert len(orders) == 24
    room.send("Ana", m.Start)
    with refused("wrong_phase"):
        room.send("Ana", m.Swap, 0, 1)


def test_a_rematch_starts_once_the_other_player_has_really_gone():
    room = table("Ana Bea")
    room.play_out()
    room.send("Ana", m.Rematch)
    room.depart("Bea")
    room.wait(1)
    room.arrive("Bea")
    room.wait(60)
    assert room.room.phase == "finished"
    room.depart("Bea")
    room.wait(3)
    assert room.room.phase == "playing"


def test_a_week_later_a_kept_tables_absent_members_keep_their_chairs_until_they_are_needed():
    room = table("Ana Bea Carlo", seats=3)
    room.send("Ana", m.Keep, "Fridays")
    room.play_out()
    room.depart("Ana", "Bea", "Carlo")
    room.wait(7 * DAY)
    room.arrive("Bea", "Dario")
    room.wait(0)
    assert (room.seats, room.state("Bea").is_host) == (["Ana", "Bea", "Carlo"], True)
    assert (len(room.standings()), room.standings("evening")) == (3, {})
    room.send("Dario", m.AskSeat)
    room.send("Bea", m.Start)
    room.play_out()
    assert room.seats == ["Dario", "Bea", "bot"]
    assert set(room.standings("evening")) == {"Bea", "Dario"}


@pytest.mark.parametrize("spoke", [False, True])
def test_a_stream_of_strangers_neither_swells_the_room_nor_pushes_its_players_out(spoke):
    room = table("Ana Bea")
    room.play_out()
    room.send("Bea", m.Leave)
    room.send("Ana", m.Reopen)
    room.depart("Bea")
    for number in range(200):
        room.arrive(name := f"Stranger {number}")
        if spoke:
            room.send(name, m.Chat, "hello")
        room.depart(name)
    most = people.MAX_MEMBERS if spoke else people.PASSERS_BY_REMEMBERED + 3
    assert (len(room.room.members), set(room.standings())) == (most, {"Ana", "Bea"})


@pytest.mark.parametrize(("away_for", "plays"), [(10, True), (20, False)])
def test_a_rematch_waits_a_little_for_someone_whose_turn_has_come(away_for, plays):
    room = table("Ana Bea Carlo")
    room.send("Carlo", m.AskSeat)
    room.send("Ana", m.SetTable, "turns")
    room.play_out()
    room.depart("Carlo")
    room.rematch()
    room.wait(away_for)
    room.arrive("Carlo")
    assert (room.room.phase, "Carlo" in room.seats) == ("playing", plays)


def test_someone_who_says_thats_me_does_not_put_a_number_on_the_seat_that_they_claim():
    room = table("Ana Bea")
    room.depart("Bea")
    room.arrive("BEA")
    assert [each.alike for each in room.info.people] == [None, 1, 2]
    room.send("BEA", m.Claim, person("Bea"))
    assert [each.alike for each in room.info.people] == [None, None, 2]


def test_the_host_seats_a_watcher_in_place_of_a_player_who_then_heads_the_queue():
    room = table("Ana Bea Carlo Dora", start=False)
    room.send("Dora", m.AskSeat)
    for _ in range(2):
        room.send("Ana", m.GiveSeat, 1, person("Carlo"), displace=True)
    assert room.seats == ["Ana", "Carlo"]
    assert [request.person for request in room.info.queue] == [person("Bea"), person("Dora")]
    room.send("Ana", m.Start)
    with refused("wrong_phase"):
        room.send("Ana", m.GiveSeat, 1, person("Dora"), displace=True)


def test_the_host_frees_a_chair_without_removing_anyone_and_can_undo_a_removal():
    room = table("Ana Bea")
    room.send("Ana", m.Unseat, person("Bea"))
    assert (room.seats, room.room.is_present("Bea")) == (["Ana", "bot"], True)
    room.send("Ana", m.Remove, person=person("Bea"))
    assert [each.name for each in room.info.removed] == ["Bea"]
    with refused("removed"):
        room.arrive("Bea")
    room.send("Ana", m.Readmit, person("Bea"))
    room.arrive("Bea")
    assert (room.info.removed, room.room.is_present("Bea")) == ((), True)


def test_among_strangers_the_host_cannot_take_a_players_chair_for_a_friend():
    room = table("Ana Bea Carlo", kind="public", start=False)
    with refused("not_allowed"):
        room.send("Ana", m.GiveSeat, 1, person("Carlo"), displace=True)


@pytest.mark.parametrize("seed", range(4))
def test_a_smaller_table_keeps_the_winner_and_whoever_was_to_play_next(seed):
    room = table("Ana Bea Carlo Dora Eva", seats=4, game="peppa", seed=seed)
    room.send("Eva", m.AskSeat)
    room.send("Ana", m.SetTable, "winner")
    room.play_out()
    winners = [name for name, outcome in room.outcomes.items() if outcome == "won"]
    room.send("Ana", m.SetRules, "scopa", 2)
    assert {"Eva", *winners} <= set(room.seats)


def test_a_winner_who_comes_back_on_another_browser_stays_on():
    room = table("Ana Bea Carlo")
    room.send("Carlo", m.AskSeat)
    room.send("Ana", m.SetTable, "winner")
    room.play_out()
    (winner,) = [name for name, outcome in room.outcomes.items() if outcome == "won"]
    room.depart(winner)
    room.arrive("Phone")
    room.send("Phone", m.Claim, person(winner))
    room.wait(GRACE + 1)
    room.send(room.room.host, m.Recognise, person("Phone"))
    assert set(room.info.next_seats) == {person("Phone"), person("Carlo")}
