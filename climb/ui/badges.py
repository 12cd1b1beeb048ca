"""The coach's badge on an option: what tells it from the best one."""

from collections.abc import Collection
from typing import Any

from climb.core.advisor import Advice, Rating
from climb.locales import Catalogue
from climb.locales.numbers import amount_text, chance_text, loss_text
from climb.ui.controller import RunController
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.theme import LIGHT
from climb.ui.typeset import Content, Icon

_HEIGHT, _PADDING = 18, 9
_LEAST_LOSS = 0.05


def badge_text(advice: Advice, rating: Rating, t: Catalogue, with_unit: bool = True) -> str:
    """A chance only where chances differ, and otherwise the loss. A best move may need no words."""
    best = advice.ratings[0]
    chance = chance_text(rating.chance, advice.exact)
    if advice.chances_differ and (rating is best or chance != chance_text(best.chance, advice.exact)):
        return chance
    if rating.loss < _LEAST_LOSS:
        return "" if rating is best else "="
    if with_unit:
        return "−" + loss_text(advice.unit, rating.loss, t)
    return "−" + amount_text(rating.loss) + "%" * t(advice.unit.key).startswith("%")


def badge(
    ui: Ui,
    table: RunController[Any],
    actions: str | Collection[str],
    option: Box,
    *,
    corner: bool = False,
    step: int | None = None,
) -> None:
    """While the coach is on: on the top edge of `option`, for the best of the actions that it stands for.

    It drops its unit rather than be wider than the option. `step` is the option's place in the plan, from 1.
    """
    advice, actions = table.advice, (actions,) if isinstance(actions, str) else actions
    rating = advice and next((rating for rating in advice.ratings if rating.action in actions), None)
    if advice is None or rating is None:
        return
    theme, is_best, text = ui.theme, rating is advice.ratings[0], badge_text(advice, rating, ui.t)
    if ui.text_width(text, 12, bold=True) + _PADDING > option.w:
        text = badge_text(advice, rating, ui.t, with_unit=False)
    content: Content = (
        ui.t("shell.coach.step", step=step) if step else (Icon("star"), text) if is_best else text
    )
    width = max(_HEIGHT, ui.text_width(content, 12, bold=True) + _PADDING)
    x = option.right - 3 - width if corner else option.cx - width / 2
    pill = Box(max(1, min(x, ui.canvas.w - 1 - width)), option.y - _HEIGHT / 2 - 1, width, _HEIGHT)
    fill, ink = (theme.gold.vivid, LIGHT.ink) if step or is_best else (theme.ink, theme.background)

    def draw() -> None:
        ui.box(pill, fill, _HEIGHT / 2, theme.background)
        ui.text(content, pill, 12, ink, bold=True, align="centre")
        # The layout check is to keep the whole pill off other text.
        ui.labels[-1] = ui.labels[-1]._replace(box=pill.inset(1))

    if ui.clipped_to.contains(option.cx, option.y + 4):
        ui.later(draw)
