"""What a review comes down to: one sentence, and the three errors that mattered most."""

from typing import Any

from climb.core.advisor import NOTABLE
from climb.core.game import Game
from climb.lab.review.analysis import Review
from climb.lab.review.ledger import Decision, Stretch
from climb.locales import Catalogue
from climb.locales.numbers import chance_text, loss_text, points_text

_TURNING_POINTS = 3
_LONG_ODDS, _SURE = 0.25, 0.99
_CLEAN = 80
"""The least accuracy of a run that is called clean."""


def errors(stretch: Stretch) -> list[Decision]:
    """The worst first. One that gave away chance comes before any that only gave up the game's unit."""

    def weight(decision: Decision) -> tuple[bool, float]:
        by_loss = decision.judgement.by_loss
        return not by_loss, decision.played.loss / decision.unit.slip if by_loss else decision.cost

    return sorted((each for each in stretch.decisions if each.is_error), key=weight, reverse=True)


def turning_points(stretch: Stretch) -> list[Decision]:
    return errors(stretch)[:_TURNING_POINTS]


def kind_name(game: Game[Any], kind: str, t: Catalogue) -> str:
    key = f"{game.id}.kind.{kind}"
    return t(key if key in t else "review.kind.move")


def verdict(review: Review[Any], stretch: Stretch, t: Catalogue) -> str:
    if review.trust == "none":
        return t("review.verdict.blind")
    worst = next(iter(errors(stretch)), None)
    if stretch.reached is None:
        return _blame_move(review, worst, "so_far", t) if worst else t("review.verdict.open")
    if not stretch.reached and not review.knows_start:
        return _blame_move(review, worst, "unknown", t) if worst else t("review.verdict.unknown_clean")
    if not stretch.reached:
        return _why_lost(review, stretch, worst, t)
    if worst:
        return _blame_move(review, worst, "despite", t)
    if stretch.accuracy is not None and stretch.accuracy < _CLEAN:
        return t("review.verdict.loose")
    safe = min([stretch.start, *(decision.played.chance for decision in stretch.decisions)]) > _SURE
    return t("review.verdict.safe" if safe else "review.verdict.clean")


def _why_lost(review: Review[Any], stretch: Stretch, worst: Decision | None, t: Catalogue) -> str:
    """By whichever of the totals took most."""
    exact = review.exact
    taken = {
        "dials": -stretch.dials,
        "choices": stretch.placed,
        "luck": -stretch.luck,
        "unplaced": stretch.unplaced,
    }
    cause = max(taken, key=taken.__getitem__)
    if cause == "dials" and stretch.decisions and taken[cause] >= NOTABLE:
        turned = min(stretch.decisions, key=lambda decision: decision.dials)
        where = review.advisor.where(turned.state, t)
        return t("review.verdict.dials", where=where, points=round(-stretch.dials * 100))
    if cause == "choices" and worst and not worst.judgement.by_loss:
        return _blame_move(review, worst, "move" if _was_fatal(stretch, worst) else "slips", t)
    if stretch.start < _LONG_ODDS:
        return t("review.verdict.odds", chance=chance_text(stretch.start, exact))
    luck, cost = points_text(stretch.luck, exact), points_text(-stretch.placed, exact)
    key = {"choices": "small", "luck": "luck"}.get(cause, "unplaced")
    return t(f"review.verdict.{key}", luck=luck, cost=cost)


def _was_fatal(stretch: Stretch, move: Decision) -> bool:
    """Whether it turned fair odds into long ones, and the chance never came back to half of what it was."""
    later = [each.best.chance for each in stretch.decisions if each.index > move.index]
    is_turn = move.played.chance < _LONG_ODDS <= move.best.chance
    return is_turn and max([move.played.chance, *later]) < move.best.chance / 2


def _blame_move(review: Review[Any], decision: Decision, key: str, t: Catalogue) -> str:
    where = review.advisor.where(decision.state, t)
    if decision.judgement.by_loss:
        return t(
            f"review.verdict.{key}_loss", where=where, loss=loss_text(decision.unit, decision.played.loss, t)
        )
    before, after = (chance_text(rating.chance, review.exact) for rating in (decision.best, decision.played))
    return t(f"review.verdict.{key}", where=where, before=before, after=after)
