"""Trials of several moves on the same futures, so that luck cancels when two are compared."""

from collections.abc import Sequence
from math import fsum, sqrt
from typing import NamedTuple

from climb.core.advisor import Advisor, Unit, Words
from climb.core.game import Game, State
from climb.lab.agents.general.samples import score_spread
from climb.lab.agents.strategic import strategy_of
from climb.locales import Catalogue
from climb.locales.numbers import amount_text
from climb.registry import part_of

_SLIP = 0.3
"""In standard deviations of the score."""


class Gap(NamedTuple):
    mean: float
    variance: float
    """Of one trial."""
    count: int  # type: ignore[assignment]


def mean(values: Sequence[float]) -> float:
    return fsum(values) / len(values)


def variance(values: Sequence[float]) -> float:
    centre = mean(values)
    return fsum((value - centre) * (value - centre) for value in values) / max(1, len(values) - 1)


def gap(better: Sequence[float], worse: Sequence[float]) -> Gap:
    """On the futures that both have met."""
    gaps = [mine - other for mine, other in zip(better, worse, strict=False)]
    return Gap(mean(gaps), variance(gaps), len(gaps))


def margin(found: Gap, doubt: float) -> float:
    """Two standard errors. A few trials may agree by chance, so one more, off by `doubt`, is counted in."""
    return 2 * sqrt(found.variance * (found.count - 1) + doubt * doubt) / found.count


def score_words(key: str, amount: float) -> Words:
    return lambda t: t(key, score="−" * (amount <= -0.05) + amount_text(abs(amount)))


class GeneralAdvisor(Advisor[State]):
    def __init__(self, game: Game[State]) -> None:
        super().__init__(game)
        self.strategy = strategy_of(game)

    @property
    def spread(self) -> float:
        """How far apart the scores of two runs tend to be."""
        return score_spread(self.game)

    def unit(self, state: State) -> Unit:
        return Unit("review.unit.points", _SLIP * self.spread)

    def describe(self, state: State, action: str, t: Catalogue) -> str:
        describe = part_of(self.game, "wording", "describe", None)
        return str(describe(t, state, action)) if describe else action
