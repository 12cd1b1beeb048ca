"""A player names a finished run, and sends it to their teacher or as a challenge to a friend."""

from abc import abstractmethod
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
from climb.ui.widgets import Action, button, paragraph

_KEY = "shell.name"


def own_name(app: App) -> str:
    """The name that the player last typed."""
    return str(app.settings.preferences.get(_KEY, "")).strip()


class _Sending(Page):
    app: App

    def __init__(self, app: App, run: ActiveRun[Any]) -> None:
        super().__init__(app)
        self._run, self._typed = run, own_name(app)

    def _rename(self, name: str) -> None:
        self._typed = name
        self.app.change_settings(lambda old: old._replace(preferences={**old.preferences, _KEY: name}))

    def draw_content(self, ui: Ui, box: Box) -> None:
        column, typing = Column(box), Typing(self._typed, self._rename, 40)
        if self._run.lesson:
            paragraph(ui, column, self._run.lesson, 18, ui.theme.ink, 6)
        paragraph(ui, column, ui.t(f"classroom.{self.name}"))
        text_field(ui, "name", ui.t("classroom.your_name"), column.take(48, 14), typing)
        self.draw_buttons(ui, column, self._run.shared_replay(self._typed.strip()))

    @abstractmethod
    def draw_buttons(self, ui: Ui, column: Column, replay: Replay) -> None: ...


def _send_button(ui: Ui, column: Column, send: Action | None) -> None:
    button(ui, "send", ui.t("classroom.send"), column.take(52), send, style="primary", icon="share-variant")


class HandIn(_Sending):
    name = "hand_in"

    def title(self, ui: Ui) -> str:
        return ui.t("shell.lesson.hand_in")

    def draw_buttons(self, ui: Ui, column: Column, replay: Replay) -> None:
        _send_button(ui, column, partial(sharing.share, self.app, replay) if replay.name else None)
        save = partial(sharing.save_replay, self.app, replay) if replay.name else None
        button(ui, "download", ui.t("shell.share.as_file"), column.take(46), save, icon="download")


class Challenge(_Sending):
    name = "challenge"

    def title(self, ui: Ui) -> str:
        return ui.t("shell.challenge.label")

    def draw_buttons(self, ui: Ui, column: Column, replay: Replay) -> None:
        app = self.app
        _send_button(ui, column, lambda: sharing.share_text(app, sharing.challenge_link(app, replay)))
