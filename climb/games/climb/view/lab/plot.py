"""What the lab's charts share: an axis of chances, and a bar to show while the solver works."""

from typing import NamedTuple

from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.widgets import meter

AXIS_WIDTH = 36


class Plot(NamedTuple):
    area: Box
    floor: float = 0.0
    """The chance at the bottom. The top is always 1."""

    def y(self, chance: float) -> float:
        return self.area.bottom - self.area.h * (chance - self.floor) / (1 - self.floor)


def draw_axis(ui: Ui, plot: Plot) -> None:
    """Grid lines across the plot, with their labels in the `AXIS_WIDTH` to its left."""
    area = plot.area
    for chance in (plot.floor, (plot.floor + 1) / 2, 1.0):
        y = plot.y(chance)
        ui.box(Box(area.x, y - 0.5, area.w, 1), ui.theme.line)
        label = Box(area.x - AXIS_WIDTH - 2, y - 8, AXIS_WIDTH - 2, 16)
        ui.text(f"{chance:.0%}", label, 12, ui.theme.muted, align="right")


def draw_progress(ui: Ui, box: Box, share: float) -> None:
    words, bar = box.cut_top(18, 4)
    ui.text(ui.t("climb.solving"), words, 13, ui.theme.muted)
    ui.text(f"{share:.0%}", words, 13, ui.theme.muted, align="right")
    meter(ui, bar.cut_top(6)[0], share, ui.theme.accent.vivid, ui.theme.line)
