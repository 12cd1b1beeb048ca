"""Draws the portraits of heroes and enemies."""

from functools import lru_cache
from zlib import crc32

from climb.games.deck.view.pictures import caves, foothills, heroes, summit
from climb.games.deck.view.pictures.pen import INK
from climb.ui.geometry import Box
from climb.ui.painter import Painter
from climb.ui.shapes import outlined, placed, recoloured

CAST = {
    name: "".join(parts) for act in (heroes, foothills, caves, summit) for name, parts in act.CAST.items()
}
_STAND_INS = [name for name in CAST if name not in heroes.CAST]


def body(name: str) -> str:
    """An enemy without art of its own, such as a designer's, borrows one that its id picks."""
    return CAST.get(name) or CAST[_STAND_INS[crc32(name.encode()) % len(_STAND_INS)]]


@lru_cache(maxsize=64)
def _outlined_body(name: str) -> str:
    return outlined(body(name), INK, 1.3)


def portrait(ui: Painter, name: str, box: Box, alpha: float = 1) -> None:
    ui.svg(_outlined_body(name), box, (100, 100), alpha)


def fallen(ui: Painter, name: str, box: Box, turn: int) -> None:
    """On its back, with its head to the left for a `turn` of -90, and to the right for 90."""
    ui.svg(placed(placed(_outlined_body(name), -50, -50), 50, 62, 0.86, turn), box, (100, 100))


def flash(ui: Painter, name: str, box: Box, alpha: float) -> None:
    """The figure all in white, to lay over it when it is hit."""
    ui.svg(recoloured(body(name), "#ffffff"), box, (100, 100), alpha)
