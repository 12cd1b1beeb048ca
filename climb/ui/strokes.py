"""A frame as a list of strokes. Comparing it with the last frame's tells which pixels need painting."""

from collections.abc import Sequence
from itertools import count
from operator import eq

import pygame

from climb.ui.panels import Panel, Pixels

Stroke = tuple[Pixels, pygame.Surface | Panel, int, int, int]
"""The part that shows, what is drawn, its x and y, and its opacity."""

_REGION_COST = 8_000
"""What going through the strokes for one more region costs, in pixels."""
_MOST_REGIONS = 48


def changed_regions(before: Sequence[Stroke], after: Sequence[Stroke]) -> list[pygame.Rect]:
    """A few rectangles that cover every pixel in which two frames may differ."""
    if before == after:
        return []
    changed = _changed_strokes(*_without_common_ends(before, after))
    regions: list[pygame.Rect] = []
    for area, pixels in sorted({(shown[2] * shown[3], shown) for shown, _, _, _, _ in changed}, reverse=True):
        region = pygame.Rect(pixels)
        # Painting an overlap twice does no harm, so neighbours join only where that saves time.
        for index in region.inflate(40, 40).collidelistall(regions):
            other = regions[index]
            joined = region.union(other)
            if joined.w * joined.h <= area + other.w * other.h + _REGION_COST:
                regions[index] = joined
                break
        else:
            regions.append(region)
    if len(regions) < 2:
        return regions
    whole, apart = (
        regions[0].unionall(regions),
        sum(map(area_of, regions)) + _REGION_COST * (len(regions) - 1),
    )
    return [whole] if len(regions) > _MOST_REGIONS or area_of(whole) <= apart else regions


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


def area_of(rect: pygame.Rect) -> int:
    return rect.w * rect.h


def _without_common_ends(
    before: Sequence[Stroke], after: Sequence[Stroke]
) -> tuple[Sequence[Stroke], Sequence[Stroke]]:
    """Comparing strokes is much cheaper than hashing them, and most of a frame is the same."""
    head = [*map(eq, before, after), False].index(False)
    before, after = before[head:], after[head:]
    tail = [*map(eq, reversed(before), reversed(after)), False].index(False)
    return before[: len(before) - tail], after[: len(after) - tail]
