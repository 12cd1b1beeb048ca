"""How good a head is on runs that it was not fitted to."""

from typing import NamedTuple

import numpy as np

from climb.lab.agents.model import Model
from climb.lab.learn.examples import Examples
from climb.lab.learn.heads import estimates
from climb.lab.learn.trainer import Head


class Band(NamedTuple):
    stated: float
    observed: float
    runs: int


class Quality(NamedTuple):
    head: Head
    error: float
    """The root of the mean squared gap between an estimate and what followed."""
    bands: list[Band]
    """By fifth of the scale for a chance, and by fifth of the examples for an amount."""

    def text(self) -> str:
        form = ".0%" if self.head.is_chance else ".1f"
        bands = (f"{b.stated:{form}} / {b.observed:{form}} ({b.runs:,})" for b in self.bands)
        return f"error {self.error:.3f}; stated / observed (runs): {', '.join(bands)}"


def quality(head: Head, model: Model, examples: Examples) -> Quality | None:
    counts = examples.weights > 0
    if not counts.any():
        return None
    stated = estimates(head, model, examples)
    stated, observed, runs = stated[counts], examples.targets(stated, 1.0)[counts], examples.runs[counts]
    edges = np.array([0.2, 0.4, 0.6, 0.8])
    fifths = np.digitize(stated, edges if head.is_chance else np.quantile(stated, edges))
    bands = [
        Band(float(stated[rows].mean()), float(observed[rows].mean()), len(np.unique(runs[rows])))
        for rows in (fifths == fifth for fifth in np.unique(fifths))
    ]
    return Quality(head, float(np.sqrt(np.mean((stated - observed) ** 2))), bands)
