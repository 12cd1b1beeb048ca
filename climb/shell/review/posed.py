"""One position on the board, with a question about it: the day's puzzle, or a decision put to a class."""

from collections.abc import Sequence
from typing import Any

from climb.core.advisor import Rating, Words
from climb.core.session import Session
from climb.core.timeline import Timeline
from climb.core.work import run_to_end
from climb.host.fit import Shape
from climb.lab.agents.advisors import advisor_of
from climb.lab.review.ledger import Decision
from climb.shell.app import App
from climb.shell.review.board import Board
from climb.shell.strip import Message
from climb.ui.frame import Column, Ui
from climb.ui.geometry import Box
from climb.ui.widgets import panel, paragraph

_QUESTION_SIZE, _NOTE_SIZE = 40, 26


class Puzzle(Board):
    shape = Shape(wide=True)

    def __init__(
        self, app: App, session: Session[Any], ratings: Sequence[Rating], note: Words | None = None
    ) -> None:
        """`note` is said beside the question, such as how a class voted."""
        timeline, unit = (
            Timeline(session.game, session.replay()),
            advisor_of(session.game).unit(session.state),
        )
        run_to_end(timeline.build())
        self._decision = Decision(len(session.actions), session.state, ratings, ratings[0], unit, "")
        self._note = note
        super().__init__(app, timeline)
        self.name = "puzzle"
        self.pose(self._decision)

    def graded(self) -> list[Decision]:
        return [self._decision]

    def has_answer(self, decision: Decision) -> bool:
        return True

    def show(self, which: str = "better") -> None:
        """First the coach's figures on the position as it stands, and only when asked again its line."""
        if self.posed:
            self.revealed.add(self.cursor.place)
            self._restart()
        else:
            super().show(which)

    def toggle_playback(self) -> None:
        """There is no run to watch."""

    def subtitle(self, ui: Ui) -> str:
        return super().subtitle(ui) if self.cursor.line else ui.t("review.puzzle.title")

    def message(self, ui: Ui) -> Message | None:
        message = super().message(ui)
        if message and self._note and self.posed and not (self.tried or self.is_wide):
            return message._replace(texts=[*message.texts, self._note(ui.t)])
        if message and self.cursor.line and not message.action:
            return message._replace(action=("step:back", ui.t("review.puzzle.again"), self._restart))
        return message

    def _restart(self) -> None:
        self.seek(self.cursor.place)

    def draw_beside(self, ui: Ui, box: Box) -> None:
        """Large enough for the back of a room."""
        panel(ui, box)
        column, message = Column(box.inset(36, 32)), super().message(ui)
        paragraph(ui, column, ui.t("review.puzzle.which"), _QUESTION_SIZE, ui.theme.ink, 24)
        if self._note:
            paragraph(ui, column, self._note(ui.t), _NOTE_SIZE, gap=24)
        if message and (self.tried or not self.posed):
            rest = Box(column.x, column.y, column.w, box.bottom - 24 - column.y)
            ui.text(message.texts[0], rest, _NOTE_SIZE, message.hue.ink, wrap=True, valign="top")
