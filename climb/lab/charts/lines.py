"""Line charts."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from climb.lab.charts.style import MARKERS, SERIES, Format, label, number, percent, render, value_axis

_MOST_MARKS = 20


class Series(NamedTuple):
    name: str
    points: Sequence[tuple[float, float]]
    band: Sequence[tuple[float, float]] = ()
    """The low and high end of an interval around each point."""


def line_chart(
    title: str,
    series: Sequence[Series],
    *,
    x_label: str = "",
    y_label: str = "",
    subtitle: str = "",
    format: Format = percent,
) -> str:
    """Lines that differ in marker as well as colour. With `percent`, the axis runs from 0 to 100%."""
    xs = sorted({x for line in series for x, _ in line.points})

    def draw(figure: Figure) -> None:
        axes = figure.subplots()
        handles = []
        for line, colour, marker in zip(series, cycle(SERIES), cycle(MARKERS)):
            x, y = [point[0] for point in line.points], [point[1] for point in line.points]
            every = 1 + len(x) // _MOST_MARKS
            handles += axes.plot(x, y, color=colour, lw=2, marker=marker, ms=5, markevery=every)
            if line.band:
                lows, highs = zip(*line.band, strict=True)
                axes.fill_between(x, lows, highs, color=colour, alpha=0.11, lw=0)
        if len(xs) <= 16:
            axes.set_xticks(xs, [number(x) for x in xs])
        else:
            axes.xaxis.set_major_locator(MaxNLocator(12, integer=all(x == int(x) for x in xs)))
        if format is percent:
            axes.set_ylim(-0.03, 1.03)
        value_axis(axes, "y", format)
        axes.set(xlabel=label(x_label, 80), ylabel=label(y_label, 60))
        names = [label(line.name, 28) for line in series]
        axes.legend(handles, names, loc="upper left", bbox_to_anchor=(1.01, 1), frameon=False, labelspacing=1)

    return render(title, subtitle, (8.5, max(3.9, 0.3 * len(series) + 1)), draw)
