"""Controls for forms: text, numbers and rows that lead somewhere."""

from collections.abc import Callable
from functools import partial

from climb.ui.controls import Typing
from climb.ui.frame import Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.typeset import Content
from climb.ui.widgets import RADIUS, Action, shade

_LONGEST_SHOWN = 120


def text_field(
    ui: Ui, target_id: str, label: str, box: Box, typing: Typing, *, centred: bool = False
) -> None:
    """In a browser a real input lies over it, so that phone keyboards and input methods work."""
    theme = ui.theme
    touched = ui.control(target_id, label, box, partial(ui.controls.focus, target_id), typing=typing)
    ui.box(box, theme.surface, RADIUS, theme.accent.ink if touched.focused else theme.line)
    shown = " ".join(typing.text[-_LONGEST_SHOWN if touched.focused else 0 :][:_LONGEST_SHOWN].split())
    ui.text(
        shown + "|" * touched.focused or label,
        box.inset(4 if centred else 12, 4).cut_top(TOUCH - 8)[0],
        15,
        theme.ink if shown else theme.muted,
        bold=centred,
        align="centre" if centred else "left",
        ellipsis=True,
    )


def stepper(
    ui: Ui, target_id: str, label: str, box: Box, typing: Typing, step: Callable[[int], object]
) -> None:
    """A number that can be typed, between `ID:less` and `ID:more`."""
    less, rest = box.cut_left(TOUCH)
    more, middle = rest.cut_right(TOUCH)
    for way, cell, name, icon in ((-1, less, "less", "minus"), (1, more, "more", "plus")):
        said = ui.t(f"shell.field.{name}", label=label)
        touched = ui.control(f"{target_id}:{name}", said, cell, partial(step, way))
        ui.circle(cell.cx, cell.cy, 17, shade(ui, ui.theme.accent.soft, touched))
        ui.icon(icon, cell.cx, cell.cy, 20, ui.theme.accent.ink)
        if way < 0:
            text_field(ui, target_id, label, middle, typing, centred=True)


def link_row(
    ui: Ui, target_id: str, title: str, box: Box, on_use: Action, note: Content = "", marked: bool = False
) -> None:
    """A title, over a note if there is one, that opens something."""
    theme = ui.theme
    touched = ui.control(target_id, title, box, on_use)
    ui.box(box, shade(ui, theme.gold.soft if marked else theme.surface, touched), RADIUS)
    arrow, words = box.inset(12, 6).cut_right(20, 4)
    ui.icon("pencil" if marked else "chevron-right", arrow.cx, arrow.cy, 20, theme.muted)
    first, second = words.cut_top(22) if note else (words, words)
    ui.text(title, first, 15, bold=True, ellipsis=True)
    if note:
        fits = ui.text_height(note, second.w, 12) <= second.h
        ui.text(note, second, 12, theme.muted, wrap=fits, ellipsis=not fits)
