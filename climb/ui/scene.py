"""The renderer: paints strokes with pygame, on a frame or into a sprite."""

from collections.abc import Sequence
from functools import cache

import pygame

from climb.ui.panels import Panel, paint_panel, tint
from climb.ui.raster import OPAQUE, copy_pixels
from climb.ui.strokes import Stroke, area_of, changed_regions
from climb.ui.theme import Colour

_FAST_BLEND = pygame.BLEND_ALPHA_SDL2
"""In WebAssembly SDL blends many times as fast as pygame, but it is right only over opaque pixels."""
_SEE_THROUGH = pygame.SRCALPHA | pygame.SRCCOLORKEY
_NOTHING = pygame.Rect(0, 0, 0, 0)


def repaint(
    frame: pygame.Surface, background: Colour, before: Sequence[Stroke] | None, after: Sequence[Stroke]
) -> list[pygame.Rect]:
    """Update a frame that shows `before`, or with None paint all of it. Returns the regions painted."""
    regions = [frame.get_rect()] if before is None else changed_regions(before, after)
    if regions:
        # Rounding can leave the last row outside every stroke.
        ground: Stroke = ((0, 0, *frame.size), Panel(background, *frame.size), 0, 0, OPAQUE)
        paint(frame, [ground, *after], regions)
    return regions


def paint(frame: pygame.Surface, strokes: Sequence[Stroke], regions: Sequence[pygame.Rect]) -> None:
    """Paint these regions of the opaque frame."""
    bounds = [stroke[0] for stroke in strokes]
    for region in regions:
        touching = region.collidelistall(bounds)
        # What lies under a stroke that covers the whole region would only be painted over.
        covering = (at for at in reversed(touching) if _opaque_part(strokes[at]).contains(region))
        lowest = next(covering, None)
        for at in touching if lowest is None else touching[touching.index(lowest) :]:
            frame.set_clip(region.clip(bounds[at]))
            _paint_stroke(frame, strokes[at], _FAST_BLEND)
    frame.set_clip(None)


def paint_sprite(sprite: pygame.Surface, strokes: Sequence[Stroke]) -> None:
    """Paint an empty surface, using the slow blend only where a stroke meets pixels that are not opaque."""
    painted: list[pygame.Rect] = []
    opaque: list[pygame.Rect] = []
    for stroke in strokes:
        visible, what, x, y, opacity = stroke
        area = pygame.Rect(visible)
        sprite.set_clip(area)
        if opacity == OPAQUE and isinstance(what, Panel):
            paint_panel(sprite, what, x, y, _FAST_BLEND if any(part.contains(area) for part in opaque) else 0)
        elif opacity == OPAQUE and not isinstance(what, Panel) and area.collidelist(painted) < 0:
            copy_pixels(sprite, what, x, y)
        else:
            backed = max(map(area.clip, opaque), key=area_of, default=_NOTHING)
            for part in backed, *_around(backed, area):
                if part:
                    sprite.set_clip(part)
                    _paint_stroke(sprite, stroke, _FAST_BLEND if part is backed else 0)
        painted.append(area)
        if (part := _opaque_part(stroke)) and not any(other.contains(part) for other in opaque):
            opaque.append(part)
    sprite.set_clip(None)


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
        return _NOTHING if what.get_flags() & _SEE_THROUGH else pygame.Rect(visible)
    # A corner's arc cuts less than a third of its radius into the diagonal.
    corner = what.radius // 3 + 2 if what.radius else 0
    width, height = what.width - 2 * corner, what.height - 2 * corner
    if what.stroke or width <= 0 or height <= 0:
        return _NOTHING
    return pygame.Rect(x + corner, y + corner, width, height).clip(visible)


def _paint_stroke(target: pygame.Surface, stroke: Stroke, blend: int) -> None:
    _, what, x, y, opacity = stroke
    if not isinstance(what, Panel):
        target.blit(what if opacity == OPAQUE else _faded(what, opacity), (x, y), None, blend)
    elif opacity == OPAQUE:
        paint_panel(target, what, x, y, blend)
    else:
        tint(target, what.colour, opacity, blend)


def _faded(image: pygame.Surface, opacity: int) -> pygame.Surface:
    """With the opacity in its pixels. Making and blitting it is twice as fast as using `set_alpha`."""
    pixels = bytearray(4 * image.width * image.height)
    faded = pygame.image.frombuffer(pixels, image.size, "BGRA")
    copy_pixels(faded, image, 0, 0)
    pixels[3::4] = pixels[3::4].translate(_scaled_by(opacity))
    return faded


@cache
def _scaled_by(opacity: int) -> bytes:
    return bytes(alpha * opacity // OPAQUE for alpha in range(256))
