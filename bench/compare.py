"""Sobremesa, the floor, Colyseus and boardgame.io under one workload. About ten minutes.

python -m bench.compare
"""

from contextlib import ExitStack

from bench.load import Figures, Loaded, loaded, median_of

KINDS = ("sobremesa", "floor", "colyseus", "boardgame")
TABLES, RATE = 500, 1000
ROUNDS, SECONDS = 5, 10
STEP, STEP_SECONDS, HIGHEST = 1.15, 5, 30_000
SLOWEST_MS = 100


def holds(load: Loaded, rate: float) -> bool:
    figures = load.run(rate, STEP_SECONDS)
    return figures.p99 < SLOWEST_MS and figures.rate > 0.97 * rate


def highest_rate(load: Loaded) -> int:
    """The last step that it holds. A step gets a second try, since the machine may hiccup."""
    held, rate = 0, RATE
    while rate < HIGHEST and (holds(load, rate) or holds(load, rate)):
        held, rate = rate, int(round(rate * STEP, -1))
    return held


def main() -> None:
    with ExitStack() as stack:
        loads = {kind: stack.enter_context(loaded(kind, TABLES)) for kind in KINDS}
        loads["sobremesa on SQLite"] = stack.enter_context(loaded("sobremesa", TABLES, sqlite=True))
        runs: dict[str, list[Figures]] = {kind: [] for kind in loads}
        for _ in range(ROUNDS):  # In turns, so that a slow spell of the machine falls on all.
            for kind, load in loads.items():
                runs[kind].append(load.run(RATE, SECONDS))
        print("| Server | CPU µs a move | p50 ms | p99 ms (range) | KiB a socket | Highest rate |")
        for kind, load in loads.items():
            usual, tails = median_of(runs[kind]), sorted(run.p99 for run in runs[kind])
            print(
                f"| {kind} | {usual.server_us:.0f} + {usual.redis_us:.0f} | {usual.p50:.1f}"
                f" | {usual.p99:.1f} ({tails[0]:.1f} to {tails[-1]:.1f})"
                f" | {load.kib_a_socket():.0f} | {highest_rate(load)} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
