"""A slow table waits for its people, and goes on with nobody there."""

import pytest

from protocol import messages as m
from server.durations import DAY, HOUR
from server.engine.games import GAMES
from server.rooms.machine.kinds import Lifetimes, expiry
from tests.engine.tables import refused
from tests.rooms.machine.driver import GRACE, person, public_table, table


def mover(room):
    return room.seats[room.room.play.match.to_move()[0]]


@pytest.mark.parametrize("game", GAMES)
def test_two_who_are_never_there_together_finish_a_match(game):
    room = table("Ana Bea", seats=4, game=game, options={"max_deals": 2}, slow=True)
    room.depart("Ana", "Bea")
    room.wait(0)
    while room.room.phase == "playing":
        room.arrive(name := mover(room))
        assert not any(seat.away or seat.stand_in for seat in room.info.seats)
        assert room.info.host_person == person("Ana")
        assert room.someone_moves()
        room.depart(name)
        room.wait(DAY)
    assert [each.played_on_by for each in room.info.result] == [None] * 4
    assert {played for played, _ in room.standings().values()} == {1}


def test_a_friend_sits_down_and_starts_while_the_host_is_elsewhere():
    room = table("Ana", seats=3, start=False, slow=True)
    for name in ("Bea", "Carlo"):
        room.depart(*(each.player for each in room.room.presences))
        room.wait(DAY)
        room.arrive(name)
        room.send(name, m.Sit)
        if name == "Bea":
            with refused("not_host"):
                room.send(name, m.Start)
    room.send("Carlo", m.Start)
    assert room.seats == ["Ana", "Bea", "Carlo"]


def test_when_a_turn_runs_out_a_bot_makes_that_one_move_and_downtime_does_not_count():
    room = table("Ana Bea", slow=True, turn_seconds=DAY)
    room.depart("Ana", "Bea")
    room.outages = ((room.now + HOUR, room.now + 3 * HOUR),)
    first = mover(room)
    room.wait(DAY + 2 * HOUR - 1)
    assert mover(room) == first
    room.wait(1)
    assert mover(room) != first
    room.wait(5 * DAY)
    assert not any(seat.stand_in for seat in room.info.seats)


def test_finishing_later_stops_the_live_clock_and_going_live_gives_everyone_the_grace():
    room = table("Ana Bea", turn_seconds=20)
    room.depart("Bea")
    room.wait(5)
    room.send("Ana", m.SetTable, slow=True)
    before = room.room.play.match
    room.wait(7 * DAY)
    assert (room.room.play.match, room.info.turn_seconds) == (before, None)
    room.send("Ana", m.SetTable, slow=False)
    assert (room.info.turn_seconds, room.state("Ana").clock_ms) == (20, 20_000)
    room.wait(GRACE - 1)
    assert (room.info.seats[1].away, room.info.seats[1].gone) == (True, False)


def test_the_others_can_let_a_bot_play_for_someone_until_they_return():
    room = table("Ana Bea", slow=True)
    with refused("not_allowed"):
        room.send("Bea", m.StandIn, 0)
    room.depart("Ana")
    room.send("Bea", m.StandIn, 0)
    room.play(3)
    room.arrive("Ana")
    assert not room.info.seats[0].stand_in


def test_a_rematch_waits_until_each_has_seen_the_result_and_asked():
    room = table("Ana Bea", slow=True)
    room.play_out()
    room.send("Ana", m.Rematch)
    room.depart("Ana", "Bea")
    room.wait(7 * DAY)
    room.arrive("Bea")
    assert room.room.phase == "finished"
    room.send("Bea", m.Rematch)
    assert (room.room.phase, room.seats) == ("playing", ["Ana", "Bea"])


def test_a_slow_table_lasts_as_long_as_a_kept_one():
    room = table("Ana Bea", slow=True)
    assert expiry(room.room, Lifetimes(DAY, 365 * DAY)) == room.now + 365 * DAY


def test_only_a_private_table_is_slow_and_only_a_slow_one_has_long_turns():
    with refused("not_allowed", "private"):
        public_table("Ana", slow=True)
    with refused("bad_message", "slow table"):
        table("Ana", turn_seconds=601)


def test_a_bot_can_play_for_a_forgotten_tab_and_goes_on_doing_so_in_the_rematch():
    room = table("Ana Bea", slow=True)
    room.send("Bea", m.Look, False)
    assert room.info.seats[1].elsewhere
    room.send("Ana", m.StandIn, 1)
    room.depart("Bea")
    room.play_out()
    room.send("Ana", m.Rematch)
    assert (room.room.phase, room.info.seats[1].stand_in) == ("playing", True)
