"""Estimates with their confidence intervals, one a row."""

from collections.abc import Sequence
from typing import NamedTuple

from matplotlib.figure import Figure

from climb.lab.charts.style import (
    ACCENT,
    INK,
    MUTED,
    PAPER,
    Format,
    label,
    percent,
    render,
    value_axis,
)


class Interval(NamedTuple):
    name: str
    value: float
    low: float
    high: float
    colour: str = ACCENT


def interval_chart(
    title: str,
    rows: Sequence[Interval],
    *,
    x_label: str = "",
    subtitle: str = "",
    format: Format = percent,
    baseline: float | None = None,
) -> str:
    """A dot and a bar for each row, top first. `baseline` marks the value that means no difference."""

    def draw(figure: Figure) -> None:
        axes = figure.subplots()
        beside = axes.get_yaxis_transform()
        for y, row in enumerate(rows):
            axes.plot([row.low, row.high], [y, y], c=row.colour, alpha=0.3, lw=7, solid_capstyle="round")
            axes.plot([row.value], [y], "o", c=row.colour, ms=8, mec=PAPER)
            axes.text(1.02, y, format(row.value), transform=beside, va="center", weight="bold")
        if baseline is not None:
            axes.axvline(baseline, color=MUTED, lw=1, zorder=1)
        elif format is percent:
            axes.set_xlim(-0.02, 1.02)
        value_axis(axes, "x", format)
        axes.set_yticks(range(len(rows)), [label(row.name) for row in rows], color=INK)
        axes.set(ylim=(len(rows) - 0.4, -0.6), xlabel=label(x_label, 80))

    pitch = 0.36 if len(rows) <= 10 else 0.25
    return render(title, subtitle, (7.5, pitch * len(rows) + 0.9), draw)
