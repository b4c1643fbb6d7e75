"""The room machine with no server around it. People are known by their names."""

import random

from protocol import messages
from server.bots import quick
from server.engine.match import Rules
from server.rooms.machine import actions
from server.rooms.machine.actions import Context, Guest, PlayerCommand, Timing
from server.rooms.machine.decide import decide
from server.rooms.machine.member import person_id
from server.rooms.machine.opening import open_room
from server.rooms.machine.room import Presence
from server.rooms.machine.spec import RoomSpec
from server.rooms.machine.standings import standings_of
from server.rooms.machine.table_settings import first_settings
from server.rooms.machine.timers import next_due
from server.rooms.machine.views import Snapshot

CODE, GRACE = "CODE", 30
ONE_DEAL = {"max_deals": 1}
STANDARD = {"max_deals": 2}


def person(name):
    return person_id(CODE, name)


def guest(name):
    return Guest(name, name, program=name.startswith("Robot"))


class Driver:
    def __init__(self, kind, rules, host, seed=0, turn_seconds=None, slow=False):
        self.rng, self.now, self.events = random.Random(seed), 2e9, []
        self.deals = ()
        """Each position of the deal in hand, as the match's log would give them."""
        settings, self.outages = first_settings(kind, slow, turn_seconds), ()
        spec = RoomSpec(
            kind=kind, rules=rules, seats=(guest(host),), host=guest(host), settings=settings
        )
        self.room = open_room(CODE, spec, self.context).room

    @property
    def context(self):
        return Context(
            self.now, Timing(1, GRACE), lambda: self.rng.randbytes(32), outages=self.outages
        )

    def do(self, action):
        if change := decide(self.room, action, self.context):
            assert change.room.version == self.room.version + 1
            self.room = change.room
            self.events += change.events
            if entry := change.entry:
                kept = () if entry.deal else self.deals[: len(self.deals) - entry.undone]
                self.deals = kept if entry.undone else (*kept, self.room.play.match.deal)
        return change

    def send(self, name, kind, *fields, **named):
        last = self.room.play and self.room.play.progress.last_move
        earlier = last and actions.Earlier(last.version, self.deals[-1 - last.moves])
        return self.do(PlayerCommand(guest(name), kind("id", *fields, **named), earlier))

    def arrive(self, *names):
        for name in names:
            self.do(actions.Arrive(guest(name), "node"))

    def depart(self, *names):
        self.do(actions.Depart(tuple(Presence(name, "node") for name in names)))

    def run_next_timer(self):
        """Go forward to the next thing that is due, and do it, as a node would."""
        due, play = next_due(self.room, self.context), self.room.play
        self.now = max(self.now, due.at)
        action = actions.Delivered(self.room.owed) if due.kind == "deliver" else actions.Tick()
        if due.kind == "move":
            move = quick.easy(play.match.sight(due.seat), 0)
            action = actions.BotMove(due.seat, play.progress.turns[due.seat], move)
        assert self.do(action), f"{due} was due, and did nothing"

    def wait(self, seconds):
        end = self.now + seconds
        while (due := next_due(self.room, self.context)) and due.at <= end:
            self.run_next_timer()
        self.now = end

    def someone_moves(self):
        """Whether anyone present had a move to make."""
        play = self.room.play
        for seat in play.match.to_move() if play else ():
            if (member := self.room.holder(seat)) and member.present:
                move = play.match.legal(seat)[0]
                return self.send(member.player, messages.MakeMove, play.progress.turns[seat], move)
        return None

    def play(self, moves):
        while moves:
            if self.someone_moves():
                moves -= 1
            else:
                self.run_next_timer()

    def play_out(self):
        while self.room.phase == "playing" or self.room.unsettled:
            self.someone_moves() or self.run_next_timer()

    def rematch(self):
        for name in self.seats:
            if self.room.phase == "finished" and self.room.is_present(name):
                self.send(name, messages.Rematch)

    def state(self, name):
        snapshot = Snapshot.of(self.room, self.context)
        return snapshot.state_for(snapshot.viewer(name), ())

    @property
    def info(self):
        return self.info_of(self.room)

    def info_of(self, room):
        return Snapshot.of(room, self.context).info

    @property
    def seats(self):
        return [seat and (seat.player or "bot") for seat in self.room.seats]

    @property
    def outcomes(self):
        return {result.name: result.outcome for result in self.info.result}

    def rows(self, part="entries"):
        return getattr(standings_of(self.room, self.now), part)

    def standings(self, part="entries"):
        return {row.name: (row.played, row.won) for row in self.rows(part)}


def table(names, seats=2, kind="private", start=True, game="escoba", options=ONE_DEAL, **settings):
    """Everyone named is present. The first is host, and as many as can have sat down."""
    names = names.split()
    driver = Driver(kind, Rules.of(game, seats, options), names[0], **settings)
    driver.arrive(*names)
    for name in names[1:seats]:
        driver.send(name, messages.Sit)
    if start and driver.room.play is None:
        driver.send(names[0], messages.Start)
    return driver


def public_table(names, **arguments):
    return table(names, **{"kind": "public", "options": STANDARD, "turn_seconds": 30} | arguments)
