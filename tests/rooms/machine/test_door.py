"""A locked table."""

import pytest

from protocol import messages as m
from server.rooms.machine import actions, door
from tests.engine.tables import refused
from tests.rooms.machine.driver import guest, person, public_table, table


@pytest.fixture
def room():
    locked = table("Ana Bea")
    locked.send("Ana", m.SetTable, locked=True)
    return locked


def knock(room, name):
    room.do(actions.Knock(guest(name)))
    return door.answer_for(room.room, name)


def test_members_come_and_go_and_a_newcomer_asks_and_is_let_in(room):
    room.depart("Bea")
    room.arrive("Bea")
    for _ in range(2):
        with refused("locked"):
            room.arrive("Carlo")
        assert knock(room, "Carlo") == "waiting"
    assert [each.name for each in room.info.knocks] == ["Carlo"]
    room.send("Ana", m.Admit, person("Carlo"))
    assert (knock(room, "Carlo"), room.info.knocks) == ("admitted", ())
    room.arrive("Carlo")


def test_someone_turned_away_cannot_knock_again_at_once(room):
    knock(room, "Carlo")
    room.send("Ana", m.Withdraw, person("Carlo"))
    assert (knock(room, "Carlo"), room.info.knocks) == ("declined", ())
    room.now += door.DECLINED_FOR
    assert knock(room, "Carlo") == "waiting"


def test_knocking_does_not_undo_a_removal_or_swell_the_room(room):
    room.send("Ana", m.Remove, 1)
    assert knock(room, "Bea") == "declined"
    for number in range(50):
        knock(room, f"Stranger {number}")
    assert len(room.room.members) == 2 + door.MOST_KNOCKS


def test_unlocking_lets_in_those_who_were_waiting(room):
    knock(room, "Carlo")
    room.send("Ana", m.SetTable, locked=False)
    assert knock(room, "Carlo") == "admitted"
    room.arrive("Carlo")


def test_a_public_table_cannot_be_locked():
    with refused("not_allowed", "private"):
        public_table("Ana", start=False).send("Ana", m.SetTable, locked=True)


def test_a_host_on_a_new_browser_is_let_in_by_anyone_seated(room):
    knock(room, "Phone")
    with refused("not_host"):
        room.send("Bea", m.Admit, person("Phone"))
    room.depart("Ana")
    room.send("Bea", m.Admit, person("Phone"))
    room.arrive("Phone")


def test_a_knock_lasts_only_while_it_is_repeated(room):
    for _ in range(100):
        knock(room, "Carlo")
        room.wait(3)
        assert room.info.knocks
    room.wait(door.KNOCK_LASTS)
    assert room.info.knocks == ()
