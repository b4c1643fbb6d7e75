"""A network with one hidden layer and one-hot inputs, so that it is a sum of a few rows.

Row 0 of the weights is the output layer. Each other row belongs to one input.
"""

from functools import cache
from itertools import accumulate
from math import prod
from pathlib import Path
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils
from numpy.typing import NDArray

from server.bots.search.jit import machine_code

Weights = NDArray[np.float32]
FOLDER = Path(__file__).with_name("weights")
CACHE_LINE = 64


def blocks(*shapes: tuple[int, ...]) -> list[int]:
    """The first row of each group of inputs, given its dimensions; and last, the rows in all."""
    return list(accumulate(map(prod, shapes), initial=1))


def aligned(weights: NDArray[Any]) -> Weights:
    """A copy whose rows start on cache lines."""
    memory = np.zeros(weights.size * 4 + CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % CACHE_LINE
    copy = memory[start : start + weights.size * 4].view(np.float32).reshape(weights.shape)
    copy[:] = weights
    return copy


@cache
def load(name: str) -> Weights:
    with np.load(FOLDER / f"{name}.npz") as saved:
        return aligned(saved["weights"])


@machine_code
def forward(_: Any, weights: Any, inputs: Any, used: Any, width: Any) -> Any:
    """The output for `inputs[:used]`. Written as vectors so that the layer stays in registers."""
    if not isinstance(width, numba.types.IntegerLiteral):
        return None
    layer = ir.VectorType(ir.FloatType(), width.literal_value)
    zero = ir.Constant(layer, None)

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        matrix = context.make_array(weights)(context, builder, args[0]).data
        indexes = context.make_array(inputs)(context, builder, args[1]).data

        def row(index: Any) -> Any:
            start = builder.gep(matrix, [builder.mul(index, index.type(layer.count))])
            return builder.load(builder.bitcast(start, layer.as_pointer()), align=4)

        hidden = cgutils.alloca_once_value(builder, zero)
        with cgutils.for_range(builder, args[2]) as loop:
            addend = row(builder.load(builder.gep(indexes, [loop.index])))
            builder.store(builder.fadd(builder.load(hidden), addend), hidden)
        sums = builder.load(hidden)
        active = builder.select(builder.fcmp_ordered(">", sums, zero), sums, zero)
        add_up = cgutils.get_or_insert_function(
            builder.module,
            ir.FunctionType(ir.FloatType(), [ir.FloatType(), layer]),
            f"llvm.vector.reduce.fadd.v{layer.count}f32",
        )
        products = builder.fmul(active, row(args[2].type(0)))
        return builder.call(add_up, [ir.FloatType()(0), products], fastmath=("reassoc",))

    return numba.float32(weights, inputs, numba.int64, width), generate
