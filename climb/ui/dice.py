"""A die, which tumbles when it is rolled."""

from functools import partial

from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.motion import Motion, arc, shake
from climb.ui.painter import Label, Painter
from climb.ui.theme import Hue

_PIPS = ((), (4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))
"""Their cells, of nine."""


def roll(motion: Motion, number: int = 0) -> None:
    """Set the die with this number tumbling."""
    motion.start(("die", number), 250)


def die(ui: Ui, box: Box, face: int, hue: Hue | None = None, number: int = 0) -> None:
    """As large as fits the box. It shows pips up to six, then digits, and 0 is blank."""
    side, hue = min(box.w, box.h), hue or ui.theme.accent
    progress = ui.motion.progress(("die", number))
    sprite = ui.sprite(("kit die", face, hue), side, side, partial(_draw, face, hue))
    ui.place(sprite, box.cx, box.cy - side * 0.1 * arc(progress), angle=6 * round(3 * shake(progress)))


def _draw(face: int, hue: Hue, ui: Painter, box: Box) -> None:
    top = box.cut_bottom(box.h * 0.06)[1]
    ui.box(box, hue.ink, box.w * 0.2)
    ui.box(top, hue.soft, box.w * 0.2, hue.ink, 2)
    if face not in range(len(_PIPS)):
        ui.text(str(face), top, box.w * 0.5, hue.ink, bold=True, align="centre")
        return
    cells = top.inset(box.w * 0.13).grid(3, 3)
    for pip in _PIPS[face]:
        ui.circle(cells[pip].cx, cells[pip].cy, box.w * 0.085, hue.ink)
    if face:
        ui.labels.append(Label(str(face), None))  # for screen readers
