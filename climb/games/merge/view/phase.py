"""The screen on which a phase is played."""

from functools import partial

from climb.games.merge import wording
from climb.games.merge.rules.rewards import high_output
from climb.games.merge.rules.state import OVER, PLAY
from climb.games.merge.view import grid
from climb.games.merge.view.base import BaseView
from climb.games.merge.view.formula import Moment, draw_formula, source_name
from climb.games.merge.view.gauges import draw_progress, draw_round
from climb.games.merge.view.news import anomaly_text, defeat, news_text
from climb.games.merge.view.palette import SLATE
from climb.games.merge.view.style import ARROWS
from climb.games.merge.view.tiles import chosen_theme
from climb.ui.badges import badge
from climb.ui.frame import Column, Touched, Ui
from climb.ui.geometry import BAR_HEIGHT, NOTICE_HEIGHT, TOUCH, Box
from climb.ui.motion import ease_out, lerp
from climb.ui.painter import Painter, steady
from climb.ui.parts import dial_slider
from climb.ui.theme import Colour
from climb.ui.typeset import Content, Icon
from climb.ui.widgets import icon_button, shade

_LEAST_ABOVE = 244
"""The height of everything but the board and its arrows, on the shortest canvas."""


def draw_phase(ui: Ui, box: Box, view: BaseView) -> None:
    run, column = view.state, Column(box)
    ui.gesture(ui.canvas.cut_top(BAR_HEIGHT)[1], view.on_swipe, anywhere=True)
    room = box.h - _LEAST_ABOVE
    # The arrows lie under the board or beside it, whichever leaves it larger.
    under, beside = min(box.w, room - TOUCH - 4), min(box.w - TOUCH - 6, room)
    side = int(max(under, beside))
    spare = room - side - (TOUCH + 4) * (under >= beside)
    ease = min(1.0, spare / 120)
    gap, moment = lerp(4, 10, ease), view.count.moment(ui.motion, run)
    ui.part(_draw_head, column.take(TOUCH, gap), view)
    ui.part(_draw_scoreboard, column.take(round(lerp(98, 136, ease)), gap), view, moment)
    ui.part(_draw_rack, column.take(round(lerp(46, 78, ease)), gap), view, moment)
    place = column.take(NOTICE_HEIGHT, gap)
    if ui.notice_place(place):
        ui.part(_draw_status, place, view)
    rest = Box(box.x, column.y, box.w, box.bottom - column.y)
    if under >= beside:
        side = int(min(side, rest.h - gap - TOUCH))  # the rows above are rounded, and may take a little more
        row, arrows = rest.cut_top(side, gap)
        board, cells = Box.around(row.cx, row.cy, side), arrows.columns(len(ARROWS), 6)
    else:
        board, arrows = Box.around(rest.cx, rest.cy, rest.w, side).cut_left(side, 6)
        cells = arrows.rows(len(ARROWS), 6)
    theme = chosen_theme(view.table)
    ui.part(view.grid.draw, board, run, theme)
    ui.part(_draw_arrows, cells, view)
    if run.stage != PLAY:
        _draw_banner(ui, board, view)


def _draw_head(ui: Ui, box: Box, view: BaseView) -> None:
    """The dial is up here, where no thumb that swipes will meet it."""
    run = view.state
    head, rest = box.cut_left(172, 14)
    ui.control("details", ui.t("merge.details.title"), head, view.open_details, on_drag=view.on_swipe)
    draw_round(ui, head.inset(2, 1), run.setup, run.growth, run.phase.round, run.phase.number)
    themes, dial = rest.cut_right(TOUCH, 2)
    dial_slider(ui, view.table, "growth", ui.t("merge.play.growth"), dial)
    icon_button(ui, "themes", ui.t("merge.themes.title"), themes, "palette", view.open_themes)


def _draw_scoreboard(ui: Ui, box: Box, view: BaseView, moment: Moment) -> None:
    run, padding = view.state, 5 + (box.h - 98) / 8
    ui.box(box, SLATE, 14)
    figures, formula = box.inset(padding + 2, padding).rows(2, padding - 1)
    is_counting = ui.motion.progress("count") < 1
    pending = run.last.output - moment.line.output if is_counting else 0
    draw_progress(ui, figures, run, max(0, run.output - pending))
    target = Box.around(formula.cx, formula.cy, formula.w, max(TOUCH, formula.h))
    touched = ui.control(
        "formula", ui.t("merge.formula.title"), target, view.open_formula, on_drag=view.on_swipe
    )
    firing = moment.firing and source_name(view.words, moment.firing)
    draw_formula(ui, formula, moment.line, firing, touched.pointed)


def _draw_rack(ui: Ui, box: Box, view: BaseView, moment: Moment) -> None:
    view.rack.draw(ui, box, view.words, view.on_swipe, moment)


def _draw_status(ui: Ui, box: Box, view: BaseView) -> None:
    status, ink = _status(ui, view)
    ui.text(status, box, 13, ink, align="centre", wrap=True)


def _status(ui: Ui, view: BaseView) -> tuple[Content, Colour]:
    """Whatever matters most right now, in two lines at most."""
    run, words, theme = view.state, view.words, ui.theme
    if run.queued:
        return "\n".join(map(words.titled, run.queued)), theme.orange.ink
    if view.news:
        return news_text(words, view.news), theme.gold.ink
    if run.phase.anomaly:
        return anomaly_text(words, run.phase.anomaly, grid.moves_to_collapse(run)), theme.red.ink
    if not run.moves and run.ruleset.challenges[run.setup.challenge]:
        return words.titled(run.setup.challenge), theme.accent.ink
    length, energy = run.ruleset.streak_length, words.energy(run.ruleset.streak_energy)
    dots = [
        Icon("checkbox-blank-circle" if index < run.streak % length else "checkbox-blank-circle-outline")
        for index in range(length)
    ]
    streak = ui.t("merge.play.streak", length=length, output=wording.output(high_output(run)), energy=energy)
    return (streak, " ", *dots), theme.gold.ink if run.streak else theme.muted


def _draw_arrows(ui: Ui, cells: list[Box], view: BaseView) -> None:
    run = view.state
    for cell, (direction, icon) in zip(cells, ARROWS.items(), strict=True):
        action, touched = f"slide {direction}", Touched()
        is_legal = run.stage == PLAY and action in run.slides
        if is_legal:
            touched = ui.control(
                action, view.describe(action), cell, partial(view.slide, direction), on_drag=view.on_swipe
            )
        _draw_arrow(ui, cell, icon, is_legal, touched)
        badge(ui, view.table, action, cell)


@steady
def _draw_arrow(ui: Painter, box: Box, icon: str, is_legal: bool, touched: Touched) -> None:
    theme = ui.theme
    ui.box(box, shade(ui, theme.surface, touched) if is_legal else None, 12, theme.line)
    ui.icon(icon, box.cx, box.cy + touched.pressed, 24, theme.ink if is_legal else theme.line)


def _draw_banner(ui: Ui, board: Box, view: BaseView) -> None:
    """How the phase ended, for the moment before the next screen."""
    run = view.state
    shown = ease_out(min(1, max(0, ui.motion.progress("linger") * 5 - 1.2)))
    hue = ui.theme.red if run.stage == OVER else ui.theme.green
    key = defeat(run) if run.stage == OVER else "cleared"
    box = Box.around(board.cx, board.cy + 16 * (1 - shown), 230, 52)
    ui.box(box, hue.ink, 26, alpha=shown)
    text = ui.t(f"merge.play.{key}")
    ui.text(text, box, 21, ui.theme.on_ink, bold=True, align="centre", alpha=shown, floating=True)
