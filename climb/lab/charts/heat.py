"""Heat maps with the value written in every cell."""

from collections.abc import Sequence
from typing import NamedTuple

from matplotlib.axes import Axes
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from climb.lab.charts.style import ACCENT, PAPER, Format, label, percent, render

_EMPTY = to_rgb("#f3f5f9")
_DEEPEST = 0.68
"""The strongest tint on which dark text keeps a contrast of 4.5:1."""


class HeatMap(NamedTuple):
    values: Sequence[Sequence[float | None]]
    """By row, top first. None leaves a cell blank."""
    title: str = ""
    colour: str = ACCENT
    low: float = 0.0
    high: float = 1.0
    """The value that gets the deepest colour."""
    format: Format = percent


def heat_maps(
    title: str,
    maps: Sequence[HeatMap],
    *,
    columns: Sequence[str],
    rows: Sequence[str],
    x_label: str = "",
    y_label: str = "",
    subtitle: str = "",
) -> str:
    """One or more maps over the same grid, one above the other."""

    def draw(figure: Figure) -> None:
        for axes, heat_map in zip(figure.subplots(len(maps), squeeze=False)[:, 0], maps, strict=True):
            _draw_cells(axes, heat_map)
            axes.set(xlim=(-0.5, len(columns) - 0.5), ylim=(len(rows) - 0.5, -0.5), ylabel=label(y_label))
            axes.set_xticks(range(len(columns)), [label(column) for column in columns])
            axes.set_yticks(range(len(rows)), [label(row) for row in rows])
            axes.set_title(label(heat_map.title, 80), loc="left", size=11, weight="bold")
        figure.axes[-1].set_xlabel(label(x_label, 80))

    cell = max(0.56, 0.09 * max(len(label(column)) for column in columns) + 0.1)
    width = 1.2 + 0.08 * max(len(label(row)) for row in rows) + cell * len(columns)
    panel = 0.38 * len(rows) + 0.35 + 0.35 * any(heat_map.title for heat_map in maps)
    return render(title, subtitle, (max(width, 7.5), panel * len(maps) + 0.45), draw)


def _draw_cells(axes: Axes, heat_map: HeatMap) -> None:
    full = to_rgb(heat_map.colour)
    for y, row in enumerate(heat_map.values):
        for x, value in enumerate(row):
            if value is None:
                continue
            strength = min(1.0, max(0.0, (value - heat_map.low) / (heat_map.high - heat_map.low or 1)))
            tint = strength * _DEEPEST
            red, green, blue = (pale + (deep - pale) * tint for pale, deep in zip(_EMPTY, full, strict=True))
            axes.add_patch(Rectangle((x - 0.5, y - 0.5), 1, 1, fc=(red, green, blue), ec=PAPER, lw=2))
            axes.text(x, y, heat_map.format(value), ha="center", va="center", size=9)
