"""People leave by closing the page, and the record is true all the same."""

import pytest

from protocol import messages as m
from protocol.events import PersonLeft, SeatGiven
from server.durations import DAY
from server.rooms.machine.absence import RATED_STAND_IN
from tests.engine.tables import refused
from tests.rooms.machine.driver import GRACE, person, public_table, table


def test_a_host_who_closes_the_page_is_counted_only_in_the_match_that_they_played():
    room = table("Ana Bea Carlo", seats=3)
    room.play_out()
    room.depart("Ana")
    for _ in range(2):
        room.rematch()
        room.wait(5)
        room.play_out()
        assert room.info.result[0].bot == "medium"
    assert {name: played for name, (played, _) in room.standings().items()} == {
        "Ana": 1,
        "Bea": 3,
        "Carlo": 3,
    }
    assert room.seats == ["bot", "Bea", "Carlo"]


@pytest.mark.parametrize("seed", range(6))
def test_among_friends_the_cards_decide_whoever_left(seed):
    room = table("Ana Bea", seed=seed)
    room.play(2)
    room.depart("Bea")
    room.play_out()
    winners = tuple(n for n, each in enumerate(room.info.result) if each.outcome != "lost")
    assert winners == room.room.play.match.standing.winners
    assert room.info.result[1].played_on_by.bot == "medium"


def test_the_queue_gets_the_chair_of_someone_who_has_gone_but_not_of_one_who_stepped_out():
    room = table("Ana Bea Carlo")
    room.send("Carlo", m.AskSeat)
    room.depart("Bea")
    room.wait(GRACE - 1)
    assert (room.seats, room.info.seats[1].away, room.info.seats[1].gone) == (
        ["Ana", "Bea"],
        True,
        False,
    )
    room.wait(1)
    assert room.seats == ["Ana", "Carlo"]
    assert SeatGiven(1, person("Carlo"), "Carlo") in room.events
    room.arrive("Bea")
    assert (room.state("Bea").watching, room.info.queue[0].person) == ("away", person("Bea"))


@pytest.mark.parametrize("taps", [True, False])
def test_someone_who_comes_back_takes_their_chair_from_the_bot_or_is_dealt_in_next_time(taps):
    room = table("Ana Bea", start=False)
    room.depart("Bea")
    room.wait(GRACE)
    room.send("Ana", m.Start)
    assert (room.seats, room.info.seats[1].kept_for) == (["Ana", "bot"], person("Bea"))
    room.arrive("Bea", "Carlo")
    with refused("seat_taken"):
        room.send("Carlo", m.Sit, 1)
    if taps:
        room.send("Bea", m.Sit)
    else:
        room.play_out()
        room.rematch()
    assert (room.seats, room.state("Bea").watching) == (["Ana", "Bea"], None)


def test_a_chair_is_not_kept_for_someone_whom_the_host_unseated():
    room = table("Ana Bea")
    room.send("Ana", m.Unseat, person("Bea"))
    assert room.state("Bea").watching == "unseated"
    with refused("seat_taken"):
        room.send("Bea", m.Sit, 1)


def test_taking_turns_can_be_chosen_in_the_waiting_room_and_rotates_once():
    room = table("Ana Bea Carlo")
    room.send("Carlo", m.AskSeat)
    room.play_out()
    room.send("Ana", m.Reopen)
    room.send("Ana", m.SetTable, "turns")
    assert (room.seats, room.state("Ana").watching) == (["Carlo", "Bea"], "rotated")
    room.send("Ana", m.Start)
    assert room.seats == ["Carlo", "Bea"]


@pytest.mark.parametrize("then", ["cancels", "closes the page"])
def test_no_rematch_starts_while_the_host_is_choosing_another_game(then):
    room = table("Ana Bea Carlo")
    room.send("Carlo", m.AskSeat)
    room.send("Ana", m.SetTable, "turns")
    room.play_out()
    room.send("Ana", m.Hold, True)
    room.send("Bea", m.Rematch)
    room.wait(600)
    assert (room.room.phase, room.info.held) == ("finished", True)
    room.send("Ana", m.Hold, False) if then == "cancels" else room.depart("Ana")
    room.wait(GRACE)
    assert room.room.phase == "playing"


def test_a_kept_table_opens_next_week_in_its_waiting_room_and_deals_in_whoever_came():
    room = table("Ana Bea Carlo", start=True)
    room.send("Ana", m.Keep, "Fridays")
    room.play_out()
    room.send("Bea", m.Leave)
    room.depart("Ana", "Bea", "Carlo")
    room.wait(7 * DAY)
    room.arrive("Ana", "Bea", "Carlo")
    assert (room.room.phase, room.info.result) == ("lobby", ())
    room.send("Ana", m.Start)
    assert room.seats == ["Ana", "Bea"]


def test_the_hosts_role_passes_after_a_countdown_and_the_stand_in_cannot_turn_the_owner_out():
    room = table("Ana Bea Carlo", start=False)
    room.depart("Ana")
    room.wait(10)
    assert room.state("Bea").host_ms == (GRACE - 10) * 1000
    room.wait(GRACE - 10)
    assert (room.state("Bea").is_host, room.state("Bea").host_ms) == (True, None)
    for command in [
        (m.Remove, 0),
        (m.Unseat, person("Ana")),
        (m.GiveSeat, 0, person("Carlo"), True),
    ]:
        with refused("not_allowed", "that person's table"):
            room.send("Bea", *command)


def test_whoever_joins_a_listed_table_whose_host_has_gone_is_host_at_once():
    room = public_table("Ana", start=False)
    room.depart("Ana")
    room.wait(GRACE)
    room.arrive("Bea")
    room.wait(0)
    assert room.state("Bea").is_host


def rated_with_a_rival_gone():
    room = public_table("Ana Bea", options={}, turn_seconds=600)
    room.play(4)
    room.depart("Bea")
    return room


def test_a_rival_has_left_after_a_minute_of_stand_in_and_cannot_come_back_for_the_win():
    room = rated_with_a_rival_gone()
    room.wait(GRACE + RATED_STAND_IN - 1)
    assert not room.info.decided
    room.wait(1)
    assert (room.info.decided, PersonLeft(1, person("Bea"), "Bea") in room.events) == (True, True)
    room.arrive("Bea")
    assert room.state("Bea").watching == "left"
    with refused("seat_taken"):
        room.send("Bea", m.Sit, 1)
    room.play_out()
    assert (room.outcomes, room.room.play.match.standing.deal) == ({"Ana": "won", "Bea": "left"}, 0)


def test_spells_with_a_stand_in_add_up():
    room = rated_with_a_rival_gone()
    room.wait(GRACE + RATED_STAND_IN - 10)
    room.arrive("Bea")
    room.depart("Bea")
    room.wait(GRACE + 10)
    assert room.info.decided


@pytest.mark.parametrize(
    ("stays_for", "goes_by"), [(120, "leave"), (120, "closing"), (5, "closing")]
)
def test_whoever_outstayed_their_rival_wins_although_they_go_too(stays_for, goes_by):
    room = rated_with_a_rival_gone()
    room.wait(stays_for)
    room.send("Ana", m.Leave) if goes_by == "leave" else room.depart("Ana")
    room.wait(0 if stays_for > 90 else 3600)
    assert (room.info.rated, room.outcomes) == (True, {"Ana": "won", "Bea": "left"})


def test_two_who_lose_their_connections_together_both_leave():
    room = public_table("Ana Bea")
    room.play(4)
    room.depart("Ana", "Bea")
    room.wait(3600)
    assert room.outcomes == {"Ana": "left", "Bea": "left"}


def test_the_table_stops_saying_rated_once_a_rival_who_never_moved_has_left():
    room = public_table("Ana Bea", options={}, turn_seconds=600)
    room.depart("Bea")
    room.wait(GRACE + RATED_STAND_IN)
    assert (room.room.phase, room.info.rated, room.info.unrated) == ("playing", False, "left_early")


def test_standings_have_draws_and_points_and_keep_the_row_of_someone_removed():
    room = table("Ana Bea")
    room.play_out()
    ana, bea = room.room.play.match.standing.totals
    room.send("Ana", m.Remove, 1)
    rows = {row.name: (row.points_for, row.points_against, row.drawn) for row in room.rows()}
    assert rows == {"Ana": (ana, bea, ana == bea), "Bea": (bea, ana, ana == bea)}


def test_two_of_one_name_keep_their_numbers_on_every_screen_whatever_their_seats():
    room = table("Maria MARIA", start=False)
    room.send("Maria", m.Swap, 0, 1)
    room.send("Maria", m.Start)
    room.play_out()
    info, numbers = room.info, {person("Maria"): 1, person("MARIA"): 2}
    for screen in (info.seats, info.people, info.result, room.rows()):
        assert {each.person: each.alike for each in screen} == numbers


def test_a_rivals_minute_runs_on_although_the_one_who_stayed_goes_too():
    room = rated_with_a_rival_gone()
    room.wait(GRACE + 5)
    room.depart("Ana")
    room.now += 300
    room.arrive("Bea")
    room.wait(3600)
    assert room.outcomes == {"Ana": "won", "Bea": "left"}


def test_a_visitor_does_not_set_bots_to_finish_a_paused_match():
    room = table("Ana Bea")
    room.depart("Ana", "Bea")
    room.wait(DAY)
    paused = room.room.play.match
    room.arrive("Carlo")
    room.wait(3600)
    assert room.room.play.match == paused


def test_a_stand_in_who_keeps_the_table_keeps_it_for_its_owner():
    room = table("Ana Bea")
    room.depart("Ana")
    room.wait(GRACE)
    room.send("Bea", m.Keep, "Fridays")
    room.arrive("Ana")
    assert (room.info.keeper, room.state("Ana").is_host) == (person("Ana"), True)


def test_a_newcomer_who_finds_a_kept_table_empty_cannot_remove_its_players():
    room = table("Ana Bea Cy")
    room.send("Ana", m.Keep, "Fridays")
    room.send("Cy", m.AskSeat)
    room.play_out()
    room.depart("Ana", "Bea", "Cy")
    room.wait(7 * DAY)
    room.arrive("Stranger")
    room.wait(0)
    with refused("not_allowed", "newcomer"):
        room.send("Stranger", m.Remove, 1)
    room.arrive("Ana", "Cy")
    assert room.seats == ["Ana", "Cy"]
