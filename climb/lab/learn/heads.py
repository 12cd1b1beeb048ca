"""Fits one head: a logistic table by Newton's method, or a network by Adam. Both start from the model."""

from collections.abc import Sequence

import numpy as np
from threadpoolctl import threadpool_limits

from climb.lab.agents.model import Features, Model
from climb.lab.agents.network import CONSTANT
from climb.lab.learn.examples import Array, Examples
from climb.lab.learn.selfplay import has_head
from climb.lab.learn.trainer import Head, Parts

_TABLE_SWEEPS, _NEWTON_STEPS = 5, 25
_SWEEPS, _BATCH, _RATE = 16, 512, 0.004
_EPOCHS, _LEAST_STEPS = 3, 150
"""Of one sweep, in which the targets stay as they are."""
_DIGITS = 4


def _link(head: Head, outputs: Array) -> Array:
    """With cross-entropy for a chance and the Poisson loss for an amount, the gradient is the error."""
    if head.is_signed:
        return outputs
    linked: Array = np.exp(np.minimum(outputs, 8)) if head.is_amount else (1 + np.tanh(outputs / 2)) / 2
    return linked


def _vector(weights: Features, names: Sequence[str]) -> Array:
    return np.array([weights.get(name, 0.0) for name in names])


def _layers(head: Head, model: Model, names: Sequence[str]) -> tuple[Array, Array]:
    """A stored network. Row 0 of the inner layer is the bias, and unit 0 is linear."""
    outputs = model.parts[f"{head.prefix}output"]
    units = [f"unit {unit}" for unit in range(len(outputs) + 1)]
    inner = np.array([_vector(model.parts[head.prefix + unit], [CONSTANT, *names]) for unit in units]).T
    return inner, np.array([1.0, *(outputs[unit] for unit in units[1:])])


def _activations(sums: Array) -> Array:
    np.maximum(sums[:, 1:], 0, out=sums[:, 1:])
    return sums


def estimates(head: Head, model: Model, examples: Examples) -> Array:
    if not head.units:
        return _link(head, examples.rows @ _vector(model.parts[head.name], examples.names))
    inner, outer = _layers(head, model, examples.names)
    return _link(head, _activations(examples.rows @ inner[1:] + inner[0]) @ outer)


def fit(head: Head, model: Model, examples: Examples) -> Parts:
    """The head's new parts. A feature that the examples lack loses its weight, unless it has a prior."""
    # The matrices are small, and threads that wait for a busy core make a fit ten times slower.
    with threadpool_limits(1):
        return _fit_network(head, model, examples) if head.units else _fit_table(head, model, examples)


def _fit_table(head: Head, model: Model, examples: Examples) -> Parts:
    priors = model.parts.get(head.name, {}) if head.priors is None else head.priors
    rows, prior = examples.rows.astype(float), _vector(priors, examples.names)
    weights = prior
    for sweep in range(_TABLE_SWEEPS if examples.discounts.any() else 1):
        targets = examples.targets(_link(head, rows @ weights), head.lookahead if sweep else 1.0)
        weights = prior + regress(rows, targets, examples.weights, head.firmness, rows @ prior)
    fitted = {**(head.priors or {}), **dict(zip(examples.names, weights.tolist(), strict=True))}
    return {head.name: {name: round(weight, _DIGITS + 1) for name, weight in fitted.items()}}


def regress(rows: Array, outcomes: Array, counts: Array, ridge: float, offsets: Array) -> Array:
    """Ridge logistic regression. `offsets` are log odds that the rows have before any weight."""

    def loss(weights: Array) -> float:
        odds = rows @ weights + offsets
        return float(counts @ (np.logaddexp(0, odds) - outcomes * odds) + ridge / 2 * weights @ weights)

    weights: Array = np.zeros(rows.shape[1])
    for _ in range(_NEWTON_STEPS):
        fitted = (1 + np.tanh((rows @ weights + offsets) / 2)) / 2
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


def _first_layers(
    head: Head, model: Model, examples: Examples, means: Array, scales: Array, luck: np.random.Generator
) -> tuple[Array, Array, Array]:
    """On standardised features: both layers, and what the inner one is held toward."""
    inner = luck.normal(0, 0.5 / np.sqrt(len(means)), (len(means) + 1, head.units + 1))
    outer, anchor = np.resize([-0.2, 0.2], head.units + 1), np.zeros_like(inner)
    if has_head(model, head):
        known, known_outer = _layers(head, model, examples.names)
        known[0] += means @ known[1:]
        known[1:] *= scales[:, None]
        count = min(len(outer), len(known_outer))
        outer /= 10  # a unit that is added must not upset what is known
        inner[:, :count] = anchor[:, :count] = known[:, :count]
        outer[:count] = known_outer[:count]
    elif head.is_amount:
        inner[0, 0] = np.log(max(0.01, examples.targets(np.zeros(len(examples.rows)), 1.0).mean()))
    outer[0] = 1
    return inner.astype(np.float32), outer.astype(np.float32), anchor.astype(np.float32)


def _fit_network(head: Head, model: Model, examples: Examples) -> Parts:
    assert CONSTANT not in examples.names, "a network has a bias of its own"
    luck, rows, means = np.random.default_rng(0), examples.rows, examples.rows.mean(axis=0, dtype=float)
    # A rare feature is scaled by its size where it occurs, or the penalty would hardly hold it.
    scales = (
        np.sqrt(rows.var(axis=0, dtype=float) / np.sqrt(np.maximum((rows != 0).mean(axis=0), 1e-6))) + 0.02
    )
    inputs = np.ones((len(rows), len(means) + 1), np.float32)
    inputs[:, 1:] = (rows - means.astype(np.float32)) / scales.astype(np.float32)
    inner, outer, anchor = _first_layers(head, model, examples, means, scales, luck)
    is_warm, usable = has_head(model, head), np.flatnonzero(examples.weights)
    layers = [
        (weights, held, np.zeros_like(weights), np.full_like(weights, 1e-3))
        for weights, held in ((inner, anchor), (outer, outer * is_warm))
    ]
    decay, steps = head.firmness / len(usable), max(_LEAST_STEPS, _EPOCHS * len(usable) // _BATCH)
    for sweep in range(_SWEEPS):
        guesses = _link(head, _activations(inputs @ inner) @ outer)
        targets = examples.targets(guesses, head.lookahead if sweep else 1.0)
        rate = _RATE * (1 - sweep / _SWEEPS) ** 2
        for _ in range(steps):
            batch = usable[luck.integers(len(usable), size=_BATCH)]
            seen = inputs[batch]
            units = _activations(seen @ inner)
            errors = (_link(head, units @ outer) - targets[batch]) * examples.weights[batch] / _BATCH
            back = errors[:, None] * outer
            back[:, 1:] *= units[:, 1:] > 0
            for (weights, held, mean, square), slope in zip(
                layers, (seen.T @ back, errors @ units), strict=True
            ):
                slope[1:] += decay * (weights[1:] - held[1:])
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope * slope - square)
                weights -= rate * mean / (np.sqrt(square) + 1e-7)
            outer[0] = 1
    plain = inner.astype(float)
    plain[1:] /= scales[:, None]
    plain[0] -= means @ plain[1:]
    return _network_parts(head, [CONSTANT, *examples.names], plain, outer)


def _network_parts(head: Head, names: Sequence[str], inner: Array, outer: Array) -> Parts:
    """Few digits keep the download small."""
    outputs = {f"unit {unit}": round(weight, _DIGITS) for unit, weight in enumerate(outer.tolist()) if unit}
    parts = {f"{head.prefix}output": outputs}
    for unit, column in enumerate(inner.T.tolist()):
        rounded = {name: round(weight, _DIGITS) for name, weight in zip(names, column, strict=True)}
        parts[f"{head.prefix}unit {unit}"] = {name: weight for name, weight in rounded.items() if weight}
    return parts
