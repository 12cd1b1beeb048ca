"""The screens."""

from collections.abc import Sequence
from functools import partial

from climb.ui.frame import Column, Ui
from climb.ui.geometry import Box
from climb.ui.parts import dial_slider, end_buttons, review_button, verdict
from climb.ui.view import GameView
from climb.ui.widgets import button

from .game import State


class PigView(GameView[State]):
    def draw(self, ui: Ui, box: Box) -> None:
        column = Column(box)
        dial_slider(ui, self.table, "target", ui.t("pig.target"), column.take(48))
        ui.text(ui.t("pig.status", **self.state._asdict()), column.take(40), 16, align="centre")
        picture = column.take(160)
        ui.icon("pig-variant", picture.cx, picture.cy, 140, ui.theme.pink.vivid)
        ui.text(str(self.state.pot), column.take(170), 96, bold=True, align="centre")
        for action, cell in zip(("roll", "bank"), column.take(56).columns(2, 8), strict=True):
            button(ui, action, self.describe(action), cell, partial(self.table.act, action), style="primary")

    def draw_end(self, ui: Ui, box: Box) -> None:
        column = Column(box)
        verdict(ui, self.table, column.take(110), ui.t("pig.result", **self.state._asdict()))
        review_button(ui, self.table, column.take(48))
        end_buttons(ui, self.table, column.take(48))

    def describe(self, action: str) -> str:
        return self.app.t(f"pig.{action}")

    def on_action(self, action: str, before: State, events: Sequence[int]) -> None:
        for face in events:
            self.app.announce(self.app.t("pig.rolled", face=face))


VIEW = PigView
