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


def paired_rank_ranges(entrants: Sequence[Units], shown: int) -> list[tuple[int, int]]:
    """The best and worst rank of the first `shown`: one is surely ahead when the difference's interval excludes 0."""
    from scipy.special import betainc

    columns = {unit: place for place, unit in enumerate({unit for units in entrants for unit in units})}
    scores, present = np.zeros((2, len(entrants), len(columns)))
    for row, units in enumerate(entrants):
        places = [columns[unit] for unit in units]
        scores[row, places], present[row, places] = list(units.values()), 1
    ours, our_units = scores[:shown], present[:shown]
    count = our_units @ present.T
    total = ours @ present.T - our_units @ scores.T
    squares = ours**2 @ present.T + our_units @ (scores**2).T - 2 * ours @ scores.T

    def surely_positive(total: Any) -> Any:
        _, a, b = _beta((total + count) / 2, (squares + 2 * total + count) / 4, count, 0.0)
        return betainc(a, b, 0.5) < TAIL

    return _ranges(behind=surely_positive(-total), ahead=surely_positive(total))


def unpaired_rank_ranges(intervals: Sequence[tuple[float, float]], shown: int) -> list[tuple[int, int]]:
    """For entrants who met different mail: one is surely ahead when the intervals do not overlap."""
    low, high = np.array(intervals).reshape(-1, 2).T
    return _ranges(behind=high[:shown, None] < low, ahead=low[:shown, None] > high)


def _ranges(behind: Any, ahead: Any) -> list[tuple[int, int]]:
    return list(zip((1 + behind.sum(axis=1)).tolist(), (ahead.shape[1] - ahead.sum(axis=1)).tolist(), strict=True))
