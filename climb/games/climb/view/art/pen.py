"""The outline, shadow and highlight that all of the Climb's figures share."""

from climb.ui.shapes import faint, outlined, shape, stroke

INK, WHITE, CREAM, GOLD = "#2a2140", "#ffffff", "#f8e6c4", "#ffc93c"


def figure(*parts: str, width: float = 1.5) -> str:
    return outlined("".join(parts), INK, width)


def shadow(path: str) -> str:
    return faint(shape(path, INK), 0.2)


def shine(path: str, width: float = 3) -> str:
    return faint(stroke(path, WHITE, width), 0.55)


def line(path: str, width: float = 2) -> str:
    return stroke(path, INK, width)
