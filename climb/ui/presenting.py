"""Brings strokes to the screen: as layers if the host composes, and else painted into its surface."""

from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter

import pygame

from climb.host.base import Host
from climb.host.layers import ARGB, layer, piece
from climb.ui import scene
from climb.ui.panels import Panel, bars_of, corners_of, disc_of
from climb.ui.raster import OPAQUE, transparent
from climb.ui.strokes import Stroke
from climb.ui.theme import Colour

_VISIBLE = itemgetter(0)


def present(
    host: Host,
    surface: pygame.Surface,
    background: Colour,
    strokes: Sequence[Stroke],
    regions: Sequence[pygame.Rect],
) -> None:
    """Show these regions of the host's `surface` or `side`."""
    bounds, touched = [*map(_VISIBLE, strokes)], set[int]()
    for region in regions:
        touched.update(region.collidelistall(bounds))
    # Rounding can leave the last row outside every stroke.
    ground: Stroke = ((0, 0, *surface.size), Panel(background, *surface.size), 0, 0, OPAQUE)
    shown = [ground, *map(strokes.__getitem__, sorted(touched))]
    if host.composes:
        in_use: list[object] = []
        host.compose(surface, _as_layers(shown, in_use), regions)
    else:
        scene.paint(surface, shown, regions)
        (host.present if surface is host.surface else host.present_side)(regions)


def _as_layers(strokes: Sequence[Stroke], in_use: list[object]) -> bytes:
    """Layers hold bare addresses, so `in_use` gets the surfaces that the strokes do not keep alive."""
    parts: list[bytes] = []
    for (left, top, width, height), what, x, y, opacity in strokes:
        if isinstance(what, Panel):
            count, pieces, disc = _pieces_of(what)
            in_use.append(disc)
        else:
            if what.get_masks() != ARGB:
                in_use.append(what := _as_argb(what))
            w, h = what.size
            count, pieces = 1, piece(0, 0, w, h, what._pixels_address, what.get_pitch(), 0)
        parts += layer(left, top, width, height, x, y, opacity, count), pieces
    return b"".join(parts)


@lru_cache(maxsize=512)
def _pieces_of(panel: Panel) -> tuple[int, bytes, pygame.Surface | None]:
    colour = OPAQUE << 24 | int(panel.colour[1:7], 16)
    pieces, disc = [piece(*bar, 0, 0, colour) for bar in bars_of(panel)], None
    if panel.radius:
        disc = disc_of(panel)
        address, pitch = disc._pixels_address, disc.get_pitch()
        for (x, y), (left, top, w, h) in corners_of(panel):
            pieces.append(piece(x, y, w, h, address + top * pitch + 4 * left, pitch, 0))
    return len(pieces), b"".join(pieces), disc


def _as_argb(image: pygame.Surface) -> pygame.Surface:
    copy = transparent(*image.size)
    copy.blit(image)
    return copy
