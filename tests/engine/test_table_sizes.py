"""Nothing in a trick game assumes four seats. Hearts is given other sizes here to show it."""

import random
from types import SimpleNamespace

import pytest
from msgspec import msgpack, to_builtins
from msgspec.structs import replace

from client_demo.terminal import drawing
from server.bots import quick
from server.bots.coach.explaining import COACHES
from server.bots.search.hard import unsearched
from server.engine import hearts
from server.engine.games import GAMES
from server.engine.match import Match, Rules
from tests.bots.coach.truth import falsehoods
from tests.engine.tables import cards_in, hidden_from

LEFT_OUT = {3: ("2d",), 5: ("2d", "2c"), 6: ("2d", "3d", "2c", "3c")}


@pytest.fixture(params=LEFT_OUT)
def seats(request, monkeypatch):
    monkeypatch.setitem(hearts.PACKS, request.param, hearts.pack_without(*LEFT_OUT[request.param]))
    monkeypatch.setitem(GAMES, "hearts", replace(hearts.GAME, seats=tuple(hearts.PACKS)))
    return request.param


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


def test_the_pass_goes_across_only_where_a_seat_is_opposite(seats):
    steps = {3: [1, 2, 0, 1], 5: [1, 4, 0, 1], 6: [1, 5, 3, 0]}[seats]
    assert [dealt(seats, number).deal.pass_step for number in range(4)] == steps


def test_passed_cards_arrive_and_the_lowest_club_is_led(seats):
    for match, seat, move in turns(seats):
        if move.card and not match.deal.played:
            assert move.card == {3: "2c", 5: "3c", 6: "4c"}[seats]
            giver, taker = match.view(seat), match.view((seat + match.deal.pass_step) % seats)
            assert taker.received == giver.passed
            assert set(giver.passed) <= set(taker.hand)
            assert giver.hand_sizes == ({3: 17, 5: 10, 6: 8}[seats],) * seats


def test_every_seat_plays_to_each_trick_and_every_penalty_is_scored(seats):
    sheets = 0
    for match, seat, move in turns(seats):
        after, events = match.apply(seat, move)
        assert not cards_in([after.view(seat), events]) & hidden_from(after.deal, seat)
        assert msgpack.decode(msgpack.encode(after), type=Match) == after
        view = after.view(None)
        assert view.points == tuple(map(after.deal.pack.cost, view.penalties))
        if view.last_trick:
            assert sorted(laid.seat for laid in view.last_trick.cards) == list(range(seats))
        if view.sheet:
            sheets += 1
            assert (view.sheet.points, sum(view.points)) == (view.points, 26)
    assert sheets == 4


def test_the_quick_bots_play_and_the_coach_tells_the_truth(seats):
    for match, seat, move in turns(seats):
        sight = match.sight(seat)
        assert {bot(sight, 0) for bot in (quick.easy, quick.medium, quick.greedy)} <= {*sight.legal}
        assert falsehoods(match, seat, move, COACHES["hearts"].facts(sight, move)) == []


def test_hard_plays_as_medium_at_a_table_that_its_search_was_not_made_for(seats):
    for match, seat, _ in turns(seats, deals=1):
        assert unsearched(match.sight(seat), 0) == quick.medium(match.sight(seat), 0)


def test_the_terminal_tells_of_every_seat(seats):
    *_, (match, seat, move) = turns(seats, deals=1)
    after, events = match.apply(seat, move)
    people = [SimpleNamespace(name=f"Player{number}") for number in range(seats)]
    room = SimpleNamespace(game="hearts", options={}, seats=people)
    state = SimpleNamespace(room=room, view=to_builtins(after.view(0)), events=to_builtins(events))
    *_, totals = drawing.story(state)
    assert totals.plain.count("Player") == seats
