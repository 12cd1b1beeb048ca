"""Each stat's icon and colour, so that it looks the same wherever it appears."""

from climb.ui.theme import Hue, Theme

ICONS = {"hp": "heart", "atk": "sword", "def": "shield", "gold": "circle-multiple"}
OVERKILL = -100
"""HP this low, which only a designer's rules reach, may be too long to print in full."""


def hue(theme: Theme, stat: str) -> Hue:
    return {"hp": theme.green, "atk": theme.red, "def": theme.blue, "gold": theme.gold}[stat]


def signed(number: int) -> str:
    """With a true minus sign."""
    return str(number).replace("-", "−")
