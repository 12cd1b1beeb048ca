"""The strokes that the cast is drawn with, on a 100 by 100 stage whose ground is at 94."""

from climb.ui.shapes import dot, pair, stroke

INK, WHITE, BONE, GOLD, BLUSH = "#232338", "#ffffff", "#f6ead2", "#f5bd38", "#f58f95"


def patch(path: str, fill: str) -> str:
    """A closed path with rounded corners."""
    return f'<path d="{path}Z" fill="{fill}" stroke="{fill}" stroke-width="2" stroke-linejoin="round"/>'


def line(path: str, colour: str = INK, width: float = 2.5) -> str:
    return stroke(path, colour, width)


def both(*parts: str) -> str:
    return pair("".join(parts))


def eye(x: float, y: float, radius: float = 6, white: str = WHITE) -> str:
    return dot(x, y, radius, white) + dot(x + radius * 0.15, y + radius * 0.15, radius * 0.52, INK)


def glare(x: float, y: float, radius: float = 6, white: str = WHITE) -> str:
    """A pair of eyes under angry brows."""
    brow = f"M{x - radius} {y - radius * 1.4}L{x + radius} {y - radius * 0.6}"
    return both(eye(x, y, radius, white), line(brow, INK, 3))
