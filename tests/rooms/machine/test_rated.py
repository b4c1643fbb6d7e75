"""Which matches are rated, and the one outcome of each."""

import pytest

from protocol import messages as m
from server.engine.match import Rules
from server.rooms.machine.outcome import placings
from server.rooms.machine.room import Participant
from tests.engine.tables import refused
from tests.rooms.machine.driver import GRACE, public_table


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ({}, None),
        ({"kind": "private"}, "private"),
        ({"options": {"target": 1}}, "rules"),
        ({"turn_seconds": None}, "no_clock"),
        ({"seats": 3}, "bots"),
    ],
)
def test_the_waiting_room_says_whether_the_match_will_be_rated_and_is_right(arguments, why):
    room = public_table("Ana Bea", start=False, **arguments)
    assert room.info.unrated == why
    room.send("Ana", m.Start)
    assert (room.info.rated, room.info.unrated) == (why is None, why)


def test_no_rating_is_taken_from_someone_who_has_closed_the_tab():
    room = public_table("Ana Bea")
    room.play_out()
    room.depart("Bea")
    for _ in range(3):
        room.send("Ana", m.Reopen)
        room.send("Ana", m.Start)
        assert not room.info.rated
        room.play_out()
    assert room.seats == ["Ana", "bot"]


@pytest.mark.parametrize("change", [(m.Swap, 0, 1), (m.SetRules, "scopa", 2, {}, 30)])
def test_a_player_must_ask_for_that_very_match(change):
    room = public_table("Ana Bea", start=False)
    room.send("Ana", *change)
    room.send("Ana", m.Ready)
    assert room.info.unrated == "not_agreed"
    room.send("Bea", m.Ready)
    assert room.info.unrated is None


def test_a_public_rematch_waits_for_everyone_to_ask_and_to_be_here():
    room = public_table("Ana Bea")
    room.play_out()
    room.send("Bea", m.Rematch)
    room.depart("Bea")
    room.send("Ana", m.Rematch)
    room.wait(600)
    assert (room.room.phase, room.info.unrated) == ("finished", "away")
    room.arrive("Bea")
    assert (room.room.phase, room.info.rated) == ("playing", True)


@pytest.mark.parametrize(("moves", "rated"), [(0, False), (2, True)])
@pytest.mark.parametrize("how", ["leaves", "vanishes"])
def test_a_match_that_someone_leaves_before_their_first_move_does_not_count(moves, rated, how):
    room = public_table("Ana Bea")
    room.play(moves)
    room.send("Bea", m.Leave) if how == "leaves" else room.depart("Bea")
    room.play_out()
    assert room.info.rated == rated
    if rated:
        assert room.outcomes == {"Ana": "won", "Bea": "left"}
        assert room.info.result[1].played_on_by.bot == "medium"
    else:
        assert (room.info.result[1].bot, set(room.standings())) == ("medium", {"Ana"})


def test_a_player_who_comes_back_before_the_end_has_not_left():
    room = public_table("Ana Bea")
    room.depart("Bea")
    room.wait(GRACE + 5)
    room.arrive("Bea")
    room.play_out()
    assert (room.info.rated, "left" in room.outcomes.values()) == (True, False)


def test_nobody_is_held_hostage_in_a_public_room_with_no_clock():
    room = public_table("Ana Bea", turn_seconds=None)
    room.wait(3600)
    assert room.room.phase == "finished"


def test_a_quick_match_has_no_host_to_change_its_rules_and_offers_bots_after_a_wait():
    room = public_table("Ana Bea", kind="quick", game="peppa", seats=4, options={}, start=False)
    with refused("not_allowed", "quick match"):
        room.send("Ana", m.SetRules, "escoba", 2)
    with refused("not_host"):
        room.send("Bea", m.Start)
    room.wait(room.state("Bea").clock_ms / 1000)
    room.send("Bea", m.Start)
    assert (room.seats, room.info.unrated) == (["bot", "Bea", "bot", "bot"], "bots")
    assert room.state("Ana").watching == "still_looking"
    room.wait(0)
    assert room.state("Bea").is_host


@pytest.mark.parametrize(
    ("game", "totals", "left", "outcomes", "places"),
    [
        ("escoba", (15, 9), {}, "won lost", [0, 1]),
        ("escoba", (7, 7), {}, "drew drew", [0, 0]),
        ("escoba", (15, 9), {0: 1}, "left won", [1, 0]),
        ("escoba", (15, 9), {0: 1, 1: 2}, "left left", [1, 0]),
        ("escoba", (15, 3, 15, 3), {}, "won lost won lost", [0, 2, 0, 2]),
        ("escoba", (15, 3, 15, 3), {1: 1}, "won left won lost", [0, 3, 0, 2]),
        ("escoba", (15, 3, 15, 3), {0: 1}, "left lost won lost", [3, 1, 0, 1]),
        ("peppa", (40, 40, 5, -85), {}, "drew drew lost lost", [0, 0, 2, 3]),
        ("hearts", (100, 12, 40, 56), {}, "lost won lost lost", [3, 0, 1, 2]),
    ],
)
def test_the_outcome(game, totals, left, outcomes, places):
    players = [
        Participant(seat, f"p{seat}", None, 0, left_at=left.get(seat))
        for seat in range(len(totals))
    ]
    placed = placings(Rules.of(game, len(totals), {}), totals, players, rated=True)
    assert [each.outcome for each in placed] == outcomes.split()
    assert [each.place for each in placed] == places


def test_a_guest_who_is_a_bot_is_marked_and_never_rated():
    room = public_table("Ana Robot")
    assert [seat.program for seat in room.info.seats] == [False, True]
    assert (room.info.rated, room.info.unrated) == (False, "bots")


@pytest.mark.parametrize(("names", "ends"), [("Ana Bea", True), ("Ana Bea Carlo", False)])
def test_a_rated_match_ends_with_this_deal_once_every_rival_has_left(names, ends):
    room = public_table(names, seats=len(names.split()), options={})
    room.play(3)
    room.send("Bea", m.Leave)
    room.play_out()
    assert (room.room.play.rated, room.room.play.match.standing.deal == 0) == (True, ends)
    assert room.outcomes["Bea"] == "left"
