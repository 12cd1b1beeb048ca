"""Where things are in a fight. Effects fly between these places, so they depend only on the canvas."""

from functools import lru_cache
from typing import NamedTuple

from climb.games.deck.rules.state import PLAYER
from climb.ui.geometry import CONTENT, NOTICE_HEIGHT, TOUCH, Box, content_of

STRIP = CONTENT.move(0, -2).cut_top(TOUCH)[0]
CARD_WIDTH = 74
PLATE = 70
"""The height of the name, the HP and two rows of statuses under a fighter."""
_TALLEST_CARD, _LEAST_CARD = 160, 126
_HERO_WIDTH = 96


class Layout(NamedTuple):
    arena: Box
    info: Box
    """The forecast, or the note on a card."""
    notice: Box
    hand: Box
    card_height: int
    energy: Box
    piles: tuple[Box, ...]
    end: Box

    @property
    def feet(self) -> float:
        return self.arena.bottom - PLATE

    @property
    def depth(self) -> float:
        """How much further up the back row stands. A low arena has only one row."""
        return 124 if self.arena.h >= 350 else 0

    def ground(self, slot: int, slots: int) -> float:
        """Where a fighter's feet are. Enemies take turns in two rows, so that each can be larger."""
        return self.feet - self.depth * (slot != PLAYER and slots > 1 and (slots - slot) % 2)

    def fighter(self, slot: int, slots: int) -> Box:
        """The column that a fighter stands in. The hero makes room for a crowd."""
        hero, foes = self.arena.inset(4, 0).cut_left(_HERO_WIDTH + 22 * (3 - max(1, slots)))
        if slot == PLAYER:
            return hero
        width = min(foes.w / max(1, slots), 210)
        bottom = self.ground(slot, slots) + PLATE
        top = max(foes.y, bottom - (310 if slots < 3 else 230))
        return Box(foes.cx + (slot - slots / 2) * width, top, width, bottom - top)

    def heart(self, slot: int, slots: int) -> tuple[float, float]:
        """Where things that happen to a fighter appear."""
        return self.fighter(slot, slots).cx, self.ground(slot, slots) - 50


@lru_cache(maxsize=8)
def layout_of(canvas: Box) -> Layout:
    content = content_of(canvas)
    spare = content.h - CONTENT.h
    card_height = int(min(_TALLEST_CARD, _LEAST_CARD + spare * 0.3))
    foot, rest = content._replace(h=content.h + 4).cut_bottom(TOUCH, 2)
    hand, rest = rest.cut_bottom(card_height + 11, 1)
    notice, rest = rest.cut_bottom(NOTICE_HEIGHT, 1)
    info, rest = rest.cut_bottom(min(56, 22 + spare * 0.2), 2)
    end, piles = foot.cut_right(124, 6)
    energy, *rest_of_row = piles.columns(4, 4)
    arena = Box(0, STRIP.bottom + 2, canvas.w, rest.bottom - STRIP.bottom - 2)
    return Layout(arena, info, notice, hand, card_height, energy, tuple(rest_of_row), end)
