"""The three acts' landscapes and the rooms' furniture, on a grid 390 wide whose ground is at 0."""
# ruff: noqa: E501

from functools import lru_cache
from math import inf
from typing import NamedTuple

from climb.games.deck.view.pictures.pen import BONE, GOLD, INK, WHITE, both, eye, line, patch
from climb.ui.geometry import Box
from climb.ui.painter import Painter, steady
from climb.ui.shapes import block, dot, faint, oval, placed, shape
from climb.ui.theme import Colour, mix


class Land(NamedTuple):
    sky: Colour
    glow: Colour
    """The sky at the horizon."""
    far: Colour
    near: Colour
    ground: Colour


_LANDS = (
    (Land("#8ccbf0", "#fdeecb", "#8fb2d4", "#5f9f7f", "#b5cf86"), Land("#151a3d", "#5a3f66", "#343a69", "#1f4248", "#2c4a3f")),
    (Land("#8d7fb8", "#e6cdf0", "#9e8cc7", "#6f5f9e", "#bfaed6"), Land("#120e24", "#3d2a5e", "#2c2150", "#1d1638", "#352a52")),
    (Land("#6f9be0", "#ffdcd6", "#b4c6ee", "#8aa4d8", "#eaf1fc"), Land("#0b1230", "#1f5a6b", "#2f4478", "#22335e", "#46598a")),
)  # fmt: skip
"""For each act, by day and by night."""
_BANDS = 20


def land(act: int, dark: bool) -> Land:
    return _LANDS[act % len(_LANDS)][dark]


def _pine(x: float, size: float, fill: Colour) -> str:
    return placed(shape("M0-60L15-32H8L21-8H3V0H-3V-8H-21L-8-32H-15Z", fill), x, 0, size)


def _peak(x: float, height: float, fill: Colour, snow: Colour) -> str:
    rock = shape("M-95 0L0-100L95 0Z", fill) + shape("M0-100L95 0H30L8-48Z", mix(fill, INK, 0.12))
    return placed(rock + shape("M0-100L27-72L12-76L3-64L-9-76L-27-72Z", snow), x, 0, height / 100)


def _crystal(x: float, size: float, fill: Colour) -> str:
    return placed(shape("M-22 0L-28-26L-14-16L-8-44L2-54L10-40L10-18L26-30L20 0Z", fill), x, 0, size)


@lru_cache(maxsize=16)
def landscape(act: int, dark: bool, height: float = inf) -> str:
    """It leaves out the clouds that a sky of this height would cut."""
    colours = land(act, dark)
    snow = mix(colours.far, WHITE, 0.35 if dark else 0.8)
    if act % len(_LANDS) == 1:
        pillars = (
            f"M{x - 34} 0Q{x - 6} -90 {x - 30} -420H{x + 30}Q{x + 6} -90 {x + 34} 0Z" for x in (30, 170, 345)
        )
        spikes = "".join(f"M{x - 18} 0L{x} {-40 - x * 7 % 60}L{x + 18} 0Z" for x in range(10, 400, 47))
        gems = _crystal(104, 0.9, "#7df0dc") + _crystal(262, 1.2, "#e77fc0") + _crystal(378, 0.7, "#7df0dc")
        return shape("".join(pillars), colours.far) + shape(spikes, colours.near) + faint(gems, 0.55)
    orb = faint(dot(312, -188, 44, BONE), 0.25) + dot(312, -188, 27, BONE)
    specks = "".join(dot(n * 97 % 390, -110 - n * 53 % 300, 1 + n % 2, WHITE) for n in range(26))
    cloud = faint(shape("M0 0a14 14 0 0 1 12-22a22 22 0 0 1 42-4a16 16 0 0 1 22 26z", WHITE), 0.75)
    clouds = (
        placed(cloud, x, -up, size)
        for x, up, size in ((34, 220, 1), (190, 290, 0.7))
        if up + 48 * size < height
    )
    sky = orb + (specks if dark or act else "".join(clouds))
    peaks = "".join(
        _peak(x, high + 30 * act, colours.far, snow) for x, high in ((50, 120), (330, 130), (190, 170))
    )
    if act:
        return sky + peaks + shape("M0 0V-34Q60-62 130-26T270-30T390-40V0Z", colours.near)
    trees = ((12, 1.5), (46, 1), (150, 0.7), (176, 0.9), (290, 0.8), (352, 1.1), (382, 1.6))
    hills = shape("M0 0V-30Q80-56 170-22T390-34V0Z", mix(colours.far, colours.near, 0.55))
    return sky + peaks + hills + "".join(_pine(x, size, colours.near) for x, size in trees)


@steady
def backdrop(ui: Painter, box: Box, act: int, horizon: float, dusk: bool = False) -> None:
    """A landscape that fills `box`, with level ground from `horizon` units down."""
    colours, (sky, ground) = land(act, ui.theme.dark), box.cut_top(horizon)
    if dusk:
        colours = colours._replace(
            sky=mix(colours.sky, "#3a1f5c", 0.8), glow=mix(colours.glow, "#ff7a4d", 0.6)
        )
        colours = colours._replace(ground=mix(colours.ground, "#b8683f", 0.3))
    for band, strip in enumerate(sky.rows(_BANDS)):
        ui.box(strip._replace(h=strip.h + 1), mix(colours.sky, colours.glow, (band / (_BANDS - 1)) ** 1.6))
    ui.svg(placed(landscape(act, ui.theme.dark, sky.h), 0, sky.h), sky._replace(h=sky.h + 1))
    ui.box(ground, colours.ground)
    ui.box(ground.cut_top(5)[0], mix(colours.ground, colours.near, 0.45))
    if ground.h > 120:
        tufts = "".join(
            f"M{17 + n * 83 % 360} {22 + n * 47 % (ground.h - 76):.0f}l3-7 3 7 3-5 2 5z" for n in range(14)
        )
        ui.svg(shape(tufts, mix(colours.ground, colours.near, 0.4)), ground)


_WOOD, _DARK_WOOD = "#a9693a", "#6e4023"
_FIRE = (
    faint(dot(0, -26, 66, "#ff9a3d"), 0.16), line("M-28-2L26-12M-26-12L28-2", _DARK_WOOD, 9),
    shape("M-20-12q-10-24 8-38q0 12 7 13q-4-24 14-38q-2 22 12 32q12 20-3 31z", "#ff6a3d"),
    shape("M-9-12q-4-14 6-22q3 8 7-8q14 16 7 30z", GOLD),
    patch("M58 0L108-78L158 0", "#d8614f"), patch("M108-78L158 0L128 0", "#b04739"), patch("M92 0L108-44L122 0", INK),
)  # fmt: skip
_STALL = (
    block(-6, -96, 6, 96, 0, _DARK_WOOD), block(140, -96, 6, 96, 0, _DARK_WOOD),
    placed(both(dot(32, 30, 12, "#8a5a36"), dot(32, 30, 6, BONE)) + oval(50, 80, 30, 26, "#2fa7a0")
           + oval(50, 48, 26, 22, "#b9855a") + both(oval(39, 47, 10, 8, "#5e3b26"), eye(40, 47, 4.5))
           + dot(50, 56, 3.5, INK) + line("M45 62Q50 66 55 62"), 32, -98, 0.78),
    block(-12, -32, 164, 32, 3, _WOOD), block(-16, -36, 172, 8, 3, _DARK_WOOD),
    dot(16, -44, 8, "#7df0dc"), block(13, -58, 6, 9, 1, "#d9d0f2"), oval(124, -40, 12, 5, GOLD), oval(124, -46, 9, 4, GOLD),
    *(shape(f"M{-18 + 22 * n}-116h22v22a11 11 0 0 1-22 0z", BONE if n % 2 else "#d8414f") for n in range(8)),
)  # fmt: skip
_CHEST = (
    faint(shape("M20-40L-20-150H140L100-40Z", GOLD), 0.28), block(12, -92, 96, 46, 16, _DARK_WOOD),
    dot(38, -48, 13, GOLD), dot(62, -52, 16, "#ffd964"), dot(86, -47, 12, GOLD), patch("M56-72L64-62L56-52L48-62", "#58c7e6"),
    block(8, -48, 104, 48, 5, _WOOD), block(20, -48, 9, 48, 0, GOLD), block(91, -48, 9, 48, 0, GOLD),
    block(51, -48, 18, 22, 4, GOLD), dot(60, -38, 3.5, INK),
)  # fmt: skip
_SIGNPOST = (block(56, -40, 9, 40, 0, _DARK_WOOD), dot(60, -72, 45, _DARK_WOOD), dot(60, -72, 40, BONE))
PROPS = {
    "rest": "".join(_FIRE),
    "shop": "".join(_STALL),
    "treasure": "".join(_CHEST),
    "event": "".join(_SIGNPOST),
}
