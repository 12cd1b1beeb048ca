"""From what a move cost to a grade, and from a run's moves to its accuracy."""

from collections.abc import Iterable, Sequence
from math import fsum
from typing import Literal, NamedTuple

from climb.core.advisor import NOTABLE, Rating, Unit

Grade = Literal["best", "fine", "unclear", "slip", "mistake", "blunder"]

ERRORS: tuple[Grade, ...] = ("slip", "mistake", "blunder")
_SAME, _AS_GOOD = 0.0005, 0.01
_BLUNDER = 0.15
_LEAST_COSTS: tuple[tuple[float, Grade], ...] = ((_BLUNDER, "blunder"), (0.10, "mistake"), (NOTABLE, "slip"))


class Judgement(NamedTuple):
    grade: Grade
    harm: float
    """The cost, or the loss on the same scale, so that moves graded by either can be compared."""
    by_loss: bool


def grade(cost: float, error: float) -> Grade:
    if cost < _SAME:
        return "best"
    if cost < error:
        return "unclear"
    return next((name for least, name in _LEAST_COSTS if cost >= least), "fine")


def is_flat(ratings: Sequence[Rating]) -> bool:
    """Whether the chance says too little here: the goal is nearly sure, or no move changes it much.

    Once the goal is surely lost, there is nothing left to grade.
    """
    best = ratings[0].chance
    return best > 1 - NOTABLE or (best > 0 and best - min(rating.chance for rating in ratings) < NOTABLE)


def judge(ratings: Sequence[Rating], rating: Rating, unit: Unit) -> Judgement:
    """By the chance that a move gave away, or where that is flat, by its loss."""
    cost = ratings[0].chance - rating.chance
    by_chance = Judgement(grade(cost, rating.error), cost, False)
    scale = NOTABLE / unit.slip
    if by_chance.grade in ERRORS or not is_flat(ratings) or rating.loss * scale < max(cost, _SAME):
        return by_chance
    harm = rating.loss * scale
    # However large, a loss that leaves the chance alone is no worse than a move that threw the run away.
    return Judgement(grade(harm, rating.loss_error * scale), min(harm, _BLUNDER), True)


def is_as_good(ratings: Sequence[Rating], rating: Rating, unit: Unit) -> bool:
    """Whether it is a right answer to "find a better move"."""
    found = judge(ratings, rating, unit)
    return found.harm < _AS_GOOD or found.grade == "unclear"


def blind_harm(ratings: Sequence[Rating], unit: Unit) -> float:
    """What a move picked at random would do on average."""
    return fsum(judge(ratings, rating, unit).harm for rating in ratings) / len(ratings)


def accuracy(harms: Iterable[float], blind_harms: Iterable[float]) -> int | None:
    """100 for giving nothing away, and 0 for doing as badly as random moves. None if little was at stake."""
    lost, at_stake = fsum(harms), fsum(blind_harms)
    if max(lost, at_stake) < NOTABLE:
        return None
    return round(100 * (1 - lost / max(lost, at_stake)))
