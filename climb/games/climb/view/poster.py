"""The game's picture in the gallery."""

from climb.games.climb.view.art import land
from climb.games.climb.view.art.climber import climber
from climb.games.climb.view.art.guardians import GRID, GROUND, PORTRAITS
from climb.ui.shapes import block, dot, placed


def poster(dark: bool) -> str:
    zone = land.zone(0, dark)
    art = block(0, 0, 180, 110, 0, zone.horizon) + dot(34, 22, 10, "#fff6c9")
    art += placed(land.mountains(0, dark), 0, 40, 180 / land.RANGE[0]) + block(0, 90, 180, 20, 0, zone.near)
    figures = (climber("ready", 1, 1), PORTRAITS[1].svg, PORTRAITS[-1].svg)
    for step, figure in enumerate(figures):
        x, y, size = 60 * step, 98 - 15 * step, 56
        art += block(x, y, 60.5, 60, 0, zone.stone) + block(x - 2, y - 1, 63, 4, 2, zone.tread)
        art += placed(figure, x + 2, y - size * GROUND, size / GRID[0])
    return art
