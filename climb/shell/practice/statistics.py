"""The record of the game on the table."""

from functools import partial

from climb.core.game import Outcome
from climb.lab.practice.ladder import ladders
from climb.lab.practice.level import Level
from climb.locales import game_name
from climb.registry import load_game, versions
from climb.saves.ledger import RECENT_RUNS
from climb.saves.records import designs_in
from climb.shell.app import App
from climb.shell.practice.grader import grade_runs
from climb.shell.practice.habit import draw_habit
from climb.shell.practice.progress import draw_ladders, draw_level, draw_puzzles
from climb.ui.frame import Column, Ui
from climb.ui.geometry import Box
from climb.ui.jobs import LONG_SLICE_MS, Job
from climb.ui.screen import Page
from climb.ui.typeset import Icon
from climb.ui.widgets import figure, heading, panel, paragraph

_DAYS_SHOWN = 30


class Statistics(Page):
    app: App
    name = "stats"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._game = load_game(app.runs.table.game.id)
        self._store = app.profile.practice(self._game.id)
        self._ladders = ladders(self._game, self._store.load())
        self._level: Level | None = None
        self._job = Job(app.jobs, LONG_SLICE_MS)
        self._job.start(grade_runs(app, self._game.id), partial(setattr, self, "_level"))

    def on_close(self) -> None:
        self._job.cancel()

    def title(self, ui: Ui) -> str:
        return ui.t("shell.stats.title", game=game_name(ui.t, self.app.runs.table.game.id))

    def draw_content(self, ui: Ui, box: Box) -> None:
        table, t = self.app.runs.table, ui.t
        record = table.record
        win, lose = table.tally
        practice, assisted = self._store.load(), 0 if table.run.design else record.assisted
        played, (best, recent, *_) = win + lose, record.scores(table.game, table.session.params)
        figures = {
            "played": str(played + assisted),
            "wins": str(win),
            "losses": str(lose),
            "rate": f"{win / played:.0%}" if played else "–",
            "best": "–" if best is None else table.view.shown_score(best),
            "assisted": str(assisted),
        }
        kind = self._kind(ui)
        with ui.scroll("stats", box) as column:
            for cell, (name, value) in zip(column.take(128).grid(3, 2, 8), figures.items(), strict=True):
                figure(ui, cell, t(f"shell.stats.{name}"), value)
            helped = [each.won for each in practice.results.values() if each.helped]
            notes = [t("shell.stats.note")] + [t("shell.stats.helped_wins", count=helped.count(True))] * any(
                helped
            )
            paragraph(ui, column, " ".join(notes + [t("shell.stats.kind", kind=kind)] * bool(kind)), 12)
            if self._ladders and not self._job.running:
                draw_level(ui, column, self.app, self._game, practice, self._level)
            draw_puzzles(ui, column, self.app, self._game, practice)
            if self._ladders:
                draw_ladders(ui, column, self._game, self._ladders)
            heading(ui, column, t("shell.stats.recent"))
            self._draw_recent(ui, column.take(132, gap=14), recent)
            heading(ui, column, t("shell.stats.daily"))
            draw_habit(ui, column, record.daily)
            self._draw_daily(ui, column)

    def _kind(self, ui: Ui) -> str:
        """What the runs have in common whose scores are shown."""
        table, parts = self.app.runs.table, []
        game, params = table.game, table.session.params
        if game.scored_by is not None:
            parts.append(ui.t(f"{game.id}.{game.scored_by.name}.{params[game.scored_by.name]}"))
        if len(versions(game.id)) > 1:
            parts.append(ui.t("shell.stats.rules", rules=game.rules))
        if designs_in(game, params):
            parts.append(ui.t("shell.stats.designed"))
        return " · ".join(parts)

    def _draw_recent(self, ui: Ui, box: Box, recent: tuple[Outcome, ...]) -> None:
        theme = ui.theme
        panel(ui, box)
        if not recent:
            ui.text(ui.t("shell.stats.empty"), box.inset(16), 13, theme.muted, align="centre", wrap=True)
            return
        legend, chart = box.inset(12, 10).cut_bottom(16, 6)
        highest = max(1, *(outcome.score for outcome in recent))
        scale = ui.t("shell.stats.tallest", score=self.app.runs.table.view.shown_score(highest))
        ui.text(scale, legend.cut_right(170)[0], 12, theme.muted, align="right", ellipsis=True)
        slots = chart.columns(max(len(recent), RECENT_RUNS // 2), 3)
        for slot, outcome in zip(slots, recent, strict=False):
            bar = slot.cut_bottom(max(6, slot.h * max(0, outcome.score) / highest))[0]
            if outcome.won:
                ui.box(bar, theme.green.vivid, 3)
            else:
                ui.box(bar, None, 3, theme.red.vivid, 1.5)
        won, lost = Icon("square-rounded", theme.green.vivid), Icon("square-rounded-outline", theme.red.vivid)
        ui.text((won, " ", ui.t("shell.won"), "   ", lost, " ", ui.t("shell.lost")), legend, 12, theme.muted)

    def _draw_daily(self, ui: Ui, column: Column) -> None:
        table, theme = self.app.runs.table, ui.theme
        if not table.record.daily:
            paragraph(ui, column, ui.t("shell.stats.no_daily"), 13)
        for date, best in sorted(table.record.daily.items(), reverse=True)[:_DAYS_SHOWN]:
            row = column.take(36, gap=4)
            panel(ui, row, radius=10)
            day, result, score = row.inset(12, 0).columns(3)
            ui.text(date, day, 13, ellipsis=True)
            words = ui.t("shell.won" if best.won else "shell.lost")
            if best.stage and not best.won:
                words = ui.t("shell.stats.stage", stage=best.stage)
            ui.text(words, result, 13, theme.green.ink if best.won else theme.muted, align="centre")
            ui.text(table.view.shown_score(best.score), score, 14, bold=True, align="right", ellipsis=True)
