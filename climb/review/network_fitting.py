"""Fits a `Network` whose output is log odds, by gradient descent. It needs NumPy, so it never ships."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from climb.review.network import CONSTANT

Array = NDArray[np.float32]

_BATCH = 512
_DECAY = 2e-5


class Learner:
    """The targets may change from one call of `descend` to the next, as they do in TD learning."""

    def __init__(self, names: Sequence[str], rows: Array, units: int) -> None:
        self._names, self._means, self._scales = names, rows.mean(axis=0), rows.std(axis=0) + 0.05
        self._rows = np.hstack([np.ones((len(rows), 1), np.float32), (rows - self._means) / self._scales])
        self._luck = np.random.default_rng(0)
        self._inner = self._luck.normal(0, 0.1, (len(names) + 1, units + 1)).astype(np.float32)
        self._outer = np.array([1, *[0.3, -0.3] * (units // 2)], np.float32)
        self._moments = [
            (np.zeros_like(each), np.full_like(each, 1e-3)) for each in (self._inner, self._outer)
        ]

    def _forward(self, rows: Array) -> tuple[Array, Array]:
        units = rows @ self._inner
        np.maximum(units[:, 1:], 0, out=units[:, 1:])
        return units, 1 / (1 + np.exp(-np.clip(units @ self._outer, -30, 30)))

    def chances(self) -> Array:
        return self._forward(self._rows)[1]

    def descend(self, targets: Array, counts: Array, steps: int, rate: float) -> None:
        usable = np.flatnonzero(counts)
        for _ in range(steps):
            batch = usable[self._luck.integers(len(usable), size=_BATCH)]
            inputs = self._rows[batch]
            units, chances = self._forward(inputs)
            misses = (chances - targets[batch]) * counts[batch] / _BATCH
            back = misses[:, None] * self._outer
            back[:, 1:] *= units[:, 1:] > 0
            pairs = ((self._inner, inputs.T @ back), (self._outer, misses @ units))
            for (weights, slope), (mean, square) in zip(pairs, self._moments, strict=True):
                slope[1:] += _DECAY * weights[1:]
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
                name: round(each, 3) for name, each in weights if abs(each) >= 1e-3
            }
        return parts
