"""Searches one key for the value that gives a wanted result, and for the range around it that is fair."""

from collections.abc import Callable
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from climb.core.keys import Number
from climb.lab.balance.schedule import Asking

_MOST_PROBES = 10


class Range(NamedTuple):
    value: float
    result: float
    low: float
    high: float


class Search:
    """It assumes that the result only rises or only falls with the value."""

    def __init__(self, node: Number, measure: Callable[[float], Asking[float | None]]) -> None:
        """`measure` gives None for a value that is refused."""
        self._node, self._measure = node, measure
        self._found: dict[float, float] = {}
        self._tried: set[float] = set()

    def run(
        self,
        start: float,
        result: float,
        goal: float,
        band: tuple[float, float],
        up: bool,
        hint: float | None,
    ) -> Asking[Range | None]:
        """`start` is known to give `result`. `hint` is tried first, and then the direction `up`."""
        low, high = band
        self._found[start] = result
        self._tried.add(start)
        if hint is not None:
            yield from self._probe(hint)
        for rising in (up, not up):
            nearest = min(self._found, key=lambda at: self._miss(at, goal))
            if self._crossing(goal) or self._miss(nearest, goal) < (high - low) / 8:
                break
            yield from self._walk(start, goal, rising)
            if min(self._miss(at, goal) for at in self._found) < 0.8 * self._miss(start, goal):
                break  # it was the right way
        near, far = (high, low) if self._found[start] > goal else (low, high)
        for level in (goal, goal, near, goal, far, near, far):
            if len(self._tried) < _MOST_PROBES and (between := self._crossing(level)):
                yield from self._probe(self._inside(*between, level))
        fair = [at for at, result in self._found.items() if low <= result <= high]
        if not fair:
            return None
        best = min(fair, key=lambda at: (self._miss(at, goal), abs(at - start)))
        if not self._crossing(far):  # look once for the range's other end
            yield from self._probe(self._stride(*((max(fair), True) if best > start else (min(fair), False))))
        return Range(best, self._found[best], *(self._end(best, low, high, way) for way in (-1, 1)))

    def _end(self, at: float, low: float, high: float, way: int) -> float:
        """The last fair value on one side of `at`."""
        for onward in sorted((each for each in self._found if (each - at) * way > 0), reverse=way < 0):
            if not low <= self._found[onward] <= high:
                edge = self._interpolated(at, onward, high if self._found[onward] > high else low)
                last = self._snapped(edge - way * self._node.step / 2)
                return max(at, last) if way > 0 else min(at, last)
            at = onward
        return at

    def _miss(self, at: float, goal: float) -> float:
        return abs(self._found[at] - goal)

    def _probe(self, value: float) -> Asking[None]:
        if value not in self._tried:
            self._tried.add(value)
            if (result := (yield from self._measure(value))) is not None:
                self._found[value] = result

    def _stride(self, at: float, rising: bool) -> float:
        step = self._node.step
        return self._snapped(at + max(step, abs(at) * 1.5) if rising else at - max(step, abs(at) * 0.6))

    def _walk(self, start: float, goal: float, rising: bool) -> Asking[None]:
        """In ever longer strides, until the goal is passed or the result moves away from it."""
        at = start
        for _ in range(4):
            yield from self._probe(onward := self._stride(at, rising))
            if onward not in self._found:
                yield from self._probe(self._snapped((at + onward) / 2))
                return
            is_worse = self._miss(onward, goal) > 1.2 * self._miss(start, goal)
            if onward == at or is_worse or self._crossing(goal):
                return
            at = onward

    def _crossing(self, level: float) -> tuple[float, float] | None:
        found = self._found
        pairs = pairwise(sorted(found))
        return next(((a, b) for a, b in pairs if (found[a] > level) != (found[b] > level)), None)

    def _interpolated(self, a: float, b: float, level: float) -> float:
        return a + (b - a) * (level - self._found[a]) / (self._found[b] - self._found[a])

    def _inside(self, a: float, b: float, level: float) -> float:
        """Drawn toward the middle, since a result that levels off would hold interpolation near one end."""
        middle, step = sqrt(a * b) if a > 0 else (a + b) / 2, self._node.step
        guess = (2 * self._interpolated(a, b, level) + middle) / 3
        return self._snapped(max(a + step, min(b - step, guess)))

    def _snapped(self, value: float) -> float:
        low, high, step = self._node
        return max(low, min(high, round(round(value / step) * step, 3)))
