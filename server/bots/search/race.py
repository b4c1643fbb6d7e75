"""Spending a fixed amount of work on the moves that could still be the best."""

from typing import Protocol

import numpy as np

from protocol.moves import Move
from server.bots.search.jit import Floats, Ints

HEATS = 12
SURELY_WORSE = 2.8  # standard errors behind the leader
CROWD = 4
SURVIVING_SHARE = 0.65
FEWEST_WORLDS = 8


class Trials(Protocol):
    """Ways of going on from one position, each to be tried in the same imagined worlds."""

    moves: list[Move]
    """The first move of each way."""
    budget: int
    """How many tries fit in one decision."""

    def outcomes(self, ways: Ints, worlds: int) -> Floats:
        """A row for each of `worlds` new worlds, and a column for each way."""


def race(trials: Trials, ways: Ints, proof: int = 0) -> int:
    """The best of `ways`. The work is counted, not timed, so a seed always gives one answer.

    A way is not found surely worse in fewer than `proof` worlds.
    """
    results = np.empty((0, len(ways)))
    for _ in range(HEATS):
        if len(ways) == 1:
            break
        worlds = max(FEWEST_WORLDS, trials.budget // (HEATS * len(ways)))
        results = np.vstack([results, trials.outcomes(ways, worlds)])
        order = np.argsort(-results.mean(axis=0), kind="stable")
        behind = results[:, order[:1]] - results[:, order]
        keep = behind.mean(axis=0) < SURELY_WORSE * behind.std(axis=0) / np.sqrt(len(results))
        keep |= len(results) < proof
        keep[0] = True
        order = order[keep][: max(CROWD, int(SURVIVING_SHARE * len(ways)))]
        ways, results = ways[order], results[:, order]
    return int(ways[0])
