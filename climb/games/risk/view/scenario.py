"""What the views of both scenarios share: the switch between them, the hint, the help and the end screen."""

from abc import abstractmethod
from collections.abc import Callable, Generator, Sequence
from typing import Any, TypeVar, cast

from climb.games.risk.ai.policy.review import Review, review
from climb.games.risk.game import SCENARIO, BankOrBust, State
from climb.games.risk.rules.expedition import SECOND
from climb.games.risk.view.end import draw_review, draw_wait
from climb.locales import Catalogue
from climb.ui.controller import RunController
from climb.ui.frame import Column, Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.jobs import Job
from climb.ui.parts import end_buttons, verdict
from climb.ui.typeset import Icon
from climb.ui.view import GameView
from climb.ui.widgets import button, panel, segmented

Scenario = TypeVar("Scenario", bound=State)
T = TypeVar("T")

_HELP = {
    "expedition": ("expedition", "ambush", "camp", "expedition_keys"),
    "workshop": ("workshop", "loans", "workshop_keys"),
}


class ScenarioView(GameView[Scenario]):
    def __init__(self, table: RunController[Scenario]) -> None:
        super().__init__(table)
        self._game = cast(BankOrBust, table.game)
        self.scenario: str = table.session.params[SCENARIO.name]
        self._other = next(name for name in _HELP if name != self.scenario)
        # The hint outlasts a reload but not the run, so that no run is left out of the record unawares.
        self._hinting = "coached" in table.run.marks and table.preference("hint", False)
        self._job: Job | None = None
        self._review: Review | None = None
        self._reviewing = False

    @abstractmethod
    def consult(self) -> None:
        """Forget the last advice, and if the hint is on, ask the best policy about the present state."""

    @abstractmethod
    def summary(self, t: Catalogue) -> tuple[str | None, str]:
        """The end screen's title, unless the usual one will do, and its line on how the run ended."""

    def help(self, t: Catalogue) -> Sequence[tuple[str, str]]:
        """This scenario first. The numbers come from the rules."""
        values = _help_values(self._game)
        names = (*_HELP[self.scenario], "policy", *_HELP[self._other])
        return [(t(f"risk.help.{name}.title"), t(f"risk.help.{name}.body", **values)) for name in names]

    # Thinking

    @property
    def hinting(self) -> bool:
        return self._hinting

    def hint(self) -> None:
        self._hinting = not self._hinting
        self.table.set_preference("hint", self._hinting)
        if self._hinting and not self.table.run.marks:
            self.app.notify(self.app.t("risk.hint.on"), icon="lightbulb-on")
        self.table.mark("coached")
        self.consult()

    def on_dial(self, name: str) -> None:
        self.consult()

    def think(self, steps: Generator[Any, None, T], done: Callable[[T], object]) -> None:
        self.stop_thinking()
        self._job = self.app.jobs.think(steps, done)

    def stop_thinking(self) -> None:
        if self._job is not None:
            self._job.cancel()

    def on_leave(self) -> None:
        self.stop_thinking()
        self._reviewing = False

    # Drawing

    def draw_switch(self, ui: Ui, box: Box) -> bool:
        """Until the first move, offer the scenarios or say why not. Returns whether that took the box."""
        table = self.table
        if table.session.started or table.hands_off:
            return False
        if table.run.daily:
            accent, words = ui.theme.accent, (Icon("calendar-star"), " ", ui.t("risk.daily"))
            panel(ui, box, accent.soft, 12)
            ui.text(words, box.inset(8), 14, accent.ink, bold=True, align="centre")
            return True
        choices = [(name, ui.t(f"risk.scenario.{name}")) for name in _HELP]
        segmented(ui, SCENARIO.name, box, choices, self.scenario, self._choose)
        return True

    def _choose(self, scenario: str) -> None:
        if scenario != self.scenario:
            self.table.restart({SCENARIO.name: scenario}, self.table.session.seed)

    def draw_end(self, ui: Ui, box: Box) -> None:
        if not self._reviewing:
            self._reviewing = True
            self.think(review(self._game, self.table.session.replay()), self._show_review)
        title, detail = self.summary(ui.t)
        column = Column(box)
        verdict(ui, self.table, column.take(100, gap=6), detail, title)
        body = column.take(315, gap=6)
        if self._review is not None:
            draw_review(ui, body, self._review)
        else:
            draw_wait(ui, body, self._job.progress if self._job else 0.0)
        label = ui.t(f"risk.end.try_{self._other}")
        other = column.take(TOUCH, gap=6)
        button(ui, f"scenario:{self._other}", label, other, lambda: self._choose(self._other), style="soft")
        end_buttons(ui, self.table, column.take(46))

    def _show_review(self, result: Review) -> None:
        self._review = result


def _help_values(game: BankOrBust) -> dict[str, object]:
    expedition, workshop = game.expedition, game.workshop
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
