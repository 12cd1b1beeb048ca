"""Flat shapes as SVG elements. Join them into one string for `ui.svg`."""

from climb.ui.theme import Colour


def shape(path: str, fill: Colour) -> str:
    return f'<path d="{path}" fill="{fill}"/>'


def stroke(path: str, colour: Colour, width: float) -> str:
    style = f'stroke="{colour}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{path}" fill="none" {style}/>'


def oval(x: float, y: float, rx: float, ry: float, fill: Colour) -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{rx}" ry="{ry}" fill="{fill}"/>'


def dot(x: float, y: float, radius: float, fill: Colour) -> str:
    return oval(x, y, radius, radius, fill)


def block(x: float, y: float, w: float, h: float, radius: float, fill: Colour) -> str:
    return f'<rect x="{x}" y="{y}" width="{w}" height="{h}" rx="{radius}" fill="{fill}"/>'


def flipped(art: str, width: float) -> str:
    """The mirror image, on a grid this wide."""
    return f'<g transform="translate({width} 0) scale(-1 1)">{art}</g>'


def pair(left: str, width: float = 100) -> str:
    """The left half of something, and its mirror image."""
    return left + flipped(left, width)
