"""A review as JSON and as text. docs/review.md describes the fields."""

from collections.abc import Iterator

from climb.core.advisor import NOTABLE, Rating
from climb.core.design import is_rough
from climb.core.documents import Json
from climb.core.game import State
from climb.lab.review.analysis import Review
from climb.lab.review.ledger import Decision, Stretch
from climb.lab.review.lessons import lesson_text, lessons, luck_text
from climb.lab.review.verdict import turning_points, verdict
from climb.locales import Catalogue
from climb.locales.numbers import chance_text, loss_text, points_text, rating_text


def review_json(review: Review[State], t: Catalogue) -> dict[str, Json]:
    main, *later = (_stretch_json(review, stretch, t) for stretch in review.stretches)
    return {
        "game": review.game.id,
        "rules": review.game.rules,
        "exact": review.exact,
        "rough": is_rough(review.game, review.replay.params),
        "trust": review.trust,
        **main,
        "later": later,
    }


def _stretch_json(review: Review[State], stretch: Stretch, t: Catalogue) -> dict[str, Json]:
    return {
        "goal": review.advisor.goal(stretch.first_state, t),
        "start": stretch.start,
        "end": stretch.end,
        "luck": stretch.luck,
        "cost": stretch.cost,
        "unplaced": stretch.unplaced,
        "dials": stretch.dials,
        "accuracy": stretch.accuracy,
        "verdict": verdict(review, stretch, t),
        "turning_points": [decision.index for decision in turning_points(stretch)],
        "lessons": [
            {
                "index": lesson.example.index,
                "count": len(lesson.decisions),
                "text": lesson_text(review, lesson, t),
            }
            for lesson in lessons(stretch)
        ],
        "kinds": [
            {"kind": kind.name, "count": len(kind.decisions), "cost": kind.cost, "error": kind.error}
            for kind in stretch.kinds
        ],
        "decisions": [
            {
                "index": decision.index,
                "where": review.advisor.where(decision.state, t),
                "action": decision.played.action,
                "best": decision.best.action,
                "before": decision.best.chance,
                "cost": decision.cost,
                "error": decision.played.error,
                "loss": decision.played.loss,
                "unit": t(decision.unit.key),
                "kind": decision.kind,
                "luck": decision.luck,
                "rollouts": decision.rollouts,
                "grade": decision.grade,
                "why": decision.best.why(t),
            }
            for decision in stretch.decisions
        ],
    }


def review_lines(review: Review[State], t: Catalogue) -> Iterator[str]:
    for stretch in review.stretches:
        yield span_text(review, stretch, t)
        yield verdict(review, stretch, t)
        yield "   ".join(f"{label} {value}" for label, value in totals(review, stretch, t).values())
        yield from filter(None, [luck_text(review, stretch, t)])
        for lesson in lessons(stretch):
            yield f"\n{lesson_text(review, lesson, t)}"
            yield from _decision_lines(review, lesson.example, t)
        yield ""
    yield method_text(review, t)


def method_text(review: Review[State], t: Catalogue) -> str:
    """A game may explain its unit as `GAME.loss.note`."""
    keys = ["review.exact" if review.exact else "review.estimated", f"{review.game.id}.loss.note"]
    keys += ["review.no_win"] * (not review.knows_start)
    return " ".join(t(key) for key in keys + ["review.rough"] * (review.trust == "rough") if key in t)


def span_text(review: Review[State], stretch: Stretch, t: Catalogue) -> str:
    start = chance_text(stretch.start, review.exact) if review.knows_start else "?"
    end = chance_text(stretch.end, review.exact or stretch.reached is not None)
    return t("review.span", goal=review.advisor.goal(stretch.first_state, t), start=start, end=end)


def totals(review: Review[State], stretch: Stretch, t: Catalogue) -> dict[str, tuple[str, str]]:
    """The label and the figure of each total that is worth showing."""
    exact = review.exact
    figures = {
        "accuracy": "–" if stretch.accuracy is None else str(stretch.accuracy),
        "luck": points_text(stretch.luck, exact),
        "choices": points_text(-stretch.placed, exact),
    }
    if not review.knows_start:
        figures["luck"] = figures["choices"] = "–"
    if given_up := stretch.given_up:
        figures["choices"] = "−" + loss_text(*given_up, t)
    elif abs(stretch.unplaced) >= NOTABLE:
        figures["unplaced"] = points_text(-stretch.unplaced, exact)
    if round(stretch.dials * 100):
        figures["dials"] = points_text(stretch.dials, exact)
    return {name: (t(f"review.{name}"), figure) for name, figure in figures.items()}


def _decision_lines(review: Review[State], decision: Decision, t: Catalogue) -> Iterator[str]:
    def line(key: str, rating: Rating) -> str:
        move = review.advisor.describe(decision.state, rating.action, t)
        return f"    {t(key)} {rating_text(rating, review.exact):>4}  {move}: {rating.why(t)}"

    loss = f", −{loss_text(decision.unit, decision.played.loss, t)}" * decision.judgement.by_loss
    yield f"  {review.advisor.where(decision.state, t)}: {t(f'review.grade.{decision.grade}')}{loss}"
    if round(decision.dials * 100):
        yield f"    {t('review.dials')} {points_text(decision.dials, review.exact)}"
    yield line("review.played", decision.played)
    yield line("review.better", decision.best)
