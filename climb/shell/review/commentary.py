"""What the analysis board says of the position at its cursor."""

from typing import TYPE_CHECKING

from climb.core.advisor import Rating
from climb.lab.review.deep import is_doubtful
from climb.lab.review.ledger import Decision
from climb.lab.review.lessons import harm_text
from climb.locales import Catalogue
from climb.locales.numbers import rating_text
from climb.shell.review.style import GRADE_ICONS, grade_hue
from climb.shell.strip import Message
from climb.ui.context import NoticeAction
from climb.ui.frame import Ui
from climb.ui.typeset import Content, Span

if TYPE_CHECKING:
    from climb.shell.review.board import Board


def message(board: "Board", ui: Ui) -> Message | None:
    t, theme, cursor, decision = ui.t, ui.theme, board.cursor, board.cursor.decision
    if board.thinking:
        return Message([t("review.board.thinking")], theme.gold, "timer-sand")
    if cursor.line:
        return _of_side_line(board, ui)
    if decision is None or cursor.playing:
        return None
    if board.posed:
        if board.tried:
            move = board.advisor.describe(decision.state, board.tried.action, t)
            words = t("review.puzzle.wrong", move=move, why=board.tried.why(t))
            return Message([words], theme.orange, "close-circle", action=_choose(board, t))
        return Message([board.question(t)], theme.accent, "puzzle", action=_choose(board, t))
    hue, icon = grade_hue(theme, decision.grade), GRADE_ICONS[decision.grade]
    if decision.grade == "best":
        return Message([_reasoned(board, "best", decision.played, t)], hue, icon, action=_choose(board, t))
    role = "coachs" if decision.grade == "unclear" else "better"
    texts = [verdict(board, decision, t), _reasoned(board, role, decision.best, t)]
    deeper = ("deeper", t("review.think_harder"), board.think_harder) if is_doubtful(decision) else None
    return Message(texts, hue, icon, action=deeper or _choose(board, t))


def verdict(board: "Board", decision: Decision, t: Catalogue) -> str:
    harm = harm_text(board.review, decision, t) if board.review else ""
    return t(
        "review.board.graded_by" if harm else "review.board.graded",
        move=board.advisor.describe(decision.state, decision.played.action, t),
        grade=t(f"review.grade.{decision.grade}"),
        harm=harm,
    )


def _reasoned(board: "Board", role: str, rating: Rating, t: Catalogue) -> Content:
    """Of a move at the cursor's decision, or in a side line of one in its last position."""
    decision = board.cursor.decision
    state = decision.state if decision and role != "next" else board.table.state
    move = Span(board.advisor.describe(state, rating.action, t), bold=True)
    return t(f"review.role.{role}"), move, t("shell.coach.because", why=rating.why(t))


def _of_side_line(board: "Board", ui: Ui) -> Message:
    t, theme, decision, advice = ui.t, ui.theme, board.cursor.decision, board.table.advice
    if decision and board.showing == "played":
        hue = grade_hue(theme, decision.grade)
        return Message([_reasoned(board, "played", decision.played, t)], hue, GRADE_ICONS[decision.grade])
    if decision and board.showing:
        role = "better" if decision.is_error else "coachs"
        return Message([_reasoned(board, role, decision.best, t)], theme.green, "eye")
    if board.tried:
        return Message([_reasoned(board, "right", board.tried, t)], theme.green, "check-circle")
    if (outcome := board.table.session.outcome) is not None:
        return Message([t("review.board.won" if outcome.won else "review.board.lost")], theme.gold, "flag")
    if advice is None:
        return Message([t("shell.coach.thinking")], theme.gold, "lightbulb-on")
    best = advice.ratings[0]
    gauge = (rating_text(best, advice.exact), best.chance * best.is_known)
    return Message([_reasoned(board, "next", best, t)], theme.gold, gauge=gauge, action=_choose(board, t))


def _choose(board: "Board", t: Catalogue) -> NoticeAction | None:
    return ("choose", t("review.puzzle.choose"), board.choose) if board.table.view.real_time else None


def played_text(board: "Board", decision: Decision, t: Catalogue) -> str:
    why = t("shell.coach.because", why=decision.played.why(t))
    move = board.advisor.describe(decision.state, decision.played.action, t)
    return f"{verdict(board, decision, t)}\n\n{move}{why}"
