"""Paints boxes, round or square, filled or outlined."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from climb.ui.raster import OPAQUE, Cache, render_disc, transparent
from climb.ui.theme import Colour
from climb.ui.twins import packed

_TILE = (800, 64)
_TILING_PAYS_FROM = 50_000
"""About a tile's own area, as each new colour needs a tile."""
_LARGEST_PICTURE, _PICTURE_PAYS_AFTER, _COUNT_COST = 40_000, 5, 500

_colour = lru_cache(maxsize=256)(pygame.Color)
_disc = lru_cache(maxsize=256)(render_disc)
_pictures = Cache(600_000)
"""For each panel, how often it was painted, and in the end its picture."""


class Panel(NamedTuple):
    """A box, painted from fills and four small corners, so that it needs no surface of its own size."""

    colour: Colour
    width: int
    height: int
    radius: int = 0
    stroke: int = 0


def paint_panel(target: pygame.Surface, panel: Panel, x: int, y: int, blend: int | None) -> None:
    """With no `blend` the corners are copied, which suits an empty target."""
    colour, w, h, radius, stroke = panel
    clip = target.get_clip()
    has_corners = radius and clip.clip(x + radius, y, w - 2 * radius, h) != clip
    if not (stroke or has_corners):
        bars = [(x, y, w, h)]
    elif stroke:
        side = max(radius, stroke)
        bars = [
            (x + radius, y, w - 2 * radius, stroke),
            (x + radius, y + h - stroke, w - 2 * radius, stroke),
            (x, y + side, stroke, h - 2 * side),
            (x + w - stroke, y + side, stroke, h - 2 * side),
        ]
    else:
        bars = [
            (x, y + radius, w, h - 2 * radius),
            (x + radius, y, w - 2 * radius, radius),
            (x + radius, y + h - radius, w - 2 * radius, radius),
        ]
    for bar in bars:
        # Clipped here, because `fill` shifts a rectangle that starts off the surface instead of cutting it.
        part = clip.clip(bar)
        if part.w * part.h > _TILING_PAYS_FROM and not target.get_masks()[3]:
            tile_over(target, part, colour, None, 0)
        elif part:
            target.fill(_colour(colour), part)
    if has_corners:
        disc = _disc(colour, radius, min(stroke, radius))
        if not target.get_masks()[3]:
            disc = packed(disc)  # its edge is then rounded off just as in the panel's picture
        right, bottom = x + w - radius, y + h - radius
        if blend is None:
            disc, blend = disc.copy(), 0
            disc.set_alpha(None)
        target.blit(disc, (x, y), (0, 0, radius, radius), blend)
        target.blit(disc, (right, y), (radius, 0, radius, radius), blend)
        target.blit(disc, (x, bottom), (0, radius, radius, radius), blend)
        target.blit(disc, (right, bottom), (radius, radius, radius, radius), blend)


def render_panel(panel: Panel) -> pygame.Surface:
    picture = transparent(panel.width, panel.height, panel.colour)
    paint_panel(picture, panel, 0, 0, blend=None)
    return picture


def picture_of(panel: Panel) -> pygame.Surface | None:
    """One blit instead of seven calls, for a small panel that is painted again and again."""
    known: pygame.Surface | int = _pictures.get(panel) or 0
    if not isinstance(known, int):
        return known
    if panel.width * panel.height > _LARGEST_PICTURE:
        return None
    if known < _PICTURE_PAYS_AFTER:
        _pictures.put(panel, known + 1, _COUNT_COST)
        return None
    picture = render_panel(panel)
    picture.set_alpha(OPAQUE, pygame.RLEACCEL)
    return _pictures.put_surface(panel, picture)


@lru_cache(maxsize=24)
def _plain_tile(colour: Colour) -> pygame.Surface:
    tile = pygame.Surface(_TILE, 0, 32)
    tile.fill(colour)
    return tile


def tile_over(
    target: pygame.Surface, area: pygame.Rect, colour: Colour, opacity: int | None, blend: int
) -> None:
    """Fill or tint an area. In WebAssembly, blitting a plain tile is several times as fast as `fill`."""
    tile = _plain_tile(colour)
    tile.set_alpha(opacity)
    for y in range(area.top, area.bottom, _TILE[1]):
        for x in range(area.left, area.right, _TILE[0]):
            target.blit(tile, (x, y), (0, 0, area.right - x, area.bottom - y), blend)
