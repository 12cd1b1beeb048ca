"""Fits the network by gradient descent. It needs NumPy, so the browser never gets it."""

from array import array
from collections.abc import Iterable

import numpy as np

from climb.lab.review.model import Features
from climb.lab.review.network_fitting import Array, Learner

UNITS = 12
"""Besides unit 0."""
_STEPS_A_SWEEP, _SWEEPS = 1200, 10
_RATE, _USUAL_MISS = 0.004, 3
_TRUST = 0.5
"""How far a turn's target rests on what really followed, rather than on the next turn's estimate."""


class Turns:
    """The turns of many fights, in order, each with the HP that it cost."""

    def __init__(self) -> None:
        self.columns: dict[str, int] = {}
        self._rows, self._columns, self._amounts = array("i"), array("i"), array("f")
        self.losses: list[float] = []
        self.goes_on: list[bool] = []
        """Whether the next row is the same fight, one turn later."""
        self.counts: list[bool] = []
        """False for the position at a defeat: it only says what the fight would still have cost."""

    def add_fight(self, turns: Iterable[tuple[Features, float | None]]) -> None:
        for features, loss in turns:
            self._rows.extend([len(self.losses)] * len(features))
            self._columns.extend([self.columns.setdefault(name, len(self.columns)) for name in features])
            self._amounts.extend(features.values())
            self.losses.append(loss or 0.0)
            self.counts.append(loss is not None)
            self.goes_on.append(True)
        self.goes_on[-1] = False

    def matrix(self) -> Array:
        rows = np.zeros((len(self.losses), len(self.columns)), np.float32)
        rows[self._rows, self._columns] = self._amounts
        return rows

    def targets(self, estimates: list[float], trust: float) -> Array:
        """TD(λ): the HP lost in a turn, plus a blend of the next turn's estimate and of its target."""
        targets = estimates[:]
        for row in reversed(range(len(targets))):
            if self.counts[row]:
                targets[row] = self.losses[row]
                if self.goes_on[row]:
                    targets[row] += trust * targets[row + 1] + (1 - trust) * estimates[row + 1]
        return np.array(targets, np.float32)


class _CostLearner(Learner):
    """A Poisson loss, whose best answer is the mean."""

    batch, digits = 256, 4
    first_output, first_inner, first_outer = 2.0, 0.03, 0.2

    def scales(self, rows: Array) -> Array:
        """A rare feature is scaled by its size where it occurs, or the decay would hardly hold it."""
        sizes: Array = np.sqrt(rows.var(axis=0) / np.sqrt(np.maximum((rows != 0).mean(axis=0), 1e-6))) + 1e-3
        return sizes.astype(np.float32)

    def link(self, outputs: Array) -> Array:
        costs: Array = np.exp(np.minimum(outputs, 6))
        return costs


def fit_network(turns: Turns, decay: float) -> tuple[dict[str, dict[str, float]], list[float]]:
    """The weights whose output is the log of the HP that a fight will still cost, and each turn's cost.

    `decay` pulls every weight toward zero, against the loss summed over all turns.
    """
    learner = _CostLearner([*turns.columns], turns.matrix(), UNITS)
    counts: Array = (np.array(turns.counts, np.float32) / _USUAL_MISS).astype(np.float32)
    learner.decay = decay * 10 / sum(turns.counts)
    for sweep in range(_SWEEPS):
        targets = turns.targets(learner.estimates().tolist(), _TRUST if sweep else 1.0)
        learner.descend(targets, counts, _STEPS_A_SWEEP, _RATE * (1 - (sweep + 0.8) / _SWEEPS))
    return learner.parts(""), learner.estimates().tolist()
