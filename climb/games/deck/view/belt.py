"""Bottles and medals, and the belt over the hero, where a tap reads a potion and a second drinks it."""

from functools import partial
from zlib import crc32

from climb.games.deck.rules.model import Potion, Relic
from climb.games.deck.view.notes import about
from climb.games.deck.view.pictures.pen import GOLD, inked, shine
from climb.games.deck.view.pictures.things import THINGS
from climb.games.deck.view.selection import Selection
from climb.games.deck.view.symbols import symbol
from climb.games.deck.wording import Note
from climb.ui import sounds
from climb.ui.badges import badge
from climb.ui.frame import Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.painter import Painter, steady
from climb.ui.patterns import COLOURS
from climb.ui.shapes import block, dot, outlined, placed, shape

_BREWS = ("ember", "sea", "royal", "leaf", "rose", "ice", "coin")
BOSS_RELICS = {
    "iron_heart": "ironheart", "blindfold": "mask", "war_drum": "drum", "thin_air": "balloon",
    "tar_barrel": "bucket", "third_eye": "eye", "stone_skin": "mail", "gilded_axe": "axe",
    "giants_belt": "belt",
}  # fmt: skip


def draw_belt(
    ui: Ui, selection: Selection, potions: tuple[Potion, ...], box: Box, usable: bool = False
) -> None:
    """From the top left of `box`, in as many rows as its width needs."""
    words, across = selection.words, max(1, int(box.w // TOUCH))
    for index, potion in enumerate(potions):
        cell = Box(box.x + TOUCH * (index % across), box.y + TOUCH * (index // across), TOUCH, TOUCH)
        moves, name = selection.drinks(index) if usable else [], f"potion:{index}"
        notes = about(words, potion)
        if not moves:
            selection.inspectable(ui, name, words.name(potion), cell, notes.copy)
            draw_bottle(ui, potion, cell)
            continue
        label = f"{words('action.drink', name=words.name(potion))}. {words.text(potion)}"
        touched = ui.control(
            moves[0] if len(moves) == 1 else name, label, cell, partial(_use, selection, index)
        )
        is_chosen = selection.selected == name
        if is_chosen:
            ui.circle(cell.cx, cell.cy, 22, ui.theme.surface, ui.theme.accent.ink, 2)
        draw_bottle(ui, potion, cell)
        badge(ui, selection.table, moves, cell.move(0, cell.h + 3))
        if is_chosen or touched.hovered or touched.focused:
            prompt = words("ui.aim" if len(moves) > 1 else "again.drink")
            selection.reading = [*notes, *[Note("tap", "", prompt)] * is_chosen]


def _use(selection: Selection, index: int) -> None:
    moves, name, controls = selection.drinks(index), f"potion:{index}", selection.controls
    if len(moves) == 1 and (selection.selected == name or not controls.touch or controls.focused):
        selection.table.act(moves[0])
    else:
        selection.selected = name
        selection.app.sound(sounds.TICK)


@steady
def draw_bottle(ui: Painter, potion: Potion, box: Box) -> None:
    brew, glow = COLOURS[_BREWS[sum(potion.id.encode()) % len(_BREWS)]]
    glass = outlined(block(17, 5, 10, 12, 2, "#e6ecfa") + dot(22, 27, 15, "#e6ecfa"), "#55506b", 1)
    ui.svg(glass + dot(22, 27, 13, brew) + block(16, 2, 12, 6, 2, "#a9693a"), box, (44, 44))
    ui.icon(symbol(ui.theme, potion)[0], box.cx, box.y + box.h * 0.61, box.h * 0.4, glow)


@steady
def draw_trinket(ui: Painter, box: Box, item: Relic | Potion) -> None:
    """A relic is a medal, whose enamel tells it from its neighbours. A boss's is a thing in a star."""
    if isinstance(item, Potion):
        draw_bottle(ui, item, box)
        return
    enamel, glow = list(COLOURS.values())[crc32(item.id.encode()) % len(COLOURS)]
    if item.drawback:
        points = (placed(shape("M-13-30L0-48L13-30Z", "#ff7ab0"), 0, 0, 1, 36 * n) for n in range(10))
        thing = placed(THINGS[BOSS_RELICS.get(item.id, "crown")], 0, 0, 0.78)
        ui.svg(placed(inked(*points, dot(0, 0, 36, "#fff0c0")) + thing, 50, 50), box, (100, 100))
        return
    setting = inked(shape("M-26 10L-38 42L-22 39L-13 48L0 18L13 48L22 39L38 42L26 10Z", enamel))
    medal = inked(dot(0, 0, 36, GOLD), dot(0, 0, 29, enamel)) + shine("M-30-13Q-24-27-11-31", 2.5)
    ui.svg(placed(setting + medal, 50, 50), box, (100, 100))
    ui.icon(symbol(ui.theme, item)[0], box.cx, box.cy, box.w * 0.42, glow)
