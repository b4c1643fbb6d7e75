"""The record is true through any evening in which people leave only by closing the page.

What happened is kept here from the outside: who made each move, and each result as it was shown.
"""

import random
from collections import Counter
from contextlib import suppress

import pytest

from protocol import messages as m
from protocol.errors import Refusal
from server.engine.match import Rules
from server.players import ratings
from server.players.profile import Skill
from server.rooms.machine import actions
from server.rooms.machine.outcome import placings_in
from server.rooms.machine.timers import next_due
from tests.rooms.machine.driver import GRACE, Driver, person
from tests.rooms.machine.test_properties import NAMES, RUNS, any_fields

PEOPLE = NAMES[:5]
EVERYDAY = [m.Sit, m.AskSeat, m.AskSeat, m.Rematch, m.Rematch, m.Start, m.Ready, m.Resume]
HOSTS = [m.Reopen, m.SetTable, m.Swap, m.GiveSeat, m.Start, m.Start]


class Witness(Driver):
    def __init__(self, *arguments, **settings):
        super().__init__(*arguments, **settings)
        self.own_moves, self.bot_moves, self.sums, self.seen = Counter(), Counter(), {}, Counter()
        self.closed_at = {}

    def do(self, action):
        before, change = self.room, super().do(action)
        room = self.room
        if isinstance(action, actions.Depart) and change:
            self.closed_at[action.presences[0].player] = self.now
        if change and change.entry and change.entry.move:
            who = before.seats[change.entry.move.seat].player
            by_bot = isinstance(action, actions.BotMove)
            if not (by_bot and (before.play.abandoned or self.info_of(before).decided)):
                (self.bot_moves if by_bot else self.own_moves)[room.play.id, who] += 1
            if room.phase == "finished":
                self.check_result()
        if change and change.new_log:
            self.check_deal()
        if change:
            self.check_standings()
            self.check_queue()
        return change

    def away_for(self, name):
        return 0 if self.room.is_present(name) else self.now - self.closed_at.get(name, self.now)

    def check_deal(self):
        assert all(self.away_for(name) < GRACE for name in self.room.seated())

    def check_result(self):
        play, names = self.room.play, {person(name): name for name in PEOPLE}
        for seat, result in enumerate(self.info.result):
            counted = [(each.name, "left") for each in result.took_over_from]
            counted += [(names[result.person], result.outcome)] if result.person else []
            for name, outcome in counted:
                assert self.own_moves[play.id, name], "counted in a match without making a move"
                points = 0 if name != result.name else play.match.standing.totals[seat]
                self.sums.setdefault(name, Counter()).update(
                    played=1, won=outcome == "won", drawn=outcome == "drew", points_for=points
                )
        if play.rated:
            self.check_ratings()
        else:
            ahead = [
                n for n, each in enumerate(self.info.result) if each.outcome in ("won", "drew")
            ]
            assert tuple(ahead) == play.match.standing.winners
        self.seen["results"] += 1
        self.seen["finished by a bot"] += any(each.played_on_by for each in self.info.result)

    def check_ratings(self):
        """The gain is at most the player's own share of what a match of their own would bring."""
        play, placed, shares = self.room.play, placings_in(self.room), []
        for placing in placed:
            key = play.id, placing.participant.player
            assert placing.participant.bot_moves == self.bot_moves[key]
            shares.append(self.own_moves[key] / (self.own_moves[key] + self.bot_moves[key]))

        def gains(own_shares):
            entrants = [
                ratings.Entrant(str(n), Skill(), side, each.place, each.outcome == "left", share)
                for n, (side, each, share) in enumerate(
                    zip(self.room.rules.sides(), placed, own_shares, strict=True)
                )
            ]
            return [change.shown for change in ratings.changes(entrants, self.now)]

        for placing, share, gain, whole in zip(
            placed, shares, gains(shares), gains([1] * len(placed)), strict=True
        ):
            assert gain <= (0 if placing.outcome == "left" else max(0, whole * share))
        self.seen["rated"] += 1

    def check_standings(self):
        shown = {row.name: [row.played, row.won, row.drawn, row.points_for] for row in self.rows()}
        fields = ("played", "won", "drawn", "points_for")
        assert shown == {name: [sums[each] for each in fields] for name, sums in self.sums.items()}

    def check_queue(self):
        room = self.room
        if room.phase != "playing" or room.play.rated:
            return
        for number, seat in enumerate(room.seats):
            absent = seat.player if seat.stand_in else seat.kept_for
            if absent and room.member(absent).gone:
                self.seen["chairs held for the gone"] += 1
                for entry in room.queue:
                    earlier = room.play.participant(entry.player)
                    could_sit = entry.seat in (None, number) and (
                        not earlier or earlier.seat == number
                    )
                    assert not (room.is_present(entry.player) and could_sit)


def carry_on(rng, evening):
    name, roll, room = rng.choice(PEOPLE), rng.random(), evening.room
    if roll < 0.12:
        evening.wait(rng.choice([1, 5, GRACE, 100, 700]))
    elif roll < 0.35:
        for _ in range(rng.randint(1, 25)):
            if evening.room.phase == "playing" and not evening.someone_moves():
                due = next_due(evening.room, evening.context)
                evening.wait(max(0, due.at - evening.now) if due else 0)
        evening.wait(0)
    elif not room.is_present(name):
        evening.arrive(name)
    elif roll < 0.47:
        evening.depart(name)
    else:
        kind = rng.choice(EVERYDAY + HOSTS if name == room.host else EVERYDAY)
        fields = [rng.choice(["none", "turns", "winner"])] if kind is m.SetTable else None
        evening.send(name, kind, *(fields or any_fields(rng, kind, room)))


@pytest.mark.parametrize("kind", ["private", "public"])
def test_the_record_is_true_whoever_closes_the_page(kind):
    seen = Counter()
    for seed in range(RUNS):
        rng, seats = random.Random(seed), 2 + seed % 3
        rules = Rules.of("escoba", seats, {"max_deals": 1} if kind == "private" else {})
        evening = Witness(kind, rules, PEOPLE[0], seed, turn_seconds=rng.choice([30, 30, 600]))
        evening.arrive(*PEOPLE)
        for name in PEOPLE[1:seats]:
            evening.send(name, m.Sit)
        evening.send(PEOPLE[0], m.Start)
        for _ in range(120):
            with suppress(Refusal):
                carry_on(rng, evening)
        seen += evening.seen
    assert min(seen["results"], seen["finished by a bot"], seen["chairs held for the gone"]) > 10
    assert kind == "private" or seen["rated"] > 10
