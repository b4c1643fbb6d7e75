"""`sobremesa arena`."""

import json
import math
import os
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from statistics import fmean

import msgspec
from rich.console import Console
from rich.progress import track

from protocol.bot_function import MOVE_SECONDS, BotFailure, BotFunction, names_a_function
from protocol.errors import Refusal
from server.bots.arena import Contest, Contestant, Result, find_bot, play_set, sides
from server.bots.intervals import Estimate
from server.commands import Failed
from server.commands.arena_functions import contestant
from server.cores import usable_cores
from server.engine.games import find_game
from server.engine.match import Rules


def contest_of(
    game: str, challenger: str, field: str, seats: int | None, options: str, whole: bool, seed: int
) -> Contest:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        rules = Rules.of(game, seats or find_game(game).seats[0], json.loads(options))
        for name in (challenger, field):
            if not names_a_function(name):
                find_bot(name)
    except Refusal as refusal:
        raise Failed(refusal.message) from None
    except (ValueError, RecursionError) as error:
        raise Failed(f"--options is not JSON: {error}") from None
    return Contest(rules, challenger, field, whole, seed)


@cache
def _function(source: str, move_seconds: float) -> Contestant:
    """Each of the arena's processes starts the function's own once."""
    return contestant(BotFunction(source, move_seconds))


def _play_set(contest: Contest, move_seconds: float, number: int) -> Result:
    sources = filter(names_a_function, (contest.challenger, contest.field))
    return play_set(contest, number, {each: _function(each, move_seconds) for each in sources})


def run(
    contest: Contest,
    games: int,
    jobs: int | None,
    as_json: bool,
    move_seconds: float = MOVE_SECONDS,
) -> None:
    rotations = len(sides(contest.rules))
    sets = max(2, math.ceil(games / rotations))
    play = partial(_play_set, contest, move_seconds)
    pool = ProcessPoolExecutor(jobs or usable_cores())
    try:
        # Whatever must be compiled is compiled once, and outside the timings.
        pool.submit(play, -1).result()
        played = pool.map(play, range(sets))
        results = list(track(played, "Playing", sets, console=Console(stderr=True), transient=True))
    except BotFailure as failure:
        raise Failed(*str(failure).splitlines()) from None
    finally:
        pool.shutdown(cancel_futures=True)
    _report(contest, results, sets * rotations, as_json)


def _report(contest: Contest, results: list[Result], games: int, as_json: bool) -> None:
    share = fmean(result.won for result in results)
    won = Estimate.of_share(share, games) if contest.whole_matches else None
    points = Estimate.of_mean([result.points for result in results])
    lead = Estimate.of_mean([result.lead for result in results])
    ms = sorted(1000 * seconds for result in results for seconds in result.thinking)
    thinking = {"mean": fmean(ms), "p99": ms[len(ms) * 99 // 100], "most": ms[-1]}
    if as_json:
        figures = {"games": games, "won": won, "points": points, "lead": lead, "ms": thinking}
        print(msgspec.json.encode(figures).decode())
        return
    unit = "matches" if won else "deals"
    print(f"{contest.challenger} against {contest.field}, {games} {unit}, with 95% intervals")
    if won:
        print(f"  won            {won.mean:.1%} ({won.low:.1%} to {won.high:.1%})")
    print(f"  points a deal  {points.mean:+.2f} ± {points.margin:.2f}")
    print(f"  lead a deal    {lead.mean:+.2f} ± {lead.margin:.2f}")
    print(
        "  ms a decision  " + ", ".join(f"{name} {value:.2f}" for name, value in thinking.items())
    )
