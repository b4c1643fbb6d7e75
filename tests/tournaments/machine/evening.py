"""A tournament's machine, driven by hand. Guests are numbers, and the organiser does not play."""

import random

from protocol.tournaments import NewTournament
from server.rooms.machine.member import person_id
from server.tournaments.machine import actions
from server.tournaments.machine.decide import decide
from server.tournaments.machine.opening import open_tournament
from server.tournaments.machine.views import public_info

ORGANISER = "organiser"
PAIRS = {"game": "scopa", "seats": 4, "options": {"teams": True}}


def person(guest):
    return person_id("CODE", str(guest))


class Evening:
    def __init__(self, people, rounds=3, game="escoba", seats=2, seed=0, **terms):
        wanted = NewTournament("Club night", game, seats, rounds, **terms)
        self.now = open_tournament("CODE", b"%d" % seed, wanted, ORGANISER, 0)
        self.rng = random.Random(seed)
        for guest in range(people):
            self.enter(guest)

    def do(self, action):
        after = decide(self.now, action, 0)
        self.now = after or self.now
        return after

    def enter(self, guest, partner=None):
        return self.do(actions.Enter(str(guest), None if partner is None else person(partner)))

    def order(self, kind, *arguments):
        return self.do(kind(ORGANISER, *arguments))

    def start(self):
        self.order(actions.StartRound)
        self.do(actions.Done(self.now.owed))
        return self.now.rounds[-1]

    def end(self, table, *points):
        totals = tuple(map(sum, zip(*points, strict=True)))
        return self.do(actions.TableEnded(table.room, f"match {table.room}", totals, points))

    def play(self):
        sides = self.now.terms.rules.sides()
        for table in (tables := self.start()):
            points = [self.rng.randrange(12) for _ in sides]
            self.end(table, tuple(points[side] for side in sides))
        return tables

    @property
    def info(self):
        return public_info(self.now, {})

    def line(self, who):
        return next(line for line in self.info.standings if who in line.people)
