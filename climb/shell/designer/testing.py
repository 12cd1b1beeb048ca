"""The Test page, which compares a design with the standard game, and the Dials page, which tunes it."""

from functools import partial

from climb.core.design import Item
from climb.core.difficulty import dials_that_act
from climb.core.options import Choice, Params, resolve_params
from climb.core.session import Session
from climb.core.work import Work
from climb.lab.agents import agent_factories, packs_needed
from climb.lab.bench.estimates import Estimate
from climb.lab.designs.editing import Editing
from climb.lab.designs.setting import describe, shown_options
from climb.lab.designs.trial import MOST_PAIRS, Arm, Trial
from climb.lab.designs.tuning import Tuner
from climb.locales.numbers import points_text
from climb.shell.app import App
from climb.shell.designer.form import Chooser
from climb.shell.runs import new_seed
from climb.ui.controls import Notches
from climb.ui.fields import link_row
from climb.ui.frame import Column, Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.jobs import LONG_SLICE_MS, Job, Load
from climb.ui.screen import Page
from climb.ui.widgets import button, heading, meter, paragraph, segmented, slider

_FIRST_VERDICT = 8
_PLAYERS = {"random": "random", "casual": "greedy", "strong": "heuristic"}


class _JobPage(Page):
    app: App

    def __init__(self, app: App, editing: Editing) -> None:
        super().__init__(app)
        self.editing = editing
        self.job = Job(app.jobs, LONG_SLICE_MS)

    def on_close(self) -> None:
        self.job.cancel()


def _interval(ui: Ui, rate: Estimate) -> str:
    return ui.t("designer.test.rate", rate=rate.value, low=rate.bounds[0], high=rate.bounds[1])


class TestPage(_JobPage):
    name = "test"

    def __init__(self, app: App, editing: Editing) -> None:
        super().__init__(app, editing)
        self._items = editing.option.new_items(editing.design)
        self._options = shown_options(editing.game, editing.setting)
        in_force = resolve_params(editing.game.options, editing.setting).items()
        at_hand = [
            item for item in self._items if editing.option.suited(editing.design, item).items() <= in_force
        ]
        self._start(at_hand[-1] if at_hand else None)

    def _start(self, item: Item | None) -> None:
        game = self.editing.game
        self.trial = Trial(game, self.editing.option, self.editing.params, item)
        self.job.start(self._run(self.trial))

    def _run(self, trial: Trial) -> Work[None]:
        yield Load(*packs_needed(trial.game, Session(trial.game, "test", trial.standard.params).state))
        yield from trial.run()

    def title(self, ui: Ui) -> str:
        return ui.t("designer.tool.test")

    def draw_content(self, ui: Ui, box: Box) -> None:
        t, trial, theme = ui.t, self.trial, ui.theme
        stop, box = box.cut_bottom(46, 8)
        if self.job.running:
            button(ui, "cancel", t("shell.cancel"), stop, self.on_close)
        else:
            button(ui, "done", t("designer.done"), stop, self.close, style="primary")
        with ui.scroll("test", box) as column:
            setting = describe(t, trial.game, self._options, trial.design.params)
            paragraph(ui, column, setting, 13, theme.ink, gap=4)
            paragraph(ui, column, t("designer.test.progress", pairs=trial.pairs, most=MOST_PAIRS), 13, gap=6)
            meter(ui, column.take(6, 14), trial.pairs / MOST_PAIRS, theme.accent.ink)
            if trial.pairs < _FIRST_VERDICT and trial.design.exact is None:
                return
            verdict = column.take(52, 12)
            ui.box(verdict, theme.accent.soft, 14)
            ui.text(
                t(f"designer.test.{trial.verdict}"),
                verdict.inset(8),
                18,
                theme.accent.ink,
                bold=True,
                align="centre",
            )
            if trial.is_rarely_won:
                leads = trial.design.further_than(trial.standard)
                paragraph(
                    ui, column, t("designer.test.rarely_won", more=leads.count(1), less=leads.count(-1)), 13
                )
            elif trial.is_always_won:
                paragraph(ui, column, t("designer.test.always_won"), 13)
            for name, arm in (("standard", trial.standard), ("yours", trial.design)):
                self._draw_arm(ui, column, t(f"designer.test.{name}"), arm)
            if trial.item and trial.pairs:
                self._draw_item(ui, column, trial.item)

    def _draw_arm(self, ui: Ui, column: Column, label: str, arm: Arm) -> None:
        theme, row = ui.theme, column.take(22, 2)
        rate = arm.rate if arm.exact is None else Estimate(arm.exact, None)
        ui.text(label, row, 15, bold=True)
        ui.text(
            _interval(ui, rate) if rate.interval else ui.t("designer.test.exact", rate=rate.value),
            row,
            14,
            align="right",
        )
        bar, (low, high) = column.take(12, 6), rate.bounds
        meter(ui, bar, rate.value, theme.green.vivid)
        ui.box(Box(bar.x + bar.w * low, bar.cy - 1, max(2, bar.w * (high - low)), 2), theme.ink)
        last = max((*self.trial.standard.deaths, *self.trial.design.deaths), default=0)
        if last and (most := max(arm.deaths.values(), default=0)):
            for stage, slot in enumerate(column.take(40, 2).columns(last, 2), start=1):
                ui.box(slot.cut_bottom(max(1, slot.h * arm.deaths[stage] / most))[0], theme.red.vivid, 2)
            stage = arm.deaths.most_common(1)[0][0]
            paragraph(ui, column, ui.t("designer.test.ends", last=last, stage=stage), 12)

    def _draw_item(self, ui: Ui, column: Column, item: Item) -> None:
        t, trial = ui.t, self.trial
        names = {str(at): self.editing.label(t, each) for at, each in enumerate(self._items)}
        name = self.editing.label(t, item)
        if len(names) > 1:
            chooser = partial(Chooser, self.app, name, names, lambda at: self._start(self._items[int(at)]))
            link_row(ui, "test:item", name, column.take(TOUCH), lambda: self.app.open(chooser()))
        if trial.gift:
            lead = trial.gift.lead_over(trial.design)
            value, low, high = map(points_text, (lead.value, *lead.bounds))
            paragraph(ui, column, f"{name}: {t(f'designer.item.{trial.item_verdict}')}", 16, ui.theme.ink, 4)
            paragraph(ui, column, t("designer.item.adds", value=value, low=low, high=high), 13, gap=4)
            paragraph(ui, column, t("designer.item.taken", taken=trial.taken, offered=trial.offered), 13)


class DialsPage(_JobPage):
    name = "tune"

    def __init__(self, app: App, editing: Editing) -> None:
        super().__init__(app, editing)
        self._player, self._percent = "casual", 50
        self._tuner: Tuner | None = None
        self._dials = dials_that_act(editing.game, self.editing.params)

    def title(self, ui: Ui) -> str:
        return ui.t("designer.tune.title")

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
            params = tuner.best.params
            heading(ui, column, describe(t, self.editing.game, self._dials, params))
            paragraph(
                ui,
                column,
                t(f"designer.tune.{'near' if tuner.is_near else 'far'}", rate=_interval(ui, tuner.best.rate)),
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
