"""Logistic regression, by Newton's method. It needs NumPy, so the browser never gets it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from climb.lab.review.model import Features

Array = NDArray[np.float64]

_MOST_STEPS = 25


class Example(NamedTuple):
    part: str
    features: Features
    outcome: float
    """1 or 0, or a chance that is better informed than the features are."""
    weight: float = 1.0


def regress(rows: Array, outcomes: Array, counts: Array, ridge: float, offsets: Array | float = 0.0) -> Array:
    """The likeliest weights, each held toward zero by a penalty of `ridge` / 2 times its square.

    `offsets` are log odds that the rows have before any weight.
    """

    def loss(weights: Array) -> float:
        odds = rows @ weights + offsets
        return float(counts @ (np.logaddexp(0, odds) - outcomes * odds) + ridge / 2 * weights @ weights)

    weights = np.zeros(rows.shape[1])
    for _ in range(_MOST_STEPS):
        fitted = 1 / (1 + np.exp(-np.clip(rows @ weights + offsets, -30, 30)))
        slope = rows.T @ (counts * (outcomes - fitted)) - ridge * weights
        scaled = rows * np.sqrt(counts * fitted * (1 - fitted))[:, None]
        step = np.linalg.solve(scaled.T @ scaled + ridge * np.eye(len(weights)), slope)
        before = loss(weights)
        while np.abs(step).max() > 1e-7 and loss(weights + step) > before:  # far off, Newton overshoots
            step /= 2
        weights = weights + step
        if np.abs(step).max() < 1e-6:
            break
    return weights


def matrix(features: Sequence[Features], names: Sequence[str]) -> Array:
    return np.array([[row.get(name, 0.0) for name in names] for row in features], dtype=np.float64)


def fit_parts(
    examples: Iterable[Example], ridge: float, expected: Mapping[str, Features] | None = None
) -> dict[str, dict[str, float]]:
    """A regression for each part that the examples name. Weights are held toward `expected`, or else zero."""
    groups: dict[str, list[Example]] = {}
    for example in examples:
        groups.setdefault(example.part, []).append(example)
    parts = {}
    for part, group in groups.items():
        _, features, outcomes, counts = zip(*group, strict=True)
        names = list(dict.fromkeys(name for row in features for name in row))
        rows, prior = matrix(features, names), matrix([(expected or {}).get(part, {})], names)[0]
        weights = prior + regress(
            rows, np.array(outcomes, float), np.array(counts, float), ridge, rows @ prior
        )
        parts[part] = dict(zip(names, weights.tolist(), strict=True))
    return parts
