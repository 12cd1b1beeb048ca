"""Previews of cards and other content, for the designer."""

from climb.core.design import Item
from climb.games.deck.rules.ruleset import Ruleset
from climb.games.deck.view.art import portrait
from climb.games.deck.view.belt import draw_trinket
from climb.games.deck.view.faces import face
from climb.games.deck.wording import Wording
from climb.ui.frame import Ui
from climb.ui.geometry import Box


def draw_item(ui: Ui, box: Box, ruleset: Ruleset, item: Item) -> None:
    words = Wording(ui.t, ruleset)
    if item.family == "cards" and (card := ruleset.card.get(item.id)):
        cards = [card, card.upgrade] if card.upgrade else [card]
        for each, cell in zip(cards, box.columns(len(cards)), strict=True):
            ui.place(face(ui, words, each, "full", size=(172, box.h)), cell.cx, cell.cy)
    elif item.family in ("enemies", "heroes"):
        portrait(ui, item.id, Box.around(box.cx, box.cy, box.h))
    elif item.family in ("relics", "potions") and (thing := getattr(ruleset, item.family[:-1]).get(item.id)):
        top, text = box.cut_top(box.h * 0.5)
        draw_trinket(ui, Box.around(top.cx, top.cy, 80), thing)
        ui.text(words.text(thing), text, 15, align="centre", wrap=True)


def describe(ui: Ui, ruleset: Ruleset, item: Item) -> str:
    things = {"cards": ruleset.card, "relics": ruleset.relic, "potions": ruleset.potion}
    thing = things[item.family].get(item.id) if item.family in things else None  # type: ignore[attr-defined]
    return Wording(ui.t, ruleset).text(thing) if thing else ""
