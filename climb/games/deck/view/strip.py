"""The strip at the top of every room: HP, gold, relics, and the ways to the deck and the map."""

from climb.games.deck.state import PLAYER, Run
from climb.games.deck.view import layout
from climb.games.deck.view.desk import Desk
from climb.games.deck.view.lists import PilePage
from climb.games.deck.view.notes import about
from climb.games.deck.view.route import RoutePage
from climb.games.deck.view.sparks import Sparks
from climb.games.deck.view.symbols import symbol
from climb.games.deck.wording import Note
from climb.ui.frame import Ui
from climb.ui.geometry import TOUCH
from climb.ui.motion import arc
from climb.ui.typeset import Icon
from climb.ui.widgets import icon_button, shade


def draw_strip(ui: Ui, desk: Desk, run: Run, sparks: Sparks | None = None) -> None:
    theme, words, app = ui.theme, desk.words, desk.app
    figures, rest = layout.STRIP.cut_left(78, 2)
    hp, gold = figures.inset(0, 4).rows(2)
    shown = ui.motion.count("deck strip hp", run.player.hp)
    ui.text((Icon("heart", theme.red.ink), f" {shown}/{run.player.max_hp}"), hp, 14, bold=True)
    purse = ui.motion.count("deck gold", run.gold)
    ui.text((Icon("circle-multiple", theme.gold.ink), f" {purse}"), gold, 14, bold=True)
    route, rest = rest.cut_right(TOUCH)
    on_route = None if run.phase == "map" else lambda: app.open(RoutePage(desk))
    icon_button(ui, "route", words("ui.route"), route, "map-outline", on_route)
    deck, shelf = rest.cut_right(56, 2)
    touched = ui.control("pile:deck", words("pile.deck.name"), deck, lambda: app.open(PilePage(desk, "deck")))
    ui.box(deck.inset(0, 5), shade(ui, theme.surface, touched), 10)
    ui.text((Icon("cards-outline", theme.muted), f" {len(run.deck)}"), deck, 14, bold=True, align="centre")

    def notes() -> list[Note]:
        found = [about(words, relic) for relic in run.relics]
        footnotes = {note.subject: note for notes in found for note in notes[1:]}
        return [notes[0] for notes in found] + list(footnotes.values())

    desk.exhibit(ui, "relics", words("ui.relics"), shelf, notes)
    step = min(30, (shelf.w - 30) / max(1, len(run.relics) - 1))
    for index, relic in enumerate(run.relics):
        icon, hue = symbol(theme, relic)
        pulse = arc(sparks.progress("relic", PLAYER, relic)) if sparks else 0
        x, y = shelf.x + 15 + index * step, shelf.cy - 5 * pulse
        ui.circle(x, y, 14, hue.ink if pulse else hue.soft, theme.background)
        ui.icon(icon, x, y, 18, theme.on_ink if pulse else hue.ink)
