"""Seeded chance that gives the same numbers on every Python and in WebAssembly.

A `Chance` never changes. Rules ask it for a stream by name and position, such as `("deal", round)`,
and the same request always gives the same numbers. So `step` is a pure function, and one stream's
use never shifts another's.
"""

import hashlib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")

_MASK = 2**64 - 1
_GAMMA = 0x9E3779B97F4A7C15


def _hash(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode("utf-8", "surrogatepass")).digest()[:8], "big")


_hash_name = lru_cache(maxsize=512)(_hash)


class Stream:
    """A SplitMix64 generator."""

    __slots__ = ("_state",)

    def __init__(self, state: int) -> None:
        self._state = state

    def below(self, bound: int) -> int:
        """A whole number from 0 to `bound` − 1. The bias is under `bound` / 2⁶⁴."""
        self._state = bits = (self._state + _GAMMA) & _MASK
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & _MASK
        return (bits ^ bits >> 31) * bound >> 64

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def happens(self, times: int, out_of: int) -> bool:
        return self.below(out_of) < times

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def weighted(self, weights: Sequence[int]) -> int:
        """An index, drawn in proportion to its weight."""
        roll = self.below(sum(weights))
        for index, weight in enumerate(weights):
            roll -= weight
            if roll < 0:
                return index
        raise ValueError("no weight is positive")

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """A Fisher-Yates shuffle."""
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result


class Chance:
    """All the luck of one seed."""

    __slots__ = ("_key",)

    def __init__(self, seed: str | int) -> None:
        self._key = _hash(seed) if isinstance(seed, str) else seed & _MASK

    def stream(self, name: str, *position: int) -> Stream:
        key = self._key ^ _hash_name(name)
        for index in position:
            key = (key + index) * 0xD1342543DE82EF95 & _MASK
            key ^= key >> 32
        return Stream(key)

    def fork(self, name: str, *position: int) -> "Chance":
        """An unrelated `Chance`, such as one imagined future in a search."""
        return Chance(self.stream(name, *position).below(2**64))
