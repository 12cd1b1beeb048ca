"""What a review comes down to: one sentence, and the three decisions that mattered most."""

from climb.core.advisor import chance_text
from climb.core.game import State
from climb.lab.review.analysis import Decision, Review, Stretch
from climb.lab.review.grades import NOTABLE
from climb.locales import Catalogue

_TURNING_POINTS = 3
_LONG_ODDS, _SURE = 0.25, 0.99


def points_text(change: float, exact: bool = True) -> str:
    """A change of chance in percentage points, with its sign."""
    points = round(change * 100)
    return ("" if exact or not points else "≈") + (f"{points:+}".replace("-", "−") if points else "0")


def turning_points(stretch: Stretch) -> list[Decision]:
    """The worst errors and dial changes, and failing those the moves with most at stake, in playing order."""

    def weight(decision: Decision) -> tuple[float, float]:
        lost = max(decision.cost if decision.is_error else 0.0, -decision.dials)
        return lost if lost >= NOTABLE else 0.0, decision.best.chance - decision.ratings[1].chance + lost

    ranked = sorted(stretch.decisions, key=weight, reverse=True)[:_TURNING_POINTS]
    return sorted(ranked, key=lambda decision: (decision.index, len(decision.begun)))


def verdict(review: Review[State], stretch: Stretch, t: Catalogue) -> str:
    errors = [decision for decision in stretch.decisions if decision.is_error]
    worst = max(errors, key=lambda decision: decision.cost, default=None)
    if stretch.reached is None:
        return _blame_move(review, worst, "so_far", t) if worst else t("review.verdict.open")
    if stretch.reached:
        if worst:
            return _blame_move(review, worst, "despite", t)
        safe = min((d.played.chance for d in stretch.decisions), default=stretch.start) > _SURE
        return t("review.verdict.safe" if safe else "review.verdict.clean")
    if stretch.decisions and -stretch.dials >= max(NOTABLE, stretch.cost, -stretch.luck):
        turned = min(stretch.decisions, key=lambda decision: decision.dials)
        where = review.advisor.where(turned.state, t)
        return t("review.verdict.dials", where=where, points=round(-stretch.dials * 100))
    if worst and stretch.cost >= -stretch.luck:
        return _blame_move(review, worst, "move" if 2 * worst.cost >= stretch.cost else "slips", t)
    exact = review.exact
    if stretch.start < _LONG_ODDS:
        return t("review.verdict.odds", chance=chance_text(stretch.start, exact))
    luck, cost = points_text(stretch.luck, exact), points_text(-stretch.cost, exact)
    return t(f"review.verdict.{'luck' if -stretch.luck > stretch.cost else 'small'}", luck=luck, cost=cost)


def _blame_move(review: Review[State], decision: Decision, key: str, t: Catalogue) -> str:
    return t(
        f"review.verdict.{key}",
        where=review.advisor.where(decision.state, t),
        before=chance_text(decision.best.chance, review.exact),
        after=chance_text(decision.played.chance, review.exact),
    )
