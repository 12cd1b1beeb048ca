"""A card's picture: the thing that it gives, its value, and what its fight would cost."""

import math
from functools import cache, partial
from typing import NamedTuple

from climb.games.climb.rules.ruleset import Card
from climb.games.climb.view.art.gear import card_art
from climb.games.climb.view.art.guardians import GRID
from climb.games.climb.view.style import PLATE, hue, palette
from climb.ui.geometry import Box
from climb.ui.painter import Painter, steady
from climb.ui.shapes import block, dot, shape
from climb.ui.theme import DARK, Colour, mix
from climb.ui.typeset import Content, Icon

RADIUS = 12
_RAYS = 10


class Face(NamedTuple):
    """All that a card's picture depends on."""

    card: Card
    key: int
    """The number that picks it on a keyboard."""
    damage: int
    fatal: bool


@cache
def _sunburst(colour: Colour, w: float, h: float) -> str:
    """Its rays stop short of the corners, which are round."""
    light, x, y = mix(colour, "#ffffff", 0.22), w / 2, h / 2
    rays = ""
    for index in range(_RAYS):
        angles = (math.tau * (index + side) / _RAYS for side in (0, 0.5))
        rays += (
            f"M{x} {y}"
            + "".join(f"L{x + x * math.sin(a):.1f} {y + y * math.cos(a):.1f}" for a in angles)
            + "Z"
        )
    return (
        block(0, 0, w, h, 8, colour)
        + shape(rays, light)
        + dot(x, y, min(x, y) * 0.62, mix(colour, "#ffffff", 0.4))
    )


def _parts(box: Box) -> tuple[Box, Box, Box]:
    """The picture, the title and the strip at the foot."""
    strip, rest = box.inset(5)._replace(h=box.h - 12).cut_bottom(21, 1)
    title, window = rest.cut_bottom(26 if box.h < 140 else 32)
    return window, title, strip


def _draw_blank(ui: Painter, box: Box, kind: str) -> None:
    theme, window = ui.theme, _parts(box)[0]
    tint = hue(theme, kind)
    ui.box(box, mix(tint.vivid, PLATE, 0.45), RADIUS)
    ui.box(box.inset(2)._replace(h=box.h - 6), palette(theme).tablet, RADIUS - 2)
    ui.svg(_sunburst(mix(tint.vivid, PLATE, 0.25) if theme.dark else tint.vivid, window.w, window.h), window)


@steady
def draw_card(ui: Painter, box: Box, face: Face) -> None:
    """It is put together from a few pictures that every round uses, so a deal has little to rasterise."""
    theme, (kind, value) = ui.theme, face.card
    tint, (window, title, strip) = hue(theme, kind), _parts(box)
    ui.place(ui.sprite(("card", kind), box.w, box.h, partial(_draw_blank, kind=kind)), box.cx, box.cy)
    _draw_art(ui, window, card_art(face.card))
    key = Box(window.x + 3, window.y + 3, 16, 16)
    ui.box(key, PLATE, 5)
    ui.text(str(face.key), key, 12, DARK.ink, align="centre")
    _draw_title(ui, title, ui.t(f"climb.kinds.{kind}"), f"+{value}", window, tint.ink)
    fill, ink = (theme.red.ink, theme.on_ink) if face.fatal else (tint.soft, theme.ink)
    ui.box(strip, fill, 7)
    ui.text(_cost(ui, face, strip.w - 4), strip.inset(2, 0), 12, ink, align="centre")


def _draw_art(ui: Painter, window: Box, art: str) -> None:
    ui.svg(art, Box.around(window.cx, window.cy, min(window.w, window.h) - 2), GRID)


def _draw_title(ui: Painter, box: Box, name: str, value: str, window: Box, ink: Colour) -> None:
    """The value is a badge on the picture's corner, so that the name has the card's whole width."""
    size = 20 if window.h < 70 else 25
    badge = window.inset(3).cut_bottom(size + 6)[0].cut_right(ui.text_width(value, size, bold=True) + 12)[0]
    ui.box(badge, PLATE, 9)
    ui.text(value, badge, size, "#ffffff", bold=True, align="centre")
    ui.text(name, box, 15 if box.h < 30 else 17, ink, bold=True, align="centre")


def _cost(ui: Painter, face: Face, room: float) -> Content:
    if face.fatal:
        return (Icon("skull"), " ", ui.t("climb.fatal"))
    if not face.damage:
        return ui.t("climb.unhurt")
    # A bare "−3 HP" reads as the card's price, so the fight is named wherever it fits.
    named = ui.t("climb.fight_costs", damage=face.damage)
    return named if ui.text_width(named, 12) <= room else ui.t("climb.costs", damage=face.damage)
