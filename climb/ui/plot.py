"""The axis of every chart of chances."""

from collections.abc import Sequence

from climb.ui.geometry import Box
from climb.ui.painter import Painter

AXIS_WIDTH = 36


def chance_y(area: Box, chance: float) -> float:
    return area.bottom - area.h * chance


def chance_axis(
    ui: Painter,
    area: Box,
    ticks: Sequence[float] = (0, 0.5, 1),
    labelled: bool = True,
    names: Sequence[str] = (),
) -> None:
    """Grid lines across `area`, with their `names` or percentages in the `AXIS_WIDTH` to its left."""
    for chance, name in zip(ticks, names or [f"{tick:.0%}" for tick in ticks], strict=True):
        y = chance_y(area, chance)
        ui.box(Box(area.x, y - 0.5, area.w, 1), ui.theme.line)
        if labelled:
            label = Box(area.x - AXIS_WIDTH - 8, y - 8, AXIS_WIDTH + 4, 16)
            ui.text(name, label, 12, ui.theme.muted, align="right")
