"""Estimates with 95% confidence intervals."""

from math import hypot, pi, sqrt, tan
from typing import NamedTuple

from climb.core.documents import Json
from climb.lab.bench.tally import Moments

CONFIDENCE = 0.95
_Z = 1.9599639845400536
"""A literal, so that the page need not load `statistics`."""


class Estimate(NamedTuple):
    value: float
    interval: tuple[float, float] | None
    """None when there is too little to go on."""
    is_rate: bool = False

    @property
    def bounds(self) -> tuple[float, float]:
        return self.interval or (self.value, self.value)

    @property
    def sign(self) -> int:
        """1 or −1 if the whole interval lies on that side of 0, else 0."""
        return 0 if self.interval is None else (self.interval[0] > 0) - (self.interval[1] < 0)

    def to_json(self) -> Json:
        low, high = (round(bound, 6) for bound in self.interval) if self.interval else (None, None)
        return {"value": round(self.value, 6), "low": low, "high": high}


def rate(trials: Moments, overlap: float = 1.0) -> Estimate:
    """The share of ones among zeros and ones, with Wilson's interval, which also holds near 0 and 1.

    `overlap` is how many of the trials it takes to make one independent one.
    """
    size, share = trials.size / overlap, trials.mean
    weight = 1 + _Z**2 / size
    centre = (share + _Z**2 / (2 * size)) / weight
    margin = _Z * sqrt(share * (1 - share) / size + _Z**2 / (4 * size**2)) / weight
    low, high = max(0.0, centre - margin), min(1.0, centre + margin)
    return Estimate(share, (min(low, share), max(high, share)), is_rate=True)


def mean(values: Moments) -> Estimate:
    """The mean, with Student's interval."""
    if values.size < 2:
        return Estimate(values.mean, None)
    margin = t_score(values.size - 1) * sqrt(values.variance / values.size)
    return Estimate(values.mean, (values.mean - margin, values.mean + margin))


def rate_difference(differences: Moments) -> Estimate:
    """The mean of paired differences that are −1, 0 or 1.

    The interval is Agresti and Min's, which does not shrink to nothing when all pairs agree.
    """
    size = differences.size + 2
    centre = differences.total / size
    margin = _Z * sqrt(differences.squares + 1 - differences.total**2 / size) / size
    return Estimate(differences.mean, (max(-1.0, centre - margin), min(1.0, centre + margin)), is_rate=True)


def rate_gap(first: Estimate, second: Estimate) -> Estimate:
    """The difference of two independent rates, with Newcombe's interval, which is made from their own."""
    gap, (low, high), (other_low, other_high) = first.value - second.value, first.bounds, second.bounds
    below = hypot(first.value - low, other_high - second.value)
    above = hypot(high - first.value, second.value - other_low)
    return Estimate(gap, (gap - below, gap + above), is_rate=True)


def t_score(freedom: int, z: float = _Z) -> float:
    """Student's quantile for the normal one `z`. Another than the default needs at least 3 degrees."""
    if freedom == 1:
        return tan(pi * CONFIDENCE / 2)
    if freedom == 2:
        return CONFIDENCE * sqrt(2 / (1 - CONFIDENCE**2))
    # Fisher's expansion, which from here on is right to within 1%.
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return float(sum(term / freedom**power for power, term in enumerate(terms)))
