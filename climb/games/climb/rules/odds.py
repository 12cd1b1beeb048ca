"""Chances to win."""

from typing import NamedTuple

EASY = 0.75
"""A win is an easy one if random picks win at least this often."""
WORTHWHILE_GAP = 0.4
"""Choices matter where best play wins this much more often than random picks."""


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
