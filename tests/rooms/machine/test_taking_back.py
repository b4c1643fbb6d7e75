"""Taking a move back."""

import pytest

from protocol import messages as m
from server.engine.games import GAMES
from server.rooms.machine.taking_back import AWAITED
from tests.engine.tables import refused
from tests.rooms.machine.driver import person, public_table, table


def after_a_move_by(room, name):
    """Gives that person's state before the move."""
    while not (before := room.state(name)).legal:
        room.someone_moves() or room.run_next_timer()
    room.send(name, m.MakeMove, before.turn, before.legal[0])
    return before


@pytest.mark.parametrize("game", GAMES)
def test_alone_with_bots_the_move_and_the_bots_answers_go_back_at_once(game):
    options = {"max_deals": 1} | ({"pass_count": 0} if game in ("peppa", "hearts") else {})
    room = table("Ana", seats=4, game=game, options=options)
    before = after_a_move_by(room, "Ana")
    room.run_next_timer()
    assert room.state("Ana").can_take_back
    room.send("Ana", m.TakeBack)
    after = room.state("Ana")
    assert (after.view, after.legal, after.can_take_back) == (before.view, before.legal, False)
    with refused("stale_turn"):
        room.send("Ana", m.MakeMove, before.turn, before.legal[0])
    room.play_out()
    assert (room.room.play.taken_back, room.info.solo_score) == (1, None)


def test_every_other_person_must_agree_and_the_bots_wait_for_them():
    room = table("Ana Bea Carlo", seats=4)
    before = after_a_move_by(room, "Carlo")
    room.send("Carlo", m.TakeBack)
    room.wait(AWAITED - 1)
    assert room.room.play.match.to_move() == (3,)
    room.send("Ana", m.AnswerTakeBack, True)
    assert room.info.take_back == m.TakeBackInfo(person("Carlo"), (person("Bea"),))
    room.send("Bea", m.AnswerTakeBack, True)
    assert (room.state("Carlo").view, room.info.take_back) == (before.view, None)


@pytest.mark.parametrize("ending", ["a refusal", "another move"])
def test_a_request_ends_for_good_with(ending):
    room = table("Ana Bea")
    after_a_move_by(room, "Ana")
    room.send("Ana", m.TakeBack)
    room.send("Bea", m.AnswerTakeBack, False) if ending == "a refusal" else room.someone_moves()
    assert room.info.take_back is None
    for name, command in {"Ana": (m.TakeBack,), "Bea": (m.AnswerTakeBack, True)}.items():
        with refused("not_allowed"):
            room.send(name, *command)


@pytest.mark.parametrize("game", ["escoba", "hearts"])
def test_no_move_comes_back_once_its_player_has_seen_new_cards_or_the_deal_has_ended(game):
    room, refusals = table("Ana", seats=4, game=game), 0
    while room.room.phase == "playing":
        before = after_a_move_by(room, "Ana")
        room.wait(60)
        state = room.state("Ana")
        is_new = not set(state.view.hand) <= set(before.view.hand) or bool(state.view.sheet)
        assert state.can_take_back != is_new
        refusals += is_new
    assert refusals > 1


def test_nothing_is_taken_back_among_strangers():
    room = public_table("Ana Bea")
    after_a_move_by(room, "Ana")
    assert not room.state("Ana").can_take_back
    with refused("not_allowed"):
        room.send("Ana", m.TakeBack)


def test_a_request_goes_when_nobody_is_left_to_answer_and_the_next_needs_no_answer():
    room = table("Ana Bea")
    before = after_a_move_by(room, "Ana")
    room.send("Ana", m.TakeBack)
    room.send("Bea", m.Leave)
    assert room.info.take_back is None
    room.send("Ana", m.TakeBack)
    assert room.state("Ana").view == before.view


def test_no_move_comes_back_once_dead_tricks_have_shown_the_other_hands():
    shown = 0
    for seed in range(12):
        room = table("Ana Bea Carlo Dario", seats=4, game="hearts", seed=seed)
        while room.room.phase == "playing" and not room.state("Ana").foregone:
            room.play(1)
        if room.room.phase == "playing":
            room.run_next_timer()
            assert not any(room.state(name).can_take_back for name in room.seats)
            room.wait(60)
            shown += room.room.phase == "finished"
    assert shown
