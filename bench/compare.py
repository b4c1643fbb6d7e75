"""Sobremesa, the floor, Colyseus and boardgame.io under one workload. About half an hour.

python -m bench.compare
python -m bench.compare --only sobremesa colyseus-storing --rounds 3 --no-highest-rate
python -m bench.compare --before COMMIT [--sqlite]      # this checkout against an earlier one
"""

import argparse
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from functools import partial
from itertools import accumulate
from pathlib import Path
from statistics import median_high
from typing import NamedTuple

from bench.load import Figures, Loaded, loaded, median_of
from bench.release import Release

TABLES, RATE = 500, 1000
STEPS = list(accumulate(range(20), lambda rate, _: int(round(rate * 1.2, -1)), initial=700))
STEP_SECONDS, FIRST_GUESS = 5, STEPS[6]
SLOWEST_MS = 100


class Server(NamedTuple):
    title: str
    start: Callable[[], AbstractContextManager[Loaded]]


ours = partial(loaded, "sobremesa", TABLES)
SERVERS = {
    "sobremesa": Server("Sobremesa on Redis", ours),
    "colyseus-storing": Server(
        "Colyseus, storing each move", partial(loaded, "colyseus-storing", TABLES)
    ),
    "colyseus": Server("Colyseus, storing nothing", partial(loaded, "colyseus", TABLES)),
    "whole-states": Server("Sobremesa, with whole states", partial(ours, whole_states=True)),
    "sqlite": Server("Sobremesa on SQLite", partial(ours, sqlite=True)),
    "floor": Server("The floor", partial(loaded, "floor", TABLES)),
    "boardgame": Server("boardgame.io, storing nothing", partial(loaded, "boardgame", TABLES)),
}


def holds(load: Loaded, rate: float) -> bool:
    figures = load.run(rate, STEP_SECONDS)
    return figures.p99 < SLOWEST_MS and figures.rate > 0.97 * rate


def highest_rate(load: Loaded, guess: int) -> int:
    """The last step that it holds, found from the step `guess`. It is 0 if it holds none."""

    def holds_step(step: int) -> bool:  # A second try, since the machine may hiccup.
        return holds(load, STEPS[step]) or holds(load, STEPS[step])

    step = STEPS.index(guess or STEPS[0])
    if holds_step(step):
        while step + 1 < len(STEPS) and holds_step(step + 1):
            step += 1
        return STEPS[step]
    return next((STEPS[lower] for lower in reversed(range(step)) if holds_step(lower)), 0)


def with_range(values: list[float], digits: int = 0) -> str:
    usual, least, most = (f"{f(values):,.{digits}f}" for f in (median_high, min, max))
    return f"{usual} ({least} to {most})"


def compare(
    servers: Sequence[Server], rounds: int, seconds: float, *, climb: bool
) -> dict[Server, list[Figures]]:
    """Prints the table, and returns each server's figures, round by round."""
    runs: dict[Server, list[Figures]] = {server: [] for server in servers}
    highest: dict[Server, list[int]] = {server: [] for server in servers}
    # In turns, so that a slow spell of the machine falls on all; and each alone, freshly started.
    for _ in range(rounds):
        for server in servers:
            with server.start() as load:
                runs[server].append(load.run(RATE, seconds))
                guess = highest[server][-1] if highest[server] else FIRST_GUESS
                highest[server].append(highest_rate(load, guess) if climb else 0)
            print(server.title, runs[server][-1], highest[server][-1], file=sys.stderr)
    print("| Server | CPU µs a move | p50 ms | p99 ms | KiB a socket | Highest rate | Generator |")
    for server, each in runs.items():
        usual = median_of(each)
        print(
            f"| {server.title} | {usual.server_us:.0f} + {usual.redis_us:.0f} | {usual.p50:.1f}"
            f" | {with_range([run.p99 for run in each], 1)} | {usual.kib_a_socket:.0f}"
            f" | {with_range([*highest[server]]) if climb else '-'} | {usual.generator_us:.0f} |"
        )
    return runs


def print_ratios(runs: Mapping[Server, list[Figures]], server: Server, baseline: Server) -> None:
    """Ratios are taken within each round, since the machine's speed drifts between rounds."""
    rounds = list(zip(runs[server], runs[baseline], strict=True))
    print(f"\n{server.title}, against {baseline.title}:")
    print("CPU ratio", with_range([one.cpu_us / other.cpu_us for one, other in rounds], 3))
    print("p99 ratio", with_range([one.p99 / other.p99 for one, other in rounds], 3))
    kib = (f"{median_of(runs[each]).kib_a_socket:.1f}" for each in (server, baseline))
    print("KiB a socket", " against ".join(kib))


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures what a move costs.")
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--only", nargs="+", choices=SERVERS, help="measure just these servers")
    which.add_argument("--before", metavar="COMMIT", help="compare with this commit instead")
    parser.add_argument("--sqlite", action="store_true", help="with --before: both on SQLite")
    parser.add_argument("--rounds", type=int, default=5, help="fresh starts of each server")
    parser.add_argument("--seconds", type=float, default=10, help="length of each measurement")
    parser.add_argument("--no-highest-rate", action="store_true", help="skip the rising steps")
    options = parser.parse_args()
    if options.sqlite and not options.before:
        parser.error("--sqlite goes with --before; for that row alone, use --only sqlite")
    with tempfile.TemporaryDirectory() as folder:
        if options.before:
            after = partial(ours, sqlite=options.sqlite)
            before = partial(after, release=Release(options.before, Path(folder)))
            server, baseline = Server("This checkout", after), Server(options.before, before)
            servers = [baseline, server]
        else:
            server, baseline = SERVERS["sobremesa"], SERVERS["colyseus-storing"]
            servers = [each for name, each in SERVERS.items() if name in (options.only or SERVERS)]
        runs = compare(servers, options.rounds, options.seconds, climb=not options.no_highest_rate)
    if server in runs and baseline in runs:
        print_ratios(runs, server, baseline)


if __name__ == "__main__":
    main()
