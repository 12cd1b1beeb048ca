"""The app with its screens wired in. Most load when they are first opened, so that the page starts sooner."""

from collections.abc import Callable
from functools import partial
from typing import Any

from climb.core.game import Game
from climb.core.replay import Replay
from climb.core.session import Session
from climb.saves.active import ActiveRun
from climb.shell import sharing
from climb.shell.app import App
from climb.shell.controller import ShellController
from climb.shell.screens.play import PlayScreen, TableScreen

_RUNS_WORTH_KEEPING = 3
_WARNED = "shell.storage_warned"


class Program(App):
    _asked_to_keep = False
    _summary: Any = None

    @property
    def shown_table(self) -> ShellController[Any]:
        return next(screen.table for screen in reversed(self.stack) if isinstance(screen, TableScreen))

    def show_table(self, table: ShellController[Any]) -> None:
        if self.stack:
            self.close(self.stack[0])
        self.motion.finish()
        self.open(PlayScreen(self, table))
        table.adviser.refresh()
        self.change_settings(lambda settings: settings._replace(game=table.game.id))
        if table.record.win + table.record.lose >= _RUNS_WORTH_KEEPING and not self._asked_to_keep:
            self._asked_to_keep = True
            self.jobs.spawn(self._keep_storage(), quietly=True)

    async def _keep_storage(self) -> None:
        if not (await self.host.keep_storage() or self.settings.preferences.get(_WARNED)):
            self.change_settings(lambda old: old._replace(preferences={**old.preferences, _WARNED: True}))
            export = (
                "export",
                self.t("shell.storage.export"),
                lambda: self.jobs.spawn(sharing.export_profile(self)),
            )
            self.notify(self.t("shell.storage.at_risk"), "content-save-alert", export)

    def open_menu(self) -> None:
        from climb.shell.screens.menu import Menu

        self.open(Menu(self))

    def open_help(self) -> None:
        from climb.shell.screens.help import Help

        self.open(Help(self))

    def open_review(self, game: Game[Any], replay: Replay) -> None:
        below = self.screen

        def show() -> None:
            from climb.shell.review.page import ReviewPage

            if self.screen is below:
                self.open(ReviewPage(self, game, replay))

        self.need(["lab"], show)

    def share(self, session: Session[Any]) -> None:
        run = self.shown_table.run
        is_own_result = (
            run.session is session and session.outcome is not None and not self.shown_table.watching
        )
        if is_own_result and run.locked:
            self.open_later("classroom.hand_in:HandIn", run)
        elif is_own_result and run.daily:
            self._summarise(run, lambda summary: summary.share())
        else:
            sharing.share(self, session, run.marks if run.session is session else ())

    def on_finished(self, run: ActiveRun[Any]) -> None:
        if run.daily:
            self._summarise(run, lambda summary: None)
        if run.rival is not None:
            compare = partial(self.open_later, "classroom.compare:Comparison", run)
            self.notify(
                self.t("shell.challenge.over"),
                "sword-cross",
                ("compare", self.t("shell.challenge.compare"), compare),
            )
        elif run.locked:
            self.notify(
                self.t("shell.lesson.over"),
                "school",
                ("hand_in", self.t("shell.lesson.hand_in"), partial(self.share, run.session)),
            )

    def _summarise(self, run: ActiveRun[Any], then: Callable[[Any], object]) -> None:
        def start() -> None:
            from climb.shell.review.daily import DailySummary

            if self._summary is None or self._summary.run is not run:
                self._summary = DailySummary(self, run)
            then(self._summary)

        self.need(["lab"], start)
