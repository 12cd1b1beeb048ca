"""Cards in a grid of tiles: to look through, or to pick one from."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import zip_longest

from climb.games.deck.rules.effects import Gain, Scaled, Spend
from climb.games.deck.rules.model import KINDS, Card
from climb.games.deck.view.compendium import compendium_button
from climb.games.deck.view.faces import RADIUS, tile
from climb.games.deck.view.figures import figure
from climb.games.deck.view.notes import about
from climb.games.deck.view.selection import Selection
from climb.games.deck.wording import Note, Wording
from climb.ui.frame import Column, Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.screen import Page
from climb.ui.typeset import Content
from climb.ui.widgets import paragraph, segmented

PILES = ("deck", "draw", "discard", "burnt")


def cells(column: Column) -> Iterator[Box]:
    while True:
        yield from column.take(TOUCH, gap=5).columns(3, 5)


def ring(ui: Ui, box: Box, radius: float = RADIUS) -> None:
    ui.box(box, None, radius, ui.theme.accent.ink, 2)


def show_cards(ui: Ui, selection: Selection, column: Column, cards: Iterable[Card]) -> None:
    """Sorted and counted, so that the draw pile gives no order away."""
    words, counts = selection.words, Counter(cards)
    ordered = sorted(counts, key=_order)
    for card, box in zip(ordered, cells(column), strict=False):
        tile(ui, words, box, card, counts[card])
        if selection.inspectable(ui, f"look:{card.key}", words.name(card), box, partial(about, words, card)):
            ring(ui, box)


def pick_card(ui: Ui, selection: Selection, box: Box, verb: str, indexes: Sequence[int]) -> None:
    """The deck's cards as the controls `upgrade I` or `remove I`."""
    words, deck = selection.words, selection.table.state.deck
    with ui.scroll(("deck pick", selection.table.token), box) as column:
        for index, cell in zip(indexes, cells(column), strict=False):
            card = deck[index]
            tile(ui, words, cell, card, caption=_improvement(ui, card) if verb == "upgrade" else None)
            if selection.choice(ui, f"{verb} {index}", words(f"action.{verb}", name=words.name(card)), cell):
                ring(ui, cell)
                notes = about(words, card)
                if verb == "upgrade" and card.upgrade:
                    better = card.upgrade
                    cheaper = [words("ui.costs", n=better.cost)] if better.cost != card.cost else []
                    text = words("text.between").join([*cheaper, words.card(better)])
                    notes = [Note("upgrade", words.name(better), text), *notes]
                selection.explain(ui, notes + selection.second_tap_note(ui, verb), cell)


def _improvement(ui: Ui, card: Card) -> Content:
    """The first thing that an upgrade changes."""
    better, theme = card.upgrade or card, ui.theme
    for old, new in zip_longest(card.effects, better.effects):
        if old is None:
            return ("+ ", *figure(theme, new))
        if new is not None and figure(theme, new) != figure(theme, old):
            return (*figure(theme, old), " → ", *figure(theme, new)[1:])
        if isinstance(old, Scaled) and isinstance(new, Scaled) and old.amount != new.amount:
            return (figure(theme, old)[0], f"+{old.amount} → +{new.amount}")
        if isinstance(old, Spend) and isinstance(new, Spend) and old.price != new.price:
            return (figure(theme, Gain(old.status, old.price))[0], f"−{old.price} → −{new.price}")
    return ui.t("deck.ui.cheaper", old=card.cost, new=better.cost) if better.cost != card.cost else ""


def draw_deck_list(ui: Ui, words: Wording, box: Box, deck: Sequence[Card]) -> None:
    """For the side panel."""
    column, counts = Column(box), Counter(deck)
    title = words("ui.pile_title", name=words("pile.deck.name"), count=len(deck))
    ui.text(title, column.take(22, 4).inset(4, 0), 14, bold=True)
    across = max(1, int(box.w // 125))
    places = (cell for _ in counts for cell in column.take(40, gap=4).columns(across, 4))
    for card, cell in zip(sorted(counts, key=_order), places, strict=False):
        if cell.bottom <= box.bottom:
            tile(ui, words, cell, card, counts[card])


def _order(card: Card) -> tuple[int, str]:
    return KINDS.index(card.kind), card.key


class PilePage(Page):
    name = "pile"

    def __init__(self, selection: Selection, pile: str) -> None:
        super().__init__(selection.app)
        self._selection = Selection(selection.table)
        self._pile = pile

    def _cards(self) -> Sequence[Card]:
        run = self._selection.table.state
        if self._pile == "deck" or run.fight is None:
            return run.deck
        return {"draw": run.fight.draw, "discard": run.fight.discard, "burnt": run.fight.burnt}[self._pile]

    def title(self, ui: Ui) -> str:
        return ui.t("deck.ui.pile_title", name=ui.t(f"deck.pile.{self._pile}.name"), count=len(self._cards()))

    def draw_content(self, ui: Ui, box: Box) -> None:
        self._selection.backdrop(ui)
        if self._selection.table.state.fight:
            tabs, box = box.cut_top(TOUCH, 8)
            choices = [(pile, ui.t(f"deck.pile.{pile}.name")) for pile in PILES]
            segmented(ui, "pile", tabs, choices, self._pile, lambda pile: setattr(self, "_pile", pile))
        with ui.scroll(("deck pile", self._pile), box) as column:
            paragraph(ui, column, ui.t(f"deck.pile.{self._pile}.text"), 13, gap=8)
            show_cards(ui, self._selection, column, self._cards())
            compendium_button(ui, self._selection.table, column.take(TOUCH))
