"""Where the canvas and the side panel lie in a window. Every host lays them out by this."""

from typing import NamedTuple

import pygame

_WIDTH = 390
_LEAST_WIDE = 800
"""In units. A narrower window gets the portrait canvas, even for a wide screen."""
_SIDE_WIDTHS = (260, 390)
_GAP = 8
_LEAST_SIDE_ZOOM = 0.9
"""Keeps the panel legible beside the small canvas of a phone held sideways."""
_ROOMY_ZOOM, _ROOMY_HEIGHT = 1.2, 720
"""On a large screen, height beyond this zoom first buys room, up to this many units."""


class Shape(NamedTuple):
    """The canvases that a screen can fill, in layout units."""

    shortest: float = 585
    tallest: float = _WIDTH * 20 / 9
    wide: bool = False
    """Whether it takes the whole of a wide window, in place of the portrait canvas and the side panel."""


FIXED = Shape(tallest=585)


class Fit(NamedTuple):
    """In device pixels."""

    canvas: pygame.Rect
    side: pygame.Rect | None
    side_units: float
    """The side panel's width in layout units."""
    units: float = _WIDTH
    """The canvas's."""


def fit_window(width: int, height: int, ratio: float, shape: Shape) -> Fit:
    """For a window of this many device pixels, at `ratio` of them to a CSS pixel."""
    tall, zoom = shape.tallest > shape.shortest, max(_ROOMY_ZOOM * ratio, height / _ROOMY_HEIGHT)
    if shape.wide and (units := int(width / min(zoom, height / shape.shortest))) >= _LEAST_WIDE:
        return Fit(pygame.Rect(0, 0, width, height), None, 0, units + 1)
    across = max(2, min(width, int(height * _WIDTH / shape.shortest)))
    if tall and across < width:
        roomy = round(_WIDTH * zoom)
        across = roomy if roomy < across and _side_units(width, roomy, ratio) else across
    if not tall:
        across -= across % 2
    down = max(3, min(height, int(across * (shape.tallest / _WIDTH))))
    canvas = pygame.Rect((width - across) // 2, (height - down) // 2, across, down)
    units = _side_units(width, across, ratio)
    if not units:
        return Fit(canvas, None, 0)
    scale = _side_scale(across, ratio)
    gap, side_width = round(_GAP * scale), round(units * scale)
    canvas.x = (width - across - gap - side_width) // 2
    return Fit(canvas, pygame.Rect(canvas.right + gap, canvas.y, side_width, down), units)


def _side_scale(across: int, ratio: float) -> float:
    return max(across / _WIDTH, _LEAST_SIDE_ZOOM * ratio)


def _side_units(width: int, across: int, ratio: float) -> int:
    narrowest, widest = _SIDE_WIDTHS
    units = int((width - across) / _side_scale(across, ratio)) - 3 * _GAP
    return min(units, widest) if units >= narrowest else 0
