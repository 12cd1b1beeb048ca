"""Explanations: a panel of notes, each an icon, a name and a line or two."""

from collections.abc import Sequence
from functools import lru_cache

from climb.games.deck.rules.model import Item
from climb.games.deck.view.symbols import symbol
from climb.games.deck.wording import Note, Wording
from climb.ui.frame import Ui
from climb.ui.geometry import CONTENT, TOUCH, Box
from climb.ui.painter import Painter, steady
from climb.ui.typeset import Content, Icon, Span

PADDING, GAP = 7, 2
TALLEST = 330
_PROMPTS = ("tap", "refusal")
"""Notes that speak to the player, and so stand out in colour."""


def about(words: Wording, item: Item) -> list[Note]:
    """A card or a relic in full, then everything that it mentions."""
    return list(_about(words, item))


@lru_cache(maxsize=64)
def _about(words: Wording, item: Item) -> tuple[Note, ...]:
    return Note(item, words.name(item), words.text(item)), *words.item_notes(item)


def note_content(ui: Painter, note: Note) -> Content:
    icon, hue = symbol(ui.theme, note.subject)
    if note.subject in _PROMPTS:
        return (Icon(icon, hue.ink), " ", Span(note.text, hue.ink))
    name = (Span(note.name, hue.ink, bold=True), "  ") if note.name else ()
    return (Icon(icon, hue.ink), " ", *name, note.text)


def _heights(ui: Painter, notes: Sequence[Note]) -> list[float]:
    width = CONTENT.w - 2 * PADDING - 4
    return [ui.text_height(note_content(ui, note), width, 12 + (not at)) for at, note in enumerate(notes)]


def notes_height(ui: Painter, notes: Sequence[Note]) -> float:
    return _height(ui, tuple(notes))


@steady
def _height(ui: Painter, notes: tuple[Note, ...]) -> float:
    return sum(_heights(ui, notes)) + GAP * (len(notes) - 1) + 2 * PADDING


def draw_notes(ui: Ui, notes: Sequence[Note], box: Box, floating: bool = True) -> None:
    """Fill a box as wide as the content. The first note is the subject, and the rest are footnotes."""
    ui.cover(box, blocks=False)
    _draw_panel(ui, tuple(notes), box, floating)


@steady
def _draw_panel(ui: Painter, notes: tuple[Note, ...], box: Box, floating: bool) -> None:
    theme = ui.theme
    ui.box(box, theme.surface, 12, theme.muted if floating else None)
    y = box.y + PADDING
    for at, (note, height) in enumerate(zip(notes, _heights(ui, notes), strict=True)):
        line = Box(box.x + PADDING + 2, y, box.w - 2 * PADDING - 4, height)
        ui.text(note_content(ui, note), line, 12 + (not at), theme.muted if at else theme.ink, wrap=True)
        y += height + GAP


def pop_up(ui: Ui, notes: Sequence[Note], anchor: Box) -> Box:
    """Notes under `anchor`, or over it if they do not fit there."""
    shown = list(notes)
    while notes_height(ui, shown) > TALLEST:
        shown[-2:] = [Note("tap", "", ui.t("deck.ui.more"))]
    height = notes_height(ui, shown)
    below = anchor.bottom + 4 + height <= ui.content.bottom - TOUCH  # clear of the buttons at the foot
    box = Box(CONTENT.x, anchor.bottom + 4 if below else max(2, anchor.y - 4 - height), CONTENT.w, height)
    draw_notes(ui, shown, box)
    return box
