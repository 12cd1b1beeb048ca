"""The game's picture in the gallery."""

from climb.games.merge.view.palette import BRASS, DEEP, SLATE, WELL
from climb.games.merge.view.scenes import flask
from climb.ui.patterns import rays, sparkle
from climb.ui.shapes import block, placed

_TILES = {0: "#ffd04d", 1: "#f2a565", 2: "#e4f5cf", 3: "#7fe9e6", 4: "#cf2f86", 6: "#8447e8", 7: "#62b4ff"}


def poster(dark: bool) -> str:
    cells = (block(-38 + 26 * (n % 3), -38 + 26 * (n // 3), 24, 24, 5, _TILES.get(n, WELL)) for n in range(9))
    board = placed(block(-42, -42, 84, 84, 9, DEEP) + "".join(cells), 66, 56, turn=-7)
    stars = sparkle(124, 24, 9, BRASS) + sparkle(164, 40, 6, BRASS) + sparkle(14, 92, 5, BRASS)
    ground = block(0, 0, 180, 110, 0, SLATE) + placed(rays(WELL, 220), 142, 72)
    return ground + board + placed(flask("#6fe6b0"), 142, 98, 1.9) + stars
