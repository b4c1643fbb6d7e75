"""Hearts for three, five and six, and Escoba for six."""

import random
from types import SimpleNamespace

import pytest
from msgspec import to_builtins

from client_demo.terminal import drawing
from server.engine.match import Match, Rules

every_size = pytest.mark.parametrize("seats", [3, 5, 6])


def dealt(seats, number):
    rules = Rules.of("hearts", seats, {})
    return Match.at_deal(rules, number, (0,) * seats, 0, rules.shuffled(bytes([number])))[0]


def turns(seats, deals=4):
    rng = random.Random(0)
    for number in range(deals):
        match = dealt(seats, number)
        while movers := match.to_move():
            move = rng.choice(match.legal(movers[0]))
            yield match, movers[0], move
            match, _ = match.apply(movers[0], move)


@every_size
def test_the_pass_goes_across_only_where_a_seat_is_opposite(seats):
    steps = {3: [1, 2, 0, 1], 5: [1, 4, 0, 1], 6: [1, 5, 3, 0]}[seats]
    assert [dealt(seats, number).deal.pass_step for number in range(4)] == steps


@every_size
def test_passed_cards_arrive_and_the_lowest_club_is_led(seats):
    for match, seat, move in turns(seats):
        if move.card and not match.deal.played:
            assert move.card == {3: "2c", 5: "3c", 6: "4c"}[seats]
            giver, taker = match.view(seat), match.view((seat + match.deal.pass_step) % seats)
            assert taker.received == giver.passed
            assert set(giver.passed) <= set(taker.hand)
            assert giver.hand_sizes == ({3: 17, 5: 10, 6: 8}[seats],) * seats


@every_size
def test_the_terminal_tells_of_every_seat(seats):
    *_, (match, seat, move) = turns(seats, deals=1)
    after, events = match.apply(seat, move)
    people = [SimpleNamespace(name=f"Player{number}") for number in range(seats)]
    room = SimpleNamespace(game="hearts", options={}, seats=people)
    state = SimpleNamespace(room=room, view=to_builtins(after.view(0)), events=to_builtins(events))
    *_, totals = drawing.story(state)
    assert totals.plain.count("Player") == seats


@pytest.mark.parametrize(
    ("sides", "told"),
    [(2, "A + C + E against B + D + F"), (3, "A + D against B + E against C + F")],
)
def test_the_terminal_says_who_plays_with_whom(sides, told):
    rules = Rules.of("escoba", 6, {"sides": sides})
    _, events = Match.start(rules, 0, rules.deck())
    people = [SimpleNamespace(name=name) for name in "ABCDEF"]
    room = SimpleNamespace(game="escoba", options=rules.options, seats=people)
    lines = drawing.story(SimpleNamespace(room=room, events=to_builtins(events)))
    assert told in [line.plain for line in lines]
