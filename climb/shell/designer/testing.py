"""The Test page: a verdict on each change of a design, with a fix to apply."""

import json
from collections.abc import Hashable
from functools import partial

from climb.core.documents import Json
from climb.core.session import Session
from climb.core.work import Work
from climb.lab.agents import packs_needed
from climb.lab.balance.changes import key_of
from climb.lab.balance.engine import Balance
from climb.lab.balance.findings import Change, Fix
from climb.lab.balance.schedule import Samples
from climb.lab.balance.series import play
from climb.lab.balance.verdicts import FAIR, STRONG, WEAK
from climb.lab.balance.wording import Remark, Wording
from climb.lab.designs.editing import Editing, Path
from climb.shell.app import App
from climb.ui.frame import Column, Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.jobs import LONG_SLICE_MS, Job, Load
from climb.ui.screen import Page
from climb.ui.widgets import button, chip, meter, panel, paragraph

_PAD = 12


class TestPage(Page):
    app: App
    name = "test"

    def __init__(self, app: App, editing: Editing, samples: Samples) -> None:
        """`samples` outlive the page, so that a second test plays only what an edit has changed."""
        super().__init__(app)
        self.editing, self._samples = editing, samples
        self._job = Job(app.jobs, LONG_SLICE_MS)
        self._before_fixes: list[Json] = []
        self._order: dict[Path, int] = {}
        """Ranked once, when the verdicts are in, so that nothing moves under a finger afterwards."""
        self._start()

    def _start(self) -> None:
        self.balance = Balance(self.editing.game, self.editing.params, samples=self._samples)
        self._words, self._texts = Wording(self.balance, self.app.t), dict[Hashable, Json]()
        self._job.cancel()
        if self.editing.design:
            self._job.start(self._run(self.balance), failed=self.app.warn)

    def _run(self, balance: Balance) -> Work[None]:
        game, schedule, loaded = balance.game, balance.schedule, set[str]()
        while schedule.left:
            if not schedule.advance() and (batch := schedule.take()):
                if (params := batch.series.params) not in loaded:
                    yield Load(*packs_needed(game, Session(game, "test", json.loads(params)).state))
                    loaded.add(params)
                schedule.add(batch, (yield from play(game, batch)))
            yield None

    def on_close(self) -> None:
        self._job.cancel()

    def _apply(self, fix: Fix) -> None:
        self._before_fixes.append(self.editing.design)
        self.editing.put(fix.path, fix.value)
        self._start()

    def _undo(self) -> None:
        self.editing.restore(self._before_fixes.pop())
        self._start()

    @property
    def scene(self) -> Hashable:
        """A second tap on Apply must not land on the next change's."""
        return len(self._before_fixes), bool(self._order)

    def title(self, ui: Ui) -> str:
        return ui.t("designer.tool.test")

    def draw_content(self, ui: Ui, box: Box) -> None:
        t, balance, schedule = ui.t, self.balance, self.balance.schedule
        if self._words.t is not t:
            self._words, self._texts = Wording(balance, t), {}
        buttons, box = box.cut_bottom(46, 8)
        self._draw_buttons(ui, buttons)
        if not balance.design:
            paragraph(ui, Column(box), t("balance.empty"))
            return
        top, box = box.cut_top(26, 6)
        done = schedule.started - schedule.left
        ui.text(
            t("balance.progress", done=done, total=schedule.started), top.cut_top(18)[0], 13, ui.theme.muted
        )
        meter(ui, top.cut_bottom(5)[0], done / schedule.started, ui.theme.accent.ink)
        if not self._order and not any(change.is_open for change in balance.changes) and schedule.started > 1:
            self._order = {change.path: place for place, change in enumerate(balance.ranked)}
        with ui.scroll("test", box) as column:
            for change in sorted(balance.changes, key=lambda each: self._order.get(each.path, 0)):
                self._draw_change(ui, column, change)
            if (done, "remarks") not in self._texts:
                self._texts[done, "remarks"] = self._words.remarks()
            remarks: list[Remark] = self._texts[done, "remarks"]
            for remark in remarks:
                self._draw_remark(ui, column, remark)
            self._draw_overall(ui, column)

    def _draw_buttons(self, ui: Ui, box: Box) -> None:
        t, (left, middle, right) = ui.t, box.columns(3, 8)
        button(
            ui, "undo", t("balance.undo"), left, self._undo if self._before_fixes else None, icon="restore"
        )
        if self._job.running:
            button(ui, "cancel", t("balance.stop"), middle, self.on_close)
        elif self.balance.design and self.balance.schedule.left:
            button(ui, "resume", t("balance.resume"), middle, self._start)
        else:
            right = middle._replace(w=right.right - middle.x)
        button(ui, "done", t("designer.done"), right, self.close, style="primary")

    def _draw_change(self, ui: Ui, column: Column, change: Change) -> None:
        theme, words = ui.theme, self._words
        state = change.path, len(change.rows), change.is_open, change.is_fixing, change.fix
        if state not in self._texts:
            self._texts[state] = (
                words.title(change),
                words.verdict(change),
                words.why(change),
                words.fix(change),
            )
        title, verdict, why, advice = self._texts[state]
        width, action = column.w - 2 * _PAD, 84 if change.fix else 0
        label = ui.text_width(verdict, 13, bold=True) + 16
        heights = (
            max(24, ui.text_height(title, width - label - 8, 16, bold=True)),
            ui.text_height(why, width, 13) if why else 0,
            max(TOUCH * change.is_accused, ui.text_height(advice, width - action - 8, 13) if advice else 0),
        )
        card = column.take(sum(height + 4 for height in heights if height) + 2 * _PAD - 4, 8)
        panel(ui, card)
        inner = Column(card.inset(_PAD))
        tag, name = inner.take(heights[0], 4).cut_right(label, 8)
        ui.text(title, name, 16, bold=True, wrap=True)
        hue = {STRONG: theme.red, WEAK: theme.gold, FAIR: theme.green}.get(change.verdict, theme.accent)
        chip(ui, verdict, tag.cut_top(24)[0], hue, 13, "right")
        if why:
            paragraph(ui, inner, why, 13, gap=4)
        if advice:
            apply, row = inner.take(heights[2]).cut_right(action, 8)
            ui.text(advice, row, 13, theme.ink if change.fix else theme.muted, wrap=True)
            if change.fix:
                on_use, place = partial(self._apply, change.fix), apply.cut_bottom(TOUCH)[0]
                button(ui, f"apply:{key_of(change.path)}", ui.t("balance.apply"), place, on_use, style="soft")

    def _draw_remark(self, ui: Ui, column: Column, remark: Remark) -> None:
        width, theme = column.w - 2 * _PAD, ui.theme
        head = ui.text_height(remark.title, width, 15, bold=True)
        card = column.take(head + 4 + ui.text_height(remark.text, width, 13) + 2 * _PAD, 8)
        panel(ui, card, theme.red.soft if remark.is_fault else None)
        inner, ink = Column(card.inset(_PAD)), theme.red.ink if remark.is_fault else None
        ui.text(remark.title, inner.take(head, 4), 15, ink, bold=True, wrap=True)
        paragraph(ui, inner, remark.text, 13, ink, gap=0)

    def _draw_overall(self, ui: Ui, column: Column) -> None:
        theme, words, overall = ui.theme, self._words, self.balance.overall
        column.take(4, 0)
        headline = words.headline()
        ui.text(
            headline,
            column.take(ui.text_height(headline, column.w, 16, bold=True), 4),
            16,
            bold=True,
            wrap=True,
        )
        paragraph(ui, column, words.method(), 13)
        for name, label in (("standard", "balance.standard"), ("design", "balance.yours")):
            row = column.take(22, 2)
            ui.text(ui.t(label), row, 15, bold=True)
            ui.text(words.rate(name), row, 14, align="right")
            bar, rate = column.take(12, 8), overall.rates.get(name)
            meter(ui, bar, rate.value if rate else 0, theme.green.vivid)
            if rate:
                low, high = (min(1, max(0, bound)) for bound in rate.bounds)
                ui.box(Box(bar.x + (bar.w - 2) * low, bar.cy - 1, max(2, bar.w * (high - low)), 2), theme.ink)
            self._draw_losses(ui, column, name)

    def _draw_losses(self, ui: Ui, column: Column, name: str) -> None:
        runs = self.balance.overall.runs
        stages = {each: [row[1] for row in rows if not row[0]] for each, rows in runs.items()}
        last = max((stage for each in stages.values() for stage in each), default=0)
        if last > 1 and stages[name]:
            counts = [stages[name].count(stage) for stage in range(1, last + 1)]
            most = max(1, *counts)
            for count, slot in zip(counts, column.take(32, 2).columns(last, 2), strict=True):
                ui.box(slot.cut_bottom(max(1, slot.h * count / most))[0], ui.theme.red.vivid, 2)
            paragraph(ui, column, ui.t("balance.ends", last=last, stage=counts.index(max(counts)) + 1), 12)
