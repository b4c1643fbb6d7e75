"""Fits medium's weights, so that it loses the fewest points by hard's reckoning.

python -m training.medium FOLDER                   every game; about half an hour of CPU
python -m training.medium FOLDER scopone hearts    only these

The graded deals are kept in FOLDER, so trying a new consideration takes seconds. A change to
Escoba for two or to Peppa Tencia makes a new edition of medium: see `server.bots.medium.editions`.
"""

import argparse
import json
import pickle
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np

from server.bots import quick
from server.bots.medium.weighing import WEIGHTS, WEIGHTS_FILE, Considerations
from server.bots.search.jit import Floats
from server.engine.match import Rules
from training.graded import Graded, graded_deal

Table = tuple[str, int, object]
"""A game, its seats and its options."""
SCIENTIFICO: Table = ("scopa", 4, {"hand": 10})
PEPPA: Table = ("peppa", 4, {})
HEARTS: Table = ("hearts", 4, {})
TABLES: dict[str, tuple[int, list[Table]]] = {
    "scopone": (500, [SCIENTIFICO, SCIENTIFICO, ("scopa", 4, {"hand": 9})]),
    "escoba": (
        1500,
        [*(("escoba", n, {}) for n in (2, 4, 3)), ("escoba", 2, {"sevens": "setenta"})],
    ),
    "scopa": (1200, [("scopa", seats, {}) for seats in (2, 4, 3)]),
    "cassino": (400, [("cassino", seats, {}) for seats in (2, 2, 4)]),
    "peppa": (800, [PEPPA, PEPPA, PEPPA, PEPPA, ("peppa", 4, {"deck": "french"})]),
    "hearts": (700, [HEARTS, HEARTS, HEARTS, ("hearts", 4, {"jack_of_diamonds": True}), HEARTS]),
}
"""How many deals to grade, and the tables that take turns at them."""
RESENTED = {"is open to a sweep": 0.2, "gives away the bonus card": 2.0}
"""Points added to hard's reckoning, since people mind these even when they are a fair risk."""
STEPS, PACE, SHRINKAGE = 400, 0.05, 2e-4
HELD_OUT = 5
LARGEST_WEIGHT = 999


class Choices(NamedTuple):
    """A row for each move of many turns."""

    amounts: Floats
    losses: Floats
    """The points by which each falls short of the best of its turn."""
    turn: np.typing.NDArray[np.intp]
    firsts: np.typing.NDArray[np.intp]

    def shares(self, values: Floats) -> Floats:
        odds = np.exp(values - np.maximum.reduceat(values, self.firsts)[self.turn])
        shares: Floats = odds / np.add.reduceat(odds, self.firsts)[self.turn]
        return shares

    def mean_loss(self, weights: Floats) -> float:
        return float(self.shares(1e6 * self.amounts @ weights) @ self.losses / len(self.firsts))


Turn = tuple[list[Considerations], list[float]]


def choices(turns: list[Turn], names: list[str]) -> Choices:
    rows = [[found.get(name, 0) for name in names] for moves, _ in turns for found in moves]
    sizes = [len(moves) for moves, _ in turns]
    losses = np.concatenate([max(points) - np.array(points) for _, points in turns])
    turn = np.repeat(np.arange(len(turns)), sizes)
    return Choices(np.array(rows) / 100, losses, turn, np.cumsum([0, *sizes[:-1]]))


def fit(known: Choices) -> Floats:
    """Adam, first towards liking moves as hard does, and then towards the least expected loss."""
    losses = known.losses / known.losses.mean()
    liked = known.shares(-3 * losses)
    weights, drift, spread = np.zeros((3, known.amounts.shape[1]))
    for step in range(2 * STEPS):
        shares = known.shares(known.amounts @ weights)
        expected = np.add.reduceat(shares * losses, known.firsts)[known.turn]
        slopes = shares - liked if step < STEPS else shares * (losses - expected)
        gradient = slopes @ known.amounts / len(known.firsts) + SHRINKAGE * weights / 10
        drift, spread = 0.9 * drift + 0.1 * gradient, 0.99 * spread + 0.01 * gradient**2
        weights = weights - PACE * drift / (np.sqrt(spread) + 1e-8)
    fitted: Floats = weights
    return fitted


def graded(name: str, folder: Path) -> list[Graded]:
    deals, tables = TABLES[name]
    found = []
    for number in range(deals):
        file = folder / f"{name}-{number}.pickle"
        if not file.exists():
            rules = Rules.of(*tables[number % len(tables)])
            file.write_bytes(pickle.dumps(graded_deal(rules, number)))
        found += pickle.loads(file.read_bytes())
    return found


def train(positions: list[Graded]) -> None:
    kinds = defaultdict[str, list[Turn]](list)
    for sight, moves, points in positions:
        thoughts = quick.deliberation(sight)
        found = [thoughts.consider(move) for move in moves]
        resented = [sum(RESENTED[n] * each.get(n, 0) for n in RESENTED) / 100 for each in found]
        kinds[thoughts.kind].append((found, np.subtract(points, resented).tolist()))
    for kind, turns in kinds.items():
        names = sorted({name for moves, _ in turns for found in moves for name in found})
        split = len(turns) // HELD_OUT
        loss = choices(turns[:split], names).mean_loss(fit(choices(turns[split:], names)))
        print(f"{kind}: {len(turns):,} turns; loses {loss:.4f} points a turn in those held out")
        weights = fit(choices(turns, names))
        whole = np.round(LARGEST_WEIGHT * weights / abs(weights).max()).astype(int).tolist()
        WEIGHTS[kind] = {name: weight for name, weight in zip(names, whole, strict=True) if weight}


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("games", nargs="*", default=list(TABLES))
    chosen = parser.parse_args()
    chosen.folder.mkdir(parents=True, exist_ok=True)
    for name in chosen.games:
        train(graded(name, chosen.folder))
    Path(str(WEIGHTS_FILE)).write_text(json.dumps(WEIGHTS, indent=2, sort_keys=True) + "\n")


if __name__ == "__main__":
    main()
