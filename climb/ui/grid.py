"""A board: a tray with a well for each cell."""

from functools import lru_cache

from climb.ui.geometry import Box
from climb.ui.painter import Painter, steady
from climb.ui.theme import Colour


@lru_cache(maxsize=16)
def cells(box: Box, columns: int, rows: int, gap: float = 4) -> list[Box]:
    """The wells, in reading order."""
    return box.inset(gap).grid(columns, rows, gap)


@steady
def grid(
    ui: Painter,
    box: Box,
    columns: int,
    rows: int,
    gap: float = 4,
    radius: float = 6,
    colours: tuple[Colour, Colour] | None = None,
) -> list[Box]:
    """Draw the tray and its wells in these `colours`, on the background, and return the `cells`."""
    tray, well = colours or (ui.theme.surface, ui.theme.sunken)

    def draw(painter: Painter, area: Box) -> None:
        painter.box(area, ui.theme.background)
        painter.box(area, tray, radius + gap)
        for cell in cells(area, columns, rows, gap):
            painter.box(cell, well, radius)

    # One picture, as pieces may slide over it all the time.
    key = ("kit grid", columns, rows, gap, radius, tray, well)
    ui.place(ui.sprite(key, box.w, box.h, draw), box.cx, box.cy)
    return cells(box, columns, rows, gap)
