"""The coach's advice in words."""

from typing import Any

from climb.core.advisor import Advice
from climb.core.design import is_rough
from climb.ui.controller import RunController
from climb.ui.typeset import Content, Span
from climb.ui.view import GameView


def coach_sentences(
    table: RunController[Any], view: GameView[Any], advice: Advice, first: bool
) -> list[Content]:
    """The best move, its reason and its plan. A run's `first` advice also says what help costs."""
    t, best = table.app.t, advice.ratings[0]
    move = Span(view.describe(best.action), bold=True)
    close = t("shell.coach.close") if advice.rival else ""
    later = advice.later(t)
    then = t("shell.coach.then", moves=" → ".join(later)) if later else ""
    sentence: Content = (move, t("shell.coach.because", why=best.why(t)), then, close)
    rough = is_rough(table.game, table.session.start_params) and not advice.exact
    cost = "shell.coach.win_stands" if table.game.outcome_if_left(table.state) else "shell.coach.uncounted"
    is_blind = not any(rating.loss for rating in advice.ratings)
    unknown = [t("shell.coach.blind" if is_blind else "shell.coach.by_score")] * (not best.is_known)
    return [sentence, *unknown, *[t(cost)] * first, *[t("shell.coach.rough")] * rough]
