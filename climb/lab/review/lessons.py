"""What a player can take from a review: lessons, a good run's best find, and the largest stroke of luck."""

from collections.abc import Sequence
from math import fsum
from typing import Any, NamedTuple

from climb.core.advisor import NOTABLE
from climb.lab.review.analysis import Review
from climb.lab.review.ledger import Decision, Stretch
from climb.lab.review.verdict import errors, kind_name
from climb.locales import Catalogue
from climb.locales.numbers import loss_text, points_text

_MOST_LESSONS = 3
_LEAST_LUCK = 0.03


class Lesson(NamedTuple):
    """Decisions of one kind, the worst first. All are errors, or else only their sum is clear."""

    decisions: Sequence[Decision]
    is_repeat: bool = False
    """Whether an earlier lesson has the same kind."""

    @property
    def example(self) -> Decision:
        return self.decisions[0]

    @property
    def by_loss(self) -> bool:
        return self.example.judgement.by_loss

    @property
    def amount(self) -> float:
        """In the example's unit if it is graded `by_loss`, and otherwise a chance."""
        return fsum(each.played.loss if self.by_loss else each.cost for each in self.decisions)

    @property
    def weight(self) -> tuple[float, float]:
        """A notable amount of chance counts for more than any amount of the game's unit."""
        cost = fsum(each.cost for each in self.decisions)
        return cost * (cost >= NOTABLE), self.amount / (self.example.unit.slip if self.by_loss else 1)


def lessons(stretch: Stretch) -> list[Lesson]:
    """At most three, the worst first, and no decision is in two of them."""
    groups: dict[object, list[Decision]] = {}
    for error in errors(stretch):
        group = groups.setdefault((error.kind, error.judgement.by_loss and error.unit.key), [])
        if not (group and error.judgement.by_loss and not error.unit.adds_up):
            group.append(error)
    for kind in stretch.kinds:
        doubtful = [each for each in kind.decisions if each.grade == "unclear" and not each.judgement.by_loss]
        together = kind._replace(decisions=doubtful)
        if together.cost >= max(NOTABLE, together.error) and (kind.name, False) not in groups:
            groups[kind.name, False] = sorted(doubtful, key=lambda each: -each.cost)
    found = [Lesson(group) for group in groups.values()]
    # With few kinds, a kind's worst error becomes a lesson of its own.
    while len(found) < _MOST_LESSONS and (
        long := [e for e in found if e.decisions[1:] and e.example.is_error]
    ):
        split = max(long, key=lambda lesson: lesson.weight)
        found = [each for each in found if each is not split]
        found += [Lesson(split.decisions[:1]), Lesson(split.decisions[1:])]
    # The verdict names the worst single error, so its lesson is never left out.
    worst = next(iter(errors(stretch)), None)
    kept = sorted(found, key=lambda lesson: (lesson.example is worst, lesson.weight))[-_MOST_LESSONS:]
    kept.sort(key=lambda lesson: lesson.weight, reverse=True)
    kinds = [lesson.example.kind for lesson in kept]
    return [lesson._replace(is_repeat=kinds[at] in kinds[:at]) for at, lesson in enumerate(kept)]


def lesson_text(review: Review[Any], lesson: Lesson, t: Catalogue) -> str:
    kind, count = kind_name(review.game, lesson.example.kind, t), len(lesson.decisions)
    kind = t("review.lesson.again", kind=kind) if lesson.is_repeat else kind
    if lesson.by_loss:
        lost = loss_text(lesson.example.unit, lesson.amount, t)
        return t("review.lesson.loss", kind=kind, lost=lost, count=count)
    key = "review.lesson.exact" if review.exact else "review.lesson.chance"
    return t(key, kind=kind, points=round(100 * lesson.amount), count=count)


def harm_text(review: Review[Any], decision: Decision, t: Catalogue) -> str:
    """What one move gave away, by the yardstick that graded it. Empty if that is nothing to speak of."""
    if decision.judgement.by_loss:
        return "−" + loss_text(decision.unit, decision.played.loss, t) if decision.played.loss >= 0.05 else ""
    return points_text(-decision.cost, review.exact) + "%" if round(100 * decision.cost) else ""


def _had_runner_up(decision: Decision) -> Decision:
    """The decision, had the next best move been played."""
    others = (decision._replace(played=rating) for rating in decision.ratings)
    return min(
        (e for e in others if e.grade != "best"), key=lambda each: each.judgement.harm, default=decision
    )


def best_find(stretch: Stretch) -> Decision | None:
    """The best move that was played where the next best would have been the worst error."""
    finds = [each for each in stretch.decisions if each.grade == "best" and _had_runner_up(each).is_error]
    return max(finds, key=lambda each: _had_runner_up(each).judgement.harm, default=None)


def find_text(review: Review[Any], find: Decision, t: Catalogue) -> str:
    return t("review.best_find", harm=harm_text(review, _had_runner_up(find), t))


def luck_text(review: Review[Any], stretch: Stretch, t: Catalogue) -> str | None:
    """The largest swing between two decisions, if there was one to speak of."""
    swings: list[tuple[float, Decision | None]] = [(each.luck, each) for each in stretch.decisions]
    swings.append((stretch.luck - fsum(luck for luck, _ in swings), None))
    luck, before = max(swings, key=lambda swing: abs(swing[0]))
    if abs(luck) < _LEAST_LUCK:
        return None
    when = (
        t("review.swing.before", where=review.advisor.where(before.state, t))
        if before
        else t("review.swing.last")
    )
    return t(
        "review.swing.good" if luck > 0 else "review.swing.bad",
        when=when,
        points=points_text(luck, review.exact),
    )
