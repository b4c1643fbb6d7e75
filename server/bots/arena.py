"""One bot against a table of another, on duplicate deals: the same cards, from every side."""

import re
import time
from collections.abc import Callable, Mapping
from functools import partial
from itertools import count
from random import Random
from statistics import fmean

from msgspec import Struct

from protocol.errors import Code, Refusal
from protocol.moves import Move
from server.bots import quick
from server.bots.heuristics import Bot
from server.engine.game import Events
from server.engine.match import Match, Rules

QUICK: dict[str, Bot] = {
    "random": quick.at_random,
    "greedy": quick.greedy,
    "easy": quick.easy,
    "medium": quick.medium,
}
HARD = ("hard", "hard-hurried", "hard-starting")
"""At full strength, with its shortest search, and as it plays while the search compiles."""


class Contest(Struct, frozen=True):
    rules: Rules
    challenger: str
    field: str
    whole_matches: bool
    seed: int


class Result(Struct, frozen=True):
    """The challenger's means over one set of cards."""

    won: float
    points: float
    lead: float
    """Points better than the others' mean: fewer, in a game where the lowest total wins."""
    thinking: list[float]
    """Seconds of CPU for each of its decisions."""


class Position(Struct, frozen=True):
    """A decision to be made. It holds every hand, so a contestant must show its bot less."""

    rules: Rules
    match: Match
    seat: int
    events: Events
    turn: int
    match_id: str
    deal_seed: bytes
    whim: int
    history: Events
    """Every event of the deal so far, of which `events` are the last."""


class Contestant(Struct, frozen=True):
    choose: Callable[[Position], Move]
    clock: Callable[[], float] = time.thread_time


def find_bot(name: str) -> Bot:
    if name in QUICK:
        return QUICK[name]
    samples = re.fullmatch(r"sampler-([1-9][0-9]{0,5})", name)
    if name not in HARD and not samples:
        names = ", ".join([*QUICK, *HARD])
        raise Refusal(Code.BAD_OPTION, f"{name!r} is not {names} or sampler-N")
    from server.bots.search.hard import hard, sampler, unsearched

    if samples:
        return partial(sampler, int(samples[1]))
    return unsearched if name == "hard-starting" else partial(hard, effort=float(name == "hard"))


def sides(rules: Rules) -> list[int]:
    return sorted(set(rules.sides()))


def _built_in(name: str) -> Contestant:
    bot = find_bot(name)
    return Contestant(lambda position: bot(position.match.sight(position.seat), position.whim))


def play_set(
    contest: Contest, number: int, guests: Mapping[str, Contestant] | None = None
) -> Result:
    """Play one set of cards from every side. `guests` are contestants other than our own bots."""
    names, thinking = (contest.challenger, contest.field), list[float]()
    challenger, field = ((guests or {}).get(name) or _built_in(name) for name in names)
    played = [
        _play(contest, number, side, challenger, field, thinking) for side in sides(contest.rules)
    ]
    won, points, lead = map(fmean, zip(*played, strict=True))
    return Result(won, points, lead, thinking)


def _play(
    contest: Contest,
    number: int,
    side: int,
    challenger: Contestant,
    field: Contestant,
    thinking: list[float],
) -> tuple[float, float, float]:
    rules, match_id, turns = contest.rules, f"{number}-{side}", count(1)
    cards = Random(f"cards {contest.seed} {number}")
    whims = Random(f"whims {contest.seed} {number} {side}")
    seed = cards.randbytes(32)
    match, events = Match.start(rules, number % rules.seats, rules.shuffled(seed))
    history = events
    while match.to_move() or (contest.whole_matches and not match.over):
        if match.between_deals:
            seed = cards.randbytes(32)
            match, events = match.next_deal(rules.shuffled(seed))
            history = events
        seat = match.to_move()[0]
        ours, whim = match.deal.side(seat) == side, whims.getrandbits(32)
        position = Position(rules, match, seat, events, next(turns), match_id, seed, whim, history)
        started = challenger.clock()
        move = (challenger if ours else field).choose(position)
        took = challenger.clock() - started
        if ours and len(match.legal(seat)) > 1:
            thinking.append(took)
        match, events = match.apply(seat, move)
        history += events
    totals, deals = match.standing.totals, match.standing.deal + 1
    rivals = fmean(
        rules.merit(total) for seat, total in enumerate(totals) if match.deal.side(seat) != side
    )
    winners = {match.deal.side(seat) for seat in match.standing.winners}
    won = 1 / len(winners) if side in winners else 0
    return won, totals[side] / deals, (rules.merit(totals[side]) - rivals) / deals
