"""Getting people to the table."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from protocol import messages as m
from server.durations import DAY, HOUR
from server.rooms.machine import actions
from server.rooms.machine.gathering import BETWEEN_CALLS, waits_for
from server.rooms.machine.notices import EveningNear, EveningPlanned, MembersCalled, TurnCame
from tests.engine.tables import refused
from tests.rooms.machine.driver import person, table

ROME = ZoneInfo("Europe/Rome")


def kept(**settings):
    room = table("Ana Bea Carlo", **settings)
    room.send("Ana", m.Keep, "Sundays")
    return room


def owed(room):
    """What the room owes now, which is then delivered."""
    notices = room.room.owed
    room.do(actions.Delivered(notices))
    return [(type(each), each.players) for each in notices]


@pytest.mark.parametrize(("how", "told"), [("looks", False), ("hides", True), ("closes", True)])
def test_a_turn_is_owed_once_to_someone_who_is_not_looking(how, told):
    room = table("Ana Bea", slow=True)
    if room.state("Bea").legal:
        room.play(1)
    room.depart("Bea") if how == "closes" else room.send("Bea", m.Look, how == "looks")
    room.play(1)
    assert owed(room) == [(TurnCame, ("Bea",))] * told
    room.send("Ana", m.Chat, "well?")
    assert owed(room) == []


def test_anyone_calls_the_absent_members_but_only_once_in_ten_minutes():
    room = kept(start=False)
    room.depart("Ana")
    room.send("Carlo", m.Call)
    assert owed(room) == [(MembersCalled, ("Ana",))]
    with refused("rate_limited", "ten minutes"):
        room.send("Bea", m.Call)
    room.wait(BETWEEN_CALLS)
    room.send("Bea", m.Call)


def test_an_evening_is_announced_to_all_but_those_who_said_no_with_nobody_connected():
    room = kept(start=False)
    room.depart("Bea")
    room.send("Ana", m.SetPlan, at := room.now + DAY, "Europe/Rome")
    assert owed(room) == [(EveningPlanned, ("Bea",))]
    for name, coming in [("Carlo", True), ("Ana", True), ("Carlo", False)]:
        room.send(name, m.Answer, coming)
    assert (room.info.plan.coming, room.info.plan.not_coming) == (
        (person("Ana"),),
        (person("Carlo"),),
    )
    room.depart("Ana", "Carlo")
    room.run_next_timer()
    assert (owed(room), at - HOUR < room.now < at) == ([(EveningNear, ("Ana", "Bea"))], True)
    room.wait(DAY)
    assert room.info.plan is None


@pytest.mark.parametrize("hour", [2, 20])
def test_a_weekly_evening_keeps_its_hour_through_a_year_of_clock_changes(hour):
    room = kept(start=False)
    first = datetime(2033, 6, 5, hour, 30, tzinfo=ROME)
    room.send("Ana", m.SetPlan, first.timestamp(), "Europe/Rome", True)
    room.wait(first.timestamp() - room.now - DAY)
    evenings = []
    for _ in range(53):
        room.send("Bea", m.Answer, True)
        room.wait(7 * DAY)
        assert room.info.plan.coming == ()
        evenings.append(datetime.fromtimestamp(room.info.plan.at, ROME))
    assert {(each.weekday(), each.minute) for each in evenings} == {(6, 30)}
    # Half past two does not exist on the Sunday when the clocks go forward.
    assert sum(each.hour != hour for each in evenings) == (hour == 2)


@pytest.mark.parametrize(
    ("later", "zone", "cause"),
    [
        (HOUR, "Mars/Olympus", "IANA"),
        (HOUR, "../../etc/passwd", "IANA"),
        (HOUR, None, "IANA"),
        (-DAY, "UTC", "coming year"),
        (2e12, "UTC", "coming year"),
        (float("nan"), "UTC", "coming year"),
    ],
)
def test_a_bad_plan_is_refused_with_its_cause(later, zone, cause):
    room = kept()
    with refused("bad_message", cause):
        room.send("Ana", m.SetPlan, room.now + later, zone)


@pytest.mark.parametrize(
    "link",
    [
        "javascript:alert(1)",
        "http://meet.example",
        "https://meet.example@other.example",
        "https://other.example\\.meet.example",
        "https://meet.example:x",
        "https://meet.example/a\nb",
        "https://",
    ],
)
def test_only_a_plain_https_link_can_be_pinned(link):
    room = kept()
    room.send("Ana", m.SetTable, link=" https://meet.example/family?x=1 ")
    with refused("bad_message", "https"):
        room.send("Ana", m.SetTable, link=link)
    assert room.info.link == "https://meet.example/family?x=1"


def test_someone_who_closes_the_page_on_their_turn_is_told_under_that_turns_one_name():
    room = table("Ana Bea", slow=True)
    name = "Ana" if room.state("Ana").legal else "Bea"
    for _ in range(2):
        room.depart(name)
        assert room.room.owed == (TurnCame(room.state(name).turn, (name,)),)
        owed(room)
        room.arrive(name)


def test_the_host_is_told_when_a_slow_table_is_full():
    room = table("Ana", start=False, slow=True)
    room.depart("Ana")
    room.arrive("Bea")
    room.send("Bea", m.Sit)
    assert owed(room) == [(TurnCame, ("Ana",))]


def test_a_slow_table_waits_for_whoever_must_answer_a_take_back_or_a_rematch():
    room = table("Ana Bea Carlo", seats=3, slow=True)
    while not room.state("Ana").can_take_back:
        room.play(1)
    room.depart("Carlo")
    room.send("Ana", m.TakeBack)
    assert owed(room) == [(TurnCame, ("Carlo",))]
    room.arrive("Carlo")
    room.play_out()
    room.send("Ana", m.Rematch)
    assert [waits_for(room.room, name) for name in ("Ana", "Bea")] == [False, True]
