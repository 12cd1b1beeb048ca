"""The chance of reaching the goal: that of clearing this phase, times that of clearing the later ones."""

from typing import NamedTuple

from climb.games.merge.ai.features import look, outlook, phases_after
from climb.games.merge.ai.worth import Worths
from climb.games.merge.rules.state import State
from climb.lab.review.model import Model, logistic
from climb.lab.review.network import Network

_KEPT = 512


class Estimate(NamedTuple):
    chance: float
    phase: float
    """Of clearing the phase in play."""


LOST = Estimate(0.0, 0.0)


class Estimator:
    def __init__(self, model: Model) -> None:
        self.worths = Worths(model)
        self._phase, self._later = Network(model, "phase "), Network(model, "later ")
        self._outlooks: dict[object, int] = {}

    def of(self, run: State, spawns: int = 0) -> Estimate:
        """Of a phase that has not been settled, with `spawns` new tiles still to come."""
        is_met = run.output >= run.phase.target
        if not is_met and run.steps <= 0:
            return LOST
        is_last = not phases_after(run)
        if is_met and is_last:
            return Estimate(1.0, 1.0)
        sight = look(self.worths[run.setup], run, spawns)
        phase = 1.0 if is_met else logistic(self._phase.output(self._phase.weigh(sight.phase)))
        if is_last:
            return Estimate(phase, phase)
        later = logistic(self._later.output(self._outlook(run) + self._later.weigh(sight.later)))
        return Estimate(phase * later, phase)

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
