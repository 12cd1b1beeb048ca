"""The Dials page, which finds the setting at which a design is won as often as wanted."""

from functools import partial

from climb.core.difficulty import dials_that_act
from climb.core.options import Choice, Params
from climb.core.session import Session
from climb.lab.agents import agent_factories
from climb.lab.balance.tuning import Tuner
from climb.lab.designs.editing import Editing
from climb.lab.designs.setting import describe
from climb.shell.app import App
from climb.shell.runs import new_seed
from climb.ui.controls import Notches
from climb.ui.frame import Column, Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.jobs import LONG_SLICE_MS, Job
from climb.ui.screen import Page
from climb.ui.widgets import button, heading, paragraph, segmented, slider

_PLAYERS = {"random": "random", "casual": "greedy", "strong": "heuristic"}


class DialsPage(Page):
    app: App
    name = "tune"

    def __init__(self, app: App, editing: Editing) -> None:
        super().__init__(app)
        self.editing = editing
        self.job = Job(app.jobs, LONG_SLICE_MS)
        self._player, self._percent = "casual", 50
        self._tuner: Tuner | None = None
        self._dials = dials_that_act(editing.game, self.editing.params)

    def title(self, ui: Ui) -> str:
        return ui.t("designer.tune.title")

    def on_close(self) -> None:
        self.job.cancel()

    def _set(self, name: str, value: object) -> None:
        self.on_close()
        self._tuner = None
        setattr(self, name, value)

    def _play(self, params: Params) -> None:
        self.editing.choose(params)
        self.app.runs.start(Session(self.editing.game, new_seed(), self.editing.params))

    def _find(self) -> None:
        game = self.editing.game
        self._tuner = Tuner(
            game, self.editing.params, agent_factories(game)[_PLAYERS[self._player]], self._percent / 100
        )
        self.job.start(self._tuner.run(self._dials))

    def draw_content(self, ui: Ui, box: Box) -> None:
        t, column, tuner = ui.t, Column(box), self._tuner
        paragraph(ui, column, t("designer.tune.intro"))
        if choices := [option for option in self.editing.game.options if isinstance(option, Choice)]:
            paragraph(
                ui, column, describe(t, self.editing.game, choices, self.editing.setting), 13, ui.theme.ink
            )
        players = [(name, t(f"designer.tune.{name}")) for name in _PLAYERS]
        segmented(ui, "player", column.take(TOUCH), players, self._player, partial(self._set, "_player"))
        notches = Notches(
            self._percent // 5 - 1, 19, f"{self._percent}%", lambda at: self._set("_percent", 5 * at + 5)
        )
        slider(ui, "target", t("shell.stats.rate"), column.take(48), notches)
        if self.job.running:
            button(ui, "cancel", t("shell.cancel"), column.take(46, 14), self.on_close)
        else:
            button(
                ui,
                "find",
                t("designer.tune.title"),
                column.take(46, 14),
                self._find if self._dials else None,
                style="primary",
            )
        if tuner is None:
            return
        paragraph(ui, column, t("designer.tune.runs", runs=tuner.runs), 13)
        if tuner.best and not self.job.running:
            params, (low, high) = tuner.best.params, tuner.best.rate.bounds
            rate = t("balance.rate", rate=tuner.best.rate.value, low=low, high=high)
            heading(ui, column, describe(t, self.editing.game, self._dials, params))
            paragraph(
                ui,
                column,
                t(f"designer.tune.{'near' if tuner.is_near else 'far'}", rate=rate),
            )
            button(
                ui,
                "play",
                t("designer.tool.play"),
                column.take(46),
                partial(self._play, params),
                style="soft",
                icon="play",
            )
