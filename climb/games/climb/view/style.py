"""The Climb's palette, and each stat's icon and colour, so that it looks the same wherever it appears."""

from typing import NamedTuple

from climb.ui.theme import Colour, Hue, Theme

ICONS = {"hp": "heart", "atk": "sword", "def": "shield", "gold": "circle-multiple"}
OVERKILL = -100
"""HP this low, which only a designer's rules reach, may be too long to print in full."""
PLATE = "#2a2140"
"""Behind the words that stand in the scene, which take the dark theme's inks by day too."""


class Palette(NamedTuple):
    rock: Colour
    """The foot of the stair, on which the rest of the screen lies."""
    tablet: Colour
    groove: Colour


def palette(theme: Theme) -> Palette:
    return (
        Palette("#1a1730", "#2a2648", "#120f24") if theme.dark else Palette("#f0e2c8", "#fffaf0", "#d9c4a0")
    )


def hue(theme: Theme, stat: str) -> Hue:
    return {"hp": theme.green, "atk": theme.red, "def": theme.blue, "gold": theme.gold}[stat]


def health_hue(theme: Theme, hp: int, max_hp: int) -> Hue:
    return theme.red if hp * 3 <= max_hp else theme.green
