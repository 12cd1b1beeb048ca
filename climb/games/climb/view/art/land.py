"""The mountain: four zones from the woods to the peak, by day in the light theme and by night in the dark."""

from functools import cache
from typing import NamedTuple

from climb.core.chance import Chance
from climb.ui.shapes import block, dot, faint, oval, shape
from climb.ui.theme import Colour, mix

RANGE = (390, 200)
"""The grid of `mountains`."""
CLOUD_GRID = (100, 36)
ZONES = 4


class Zone(NamedTuple):
    zenith: Colour
    horizon: Colour
    far: Colour
    near: Colour
    cloud: Colour
    tread: Colour
    """What covers the steps: grass, sand, frost or snow."""
    stone: Colour


_DAY = (
    Zone("#7cc8f2", "#eaf8dc", "#8fb4d9", "#5fae86", "#ffffff", "#8ed05f", "#c9a678"),
    Zone("#6fb2f0", "#ffeec2", "#b0a2d2", "#cf8f73", "#fff8ea", "#f3cf85", "#c98f66"),
    Zone("#a9a2f0", "#ffd3b8", "#9a84c9", "#fff0ee", "#ffe9ec", "#d8e3f7", "#a396b8"),
    Zone("#8fa6f5", "#ffdf9e", "#8c8fd6", "#fff6e6", "#fff3da", "#ffffff", "#93a1c7"),
)
_NIGHT = (
    Zone("#111a45", "#2f6b7c", "#2a4474", "#1b4a52", "#4a6a9a", "#4f9e68", "#5d5566"),
    Zone("#1a1648", "#8a4a70", "#46356f", "#4d2f52", "#74568f", "#c0906b", "#6a4c5e"),
    Zone("#150f3d", "#5a4aa3", "#352c70", "#6f66ad", "#6a5fa8", "#a9b2e0", "#524b78"),
    Zone("#090d2e", "#1f6f80", "#263a75", "#4f7aa3", "#3d6690", "#e4ecff", "#465480"),
)


def zone_number(round_: int, rounds: int) -> int:
    return ZONES - 1 if round_ >= rounds else (round_ - 1) * ZONES // rounds


def zone(number: int, dark: bool) -> Zone:
    return (_NIGHT if dark else _DAY)[number]


def cloud(colour: Colour) -> str:
    return (
        block(0, 20, 100, 16, 8, colour)
        + dot(32, 20, 14, colour)
        + dot(56, 18, 18, colour)
        + dot(77, 24, 11, colour)
    )


def _peak(x: int, top: int, rock: Colour, snow: Colour) -> str:
    depth = RANGE[1] - top
    cap = f"M{x} {top}l24 30l-11 -4l-7 11l-9 -12l-10 8l-3 -7l-8 4Z"
    return (
        shape(f"M{x} {top}l{depth * 0.8} {depth}h{-depth * 1.6}Z", rock)
        + shape(cap, snow)
        + faint(
            shape(
                f"M{x} {top}l{depth * 0.8} {depth}H{x + 18}l-16 {-depth * 0.45}l9 {-depth * 0.25}Z", "#1a1648"
            ),
            0.13,
        )
    )


@cache
def mountains(number: int, dark: bool) -> str:
    """The far peaks sink from zone to zone, and before them woods give way to crags and then to clouds."""
    colours, stream = zone(number, dark), Chance("scenery").stream("range", number)
    haze, snow = mix(colours.far, colours.horizon, 0.45), mix(colours.far, "#ffffff", 0.45 if dark else 0.85)
    sunk = 22 * number
    parts = [_peak(x, top + sunk, haze, snow) for x, top in ((22, 52), (200, 44))]
    parts += [_peak(x, top + sunk, colours.far, snow) for x, top in ((104, 30), (310, 2))]
    for row, fill in enumerate((mix(colours.near, colours.horizon, 0.4), colours.near)):
        ground = 148 + 26 * row
        parts.append(block(0, ground, RANGE[0], RANGE[1] - ground, 0, fill))
        for x in range(-6 * row, RANGE[0] + 20, 17 if number == 0 else 38):
            tall = 22 + stream.below(22)
            if number == 0:
                parts.append(
                    shape(
                        f"M{x} {ground - tall}l8 {tall / 2}h-3l8 {tall / 2 + 1}h-26l8 {-tall / 2 - 1}h-3Z",
                        fill,
                    )
                )
            elif number == 1:
                parts.append(shape(f"M{x - 22} {ground + 1}l8 {-tall}l13 -6l11 8l12 {tall - 2}Z", fill))
            else:
                parts.append(oval(x, ground + 2, 28, tall * 0.55, fill))
    return "".join(parts)


@cache
def stars() -> tuple[tuple[float, float, float], ...]:
    """Across and down as shares of the sky, and a radius."""
    stream = Chance("scenery").stream("stars")
    return tuple((stream.below(100) / 100, stream.below(60) / 100, 1 + index % 3 / 4) for index in range(34))
