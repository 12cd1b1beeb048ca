"""The end screen's scene: the climber on the summit, or at the feet of the guardian that won."""

import math
from functools import cache

from climb.games.climb.rules.engine import State
from climb.games.climb.view.art import land
from climb.games.climb.view.art.climber import FLAG, climber, grades
from climb.games.climb.view.art.guardians import GRID, GROUND, portrait
from climb.games.climb.view.stair import Stair, draw_backdrop, draw_stair, stand
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.motion import arc
from climb.ui.painter import Painter
from climb.ui.shapes import dot, faint, shape

_RAYS = 12


@cache
def _sun_rays() -> str:
    def point(turn: float) -> str:
        angle = math.tau * turn / _RAYS
        return f"{50 + 50 * math.sin(angle):.1f} {50 + 50 * math.cos(angle):.1f}"

    rays = "".join(f"M50 50L{point(ray)}L{point(ray + 0.45)}Z" for ray in range(_RAYS))
    return faint(shape(rays, "#fff1a8"), 0.4) + faint(dot(50, 50, 27, "#fff1a8"), 0.5)


def _figure_size(box: Box) -> int:
    return min(200, int(box.h * 0.64) // 8 * 8)


def _draw_glory(ui: Painter, x: float, y: float, size: int) -> None:
    ui.svg(_sun_rays(), Box.around(x, y - size * 0.5, size * 1.7), GRID)


def _draw_victor(ui: Painter, state: State, x: float, y: float, size: int) -> None:
    stand(ui, portrait(state.round, state.ruleset.rounds).svg, x, y, size * 1.1)


def draw_finale(ui: Ui, box: Box, state: State) -> None:
    rounds, size = state.ruleset.rounds, _figure_size(box)
    zone, foot = land.zone_number(state.round, rounds), max(26, box.h * 0.2)
    room = size * 0.6 + (52 if state.won else 6)  # for the flag, or the widest wings
    stair = Stair(box.right - room, box.bottom - foot, 150, foot * 0.6)
    x, y = stair.at(0)
    arrival = ui.motion.ease("finale", 1, 700, start=0)
    with ui.clip(box):
        draw_backdrop(ui, box, zone, 1)
        if state.won:
            _draw_glory(ui, x, y, size)
        draw_stair(ui, box, stair, zone, 0 if state.won else rounds + 1 - state.round)
        if state.won:
            flag = size * 0.86  # with no shadow, since the cloth hangs over the drop
            ui.svg(FLAG, Box(x + 36 - size * 0.19, y - flag * GROUND, flag, flag), GRID)
            hop = size * 0.16 * arc(2 * arrival % 1)
            stand(ui, climber("cheer", *grades(state.player)), x - 10, y, size, hop)
        else:
            _draw_victor(ui, state, x + 6, y, size)
            stand(ui, climber("down"), *stair.at(-1), size * 0.6)
