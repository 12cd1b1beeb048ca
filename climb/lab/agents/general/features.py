"""Features of any game, taken from what its `data` shows and from its `Strategy`.

A move is judged by its afterstate: all that is sure once it is made, before chance has had its say. That is
found by making it twice, with the lowest rolls and with the highest. What then differs is marked with "?".
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import copysign, sqrt
from typing import Any, Generic, NamedTuple

from climb.core.chance import Chance, Stream
from climb.core.game import Game, Outcome, State
from climb.lab.agents.model import Features
from climb.lab.agents.strategic import strategy_of

_SMALL, _LARGE, _PLACES, _MOST_ALIKE = 20, 512, 16, 6
_EXTREME_ROLLS = 300
"""Then the rolls are ordinary, so that a rule which rolls until the result changes comes to an end."""


def flatten(value: Any, path: str) -> Iterator[tuple[str, float]]:
    if isinstance(value, Mapping):
        for key, inner in value.items():
            yield from flatten(inner, f"{path}.{key}")
    elif isinstance(value, list | tuple):
        yield from _of_list(value, path)
    elif isinstance(value, bool) or not isinstance(value, int | float):
        yield f"{path}={value}", 1.0
    else:
        size = abs(value)
        yield path, copysign(size if size < _LARGE else sqrt(_LARGE * size), value) / 16
        if size <= _SMALL and value == int(value):
            yield f"{path}={int(value)}", 1.0


def _of_list(items: Sequence[Any], path: str) -> Iterator[tuple[str, float]]:
    """By place from the front, by its last item, and as a bag."""
    yield from flatten(len(items), f"{path}#")
    for place, item in enumerate(items[:_PLACES]):
        yield from flatten(item, f"{path}.{place}")
    if items:
        yield from flatten(items[-1], f"{path}.last")
    bag = Counter(item for item in items if isinstance(item, int | str))
    for item, count in bag.items():
        for times in range(1, min(count, _MOST_ALIKE) + 1):
            yield f"{path} has {times}×{item}", 1.0
    if bag:
        yield f"{path} alike={max(bag.values())} kinds={len(bag)}", 1.0


def field_features(name: str, low: Any, high: Any) -> Features:
    """Of one field of `data`, from its values after the lowest and the highest rolls."""
    lows, highs = dict(flatten(low, name)), dict(flatten(high, name))
    features = {}
    for key in lows | highs:
        first, second = lows.get(key, 0.0), highs.get(key, 0.0)
        features[key if first == second else f"{key}?"] = (first + second) / 2
    return features


class _Extreme(Chance):
    __slots__ = ("is_high", "rolls")

    def __init__(self, is_high: bool) -> None:
        super().__init__(is_high)
        self.is_high, self.rolls = is_high, 0

    def stream(self, name: str, *position: int) -> Stream:
        return _ExtremeStream(self)

    def fork(self, name: str, *position: int) -> Chance:
        return self


class _ExtremeStream(Stream):
    __slots__ = ("_chance",)

    def __init__(self, chance: _Extreme) -> None:
        self._chance, self._state = chance, chance.rolls

    def below(self, bound: int) -> int:
        chance = self._chance
        chance.rolls += 1
        return super().below(bound) if chance.rolls > _EXTREME_ROLLS else (bound - 1) * chance.is_high


class Afterstate(NamedTuple):
    """A position is one too, in which all is sure."""

    low: Mapping[str, Any]
    high: Mapping[str, Any]
    score: float
    outcome: Outcome | None
    """If the run is surely over."""

    @property
    def features(self) -> Features:
        features: dict[str, float] = {}
        for name in {**self.low, **self.high}:
            features |= field_features(name, self.low.get(name), self.high.get(name))
        return features


class Observer(Generic[State]):
    def __init__(self, game: Game[State]) -> None:
        self._game, self._strategy = game, strategy_of(game)

    def position(self, state: State) -> Afterstate:
        game = self._game
        fields = {"strategy": self._strategy.features(state), "moves": len(game.legal_actions(state))}
        fields |= game.data(state)
        return Afterstate(fields, fields, game.score(state), game.outcome(state))

    def afterstates(self, seen: State, actions: Sequence[str]) -> Iterator[Afterstate]:
        step, conceal, hiding = self._game.step, self._game.conceal, _Extreme(False)
        lowest, highest = self._strategy.imagine(seen, hiding), self._strategy.imagine(seen, _Extreme(True))
        for action in actions:
            chance = _Extreme(False)
            low = self.position(conceal(step(lowest, action, chance)[0]))
            if chance.rolls or hiding.rolls:
                high = self.position(conceal(step(highest, action, _Extreme(True))[0]))
                is_sure = not chance.rolls and low == high
                low = low if is_sure else Afterstate(low.low, high.low, (low.score + high.score) / 2, None)
            yield low
