"""Seeded chance that is the same on every machine."""

from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Uses only `Random.random`, the one method whose sequence Python promises to keep between versions."""

    def __init__(self, *seed: object) -> None:
        # Hashing makes neighbouring seeds unrelated.
        self.random = Random(int.from_bytes(blake2b(repr(seed).encode(), digest_size=16).digest())).random

    def between(self, low: int, high: int) -> int:
        return low + int(self.random() * (high - low + 1))

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.random() * len(options))]

    def shuffled(self, options: Iterable[T]) -> Iterator[T]:
        """Lazy, so that taking the first few of many is cheap."""
        left = list(options)
        while left:
            index = int(self.random() * len(left))
            left[index], left[-1] = left[-1], left[index]
            yield left.pop()
