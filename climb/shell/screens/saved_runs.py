"""The runs in progress that links, retries and other tabs have left behind."""

from functools import partial

from climb.saves.records import SavedRun
from climb.shell.app import App
from climb.ui.frame import Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.screen import Page
from climb.ui.widgets import chip, icon_button, paragraph, shade


class SavedRuns(Page):
    app: App
    name = "runs"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._table = app.runs.table
        saved = app.profile.saved_runs(self._table.game.id)
        self._runs = {name: run for name, run in saved.items() if run.status == "playing"}

    def title(self, ui: Ui) -> str:
        return ui.t("shell.runs.label")

    def draw_content(self, ui: Ui, box: Box) -> None:
        with ui.scroll("runs", box) as column:
            paragraph(ui, column, ui.t("shell.runs.intro" if self._runs else "shell.runs.none"))
            for index, (name, run) in enumerate(self._runs.items()):
                self._draw_run(ui, column.take(58), index, name, run)

    def _draw_run(self, ui: Ui, box: Box, index: int, name: str, run: SavedRun) -> None:
        theme, current = ui.theme, name == self._table.run.name
        delete, row = box.cut_right(TOUCH + 4)
        title = ui.t("shell.runs.daily" if run.daily else "shell.runs.seed", seed=run.replay.seed)
        detail = ui.t(
            "shell.runs.detail", count=len(run.replay.actions), score=self._table.view.shown_score(run.score)
        )
        on_use = self.app.back_to_play if current else partial(self.app.runs.resume, name)
        touched = ui.control(f"run:{index}", f"{title}, {detail}", row, on_use, selected=current)
        ui.box(row, shade(ui, theme.accent.soft if current else theme.surface, touched), 12)
        if current:
            corner = row.inset(10, 8).cut_bottom(20)[0]
            chip(ui, ui.t("shell.runs.current"), corner, theme.neutral, align="right")
        first, second = row.inset(14, 9).rows(2)
        ui.text(title, first, 15, bold=True, ellipsis=True)
        ui.text(detail, second, 12, theme.muted)
        on_delete = None if current else partial(self._ask_to_delete, name)
        icon_button(ui, f"delete:{index}", ui.t("shell.runs.delete"), delete, "delete-outline", on_delete)

    def _ask_to_delete(self, name: str) -> None:
        def delete() -> None:
            self.app.runs.delete(name)
            del self._runs[name]

        t = self.app.t
        self.app.confirm(
            t("shell.runs.delete_title"), t("shell.runs.delete_body"), t("shell.runs.delete"), delete
        )
