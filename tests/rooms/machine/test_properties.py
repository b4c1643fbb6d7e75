"""The room machine under any commands, arrivals, departures and ticks, in any order.

ROOM_RUNS=2000 makes a longer run.
"""

import copy
import os
import random
from collections import Counter
from contextlib import suppress
from typing import get_args

import msgspec
import pytest

from protocol import messages
from protocol.errors import Refusal
from server.engine.games import GAMES
from server.engine.match import Rules
from server.rooms.machine import actions
from server.rooms.machine.room import only_the_cards_differ
from server.rooms.machine.timers import next_due
from server.rooms.machine.turn_clock import moves_are_timed
from server.rooms.machine.views import Snapshot
from server.rooms.runtime.cached_room import ROOM
from tests.engine.tables import hidden_from, random_rules, strings_in
from tests.rooms.machine.driver import Driver, guest, person

NAMES = ["Ana", "Bea", "Carlo", "Dario", "Elena", "Robot"]
RUNS, STEPS = int(os.environ.get("ROOM_RUNS", "40")), 400
NOT_FOR_THE_MACHINE = {messages.Hello, messages.Ping, messages.AskHint, messages.MakeMove}
COMMANDS = [kind for kind in get_args(messages.ClientMessage) if kind not in NOT_FOR_THE_MACHINE]


def any_rules(rng):
    game = rng.choice(list(GAMES))
    if rng.random() < 0.5:
        return game, GAMES[game].seats[0], dict(GAMES[game].presets[0].options)
    rules = random_rules(rng, game)
    return game, rules.seats, rules.options | {"max_deals": 1}


def any_fields(rng, kind, room):
    asking = [each.player for each in (*room.claims, *room.queue)]
    seat, someone = rng.randint(-1, 4), person(rng.choice(NAMES + 3 * asking))
    return {
        messages.Sit: lambda: [rng.choice([None, seat])],
        messages.AskSeat: lambda: [rng.choice([None, seat])],
        messages.AddBot: lambda: [seat, "easy"],
        messages.Remove: lambda: rng.choice([[seat], [None, someone]]),
        messages.SetRules: lambda: [*any_rules(rng), rng.choice([None, 30])],
        messages.Swap: lambda: [seat, rng.randint(0, 3)],
        messages.GiveSeat: lambda: [seat, someone, rng.random() < 0.3],
        messages.Unseat: lambda: [someone],
        messages.Readmit: lambda: [someone],
        messages.Claim: lambda: [someone],
        messages.Recognise: lambda: [someone],
        messages.Unrecognise: lambda: [someone],
        messages.Admit: lambda: [someone],
        messages.Hold: lambda: [rng.random() < 0.3],
        messages.AnswerTakeBack: lambda: [rng.random() < 0.8],
        messages.Look: lambda: [rng.random() < 0.5],
        messages.SetPlan: lambda: [room.updated_at + 900, "Europe/Rome", rng.random() < 0.5],
        messages.Answer: lambda: [rng.random() < 0.5],
        messages.StandIn: lambda: [seat],
        messages.HandOver: lambda: [someone],
        messages.Withdraw: lambda: [rng.choice([None, someone])],
        messages.SetTable: lambda: [
            rng.choice(get_args(messages.Rotation)),
            None,
            *(rng.choice([None, None, None, True, False, False]) for _ in ("locked", "slow")),
        ],
        messages.SetPace: lambda: [rng.choice(get_args(messages.Pace))],
        messages.Keep: lambda: ["Fridays"],
        messages.Chat: lambda: ["hello"],
        messages.React: lambda: ["wow"],
    }.get(kind, list)()


def do_anything(rng, driver):
    """Gives what was done, or raises its refusal."""
    name, room, roll = rng.choice(NAMES), driver.room, rng.random()
    if roll < 0.02:
        driver.now += rng.choice([-3600, 5, 40, 700, 7 * 86400])
    elif roll < 0.03:
        driver.do(rng.choice([actions.Expel, actions.Forget, actions.CancelReservation])(name))
    elif roll < 0.05:
        driver.do(rng.choice([actions.Reserve, actions.Knock])(guest(name)))
    elif roll < 0.10 and next_due(room, driver.context):
        driver.run_next_timer()
    elif roll < 0.13:
        while driver.room.phase == "playing" and rng.random() < 0.99:
            if not (driver.someone_moves() or next_due(driver.room, driver.context)):
                break
            if next_due(driver.room, driver.context) and not driver.someone_moves():
                driver.run_next_timer()
    elif roll < 0.19 and room.phase == "playing":
        return try_taking_back(rng, driver)
    elif roll > 0.92 and room.is_present(name):
        return try_something_about_the_absent(rng, driver, name)
    elif not room.is_present(name):
        driver.arrive(name) if rng.random() < 0.4 else None
    elif roll < 0.25:
        driver.depart(name)
    else:
        kind = rng.choice(COMMANDS)
        if kind is messages.Remove and rng.random() < 0.8:
            kind = messages.GiveSeat
        sender = room.host if room.is_present(room.host) and rng.random() < 0.4 else name
        driver.send(sender, kind, *any_fields(rng, kind, room))
        return kind
    return None


def try_taking_back(rng, driver):
    """Chance alone would seldom have the right person ask, and the others answer, in time."""
    play = driver.room.play
    if play.take_back:
        for name in rng.sample(NAMES, 4):
            if name in driver.seats and driver.room.is_present(name) and driver.room.play.take_back:
                driver.send(name, messages.AnswerTakeBack, rng.random() < 0.9)
        return messages.AnswerTakeBack
    if not play.progress.last_move:
        driver.someone_moves()
        return None
    last = driver.room.play.progress.last_move
    if last and (member := driver.room.holder(last.seat)) and member.present:
        driver.send(member.player, messages.TakeBack)
        return messages.TakeBack
    return None


def try_something_about_the_absent(rng, driver, name):
    info, away = driver.info, [each for each in driver.room.members if not each.present]
    choices = [(messages.Recognise, each.person) for each in info.claims] * 4
    choices += [(messages.Unrecognise, each.person) for each in info.recognised]
    choices += [(messages.Claim, each.person) for each in away]
    choices += [
        (messages.StandIn, n) for n, seat in enumerate(info.seats) if seat and seat.elsewhere
    ] * 4
    if not choices:
        return driver.depart(name)
    kind, field = rng.choice(choices)
    driver.send(name, kind, field)
    return kind


def offers_a_way_on(driver):
    """Whether someone who is present can move, start a match, or go back to the waiting room."""
    trial, room = copy.copy(driver), driver.room
    if room.phase == "playing" or room.unsettled:
        return bool(trial.someone_moves())
    command = messages.Reopen if room.play else messages.Start
    return room.is_present(room.host) and bool(trial.send(room.host, command))


def check_not_stuck(driver):
    trial = copy.copy(driver)
    trial.events, trial.rng = [], random.Random(0)
    if not trial.room.presences or trial.room.settings.slow:
        return
    for _ in range(12):
        if offers_a_way_on(trial):
            return
        assert next_due(trial.room, trial.context), "nobody can do anything, and nothing is due"
        before = trial.room.play
        trial.run_next_timer()
        if before and trial.room.play and trial.room.play.match != before.match:
            return
    raise AssertionError("timers run, but the table does not move on")


def check_seats(room):
    seated = [seat.player for seat in room.seats if seat and seat.player]
    assert len(seated) == len(set(seated))
    assert len(room.seats) == room.rules.seats
    assert room.phase == "lobby" or None not in room.seats
    assert all(room.member(player) and not room.member(player).barred for player in seated)
    assert not set(seated) & {entry.player for entry in room.queue}
    assert all(room.member_now(each.player) for each in room.members)
    assert all(tally.played > 0 for each in room.members for tally in each.tallies.values())
    assert {m.player for m in room.members if m.present} == {p.player for p in room.presences}


def check_hands(driver, seen):
    """A person sees only the hand of the seat that they hold, and only one seat's in a match."""
    room = driver.room
    for member in (each for each in room.members if each.present and room.phase == "playing"):
        state = driver.state(member.player)
        assert state.seat == room.seat_of(member.player)
        shown = strings_in(msgspec.to_builtins([state.view, state.legal]))
        assert not shown & hidden_from(room.play.match.deal, state.seat)
        if state.seat is not None:
            assert seen.setdefault((room.play.id, member.player), state.seat) == state.seat


def check_rated_by_consent(before, after):
    if after.play and after.play.rated and not (before.play and before.play.id == after.play.id):
        assert after.kind != "private"
        assert after.settings.turn_seconds
        assert after.rules.is_standard()
        assert all(after.is_present(seat.player) for seat in after.seats)


@pytest.mark.parametrize("kind", ["private", "public", "quick"])
def test_no_table_is_stuck_nobody_holds_two_seats_and_nobody_sees_anothers_hand(kind):
    phases, accepted = Counter(), Counter()
    for seed in range(RUNS):
        rng, seen = random.Random(seed), {}
        game, seats, options = any_rules(rng)
        rules = Rules.of(game, seats, options)
        driver = Driver(
            kind,
            rules,
            NAMES[0],
            seed,
            turn_seconds=rng.choice([None, 30]),
            slow=kind == "private" and seed % 4 == 0,
        )
        if driver.room.settings.slow:  # Its host's role stays put, so it would seldom start.
            driver.arrive(*NAMES[:2])
            driver.send(NAMES[1], messages.Sit)
            driver.send(NAMES[0], messages.Start)
        for _ in range(STEPS):
            before = driver.room
            try:
                accepted[do_anything(rng, driver)] += 1
            except Refusal:
                assert driver.room is before
            if driver.room is before:
                continue
            seen = {key: seat for key, seat in seen.items() if driver.room.member(key[1])}
            phases[driver.room.phase] += 1
            check_seats(driver.room)
            check_hands(driver, seen)
            assert driver.room.play is None or driver.deals[-1] == driver.room.play.match.deal
            check_not_stuck(driver)
            if driver.room.version == before.version + 1:
                check_rated_by_consent(before, driver.room)
        assert ROOM.parse(msgspec.msgpack.encode(driver.room)) == driver.room
    assert min(phases[phase] for phase in ("lobby", "playing", "finished")) > 50
    assert kind != "private" or set(COMMANDS) <= set(accepted)


class CheckedDriver(Driver):
    """After each move, it works out afresh all that a node would reuse from before the move."""

    reused = untimed = 0

    def do(self, action):
        before, change = self.room, super().do(action)
        if change and change.entry and only_the_cards_differ(before, self.room):
            earlier = Snapshot.of(before, self.context)
            reusing, fresh = (Snapshot.of(self.room, self.context, p) for p in (earlier, None))
            assert reusing.info is earlier.info
            assert (reusing.info, reusing.has_clock) == (fresh.info, fresh.has_clock)
            assert all(earlier.viewer(name) == fresh.viewer(name) for name in NAMES)
            self.reused += 1
            if next_due(before, self.context) is None and not moves_are_timed(before):
                assert next_due(self.room, self.context) is None
                self.untimed += 1
        return change


def test_a_plain_move_changes_nothing_that_a_node_reuses():
    reused = untimed = 0
    for seed in range(2 * RUNS):
        rng = random.Random(seed)
        rules = Rules.of(*any_rules(rng))
        driver = CheckedDriver("private", rules, NAMES[0], seed, turn_seconds=None)
        driver.arrive(*NAMES)
        for name in NAMES[1 : rules.seats - seed % 2]:
            driver.send(name, messages.Sit)
        driver.send(NAMES[0], messages.Start)
        for _ in range(STEPS // 4):
            with suppress(Refusal):
                driver.someone_moves() if rng.random() < 0.5 else do_anything(rng, driver)
        reused, untimed = reused + driver.reused, untimed + driver.untimed
    assert reused > untimed > 200
