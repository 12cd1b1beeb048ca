"""Finds the day's puzzle, and then gives way to it."""

from collections.abc import Sequence
from typing import Any

from climb.core.advisor import Rating
from climb.core.session import Session
from climb.core.work import Work
from climb.lab.agents import packs_needed
from climb.lab.review.puzzle import find_puzzle, opening
from climb.registry import load_game
from climb.saves.active import today
from climb.shell.app import App
from climb.shell.review.posed import Puzzle
from climb.ui.frame import Column, Ui
from climb.ui.geometry import Box
from climb.ui.jobs import LONG_SLICE_MS, Job, Load
from climb.ui.screen import Page
from climb.ui.widgets import meter, paragraph


class DailyPuzzle(Page):
    app: App
    name = "finding"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._game, self._date = load_game(app.runs.table.game.id), today()
        self._job = Job(app.jobs, LONG_SLICE_MS)
        self._job.start(self._find(), self._pose, lambda _: self.close())

    def _find(self) -> Work[tuple[Session[Any], Sequence[Rating]]]:
        yield Load(*packs_needed(self._game, opening(self._game, self._date).state))
        return (yield from find_puzzle(self._game, self._date))

    def _pose(self, found: tuple[Session[Any], Sequence[Rating]]) -> None:
        if self.app.screen is self:
            self.close()
            self.app.open(Puzzle(self.app, *found))

    def on_close(self) -> None:
        self._job.cancel()

    def title(self, ui: Ui) -> str:
        return ui.t("shell.menu.puzzle")

    def draw_content(self, ui: Ui, box: Box) -> None:
        column = Column(box)
        paragraph(ui, column, ui.t("shell.daily.finding"))
        meter(ui, column.take(8), self._job.progress, ui.theme.accent.ink)
