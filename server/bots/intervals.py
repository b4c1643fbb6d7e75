"""The arena's 95% intervals."""

import math
from statistics import fmean, stdev
from typing import Self

from msgspec import Struct

Z = 1.96
T_SERIES = (Z, 2.3724, 2.8226, 2.556, 1.5896)
"""Student's t in powers of 1 / df, by Cornish and Fisher. From df = 2 it is right within 1%."""
T_FOR_TWO_VALUES = 12.706


class Estimate(Struct, frozen=True):
    mean: float
    margin: float
    """The distance to the farther end of the interval."""
    low: float
    high: float

    @classmethod
    def of_mean(cls, values: list[float]) -> Self:
        """Student's interval, from two values or more."""
        df = len(values) - 1
        t = sum(term / df**n for n, term in enumerate(T_SERIES)) if df > 1 else T_FOR_TWO_VALUES
        mean, margin = fmean(values), t * stdev(values) / math.sqrt(len(values))
        return cls(mean, margin, mean - margin, mean + margin)

    @classmethod
    def of_share(cls, share: float, trials: int) -> Self:
        """Wilson's interval, which keeps its width at a share of none or all."""
        pull = Z**2 / trials
        centre = (share + pull / 2) / (1 + pull)
        half = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
        low, high = max(0.0, centre - half), min(1.0, centre + half)
        return cls(share, max(share - low, high - share), low, high)
