"""The app with its screens wired in. Most load when they are first opened, so that the page starts sooner."""

from typing import Any

from climb.core.game import Game
from climb.core.replay import Replay
from climb.core.session import Session
from climb.shell import sharing
from climb.shell.app import App
from climb.shell.controller import ShellController
from climb.shell.screens.play import PlayScreen, TableScreen


class Program(App):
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
        sharing.share(self, session)
