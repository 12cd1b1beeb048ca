"""Puts the cast on screen."""

from zlib import crc32

from climb.games.deck.view.pictures import caves, foothills, summit
from climb.ui.geometry import Box
from climb.ui.painter import Painter
from climb.ui.shapes import recoloured

CAST = {name: "".join(parts) for act in (foothills, caves, summit) for name, parts in act.CAST.items()}
_HEROES = ("amber", "jade", "azure")
_STAND_INS = [name for name in CAST if name not in _HEROES]


def body(name: str) -> str:
    """An enemy without art of its own, such as a designer's, borrows one that its id picks."""
    return CAST.get(name) or CAST[_STAND_INS[crc32(name.encode()) % len(_STAND_INS)]]


def portrait(ui: Painter, name: str, box: Box, alpha: float = 1) -> None:
    ui.svg(body(name), box, (100, 100), alpha)


def flash(ui: Painter, name: str, box: Box, alpha: float) -> None:
    """The figure all in white, to lay over it when it is hit."""
    ui.svg(recoloured(body(name), "#ffffff"), box, (100, 100), alpha)
