"""Every game's runs in progress, and the last that were finished."""

from functools import partial

from climb.core.replay import is_move
from climb.locales import game_name
from climb.registry import specs
from climb.saves.profile import FINISHED_RUNS, LEFT_RUNS
from climb.saves.records import SavedRun
from climb.shell.app import App
from climb.ui.frame import Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.screen import Page
from climb.ui.widgets import chip, heading, icon_button, paragraph, shade


def open_saved_runs(app: App) -> None:
    app.open(SavedRuns(app))


class SavedRuns(Page):
    app: App
    name = "runs"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._table = app.runs.table
        app.profile.tidy(self._table.game)
        games = sorted(specs(), key=lambda game: game != self._table.game.id)
        saved = (entry for game in games for entry in app.profile.saved_runs(game).items())
        self._runs = {name: self._with_details(name, run) for name, run in saved if run.status != "ready"}
        self._moves = {name: sum(map(is_move, run.replay.actions)) for name, run in self._runs.items()}

    def _with_details(self, name: str, saved: SavedRun) -> SavedRun:
        """Format 1 does not say how far a run has come, but the game that is loaded can tell."""
        if saved.shown_score is None and saved.replay.game == self._table.game.id:
            run = self.app.profile.resume(name)
            if run is not None:
                return run.as_saved(saved.saved, saved.shelf, self._table.view.shown_score(saved.score))
        return saved

    def title(self, ui: Ui) -> str:
        return ui.t("shell.runs.label")

    def draw_content(self, ui: Ui, box: Box) -> None:
        playing = [name for name, run in self._runs.items() if run.status == "playing"]
        finished = sorted(self._runs.keys() - playing, key=lambda name: (-self._runs[name].saved, name))
        with ui.scroll("runs", box) as column:
            heading(ui, column, ui.t("shell.runs.playing"))
            if not playing:
                paragraph(ui, column, ui.t("shell.runs.none"))
            for index, name in enumerate(playing + finished):
                if index == len(playing):
                    heading(ui, column, ui.t("shell.runs.finished"))
                row = column.take(76)
                if row.overlap(box.inset(0, -box.h)):  # the kit needs the neighbours, to move the focus on
                    self._draw_run(ui, row, index, name)
            paragraph(ui, column, ui.t("shell.runs.kept", finished=FINISHED_RUNS, left=LEFT_RUNS), 12)

    def _draw_run(self, ui: Ui, box: Box, index: int, name: str) -> None:
        run, theme, t = self._runs[name], ui.theme, ui.t
        current, game = name == self._table.run.name, run.replay.game
        delete, row = box.cut_right(TOUCH + 4)
        title = game_name(t, game)
        origin = t("shell.runs.daily" if run.daily else "shell.runs.seed", seed=run.replay.seed)
        facts = [
            t(f"shell.runs.place.{key}", n=n)
            for key, n in run.place.items()
            if f"shell.runs.place.{key}" in t
        ]
        facts.append(t("shell.runs.moves", count=self._moves[name]))
        if run.shown_score is not None:
            facts.append(t("shell.runs.score", score=run.shown_score))
        result = "" if run.won is None else t("shell.won" if run.won else "shell.lost")
        resume = partial(self.app.need, [f"game.{game}"], partial(self.app.runs.resume, name))
        label = ", ".join(filter(None, (title, result, *facts, origin)))
        on_use = self.app.back_to_play if current else resume
        touched = ui.control(f"run:{index}", label, row, on_use, selected=current)
        ui.box(row, shade(ui, theme.accent.soft if current else theme.surface, touched), 12)
        first, rest = row.inset(14, 9).cut_top(22)
        if current or result:
            hue = theme.neutral if not result else theme.green if run.won else theme.red
            tag = chip(ui, result or t("shell.runs.current"), first.inset(0, 1), hue, align="right")
            first = first.cut_right(tag.w, 6)[1]
        ui.text(title, first, 15, bold=True, ellipsis=True)
        second, third = rest.rows(2)
        ui.text(" · ".join(facts), second, 13, ellipsis=True)
        ui.text(origin, third, 12, theme.muted, ellipsis=True)
        verb = "forget" if run.status == "over" else "delete"
        on_delete = None if current else partial(self._ask_to_delete, name, verb)
        icon_button(ui, f"delete:{index}", t(f"shell.runs.{verb}"), delete, "delete-outline", on_delete)

    def _ask_to_delete(self, name: str, verb: str) -> None:
        def delete() -> None:
            self.app.runs.delete(name)
            self._runs.pop(name, None)

        t, packs = self.app.t, [f"game.{self._runs[name].replay.game}"]
        words = (t(f"shell.runs.{verb}_title"), t(f"shell.runs.{verb}_body"), t(f"shell.runs.{verb}"))
        self.app.confirm(*words, partial(self.app.need, packs, delete))
