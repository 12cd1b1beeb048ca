"""The play screen: everything at once, from the ladder down to the dials."""

from collections.abc import Callable, Sequence

from climb.games.climb.game import PICKS
from climb.games.climb.rules.design import KINDS, decimal
from climb.games.climb.rules.engine import Report, State
from climb.games.climb.view.arena import draw_arena, draw_player
from climb.games.climb.view.coach import Coach
from climb.games.climb.view.effects import show_deal, show_fight, show_slope
from climb.games.climb.view.end import draw_end
from climb.games.climb.view.formula import draw_formula
from climb.games.climb.view.hand import draw_hand
from climb.games.climb.view.outlook import Outlook
from climb.games.climb.view.report import LogPage, draw_last_report
from climb.games.climb.wording import card_name
from climb.host.inputs import Key
from climb.locales import Catalogue
from climb.ui.context import Screen
from climb.ui.controller import RunController
from climb.ui.frame import Column, Ui
from climb.ui.geometry import Box
from climb.ui.parts import dial_slider
from climb.ui.typeset import Content
from climb.ui.view import GameView
from climb.ui.widgets import panel

ADVANCE_MS = 550
_PICK_KEYS = {str(number): action for number, action in enumerate(PICKS, start=1)}


class ClimbView(GameView[State]):
    confirm_restart = False  # a run takes a minute

    def __init__(self, table: RunController[State]) -> None:
        super().__init__(table)
        self._coach = Coach(table)
        self._outlook = Outlook(table)

    # Drawing

    def draw(self, ui: Ui, box: Box) -> None:
        state, column = self.state, Column(box)
        draw_arena(ui, column.take(150, gap=6), state)
        draw_player(ui, column.take(46, gap=6), state)
        draw_last_report(ui, column.take(44, gap=6), state, self._open_log)
        formula = column.take(60, gap=8)
        hand, chances = column.take(138, gap=7), None
        if self._coach.on:
            line, hand = hand.cut_bottom(22, 5)
            chances = self._coach.consult()
            self._coach.draw_line(ui, line, chances)
        pointed = draw_hand(ui, hand, state, self.table.act, chances)
        draw_formula(ui, formula, state.design, pointed)  # after the hand, which knows the card to fill in
        self._draw_dials(ui, column.take(54))

    def _draw_dials(self, ui: Ui, box: Box) -> None:
        odds, dials = box.cut_right(112, 6)
        panel(ui, dials, radius=12)
        cards, slope = dials.inset(6, 3).cut_right(84, 8)
        dial_slider(ui, self.table, "slope", ui.t("climb.dials.slope"), slope)
        dial_slider(ui, self.table, "cards", ui.t("climb.dials.cards"), cards)
        self._outlook.draw_odds(ui, odds, self._open_map)

    def draw_end(self, ui: Ui, box: Box) -> None:
        pages = {"review": self._open_review, "log": self._open_log, "map": self._open_map}
        draw_end(ui, box, self.table, pages, self._outlook.suggestion())

    # The pages behind the play screen. The lab's are imported late, so that the first screen need not wait.

    def _open_review(self) -> None:
        def page() -> Screen:
            from climb.games.climb.view.lab.review_page import ReviewPage

            return ReviewPage(self.table)

        self._open_from_lab(page)

    def _open_map(self) -> None:
        def page() -> Screen:
            from climb.games.climb.view.lab.map_page import MapPage

            return MapPage(self.table)

        self._open_from_lab(page)

    def _open_from_lab(self, page: Callable[[], Screen]) -> None:
        """Unless the player has gone elsewhere by the time the lab has loaded."""
        app, asked_from = self.app, self.app.screen
        app.need(["lab"], lambda: app.open(page()) if app.screen is asked_from else None)

    def _open_log(self) -> None:
        self.app.open(LogPage(self.app, self.state))

    # Words

    def subtitle(self, t: Catalogue) -> Content:
        record = self.table.record
        return t("climb.subtitle", score=self.table.session.score, win=record.win, lose=record.lose)

    def help(self, t: Catalogue) -> Sequence[tuple[str, str]]:
        """The numbers come from the run's design, so the help follows a designer's rules."""
        design = self.state.design
        values: dict[str, object] = {
            **design._asdict(),
            "hp_base": design.guardian_hp.base,
            "hp_growth": decimal(design.guardian_hp.growth),
            "atk_base": design.guardian_atk.base,
            "atk_growth": decimal(design.guardian_atk.growth),
        }
        total = sum(suit.weight for suit in design.suits)
        for kind, suit in zip(KINDS, design.suits, strict=True):
            worth = {"base": suit.base, "growth": decimal(suit.growth), "spread": suit.spread}
            values[f"{kind}_card"] = t("climb.worth", share=f"{suit.weight / total:.0%}", **worth)
        sections = ("goal", "steps", "numbers", "dials", "lab", "why")
        return [(t(f"climb.help.{name}.title"), t(f"climb.help.{name}.body", **values)) for name in sections]

    def describe(self, action: str) -> str:
        if action == "next":
            return self.app.t("climb.advance")
        return card_name(self.app.t, self.state.cards[PICKS.index(action)])

    # Playing

    @property
    def hinting(self) -> bool:
        return self._coach.on

    def hint(self) -> None:
        self._coach.switch(not self._coach.on)

    def on_leave(self) -> None:
        self._coach.stop()
        self._outlook.stop()

    def on_key(self, key: Key) -> bool:
        if key.name in _PICK_KEYS and not key.repeat:
            self.table.act(_PICK_KEYS[key.name])
        return key.name in _PICK_KEYS

    def automatic(self) -> tuple[str, float] | None:
        return ("next", ADVANCE_MS) if self.state.phase == "resolve" else None

    def pace(self, action: str) -> float:
        return 700 if action == "next" else ADVANCE_MS

    def on_action(self, action: str, before: State, events: Sequence[Report]) -> None:
        if events:
            show_fight(self.app, events[0])
        elif self.state.phase == "choose":
            show_deal(self.app, self.state)

    def on_dial(self, name: str) -> None:
        if name == "slope":
            show_slope(self.app)
