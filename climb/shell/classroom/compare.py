"""The player's run beside the one that a friend challenged them with."""

from typing import Any

from climb.core.replay import Replay
from climb.lab.classroom.finding import Found
from climb.saves.active import ActiveRun
from climb.saves.challenge import dial_changes, with_starting_dials
from climb.shell.app import App
from climb.shell.classroom.page import Results
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.widgets import paragraph

_MOST_CHANGES = 3


class Comparison(Results):
    name = "compare"

    def __init__(self, app: App, run: ActiveRun[Any]) -> None:
        super().__init__(app)
        game = run.session.game
        replays = {
            "you": run.session.replay()._replace(marks=tuple(sorted(run.marks))),
            "friend": Replay.from_code(run.rival or ""),
        }
        self._changes = {who: list(dial_changes(game, replay)) for who, replay in replays.items()}
        named = (replay._replace(name=app.t(f"classroom.{who}")) for who, replay in replays.items())
        self.add([Found("", with_starting_dials(game, replay)) for replay in named])

    def title(self, ui: Ui) -> str:
        return ui.t("shell.challenge.compare")

    def draw_content(self, ui: Ui, box: Box) -> None:
        with ui.scroll("compare", box) as column:
            for who, changes in self._changes.items():
                if changes:
                    paragraph(ui, column, self._describe_changes(ui, who), 13, ui.theme.orange.ink)
            if self.group:
                self.draw_results(ui, column, box)

    def _describe_changes(self, ui: Ui, who: str) -> str:
        t, changes, parts = ui.t, self._changes[who], []
        for move, name, value in changes[:_MOST_CHANGES]:
            dial = t(key) if (key := f"classroom.option.{name}") in t else name
            parts.append(t("shell.challenge.change", dial=dial, value=value, move=move))
        if more := len(changes[_MOST_CHANGES:]):
            parts.append(t("shell.challenge.more_changes", count=more))
        return t(f"shell.challenge.changed_by_{who}", changes=" · ".join(parts))
