"""Rasterises anti-aliased shapes, and caches surfaces."""

import io
import sys
from collections.abc import Hashable
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import pygame

from climb.ui.theme import Colour, channels

OPAQUE = 255
_SCRATCH_FILE = Path("/tmp/art.svg")


class Cache:
    """A generational cache with a budget. A hit costs one dict lookup.

    New entries go into a young generation. When that is full it becomes the old one, and whatever is not
    asked for again before the next turn is dropped.
    """

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._young: dict[Hashable, tuple[Any, int]] = {}
        self._old: dict[Hashable, tuple[Any, int]] = {}
        self._spent = 0

    def get(self, key: Hashable) -> Any:
        entry = self._young.get(key)
        if entry is not None:
            return entry[0]
        entry = self._old.pop(key, None)
        return None if entry is None else self.put(key, *entry)

    def put(self, key: Hashable, value: Any, cost: int = 1) -> Any:
        if self._spent + cost > self._budget:
            self._old, self._young, self._spent = self._young, {}, 0
        self._young[key] = (value, cost)
        self._spent += cost
        return value

    def put_surface(self, key: Hashable, surface: pygame.Surface) -> pygame.Surface:
        self.put(key, surface, surface_cost(surface))
        return surface


def surface_cost(surface: pygame.Surface) -> int:
    """In pixels, with an allowance for the objects around them."""
    return surface.get_width() * surface.get_height() + 200


def filled(width: int, height: int, colour: Colour, alpha: int | bytes = OPAQUE) -> pygame.Surface:
    """One colour, with one alpha or one for each pixel."""
    pixel = bytearray((*reversed(channels(colour)), alpha if isinstance(alpha, int) else 0))
    pixels = pixel * (width * height)
    if isinstance(alpha, bytes):
        pixels[3::4] = alpha
    return pygame.image.frombuffer(pixels, (width, height), "BGRA")


def transparent(width: int, height: int, tint: Colour = "#808080") -> pygame.Surface:
    """An empty surface. Scaling bleeds the colour of empty pixels into edges, hence the tint."""
    return filled(max(1, width), max(1, height), tint, 0)


def copy_pixels(target: pygame.Surface, source: pygame.Surface, x: int, y: int) -> None:
    """A blit that replaces the target's pixels, alpha included."""
    source.set_alpha(None)
    target.blit(source, (x, y))
    source.set_alpha(OPAQUE)


class Cropped(NamedTuple):
    surface: pygame.Surface
    left: int
    top: int


def cropped(surface: pygame.Surface) -> Cropped:
    """Without its empty margins, which would be repainted whenever it moves."""
    ink = surface.get_bounding_rect()
    if ink.size == surface.size:
        return Cropped(surface, 0, 0)
    return Cropped(surface.subsurface(ink).copy(), ink.x, ink.y)


def transformed(surface: pygame.Surface, degrees: int, zoom: float) -> pygame.Surface:
    """A copy, turned clockwise and zoomed."""
    if not degrees:
        size = (max(1, round(surface.get_width() * zoom)), max(1, round(surface.get_height() * zoom)))
        return pygame.transform.smoothscale(surface, size)
    # rotozoom smooths only between pixels, so an edge on the surface's border would come out jagged.
    padded = transparent(surface.get_width() + 4, surface.get_height() + 4)
    copy_pixels(padded, surface, 2, 2)
    return pygame.transform.rotozoom(padded, -degrees, zoom)


def render_svg(body: str, view: tuple[float, float], width: int, height: int) -> pygame.Surface:
    """SVG elements, whose coordinates span `view`, stretched to a size in pixels."""
    width, height = max(1, width), max(1, height)
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<g transform="scale({width / view[0]:.6f} {height / view[1]:.6f})">{body}</g></svg>'
    ).encode()
    loaded = pygame.image.load_sized_svg(_readable(document), (width, height))
    # In the frame's channel order, blits take SDL's fast path.
    surface = pygame.Surface(loaded.get_size(), pygame.SRCALPHA, 32)
    copy_pixels(surface, loaded, 0, 0)
    return surface


def _readable(document: bytes) -> str | io.BytesIO:
    if sys.platform != "emscripten":
        return io.BytesIO(document)
    # pygame there loads only from real paths.
    _SCRATCH_FILE.write_bytes(document)
    return str(_SCRATCH_FILE)


def render_disc(colour: Colour, radius: int, stroke: int) -> pygame.Surface:
    """A disc, or with a stroke a ring. Its quarters are the corners of rounded boxes."""
    return filled(2 * radius, 2 * radius, colour, _disc_alphas(radius, stroke))


@lru_cache(maxsize=64)
def _disc_alphas(radius: int, stroke: int) -> bytes:
    paint = f'fill="none" stroke="#fff" stroke-width="{stroke}"' if stroke else 'fill="#fff"'
    circle = f'<circle cx="{radius}" cy="{radius}" r="{radius - stroke / 2}" {paint}/>'
    disc = render_svg(circle, (2 * radius, 2 * radius), 2 * radius, 2 * radius)
    return pygame.image.tobytes(disc, "BGRA")[3::4]
