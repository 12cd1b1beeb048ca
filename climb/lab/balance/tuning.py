"""Finds the dials, or the value of a design's key, at which an agent wins about as often as wanted."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from typing import Any

from climb.core.game import Game
from climb.core.keys import Number
from climb.core.options import Dial, Params
from climb.core.session import Session
from climb.core.work import Work
from climb.lab.agents import AgentFactory
from climb.lab.balance.trials import play_out
from climb.lab.bench import estimates
from climb.lab.bench.estimates import Estimate
from climb.lab.bench.tally import Moments
from climb.lab.designs.editing import Editing, Path, with_value

NEAR = 0.05
_GOOD_ENOUGH = 0.02
_BATCH, _TO_COMPARE, _TO_CONFIRM = 12, 96, 600
_FINEST = 0.01
"""The step for a key with decimals."""


class Arm:
    """The runs under one set of params."""

    def __init__(self, params: Params, value: float) -> None:
        self.params, self.value = params, value
        self.wins: list[int] = []
        self.scores: list[int] = []

    @property
    def rate(self) -> Estimate:
        return estimates.rate(Moments.of(self.wins))

    @property
    def score(self) -> Estimate:
        return estimates.mean(Moments.of(self.scores))

    @property
    def ease(self) -> tuple[float, float]:
        """The score decides where wins cannot."""
        return self.rate.value, self.score.value


Arms = Callable[[int], Arm | None]
"""By the place of a value. None if it is refused."""


class Tuner:
    def __init__(self, game: Game[Any], params: Params, player: AgentFactory, target: float) -> None:
        self._game, self._params, self._player, self.target = game, params, player, target
        self.best: Arm | None = None
        self.runs = self.wins = 0

    @property
    def is_near(self) -> bool:
        return self.best is not None and self._miss(self.best)[0] <= NEAR

    def run(self, dials: Sequence[Dial]) -> Work[None]:
        """It bisects the first dial, and turns the others only if that does not come close."""
        main, *others = dials
        choices = (sorted(dial.values, key=lambda value, d=dial: value != d.default) for dial in others)  # type: ignore[misc]
        for values in product(*choices):
            fixed = {**self._params, **{dial.name: value for dial, value in zip(others, values, strict=True)}}
            arms = [Arm({**fixed, main.name: value}, value) for value in main.values]
            yield from self._bisect(dict(enumerate(arms)).get, 0, len(arms) - 1)
            if self.best and self._miss(self.best)[0] <= _GOOD_ENOUGH:
                break

    def run_key(self, path: Path) -> Work[None]:
        """Outward from the key's present value, since the ends of its range may take long to play."""
        design = self._params.get("design")
        node, start, _ = Editing(self._game, design).at(path)
        assert isinstance(node, Number)
        step = node.step if node.step >= 1 else _FINEST
        first, last = (int((end - start) / step) for end in (node.low, node.high))

        @cache
        def arm(place: int) -> Arm | None:
            changed = with_value(self._game, design, path, value := round(start + place * step, 3))
            return None if changed is None else Arm({**self._params, "design": changed or None}, value)

        tried, stride = {0: arm(0)}, max(1, round(abs(start) / step / 4))
        ways = [-1, 1]
        while ways:
            for way in ways[:]:
                at, end = (max(tried), last) if way > 0 else (min(tried), first)
                onward = at + way * min(stride, abs(end - at))
                while onward != at and arm(onward) is None:
                    onward = at + int((onward - at) / 2)
                tried[onward] = arm(onward)
                if onward == at:
                    ways.remove(way)
            arms = {place: each for place, each in sorted(tried.items()) if each}
            for each in arms.values():
                yield from self._measure(each, _TO_COMPARE)
            above = [each.rate.value > self.target for each in arms.values()]
            if len({*above}) > 1:
                places, turn = list(arms), above.index(not above[0])
                yield from self._bisect(arm, places[turn - 1], places[turn])
                return
            ends = {-1: arms[min(arms)], 1: arms[max(arms)]}
            if (
                ends[1].rate.bounds[0] > ends[-1].rate.bounds[1]
                or ends[-1].rate.bounds[0] > ends[1].rate.bounds[1]
            ):
                ways = [way for way in ways if ends[way] is min(ends.values(), key=self._miss)]
            stride *= 2
        self.best = min(arms.values(), key=lambda each: (self._miss(each), abs(each.value - start)))

    def _miss(self, arm: Arm) -> tuple[float, float]:
        """Among equal win rates, the score says which is nearer."""
        gap = arm.rate.value - self.target
        return abs(gap), arm.score.value * (1 if gap >= 0 else -1)

    def _measure(self, arm: Arm, most: int, margin: float = 0) -> Work[None]:
        """Until its interval lies further than `margin` from the target."""
        while len(arm.wins) < most:
            if arm.wins and not arm.rate.bounds[0] - margin <= self.target <= arm.rate.bounds[1] + margin:
                break
            for _ in range(_BATCH):
                session = Session(self._game, f"tune-{len(arm.wins)}", arm.params)
                arm.wins.append((yield from play_out(session, self._player(self._game))))
                arm.scores.append(session.score)
                self.runs, self.wins = self.runs + 1, self.wins + arm.wins[-1]

    def _bisect(self, arms: Arms, low: int, high: int) -> Work[None]:
        first, last = arms(low), arms(high)
        assert first and last
        for end in (first, last):
            yield from self._measure(end, _TO_COMPARE)
        falls = first.ease >= last.ease
        while high - low > 1 and (arm := arms(middle := (low + high) // 2)):
            yield from self._measure(arm, _TO_COMPARE)
            low, high = (middle, high) if (arm.rate.value > self.target) == falls else (low, middle)
        # Noise may have misled the bisection, so the neighbouring values are measured too.
        near = filter(None, map(arms, dict.fromkeys((low - 1, low, high, high + 1))))
        for arm in sorted(near, key=lambda arm: self._miss(arm) if arm.wins else (1, 0)):
            margin = min(NEAR, self._miss(self.best)[0]) if self.best else NEAR
            yield from self._measure(arm, _TO_CONFIRM, margin)
            if self.best is None or self._miss(arm) < self._miss(self.best):
                self.best = arm
