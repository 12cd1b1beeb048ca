"""When trials are enough for a verdict, and which. The intervals may be looked at again and again."""

from collections.abc import Callable, Sequence
from math import fsum, sqrt
from typing import NamedTuple

from climb.lab.bench.estimates import Estimate, t_score

STRONG, FAIR, WEAK, UNCLEAR = "too strong", "fair", "too weak", "unclear"
LOOKS = (16, 24, 32, 48, 64, 96, 128, 192, 256)
"""The only numbers of trials at which an experiment may stop."""
_Z = 2.773
"""Bonferroni's: the intervals of all nine looks hold together at least 95% of the time."""
_OVERLAP = 0.6
"""How far an accusation's interval may reach into the band at the last look. The band's middle is 1 away.

Without an overlap, an item near the edge would need endless trials. Rough early looks get less.
"""


class Measure(NamedTuple):
    """What trials count, and the band of results that are fair."""

    words: str
    """The catalogue has `WORDS.unit`, `.amount` with {value}, and `.says` with {worth}, {peer}, {typical}."""
    weak: float
    strong: float
    """An item is fair between these multiples of what its typical peer is worth."""
    slack: float = 0.0
    """Widens that band on both sides."""
    most: int = 256
    """Trials, after which an item stays unclear."""
    probe: int = 48
    """Trials for each value that a search tries."""
    column: int = 0
    """Where a trial's row has it."""
    rare: float = 0.0
    """The size of a difference that could be missing so far, such as one run that is won and not lost."""

    far: float = 1.5
    """Calling an item fair must rule out all beyond this place."""
    amount: Callable[[float], float] = float
    """Turns a difference between trials into the unit that is shown."""

    def shown(self, effect: Estimate) -> Estimate:
        value, low, high = map(self.amount, (effect.value, *effect.bounds))
        return Estimate(value, (low, high))

    def level(self, place: float, typical: float) -> float:
        """The worth at a place in the band: −1 and 1 are its ends."""
        middle, half = (self.strong + self.weak) / 2, (self.strong - self.weak) / 2
        return (middle + place * half) * typical + place * self.slack

    def place(self, worth: float, typical: float) -> float:
        middle = self.level(0, typical)
        return (worth - middle) / max(self.level(1, typical) - middle, 1e-9)


def looks(most: int) -> list[int]:
    return [count for count in LOOKS if count <= most]


def mean(values: Sequence[float]) -> float:
    return fsum(values) / len(values)


def spread(values: Sequence[float], rare: float = 0.0) -> float:
    centre = mean(values)
    return sqrt((fsum([(v - centre) * (v - centre) for v in values]) + rare * rare) / (len(values) - 1))


def interval(values: Sequence[float], rare: float = 0.0) -> Estimate:
    centre, margin = mean(values), t_score(len(values) - 1, _Z) * spread(values, rare) / sqrt(len(values))
    return Estimate(centre, (centre - margin, centre + margin))


def verdict_of(measure: Measure, worths: Sequence[float], peers: Sequence[float]) -> str:
    """From what an item, and each time one of its peers, added to the same trials."""

    def beyond(place: float) -> Estimate:
        gaps = [worth - measure.level(place, peer) for worth, peer in zip(worths, peers, strict=True)]
        return interval(gaps, measure.rare)

    if measure.level(1, mean(peers)) <= measure.level(0, mean(peers)):
        return UNCLEAR  # so far the peers seem to do harm
    near = 1 - _OVERLAP * sqrt(len(worths) / measure.most)
    if beyond(1).value > 0:
        return STRONG if beyond(near).sign > 0 else UNCLEAR
    if beyond(-1).value < 0:
        return WEAK if beyond(-near).sign < 0 else UNCLEAR
    return FAIR if beyond(measure.far).sign < 0 < beyond(-measure.far).sign else UNCLEAR
