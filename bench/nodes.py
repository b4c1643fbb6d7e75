"""What a move costs beyond one node and one Redis. About five minutes.

python -m bench.nodes
"""

import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from bench import rig
from bench.load import NODE_FLAGS, Loaded, install_peers, median_of

TABLES, RATE = 200, 500
ROUNDS, SECONDS = 5, 4
ONE_REDIS = 0
# Each comparison is of set-ups, as (nodes, masters), that run side by side.
COMPARISONS = [
    [(1, ONE_REDIS), (1, 3), (4, ONE_REDIS)],
    [(4, ONE_REDIS), (4, 1), (4, 3), (4, 6)],
]


@contextmanager
def deployed(nodes: int, masters: int) -> Iterator[Loaded]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        if masters == ONE_REDIS:
            stores = [stack.enter_context(rig.Redis(folder))]
        else:
            stores = stack.enter_context(rig.Cluster(folder, masters=masters)).masters
        flags = ("--redis", stores[0].url, *NODE_FLAGS)
        servers = [stack.enter_context(rig.Node(folder, *flags)) for _ in range(nodes)]
        load = stack.enter_context(Loaded(("sobremesa",), servers, stores, TABLES))
        load.run(RATE, SECONDS)
        yield load


def compare(set_ups: list[tuple[int, int]]) -> None:
    """In short turns, since the machine drifts by more than is looked for."""
    with ExitStack() as stack:
        loads = [stack.enter_context(deployed(*each)) for each in set_ups]
        rounds = [[load.run(RATE, SECONDS) for load in loads] for _ in range(ROUNDS)]
    print("| Nodes | Redis | Nodes' µs a move | Redis's | Its busiest master's | p50 ms | p99 ms |")
    for (nodes, masters), runs in zip(set_ups, zip(*rounds, strict=True), strict=True):
        usual = median_of(list(runs))
        print(
            f"| {nodes} | {f'Cluster of {masters}' if masters else 'One'} | {usual.server_us:.0f}"
            f" | {usual.redis_us:.0f} | {usual.busiest_redis_us:.0f}"
            f" | {usual.p50:.1f} | {usual.p99:.1f} |",
            flush=True,
        )


if __name__ == "__main__":
    install_peers()
    for comparison in COMPARISONS:
        compare(comparison)
