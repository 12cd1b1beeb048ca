"""A burst of paper for a win."""

from math import cos, sin

from climb.ui.frame import Ui
from climb.ui.geometry import Box

_PIECES, _MS = 20, 1100
_FALL = 330


def confetti(ui: Ui, x: float, y: float) -> None:
    """Thrown once from this point, when it first appears, over the rest of the screen."""
    eased = ui.motion.ease("confetti", 1, _MS, start=0)
    if eased < 1:
        ui.later(lambda: _draw(ui, x, y, eased))


def _draw(ui: Ui, x: float, y: float, eased: float) -> None:
    theme = ui.theme
    hues = (theme.gold, theme.pink, theme.teal, theme.accent, theme.green, theme.orange)
    time = 1 - (1 - eased) ** (1 / 3)
    for index in range(_PIECES):
        # Golden-ratio steps spread the pieces evenly with no random numbers.
        across, up = index * 0.618 % 1, index * 0.382 * 1.7 % 1
        cx = x + (ui.canvas.w * (0.04 + 0.92 * across) - x) * eased + 7 * sin(9 * time + index)
        cy = y - (20 + 110 * up) * eased + _FALL * time * time * (0.6 + 0.6 * up)
        height = 2 + round(9 * abs(cos(11 * time + index)))
        ui.box(Box.around(cx, cy, 8, height), hues[index % len(hues)].vivid, alpha=min(1.0, 4 * (1 - time)))
