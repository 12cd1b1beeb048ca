"""What the shell's own screens get: a view's context, and the runs as well."""

from abc import abstractmethod
from typing import Any

from climb.host.base import Host
from climb.shell.controller import ShellController
from climb.shell.runs import Runs
from climb.shell.services import Services


class App(Services):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.runs = Runs(self, self.show_table)

    @property
    @abstractmethod
    def shown_table(self) -> ShellController[Any]:
        """The run being played, or the one in the replay viewer."""

    @abstractmethod
    def show_table(self, table: ShellController[Any]) -> None: ...

    @abstractmethod
    def open_help(self) -> None: ...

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
