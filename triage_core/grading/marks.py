"""What every grader returns."""

from typing import NamedTuple


class Mark(NamedTuple):
    score: float
    reasons: tuple[str, ...] = ()


def f1(credit: float, given: int, needed: int) -> float:
    return 2 * credit / (given + needed) if given + needed else 1.0
