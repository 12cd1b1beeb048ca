"""A student names a finished lesson and sends it."""

from functools import partial
from typing import Any

from climb.core.replay import Replay
from climb.saves.active import ActiveRun
from climb.shell import sharing
from climb.shell.app import App
from climb.ui.controls import Typing
from climb.ui.fields import text_field
from climb.ui.frame import Column, Ui
from climb.ui.geometry import Box
from climb.ui.screen import Page
from climb.ui.widgets import button, paragraph

_KEY = "shell.name"


class HandIn(Page):
    app: App
    name = "hand_in"

    def __init__(self, app: App, run: ActiveRun[Any]) -> None:
        super().__init__(app)
        self._run, self._student = run, str(app.settings.preferences.get(_KEY, ""))

    def title(self, ui: Ui) -> str:
        return ui.t("shell.lesson.hand_in")

    @property
    def _replay(self) -> Replay:
        return self._run.session.replay()._replace(
            name=self._student.strip(), marks=tuple(sorted(self._run.marks))
        )

    def _rename(self, name: str) -> None:
        self._student = name
        self.app.change_settings(lambda old: old._replace(preferences={**old.preferences, _KEY: name}))

    def draw_content(self, ui: Ui, box: Box) -> None:
        t, column, app = ui.t, Column(box), self.app
        paragraph(ui, column, t("classroom.hand_in"))
        text_field(
            ui, "name", t("classroom.your_name"), column.take(48, 14), Typing(self._student, self._rename, 40)
        )
        named = self._student.strip()
        send = partial(sharing.share, app, self._run.session, self._run.marks, named) if named else None
        button(ui, "send", t("classroom.send"), column.take(52), send, style="primary", icon="share-variant")
        save = (lambda: sharing.save_replay(app, self._replay)) if named else None
        button(ui, "download", t("shell.share.as_file"), column.take(46), save, icon="download")
