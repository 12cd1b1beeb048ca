"""The tile themes. Each shows the tile's number too, so rank never has to be remembered."""

from functools import partial
from typing import NamedTuple

from climb.games.merge.rules.state import State
from climb.ui.controller import RunController
from climb.ui.geometry import Box
from climb.ui.painter import Painter, Sprite
from climb.ui.theme import Colour, contrast, ink_on, mix

TILE_RADIUS = 10
RANKS = 13
"""From 2 to 8192. Higher tiles keep the last name, on black."""
TIERS = ("common",) * 3 + tuple(
    tier for tier in ("uncommon", "rare", "epic", "legendary", "mythic") for _ in "12"
)

_BEYOND, _GILT = "#0c0c14", "#f7c957"
_LEAST_CONTRAST = 4.5
_LEAST_NAMED = 72
"""A smaller tile has no room for its name."""


class TileTheme(NamedTuple):
    fills: tuple[Colour, ...]
    icons: tuple[str, ...] = ()


THEMES = {
    "ladder": TileTheme(
        ("#e4f5cf", "#b7c6dc", "#f2a565", "#fbfcff", "#ffd04d", "#7fe9e6", "#35d18c", "#62b4ff", "#8447e8",
         "#cf2f86", "#c9302c", "#23359e", "#2b1247"),
        ("sprout", "anvil", "shield", "medal", "gold", "hexagon-slice-6", "octagon", "diamond-stone",
         "chess-king", "image-filter-hdr", "creation", "infinity", "record-circle"),
    ),
    "science": TileTheme(
        ("#fbfdff", "#a8d8f5", "#7fe0cf", "#bfe873", "#ffd966", "#ffa45e", "#1f7a45", "#1f66c9", "#c7401a",
         "#b02c8c", "#6434c4", "#1f2c85", "#17132e"),
        ("dots-triangle", "atom", "molecule", "dna", "bacteria", "fish", "forest", "earth",
         "white-balance-sunny", "cloud", "weather-hurricane", "scatter-plot", "infinity"),
    ),
    "history": TileTheme(
        ("#fbe6cf", "#d3e3a0", "#d9b38c", "#b9d3e6", "#f5c542", "#f08f72", "#5f6b7d", "#13756f", "#7a4a26",
         "#a52a35", "#6a3cb5", "#1c5fb8", "#151c45"),
        ("fire", "barley", "tire", "feather", "pyramid", "pillar", "castle", "compass",
         "book-open-variant", "train", "lightbulb-on", "airplane", "rocket-launch"),
    ),
    "internet": TileTheme(
        ("#fdfbff", "#a9d4ff", "#9debc6", "#ffb3d1", "#ffe14d", "#ffa64d", "#8fdc3c", "#0b7591", "#d1291f",
         "#7d3be0", "#c21d85", "#1757d1", "#2a1a3d"),
        ("incognito", "thumb-up", "comment", "repeat-variant", "emoticon-lol", "cat", "sunglasses", "pound",
         "trending-up", "microphone", "virus", "check-decagram", "crown"),
    ),
    "numbers": TileTheme(
        ("#fffdf7", "#c5cdfa", "#8fd0f7", "#6fe0c3", "#b5e561", "#ffd84d", "#ffa14d", "#d1342f", "#bf2580",
         "#7b3fd1", "#2f4fd0", "#0b6b73", "#1d2140"),
    ),
}  # fmt: skip
DEFAULT_THEME = "ladder"


def chosen_theme(table: RunController[State]) -> str:
    name = table.preference("tiles", DEFAULT_THEME)
    return name if name in THEMES else DEFAULT_THEME


def _rank(value: int) -> int:
    """From 0, for a 2."""
    return value.bit_length() - 2


def fill_of(theme: str, value: int) -> Colour:
    return THEMES[theme].fills[_rank(value)] if _rank(value) < RANKS else _BEYOND


def _number(value: int) -> str:
    for unit, size in (("G", 10**9), ("M", 10**6), ("K", 10**3)):
        if value >= size and value >= 10**5:
            return f"{value // size}{unit}"
    return str(value)


def _ink_for(fill: Colour) -> Colour:
    """A deep shade of the tile's own colour where that reads well, which is softer than black."""
    shade = mix(fill, "#0b0d1a", 0.82)
    return shade if contrast(shade, fill) >= _LEAST_CONTRAST else ink_on(fill)


def tile_sprite(ui: Painter, theme: str, value: int, side: float) -> Sprite:
    return ui.sprite(("merge tile", theme, value), side, side, partial(_draw, theme, value))


def _draw(theme: str, value: int, ui: Painter, box: Box) -> None:
    rank, fill, side = min(_rank(value), RANKS - 1), fill_of(theme, value), box.w
    ink, face = _ink_for(fill), box.cut_bottom(round(side * 0.06))[1]
    ui.box(box, mix(fill, "#2a1245", 0.34), TILE_RADIUS)
    ui.box(face, fill, TILE_RADIUS)
    if TIERS[rank] in ("legendary", "mythic"):
        ui.box(face, None, TILE_RADIUS, _GILT, 1.5 if TIERS[rank] == "legendary" else 2.5)
    icons, size = THEMES[theme].icons, max(12, round(side * 0.44))
    margin = 5 if side > 56 else 1
    if not icons:
        ui.text(_number(value), face.inset(margin, 2), size, ink, bold=True, align="centre")
        return
    name = ui.t(f"merge.theme.{theme}.{2 << rank}")
    is_named = side >= _LEAST_NAMED and ui.text_width(name, 12) <= side - 3
    ui.icon(icons[rank], face.cx, side * (0.18 if is_named else 0.23), side * 0.23, mix(ink, fill, 0.3))
    number = Box.around(face.cx, side * (0.5 if is_named else 0.61), side - 2 * margin, size * 1.05)
    ui.text(_number(value), number, size, ink, bold=True, align="centre")
    if is_named:
        ui.text(name, face.cut_bottom(19)[0], 12, ink, align="centre")
