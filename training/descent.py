"""Gradient steps on the networks of `server.bots.search.net`."""

import numpy as np

from server.bots.search.jit import Ints, compiled
from server.bots.search.net import FOLDER, Weights, aligned

SPREAD = 0.05


def untrained(inputs: int, width: int) -> Weights:
    weights = np.random.default_rng(0).normal(0, SPREAD, (inputs, width))
    weights[0] = np.resize([1, -1], width) / np.sqrt(width)
    return aligned(weights)


def save(name: str, weights: Weights) -> None:
    # Inputs that never occur keep their first values, which would not compress.
    used = (weights != untrained(*weights.shape)).any(axis=1, keepdims=True)
    FOLDER.mkdir(exist_ok=True)
    np.savez_compressed(FOLDER / name, weights=(weights * used).astype(np.float16))


@compiled
def nudge(net: Weights, inputs: Ints, used: int, step: float, hidden: Weights) -> None:
    """Move the output for these inputs along its gradient, by `step`."""
    width = net.shape[1]
    for unit in range(width):
        hidden[unit] = 0
    for index in range(used):
        row = net[inputs[index]]
        for unit in range(width):
            hidden[unit] += row[unit]
    output, size = net[0], np.float32(step)
    for unit in range(width):
        active = max(hidden[unit], np.float32(0))
        hidden[unit] = size * output[unit] * np.float32(active > 0)
        output[unit] += np.float32(0.05) * size * active
    for index in range(used):
        row = net[inputs[index]]
        for unit in range(width):
            row[unit] += hidden[unit]
