"""What the player sees after a bug: what happened, that the save is safe, and the replay for a report."""

import traceback
from functools import partial

from climb.host.inputs import Key
from climb.shell import sharing
from climb.shell.app import App
from climb.ui.context import Screen
from climb.ui.frame import Column, Ui
from climb.ui.geometry import Box
from climb.ui.widgets import button, panel, paragraph


class CrashScreen(Screen):
    app: App
    name = "crash"

    def __init__(self, app: App, summary: str) -> None:
        super().__init__(app)
        self._summary = summary
        self._session = app.shown_table.session

    @classmethod
    def show(cls, app: App, error: Exception) -> None:
        traceback.print_exception(error)
        app.jobs.cancel_all()
        app.motion.finish()
        app.display.invalidate()
        app.open(cls(app, f"{type(error).__name__}: {error}"[:200]))
        app.announce(app.t("shell.crash.title"))

    def _save(self) -> None:
        sharing.save_replay(self.app, self._session.replay())

    def on_key(self, key: Key) -> bool:
        return False

    def draw(self, ui: Ui) -> None:
        app, t, theme = self.app, ui.t, ui.theme
        column = Column(ui.content.inset(8, 0))
        badge = column.take(64)
        ui.circle(badge.cx, badge.cy, 32, theme.red.soft)
        ui.icon("bug", badge.cx, badge.cy, 36, theme.red.ink)
        ui.text(t("shell.crash.title"), column.take(30), 22, bold=True, align="centre")
        paragraph(ui, column, t("shell.crash.body"))
        detail = column.take(ui.text_height(self._summary, column.w - 24, 12) + 20, gap=16)
        panel(ui, detail, theme.sunken)
        ui.text(self._summary, Box(detail.x + 12, detail.y, column.w - 24, detail.h), 12, wrap=True)
        share, save = column.take(46).columns(2, 8)
        button(ui, "share", t("shell.crash.copy"), share, lambda: sharing.share(app, self._session.replay()))
        button(ui, "download", t("shell.crash.save"), save, self._save)
        resume = partial(app.runs.resume, app.runs.table.run.name)
        button(ui, "resume", t("shell.crash.resume"), column.take(46), resume, style="primary")
        button(ui, "new", t("shell.new"), column.take(46), app.runs.start_aside)
