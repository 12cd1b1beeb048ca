"""The game's picture in the gallery."""

from climb.games.risk.view import art
from climb.ui.shapes import block, dot, faint, oval, placed


def poster(dark: bool) -> str:
    night = block(0, 0, 180, 110, 0, "#171a38") + dot(148, 22, 11, art.MOONLIGHT)
    pines = "".join(art.pine(x, 84, 40 + x * 7 % 26, "#1c2c4a") for x in range(6, 180, 21))
    ground = block(0, 80, 180, 30, 0, "#21444f") + oval(78, 98, 70, 7, "#4d5578")
    walker = faint(dot(62, 70, 36, art.GOLD), 0.16) + placed(art.walker(5, 1, "scared", False), 26, 34, 1.4)
    prize = placed(art.CHEST, 104, 74, 1.35) + placed(art.STALKER + art.FANGS, 138, 46, 1.15)
    return night + pines + ground + walker + prize
