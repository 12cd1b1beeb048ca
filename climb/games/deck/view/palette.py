"""Deck Climb's colours: a traveller's map by day, and a camp at night."""

from climb.ui.theme import DARK, LIGHT, Hue, Theme

_DAY = LIGHT._replace(
    background="#f3ecdd",
    surface="#fffcf4",
    sunken="#e8dfca",
    line="#d2c5a8",
    ink="#2a2420",
    muted="#61564a",
    accent=Hue("#1f5f8b", "#dcebf4", "#3a8cc4"),
)
_NIGHT = DARK._replace(
    background="#12151f",
    surface="#1e2433",
    sunken="#2a3245",
    line="#3d4760",
    accent=Hue("#8ecbf5", "#1d3a52", "#3a8cc4"),
)


def palette(theme: Theme) -> Theme:
    return _NIGHT if theme.dark else _DAY
