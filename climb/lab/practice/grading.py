"""What a review leaves for practice: the run's grades, and its worst errors as puzzles."""

from collections import Counter
from math import fsum
from typing import Any

from climb.core.session import restore
from climb.lab.review.analysis import Review
from climb.lab.review.grades import blind_harm, is_as_good
from climb.lab.review.verdict import errors, turning_points
from climb.saves.practice import Grades, OwnError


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
    return Grades(round(1000 * harm), round(1000 * stake), dict(kinds))


def own_errors(review: Review[Any], when: int) -> dict[str, OwnError]:
    """The worst is the latest, so that it comes first in practice."""
    found, replay = {}, review.replay
    for rank, error in enumerate(turning_points(review.stretches[0])):
        actions = (*replay.actions[: error.index], *error.begun)
        position = restore(review.game, replay._replace(actions=actions, digest=None))
        answers = tuple(r.action for r in error.ratings if is_as_good(error.ratings, r, error.unit))
        found[position.digest] = OwnError(when - rank, position.replay().to_code(), error.kind, answers)
    return found
