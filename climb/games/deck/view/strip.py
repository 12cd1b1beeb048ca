"""The strip at the top of every room: HP, gold, relics, and the ways to the deck and the map."""

from functools import partial

from climb.games.deck.rules.model import Relic
from climb.games.deck.rules.state import PLAYER, State
from climb.games.deck.view import layout
from climb.games.deck.view.animations import Animations
from climb.games.deck.view.lists import PilePage
from climb.games.deck.view.map import MapPage
from climb.games.deck.view.notes import about
from climb.games.deck.view.selection import Selection
from climb.games.deck.view.symbols import symbol
from climb.games.deck.wording import Note, Wording
from climb.ui.frame import Touched, Ui
from climb.ui.geometry import TOUCH
from climb.ui.painter import Painter, steady
from climb.ui.typeset import Icon
from climb.ui.widgets import icon_button, shade

_FIGURES, _REST = layout.STRIP.cut_left(78, 2)
_ROUTE, _REST = _REST.cut_right(TOUCH)
_DECK, _SHELF = _REST.cut_right(56, 2)
_ONE_ROW = 7


def draw_strip(ui: Ui, selection: Selection, run: State, animations: Animations | None = None) -> None:
    relics = run.shown_relics
    lit = tuple([relic for relic in relics if animations and animations.progress("relic", PLAYER, relic) < 1])
    figures = f"{run.player.hp}/{run.player.max_hp}", run.gold, len(run.deck)
    ui.part(_draw_strip, selection, relics, lit, figures, run.phase == "map")


def _draw_strip(
    ui: Ui,
    selection: Selection,
    relics: tuple[Relic, ...],
    lit: tuple[Relic, ...],
    figures: tuple[str, int, int],
    is_on_map: bool,
) -> None:
    words, app = selection.words, selection.app
    selection.inspectable(ui, "relics", words("ui.relics"), _SHELF, partial(selection.cached, _relic_notes))
    _draw_relics(ui, relics, lit)
    touched = ui.control(
        "pile:deck", words("pile.deck.name"), _DECK, lambda: app.open(PilePage(selection, "deck"))
    )
    _draw_figures(ui, *figures, touched)
    on_route = None if is_on_map else lambda: app.open(MapPage(selection))
    icon_button(ui, "route", words("ui.route"), _ROUTE, "map-outline", on_route)


def _relic_notes(words: Wording, run: State) -> list[Note]:
    found = [about(words, relic) for relic in run.shown_relics]
    footnotes = {note.subject: note for notes in found for note in notes[1:]}
    return [notes[0] for notes in found] + list(footnotes.values())


@steady
def _draw_figures(ui: Painter, hp: str, gold: int, cards: int, touched: Touched) -> None:
    theme = ui.theme
    top, bottom = _FIGURES.inset(0, 4).rows(2)
    ui.text((Icon("heart", theme.red.ink), f" {hp}"), top, 14, bold=True)
    ui.text((Icon("circle-multiple", theme.gold.ink), f" {gold}"), bottom, 14, bold=True)
    ui.box(_DECK.inset(0, 5), shade(ui, theme.surface, touched), 10)
    ui.text((Icon("cards-outline", theme.muted), f" {cards}"), _DECK, 14, bold=True, align="centre")


@steady
def _draw_relics(ui: Painter, relics: tuple[Relic, ...], lit: tuple[Relic, ...]) -> None:
    """A relic lights up while it acts. Many are drawn smaller, in two rows."""
    rows = 1 if len(relics) <= _ONE_ROW else 2
    across, radius = -(-len(relics) // rows), 14 if rows == 1 else 10
    pitch = 2 * radius + 2
    step = min(pitch, (_SHELF.w - pitch) / max(1, across - 1))
    for index, relic in enumerate(relics):
        icon, hue = symbol(ui.theme, relic)
        fill, ink = (hue.ink, ui.theme.on_ink) if relic in lit else (hue.soft, hue.ink)
        row, column = divmod(index, across)
        x, y = _SHELF.x + pitch / 2 + column * step, _SHELF.cy + (row - (rows - 1) / 2) * (pitch - 1)
        ui.circle(x, y, radius, fill, ui.theme.background)
        ui.icon(icon, x, y, radius + 4, ink)
