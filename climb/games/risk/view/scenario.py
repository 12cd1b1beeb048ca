"""What the views of both scenarios share: the switch between them, the help and the end screen."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, TypeVar, cast

from climb.core.options import Params
from climb.core.session import Session
from climb.games.risk.game import SCENARIO, BankOrBust, State
from climb.games.risk.rules.expedition import SECOND
from climb.games.risk.view.end import Course, course_of, draw_course
from climb.games.risk.view.palette import palette
from climb.games.risk.wording import describe
from climb.locales import Catalogue
from climb.ui.controller import RunController
from climb.ui.frame import Column, Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.parts import end_buttons, review_button, verdict
from climb.ui.theme import Theme
from climb.ui.typeset import Icon
from climb.ui.view import GameView
from climb.ui.widgets import button, heading, panel, paragraph, segmented

Scenario = TypeVar("Scenario", bound=State)
_HELP = {
    "expedition": ("expedition", "ambush", "camp", "expedition_keys"),
    "workshop": ("workshop", "loans", "workshop_keys"),
}


class ScenarioView(GameView[Scenario]):
    tall = True

    def __init__(self, table: RunController[Scenario]) -> None:
        super().__init__(table)
        self._game = cast(BankOrBust, table.game)
        self.scenario: str = table.session.params[SCENARIO.name]
        self._other = next(name for name in _HELP if name != self.scenario)
        self._course: Course | None = None

    @abstractmethod
    def draw_scene(self, ui: Ui, box: Box) -> None: ...

    @abstractmethod
    def summary(self, t: Catalogue) -> tuple[str | None, str]:
        """The end screen's title, unless the usual one will do, and its line on how the run ended."""

    def help(self, t: Catalogue) -> Sequence[tuple[str, str]]:
        """This scenario first. The numbers come from the rules."""
        values = _help_values(self._game, self.table.session.params)
        names = (*_HELP[self.scenario], "policy", *_HELP[self._other])
        return [(t(f"risk.help.{name}.title"), t(f"risk.help.{name}.body", **values)) for name in names]

    def palette(self, theme: Theme) -> Theme:
        return palette(theme)

    def describe(self, action: str) -> str:
        return describe(self.app.t, self.state, action)

    # Drawing

    def draw_side(self, ui: Ui, box: Box) -> None:
        """As many of this scenario's rules as fit, with some room left for the log."""
        column = Column(box.inset(6, 0))
        for title, body in self.help(ui.t)[: len(_HELP[self.scenario]) - 1]:
            if column.y + 26 + ui.text_height(body, column.w, 12) > box.y + box.h * 0.8:
                break
            heading(ui, column, title)
            paragraph(ui, column, body, 12)

    def draw_switch(self, ui: Ui, box: Box) -> bool:
        """Until the first move, offer the scenarios or say why not. Returns whether that took the box."""
        table = self.table
        if table.session.started or table.hands_off or (table.options_locked and not table.run.daily):
            return False
        if table.run.daily:
            today = ui.t("risk.daily", scenario=ui.t(f"risk.scenario.{self.scenario}"))
            accent, words = ui.theme.accent, (Icon("calendar-star"), " ", today)
            panel(ui, box, accent.soft, 12)
            ui.text(words, box.inset(8), 14, accent.ink, bold=True, align="centre", wrap=True)
            return True
        choices = [(name, ui.t(f"risk.scenario.{name}")) for name in _HELP]
        segmented(ui, SCENARIO.name, box, choices, self.scenario, self._choose)
        return True

    def _choose(self, scenario: str) -> None:
        if scenario != self.scenario:
            self.table.restart({SCENARIO.name: scenario}, self.table.session.seed)

    def draw_end(self, ui: Ui, box: Box) -> None:
        title, detail = self.summary(ui.t)
        head, rest = box.cut_top(100, 6)
        verdict(ui, self.table, head, detail, title)
        buttons, rest = rest.cut_bottom(46, 6)
        if not self.table.watching:
            row, rest = rest.cut_bottom(TOUCH + 2, 6)
            review, other = row.cut_left(row.w * 0.38, 8)
            review_button(ui, self.table, review)
            label = ui.t(f"risk.end.try_{self._other}")
            button(ui, f"scenario:{self._other}", label, other, lambda: self._choose(self._other), size=14)
        if rest.h > 440:
            scene, rest = rest.cut_top(rest.h - 230, 6)
            self.draw_scene(ui, scene)
        self._course = self._course or course_of(cast("Session[Any]", self.table.session))
        draw_course(ui, rest, self._course)
        end_buttons(ui, self.table, buttons)


def _help_values(game: BankOrBust, params: Params) -> dict[str, object]:
    expedition, workshop = game.rules_for(params)
    return {
        "xp": expedition.target,
        "seconds": expedition.ticks // SECOND,
        "ticks": SECOND,
        "speed": expedition.home_speed,
        "divisor": expedition.ambush_divisor,
        "recovery": expedition.recovery // SECOND,
        "per_rest": expedition.cover_per_rest,
        "cover": expedition.most_cover // SECOND,
        "rest": expedition.cover_divisor,
        "karma": workshop.target,
        "cycles": workshop.cycles,
        "wage": workshop.wage,
        "fee": workshop.fee_percent,
        "limit": workshop.debt_limit,
    }
