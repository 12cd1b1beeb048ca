"""Fits the network by gradient descent. It needs NumPy, so the browser never gets it."""

from array import array
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from climb.review.model import Features
from climb.review.network import CONSTANT

Array = NDArray[np.float32]

UNITS = 12
"""Besides unit 0."""
_BATCH = 256
_STEPS_A_SWEEP, _SWEEPS = 1200, 10
_RATE = 0.004
_TRUST = 0.5
"""How far a turn's target rests on what really followed, rather than on the next turn's estimate."""


class Turns:
    """The turns of many fights, in order, each with the HP that it cost."""

    def __init__(self) -> None:
        self.columns = {CONSTANT: 0}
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


def _forward(rows: Array, inner: Array, outer: Array) -> tuple[Array, Array]:
    units = rows @ inner
    units[:, 1:] = np.maximum(units[:, 1:], 0)
    return units, np.exp(np.minimum(units @ outer, 6))


def fit_network(turns: Turns, decay: float) -> tuple[dict[str, dict[str, float]], list[float]]:
    """The weights whose output is the log of the HP that a fight will still cost, and each turn's cost.

    `decay` pulls every weight toward zero, against the loss summed over all turns.
    """
    rows = turns.matrix()
    means = rows.mean(axis=0)
    # A rare feature is scaled by its size where it occurs, or the decay would hardly hold it.
    scales = np.sqrt(rows.var(axis=0) / np.sqrt(np.maximum((rows != 0).mean(axis=0), 1e-6))) + 1e-3
    rows -= means
    rows /= scales
    rows[:, 0] = 1
    luck = np.random.default_rng(0)
    inner = luck.normal(0, 0.03, (rows.shape[1], UNITS + 1)).astype(np.float32)
    outer = np.array([1, *[0.2, -0.2] * (UNITS // 2)], np.float32)
    inner[0, 0] = 2
    moments = [(np.zeros_like(weights), np.ones_like(weights)) for weights in (inner, outer)]
    usable = np.flatnonzero(turns.counts)
    for sweep in range(_SWEEPS):
        targets = turns.targets(_forward(rows, inner, outer)[1].tolist(), _TRUST if sweep else 1.0)
        for step in range(_STEPS_A_SWEEP):
            batch = usable[luck.integers(len(usable), size=_BATCH)]
            inputs = rows[batch]
            units, costs = _forward(inputs, inner, outer)
            # The slope of a Poisson loss, whose best answer is the mean, in units of its usual spread.
            misses = (costs - targets[batch]) / (3 * _BATCH)
            back = misses[:, None] * outer
            back[:, 1:] *= units[:, 1:] > 0
            slopes = (inputs.T @ back, misses @ units)
            rate = _RATE * (1 - (sweep + step / _STEPS_A_SWEEP) / _SWEEPS)
            for weights, slope, (mean, square) in zip((inner, outer), slopes, moments, strict=True):
                slope[1:] += decay * 10 / len(usable) * weights[1:]
                mean += 0.1 * (slope - mean)  # Adam
                square += 0.01 * (slope * slope - square)
                weights -= rate * mean / (np.sqrt(square) + 1e-6)
            outer[0] = 1
    costs = _forward(rows, inner, outer)[1]
    inner[1:] /= scales[1:, None]
    inner[0] -= means[1:] @ inner[1:]
    parts = {"output": {f"unit {unit}": float(outer[unit]) for unit in range(1, UNITS + 1)}}
    for unit, column in enumerate(inner.T.tolist()):
        rounded = {name: round(weight, 4) for name, weight in zip(turns.columns, column, strict=True)}
        parts[f"unit {unit}"] = {name: weight for name, weight in rounded.items() if weight}
    return parts, costs.tolist()
