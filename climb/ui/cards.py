"""Playing cards: one, a pile and a hand."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from climb.ui.badges import badge
from climb.ui.controller import RunController
from climb.ui.frame import Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.hand import card_slots, place_card
from climb.ui.painter import Painter, steady
from climb.ui.patterns import COLOURS, Art, draw_art
from climb.ui.theme import mix
from climb.ui.widgets import RADIUS

ASPECT = 0.76
"""A card's width over its height."""
_EDGE, _LAYER, _MOST_LAYERS = 4, 4, 6
_WHITE = "#ffffff"


class Face(NamedTuple):
    corner: str
    """A rank or a cost, of one or two characters."""
    art: Art
    name: str = ""


class Held(NamedTuple):
    """A card in a hand."""

    face: Face
    label: str
    """What a screen reader says."""
    moves: Sequence[str]
    """The legal ways to play it."""


@steady
def card(ui: Painter, box: Box, face: Face) -> None:
    ui.place(ui.sprite(("kit card", face), box.w, box.h, partial(_draw_face, face)), box.cx, box.cy)


def _draw_face(face: Face, ui: Painter, box: Box) -> None:
    frame = mix(COLOURS[face.art.colours][0], "#000000", 0.3)
    ui.box(box, frame, RADIUS)
    head, picture = box.inset(_EDGE).cut_top(box.h * 0.26)
    name, picture = picture.cut_bottom(20 if face.name else _EDGE)
    draw_art(ui, picture, face.art)
    ui.text(face.corner, head.inset(4, 0), head.h * 0.76, _WHITE, bold=True)
    if face.name:
        ui.text(face.name, name, 13, _WHITE, bold=True, align="centre", ellipsis=True)


@steady
def pile(ui: Painter, box: Box, top: Face | None, count: int) -> None:
    """It stands on the foot of `box`, and grows with `count`. Without `top` it lies face down."""
    height = box.h - _LAYER * (_MOST_LAYERS - 1)
    place = Box.around(box.cx, box.bottom - height / 2, min(box.w, height * ASPECT), height)
    ui.box(place, ui.theme.sunken, RADIUS, ui.theme.line, 1.5)
    layers = [place.move(0, -_LAYER * layer) for layer in range(min(count, _MOST_LAYERS))]
    for layer in layers[:-1] if top else layers:
        ui.box(layer, ui.theme.surface, RADIUS, ui.theme.muted)
    if layers and top:
        card(ui, layers[-1], top)
    elif layers:
        ui.box(layers[-1].inset(_EDGE), ui.theme.accent.vivid, RADIUS - _EDGE)


def hand(
    ui: Ui,
    table: RunController[Any],
    box: Box,
    cards: Sequence[Held],
    chosen: int | None = None,
    choose: Callable[[int], object] | None = None,
) -> None:
    """A row of cards with the coach's badges. They overlap where they would otherwise be too narrow.

    With `choose`, a tap on the control `card:N` calls it. Without, a card's control makes its first move.
    """
    width, count = box.h * ASPECT, len(cards)
    slots = reaches = card_slots(box, count, width)
    if count > 1 and slots[0].w < 0.7 * width:
        step = (box.w - width) / (count - 1)
        slots = [Box(box.x + place * step, box.y, width, box.h) for place in range(count)]
        reaches = [slot._replace(w=min(step, width)) for slot in slots[:-1]] + slots[-1:]
    for place, (held, slot, reach) in enumerate(zip(cards, slots, reaches, strict=True)):
        raised = place == chosen
        if held.moves:
            target = f"card:{place}" if choose else held.moves[0]
            use = partial(choose, place) if choose else partial(table.act, target)
            selected = raised if choose else None
            touched = ui.control(target, held.label, reach, use, selected=selected, compact=reach.w < TOUCH)
            raised |= touched.pointed and not touched.focused and not choose
        ui.cover(slot, blocks=False)
        place_card(ui, place, slot, partial(card, face=held.face), raised)
        badge(ui, table, held.moves, reach, corner=True)
