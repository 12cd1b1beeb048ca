"""The expedition's scene: the trail winds up from Camp into a forest that closes in as the risk grows.

The backdrop seldom changes, so a frame repaints only the few patches where something moved.
"""

import math
from functools import lru_cache

from climb.core.chance import Chance
from climb.games.risk.rules.expedition import CERTAIN, Cache, Expedition
from climb.games.risk.view import art
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.painter import Painter, steady
from climb.ui.shapes import block, dot, oval
from climb.ui.theme import mix

WIDTH, HEIGHT, RADIUS = 366, 222, 16
CAMP = (40, 186)
_MOST_STRETCH = 1.75
"""A taller scene spreads the trail's rows, and gives the rest to the sky."""
UNEASY, AFRAID = 0.3, 0.6
"""Levels of `danger_level`."""

_START, _LEFT, _RIGHT, _END = 84, 62, 304, 338
_LOWEST, _BEND = 194, 34
_ROWS = (_RIGHT - _START, _RIGHT - _LEFT, _END - _LEFT)
_LENGTH = sum(_ROWS) + 2 * math.pi * _BEND
_TERROR = 0.25
"""The chance of an ambush a second at which the scene can get no worse."""
_STALKERS = 7
_RICH = 3
"""A cache with more XP than this for each tick of its depth is drawn large."""


def danger_level(state: Expedition) -> float:
    """How frightening the moment is, from 0 to 1. It follows the true chance of an ambush."""
    return 0.0 if state.heading == "camp" else min(1.0, math.sqrt(state.ambush_chance / CERTAIN / _TERROR))


def _zoom(box: Box) -> float:
    """Figures grow with the gaps between the trail's rows."""
    return max(1.0, min(1.4, box.h / HEIGHT * 0.85))


def screen_y(height: float, y: float) -> float:
    """Where a height on the plan lies in a scene this high."""
    return height - (HEIGHT - y) * min(_MOST_STRETCH, height / HEIGHT)


def spot(box: Box, share: float) -> tuple[float, float, bool]:
    """The point at a share of the trail, and whether the trail runs leftwards there."""
    x, y, leftwards = _on_plan(share)
    return box.x + x, box.y + screen_y(box.h, y), leftwards


def _on_plan(share: float) -> tuple[float, float, bool]:
    along, bend = share * _LENGTH, math.pi * _BEND
    x, y = float(_START), float(_LOWEST)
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


@lru_cache(maxsize=12)
def _backdrop(level: int, height: int) -> str:
    """The forest reddens with each level of danger. Tinting it here is cheaper than a veil over it."""
    grounds = [mix(ground, "#b0102c", 0.085 * level) for ground in ("#171a38", "#1c2c4a", "#21444f")]
    parts = [block(0, 0, WIDTH, height, RADIUS, grounds[0])]
    stream, sky, low = Chance("scenery").stream("pines"), int(screen_y(height, 0)), screen_y(height, _LOWEST)
    if sky > 24:
        parts += [
            dot(14 + stream.below(338), 8 + stream.below(sky), 1, art.MOONLIGHT) for _ in range(sky // 3)
        ]
        parts.append(dot(304, 8 + sky / 2, min(20, sky / 3), art.MOONLIGHT))
    for row, ground in enumerate(grounds):
        top = screen_y(height, 12 + 2 * _BEND * row)
        if row:
            corner = f"a{RADIUS} {RADIUS} 0 0 1"
            parts.append(
                f'<path d="M0 {top + 4}Q90 {top - 8} 183 {top + 2}T{WIDTH} {top - 2}V{height - RADIUS}'
                f'{corner} {-RADIUS} {RADIUS}H{RADIUS}{corner} {-RADIUS} {-RADIUS}Z" fill="{ground}"/>'
            )
        stretch = (height - sky) / HEIGHT
        for x in range(100 if row == 2 else 18, WIDTH - 16, 21):
            shade = mix(ground, art.NIGHT, 0.25 + 0.08 * stream.below(3))
            foot, size = top + (26 + stream.below(9)) * stretch, (22 + stream.below(11)) * stretch
            parts.append(art.pine(x + stream.below(7), foot, size, shade))
    rise = low - screen_y(height, _LOWEST - _BEND)
    path = (
        f"M{CAMP[0] + 20} {low}H{_RIGHT}a{_BEND} {rise} 0 0 0 0 {-2 * rise}"
        f"H{_LEFT}a{_BEND} {rise} 0 0 1 0 {-2 * rise}H{_END}"
    )
    line = f'<path d="{path}" fill="none" stroke-linecap="round"'
    return "".join(
        [
            *parts,
            f'{line} stroke="#4d5578" stroke-width="11"/>',
            f'{line} stroke="#7c84a8" stroke-width="1.5" stroke-dasharray="1 9"/>',
            oval(50, low, 45, 21, "#55684a"),
            oval(54, low + 1, 31, 13, "#86854e"),
            art.tent(30, low - 2),
        ]
    )


def draw_trail(ui: Ui, box: Box, state: Expedition, pulse: float) -> None:
    """`pulse` is the heartbeat, from 0 to 1."""
    fear, length = danger_level(state), state.rules.length
    # In a few steps, because each one repaints the whole scene.
    level = int(fear * 5)
    ui.svg(_backdrop(level, int(box.h)), box, (WIDTH, int(box.h)))
    flicker = 0 if ui.motion.reduced else state.tick // 12 % 3 - 1
    ui.svg(art.flame(flicker), Box(box.x + 50, box.y + screen_y(box.h, _LOWEST) - 16, 20, 24))
    x, y, leftwards = spot(box, state.depth / length)
    if state.heading != "camp":
        with ui.clip(box):
            ui.svg(art.GLOW, Box.around(x, y - 12, 76 - 7 * level), (2, 2))
        _draw_stalkers(ui, box.inset(24), x, y - 14, state.tick, fear, pulse)
    _draw_caches(ui, box, state.caches, length)
    _draw_walker(ui, x, y, _zoom(box), state, leftwards != (state.heading != "out"))


@steady
def _draw_caches(ui: Painter, box: Box, caches: tuple[Cache, ...], length: int) -> None:
    for depth, xp in caches:
        x, y, _ = spot(box, depth / length)
        width, size, colour = (28, 14, art.GOLD) if xp > _RICH * depth else (20, 12, art.MOONLIGHT)
        width = round(width * _zoom(box))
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
        place = Box.around(across, down, round(26 * _zoom(forest)))
        ui.svg(art.STALKER + (art.FANGS if fear > AFRAID else ""), place, (28, 28), alpha=presence)


def _draw_walker(ui: Ui, x: float, y: float, zoom: float, state: Expedition, facing_left: bool) -> None:
    walking = state.heading != "camp" and not ui.motion.reduced
    stride = (0, 1, 0, -1)[state.tick // (4 if state.heading == "home" else 7) % 4] if walking else 0
    mood = "dazed" if state.recovering else "scared" if danger_level(state) > 0.5 else "calm"
    sack = min(5, math.ceil(state.unbanked / 800))
    side = round(44 * zoom)
    place = Box(x - side / 2, y + 5 - side - abs(stride), side, side)
    if state.cover:
        ui.circle(x, place.cy, 25 * zoom, None, "#5cd6de", 2)
    ui.svg(art.walker(sack, stride, mood, facing_left), place, art.FIGURE)
