"""Each stat's icon and colour, so that it looks the same wherever it appears."""

from climb.ui.theme import Colour, Hue, Theme, mix

ICONS = {"hp": "heart", "atk": "sword", "def": "shield", "gold": "circle-multiple"}
OVERKILL = -100
"""HP this low, which only a designer's rules reach, may be too long to print in full."""


def hue(theme: Theme, stat: str) -> Hue:
    return {"hp": theme.green, "atk": theme.red, "def": theme.blue, "gold": theme.gold}[stat]


def health_hue(theme: Theme, hp: int, max_hp: int) -> Hue:
    return theme.red if hp * 3 <= max_hp else theme.green


def card_edge(tint: Hue) -> Colour:
    return mix(tint.soft, tint.vivid, 0.45)


def signed(number: int) -> str:
    """With a true minus sign."""
    return str(number).replace("-", "−")
