"""When "that's me" is agreed, all that the table knows of a person moves, and can move back."""

import pytest

from protocol import messages as m
from server.rooms.machine.claims import AWAITED
from tests.engine.tables import refused
from tests.rooms.machine.driver import GRACE, person, table


def on_a_new_browser(room, name):
    room.depart(name)
    room.arrive("Phone")
    room.send("Phone", m.Claim, person(name))


def until_the_turn_of(room, name):
    while not room.state(name).legal:
        room.play(1)


def test_a_host_who_changes_browser_on_her_turn_is_agreed_by_anyone_seated_and_keeps_her_roles():
    room = table("Hana Bea Carlo", turn_seconds=20)
    room.send("Hana", m.Keep, "Fridays")
    until_the_turn_of(room, "Hana")
    hand = room.state("Hana").view.hand
    on_a_new_browser(room, "Hana")
    with refused("not_host"):
        room.send("Carlo", m.Recognise, person("Phone"))
    room.send("Bea", m.Recognise, person("Phone"))
    state = room.state("Phone")
    assert (state.view.hand, state.is_host, room.info.keeper) == (hand, True, person("Phone"))
    assert (room.info.seats[0].name, state.clock_ms) == ("Hana", 20_000)


def test_the_bot_waits_for_a_claim_but_not_for_ever():
    room = table("Ana Bea", turn_seconds=20)
    until_the_turn_of(room, "Bea")
    on_a_new_browser(room, "Bea")
    room.wait(AWAITED - 1)
    room.send("Phone", m.Claim, person("Bea"))
    assert room.room.play.match.to_move() == (1,)
    room.wait(2)
    assert room.room.play.match.to_move() == (0,)


def test_the_name_the_place_in_the_queue_and_the_old_id_follow_the_person():
    room = table("Ana Bea Carla Dario")
    for name in ("Carla", "Dario"):
        room.send(name, m.AskSeat)
    on_a_new_browser(room, "Carla")
    room.send("Ana", m.Recognise, person("Phone"))
    room.depart("Phone")
    room.arrive("Phone")
    (carla,) = [each for each in room.info.people if each.name == "Carla"]
    assert (carla.person, carla.formerly, carla.alike) == (
        person("Phone"),
        (person("Carla"),),
        None,
    )
    assert [each.person for each in room.info.queue] == [person("Phone"), person("Dario")]
    room.send("Ana", m.Remove, person=person("Carla"))
    with refused("removed"):
        room.arrive("Phone")


def test_a_claim_that_would_merge_two_rows_says_so_and_can_be_undone():
    room = table("Ana Fede Phone", seats=3)
    room.play_out()
    room.send("Phone", m.Leave)
    before = room.rows()
    room.depart("Fede")
    room.send("Phone", m.Claim, person("Fede"))
    assert room.info.claims[0].merges
    room.send("Ana", m.Recognise, person("Phone"))
    assert room.standings()["Fede"][0] == 2
    room.arrive("Fede", "Carlo")
    assert room.state("Fede").watching == "claimed"
    with refused("not_host"):
        room.send("Carlo", m.Unrecognise, person("Phone"))
    room.send("Fede", m.Unrecognise, person("Phone"))
    assert (room.rows(), room.seats, room.info.recognised) == (before, ["Ana", "Fede", "bot"], ())


def test_an_owner_who_was_impersonated_cannot_be_removed_and_gets_the_table_back():
    room = table("Ana Bea", seats=3)
    on_a_new_browser(room, "Ana")
    room.send("Bea", m.Recognise, person("Phone"))
    room.arrive("Ana")
    with refused("not_allowed"):
        room.send("Phone", m.Remove, person=person("Ana"))
    room.send("Ana", m.Unrecognise, person("Phone"))
    assert (room.seats[0], room.info.owner, room.state("Ana").is_host) == (
        "Ana",
        person("Ana"),
        True,
    )
    with refused("not_allowed", "seen its cards"):
        room.send("Ana", m.GiveSeat, 2, person("Phone"))


def test_nobody_makes_themselves_the_keeper_of_a_familys_table_on_their_own_word():
    room = table("Ana Bea")
    room.send("Ana", m.Keep, "Fridays")
    room.play_out()
    room.depart("Bea")
    on_a_new_browser(room, "Ana")
    room.wait(GRACE)
    with refused("not_allowed", "someone else"):
        room.send("Phone", m.Recognise, person("Phone"))


def agreed(room, name, by="Ana"):
    on_a_new_browser(room, name)
    room.send(by, m.Recognise, person("Phone"))


def test_undoing_a_claim_leaves_the_claimant_a_seat_that_was_their_own():
    room = table("Ana Bob Fede")
    room.send("Fede", m.AskSeat)
    room.depart("Fede")
    room.send("Bob", m.Claim, person("Fede"))
    room.send("Ana", m.Recognise, person("Bob"))
    room.send("Ana", m.Unrecognise, person("Bob"))
    assert room.seats == ["Ana", "Bob"]


@pytest.mark.parametrize("claims_at", ["once seated", "the end"])
def test_someone_who_was_given_their_own_seat_on_a_new_browser_has_played_one_match(claims_at):
    room = table("Ana Bob")
    room.play(4)
    room.depart("Bob")
    room.arrive("Phone")
    room.send("Ana", m.GiveSeat, 1, person("Phone"))
    room.play(2) if claims_at == "once seated" else room.play_out()
    room.send("Phone", m.Claim, person("Bob"))
    room.send("Ana", m.Recognise, person("Phone"))
    room.play_out()
    assert [(row.name, row.played) for row in room.rows() if row.name != "Ana"] == [("Bob", 1)]


def test_a_claim_that_is_undone_after_the_match_gives_its_result_back():
    room = table("Ana Bob")
    room.play(4)
    agreed(room, "Bob")
    room.play_out()
    room.send("Ana", m.Unrecognise, person("Phone"))
    assert {row.person for row in room.rows()} == {person("Ana"), person("Bob")}
    assert room.info.result[1].person == person("Bob")


def test_an_old_tab_that_wakes_and_closes_leaves_one_person():
    room = table("Ana Bob")
    room.send("Bob", m.Chat, "hello")
    agreed(room, "Bob")
    room.arrive("Bob")
    room.depart("Bob")
    assert (room.info.seats[1].alike, room.info.absent) == (None, ())


def test_removal_keeps_a_person_out_on_their_earlier_browser_too():
    room = table("Ana Bob")
    agreed(room, "Bob")
    room.send("Ana", m.Remove, 1)
    with refused("removed"):
        room.arrive("Bob")
    (removed,) = room.info.removed
    room.send("Ana", m.Readmit, removed.person)
    room.arrive("Bob", "Phone")
