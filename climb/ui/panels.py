"""Paints boxes, round or square, filled or outlined."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from climb.ui.raster import filled, render_disc, transparent
from climb.ui.theme import Colour

Pixels = tuple[int, int, int, int]

_colour = lru_cache(maxsize=256)(pygame.Color)
_disc = lru_cache(maxsize=256)(render_disc)


class Panel(NamedTuple):
    """A box, painted from fills and four small corners, so that it needs no surface of its own size."""

    colour: Colour
    width: int
    height: int
    radius: int = 0
    stroke: int = 0


def _bars(panel: Panel) -> list[Pixels]:
    """Its plain parts."""
    _, w, h, radius, stroke = panel
    if stroke:
        side = max(radius, stroke)
        return [
            (radius, 0, w - 2 * radius, stroke),
            (radius, h - stroke, w - 2 * radius, stroke),
            (0, side, stroke, h - 2 * side),
            (w - stroke, side, stroke, h - 2 * side),
        ]
    ends = [(radius, y, w - 2 * radius, radius) for y in (0, h - radius)] if radius else []
    return [(0, radius, w, h - 2 * radius), *ends]


def _corners(panel: Panel) -> list[tuple[tuple[int, int], Pixels]]:
    """Where each lies, and which quarter of the disc it is."""
    _, w, h, radius, _ = panel
    return [
        ((x, y), (left, top, radius, radius))
        for x, left in ((0, 0), (w - radius, radius))
        for y, top in ((0, 0), (h - radius, radius))
    ]


def paint_panel(target: pygame.Surface, panel: Panel, x: int, y: int, blend: int | None) -> None:
    """With no `blend` the corners are copied, which suits an empty target."""
    clip = target.get_clip()
    for left, top, w, h in _bars(panel):
        # Clipped here, because `fill` shifts a rectangle that starts off the surface instead of cutting it.
        if w > 0 and h > 0 and (part := clip.clip(x + left, y + top, w, h)):
            target.fill(_colour(panel.colour), part)
    if panel.radius:
        disc = _disc(panel.colour, panel.radius, min(panel.stroke, panel.radius))
        if blend is None:
            disc, blend = disc.copy(), 0
            disc.set_alpha(None)
        for (left, top), quarter in _corners(panel):
            target.blit(disc, (x + left, y + top), quarter, blend)


def render_panel(panel: Panel) -> pygame.Surface:
    picture = transparent(panel.width, panel.height, panel.colour)
    paint_panel(picture, panel, 0, 0, blend=None)
    return picture


def tint(target: pygame.Surface, colour: Colour, opacity: int, blend: int) -> None:
    """Lay a see-through colour over the target's clip."""
    area = target.get_clip()
    if area:
        target.blit(filled(*area.size, colour, opacity), area, None, blend)
