"""The chance of reaching the goal: that of getting through this phase, times that of the later ones."""

from typing import NamedTuple

from climb.games.merge.ai.features import look, outlook, phases_after
from climb.games.merge.ai.worth import Worths
from climb.games.merge.rules.state import State
from climb.lab.agents.model import Model, exp, logistic
from climb.lab.agents.network import Network

_KEPT = 512
_SUREST = 20.0
"""In log odds. It keeps even a mean of many estimates off 0 and 1, which are for what is proved."""


class Estimate(NamedTuple):
    chance: float
    near: float
    """Of meeting this phase's target, with a board that can still move."""
    spare: float
    """The steps that are expected to be left then. A failure leaves none."""


LOST = Estimate(0.0, 0.0, 0.0)


def blend(one: Estimate, other: Estimate, share: float) -> Estimate:
    if share == 1:
        return other
    return Estimate(*(mine + share * (theirs - mine) for mine, theirs in zip(one, other, strict=True)))


class Estimator:
    def __init__(self, model: Model) -> None:
        self.worths = Worths(model)
        self._phase, self._later = Network(model, "phase "), Network(model, "later ")
        self._steps = Network(model, "steps ")
        self._outlooks: dict[object, int] = {}

    def of(self, run: State, spawns: int = 0) -> Estimate:
        """Of a phase that has not been settled, with `spawns` new tiles to come, which may yet jam it."""
        is_met = run.output >= run.phase.target
        if not is_met and run.steps <= 0:
            return LOST
        is_last = not phases_after(run)
        if is_met and is_last:
            return Estimate(1.0, 1.0, run.steps)
        sight, near, spare = look(self.worths[run.setup], run, spawns), 1.0, float(run.steps)
        if not is_met:
            near = _chance(self._phase.output(self._phase.weigh(sight.phase)))
            used = exp(self._steps.output(self._steps.weigh(sight.phase)))
            spare = max(0.0, min(run.steps - used, near * (run.steps - 1)))
        if is_last:
            return Estimate(near, near, spare)
        rest = _chance(self._later.output(self._outlook(run) + self._later.weigh(sight.later)))
        return Estimate(near * rest, near, spare)

    def _outlook(self, run: State) -> int:
        """Nearly every position of a search has the same one."""
        key = (
            *(run.setup, run.growth, run.cleared, run.build.catalysts, run.pool, bool(run.locked)),
            *(run.multiplier, run.energy, run.signals, run.anomalies, run.rank, run.spared, run.bought),
        )
        if key not in self._outlooks:
            if len(self._outlooks) >= _KEPT:
                self._outlooks.clear()
            self._outlooks[key] = self._later.weigh(outlook(self.worths[run.setup], run))
        return self._outlooks[key]


def _chance(log_odds: float) -> float:
    return logistic(max(-_SUREST, min(_SUREST, log_odds)))
