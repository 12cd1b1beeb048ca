"""Charts in one style. Each function returns the text of an SVG file."""

from climb.lab.charts.heat import HeatMap, heat_maps
from climb.lab.charts.intervals import Interval, interval_chart
from climb.lab.charts.lines import Series, line_chart
from climb.lab.charts.style import percent

__all__ = ["HeatMap", "Interval", "Series", "heat_maps", "interval_chart", "line_chart", "percent"]
