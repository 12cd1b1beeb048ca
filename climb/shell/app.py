"""What the shell's own screens get: a view's context, and the runs as well."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import Any

from climb.core.session import Session
from climb.host.base import Host
from climb.saves.profile import ActiveRun
from climb.shell.controller import ShellController
from climb.shell.runs import Runs
from climb.shell.services import Services
from climb.ui.context import Screen
from climb.ui.frame import Ui
from climb.ui.theme import Theme


class App(Services):
    side_ui: Ui | None = None
    """The side panel as last drawn."""
    designer_screens: Sequence[Screen] = ()

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.runs = Runs(self, self.show_table)

    @property
    @abstractmethod
    def shown_table(self) -> ShellController[Any]:
        """The run being played, or the one in the replay viewer."""

    @property
    def theme(self) -> Theme:
        return self.shown_table.view.palette(super().theme) if self.stack else super().theme

    @abstractmethod
    def show_table(self, table: ShellController[Any]) -> None: ...

    def watch_only(self, session: Session[Any]) -> ShellController[Any]:
        """A controller and view for looking at a position. Nothing that happens in it is saved."""
        return ShellController(self, ActiveRun(session, name=""), watching=True)

    @abstractmethod
    def open_help(self) -> None: ...

    def open_designer(self) -> None:
        """After "Try it", back where the designer was left."""
        screens, self.designer_screens = self.designer_screens, ()
        if not screens or self.runs.table.run.design is None:
            self.open_later("designer.home:Designs")
            return
        self.back_to_play()
        for screen in screens:
            self.open(screen)

    def open_later(self, place: str, *arguments: object, packs: Iterable[str] = ("lab", "studio")) -> None:
        """Open the screen `MODULE:CLASS` under `climb.shell`, once its packs are there."""
        below, (module, _, name) = self.screen, place.partition(":")

        def show() -> None:
            if self.screen is below:
                self.open(getattr(import_module(f"climb.shell.{module}"), name)(self, *arguments))

        self.need(packs, show)

    def refresh(self) -> None:
        self.settings = self.profile.settings()
        table = self.runs.table
        self.profile.catch_up(table.game)
        table.record = self.profile.record(table.game)
        self.redraw()

    def reset_address(self) -> None:
        now = {"game": self.runs.table.game.id, "lang": self.t.language}
        query = [(key, now[key]) for key in self._address]
        if self.runs.pinned.get(now["game"]) == self.runs.table.game.rules:
            query.append(("rules", str(self.runs.table.game.rules)))
        self.host.set_query(query)
