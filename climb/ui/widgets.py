"""The shared controls and small displays. Each is a function that draws into a box."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from climb.ui.controls import Drag, Notches
from climb.ui.frame import Column, Touched, Ui
from climb.ui.geometry import MARGIN, Box
from climb.ui.painter import Align, Painter, steady
from climb.ui.shapes import placed
from climb.ui.theme import Colour, Hue, mix
from climb.ui.typeset import Content, Icon

RADIUS = 12
_KNOB = 10

Action = Callable[[], object]


def panel(ui: Painter, box: Box, fill: Colour | None = None, radius: float = RADIUS + 2) -> None:
    ui.box(box, fill or ui.theme.surface, radius)


def shade(ui: Painter, fill: Colour, touched: Touched) -> Colour:
    """A control's fill, answering the pointer."""
    return (
        mix(fill, ui.theme.ink, 0.14 if touched.pressed else 0.06)
        if touched.hovered or touched.pressed
        else fill
    )


def button(
    ui: Ui,
    target_id: str,
    label: str,
    box: Box,
    on_use: Action | None,
    *,
    style: Literal["primary", "soft", "plain"] = "plain",
    icon: str | None = None,
    hue: Hue | None = None,
    size: float = 15,
    selected: bool | None = None,
    inset: float = 0,
) -> Touched:
    """A button, drawn `inset` within its target. Without `on_use` it is disabled and is no target."""
    is_enabled = on_use is not None and not ui.is_inert
    touched = ui.control(target_id, label, box, on_use, selected=selected) if is_enabled else Touched()
    content: Content = label if icon is None else (Icon(icon), " ", label)
    _draw_button(ui, box.inset(inset), content, size, style if is_enabled else None, hue, selected, touched)
    return touched


@steady
def _draw_button(
    ui: Painter,
    box: Box,
    content: Content,
    size: float,
    style: str | None,
    hue: Hue | None,
    selected: bool | None,
    touched: Touched,
) -> None:
    """A disabled button has no style."""
    theme = ui.theme
    hue = hue or theme.accent
    if style is None:
        fill, ink, border = theme.sunken, theme.muted, None
    elif style == "primary":
        fill, ink, border = hue.ink, theme.on_ink, None
    elif style == "soft" or selected:
        fill, ink, border = hue.soft, hue.ink, hue.ink if selected else None
    else:
        fill, ink, border = theme.surface, theme.ink, theme.line
    face = box.move(0, touched.pressed)
    ui.box(face, shade(ui, fill, touched), RADIUS, border, 1.5 if selected else 1)
    ui.text(content, face.inset(6, 2), size, ink, bold=True, align="centre")


def icon_button(
    ui: Ui,
    target_id: str,
    label: str,
    box: Box,
    icon: str,
    on_use: Action | None,
    *,
    selected: bool | None = None,
) -> None:
    """A bare icon. Its label shows as a tooltip, and is what a screen reader says."""
    theme = ui.theme
    if on_use is None:
        ui.icon(icon, box.cx, box.cy, 22, theme.line)
        return
    touched = ui.control(target_id, label, box, on_use, selected=selected, radius=22)
    if selected or touched.hovered or touched.pressed:
        ui.circle(box.cx, box.cy, 19, theme.accent.soft if selected else theme.sunken)
    ui.icon(icon, box.cx, box.cy + touched.pressed, 22, theme.accent.ink if selected else theme.muted)
    if (touched.hovered and not ui.controls.clicked) or touched.focused:
        ui.later(lambda: tooltip(ui, label, box))


def word_button(
    ui: Ui,
    target_id: str,
    word: str,
    box: Box,
    icon: str,
    on_use: Action | None,
    *,
    selected: bool | None = None,
    label: str | None = None,
) -> None:
    """An icon over one short word, for a bar. `label` is what a screen reader says, if that is more."""
    touched = ui.control(target_id, label or word, box, on_use, selected=selected) if on_use else Touched()
    _draw_word_button(ui, box, word, icon, 1 if on_use else 0.35, selected, touched)


@steady
def _draw_word_button(
    ui: Painter, box: Box, word: str, icon: str, alpha: float, selected: bool | None, touched: Touched
) -> None:
    theme, ink = ui.theme, ui.theme.accent.ink if selected else ui.theme.muted
    if selected or touched.hovered or touched.pressed:
        ui.box(box.inset(1), theme.accent.soft if selected else theme.sunken, 10)
    ui.icon(icon, box.cx, box.cy - 7 + touched.pressed, 21, ink, alpha)
    ui.text(word, Box(box.x, box.cy + 4, box.w, 16), 12, ink, align="centre", alpha=alpha)


def tooltip(ui: Ui, content: Content, anchor: Box, width: float = 260) -> None:
    """A note beside `anchor`. Draw it through `ui.later`, so that it lies on top."""
    inner = min(width, ui.text_width(content, 13) + 1)
    w, h = inner + 20, ui.text_height(content, inner, 13) + 12
    x = max(MARGIN / 2, min(ui.canvas.w - MARGIN / 2 - w, anchor.cx - w / 2))
    box = Box(x, anchor.y - h - 4 if anchor.y - h - 4 > 0 else anchor.bottom + 2, w, h)
    ui.cover(box, blocks=False)
    ui.box(box, ui.theme.ink, 8)
    ui.text(content, Box(x + 10, box.y + 6, inner, h - 12), 13, ui.theme.background, wrap=True)


def segmented(
    ui: Ui,
    prefix: str,
    box: Box,
    choices: Sequence[tuple[str, str]],
    chosen: str,
    choose: Callable[[str], object],
) -> None:
    """One of a few `(value, label)` choices. Their ids are `prefix:value`."""
    theme = ui.theme
    ui.box(box, theme.sunken, RADIUS)
    cells = box.columns(len(choices))
    for cell, (value, _) in zip(cells, choices, strict=True):
        if value == chosen:
            offset = ui.motion.ease(("segment", prefix), cell.x - box.x)
            ui.box(Box(box.x + offset, box.y, cell.w, cell.h).inset(3), theme.surface, RADIUS - 3)
    for cell, (value, label) in zip(cells, choices, strict=True):
        touched = ui.control(
            f"{prefix}:{value}", label, cell, partial(choose, value), selected=value == chosen
        )
        ink = theme.accent.ink if value == chosen else theme.ink if touched.hovered else theme.muted
        ui.text(label, cell.inset(5, 2), 13, ink, bold=value == chosen, align="centre")


def slider(ui: Ui, target_id: str, label: str, box: Box, notches: Notches, *, enabled: bool = True) -> None:
    """The label and value over a track. The box's left end is the first notch and its right the last."""
    last = max(1, notches.total - 1)

    def drag(moment: Drag) -> None:
        if moment.phase != "cancel":
            ui.controls.activate(target_id, round((moment.x - box.x - _KNOB) / (box.w - 2 * _KNOB) * last))

    touched = ui.control(target_id, label, box, on_drag=drag, notches=notches) if enabled else Touched()
    share = ui.motion.ease(("slider", target_id), notches.current / last, 100)
    _draw_slider(ui, box, label, notches.text, share, notches.total, enabled, touched.pointed)


@steady
def _draw_slider(
    ui: Painter, box: Box, label: str, text: str, share: float, notches: int, enabled: bool, pointed: bool
) -> None:
    theme, left, length, y = ui.theme, box.x + _KNOB, box.w - 2 * _KNOB, box.cy + 10
    ink, knob = theme.accent.ink if enabled else theme.muted, left + length * share
    heading = Box(box.x + 2, box.cy - 21, box.w - 4, 18)
    taken = ui.text(text, heading, 14, ink, bold=True, align="right")
    ui.text(label, heading.cut_right(taken.w, 4)[1], 12, theme.muted)
    ui.box(Box(left - 3, y - 3, length + 6, 6), theme.line, 3)
    ui.box(Box(left - 3, y - 3, knob - left + 6, 6), ink, 3)
    if 1 < notches <= 6:
        for notch in range(notches):
            x = left + length * notch / (notches - 1)
            ui.circle(x, y, 5, ink if x <= knob else theme.line)
    ui.circle(knob, y, _KNOB, ink)
    if enabled:
        ui.circle(knob, y, 3 if pointed else 5.5, theme.surface)
    else:
        ui.icon("lock", knob, y, 13, theme.surface)


@steady
def meter(ui: Painter, box: Box, share: float, colour: Colour, track: Colour | None = None) -> None:
    """A bar filled to a share from 0 to 1."""
    ui.box(box, track or ui.theme.sunken, box.h / 2)
    if share > 0:
        ui.box(Box(box.x, box.y, max(box.h, box.w * min(1.0, share)), box.h), colour, box.h / 2)


@steady
def chip(ui: Painter, content: Content, box: Box, hue: Hue, size: float = 12, align: Align = "left") -> Box:
    """A pill as wide as its text, placed within `box`. Returns the pill's box."""
    width = min(box.w, ui.text_width(content, size, bold=True) + 16)
    x = {"left": box.x, "centre": box.cx - width / 2, "right": box.right - width}[align]
    pill = Box(x, box.y, width, box.h)
    ui.box(pill, hue.soft, box.h / 2)
    ui.text(content, pill.inset(6, 0), size, hue.ink, bold=True, align="centre")
    return pill


@steady
def figure(ui: Painter, box: Box, label: Content, value: Content, colour: Colour | None = None) -> None:
    """A panel with a large value over its small label."""
    panel(ui, box, radius=RADIUS)
    ui.text(value, Box(box.x + 4, box.cy - 20, box.w - 8, 24), 19, colour, bold=True, align="centre")
    ui.text(label, Box(box.x + 3, box.cy + 4, box.w - 6, 15), 12, ui.theme.muted, align="centre")


@steady
def picture(
    ui: Painter, box: Box, art: str, grid: tuple[float, float] = (180, 110), radius: float = 14
) -> None:
    """A poster that covers a box of any shape, with rounded corners. It must lie on the background."""
    zoom = max(box.w / grid[0], box.h / grid[1])
    ui.svg(placed(art, (box.w - grid[0] * zoom) / 2, (box.h - grid[1] * zoom) / 2, zoom), box)
    with ui.clip(box):
        ui.box(box.inset(-radius / 2), None, radius * 1.5, ui.theme.background, radius / 2)


def heading(ui: Painter, column: Column, content: Content) -> None:
    ui.text(content, column.take(22, gap=4), 15, bold=True)


def paragraph(
    ui: Painter,
    column: Column,
    content: Content,
    size: float = 14,
    colour: Colour | None = None,
    gap: float = 12,
) -> None:
    """Wrapped text that takes as much of a column as it needs."""
    box = column.take(ui.text_height(content, column.w, size), gap)
    ui.text(content, box, size, colour or ui.theme.muted, wrap=True, valign="top")
