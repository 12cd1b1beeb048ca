"""The review's chart: the chance to win as steps, with one bar for each deal and one for each pick."""

from collections.abc import Callable, Sequence

from climb.games.climb.ai.solver.review import Grade, Turn, lowest_chance
from climb.games.climb.view.lab.plot import AXIS_WIDTH, Plot, draw_axis
from climb.ui.controls import Drag, Notches
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.theme import Hue, Theme, mix
from climb.ui.typeset import Icon
from climb.ui.widgets import panel

GRADE_ICONS: dict[Grade, str] = {
    "best": "star",
    "fine": "check",
    "slip": "help-circle",
    "mistake": "alert",
    "blunder": "close-octagon",
}
CAUSE_ICONS = {"luck": "dice-5", "dials": "tune-variant", "pick": "gesture-tap"}
_WIDEST_BAR = 16
_VISIBLE = 0.002
"""The least share of the plot's height that gets a bar."""
_FLOORS = (0.98, 0.9, 0.6, 0.0)
"""A run that was never in much danger gets a closer look."""


def grade_hue(theme: Theme, grade: Grade) -> Hue:
    return {"slip": theme.gold, "mistake": theme.orange, "blunder": theme.red}.get(grade, theme.green)


def cause_hue(theme: Theme, cause: str) -> Hue:
    return {"luck": theme.teal, "dials": theme.purple, "pick": theme.red}[cause]


def changes(turn: Turn, with_dials: bool) -> dict[str, float]:
    """What moved the chance in one round, in the order of its bars."""
    return ({"dials": turn.dials} if with_dials else {}) | {"luck": turn.luck, "pick": -turn.cost}


def draw_waterfall(
    ui: Ui, box: Box, turns: Sequence[Turn], shown: int, show: Callable[[int], object]
) -> None:
    theme = ui.theme
    panel(ui, box)
    heading, rest = box.inset(10, 8).cut_top(18, 12)
    foot, chart = rest.cut_left(AXIS_WIDTH)[1].cut_bottom(34, 6)
    floor = next(each for each in _FLOORS if each <= lowest_chance(turns))
    plot, slots = Plot(chart, floor), chart.columns(len(turns))
    with_dials = any(abs(turn.dials) > _VISIBLE * (1 - floor) for turn in turns)
    _draw_heading(ui, heading, list(changes(turns[0], with_dials)))

    def drag(moment: Drag) -> None:
        if moment.phase != "cancel":
            ui.controls.activate("round", int((moment.x - chart.x) // slots[0].w))

    area = Box(chart.x, chart.y - 6, chart.w, foot.bottom - chart.y + 9)
    notches = Notches(shown, len(turns), str(turns[shown].round), show)
    ui.control("round", ui.t("lab.review.choose"), area, on_drag=drag, notches=notches, radius=8)
    marker = ui.motion.ease("review round", slots[shown].x, 140)
    ui.box(Box(marker, area.y, slots[0].w, area.h), theme.accent.soft, 8)
    draw_axis(ui, plot)
    grown = ui.motion.ease("review bars", 1, 250, start=0)
    with ui.clip(Box(area.x, area.y, area.w * grown, area.h)):
        for turn, slot in zip(turns, slots, strict=True):
            _draw_steps(ui, plot, slot, turn, with_dials)
    for index, (turn, cell) in enumerate(zip(turns, foot.columns(len(turns)), strict=True)):
        grade, number = cell.rows(2)
        ink = grade_hue(theme, turn.grade).ink
        ui.icon(GRADE_ICONS[turn.grade], grade.cx, grade.cy, min(15, cell.w - 1), ink)
        if cell.w >= 18 or turn.round % 5 == 0:
            ink = theme.accent.ink if index == shown else theme.muted
            ui.text(str(turn.round), number.inset(-6, 0), 12, ink, bold=index == shown, align="centre")


def _draw_heading(ui: Ui, box: Box, causes: Sequence[str]) -> None:
    ui.text(ui.t("lab.review.chart"), box, 13, bold=True)
    for cause in reversed(causes):
        hue = cause_hue(ui.theme, cause)
        key = (Icon(CAUSE_ICONS[cause], hue.vivid), " ", ui.t(f"lab.review.{cause}"))
        box = box.cut_right(ui.text(key, box, 12, hue.ink, bold=True, align="right").w, 10)[1]


def _draw_steps(ui: Ui, plot: Plot, slot: Box, turn: Turn, with_dials: bool) -> None:
    theme, moves = ui.theme, changes(turn, with_dials)
    width = min(_WIDEST_BAR, slot.w * 0.8 / len(moves))
    level, start = turn.after - sum(moves.values()), slot.x
    for (cause, change), lane in zip(moves.items(), slot.columns(len(moves)), strict=True):
        height = abs(plot.y(level + change) - plot.y(level))
        if height > _VISIBLE * plot.area.h:
            bar = Box(lane.cx - width / 2, plot.y(level + max(0, change)) - 1, width, height + 2)
            _draw_level(ui, plot, start, bar.x, level)
            ui.box(bar, cause_hue(theme, cause).vivid, 2)
            if bar.h >= 12 and bar.w >= 8:
                tip = mix(cause_hue(theme, cause).vivid, "#000000", 0.6)
                arrow, y = ("menu-up", bar.y + 5) if change > 0 else ("menu-down", bar.bottom - 5)
                ui.icon(arrow, bar.cx, y, 16, tip)
            start = bar.right
        level += change
    _draw_level(ui, plot, start, slot.right, level)


def _draw_level(ui: Ui, plot: Plot, left: float, right: float, chance: float) -> None:
    # Half a unit more at each end, so that rounding to pixels leaves no gap between neighbours.
    ui.box(Box(left - 0.5, plot.y(chance) - 1, right - left + 1, 2), ui.theme.ink)
