"""A frame as a list of strokes. Comparing it with the last frame's tells which pixels need painting."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from climb.ui.raster import render_disc
from climb.ui.theme import Colour

Pixels = tuple[int, int, int, int]

OPAQUE = 255
_MOST_REGIONS = 12
_VEIL_TILE = 256


class Panel(NamedTuple):
    """A box, painted from fills and four small corners, so that it needs no surface of its own size."""

    colour: Colour
    width: int
    height: int
    radius: int = 0
    stroke: int = 0


Stroke = tuple[Pixels, pygame.Surface | Panel, int, int, int]
"""The part that shows, what is drawn, its x and y, and its opacity."""

_disc = lru_cache(maxsize=256)(render_disc)


def changed_regions(before: Sequence[Stroke], after: Sequence[Stroke]) -> list[pygame.Rect]:
    """A few rectangles that cover every pixel in which two frames may differ."""
    if before == after:
        return []
    old, new = set(before), set(after)
    changed = old ^ new
    kept_before = [stroke for stroke in before if stroke in new]
    kept_after = [stroke for stroke in after if stroke in old]
    if kept_before != kept_after:  # some changed places in the stack
        shared = min(len(kept_before), len(kept_after))
        changed.update(kept_before[shared:], kept_after[shared:])
        for pair in zip(kept_before, kept_after, strict=False):
            if pair[0] != pair[1]:
                changed.update(pair)
    regions: list[pygame.Rect] = []
    for stroke in changed:
        region = pygame.Rect(stroke[0])
        while (touched := region.collidelist(regions)) >= 0:
            region.union_ip(regions.pop(touched))
        regions.append(region)
    return regions if len(regions) <= _MOST_REGIONS else [regions[0].unionall(regions)]


def _blend_for(target: pygame.Surface) -> int:
    """In WebAssembly SDL blends many times as fast as pygame, but is only right on an opaque target."""
    return 0 if target.get_masks()[3] else pygame.BLEND_ALPHA_SDL2


def paint(target: pygame.Surface, strokes: Sequence[Stroke], regions: Sequence[pygame.Rect]) -> None:
    bounds, blend = [stroke[0] for stroke in strokes], _blend_for(target)
    for region in regions:
        for index in region.collidelistall(bounds):
            visible, what, x, y, opacity = strokes[index]
            target.set_clip(region.clip(visible))
            if isinstance(what, Panel):
                if opacity == OPAQUE:
                    paint_panel(target, what, x, y)
                else:
                    _paint_veil(target, what.colour, opacity)
            elif opacity == OPAQUE:
                target.blit(what, (x, y), None, blend)
            else:
                what.set_alpha(opacity)
                target.blit(what, (x, y), None, blend)
                what.set_alpha(OPAQUE)
    target.set_clip(None)


def paint_panel(target: pygame.Surface, panel: Panel, x: int, y: int) -> None:
    colour, w, h, radius, stroke = panel
    if stroke:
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
    clip = target.get_clip()
    for bar in bars:
        # Clipped here, because `fill` shifts a rectangle that starts off the surface instead of cutting it.
        if part := clip.clip(bar):
            target.fill(colour, part)
    if radius:
        disc = _disc(colour, radius, min(stroke, radius))
        right, bottom, blend = x + w - radius, y + h - radius, _blend_for(target)
        target.blit(disc, (x, y), (0, 0, radius, radius), blend)
        target.blit(disc, (right, y), (radius, 0, radius, radius), blend)
        target.blit(disc, (x, bottom), (0, radius, radius, radius), blend)
        target.blit(disc, (right, bottom), (radius, radius, radius, radius), blend)


@lru_cache(maxsize=8)
def _veil_tile(colour: Colour) -> pygame.Surface:
    tile = pygame.Surface((_VEIL_TILE, _VEIL_TILE), 0, 32)
    tile.fill(colour)
    return tile


def _paint_veil(target: pygame.Surface, colour: Colour, opacity: int) -> None:
    """Tint the clip area. Blitting a plain tile is several times as fast as a blending fill."""
    tile, area = _veil_tile(colour), target.get_clip()
    tile.set_alpha(opacity)
    for y in range(area.top, area.bottom, _VEIL_TILE):
        for x in range(area.left, area.right, _VEIL_TILE):
            target.blit(tile, (x, y), None, _blend_for(target))
