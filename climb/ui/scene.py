"""A frame as a list of strokes. Comparing it with the last frame's tells which pixels need painting."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from operator import eq, itemgetter
from typing import NamedTuple
from weakref import WeakKeyDictionary, WeakSet

import pygame

from climb.ui.raster import OPAQUE, Cache, copy_pixels, render_disc, transparent
from climb.ui.theme import Colour

Pixels = tuple[int, int, int, int]

_VISIBLE = itemgetter(0)
_MOST_REGIONS = 24
_REGION_COST = 30_000
"""What going through the strokes for one more region costs, in pixels."""
_TILE = (800, 64)
_TILING_PAYS_FROM = 50_000
"""About a tile's own area, as each new colour needs a tile."""
_PACKING_PAYS_FROM = 8_000
_LARGEST_PICTURE, _PICTURE_PAYS_AFTER, _COUNT_COST = 40_000, 5, 500
_TALL_BACKDROP = 300
_FAST_BLEND = pygame.BLEND_ALPHA_SDL2
"""In WebAssembly SDL blends many times as fast as pygame, but it is right only over opaque pixels."""


class Panel(NamedTuple):
    """A box, painted from fills and four small corners, so that it needs no surface of its own size."""

    colour: Colour
    width: int
    height: int
    radius: int = 0
    stroke: int = 0


Stroke = tuple[Pixels, pygame.Surface | Panel, int, int, int]
"""The part that shows, what is drawn, its x and y, and its opacity."""

_colour = lru_cache(maxsize=256)(pygame.Color)
_disc = lru_cache(maxsize=256)(render_disc)
_pictures = Cache(600_000)
"""For each panel, how often it was painted, and in the end its picture."""
_packed: WeakKeyDictionary[pygame.Surface, pygame.Surface] = WeakKeyDictionary()
_solid: WeakSet[pygame.Surface] = WeakSet()
"""Large sprites that have no see-through pixel, such as a backdrop."""


def changed_regions(before: Sequence[Stroke], after: Sequence[Stroke]) -> list[pygame.Rect]:
    """A few rectangles that cover every pixel in which two frames may differ."""
    if before == after:
        return []
    changed = _changed_strokes(*_without_common_ends(before, after))
    regions: list[pygame.Rect] = []
    for region in sorted(map(pygame.Rect, {stroke[0] for stroke in changed}), key=_area, reverse=True):
        # Painting an overlap twice does no harm, so neighbours join only where that saves time.
        for index in region.inflate(80, 80).collidelistall(regions):
            joined = region.union(regions[index])
            if _area(joined) <= _area(region) + _area(regions[index]) + _REGION_COST:
                regions[index] = joined
                break
        else:
            regions.append(region)
    if len(regions) < 2:
        return regions
    whole, apart = regions[0].unionall(regions), sum(map(_area, regions)) + _REGION_COST * (len(regions) - 1)
    return [whole] if len(regions) > _MOST_REGIONS or _area(whole) <= apart else regions


def _changed_strokes(before: Sequence[Stroke], after: Sequence[Stroke]) -> list[Stroke]:
    """What is left out keeps its order, so it paints the same pixels as before."""
    place_of = dict(zip(before, count(), strict=False))
    changed, kept, highest = [], set(), -1
    for stroke in after:
        place = place_of.get(stroke, -1)
        if place > highest:
            kept.add(highest := place)
        else:
            changed.append(stroke)
    return changed + [stroke for place, stroke in enumerate(before) if place not in kept]


def _area(rect: pygame.Rect) -> int:
    return rect.w * rect.h


def _without_common_ends(
    before: Sequence[Stroke], after: Sequence[Stroke]
) -> tuple[Sequence[Stroke], Sequence[Stroke]]:
    """Comparing strokes is much cheaper than hashing them, and most of a frame is the same."""
    head = [*map(eq, before, after), False].index(False)
    before, after = before[head:], after[head:]
    tail = [*map(eq, reversed(before), reversed(after)), False].index(False)
    return before[: len(before) - tail], after[: len(after) - tail]


def paint(frame: pygame.Surface, strokes: Sequence[Stroke], regions: Sequence[pygame.Rect]) -> None:
    """Paint these regions of the opaque frame."""
    bounds = [*map(_VISIBLE, strokes)]
    layers = [layer for region in regions for layer in _layers(region, strokes, bounds)]
    for clip, stroke in layers:
        _, what, x, y, opacity = stroke
        frame.set_clip(clip)
        if opacity != OPAQUE:
            _paint_stroke(frame, stroke, _FAST_BLEND)
        elif not isinstance(what, Panel):
            is_large = what.width * what.height > _PACKING_PAYS_FROM
            frame.blit(_pack(what) if is_large else what, (x, y), None, _FAST_BLEND)
        elif what.radius and (picture := _picture_of(what)):
            frame.blit(picture, (x, y), None, _FAST_BLEND)
        else:
            paint_panel(frame, what, x, y, _FAST_BLEND)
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
        if clip.w < width or not _fills(strokes[at], clip):
            continue
        above = pygame.Rect(region.x, region.y, width, clip.y - region.y)
        below = pygame.Rect(region.x, clip.bottom, width, region.bottom - clip.bottom)
        if not (above and below):
            region = above or below
            if not region:
                break
        elif _area(clip) > _REGION_COST:
            layers += reversed(_layers(below, strokes, bounds[:at]))
            region = above
    return layers[::-1]


def _pack(image: pygame.Surface) -> pygame.Surface:
    """A run-length encoded twin, which SDL blits some ten times as fast. Fading or turning would undo it."""
    twin = _packed.get(image)
    if twin is None and image in _solid:
        twin = _packed[image] = pygame.Surface(image.get_size(), 0, 32)
        copy_pixels(twin, image, 0, 0)
    elif twin is None:
        twin = _packed[image] = image.copy()
        twin.set_alpha(OPAQUE, pygame.RLEACCEL)
    return twin


def _picture_of(panel: Panel) -> pygame.Surface | None:
    """One blit instead of seven calls, for a small panel that is painted again and again."""
    known: pygame.Surface | int = _pictures.get(panel) or 0
    if not isinstance(known, int):
        return known
    if panel.width * panel.height > _LARGEST_PICTURE:
        return None
    if known < _PICTURE_PAYS_AFTER:
        _pictures.put(panel, known + 1, _COUNT_COST)
        return None
    picture = transparent(panel.width, panel.height, panel.colour)
    paint_panel(picture, panel, 0, 0, blend=0)
    picture.set_alpha(OPAQUE, pygame.RLEACCEL)
    return _pictures.put_surface(panel, picture)


def paint_sprite(sprite: pygame.Surface, strokes: Sequence[Stroke]) -> None:
    """Paint an empty surface, using the slow blend only where a stroke meets pixels that are not opaque."""
    for index, stroke in enumerate(strokes):
        visible, what, x, y, opacity = stroke
        area, below = pygame.Rect(visible), strokes[:index]
        sprite.set_clip(area)
        on_empty = area.collidelist([other[0] for other in below]) < 0
        if on_empty and opacity == OPAQUE and not isinstance(what, Panel):
            copy_pixels(sprite, what, x, y)
        else:
            _paint_stroke(sprite, stroke, _FAST_BLEND if any(_fills(other, area) for other in below) else 0)
    sprite.set_clip(None)
    if strokes and sprite.height > _TALL_BACKDROP and _fills(strokes[0], sprite.get_rect()):
        _solid.add(sprite)


def _fills(stroke: Stroke, area: pygame.Rect) -> bool:
    """Whether a stroke makes all of an area opaque."""
    visible, what, x, y, opacity = stroke
    if opacity != OPAQUE or area.clip(visible) != area:
        return False
    if not isinstance(what, Panel):
        return what in _solid
    if what.stroke:
        return False
    # A corner's arc cuts less than a third of its radius into the diagonal.
    corner = what.radius // 3 + 2 if what.radius else 0
    return area.clip(x + corner, y + corner, what.width - 2 * corner, what.height - 2 * corner) == area


def _paint_stroke(target: pygame.Surface, stroke: Stroke, blend: int) -> None:
    _, what, x, y, opacity = stroke
    if isinstance(what, Panel):
        if opacity == OPAQUE:
            paint_panel(target, what, x, y, blend)
        else:
            _tile(target, target.get_clip(), what.colour, opacity, blend)
    elif opacity == OPAQUE:
        target.blit(what, (x, y), None, blend)
    else:
        what.set_alpha(opacity)
        target.blit(what, (x, y), None, blend)
        what.set_alpha(OPAQUE)


def paint_panel(target: pygame.Surface, panel: Panel, x: int, y: int, blend: int) -> None:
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
            _tile(target, part, colour, None, 0)
        elif part:
            target.fill(_colour(colour), part)
    if has_corners:
        disc = _disc(colour, radius, min(stroke, radius))
        if not target.get_masks()[3]:
            disc = _pack(disc)  # its edge is then rounded off just as in the panel's picture
        right, bottom = x + w - radius, y + h - radius
        target.blit(disc, (x, y), (0, 0, radius, radius), blend)
        target.blit(disc, (right, y), (radius, 0, radius, radius), blend)
        target.blit(disc, (x, bottom), (0, radius, radius, radius), blend)
        target.blit(disc, (right, bottom), (radius, radius, radius, radius), blend)


@lru_cache(maxsize=24)
def _plain_tile(colour: Colour) -> pygame.Surface:
    tile = pygame.Surface(_TILE, 0, 32)
    tile.fill(colour)
    return tile


def _tile(target: pygame.Surface, area: pygame.Rect, colour: Colour, opacity: int | None, blend: int) -> None:
    """Fill or tint an area. In WebAssembly, blitting a plain tile is several times as fast as `fill`."""
    tile = _plain_tile(colour)
    tile.set_alpha(opacity)
    for y in range(area.top, area.bottom, _TILE[1]):
        for x in range(area.left, area.right, _TILE[0]):
            target.blit(tile, (x, y), (0, 0, area.right - x, area.bottom - y), blend)
