"""The screen on which a phase is played."""

from functools import partial
from typing import TYPE_CHECKING

from climb.games.merge import wording
from climb.games.merge.rules.rewards import high_output
from climb.games.merge.rules.sources import last_score
from climb.games.merge.rules.state import OVER, PLAY
from climb.games.merge.view import grid
from climb.games.merge.view.formula import draw_formula
from climb.games.merge.view.gauges import draw_progress
from climb.games.merge.view.news import anomaly_text, defeat, news_text
from climb.games.merge.view.style import ARROWS
from climb.ui.frame import Column, Touched, Ui
from climb.ui.geometry import BODY, TOUCH, Box
from climb.ui.motion import ease_out
from climb.ui.painter import Painter, steady
from climb.ui.parts import dial_slider
from climb.ui.theme import Colour
from climb.ui.typeset import Content, Icon
from climb.ui.widgets import icon_button, panel, shade

if TYPE_CHECKING:
    from climb.games.merge.view.play import MergeView

_LESSON_MOVES = 4


def draw_phase(ui: Ui, box: Box, view: "MergeView") -> None:
    run, column = view.state, Column(box)
    ui.gesture(BODY, view.on_swipe, anywhere=True)
    head = column.take(74, 4)
    touched = ui.control(
        "details", ui.t("merge.details.title"), head, view.open_details, on_drag=view.on_swipe
    )
    panel(ui, head, shade(ui, ui.theme.surface, touched._replace(pressed=False)))
    draw_progress(ui, head, run)
    strip = column.take(38, 4)
    touched = ui.control(
        "formula", ui.t("merge.formula.title"), strip.inset(0, -3), view.open_formula, on_drag=view.on_swipe
    )
    draw_formula(ui, strip, last_score(run), shade(ui, ui.theme.sunken, touched._replace(pressed=False)))
    board = column.take(grid.HEIGHT, 2)
    view.grid.draw(ui, board, run, view.tile_theme)
    status, ink = _status(ui, view)
    ui.text(status, column.take(33, 2), 12, ink, align="centre", wrap=True)
    view.rack.draw(ui, column.take(TOUCH, 4), run, view.words, view.on_swipe)
    _draw_tools(ui, column.take(TOUCH), view)
    if run.stage != PLAY:
        _draw_banner(ui, board, view)


def _status(ui: Ui, view: "MergeView") -> tuple[Content, Colour]:
    """Whatever matters most right now, in two lines at most."""
    run, words, theme = view.state, view.words, ui.theme
    if run.queued:
        return "\n".join(map(words.titled, run.queued)), theme.orange.ink
    if view.news:
        return news_text(words, view.news), theme.gold.ink
    if run.phase.anomaly:
        return anomaly_text(words, run.phase.anomaly, grid.moves_to_collapse(run)), theme.red.ink
    if run.moves < _LESSON_MOVES:
        return ui.t("merge.play.goal", target=wording.output(run.phase.target)), theme.accent.ink
    if run.moves < 2 * _LESSON_MOVES:
        return ui.t("merge.play.tip"), theme.accent.ink
    length, energy = run.ruleset.streak_length, run.ruleset.streak_energy
    dots = [
        Icon("checkbox-blank-circle" if index < run.streak % length else "checkbox-blank-circle-outline")
        for index in range(length)
    ]
    streak = ui.t("merge.play.streak", length=length, output=wording.output(high_output(run)), energy=energy)
    return (streak, " ", *dots), theme.gold.ink if run.streak else theme.muted


def _draw_tools(ui: Ui, box: Box, view: "MergeView") -> None:
    run = view.state
    arrows, rest = box.cut_left(len(ARROWS) * (TOUCH + 1), 8)
    for cell, (direction, icon) in zip(arrows.columns(len(ARROWS)), ARROWS.items(), strict=True):
        action, touched = f"slide {direction}", Touched()
        is_legal = run.stage == PLAY and action in run.slides
        if is_legal:
            touched = ui.control(
                action, view.describe(action), cell, partial(view.slide, direction), on_drag=view.on_swipe
            )
        _draw_arrow(ui, cell, icon, is_legal, touched)
    themes, dial = rest.cut_right(TOUCH, 4)
    dial_slider(ui, view.table, "growth", ui.t("merge.play.growth"), dial)
    icon_button(ui, "themes", ui.t("merge.themes.title"), themes, "palette", view.open_themes)


@steady
def _draw_arrow(ui: Painter, box: Box, icon: str, is_legal: bool, touched: Touched) -> None:
    theme = ui.theme
    ui.box(box.inset(1.5, 1), shade(ui, theme.surface, touched) if is_legal else theme.sunken, 10)
    ui.icon(icon, box.cx, box.cy + touched.pressed, 22, theme.ink if is_legal else theme.line)


def _draw_banner(ui: Ui, board: Box, view: "MergeView") -> None:
    """How the phase ended, for the moment before the next screen."""
    run = view.state
    shown = ease_out(min(1, max(0, ui.motion.progress("linger") * 5 - 1.2)))
    hue = ui.theme.red if run.stage == OVER else ui.theme.green
    key = defeat(run) if run.stage == OVER else "cleared"
    box = Box.around(board.cx, board.cy + 16 * (1 - shown), 230, 52)
    ui.box(box, hue.ink, 26, alpha=shown)
    text = ui.t(f"merge.play.{key}")
    ui.text(text, box, 21, ui.theme.on_ink, bold=True, align="centre", alpha=shown, floating=True)
