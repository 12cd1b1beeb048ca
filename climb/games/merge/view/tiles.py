"""The tile themes. Each shows the tile's number too, so rank never has to be remembered."""

from functools import partial
from typing import NamedTuple

from climb.ui.geometry import Box
from climb.ui.painter import Painter, Sprite
from climb.ui.theme import Colour, contrast, ink_on, mix
from climb.ui.typeset import Icon

TILE_W, TILE_H, TILE_RADIUS = 84, 61, 10
RANKS = 13
"""From 2 to 8192. Higher tiles keep the last name, on black."""
TIERS = ("common",) * 3 + tuple(
    tier for tier in ("uncommon", "rare", "epic", "legendary", "mythic") for _ in "12"
)

_BEYOND, _GILT = "#0c0c14", "#f7c957"
_LEAST_CONTRAST = 4.5


class TileTheme(NamedTuple):
    fills: tuple[Colour, ...]
    icons: tuple[str, ...] = ()


THEMES = {
    "ladder": TileTheme(
        ("#dff0d0", "#a9b4c4", "#e3a06b", "#f4f6fb", "#ffd04d", "#9fe6e8", "#35c98a", "#6ab8ff", "#7b45d6",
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


def tile_sprite(ui: Painter, theme: str, value: int) -> Sprite:
    return ui.sprite(("merge tile", theme, value), TILE_W, TILE_H, partial(_draw, theme, value))


def _draw(theme: str, value: int, ui: Painter, box: Box) -> None:
    rank, fill = min(_rank(value), RANKS - 1), fill_of(theme, value)
    ink = _ink_for(fill)
    face = box.cut_top(box.h - 3)[0]
    ui.box(box, mix(fill, "#10121b", 0.24), TILE_RADIUS)
    ui.box(face, fill, TILE_RADIUS)
    if TIERS[rank] in ("legendary", "mythic"):
        ui.box(face, None, TILE_RADIUS, _GILT, 1.5 if TIERS[rank] == "legendary" else 2.5)
    icons = THEMES[theme].icons
    if not icons:
        ui.text(_number(value), face.inset(8, 2), 30, ink, bold=True, align="centre")
        return
    figure, name = Box(7, 6, box.w - 14, 28), Box(2, 35, box.w - 4, 16)
    ui.text((Icon(icons[rank]), " ", _number(value)), figure, 22, ink, bold=True, align="centre")
    ui.text(ui.t(f"merge.theme.{theme}.{2 << rank}"), name, 12, ink, align="centre")
