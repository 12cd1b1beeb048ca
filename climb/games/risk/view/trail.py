"""The expedition's scene: the trail winds up from Camp into a forest that closes in as the risk grows.

The backdrop seldom changes, so a frame repaints only the few patches where something moved.
"""

import math
from functools import cache

from climb.core.chance import Chance
from climb.games.risk.rules.expedition import CERTAIN, Cache, Expedition
from climb.games.risk.view import art
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.painter import Painter, steady
from climb.ui.shapes import block, oval
from climb.ui.theme import mix

WIDTH, HEIGHT, RADIUS = 366, 222, 16
CAMP = (40, 186)
UNEASY, AFRAID = 0.3, 0.6
"""Levels of `dread`."""

_START, _LEFT, _RIGHT, _END = 84, 62, 304, 338
_LOWEST, _BEND = 194, 34
_ROWS = (_RIGHT - _START, _RIGHT - _LEFT, _END - _LEFT)
_LENGTH = sum(_ROWS) + 2 * math.pi * _BEND
_TERROR = 0.25
"""The chance of an ambush a second at which the scene can get no worse."""
_STALKERS = 7
_RICH = 3
"""A cache with more XP than this for each tick of its depth is drawn large."""


def dread(state: Expedition) -> float:
    """How frightening the moment is, from 0 to 1. It follows the true chance of an ambush."""
    return 0.0 if state.heading == "camp" else min(1.0, math.sqrt(state.ambush_chance / CERTAIN / _TERROR))


def spot(box: Box, share: float) -> tuple[float, float, bool]:
    """The point at a share of the trail, and whether the trail runs leftwards there."""
    along, bend = share * _LENGTH, math.pi * _BEND
    x, y = box.x + _START, box.y + _LOWEST
    for row, length in enumerate(_ROWS):
        way = -1 if row == 1 else 1
        if along <= length or row == len(_ROWS) - 1:
            break
        x, along = x + way * length, along - length
        if along <= bend:
            angle = along / _BEND
            leftwards = (way < 0) != (angle > math.pi / 2)
            return x + way * _BEND * math.sin(angle), y - _BEND * (1 - math.cos(angle)), leftwards
        y, along = y - 2 * _BEND, along - bend
    return x + way * along, y, way < 0


@cache
def _backdrop(level: int) -> str:
    """The forest reddens with each level of dread. Tinting it here is cheaper than a veil over it."""
    grounds = [mix(ground, "#b0102c", 0.085 * level) for ground in ("#171a38", "#1c2c4a", "#21444f")]
    parts = [block(0, 0, WIDTH, HEIGHT, RADIUS, grounds[0])]
    stream = Chance("scenery").stream("pines")
    for row, ground in enumerate(grounds):
        top = 12 + 2 * _BEND * row
        if row:
            corner = f"a{RADIUS} {RADIUS} 0 0 1"
            parts.append(
                f'<path d="M0 {top + 4}Q90 {top - 8} 183 {top + 2}T{WIDTH} {top - 2}V{HEIGHT - RADIUS}'
                f'{corner} {-RADIUS} {RADIUS}H{RADIUS}{corner} {-RADIUS} {-RADIUS}Z" fill="{ground}"/>'
            )
        for x in range(100 if row == 2 else 18, WIDTH - 16, 21):
            shade = mix(ground, art.NIGHT, 0.25 + 0.08 * stream.below(3))
            parts.append(
                art.pine(x + stream.below(7), top + 26 + stream.below(9), 22 + stream.below(11), shade)
            )
    path = (
        f"M{CAMP[0] + 20} {_LOWEST}H{_RIGHT}a{_BEND} {_BEND} 0 0 0 0 {-2 * _BEND}"
        f"H{_LEFT}a{_BEND} {_BEND} 0 0 1 0 {-2 * _BEND}H{_END}"
    )
    line = f'<path d="{path}" fill="none" stroke-linecap="round"'
    return "".join(
        [
            *parts,
            f'{line} stroke="#4d5578" stroke-width="11"/>',
            f'{line} stroke="#7c84a8" stroke-width="1.5" stroke-dasharray="1 9"/>',
            oval(50, 194, 45, 21, "#55684a"),
            oval(54, 195, 31, 13, "#86854e"),
            art.tent(30, 192),
        ]
    )


def draw_trail(ui: Ui, box: Box, state: Expedition, pulse: float, flag: int | None) -> None:
    """`pulse` is the heartbeat, from 0 to 1, and `flag` the depth at which a hint says to turn."""
    fear, length = dread(state), state.rules.length
    # In a few steps, because each one repaints the whole scene.
    level = int(fear * 5)
    ui.svg(_backdrop(level), box, (WIDTH, HEIGHT))
    flicker = 0 if ui.motion.reduced else state.tick // 12 % 3 - 1
    ui.svg(art.flame(flicker), Box(box.x + 50, box.y + 178, 20, 24))
    x, y, leftwards = spot(box, state.depth / length)
    if state.heading != "camp":
        with ui.clip(box):
            ui.svg(art.GLOW, Box.around(x, y - 12, 76 - 7 * level), (2, 2))
        _draw_stalkers(ui, box.inset(17), x, y - 14, state.tick, fear, pulse)
    _draw_caches(ui, box, state.caches, length)
    _draw_walker(ui, x, y, state, leftwards != (state.heading != "out"))
    if flag is not None:
        x, y, _ = spot(box, flag / length)
        ui.circle(x, y + 14, 11, art.RELIEF, art.NIGHT, 1.5)
        ui.icon("arrow-u-left-bottom-bold", x, y + 14, 16, art.NIGHT)


@steady
def _draw_caches(ui: Painter, box: Box, caches: tuple[Cache, ...], length: int) -> None:
    for depth, xp in caches:
        x, y, _ = spot(box, depth / length)
        width, size, colour = (28, 14, art.GOLD) if xp > _RICH * depth else (20, 12, art.MOONLIGHT)
        chest = Box(x - width / 2, y + 4 - width * 5 / 6, width, width * 5 / 6)
        ui.svg(art.CHEST, chest, (24, 20))
        ui.text(f"{xp:,}", Box.around(x, chest.y - 9, 48, 16), size, colour, bold=True, align="centre")


def _draw_stalkers(ui: Ui, forest: Box, x: float, y: float, tick: int, fear: float, pulse: float) -> None:
    """More of them, and ever closer. They lunge on each heartbeat."""
    drift = 0 if ui.motion.reduced else tick / 240
    for index in range(_STALKERS):
        presence = min(1.0, (fear - 0.12) * 11 - index)
        if presence <= 0:
            break
        angle = 2.4 * index + (drift if index % 2 else -drift) + 3.5
        distance = 112 - 76 * fear + 7 * (index % 3) - 5 * pulse
        across = min(max(x + distance * math.cos(angle), forest.x), forest.right)
        down = min(max(y + 0.72 * distance * math.sin(angle), forest.y), forest.bottom)
        place = Box.around(across, down, 26)
        ui.svg(art.STALKER + (art.FANGS if fear > AFRAID else ""), place, (28, 28), alpha=presence)


def _draw_walker(ui: Ui, x: float, y: float, state: Expedition, facing_left: bool) -> None:
    walking = state.heading != "camp" and not ui.motion.reduced
    stride = (0, 1, 0, -1)[state.tick // (4 if state.heading == "home" else 7) % 4] if walking else 0
    mood = "dazed" if state.recovering else "scared" if dread(state) > 0.5 else "calm"
    sack = min(5, math.ceil(state.unbanked / 800))
    place = Box(x - 22, y - 39 - abs(stride), 44, 44)
    if state.cover:
        ui.circle(x, y - 16, 25, None, "#5cd6de", 2)
    ui.svg(art.walker(sack, stride, mood, facing_left), place, art.FIGURE)
