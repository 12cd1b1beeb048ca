"""Paints strokes, on the frame or into a sprite."""

from collections.abc import Sequence
from operator import itemgetter

import pygame

from climb.ui.panels import Panel as Panel
from climb.ui.panels import paint_panel as paint_panel
from climb.ui.panels import picture_of, tile_over
from climb.ui.raster import OPAQUE, copy_pixels
from climb.ui.strokes import REGION_COST, area_of
from climb.ui.strokes import Pixels as Pixels
from climb.ui.strokes import Stroke as Stroke
from climb.ui.strokes import changed_regions as changed_regions
from climb.ui.twins import FAST_BLEND, PACKING_PAYS_FROM, faded, packed, solid

_VISIBLE = itemgetter(0)
_TALL_BACKDROP = 300
_NOTHING = pygame.Rect(0, 0, 0, 0)


def paint(frame: pygame.Surface, strokes: Sequence[Stroke], regions: Sequence[pygame.Rect]) -> None:
    """Paint these regions of the opaque frame."""
    bounds = [*map(_VISIBLE, strokes)]
    layers = [layer for region in regions for layer in _layers(region, strokes, bounds)]
    for clip, stroke in layers:
        _, what, x, y, opacity = stroke
        frame.set_clip(clip)
        if opacity != OPAQUE:
            _paint_stroke(frame, stroke, FAST_BLEND)
        elif not isinstance(what, Panel):
            is_large = what.width * what.height > PACKING_PAYS_FROM
            frame.blit(packed(what) if is_large else what, (x, y), None, FAST_BLEND)
        elif what.radius and (picture := picture_of(what)):
            frame.blit(picture, (x, y), None, FAST_BLEND)
        else:
            paint_panel(frame, what, x, y, FAST_BLEND)
    frame.set_clip(None)


def _layers(
    region: pygame.Rect, strokes: Sequence[Stroke], bounds: Sequence[Pixels]
) -> list[tuple[pygame.Rect, Stroke]]:
    """What shows in a region, from the lowest up. Nothing is painted under a stroke that spans its width."""
    layers, width = [], region.w
    for at in reversed(region.collidelistall(bounds)):
        if not (clip := region.clip(bounds[at])):
            continue
        layers.append((clip, strokes[at]))
        if clip.w < width or not _opaque_part(strokes[at]).contains(clip):
            continue
        above = pygame.Rect(region.x, region.y, width, clip.y - region.y)
        below = pygame.Rect(region.x, clip.bottom, width, region.bottom - clip.bottom)
        if not (above and below):
            region = above or below
            if not region:
                break
        elif area_of(clip) > REGION_COST:
            layers += reversed(_layers(below, strokes, bounds[:at]))
            region = above
    return layers[::-1]


def paint_sprite(sprite: pygame.Surface, strokes: Sequence[Stroke]) -> None:
    """Paint an empty surface, using the slow blend only where a stroke meets pixels that are not opaque."""
    painted: list[pygame.Rect] = []
    opaque: list[pygame.Rect] = []
    for stroke in strokes:
        visible, what, x, y, opacity = stroke
        area = pygame.Rect(visible)
        sprite.set_clip(area)
        if opacity == OPAQUE and isinstance(what, Panel):
            paint_panel(sprite, what, x, y, FAST_BLEND if any(part.contains(area) for part in opaque) else 0)
        elif opacity == OPAQUE and not isinstance(what, Panel) and area.collidelist(painted) < 0:
            copy_pixels(sprite, what, x, y)
        else:
            backed = max(map(area.clip, opaque), key=area_of, default=_NOTHING)
            for part in backed, *_around(backed, area):
                if part:
                    sprite.set_clip(part)
                    _paint_stroke(sprite, stroke, FAST_BLEND if part is backed else 0)
        painted.append(area)
        if (part := _opaque_part(stroke)) and not any(other.contains(part) for other in opaque):
            opaque.append(part)
    sprite.set_clip(None)
    if sprite.height > _TALL_BACKDROP and opaque and opaque[0].contains(sprite.get_rect()):
        solid.add(sprite)


def _around(inner: pygame.Rect, outer: pygame.Rect) -> list[pygame.Rect]:
    """The bands of a rectangle that lie outside another within it."""
    if not inner:
        return [outer]
    return [
        pygame.Rect(outer.x, outer.y, outer.w, inner.y - outer.y),
        pygame.Rect(outer.x, inner.bottom, outer.w, outer.bottom - inner.bottom),
        pygame.Rect(outer.x, inner.y, inner.x - outer.x, inner.h),
        pygame.Rect(inner.right, inner.y, outer.right - inner.right, inner.h),
    ]


def _opaque_part(stroke: Stroke) -> pygame.Rect:
    """A rectangle in which a stroke hides all that lies under it."""
    visible, what, x, y, opacity = stroke
    if opacity != OPAQUE:
        return _NOTHING
    if not isinstance(what, Panel):
        return pygame.Rect(visible) if what in solid else _NOTHING
    # A corner's arc cuts less than a third of its radius into the diagonal.
    corner = what.radius // 3 + 2 if what.radius else 0
    width, height = what.width - 2 * corner, what.height - 2 * corner
    if what.stroke or width <= 0 or height <= 0:
        return _NOTHING
    return pygame.Rect(x + corner, y + corner, width, height).clip(visible)


def _paint_stroke(target: pygame.Surface, stroke: Stroke, blend: int) -> None:
    """Any stroke but an opaque panel."""
    _, what, x, y, opacity = stroke
    if isinstance(what, Panel):
        tile_over(target, target.get_clip(), what.colour, opacity, blend)
    else:
        target.blit(what if opacity == OPAQUE else faded(what, opacity), (x, y), None, blend)
