"""Finds the dials at which an agent wins about as often as wanted."""

from collections.abc import Sequence
from itertools import product
from typing import Any

from climb.core.game import Game
from climb.core.options import Dial, Params
from climb.core.work import Work
from climb.lab.agents import AgentFactory
from climb.lab.designs.trial import Arm

NEAR = 0.05
_GOOD_ENOUGH = 0.02
_BATCH, _TO_COMPARE, _TO_CONFIRM = 12, 96, 600


class Tuner:
    """It bisects the first dial, and turns the others only if that does not come close."""

    def __init__(self, game: Game[Any], params: Params, player: AgentFactory, target: float) -> None:
        self._game, self._params, self._player, self.target = game, params, player, target
        self.best: Arm | None = None
        self.runs = 0

    @property
    def is_near(self) -> bool:
        return self.best is not None and self._miss(self.best) <= NEAR

    def run(self, dials: Sequence[Dial]) -> Work[Arm]:
        main, *others = dials
        choices = (sorted(dial.values, key=lambda value, d=dial: value != d.default) for dial in others)  # type: ignore[misc]
        for values in product(*choices):
            fixed = {**self._params, **{dial.name: value for dial, value in zip(others, values, strict=True)}}
            yield from self._bisect([Arm({**fixed, main.name: value}) for value in main.values])
            if self.best and self._miss(self.best) <= _GOOD_ENOUGH:
                break
        assert self.best is not None
        return self.best

    def _miss(self, arm: Arm) -> float:
        return abs(arm.rate.value - self.target)

    def _measure(self, arm: Arm, most: int, margin: float = 0) -> Work[float]:
        """Until its interval lies further than `margin` from the target."""
        while len(arm.wins) < most:
            for _ in range(_BATCH):
                yield from arm.play(self._game, "tune", self._player)
                self.runs += 1
            low, high = arm.rate.bounds
            if not low - margin <= self.target <= high + margin:
                break
        return arm.rate.value

    def _bisect(self, arms: Sequence[Arm]) -> Work[None]:
        low, high = 0, len(arms) - 1
        first, last = (
            (yield from self._measure(arms[low], _TO_COMPARE)),
            (yield from self._measure(arms[high], _TO_COMPARE)),
        )
        while high - low > 1:
            middle = (low + high) // 2
            rate = yield from self._measure(arms[middle], _TO_COMPARE)
            low, high = (middle, high) if (rate > self.target) == (first >= last) else (low, middle)
        # Noise may have misled the bisection, so the neighbouring values are measured too.
        for arm in sorted(
            arms[max(0, low - 1) : high + 2], key=lambda arm: self._miss(arm) if arm.wins else 1
        ):
            yield from self._measure(
                arm, _TO_CONFIRM, min(NEAR, self._miss(self.best)) if self.best else NEAR
            )
            if self.best is None or self._miss(arm) < self._miss(self.best):
                self.best = arm
