"""Flat shapes as SVG elements. Join them into one string for `ui.svg`."""

import re

from climb.ui.theme import Colour

_STROKE = re.compile(r'stroke="#\w+" stroke-width="([\d.]+)"')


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


def placed(art: str, x: float, y: float, zoom: float = 1, turn: float = 0) -> str:
    """Art drawn around its own origin, turned clockwise by degrees and put at a point."""
    return f'<g transform="translate({x:.1f} {y:.1f}) scale({zoom:.3f}) rotate({turn})">{art}</g>'


def faint(art: str, opacity: float) -> str:
    """Each shape is faded by itself, so those that overlap show through each other."""
    return f'<g opacity="{opacity}">{art}</g>'


def outlined(art: str, colour: Colour, width: float) -> str:
    """With a line of this width around the whole. It more than doubles the time to rasterise."""
    under = _STROKE.sub(lambda found: f'stroke="{colour}" stroke-width="{float(found[1]) + 2 * width}"', art)
    return f'<g stroke="{colour}" stroke-width="{2 * width}" stroke-linejoin="round">{under}</g>{art}'
