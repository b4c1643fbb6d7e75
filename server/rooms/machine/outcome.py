"""Who won, drew, lost or left. Results, history, statistics and ratings all take it from here."""

from collections.abc import Sequence

from msgspec import Struct

from protocol.messages import Outcome
from server.engine.game import BySeat
from server.engine.match import Rules
from server.rooms.machine.room import STAND_IN, Participant, Room


class Placing(Struct, frozen=True):
    participant: Participant
    outcome: Outcome
    place: int
    """How many seats did better."""
    took_over_from: tuple[Participant, ...] = ()
    """The people who played from the seat earlier in the match, and left it."""


def placings(
    rules: Rules, totals: BySeat, participants: Sequence[Participant], *, rated: bool
) -> list[Placing]:
    """By seat, the result of the last person who made a move from it, or else of its bot.

    The cards decide. Only in a rated match does whoever left come after all who stayed, and the
    first to go last of all.
    """
    holders = []
    for seat in range(rules.seats):
        held = [each for each in participants if each.seat == seat]
        bot = next((each for each in held if each.bot), Participant(seat, None, STAND_IN))
        holders.append([each for each in held if each.has_moved and not each.bot] or [bot])
    last = [held[-1] for held in holders]
    results = [
        (False, each.left_at)
        if rated and each.left_at is not None
        else (True, rules.merit(totals[each.seat]))
        for each in last
    ]
    best, sides = max(results), rules.sides()
    shared = len({sides[seat] for seat, result in enumerate(results) if result == best}) > 1

    def outcome(seat: int) -> Outcome:
        stayed, _ = results[seat]
        if not stayed:
            return "left"
        if results[seat] != best:
            return "lost"
        return "drew" if shared else "won"

    return [
        Placing(
            last[seat], outcome(seat), sum(r > results[seat] for r in results), tuple(held[:-1])
        )
        for seat, held in enumerate(holders)
    ]


def placings_in(room: Room) -> list[Placing]:
    play = room.play
    assert play is not None
    return placings(room.rules, play.match.standing.totals, play.participants, rated=play.rated)


def solo_score(room: Room) -> int | None:
    """For a finished match of one person against bots, in a game that has such a score."""
    play = room.play
    if play is None or not play.match.over or play.taken_back:
        return None
    people = [each for each in play.participants if not each.bot]
    if len(people) != 1 or people[0].joined_late or not people[0].has_moved:
        return None
    return play.match.deal.solo_score(people[0].seat, play.match.standing)
