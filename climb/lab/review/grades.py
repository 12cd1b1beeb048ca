"""From what a move cost to a grade, and from a run's moves to its accuracy."""

from collections.abc import Iterable, Sequence
from math import fsum
from typing import Literal

from climb.core.advisor import Rating

Grade = Literal["best", "fine", "unclear", "slip", "mistake", "blunder"]

ERRORS: tuple[Grade, ...] = ("slip", "mistake", "blunder")
NOTABLE = 0.05
_SAME = 0.0005
_LEAST_COSTS: tuple[tuple[float, Grade], ...] = ((0.15, "blunder"), (0.10, "mistake"), (NOTABLE, "slip"))


def grade(cost: float, error: float) -> Grade:
    if cost < _SAME:
        return "best"
    if cost < error:
        return "unclear"
    return next((name for least, name in _LEAST_COSTS if cost >= least), "fine")


def blind_cost(ratings: Sequence[Rating]) -> float:
    """What a move picked at random would cost on average."""
    return max(0.0, ratings[0].chance - fsum(rating.chance for rating in ratings) / len(ratings))


def accuracy(costs: Iterable[float], blind_costs: Iterable[float]) -> int:
    """100 for giving nothing away, and 0 for giving away as much as picking at random would have."""
    lost, at_stake = fsum(costs), fsum(blind_costs)
    return 100 if lost < _SAME else round(100 * (1 - lost / max(lost, at_stake)))
