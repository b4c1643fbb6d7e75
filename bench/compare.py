"""Sobremesa, the floor, Colyseus and boardgame.io under one workload. About fifteen minutes.

python -m bench.compare
"""

import sys

from bench.load import Figures, Loaded, loaded, median_of

SERVERS = ("sobremesa", "floor", "colyseus", "boardgame", "sobremesa on SQLite")
TABLES, RATE = 500, 1000
ROUNDS, SECONDS = 3, 20
STEP, STEP_SECONDS, LOWEST, HIGHEST = 1.2, 5, 700, 30_000
SLOWEST_MS = 100


def holds(load: Loaded, rate: float) -> bool:
    figures = load.run(rate, STEP_SECONDS)
    return figures.p99 < SLOWEST_MS and figures.rate > 0.97 * rate


def highest_rate(load: Loaded) -> int:
    """The last step that it holds. A step gets a second try, since the machine may hiccup."""
    held, rate = 0, LOWEST
    while rate < HIGHEST and (holds(load, rate) or holds(load, rate)):
        held, rate = rate, int(round(rate * STEP, -1))
    return held


def main() -> None:
    runs: dict[str, list[Figures]] = {name: [] for name in SERVERS}
    highest = {}
    # In turns, so that a slow spell of the machine falls on all; and each alone, freshly started.
    for round_ in range(1, ROUNDS + 1):
        for name in SERVERS:
            with loaded(name.split()[0], TABLES, sqlite="SQLite" in name) as load:
                runs[name].append(load.run(RATE, SECONDS))
                print(name, runs[name][-1], file=sys.stderr)
                if round_ == ROUNDS:
                    highest[name] = highest_rate(load)
    print("| Server | CPU µs a move | p50 ms | p99 ms (range) | KiB a socket | Highest rate |")
    for name, each in runs.items():
        usual, tails = median_of(each), sorted(run.p99 for run in each)
        print(
            f"| {name} | {usual.server_us:.0f} + {usual.redis_us:.0f} | {usual.p50:.1f}"
            f" | {usual.p99:.1f} ({tails[0]:.1f} to {tails[-1]:.1f})"
            f" | {usual.kib_a_socket:.0f} | {highest[name]} |"
        )


if __name__ == "__main__":
    main()
