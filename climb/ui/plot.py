"""The axis of every chart of chances."""

from collections.abc import Iterable

from climb.ui.geometry import Box
from climb.ui.painter import Painter

AXIS_WIDTH = 36


def chance_y(area: Box, chance: float) -> float:
    return area.bottom - area.h * chance


def chance_axis(ui: Painter, area: Box, ticks: Iterable[float] = (0, 0.5, 1), labelled: bool = True) -> None:
    """Grid lines across `area`, with their labels in the `AXIS_WIDTH` to its left."""
    for chance in ticks:
        y = chance_y(area, chance)
        ui.box(Box(area.x, y - 0.5, area.w, 1), ui.theme.line)
        if labelled:
            label = Box(area.x - AXIS_WIDTH - 2, y - 8, AXIS_WIDTH - 2, 16)
            ui.text(f"{chance:.0%}", label, 12, ui.theme.muted, align="right")
