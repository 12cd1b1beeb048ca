"""Running sums whose size does not grow with the number of runs.

Sums are whole numbers of millionths. So merging is exact, and no result depends on how runs were shared
out between processes or in which order they came back.
"""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from climb.core.documents import Json

Key = tuple[Any, ...]

_SCALE = 1_000_000


class Moments(NamedTuple):
    """The count and running sums of a series."""

    size: int = 0
    scaled_sum: int = 0
    scaled_squares: int = 0

    @classmethod
    def of(cls, values: Sequence[int]) -> "Moments":
        return cls(len(values), sum(values) * _SCALE, sum(value * value for value in values) * _SCALE**2)

    @property
    def total(self) -> float:
        return self.scaled_sum / _SCALE

    @property
    def squares(self) -> float:
        return self.scaled_squares / _SCALE**2

    @property
    def mean(self) -> float:
        return self.scaled_sum / (self.size * _SCALE)

    @property
    def variance(self) -> float:
        if self.size < 2:
            return 0.0
        spread = self.size * self.scaled_squares - self.scaled_sum**2
        return spread / (self.size * (self.size - 1) * _SCALE**2)


def pooled(series: Iterable[Moments]) -> Moments:
    return Moments(*map(sum, zip(*series, strict=True)))


class Tally:
    """`Moments` by key. A key is a tuple of strings and whole numbers."""

    def __init__(self) -> None:
        self._sums: dict[Key, list[int]] = {}

    def add(self, key: Key, value: float = 1, times: int = 1) -> None:
        scaled = round(value * _SCALE)
        sums = self._sums.get(key) or self._sums.setdefault(key, [0, 0, 0])
        sums[0] += times
        sums[1] += times * scaled
        sums[2] += times * scaled * scaled

    def __getitem__(self, key: Key) -> Moments:
        return Moments(*self._sums.get(key, ()))

    def under(self, *prefix: object) -> dict[Key, Moments]:
        """The series whose keys start so, by the rest of their keys, in sorted order."""
        length = len(prefix)
        rests = sorted(key[length:] for key in self._sums if key[:length] == prefix)
        return {rest: self[(*prefix, *rest)] for rest in rests}

    def to_json(self) -> Json:
        return list(self._sums.items())

    def merge_json(self, other: Json) -> None:
        for key, theirs in other:
            sums = self._sums.setdefault(tuple(key), [0, 0, 0])
            for index, amount in enumerate(theirs):
                sums[index] += amount
