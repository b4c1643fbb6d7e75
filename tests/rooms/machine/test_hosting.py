"""The host's role, and what only the host may do."""

import pytest

from protocol import messages as m
from server.rooms.machine import actions
from server.rooms.machine.kinds import HOST_COMMANDS
from tests.engine.tables import refused
from tests.rooms.machine.driver import GRACE, person, public_table, table

HOSTS_WISHES = {
    m.AddBot: (1, "easy"),
    m.Remove: (None, person("Carlo")),
    m.Start: (),
    m.LastDeal: (),
    m.Reopen: (),
    m.SetRules: ("scopa", 2),
    m.Swap: (0, 1),
    m.ShuffleSeats: (),
    m.GiveSeat: (1, person("Carlo")),
    m.Unseat: (person("Bea"),),
    m.Readmit: (person("Carlo"),),
    m.Admit: (person("Carlo"),),
    m.Hold: (True,),
    m.SetPlan: (None,),
    m.HandOver: (person("Bea"),),
    m.SetTable: ("turns",),
    m.Keep: ("Fridays",),
}


@pytest.mark.parametrize("command", HOST_COMMANDS)
def test_nobody_but_the_host_may(command):
    room = table("Ana Bea Carlo", start=False)
    for name in ("Bea", "Carlo"):
        with refused("not_host"):
            room.send(name, command, *HOSTS_WISHES[command])


@pytest.mark.parametrize("command", HOST_COMMANDS)
def test_the_host_of_a_rated_match_has_no_powers(command):
    room = public_table("Ana Bea Carlo")
    room.depart("Bea")
    with refused("wrong_phase" if command in (m.Start, m.Reopen) else "not_allowed"):
        room.send("Ana", command, *HOSTS_WISHES[command])


def test_a_host_who_stands_up_stays_host():
    room = table("Ana Bea", start=False)
    room.send("Ana", m.Leave)
    room.wait(3600)
    assert (room.state("Ana").is_host, room.info.host_person) == (True, person("Ana"))


def test_a_role_handed_over_does_not_come_back_with_a_reload():
    room = table("Ana Bea")
    room.send("Ana", m.HandOver, person("Bea"))
    room.depart("Ana")
    room.arrive("Ana")
    assert room.state("Bea").is_host


def test_a_watcher_is_removed_by_person_and_the_table_is_told():
    room = table("Ana Bea", start=False)
    room.send("Bea", m.Leave)
    room.send("Ana", m.Remove, person=person("Bea"))
    assert (room.events[-1].name, len(room.info.people)) == ("Bea", 1)
    with refused("removed"):
        room.arrive("Bea")


@pytest.mark.parametrize(
    ("fields", "code"),
    [((), "bad_message"), ((1, person("Bea")), "bad_message"), ((None, "who"), "unknown_person")],
)
def test_remove_needs_one_seat_or_one_known_person(fields, code):
    with refused(code):
        table("Ana Bea").send("Ana", m.Remove, *fields)


def test_a_stand_in_host_cannot_take_a_kept_table_from_its_keeper():
    room = table("Ana Bea")
    room.send("Ana", m.Keep, "Fridays")
    room.depart("Ana")
    room.wait(GRACE)
    assert room.state("Bea").is_host
    for command, fields in {m.Remove: (0,), m.Release: ()}.items():
        with refused("not_allowed"):
            room.send("Bea", command, *fields)
    room.send("Bea", m.HandOver, person("Bea"))
    room.arrive("Ana")
    assert room.state("Ana").is_host


def test_a_kept_table_outlives_its_keepers_data():
    room = table("Ana Bea")
    room.send("Ana", m.Keep, "Fridays")
    room.do(actions.Forget("Ana"))
    assert (room.info.name, room.info.keeper) == ("Fridays", person("Bea"))
    assert "Ana" not in repr(room.room)


def test_only_a_private_table_with_a_proper_name_can_be_kept():
    with refused("bad_name"):
        table("Ana").send("Ana", m.Keep, " ")
    with refused("not_allowed", "public"):
        public_table("Ana", start=False).send("Ana", m.Keep, "Fridays")


def test_the_host_turns_a_request_down_and_a_watcher_takes_back_only_their_own():
    room = table("Ana Bea Carlo Dario")
    for name in ("Carlo", "Dario"):
        room.send(name, m.AskSeat)
    with refused("not_host"):
        room.send("Dario", m.Withdraw, person("Carlo"))
    room.send("Dario", m.Withdraw)
    room.send("Ana", m.Withdraw, person("Carlo"))
    assert (room.info.queue, room.events[-1].person) == ((), person("Carlo"))


def test_a_public_host_who_does_not_start_a_full_table_loses_the_role_for_good():
    room = public_table("Ana Bea", start=False)
    room.wait(59)
    assert room.state("Ana").is_host
    room.wait(1)
    room.depart("Ana")
    room.arrive("Ana")
    room.send("Bea", m.Start)
    assert room.info.rated


def test_the_bots_pace_applies_only_to_someone_playing_alone():
    for names, moves in {"Ana": 3, "Ana Bea": 0}.items():
        room = table(names, seats=4, game="peppa")
        room.send("Ana", m.SetPace, "fast")
        room.wait(0.9)
        assert 4 - len(room.room.play.match.to_move()) == moves


def test_names_that_look_alike_are_told_apart():
    room = table("Ana Bea Ana\u200b")
    assert [each.alike for each in room.info.people] == [1, None, 2]


def test_a_bot_is_host_only_until_a_person_comes():
    room = table("Ana Robot")
    room.depart("Ana")
    room.wait(GRACE)
    room.arrive("Bea")
    room.wait(0)
    assert room.state("Bea").is_host
    room.arrive("Ana")
    assert room.state("Ana").is_host
