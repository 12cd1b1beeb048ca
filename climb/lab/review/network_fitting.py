"""Fits a `Network` by gradient descent. It needs NumPy, so it never ships."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from climb.lab.review.network import CONSTANT

Array = NDArray[np.float32]


class Learner:
    """For an output in log odds. A subclass that changes `link` can fit a mean of another kind.

    The targets may change from one call of `descend` to the next, as they do in TD learning.
    """

    batch, decay, digits = 512, 2e-5, 3
    first_output, first_inner, first_outer = 0.0, 0.1, 0.3
    """Where the output starts, and the size of the first weights."""

    def __init__(self, names: Sequence[str], rows: Array, units: int) -> None:
        self._names, self._means, self._scales = names, rows.mean(axis=0), self.scales(rows)
        self._rows = np.hstack([np.ones((len(rows), 1), np.float32), (rows - self._means) / self._scales])
        self._luck = np.random.default_rng(0)
        self._inner = self._luck.normal(0, self.first_inner, (len(names) + 1, units + 1)).astype(np.float32)
        self._inner[0, 0] += self.first_output
        self._outer = np.array([1, *[self.first_outer, -self.first_outer] * (units // 2)], np.float32)
        self._moments = [
            (np.zeros_like(each), np.full_like(each, 1e-3)) for each in (self._inner, self._outer)
        ]

    def scales(self, rows: Array) -> Array:
        spreads: Array = rows.std(axis=0) + 0.05
        return spreads

    def link(self, outputs: Array) -> Array:
        """From outputs to estimates. The loss is the one whose slope is the estimate less the target."""
        chances: Array = 1 / (1 + np.exp(-np.clip(outputs, -30, 30)))
        return chances

    def _forward(self, rows: Array) -> tuple[Array, Array]:
        units = rows @ self._inner
        np.maximum(units[:, 1:], 0, out=units[:, 1:])
        return units, self.link(units @ self._outer)

    def estimates(self) -> Array:
        return self._forward(self._rows)[1]

    def descend(self, targets: Array, counts: Array, steps: int, rate: float) -> None:
        usable = np.flatnonzero(counts)
        for _ in range(steps):
            batch = usable[self._luck.integers(len(usable), size=self.batch)]
            inputs = self._rows[batch]
            units, estimates = self._forward(inputs)
            misses = (estimates - targets[batch]) * counts[batch] / self.batch
            back = misses[:, None] * self._outer
            back[:, 1:] *= units[:, 1:] > 0
            pairs = ((self._inner, inputs.T @ back), (self._outer, misses @ units))
            for (weights, slope), (mean, square) in zip(pairs, self._moments, strict=True):
                slope[1:] += self.decay * weights[1:]
                mean += 0.1 * (slope - mean)  # Adam
                square += 0.01 * (slope * slope - square)
                weights -= rate * mean / (np.sqrt(square) + 1e-7)
            self._outer[0] = 1

    def parts(self, prefix: str) -> dict[str, dict[str, float]]:
        inner = self._inner.astype(float)
        inner[1:] /= self._scales[:, None]
        inner[0] -= self._means @ inner[1:]
        outer = self._outer.tolist()
        parts = {f"{prefix}output": {f"unit {unit}": outer[unit] for unit in range(1, len(outer))}}
        for unit, column in enumerate(inner.T.tolist()):
            weights = zip((CONSTANT, *self._names), column, strict=True)
            parts[f"{prefix}unit {unit}"] = {
                name: round(each, self.digits) for name, each in weights if abs(each) >= 0.1**self.digits
            }
        return parts
