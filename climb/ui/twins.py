"""Copies of an image in the form that is quickest to blit. Each is made once."""

from functools import cache
from weakref import WeakKeyDictionary, WeakSet

import pygame

from climb.ui.raster import OPAQUE, Cache, copy_pixels

PACKING_PAYS_FROM = 8_000
"""In pixels."""
FAST_BLEND = pygame.BLEND_ALPHA_SDL2
"""In WebAssembly SDL blends many times as fast as pygame, but it is right only over opaque pixels."""

solid: WeakSet[pygame.Surface] = WeakSet()
"""Large sprites that have no see-through pixel, such as a backdrop."""
_packed: WeakKeyDictionary[pygame.Surface, pygame.Surface] = WeakKeyDictionary()
_faded = Cache(400_000)


def packed(image: pygame.Surface) -> pygame.Surface:
    """Run-length encoded, which SDL blits some ten times as fast. Fading or turning would undo it."""
    twin = _packed.get(image)
    if twin is None and image in solid:
        twin = _packed[image] = pygame.Surface(image.get_size(), 0, 32)
        copy_pixels(twin, image, 0, 0)
    elif twin is None:
        twin = _packed[image] = image.copy()
        twin.set_alpha(OPAQUE, pygame.RLEACCEL)
    return twin


def pack_for(frame: pygame.Surface, image: pygame.Surface) -> None:
    """Pack an image ahead of its use. SDL encodes it at its first blit, and for that target alone."""
    if image.width * image.height > PACKING_PAYS_FROM and image not in _packed:
        corner = frame.get_at((0, 0))
        frame.blit(packed(image), (0, 0), (0, 0, 1, 1), FAST_BLEND)
        frame.set_at((0, 0), corner)


def faded(image: pygame.Surface, opacity: int) -> pygame.Surface:
    """With the opacity in its pixels. Making and blitting it is twice as fast as using `set_alpha`."""
    twin: pygame.Surface | None = _faded.get((image, opacity))
    if twin is None:
        pixels = bytearray(4 * image.width * image.height)
        twin = _faded.put_surface((image, opacity), pygame.image.frombuffer(pixels, image.size, "BGRA"))
        copy_pixels(twin, image, 0, 0)
        pixels[3::4] = pixels[3::4].translate(_scaled_by(opacity))
    return twin


@cache
def _scaled_by(opacity: int) -> bytes:
    return bytes(alpha * opacity // OPAQUE for alpha in range(256))
