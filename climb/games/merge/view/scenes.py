"""The places between phases, drawn on a grid 366 wide whose floor is at 200. A short box crops the top."""

from functools import cache

from climb.games.merge.view.palette import BRASS, DARK_WOOD, DEEP, MINT, OLD_BRASS, SLATE, WELL, WOOD
from climb.ui.geometry import Box
from climb.ui.painter import Painter
from climb.ui.patterns import rays, sparkle
from climb.ui.shapes import block, dot, faint, oval, placed, shape, stroke

_WIDTH, _FLOOR = 366, 200
_BREWS = ("#ff7aa8", MINT, "#7cc4ff", BRASS, "#c79bff")


def flask(brew: str) -> str:
    """Standing on the origin, 34 high."""
    glass = shape("M-4-30h8v11l10 14q2 5-4 5h-20q-6 0-4-5l10-14z", "#d9d0f2")
    return glass + shape("M-8-12h16l5 7q1 4-3 4h-20q-4 0-3-4z", brew) + block(-5, -34, 10, 6, 2, WOOD)


def _wall(brick: str) -> str:
    places = ((x + 26 * (y // 26 % 2), y) for y in range(-130, _FLOOR, 26) for x in range(-26, _WIDTH, 52))
    return "".join(block(x, y, 48, 22, 4, brick) for x, y in places if (x * 7 + y * 3) % 5 < 3)


def _shelf(x: float, y: float, count: int, first: int) -> str:
    flasks = (
        placed(flask(_BREWS[(first + n) % len(_BREWS)]), x + 18 + 30 * n, y, 0.85) for n in range(count)
    )
    return "".join(flasks) + block(x, y, 30 * count + 6, 6, 2, WOOD)


@cache
def forge() -> str:
    hearth = shape("M226 200V96q0-22 24-34l8-200h62l8 200q24 12 24 34v104z", "#5a4468")
    mouth = shape("M246 200v-58a43 43 0 0 1 86 0v58z", "#2a0f1c")
    fire = shape("M254 200q-6-34 14-50q2 16 10 18q-4-30 18-52q-2 26 16 40q6-6 5-14q16 26 7 58z", "#ff6a3d")
    core = shape("M270 200q-4-20 12-30q2 8 7 9q0-14 9-22q14 22 11 43z", BRASS)
    anvil = shape("M-52-44h86q14 0 28-6q-8 22-40 24q-8 10 8 20v6h-62v-6q16-10 6-20q-22-2-26-18z", "#9aa3c4")
    anvil += block(-52, -46, 86, 6, 2, "#d5dbf2") + block(-22, -54, 34, 9, 3, "#ffa23d")
    hammer = placed(block(-3, 0, 6, 46, 2, WOOD) + block(-15, -12, 30, 17, 3, "#c3cae6"), 132, 116, turn=-58)
    sparks = (sparkle(x, y, size, BRASS) for x, y, size in ((104, 132, 6), (168, 138, 5), (90, 150, 4)))
    glow = faint(dot(289, 176, 120, "#ff8a3d"), 0.1) + faint(dot(289, 176, 76, "#ff8a3d"), 0.14)
    shelves = _shelf(14, 92, 3, 0) + _shelf(110, 30, 3, 2)
    return (
        _wall("#3e2e5e")
        + hearth
        + glow
        + mouth
        + fire
        + core
        + shelves
        + placed(anvil, 140, 200)
        + hammer
        + "".join(sparks)
    )


@cache
def infusion() -> str:
    beam = placed(faint(rays(MINT, 330, 14), 0.07), 270, 140)
    pot = shape("M212 142q-8 56 58 58q66-2 58-58z", DEEP) + oval(270, 142, 64, 13, OLD_BRASS)
    brew = oval(270, 141, 55, 9, MINT) + stroke("M228 166q8 20 30 24", WELL, 4)
    bubbles = (dot(x, y, r, MINT) for x, y, r in ((250, 118, 7), (284, 104, 10), (266, 76, 5), (298, 66, 4)))
    stars = (sparkle(x, y, size, BRASS) for x, y, size in ((222, 92, 8), (326, 100, 6), (246, 40, 6)))
    flasks = placed(flask(_BREWS[0]), 178, 200, 1.3) + placed(flask(_BREWS[2]), 140, 200)
    return _wall("#3b2c5c") + beam + _shelf(14, 110, 3, 1) + pot + brew + "".join((*bubbles, *stars)) + flasks


def draw_scene(ui: Painter, box: Box, art: str) -> None:
    """A stone room whose floor is the top of the counter."""
    ui.box(box, SLATE, 14)
    room = box.cut_bottom(10)[1]
    zoom = min(1.0, max(0.5, room.h / 170))
    ui.svg(placed(art, (1 - zoom) * _WIDTH, room.h - _FLOOR * zoom, zoom), room, (_WIDTH, room.h))
    ui.box(box.inset(-5), None, 19, ui.theme.background, 5)
    counter = box.cut_bottom(14)[0]
    ui.box(counter, DARK_WOOD, 5)
    ui.box(counter.cut_top(8)[0], WOOD, 4)
