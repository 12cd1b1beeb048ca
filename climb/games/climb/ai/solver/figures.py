"""The grid of `climb solve` as SVG charts. The browser never imports this."""

from climb.games.climb.ai.solver.printing import POLICY_NAMES, Grid
from climb.games.climb.game import CARDS
from climb.lab.charts import HeatMap, Series, heat_maps, line_chart
from climb.lab.charts.style import ACCENT, GOOD, MUTED

_PANELS = (
    ("best", "Best play wins", GOOD),
    ("random", "Random picks win", MUTED),
    ("gap", "The gap: how much choices matter", ACCENT),
)


def _rules(standard: bool) -> str:
    return "the standard rules" if standard else "a designer's rules"


def difficulty_map(grid: Grid, standard: bool) -> str:
    slopes, sizes = (sorted(set(dial)) for dial in zip(*grid, strict=True))
    panels = [
        HeatMap([[getattr(grid[slope, size], field) for slope in slopes] for size in sizes], title, colour)
        for field, title, colour in _PANELS
    ]
    return heat_maps(
        "Three-Card Climb: the difficulty map",
        panels,
        columns=[str(slope / 10) for slope in slopes],
        rows=[f"{size} cards" for size in sizes],
        x_label="Slope",
        subtitle=f"Exact chances under {_rules(standard)}.",
    )


def curves(grid: Grid, standard: bool) -> str:
    """At the default hand size, unless the grid has only another."""
    size = min((size for _, size in grid), key=lambda size: size != CARDS.default)
    by_slope = {slope / 10: odds for (slope, cards), odds in grid.items() if cards == size}
    series = [
        Series(name, [(slope, odds[index]) for slope, odds in by_slope.items()])
        for index, name in enumerate(POLICY_NAMES)
    ]
    return line_chart(
        "Three-Card Climb: where each strategy collapses",
        series,
        x_label="Slope",
        y_label="Chance to win",
        subtitle=f"Exact chances with {size} cards under {_rules(standard)}.",
    )
