"""Every card, relic, potion and enemy, with its worth."""

from functools import partial

from climb.core.session import Session
from climb.games.deck.rules.model import Card, Enemy, Item
from climb.games.deck.rules.state import State
from climb.games.deck.view.art import portrait
from climb.games.deck.view.belt import draw_trinket
from climb.games.deck.view.card_art import draw_card_art
from climb.games.deck.wording import Wording
from climb.locales.numbers import signed
from climb.ui.controller import RunController
from climb.ui.frame import Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.painter import Painter, steady
from climb.ui.screen import Page
from climb.ui.widgets import button, panel, paragraph, segmented

_TABS = ("cards", "relics", "potions", "enemies")
_BESIDE_TEXT = 72


def compendium_button(ui: Ui, table: RunController[State], box: Box) -> None:
    show = partial(table.app.need, ["lab"], lambda: table.app.open(Compendium(table)))
    button(
        ui,
        "compendium",
        ui.t("deck.compendium.title"),
        box,
        None if table.in_lesson else show,
        icon="book-open-variant",
    )


class Compendium(Page):
    """Needs the `lab` pack."""

    name = "compendium"

    def __init__(self, table: RunController[State]) -> None:
        from climb.games.deck.ai.worths import Worths

        super().__init__(table.app)
        start = Session(table.game, "compendium", table.session.start_params).state
        self._worths, self._ruleset, self._tab = Worths(start, table.game.rules), start.ruleset, _TABS[0]
        self._words = Wording(table.app.t, self._ruleset)
        self._known: dict[Item | Enemy, float] = {}

    def title(self, ui: Ui) -> str:
        return ui.t("deck.compendium.title")

    def _things(self, tab: str) -> tuple[Item | Enemy, ...]:
        return tuple(self._ruleset.enemy.values() if tab == "enemies" else getattr(self._ruleset, tab))

    def draw_content(self, ui: Ui, box: Box) -> None:
        words = self._words = self._words.for_catalogue(ui.t)
        tabs, box = box.cut_top(TOUCH, 8)
        choices = [(tab, words(f"key.{tab}")) for tab in _TABS if self._things(tab)]
        segmented(ui, "tab", tabs, choices, self._tab, partial(setattr, self, "_tab"))
        with ui.scroll(("compendium", self._tab), box) as column:
            paragraph(ui, column, words(f"compendium.{'cost' if self._tab == 'enemies' else 'worth'}"), 12)
            for thing in self._things(self._tab):
                row = column.take(84, 6)
                if row.overlap(box):
                    _draw_row(ui, words, row, thing, self._worth(thing))

    def _worth(self, thing: Item | Enemy) -> float:
        if thing not in self._known:
            worths = self._worths
            self._known[thing] = worths.of_enemy(thing) if isinstance(thing, Enemy) else worths.of_item(thing)
        return self._known[thing]


@steady
def _draw_row(ui: Painter, words: Wording, box: Box, thing: Item | Enemy, value: float) -> None:
    panel(ui, box)
    picture, rest = box.inset(8, 5).cut_left(56, 8)
    if isinstance(thing, Enemy):
        portrait(ui, thing.id, Box.around(picture.cx, picture.cy, 56))
        text, worth = words.about(thing), words("compendium.hp", n=round(value))
    else:
        if isinstance(thing, Card):
            draw_card_art(ui, Box.around(picture.cx, picture.cy, 56), thing)
            ui.box(Box.around(picture.cx, picture.cy, 62), None, 11, ui.theme.surface, 3)
        else:
            draw_trinket(ui, Box.around(picture.cx, picture.cy, 54), thing)
        text, worth = words.text(thing), "≈" + signed(100 * value, "+.0f")
    head, body = rest.cut_top(22)
    ui.text(words.name(thing), head.cut_right(_BESIDE_TEXT)[1], 15, bold=True, ellipsis=True)
    ui.text(worth, head, 14, ui.theme.accent.ink, bold=True, align="right")
    ui.text(text, body, 12, ui.theme.muted, wrap=True, valign="top")
