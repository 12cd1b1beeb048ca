"""The colours, the heading and the way to SVG that all charts share."""

import io
import re
import textwrap
import warnings
from collections.abc import Callable
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from climb.locales.numbers import chance_text

INK = "#1c2330"
MUTED = "#5b6577"
GRID = "#e4e7ee"
PAPER = "#ffffff"
ACCENT = "#2f5fd0"
DANGER = "#c2412d"
GOOD = "#12805c"
SERIES = (ACCENT, "#c96a00", GOOD, "#9347c4", DANGER, "#0b7f9c", "#a63d78", MUTED)
MARKERS = "osD^vPXh"

Format = Callable[[float], str]

_MARGIN = 0.25
_FONTS = "Inter, 'Segoe UI', 'Helvetica Neue', Arial, sans-serif"
_SETTINGS: dict[Any, Any] = {
    # Laid out in a wide font that matplotlib ships, so that whichever font the viewer has will fit.
    "font.family": "DejaVu Sans",
    "font.size": 10,
    "svg.fonttype": "none",
    "svg.hashsalt": "climb",
    "text.parse_math": False,
    "text.color": INK,
    "axes.labelcolor": MUTED,
    "axes.labelpad": 8,
    "axes.axisbelow": True,
    "axes.spines.left": False,
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.spines.bottom": False,
    "grid.color": GRID,
    "xtick.color": MUTED,
    "ytick.color": MUTED,
    "xtick.major.size": 0,
    "ytick.major.size": 0,
    "xtick.major.pad": 6,
    "ytick.major.pad": 6,
}


def percent(share: float) -> str:
    return chance_text(round(share, 12))  # a sum of floats may miss a certainty by a hair


def number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value + 0:.3g}"


def label(text: str, most: int = 36) -> str:
    """Anyone's text as a short label. XML cannot hold control characters."""
    short = text if len(text) <= most else text[: most - 1] + "…"
    return "".join(char if char.isprintable() else " " for char in short)


def value_axis(axes: Axes, name: str, format: Format) -> None:
    """Round ticks and grid lines on the `x` or `y` axis."""
    axis = axes.xaxis if name == "x" else axes.yaxis
    axis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    axis.set_major_formatter(FuncFormatter(lambda value, _: format(round(value, 12))))
    axis.grid(True)


def render(title: str, subtitle: str, size: tuple[float, float], draw: Callable[[Figure], None]) -> str:
    """Let `draw` fill an area of `size` inches under a heading. The same chart gives the same bytes."""
    width, body = size
    lines = textwrap.wrap(label(subtitle, 400), int(width * 13))
    heading = 0.6 + 0.2 * len(lines)
    height = body + heading
    with matplotlib.rc_context(), warnings.catch_warnings():
        matplotlib.rcdefaults()
        matplotlib.rcParams.update(_SETTINGS)
        # The text stays text, so a glyph that the layout font lacks is still drawn by the viewer.
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure = Figure((width, height), facecolor=PAPER)
        left, bottom = _MARGIN / width, 0.15 / height
        figure.set_layout_engine(
            "constrained", rect=(left, bottom, 1 - 2 * left, body / height - bottom), hspace=0.08
        )
        figure.text(left, 1 - 0.4 / height, label(title, 80), size=14, weight="bold")
        for index, line in enumerate(lines):
            figure.text(left, 1 - (0.65 + 0.2 * index) / height, line, color=MUTED)
        draw(figure)
        file = io.StringIO()
        metadata = {"Title": label(title, 80), "Date": None, "Creator": None, "Format": None, "Type": None}
        figure.savefig(file, format="svg", metadata=metadata)
    return re.sub(r"(<text style=\"[^\"]*)'DejaVu Sans'", rf"\1{_FONTS}", file.getvalue())
