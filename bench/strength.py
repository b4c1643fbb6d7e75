"""The tables of bot strength in docs/bots.md. All of them take about two hours of CPU.

python -m bench.strength 2026                   every row
python -m bench.strength 2026 Hearts Scopone    the rows that have one of these words
python -m bench.strength 2026 house             only the other table sizes and the house rules
python -m bench.strength 2026 time              only the time that a move takes
python -m bench.strength 2026 --keep FOLDER     save results as they come, and go on from them
"""

import argparse
import re
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import fmean, quantiles
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from protocol.moves import Move
from server.bots.arena import (
    Contest,
    Contestant,
    Position,
    Result,
    find_bot,
    play_set,
    sides,
)
from server.bots.intervals import Estimate
from server.commands.arena import contest_of
from server.cores import usable_cores


class Variant(NamedTuple):
    game: str
    seats: int
    options: str = "{}"


class Row(NamedTuple):
    variant: str
    challenger: str
    field: str
    games: int

    @property
    def name(self) -> str:
        return f"{self.variant}, {self.challenger} against {self.field}"


class Table(NamedTuple):
    title: str
    whole_matches: bool
    rows: list[Row]


VARIANTS = {
    "Escoba": Variant("escoba", 2),
    "Escoba with `must_capture: hand`": Variant("escoba", 2, '{"must_capture": "hand"}'),
    "Escoba with `sevens: setenta`": Variant("escoba", 2, '{"sevens": "setenta"}'),
    "Escoba in teams": Variant("escoba", 4),
    "Escoba for three": Variant("escoba", 3),
    "Scopa": Variant("scopa", 2),
    "Scopone": Variant("scopa", 4, '{"hand": 9}'),
    "Scopone scientifico": Variant("scopa", 4, '{"hand": 10, "target": 21}'),
    "Cassino": Variant("cassino", 2),
    "Peppa Tencia": Variant("peppa", 4),
    "Hearts": Variant("hearts", 4),
}
HOUSE_TABLES = {
    "Escoba, two sides of three": (Variant("escoba", 6), 800, 1200),
    "Escoba, three pairs": (Variant("escoba", 6, '{"sides": 3}'), 900, 1200),
    "Escoba, six alone": (Variant("escoba", 6, '{"teams": false}'), 1800, 2400),
    "Scopa, two sides of three": (Variant("scopa", 6), 800, 1200),
    "Scopa, three pairs": (Variant("scopa", 6, '{"sides": 3}'), 900, 1200),
    "Scopa, six alone": (Variant("scopa", 6, '{"teams": false}'), 1800, 2400),
    "Hearts for three": (Variant("hearts", 3), 450, 300),
    "Hearts for five": (Variant("hearts", 5), 800, 300),
    "Hearts for six": (Variant("hearts", 6), 960, 300),
    "Escoba with `bonuses`": (Variant("escoba", 2, '{"bonuses": true}'), 400, 1200),
    "Scopa with `ace_takes_all`": (Variant("scopa", 2, '{"ace_takes_all": true}'), 400, 1200),
    "Cassino with `free_trail`": (Variant("cassino", 2, '{"free_trail": true}'), 200, 200),
    "Hearts with `jack_of_diamonds`": (
        Variant("hearts", 4, '{"jack_of_diamonds": true}'),
        600,
        200,
    ),
    "Hearts with `queen_breaks`": (Variant("hearts", 4, '{"queen_breaks": true}'), 600, 200),
}
"""Each with the deals for hard against medium, and for medium against easy."""
TABLES = [
    Table(
        "Two sides",
        whole_matches=True,
        rows=[
            Row("Escoba", "hard", "sampler-300", 1000),
            Row("Escoba", "hard", "greedy", 1000),
            Row("Escoba", "hard-hurried", "greedy", 400),
            Row("Escoba", "hard-starting", "greedy", 400),
            Row("Escoba", "hard", "medium", 300),
            Row("Escoba", "medium", "greedy", 4000),
            Row("Escoba", "medium", "easy", 2000),
            Row("Escoba", "easy", "random", 1000),
            Row("Escoba with `must_capture: hand`", "hard", "greedy", 200),
            Row("Escoba with `sevens: setenta`", "hard", "greedy", 200),
            Row("Escoba in teams", "hard", "greedy", 200),
            Row("Scopa", "hard", "medium", 200),
            Row("Scopa", "medium", "easy", 2000),
            Row("Scopone scientifico", "hard", "medium", 200),
            Row("Scopone scientifico", "medium", "easy", 200),
            Row("Cassino", "hard", "medium", 400),
            Row("Cassino", "medium", "easy", 400),
        ],
    ),
    Table(
        "One against the rest",
        whole_matches=False,
        rows=[
            Row("Escoba for three", "hard", "medium", 900),
            Row("Peppa Tencia", "hard", "sampler-300", 1200),
            Row("Peppa Tencia", "hard", "greedy", 3000),
            Row("Peppa Tencia", "hard", "medium", 600),
            Row("Peppa Tencia", "medium", "easy", 2000),
            Row("Peppa Tencia", "easy", "random", 2000),
            Row("Hearts", "hard", "medium", 1000),
            Row("Hearts", "medium", "easy", 1000),
        ],
    ),
    Table(
        "Yardsticks, two sides",
        whole_matches=True,
        rows=[
            Row("Escoba", "greedy", "random", 2000),
            Row("Escoba", "sampler-20", "greedy", 1000),
            Row("Escoba", "sampler-300", "greedy", 400),
        ],
    ),
    Table(
        "Yardsticks, one against the rest",
        whole_matches=False,
        rows=[
            Row("Peppa Tencia", "greedy", "random", 4000),
            Row("Peppa Tencia", "greedy", "greedy", 8000),
            Row("Peppa Tencia", "sampler-20", "greedy", 2000),
            Row("Peppa Tencia", "sampler-300", "greedy", 1000),
        ],
    ),
]
GAMES_TIMED = {
    "Escoba": 40,
    "Scopone scientifico": 10,
    "Cassino": 400,
    "Peppa Tencia": 80,
    "Hearts": 400,
}
"""Whole matches where there are two sides, and otherwise deals."""
RETIMINGS = 3


def kept_in(folder: Path, seed: int, row: Row) -> Path:
    return folder / re.sub(r"\W+", "-", f"{seed} {row.name}")


def play(contest: Contest, games: int, file: Path, jobs: int) -> list[Result]:
    """Play the sets of cards that `file` does not hold yet, and give the results of all."""
    sets = games // len(sides(contest.rules))
    with file.open("a+b", buffering=0) as kept:
        kept.seek(0)
        results = msgspec.json.Decoder(Result).decode_lines(kept.read())[:sets]
        if len(results) == sets:
            return results
        # Each process compiles or loads the search on a spare set, outside the timings.
        with ProcessPoolExecutor(jobs, initializer=play_set, initargs=(contest, -1)) as pool:
            for result in pool.map(partial(play_set, contest), range(len(results), sets)):
                kept.write(msgspec.json.encode(result) + b"\n")
                results.append(result)
    return results


def strength_cells(results: list[Result], games: int, whole_matches: bool) -> list[str]:
    if whole_matches:
        won = Estimate.of_share(fmean(result.won for result in results), games)
        return [f"{won.mean:.1%} ({100 * won.low:.0f}\u2013{100 * won.high:.0f})"]
    points = Estimate.of_mean([result.points for result in results])
    lead = Estimate.of_mean([result.lead for result in results])
    return [
        f"{each.mean:.2f} ± {each.margin:.2f}".replace("-", "\u2212") for each in (points, lead)
    ]


def time_cells(variant: Variant, games: int, seed: int) -> list[str]:
    """The CPU time of hard's moves against medium, in milliseconds.

    A virtual machine charges its own stalls to whatever is running. The same seed does the same
    work, so a move that would be the worst is timed again, and its least time counts. The worst
    of the first timings is given beside it.
    """
    contest = contest_of(variant.game, "hard", "medium", *variant[1:], False, seed)
    contest = replace(contest, whole_matches=len(sides(contest.rules)) == 2)
    hard, worst, times = find_bot("hard"), 0.0, list[float]()

    def timed(position: Position) -> tuple[Move, float]:
        sight, started = position.match.sight(position.seat), time.process_time()
        return hard(sight, position.whim), 1000 * (time.process_time() - started)

    def choose(position: Position) -> Move:
        nonlocal worst
        move, ms = timed(position)
        if len(position.match.legal(position.seat)) > 1:
            times.append(ms)
        if ms > worst:
            worst = max(worst, min(ms, *(timed(position)[1] for _ in range(RETIMINGS))))
        return move

    play_set(contest, -1)
    for number in range(games // len(sides(contest.rules))):
        play_set(contest, number, {"hard": Contestant(choose)})
    figures = (fmean(times), quantiles(times, n=100)[-1], worst, max(times), len(times))
    return [f"{figure:,.0f}" for figure in figures]


def print_cells(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def print_heading(*cells: str) -> None:
    print(f"\n| {' | '.join(cells)} |\n{'|---' * len(cells)}|")


def print_strength(seed: int, wanted: Callable[[str], bool], folder: Path, jobs: int) -> None:
    for title, whole, rows in TABLES:
        columns = ("Matches won", "Of") if whole else ("Points a deal", "Lead", "Deals")
        chosen = [row for row in rows if wanted(row.name)]
        if chosen:
            print_heading(title, *columns)
        for row in chosen:
            game, seats, options = VARIANTS[row.variant]
            contest = contest_of(game, row.challenger, row.field, seats, options, whole, seed)
            results = play(contest, row.games, kept_in(folder, seed, row), jobs)
            print_cells(row.name, *strength_cells(results, row.games, whole), f"{row.games:,}")


def print_house_tables(seed: int, wanted: Callable[[str], bool], folder: Path, jobs: int) -> None:
    """Each level's lead in points a deal over the next, and hard's CPU time in those deals."""
    chosen = [name for name in HOUSE_TABLES if wanted(f"{name} house")]
    if chosen:
        print_heading("Table", "Hard over medium", "Deals", "Medium over easy", "Deals", "p99, ms")
    for name in chosen:
        variant, *deals = HOUSE_TABLES[name]
        cells, played = [], []
        for levels, games in zip(pairwise(("hard", "medium", "easy")), deals, strict=True):
            contest = contest_of(variant.game, *levels, *variant[1:], False, seed)
            played.append(
                play(contest, games, kept_in(folder, seed, Row(name, *levels, games)), jobs)
            )
            cells += [strength_cells(played[-1], games, False)[-1], f"{games:,}"]
        thinking = [1000 * seconds for result in played[0] for seconds in result.thinking]
        print_cells(name, *cells, f"{quantiles(thinking, n=100)[-1]:.0f}")


def print_times(seed: int, wanted: Callable[[str], bool]) -> None:
    chosen = [name for name in GAMES_TIMED if wanted(f"{name} time")]
    if chosen:
        print_heading("Milliseconds of CPU", "Mean", "p99", "Worst", "Worst, timed once", "Moves")
    for name in chosen:
        print_cells(name, *time_cells(VARIANTS[name], GAMES_TIMED[name], seed))


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("seed", type=int)
    parser.add_argument("words", nargs="*", default=[""])
    parser.add_argument("--keep", type=Path, help="empty it when a bot has changed")
    parser.add_argument("--jobs", type=int, default=usable_cores())
    chosen = parser.parse_args()

    def wanted(name: str) -> bool:
        return any(word in name for word in chosen.words)

    with tempfile.TemporaryDirectory() as temporary:
        folder = chosen.keep or Path(temporary)
        folder.mkdir(parents=True, exist_ok=True)
        print_strength(chosen.seed, wanted, folder, chosen.jobs)
        print_house_tables(chosen.seed, wanted, folder, chosen.jobs)
    print_times(chosen.seed, wanted)


if __name__ == "__main__":
    main()
