"""The screens."""

from collections.abc import Sequence
from functools import partial

from climb.ui.badges import badge
from climb.ui.dice import die, roll
from climb.ui.frame import Column, Ui
from climb.ui.geometry import Box
from climb.ui.parts import dial_slider, end_buttons, review_button, verdict
from climb.ui.view import GameView
from climb.ui.widgets import button, meter

from .game import State
from .wording import describe


class PigView(GameView[State]):
    tall = True
    face = 0

    def draw(self, ui: Ui, box: Box) -> None:
        state, column, spare = self.state, Column(box), (box.h - 523) / 4
        dial_slider(ui, self.table, "target", ui.t("pig.target"), column.take(48))
        ui.text(ui.t("pig.status", **state._asdict()), column.take(32), 16, align="centre")
        meter(ui, column.take(10, 24 + spare), state.banked / state.target, ui.theme.green.vivid)
        die(ui, column.take(120 + spare, 12), self.face, ui.theme.red if self.face == 1 else None)
        ui.text(str(ui.motion.count("pot", state.pot)), column.take(96, 0), 72, bold=True, align="centre")
        ui.text(ui.t("pig.pot"), column.take(20, 16 + spare), 14, ui.theme.muted, align="centre")
        ui.notice_place(column.take(40, 20))  # where the coach speaks
        for action, cell in zip(("roll", "bank"), column.take(56).columns(2, 8), strict=True):
            button(ui, action, self.describe(action), cell, partial(self.table.act, action), style="primary")
            badge(ui, self.table, action, cell)

    def draw_end(self, ui: Ui, box: Box) -> None:
        column = Column(box)
        verdict(ui, self.table, column.take(110), ui.t("pig.result", **self.state._asdict()))
        review_button(ui, self.table, column.take(48))
        end_buttons(ui, self.table, column.take(48))

    def describe(self, action: str) -> str:
        return describe(self.app.t, self.state, action)

    def on_action(self, action: str, before: State, events: Sequence[int]) -> None:
        self.face = events[0] if events else 0
        if self.face:
            roll(self.app.motion)
            self.app.announce(self.app.t("pig.rolled", face=self.face))


VIEW = PigView
