"""Chances to win, and how they are printed."""

from collections.abc import Sequence
from typing import NamedTuple

EASY = 0.75
"""A win is an easy one if random picks win at least this often."""
WORTHWHILE_GAP = 0.4
"""Choices matter where best play wins this much more often than random picks."""
_TIE = 0.001


class Odds(NamedTuple):
    """The chance to win by each policy of `solver.policies`."""

    best: float
    random: float
    attack: float
    shield: float
    economy: float

    @property
    def gap(self) -> float:
        """How much choices matter."""
        return self.best - self.random


def choice_matters(chances: Sequence[float]) -> bool:
    """Whether the cards of a hand differ by enough to call one of them best."""
    return min(chances) < (1 - _TIE) * max(chances)


def percent(chance: float) -> str:
    """A chance for display. Only a certainty reads 100% or 0%, and decimals appear only near them."""
    if chance in (0.0, 1.0) or 0.01 <= chance <= 0.99:
        return f"{chance:.0%}"
    if chance > 0.999:
        return ">99.9%"
    return "<0.1%" if chance < 0.001 else f"{chance:.1%}"


def percents(chances: Sequence[float]) -> list[str]:
    """A hand's chances for display, with a decimal if that is what tells the best card from another."""
    best = max(chances, default=0.0)
    if any(percent(each) == percent(best) and choice_matters((each, best)) for each in chances):
        return [f"{each:.1%}" if 0.01 <= each <= 0.99 else percent(each) for each in chances]
    return [percent(each) for each in chances]
