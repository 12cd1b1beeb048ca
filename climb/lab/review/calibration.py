"""Turns what a search finds into chances that can be taken at their word, without changing the best move.

A search has two faults. Its model was fitted to a weaker player than the one that now uses it, so the level
is off. And whichever move the model happens to flatter comes out on top, so small gaps are mostly noise.
"""

from abc import abstractmethod
from collections.abc import Sequence
from math import sqrt
from typing import Any

from climb.core.advisor import Advisor, Rating
from climb.core.chance import Chance
from climb.core.game import Game, State
from climb.core.work import Work
from climb.lab.review.model import Features, Model, exp, log, logistic

LEVEL, SLOPE = "calibration level", "calibration slope"
BEND = "calibration bend"
"""A further slope below even odds. Few positions are there, and the rest would outvote them."""
GAPS, TRUST = "calibration gaps", "calibration trust"
"""The log of the share of a gap that is real: by the gap's kind, and then by the situation."""
PARTS = (LEVEL, SLOPE, BEND, GAPS, TRUST)
ANY_GAP = "share"
LEAST_SLOPE, MOST_SHARE, LARGE_GAP = 0.3, 3.0, 3.0
LEAD = "lead"
"""In the trust: how far the best move's chance is above even."""
_SURE = 1e-9
_LEAST_ERROR = 0.002


def log_odds(chance: float) -> float:
    return log((chance + _SURE) / (1 - chance + _SURE))


def shrunk(gap: Any, share: Any) -> Any:
    """`share` of a small gap in log odds, and nearly all of a large one."""
    return gap * (share + (1 - share) * gap * gap / (gap * gap + LARGE_GAP * LARGE_GAP))


class Calibration:
    """For the moves of one position, of which the best was found to have the chance `best`."""

    def __init__(self, model: Model, situation: Features, best: float) -> None:
        self._gaps = model.parts.get(GAPS, {})
        self._best = log_odds(best)
        self._level = model.log_odds(LEVEL, situation) + model.log_odds(BEND, situation) * min(
            self._best, 0.0
        )
        self._slope = max(LEAST_SLOPE, 1 + model.log_odds(SLOPE, situation))
        self._top = self._level + self._slope * self._best
        self._trust = model.log_odds(TRUST, {**situation, LEAD: logistic(self._top) - 0.5})

    def of(self, found: float, kind: str = ANY_GAP) -> float:
        """A win or a loss that is certain stays so."""
        if not 0 < found < 1:
            return float(found > 0)
        share = min(MOST_SHARE, exp(self._gaps.get(kind, 0.0) + self._trust))
        gap = shrunk(self._best - log_odds(found), share)
        # With the whole slope, weak play's luck was too high wherever it is steep, and too low elsewhere.
        return logistic(self._top - sqrt(self._slope) * gap)


class CalibratedAdvisor(Advisor[State]):
    """An advisor with a fitted model. `python -m climb.lab.review.fitting` fits the calibration.

    Its futures are fixed, so it makes no use of the `Chance` that it is given.
    """

    def __init__(self, game: Game[State], model: Model) -> None:
        super().__init__(game)
        self.model = model

    @abstractmethod
    def search(self, state: State, legal: Sequence[str]) -> Work[Sequence[Rating]]:
        """Like `rate`, before the calibration."""

    @abstractmethod
    def situation(self, state: State) -> Features:
        """The few things on which the model's bias depends, such as how much of the run is left."""

    def kinds_of_gap(self, state: State, ratings: Sequence[Rating]) -> Sequence[str]:
        """A name for each move's gap to the best. How much of a gap is real is fitted for each name."""
        return [ANY_GAP] * len(ratings)

    def calibrated(self, state: State, found: float) -> float:
        return Calibration(self.model, self.situation(state), found).of(found)

    def rate(self, state: State, legal: Sequence[str], chance: Chance) -> Work[Sequence[Rating]]:
        ratings = yield from self.search(state, legal)
        best = ratings[0].chance
        scale = Calibration(self.model, self.situation(state), best)
        top, calibrated = scale.of(best), []
        for rating, kind in zip(ratings, self.kinds_of_gap(state, ratings), strict=True):
            error = max(_LEAST_ERROR, top - scale.of(best - rating.error, kind))
            calibrated.append(rating._replace(chance=min(top, scale.of(rating.chance, kind)), error=error))
        return sorted(calibrated, key=lambda rating: -rating.chance)
