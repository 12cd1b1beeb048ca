"""The heat map: 15 slopes by 3 hand sizes, folded into two blocks so that every cell fits a finger."""

from collections.abc import Callable
from functools import partial

from climb.games.climb.ai.solver.odds_grid import OddsGrid
from climb.games.climb.game import HAND_SIZES, SLOPES
from climb.locales.numbers import chance_text, points_text
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.theme import Colour, Theme, ink_on, mix
from climb.ui.typeset import Icon

Dials = tuple[int, int]
"""A slope in tenths and a hand size."""

_ROWS = 8
_HEADER = 18
_LABEL = 35
_SHADES = 7


def _heat(theme: Theme, measure: str, value: float) -> Colour:
    """The two chances share one scale, so that they can be compared."""
    value = round(value, 2)
    if measure == "gap":
        return mix(theme.surface, theme.accent.vivid, 0.8 * value if theme.dark else value)
    end = theme.green if value > 0.5 else theme.red
    return mix(theme.surface, mix(theme.gold.vivid, end.vivid, abs(2 * value - 1)), 0.5)


def draw_heat(
    ui: Ui, box: Box, odds_grid: OddsGrid, measure: str, chosen: Dials, choose: Callable[[Dials], object]
) -> None:
    blocks = box.columns(2, 8)
    for block in blocks:
        _draw_header(ui, block.cut_top(_HEADER)[0])
    rows = [row for block in blocks for row in block.cut_top(_HEADER)[1].rows(_ROWS)]
    for slope, row in zip(SLOPES, rows, strict=False):
        label, cells = row.cut_left(_LABEL)
        ink = ui.theme.ink if slope == chosen[0] else ui.theme.muted
        ui.text(str(slope / 10), label, 14, ink, bold=True, align="centre")
        for size, cell in zip(HAND_SIZES, cells.columns(len(HAND_SIZES)), strict=True):
            dials = slope, size
            _draw_cell(ui, cell, measure, odds_grid.get(measure, *dials), dials, dials == chosen, choose)
    _draw_scale(ui, rows[-1].cut_left(_LABEL)[1].inset(1, 6), measure)


def _draw_header(ui: Ui, box: Box) -> None:
    label, cells = box.cut_left(_LABEL)
    ui.text(ui.t("lab.map.slope"), label.inset(-1, 0), 12, ui.theme.muted, align="centre")
    for size, cell in zip(HAND_SIZES, cells.columns(len(HAND_SIZES)), strict=True):
        ui.text((Icon("cards"), f" {size}"), cell, 13, ui.theme.muted, bold=True, align="centre")


def _draw_cell(
    ui: Ui,
    box: Box,
    measure: str,
    value: float | None,
    dials: Dials,
    is_chosen: bool,
    choose: Callable[[Dials], object],
) -> None:
    theme, slope, size = ui.theme, dials[0] / 10, dials[1]
    fill, words = theme.sunken, "…"
    if value is not None:
        fill = _heat(theme, measure, value)
        words = (
            points_text(value, fine=True).lstrip("+") if measure == "gap" else chance_text(value, fine=True)
        )
    spoken = f"{ui.t('lab.map.setting', slope=slope, count=size)}: {words}"
    use = partial(choose, dials)
    pointed = ui.control(
        f"cell:{slope}:{size}", spoken, box, use, selected=is_chosen, radius=9, compact=True
    ).pointed
    if is_chosen or pointed:
        ui.box(box, None, 11, theme.ink if is_chosen else theme.muted, 2.5)
    ui.box(box.inset(4 if is_chosen or pointed else 1), fill, 7, mix(fill, theme.ink, 0.08))
    ui.text(words.rstrip("%"), box.inset(5), 13, ink_on(fill), bold=is_chosen, align="centre")


def _draw_scale(ui: Ui, box: Box, measure: str) -> None:
    ramp, words = box.inset(0, 2).cut_top(10, 2)
    for index, step in enumerate(ramp.columns(_SHADES, 2)):
        ui.box(step, _heat(ui.theme, measure, index / (_SHADES - 1)), 3)
    ui.text("0", words, 12, ui.theme.muted)
    ui.text(ui.t("lab.map.points") if measure == "gap" else "%", words, 12, ui.theme.muted, align="centre")
    ui.text("100", words, 12, ui.theme.muted, align="right")
