"""The play screen: everything at once, from the ladder down to the dials."""

from collections.abc import Callable, Sequence

from climb.games.climb.design import decimal
from climb.games.climb.names import card_name
from climb.games.climb.rules import Report, State
from climb.games.climb.view.arena import draw_arena, draw_player
from climb.games.climb.view.coach import Coach
from climb.games.climb.view.end import draw_end
from climb.games.climb.view.hand import draw_formula, draw_hand
from climb.games.climb.view.outlook import Outlook
from climb.games.climb.view.report import LogPage, draw_last_report
from climb.host.inputs import Key
from climb.locales import Catalogue
from climb.ui import sounds
from climb.ui.frame import Column, Ui
from climb.ui.geometry import Box
from climb.ui.parts import dial_slider
from climb.ui.screen import Screen
from climb.ui.table import Table
from climb.ui.typeset import Content
from climb.ui.view import GameView
from climb.ui.widgets import panel

ADVANCE_MS = 550


class ClimbView(GameView[State]):
    confirm_restart = False

    def __init__(self, table: Table[State]) -> None:
        super().__init__(table)
        self._coach = Coach(table)
        self._outlook = Outlook(table)

    def draw(self, ui: Ui, box: Box) -> None:
        state, column = self.state, Column(box)
        draw_arena(ui, column.take(150, gap=6), state)
        draw_player(ui, column.take(46, gap=6), state)
        draw_last_report(ui, column.take(44, gap=6), state, self._open_log)
        formula = column.take(60, gap=8)
        hand, chances = column.take(138, gap=7), None
        if self._coach.on:
            line, hand = hand.cut_bottom(22, 5)
            chances = self._coach.chances()
            self._coach.draw_line(ui, line, chances)
        pointed = draw_hand(ui, hand, state, self.table.act, chances)
        draw_formula(ui, formula, state.design, pointed)
        self._draw_dials(ui, column.take(54))

    def _draw_dials(self, ui: Ui, box: Box) -> None:
        odds, dials = box.cut_right(112, 6)
        panel(ui, dials, radius=12)
        cards, slope = dials.inset(6, 3).cut_right(72, 8)
        dial_slider(ui, self.table, "slope", ui.t("climb.dials.slope"), slope)
        dial_slider(ui, self.table, "cards", ui.t("climb.dials.cards"), cards)
        self._outlook.draw_odds(ui, odds, self._open_map)

    def draw_end(self, ui: Ui, box: Box) -> None:
        pages = {"review": self._open_review, "log": self._open_log, "map": self._open_map}
        draw_end(ui, box, self.table, pages, self._outlook.suggestion())

    def _open_review(self) -> None:
        def page() -> Screen:
            from climb.games.climb.lab.review_page import ReviewPage

            return ReviewPage(self.table)

        self._open_from_lab(page)

    def _open_map(self) -> None:
        def page() -> Screen:
            from climb.games.climb.lab.map_page import MapPage

            return MapPage(self.table)

        self._open_from_lab(page)

    def _open_from_lab(self, page: Callable[[], Screen]) -> None:
        """Unless the player has gone elsewhere by the time the lab has loaded."""
        app, asked_from = self.app, self.app.screen
        app.need(["lab"], lambda: app.open(page()) if app.screen is asked_from else None)

    def _open_log(self) -> None:
        self.app.open(LogPage(self.app, self.state))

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
        for kind, suit in zip(("atk", "def", "gold"), design.suits, strict=True):
            worth = {"base": suit.base, "growth": decimal(suit.growth), "spread": suit.spread}
            values[f"{kind}_card"] = t("climb.worth", share=f"{suit.weight / total:.0%}", **worth)
        sections = ("goal", "steps", "numbers", "dials", "lab", "why")
        return [(t(f"climb.help.{name}.title"), t(f"climb.help.{name}.body", **values)) for name in sections]

    def describe(self, action: str) -> str:
        if action == "next":
            return self.app.t("climb.advance")
        return card_name(self.app.t, self.state.cards[int(action.split()[1])])

    @property
    def hinting(self) -> bool:
        return self._coach.on

    def hint(self) -> None:
        self._coach.switch(not self._coach.on)

    def on_leave(self) -> None:
        self._coach.rest()
        self._outlook.rest()

    def on_key(self, key: Key) -> bool:
        if key.name not in ("1", "2", "3", "4"):
            return False
        if not key.repeat:
            self.table.act(f"pick {int(key.name) - 1}")
        return True

    def automatic(self) -> tuple[str, float] | None:
        return ("next", ADVANCE_MS) if self.state.phase == "resolve" else None

    def pace(self, action: str) -> float:
        return 700 if action == "next" else ADVANCE_MS

    def on_action(self, action: str, before: State, events: Sequence[Report]) -> None:
        if events:
            self._show_fight(events[0])
        elif self.state.phase == "choose":
            self._show_deal()

    def on_dial(self, name: str) -> None:
        if name == "slope":
            self.app.motion.start("slope", 120)

    def _show_fight(self, report: Report) -> None:
        app, motion = self.app, self.app.motion
        motion.start(("gain", report.card.kind), 250)
        motion.start("strike", 250)
        motion.start("pass", 150, delay=30)
        motion.start("fall", 200, delay=250)
        tones = [*(sounds.COIN if report.card.kind == "gold" else sounds.PICK)]
        if report.damage:
            motion.start("hurt", 250, delay=120)
            tones += [tone._replace(delay=0.12) for tone in sounds.HIT]
        if report.recovered:
            tones += [tone._replace(delay=tone.delay + 0.3) for tone in sounds.HEAL]
        app.sound(tones)
        numbers = {"damage": report.damage, "healed": report.recovered, "hp": report.player.hp}
        app.announce(app.t("climb.announce.fight", card=card_name(app.t, report.card), **numbers))

    def _show_deal(self) -> None:
        state, app = self.state, self.app
        app.motion.start("deal", 220)
        for index in range(len(state.cards)):
            app.motion.start(("card", index), 160, delay=10 + index * 30)
        app.announce(app.t("climb.announce.round", round=state.round, hp=state.enemy.hp, atk=state.enemy.atk))
