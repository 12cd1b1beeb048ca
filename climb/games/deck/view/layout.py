"""Where things are in a fight. Effects fly between these places, so they are fixed."""

from climb.games.deck.rules.state import PLAYER
from climb.ui.geometry import CONTENT, TOUCH, Box

STRIP, ROOM = CONTENT.move(0, -2).cut_top(TOUCH, 4)
ROOM = ROOM._replace(h=ROOM.h + 2)
ARENA = Box(CONTENT.x, 94, CONTENT.w, 184)
HORIZON = 104
HERO = Box(CONTENT.x, 281, CONTENT.w, 44)
INFO = Box(CONTENT.x, 328, CONTENT.w, 64)
HAND = Box(CONTENT.x, 394, CONTENT.w, 137)
END, _PILES = Box(CONTENT.x, 533, CONTENT.w, TOUCH).cut_right(124, 6)
ENERGY, DRAW, DISCARD, BURNT = _PILES.columns(4, 4)


def enemy_box(slot: int, slots: int) -> Box:
    width = min(ARENA.w / slots, 150)
    return Box(ARENA.cx + (slot - slots / 2) * width, ARENA.y, width, ARENA.h)


def heart(slot: int, slots: int) -> tuple[float, float]:
    """Where things that happen to a fighter appear."""
    return (HERO.x + 150, HERO.y + 36) if slot == PLAYER else (enemy_box(slot, slots).cx, ARENA.y + 76)
