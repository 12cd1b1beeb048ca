"""What a review leaves for practice: the run's grades, and its worst errors as puzzles."""

from collections import Counter
from math import fsum
from typing import Any

from climb.core.advisor import Rating, Unit
from climb.core.session import restore
from climb.lab.agents.model import log
from climb.lab.review.analysis import Review
from climb.lab.review.grades import blind_harm, is_as_good
from climb.lab.review.verdict import errors, turning_points
from climb.saves.practice import Grades, OwnError

_SURE, _WIDEST_GAP = 0.001, 3.0
_LAPSE = 0.3
"""In slips."""


def _clear_loss(best: Rating, rating: Rating, unit: Unit) -> float:
    """In slips. Unlike harm it has no cap, so it tells weak players apart in runs that they win anyway."""
    return max(0.0, rating.loss - rating.loss_error) / unit.slip


def _gap(best: Rating, rating: Rating, unit: Unit) -> float:
    """In log odds, so that it still counts where the run is nearly won or nearly lost."""
    top, own = (log((each.chance + _SURE) / (1 - each.chance + _SURE)) for each in (best, rating))
    return min(_WIDEST_GAP, max(0.0, top - own))


def _lapse(best: Rating, rating: Rating, unit: Unit) -> float:
    """Nearly every loss counts as one. A few large errors cannot sway it, so it is steady over few runs."""
    return min(1.0, rating.loss / (_LAPSE * unit.slip))


MEASURES = {"loss": _clear_loss, "gaps": _gap, "lapses": _lapse}


def grades_of(review: Review[Any]) -> Grades:
    """Nothing is at stake where the coach cannot be trusted."""
    stretch = review.stretches[0]
    if review.trust == "none":
        return Grades(0, 0)
    kinds: Counter[str] = Counter()
    for error in errors(stretch):
        kinds[error.kind] += round(1000 * error.judgement.harm)
    harm = fsum(decision.judgement.harm for decision in stretch.decisions)
    stake = fsum(blind_harm(decision.ratings, decision.unit) for decision in stretch.decisions)
    measures = {}
    for name, measure in MEASURES.items():
        played = fsum(measure(d.best, d.played, d.unit) for d in stretch.decisions)
        blind = fsum(
            measure(d.best, r, d.unit) / len(d.ratings) for d in stretch.decisions for r in d.ratings
        )
        measures[name] = (round(1000 * played), round(1000 * blind))
    return Grades(round(1000 * harm), round(1000 * stake), dict(kinds), measures)


def own_errors(review: Review[Any], when: int) -> dict[str, OwnError]:
    """The worst is the latest, so that it comes first in practice."""
    found, replay = {}, review.replay
    for rank, error in enumerate(turning_points(review.stretches[0])):
        actions = (*replay.actions[: error.index], *error.begun)
        position = restore(review.game, replay._replace(actions=actions, digest=None))
        answers = tuple(r.action for r in error.ratings if is_as_good(error.ratings, r, error.unit))
        found[position.digest] = OwnError(when - rank, position.replay().to_code(), error.kind, answers)
    return found
