"""What a move costs in the engine, and a playout in Python and compiled.

python -m bench.engine
"""

import random
import time
from collections.abc import Callable

from protocol.moves import Move
from server.bots import quick
from server.bots.search.hard import sampler
from server.engine.games import GAMES
from server.engine.match import Match, Rules

DEALS, WORLDS, REPEATS = 200, 2000, 5


def seconds(work: Callable[[], object]) -> float:
    """The median of several goes, after one to warm up."""
    times = []
    for _ in range(REPEATS + 1):
        started = time.process_time()
        work()
        times.append(time.process_time() - started)
    return sorted(times[1:])[REPEATS // 2]


def play_out(match: Match) -> list[tuple[Match, int, Move]]:
    """With greedy in every seat."""
    steps: list[tuple[Match, int, Move]] = []
    while seats := match.to_move():
        steps.append((match, seats[0], quick.greedy(match.sight(seats[0]), len(steps))))
        match, _ = match.apply(*steps[-1][1:])
    return steps


def is_a_choice_of_cards(step: tuple[Match, int, Move]) -> bool:
    match, seat, move = step
    return move.card is not None and len(match.legal(seat)) > 1


def measure(game: str, seats: int) -> None:
    rules, rng = Rules.of(game, seats, {}), random.Random(0)
    starts = [Match.start(rules, 0, rules.shuffled(rng.randbytes(32)))[0] for _ in range(DEALS)]
    steps = [step for start in starts for step in play_out(start)]

    def apply_and_view() -> None:
        for match, seat, move in steps:
            after, _ = match.apply(seat, move)
            for viewer in range(seats):
                after.view(viewer)

    sights = [match.sight(seat) for match, seat, _ in steps]
    medium = seconds(lambda: [quick.medium(sight, 0) for sight in sights]) / len(steps)
    # The sampler plays every legal move out in each world, unless there is only one.
    leads = [next(filter(is_a_choice_of_cards, play_out(start))) for start in starts]
    in_python = DEALS / seconds(lambda: [play_out(match) for match, _, _ in leads])
    sampled = [match.sight(seat) for match, seat, _ in leads[:10]]
    playouts = WORLDS * sum(len(sight.legal) for sight in sampled)
    compiled = playouts / seconds(lambda: [sampler(WORLDS, sight, 0) for sight in sampled])
    print(
        f"{game}, {seats} seats: {1e6 * seconds(apply_and_view) / len(steps):.1f} µs a move with"
        f" its views; medium {1e6 * medium:.0f} µs; playouts a second {in_python:,.0f} in Python,"
        f" {compiled:,.0f} compiled ({compiled / in_python:.0f} times)"
    )


if __name__ == "__main__":
    for name in GAMES:
        measure(name, 4)
