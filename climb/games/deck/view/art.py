"""Draws heroes and enemies, in their poses."""

from functools import lru_cache
from zlib import crc32

from climb.games.deck.view.pictures import caves, foothills, summit
from climb.games.deck.view.pictures.heroes import HEROES, hero
from climb.games.deck.view.pictures.pen import GOLD, INK, WHITE, Pose, in_pose, line
from climb.ui.geometry import Box
from climb.ui.painter import Painter, steady
from climb.ui.patterns import sparkle
from climb.ui.shapes import faint, outlined, oval, placed

CAST = {name: "".join(parts) for act in (foothills, caves, summit) for name, parts in act.CAST.items()}
_BENDS = {
    "windup": "rotate(9) skewX(-6) scale(1.08 0.84)",
    "strike": "rotate(-9) skewX(15) scale(0.95 1.06)",
    "hurt": "rotate(9) skewX(-7) scale(0.93 1.03)",
    "down": "skewX(-20) scale(1.04 0.72)",
}
"""How an enemy is bent about its feet."""
_MARGIN = 30
"""How far a pose may reach beyond the figure's grid."""
_SHADOW = faint(oval(50, 94, 40, 5, INK), 0.2)
_DAZE = line("M-24 0a24 6 0 1 0 48 0a24 6 0 0 0-34-5", WHITE, 1.5) + "".join(
    outlined(sparkle(x, y, 6, GOLD), INK, 0.8) for x, y in ((-23, -1), (4, 6), (22, -3))
)


def body(name: str, pose: Pose = "ready") -> str:
    """An enemy without art of its own, such as a designer's, borrows one that its id picks."""
    if name in HEROES:
        return hero(name, pose)
    art = in_pose(CAST.get(name) or list(CAST.values())[crc32(name.encode()) % len(CAST)], pose)
    bend = _BENDS.get(pose)
    return f'<g transform="translate(50 94) {bend} translate(-50 -94)">{art}</g>' if bend else art


@lru_cache(maxsize=64)
def figure(name: str, pose: Pose = "ready") -> str:
    daze = placed(_DAZE, *((24, 12) if name in HEROES else (66, 28))) if pose == "down" else ""
    return outlined(body(name, pose), INK, 1.5) + daze


def portrait(ui: Painter, name: str, box: Box, pose: Pose = "ready", alpha: float = 1) -> None:
    if pose == "ready":
        ui.svg(figure(name), box, (100, 100), alpha)
        return
    reach = box.w * _MARGIN / 100
    wider = Box(box.x - reach, box.y - reach / 2, box.w + 2 * reach, box.h + reach)
    ui.svg(placed(figure(name, pose), _MARGIN, _MARGIN / 2), wider, (100 + 2 * _MARGIN, 100 + _MARGIN), alpha)


@steady
def headroom(ui: Painter, name: str) -> float:
    """The share of a figure's box that is empty above its head."""
    tiny = ui.sprite(
        ("deck headroom", name), 25, 25, lambda painter, box: painter.svg(body(name), box, (100, 100))
    )
    return tiny.surface.get_bounding_rect().top / tiny.surface.get_height()


def stand(ui: Painter, name: str, x: float, feet: float, side: float, pose: Pose = "ready") -> None:
    """A figure on its shadow."""
    box = Box(x - side / 2, feet - side * 0.94, int(side), int(side))
    ui.svg(_SHADOW, box, (100, 100))
    portrait(ui, name, box, pose)
