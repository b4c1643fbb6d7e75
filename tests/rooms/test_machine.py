"""The room machine alone, under orders drawn at random."""

import random
import re
from collections import Counter

import pytest

from bench.rig import ROOT
from protocol import messages
from protocol.errors import Refusal
from server.bots import quick
from server.engine.games import GAMES
from server.rooms import codes, machine
from server.rooms.orders import Arrive, BotMove, Depart, Elapse, Sent, Settle
from server.rooms.replica import decode_room, encode
from server.rooms.room import Moment, Pace, Person, Visit
from server.rooms.showing import Scene
from server.rooms.timers import next_due
from tests.engine.tables import random_rules

PEOPLE = [Person(f"p{n}", f"Person {n}") for n in range(5)]
PLAIN = (messages.Start, messages.Ready, messages.Resume, messages.LastDeal, messages.Rematch)


def whim(rng, room):
    person, seat = rng.choice(PEOPLE), rng.randint(-1, 4)
    if Visit(person.player, "node") not in room.visits:
        return Arrive(person, "node")
    commands = [
        *(kind("id") for kind in (*PLAIN, messages.Leave, messages.Reopen)),
        *[messages.Sit("id", rng.choice([None, seat]))] * 3,
        messages.AddBot("id", seat, "easy"),
        *[messages.Remove("id", seat)] * (rng.random() < 0.2),
    ]
    return rng.choice(
        [Depart((Visit(person.player, "node"),)), *(Sent(person, c) for c in commands)]
    )


def what_comes_next(room, moment):
    """The time and the order that move the match on, from someone present or from a timer."""
    play = room.play
    for number in play.match.to_move() if play else ():
        if (seat := room.seats[number]).present:
            move = messages.MakeMove("id", seat.turn, play.match.legal(number)[0])
            return moment.now, Sent(Person(seat.player, seat.name), move)
    if (due := next_due(room, moment)) is None:
        return None
    order = Settle(play.id) if due.chore == "settle" else Elapse()
    if due.chore == "move":
        move = quick.easy(play.match.sight(due.seat), 0)
        order = BotMove(due.seat, room.seats[due.seat].turn, move)
    return max(moment.now, due.at), order


@pytest.mark.parametrize("game", GAMES)
def test_no_run_of_comings_and_goings_breaks_a_room_or_leaves_its_table_stuck(game):
    phases = Counter()
    for seed in range(25):
        rng, now = random.Random(seed), 0.0

        def moment_at(now, rng=rng):
            return Moment(now, Pace(1, 30), new_seed=lambda: rng.randbytes(32))

        rules, private = random_rules(rng, game), rng.random() < 0.5
        room = machine.found("CODE", PEOPLE[0], rules, moment_at(0), private=private).room
        for _ in range(400):
            onward = what_comes_next(room, moment_at(now))
            assert onward or room.phase != "playing" or not room.visits
            due = onward and rng.random() < 0.7
            now, order = onward if due else (now, whim(rng, room))
            try:
                change = machine.decide(room, order, moment_at(now))
            except Refusal:
                assert not due
                continue
            assert change or not due
            if change:
                assert change.room.version == room.version + 1
                room = change.room
            phases[room.phase] += 1
            seated = [seat.player for seat in room.seats if seat and seat.player]
            assert len(seated) == len(set(seated))
            assert room.phase == "lobby" or None not in room.seats
            Scene.of(room, moment_at(now)).state_for("p1", ())
        assert decode_room(encode(room)) == room
    assert min(phases[phase] for phase in ("lobby", "playing", "finished")) > 50


def test_a_code_has_forty_bits_and_no_look_alikes():
    assert len(codes.ALPHABET) ** codes.LENGTH >= 2**40
    assert not set(codes.ALPHABET) & set("0O1IL5S2Z8BUV")


@pytest.mark.parametrize("typed", ["acd347kmx", " ACD 347-KMX ", "https://x.org/r/acd-347-kmx?a#b"])
def test_a_code_is_read_however_it_is_typed(typed):
    assert codes.read_code(typed) == "ACD347KMX"


def test_no_game_is_named_where_none_should_matter():
    folders = ("protocol", "server/rooms", "server/store", "server/web", "server/players")
    sources = [path for folder in folders for path in (ROOT / folder).rglob("*.py")]
    assert len(sources) > 40
    assert [path for path in sources if re.search("|".join(GAMES), path.read_text(), re.I)] == []
