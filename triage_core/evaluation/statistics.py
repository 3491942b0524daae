"""Intervals that stay honest on few units, for scores and for differences between them."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import numpy as np

TAIL = 0.025
Units = Mapping[str, float]


def _beta(total: Any, squares: Any, count: Any, extra: float) -> tuple[Any, Any, Any]:
    """The mean, and the Beta distribution's two shapes, once `extra` has joined `count` values."""
    mean = (total + extra) / (count + 1)
    variance = ((squares + extra) / (count + 1) - mean**2) / (count + 2)
    with np.errstate(divide="ignore", invalid="ignore"):
        k = np.where(variance > 1e-15, mean * (1 - mean) / variance - 1, np.nan)
    return mean, mean * k, (1 - mean) * k


def interval(unit_means: Collection[float], tail: float = TAIL) -> tuple[float, float]:
    from scipy.special import betaincinv  # Slow to import, and not needed until something is scored.

    values = np.fromiter(unit_means, float)
    ends = []
    for extra, quantile in ((0.0, tail), (1.0, 1 - tail)):
        mean, a, b = _beta(values.sum(), values @ values, len(values), extra)
        ends.append(float(mean if np.isnan(a) else betaincinv(a, b, quantile)))
    return ends[0], ends[1]


def difference_interval(differences: Collection[float], tail: float = TAIL) -> tuple[float, float]:
    """The same interval, on differences moved from [-1, 1] into [0, 1] and back."""
    low, high = interval([(difference + 1) / 2 for difference in differences], tail)
    return 2 * low - 1, 2 * high - 1


class PairedField:
    """Entrants who met the same scenarios. One is surely ahead when the interval of the difference excludes 0."""

    def __init__(self, entrants: Sequence[Units]) -> None:
        columns = sorted(set().union(*entrants))
        scores = np.array([[units.get(unit, np.nan) for unit in columns] for units in entrants])
        self._scores, self._present = np.nan_to_num(scores), 1.0 - np.isnan(scores)

    def rank_ranges(self, rows: list[int]) -> list[tuple[int, int]]:
        """The best and worst rank that each of these entrants could have."""
        scores, present = self._scores, self._present
        ours, our_units = scores[rows], present[rows]
        count = our_units @ present.T
        total = ours @ present.T - our_units @ scores.T
        squares = ours**2 @ present.T + our_units @ (scores**2).T - 2 * ours @ scores.T
        return _ranges(behind=_surely_positive(-total, squares, count), ahead=_surely_positive(total, squares, count))


def _surely_positive(total: Any, squares: Any, count: Any) -> Any:
    from scipy.special import betainc

    mean, a, b = _beta((total + count) / 2, (squares + 2 * total + count) / 4, count, 0.0)
    deviations = (mean - 0.5) / np.sqrt(mean * (1 - mean) / (a + b + 1))
    # By Cantelli's inequality, less than the tail lies this many deviations below the mean of any distribution.
    sure = deviations > (1 / TAIL - 1) ** 0.5
    doubtful = (deviations > 0) & ~sure
    sure[doubtful] = betainc(a[doubtful], b[doubtful], 0.5) < TAIL
    return sure


class UnpairedField:
    """Entrants who met different mail. One is surely ahead when their intervals do not overlap."""

    def __init__(self, intervals: Sequence[tuple[float, float]]) -> None:
        self._low, self._high = np.array(intervals).reshape(-1, 2).T

    def rank_ranges(self, rows: list[int]) -> list[tuple[int, int]]:
        return _ranges(behind=self._high[rows, None] < self._low, ahead=self._low[rows, None] > self._high)


def _ranges(behind: Any, ahead: Any) -> list[tuple[int, int]]:
    return list(zip((1 + behind.sum(axis=1)).tolist(), (ahead.shape[1] - ahead.sum(axis=1)).tolist(), strict=True))
