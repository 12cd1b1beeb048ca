"""Everything that a `Chance` can give to one call of the rules, with its probability."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from climb.core.chance import Chance, Stream
from climb.core.errors import InputError

T = TypeVar("T")

_MOST_OUTCOMES = 50_000


class Unsolvable(InputError):
    """The message says why."""


class _Script(Chance):
    """Gives the rolls of `path` in turn, and the first possible one after that."""

    __slots__ = ("known", "path", "probability", "widths")

    def __init__(self, path: list[int]) -> None:
        self.path, self.widths, self.probability = path, list[int](), 1.0
        self.known: dict[object, tuple[object, int]] = {}

    def stream(self, name: str, *position: int) -> Stream:
        return _ScriptedStream(self, (name, *position))

    def fork(self, name: str, *position: int) -> Chance:
        return _Fork(self, (name, *position))

    def roll(self, place: object, weights: Sequence[int] | int) -> int:
        """An index, among equally likely ones or by positive weights. One place always gives the same."""
        if place in self.known:
            if self.known[place][0] != weights:
                raise Unsolvable("its rules use one roll in two different ways")
            return self.known[place][1]
        depth = len(self.widths)
        if depth == len(self.path):
            self.path.append(0)
        index = self.path[depth]
        self.known[place] = weights, index
        self.widths.append(weights if isinstance(weights, int) else len(weights))
        self.probability *= 1 / weights if isinstance(weights, int) else weights[index] / sum(weights)
        return index


class _Fork(Chance):
    __slots__ = ("_names", "_script")

    def __init__(self, script: _Script, names: tuple[object, ...]) -> None:
        self._script, self._names = script, names

    def stream(self, name: str, *position: int) -> Stream:
        return _ScriptedStream(self._script, (self._names, name, *position))

    def fork(self, name: str, *position: int) -> Chance:
        return _Fork(self._script, (self._names, name, *position))


class _ScriptedStream(Stream):
    __slots__ = ("_name", "_script")

    def __init__(self, script: _Script, name: object) -> None:
        self._script, self._name, self._state = script, name, 0

    def _roll(self, weights: Sequence[int] | int) -> int:
        self._state += 1
        return self._script.roll((self._name, self._state), weights)

    def below(self, bound: int) -> int:
        return self._roll(bound)

    def happens(self, times: int, out_of: int) -> bool:
        return self.weighted((min(times, out_of), out_of - max(times, 0))) == 0

    def weighted(self, weights: Sequence[int]) -> int:
        possible = [index for index, weight in enumerate(weights) if weight > 0]
        return possible[self._roll([weights[index] for index in possible])]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Orders that differ only in where equal items lie are one."""
        pool = list(items)
        left, result = Counter(map(pool.index, pool)), []
        for _ in pool:
            index = list(left)[self.weighted(list(left.values()))]
            left[index] -= 1
            result.append(pool[index])
        return result


def outcomes(call: Callable[[Chance], T]) -> Iterator[tuple[T, float]]:
    path: list[int] = []
    while True:
        script = _Script(path)
        result, count = call(script), 1
        for width in script.widths:
            count *= width
        if count > _MOST_OUTCOMES:
            raise Unsolvable(f"one deal or move has over {_MOST_OUTCOMES:,} outcomes")
        yield result, script.probability
        while path and path[-1] + 1 == script.widths[len(path) - 1]:
            path.pop()
        if not path:
            return
        path[-1] += 1
