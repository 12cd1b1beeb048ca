"""Pictures for collectible things: an emblem on a patterned ground."""

import math
from collections.abc import Callable
from typing import NamedTuple

from climb.ui.geometry import Box
from climb.ui.painter import Painter
from climb.ui.shapes import block, dot, shape, stroke
from climb.ui.theme import Colour, mix


class Art(NamedTuple):
    emblem: str
    """A Material Design icon."""
    colours: str
    """A key of `COLOURS`."""
    pattern: str
    """A key of `PATTERNS`."""


COLOURS = {
    "royal": ("#5b2aa8", "#ffd45e"), "ember": ("#b52c22", "#ffdf7e"), "leaf": ("#17703f", "#c9f77f"),
    "coin": ("#8f5609", "#ffe9a0"), "ice": ("#1a68ae", "#dcf6ff"), "volt": ("#232a7a", "#ffe94d"),
    "night": ("#221c47", "#c9d4ff"), "sea": ("#0b6a75", "#a5f7e4"), "rose": ("#a8215f", "#ffd6e7"),
    "iron": ("#454c60", "#ffc48a"), "toxic": ("#253414", "#b6ff45"),
}  # fmt: skip
"""The ground and the emblem."""


# Patterns are drawn around the origin, and reach at least 100 in every direction.


def rays(tint: Colour, reach: float = 160, count: int = 12) -> str:
    turns = (math.pi * edge / count for edge in range(2 * count))
    ends = [f"{reach * math.cos(turn):.0f} {reach * math.sin(turn):.0f}" for turn in turns]
    return shape("".join(f"M0 0L{a}L{b}Z" for a, b in zip(ends[::2], ends[1::2], strict=True)), tint)


def sparkle(x: float, y: float, size: float, fill: Colour) -> str:
    tips = ((x + size, y), (x, y + size), (x - size, y), (x, y - size))
    return shape(f"M{x} {y - size}" + "".join(f"Q{x} {y} {a} {b}" for a, b in tips), fill)


def _rings(tint: Colour) -> str:
    ring = '<circle r="{}" fill="none" stroke="{}" stroke-width="9"/>'
    return "".join(ring.format(radius, tint) for radius in range(46, 140, 19))


def _waves(tint: Colour) -> str:
    return stroke("".join(f"M-120 {y}q15-14 30 0{'t30 0' * 7}" for y in range(-99, 110, 22)), tint, 8)


def _stripes(tint: Colour) -> str:
    return shape("".join(f"M{x} 110h14l220-220h-14z" for x in range(-330, 120, 30)), tint)


def _peaks(tint: Colour) -> str:
    return stroke("".join(f"M-120 {y}{'l20-18 20 18' * 6}" for y in range(-95, 125, 26)), tint, 9)


def _lattice(pitch: int) -> list[tuple[int, int]]:
    places = range(-100 // pitch, 100 // pitch + 2)
    return [(column * pitch, row * pitch) for row in places for column in places if (row + column) % 2]


PATTERNS: dict[str, Callable[[Colour], str]] = {
    "rays": rays,
    "rings": _rings,
    "waves": _waves,
    "stripes": _stripes,
    "peaks": _peaks,
    "dots": lambda tint: "".join(dot(x, y, 7, tint) for x, y in _lattice(20)),
    "tiles": lambda tint: "".join(block(x - 11, y - 11, 22, 22, 4, tint) for x, y in _lattice(22)),
    "stars": lambda tint: "".join(sparkle(x, y, 13, tint) for x, y in _lattice(22)),
}


def draw_art(ui: Painter, box: Box, art: Art, lift: float = 0) -> None:
    """It fills the box, with square corners for a frame to cover. `lift` raises the emblem."""
    ground, glow = COLOURS[art.colours]
    side = max(min(box.w, box.h - 2 * lift), max(box.w, box.h) / 2)
    size, shadow = min(side, box.h - 2 * lift) * 0.66, mix(ground, "#0b0618", 0.55)
    halo = dot(0, 0, 62 * size / side, mix(ground, glow, 0.3)) + dot(
        0, 0, 57 * size / side, mix(ground, shadow, 0.5)
    )
    body = PATTERNS[art.pattern](mix(ground, glow, 0.17)) + halo
    ui.box(box, ground)
    place = f"translate({box.w / 2:.1f} {box.h / 2 - lift:.1f}) scale({side / 100:.3f})"
    ui.svg(f'<g transform="{place}">{body}</g>', box)
    ui.icon(art.emblem, box.cx, box.cy - lift + size * 0.05, size * 0.9, shadow)
    ui.icon(art.emblem, box.cx, box.cy - lift, size * 0.9, glow)
