"""The setting of every scene: the sky, the mountains, and a stair that is as steep as the slope dial."""

from functools import partial
from typing import NamedTuple

from climb.games.climb.game import SLOPES
from climb.games.climb.view.art import land
from climb.games.climb.view.art.climber import FOOTING
from climb.games.climb.view.art.guardians import GRID, GROUND
from climb.games.climb.view.style import palette
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.motion import lerp
from climb.ui.painter import Painter, steady
from climb.ui.theme import mix

_SKY_BAND = 6
_STEPS = 3
_DEEPEST_FOOT = 106
_CLOUDS = ((0.2, 0.3, 84), (0.86, 0.12, 64), (0.6, 0.62, 52))
"""Across and down as shares of the scene, and the width."""


class Stair(NamedTuple):
    x: float
    y: float
    """The middle of landing 0, on which the guardian stands."""
    run: float
    rise: float
    """From each landing to the next."""

    def at(self, landing: float) -> tuple[float, float]:
        return self.x + self.run * landing, self.y - self.rise * landing


def steepness(slope: int) -> float:
    """From 0.3 at the gentlest slope to 1 at the steepest."""
    return lerp(0.3, 1, (slope - SLOPES[0]) / (SLOPES[-1] - SLOPES[0]))


def _draw_sky(ui: Painter, box: Box, number: int) -> None:
    dark = ui.theme.dark
    zone, bands = land.zone(number, dark), int(box.h // _SKY_BAND)
    ui.box(box, zone.horizon)
    for band in range(bands):
        ui.box(
            Box(0, band * _SKY_BAND, box.w, _SKY_BAND + 1),
            mix(zone.zenith, zone.horizon, min(1, 1.3 * band / bands)),
        )
    for across, down, radius in land.stars() if dark else ():
        ui.circle(across * box.w, down * box.h, radius, "#c9d2f5")


def draw_backdrop(ui: Painter, box: Box, number: int, height: float) -> None:
    """`height` is how far up its zone the climber is, from 0 to 1."""
    # A few sizes serve every window, so that a moving address bar does not paint it anew.
    tall = -(-box.h // 48) * 48
    picture = ui.sprite(
        ("land", number, height), box.w, tall, partial(_draw_land, number=number, height=height), opaque=True
    )
    ui.place(picture, box.cx, box.bottom - tall / 2)


def _draw_land(ui: Painter, box: Box, number: int, height: float) -> None:
    dark = ui.theme.dark
    _draw_sky(ui, box, number)
    tall = box.w * land.RANGE[1] / land.RANGE[0]
    top = box.bottom - min(tall, box.h * 0.85) - max(0, box.h - 260) * 0.35 + 24 * height
    sun_x, sun_y, light = box.x + box.w * 0.74, box.y + box.h * 0.2, "#f1f0d8" if dark else "#fff6c9"
    ui.circle(sun_x, sun_y, box.w / 13, light, alpha=0.2)
    ui.circle(sun_x, sun_y, box.w / 20, light)
    zone = land.zone(number, dark)
    for across, down, width in _CLOUDS:
        width = round(width * box.w / 390)
        place = Box.around(box.x + box.w * across, box.y + box.h * down + 36 * height, width, width * 0.36)
        ui.svg(land.cloud(zone.cloud), place, land.CLOUD_GRID)
    draw_mountains(ui, box.x, top, box.w, number)
    ui.box(Box(box.x, top + tall - 1, box.w, box.bottom - top - tall + 2), zone.near)


def draw_mountains(ui: Painter, x: float, y: float, width: float, number: int) -> None:
    box = Box(x, y, width, width * land.RANGE[1] / land.RANGE[0])
    ui.svg(land.mountains(number, ui.theme.dark), box, land.RANGE)


@steady
def draw_stair(ui: Painter, box: Box, stair: Stair, number: int, last: int) -> None:
    """It is all boxes, so it can slide and steepen without being rasterised. It ends at landing `last`."""
    zone = land.zone(number, ui.theme.dark)
    step, side, joint = stair.run / 10, mix(zone.stone, "#2a2140", 0.14), mix(zone.stone, "#2a2140", 0.24)
    tread = max(3, round(stair.run / 20))
    for landing in range(-2, min(last, 2) + 1):
        x, y = stair.at(landing)
        left, flat = x - stair.run / 2 + step, stair.run - (_STEPS - 1) * step
        blocks = [
            Box(left - step * down, y + stair.rise * down / _STEPS, step, 0)
            for down in range(_STEPS - 1, 0, -1)
        ]
        for block in *blocks, Box(left, y, flat, 0):
            if block.right < box.x or block.x > box.right or block.y > box.bottom:
                continue
            ui.box(
                Box(block.x, block.y + 2, block.w + 0.6, box.bottom - block.y),
                zone.stone if block.w > step else side,
            )
            ui.box(Box(block.x, block.y + tread - 1, block.w + 0.6, 4), joint)
            ui.box(Box(block.x - 3, block.y - 1, block.w + 5, tread), zone.tread, 3)
        if box.x - flat < left < box.right:
            for row in range(1, int((box.bottom - y) / (2.2 * step)) + 1):
                across = (0.08, 0.56, 0.28, 0.66)[(row + int(stair.run)) % 4]
                ui.box(Box(left + flat * across, y + 2.2 * step * row, flat / 4, step * 0.8), side, 3)


def slide_stair(ui: Painter, box: Box, stair: Stair, number: int, last: int) -> None:
    """The same as one picture, which is cheaper to move, for as long as its steepness stays."""
    # It reaches a landing further to the left and down, for the start of a climb.
    x, y, last = box.w / 2 + stair.run + 8, 2 * stair.rise + 4, min(last, 2)
    width, height = box.w + stair.run + 8, y + stair.rise + _DEEPEST_FOOT
    own = stair._replace(x=x, y=y)
    picture = ui.sprite(
        ("stair", own, number, last), width, height, partial(draw_stair, stair=own, number=number, last=last)
    )
    ui.place(picture, stair.x - x + width / 2, stair.y - y + height / 2)


def draw_foot(ui: Ui, top: float) -> None:
    """The rock under the scene, down to the canvas's edge."""
    ui.box(ui.canvas.cut_top(top - 1)[1], palette(ui.theme).rock)


def stand(ui: Painter, art: str, x: float, y: float, size: float, lift: float = 0) -> None:
    """A figure with its feet at a point, or `lift` above it."""
    ui.svg(FOOTING, Box.around(x, y + 1, size * 0.62, 7), GRID)
    ui.svg(art, Box(x - size / 2, y - size * GROUND - lift, size, size), GRID)
