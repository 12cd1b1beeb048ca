"""One position on the board, with a question about it: a puzzle, or a decision put to a class."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any

from climb.core.advisor import Rating
from climb.core.timeline import Timeline
from climb.host.fit import Shape
from climb.lab.agents.advisors import advisor_of
from climb.lab.review.analysis import advice_of
from climb.lab.review.ledger import Decision
from climb.locales import Catalogue
from climb.shell.app import App
from climb.shell.review.board import Board
from climb.shell.strip import Message
from climb.ui.badges import badge_text
from climb.ui.frame import Column, Touched, Ui
from climb.ui.geometry import Box
from climb.ui.typeset import Icon
from climb.ui.widgets import panel, paragraph, shade

_QUESTION_SIZE, _NOTE_SIZE, _ROW = 34, 22, 52


class PosedBoard(Board):
    shape = Shape(wide=True)

    def __init__(
        self, app: App, timeline: Timeline[Any], ratings: Sequence[Rating], votes: Counter[str] | None = None
    ) -> None:
        """It poses the timeline's last position. `votes` counts the moves that a class made there."""
        length = len(timeline.replay.actions)
        state = timeline.at(length).state
        self.decision = Decision(
            length, state, ratings, ratings[0], advisor_of(timeline.game).unit(state), ""
        )
        self._votes = votes or Counter()
        super().__init__(app, timeline)
        self.name = "puzzle"
        self.pose(self.decision)

    def question(self, t: Catalogue) -> str:
        return t("review.puzzle.find")

    def footnote(self, t: Catalogue) -> str:
        """For a wide window."""
        return ""

    def graded(self) -> list[Decision]:
        return [self.decision]

    def has_answer(self, decision: Decision) -> bool:
        return True

    def show(self, which: str = "better") -> None:
        """First the coach's figures on the position as it stands, and only when asked again its line."""
        if self.posed:
            self.revealed.add(self.cursor.place)
            self.restart()
        else:
            super().show(which)

    def toggle_playback(self) -> None:
        """There is no run to watch."""

    def subtitle(self, ui: Ui) -> str:
        return super().subtitle(ui) if self.cursor.line else ui.t("review.puzzle.title")

    def message(self, ui: Ui) -> Message | None:
        message = super().message(ui)
        if message and self._votes and self.posed and not (self.tried or self.is_wide):
            votes = " · ".join(f"{n} × {name}" for name, (_, n) in self._options(ui.t).items() if n)
            return message._replace(texts=[*message.texts, votes])
        if message and self.cursor.line and not message.action:
            return message._replace(action=("step:back", ui.t("review.puzzle.again"), self.restart))
        return message

    def restart(self) -> None:
        self.seek(self.cursor.place)

    def _options(self, t: Catalogue) -> dict[str, tuple[Rating, int]]:
        """By name, each move with its votes. Their order gives nothing away."""
        decision, options = self.decision, dict[str, tuple[Rating, int]]()
        for rating in decision.ratings:
            name = self.advisor.describe(decision.state, rating.action, t)
            first, votes = options.get(name, (rating, 0))
            options[name] = (first, votes + self._votes[rating.action])
        return dict(sorted(options.items(), key=lambda item: (-item[1][1], item[0])))

    def draw_beside(self, ui: Ui, box: Box) -> None:
        """Large enough for the back of a room."""
        panel(ui, box)
        column, message = Column(box.inset(36, 28)), self.message(ui)
        paragraph(ui, column, self.question(ui.t), _QUESTION_SIZE, ui.theme.ink, 16)
        foot, rest = Box(column.x, column.y, column.w, box.bottom - 16 - column.y).cut_bottom(36, 4)
        answer, rest = rest.cut_bottom(box.h / 5, 8)
        ui.text(self.footnote(ui.t), foot, 13, ui.theme.muted, wrap=True)
        options, rows = self._options(ui.t), max(1, int(rest.h // _ROW))
        # In the middle of a turn that is played out, they would be the moves of another position.
        for name in () if self.posed and self.cursor.line else list(options)[:rows]:
            self._draw_option(ui, column.take(_ROW - 8), name, *options[name])
        if message and (self.tried or self.cursor.line or not self.posed):
            ui.text(message.texts[0], answer, _NOTE_SIZE, message.hue.ink, wrap=True, valign="top")

    def _draw_option(self, ui: Ui, box: Box, name: str, rating: Rating, votes: int) -> None:
        theme, decision = ui.theme, self.decision
        is_best = not self.posed and rating is decision.best
        choose = partial(self.make_move, rating.action)
        touched = ui.control(f"move:{rating.action}", name, box, choose) if self.posed else Touched()
        ui.box(box, shade(ui, theme.gold.soft if is_best else theme.background, touched), 12)
        if votes:
            ui.box(box._replace(w=box.w * votes / self._votes.total()), theme.accent.vivid, 12, alpha=0.2)
        figure, words = box.inset(16, 0).cut_right(box.w * 0.26, 8)
        ui.text(f"{votes} × {name}" if self._votes else name, words, _NOTE_SIZE, bold=is_best, ellipsis=True)
        if not self.posed:
            text = badge_text(advice_of(self.advisor, decision.state, decision.ratings), rating, ui.t)
            ui.text(
                (Icon("star"), " ", text) if is_best else text, figure, _NOTE_SIZE, bold=True, align="right"
            )
