"""What the views of both scenarios share: the switch between them, the hint, the help and the end screen."""

from abc import abstractmethod
from collections.abc import Callable, Generator, Sequence
from typing import Any, TypeVar

from climb.games.risk.expedition import SECOND
from climb.games.risk.game import SCENARIO, BankOrBust, State
from climb.games.risk.policy.review import Review, review
from climb.games.risk.view.end import draw_review
from climb.locales import Catalogue
from climb.ui.frame import Column, Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.jobs import Job
from climb.ui.painter import Painter, steady
from climb.ui.parts import end_buttons, verdict
from climb.ui.table import Table
from climb.ui.theme import Hue
from climb.ui.typeset import Content, Icon
from climb.ui.view import GameView
from climb.ui.widgets import button, meter, panel, segmented

Scenario = TypeVar("Scenario", bound=State)
T = TypeVar("T")

_HELP = {
    "expedition": ("trail", "ambush", "camp", "trail_keys"),
    "workshop": ("bench", "loans", "bench_keys"),
}


class ScenarioView(GameView[Scenario]):
    def __init__(self, table: Table[Scenario]) -> None:
        super().__init__(table)
        self.scenario: str = table.session.params[SCENARIO.name]
        self._other = next(name for name in _HELP if name != self.scenario)
        self._hinting = False
        self._job: Job | None = None
        self._review: Review | None = None
        self._reviewing = False

    @abstractmethod
    def consult(self) -> None:
        """Forget the last advice, and if the hint is on, ask the best policy about the present state."""

    @abstractmethod
    def summary(self, t: Catalogue) -> tuple[str | None, str]:
        """The end screen's title, unless the usual one will do, and its line on how the run ended."""

    def subtitle(self, t: Catalogue) -> Content:
        return t(f"risk.scenario.{self.scenario}"), " · ", str(super().subtitle(t))

    def help(self, t: Catalogue) -> Sequence[tuple[str, str]]:
        """This scenario first. The numbers come from the rules."""
        game: Any = self.table.game
        values = _help_values(game)
        names = (*_HELP[self.scenario], "policy", *_HELP[self._other])
        return [(t(f"risk.help.{name}.title"), t(f"risk.help.{name}.body", **values)) for name in names]

    # Thinking

    @property
    def hinting(self) -> bool:
        return self._hinting

    def hint(self) -> None:
        self._hinting = not self._hinting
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
        """Offer the scenarios until the first move, and say whether that took the box."""
        table = self.table
        if table.session.started or table.run.daily or table.hands_off:
            return False
        choices = [(name, ui.t(f"risk.scenario.{name}")) for name in _HELP]
        segmented(ui, SCENARIO.name, box, choices, self.scenario, self._choose)
        return True

    def _choose(self, scenario: str) -> None:
        if scenario != self.scenario:
            self.table.restart({SCENARIO.name: scenario})

    def draw_end(self, ui: Ui, box: Box) -> None:
        if not self._reviewing:
            self._reviewing = True
            game: Any = self.table.game
            self.think(review(game, self.table.session.replay()), self._show_review)
        title, detail = self.summary(ui.t)
        column = Column(box)
        verdict(ui, self.table, column.take(100, gap=6), detail, title)
        body = column.take(315, gap=6)
        if self._review is not None:
            draw_review(ui, body, self._review)
        else:
            panel(ui, body)
            waiting = Box.around(body.cx, body.cy - 14, body.w - 24, 20)
            ui.text(ui.t("risk.end.solving"), waiting, 13, ui.theme.muted, align="centre")
            progress = self._job.progress if self._job else 0.0
            meter(ui, Box.around(body.cx, body.cy + 12, 180, 6), progress, ui.theme.accent.vivid)
        label = ui.t(f"risk.end.try_{self._other}")
        other = column.take(TOUCH, gap=6)
        button(ui, f"scenario:{self._other}", label, other, lambda: self._choose(self._other), style="soft")
        end_buttons(ui, self.table, column.take(46))

    def _show_review(self, result: Review) -> None:
        self._review = result


@steady
def draw_prompt(ui: Painter, box: Box, icon: str, title: str, body: str, hue: Hue | None = None) -> None:
    """The strip that says what is at stake now."""
    panel(ui, box, hue.soft if hue else None, 12)
    first, second = box.inset(10, 4).cut_top(18)
    ui.text((Icon(icon), " ", title), first, 14, hue.ink if hue else None, bold=True)
    ui.text(body, second, 12, None if hue else ui.theme.muted, wrap=True)


def _help_values(game: BankOrBust) -> dict[str, object]:
    trail, bench = game.expedition, game.workshop
    return {
        "xp": trail.target,
        "seconds": trail.ticks // SECOND,
        "ticks": SECOND,
        "speed": trail.home_speed,
        "divisor": trail.ambush_divisor,
        "recovery": trail.recovery // SECOND,
        "per_rest": trail.cover_per_rest,
        "cover": trail.most_cover // SECOND,
        "rest": trail.cover_divisor,
        "karma": bench.target,
        "cycles": bench.cycles,
        "wage": bench.wage,
        "fee": bench.fee_percent,
        "limit": bench.debt_limit,
    }
