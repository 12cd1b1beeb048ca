"""Rated positions at full size, one at a time: with the answer on show, or posed as puzzles."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any, NamedTuple

from climb.core.advisor import Rating, Words
from climb.core.session import Session
from climb.host.inputs import Key
from climb.lab.agents.advisors import advisor_of
from climb.lab.review.analysis import advice_of
from climb.lab.review.grades import judge
from climb.locales.numbers import chance_text
from climb.saves.active import ActiveRun
from climb.shell.app import App
from climb.shell.controller import ShellController
from climb.shell.review.style import capitalised
from climb.shell.screens.play import TableScreen
from climb.shell.strip import Message
from climb.ui import sounds
from climb.ui.frame import Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.screen import Page
from climb.ui.typeset import Content, Span
from climb.ui.widgets import button, icon_button, word_button

_AS_GOOD = 0.01
"""A move that costs less than this solves a puzzle too."""


class Position(NamedTuple):
    session: Session[Any]
    ratings: Sequence[Rating]
    played: Rating | None = None
    note: Words | None = None
    """Said in place of the puzzle's question."""


class Positions(TableScreen):
    def __init__(
        self,
        app: App,
        positions: Sequence[Position],
        *,
        at: int = 0,
        posed: bool = False,
        on_solved: Callable[[int], object] = lambda tries: None,
    ) -> None:
        """`on_solved` learns how many tries a puzzle took, or 0 if its answer was asked for."""
        self.name = "puzzle" if posed else "moment"
        self._positions, self._at, self._posed, self._on_solved = positions, at, posed, on_solved
        self._tries: list[Rating] = []
        super().__init__(app, self._table_for(app, shown=not posed))

    @property
    def scene(self) -> Hashable:
        return self.table if self._posed else None

    @property
    def _position(self) -> Position:
        return self._positions[self._at]

    def _table_for(self, app: App, shown: bool) -> ShellController[Any]:
        session, ratings = self._position.session, self._position.ratings
        table = ShellController(app, ActiveRun(session, name=""), watching=True, on_answer=self._answer)
        advisor = advisor_of(session.game)
        if shown:
            table.advice = advice_of(advisor, session.state, ratings)
        return table

    def _redo(self, shown: bool) -> None:
        self.table.leave()
        self.app.motion.finish()
        self.table = self._table_for(self.app, shown)
        self.app.redraw()

    def _go(self, step: int) -> None:
        self._at, self._tries = self._at + step, []
        self._redo(shown=not self._posed)

    def _answer(self, action: str) -> None:
        rating = next((rating for rating in self._position.ratings if rating.action == action), None)
        if rating is not None and self.table.advice is None:
            self._tries.append(rating)
            solved = self._solves(rating)
            self.app.sound(sounds.COIN if solved else sounds.TICK)
            self.app.announce(self.app.t("review.puzzle.right" if solved else "review.puzzle.not_that"))
            self._redo(shown=solved)
            if solved:
                self._on_solved(len(self._tries))

    def _solves(self, rating: Rating) -> bool:
        found = judge(self._position.ratings, rating, advisor_of(self.table.game).unit(self.table.state))
        return found.harm < _AS_GOOD or found.grade == "unclear"

    def _reveal(self) -> None:
        self._redo(shown=True)
        self._on_solved(0)

    def _play_on(self) -> None:
        session = self._position.session
        self.app.runs.play_on(session.branch(list(session.actions)))

    def on_close(self) -> None:
        self.table.leave()

    def on_key(self, key: Key) -> bool:
        if self.table.advice is None:
            return self.table.view.on_key(key) or super().on_key(key)
        step = {"left": -1, "right": 1}.get(key.name, 0)
        if step and 0 <= self._at + step < len(self._positions):
            self._go(step)
        return bool(step) or super().on_key(key)

    def draw_bar(self, ui: Ui, box: Box) -> None:
        t, table, total = ui.t, self.table, len(self._positions)
        back, rest = box.cut_left(TOUCH)
        buttons, words = rest.cut_right(3 * 52)
        first, second, third = buttons.columns(3)
        icon_button(ui, "back", t("shell.back"), back, "arrow-left", self.close)
        title, subtitle = words.inset(2, 3).cut_top(21)
        where = capitalised(advisor_of(table.game).where(table.state, t))
        ui.text(where, title, 15, bold=True, ellipsis=True)
        count = t(f"review.{self.name}.count", number=self._at + 1, total=total)
        ui.text(count, subtitle, 12, ui.theme.muted)
        if table.advice is None:
            word_button(
                ui, "moves", t("review.puzzle.moves"), first, "format-list-bulleted", self._list_moves
            )
            word_button(ui, "reveal", t("review.puzzle.reveal"), second, "eye", self._reveal)
        else:
            word_button(ui, "takeover", t("review.play_on"), first, "gamepad-variant", self._play_on)
            earlier = partial(self._go, -1) if self._at else None
            word_button(ui, "earlier", t("review.earlier"), second, "chevron-left", earlier)
        if self._at + 1 < total:
            word_button(ui, "later", t("review.later"), third, "chevron-right", partial(self._go, 1))
        else:
            word_button(ui, "done", t("review.done"), third, "check", self.close)

    def _list_moves(self) -> None:
        moves = sorted(rating.action for rating in self._position.ratings)
        self.app.open(_MoveList(self.app, {move: self._describe(move) for move in moves}, self._answer))

    def _describe(self, action: str) -> str:
        return advisor_of(self.table.game).describe(self.table.state, action, self.app.t)

    def message(self, ui: Ui) -> Message:
        t, theme, (session, ratings, played, note) = ui.t, ui.theme, self._position
        best, exact = ratings[0], advisor_of(session.game).exact(session.state)
        tried = self._tries[-1] if self._tries else None
        if self.table.advice is None:
            choose = ("choose", t("review.puzzle.choose"), self._list_moves)
            action = choose if self.table.view.real_time else None
            if tried:
                said = t("review.puzzle.wrong", move=self._describe(tried.action), why=tried.why(t))
                return Message([said], theme.orange, "close-circle", action=action)
            question = t("review.puzzle.find")
            if played:
                question = t("review.puzzle.ask", move=self._describe(played.action))
            return Message([note(t) if note else question], theme.accent, "puzzle", action=action)
        solved = tried if tried and self._solves(tried) else None
        shown = solved or best
        lead = t("review.puzzle.right") + " " if solved else ""
        move = Span(self._describe(shown.action), bold=True)
        texts: list[Content] = [(lead, move, t("shell.coach.because", why=shown.why(t)))]
        if played and played is not shown:
            chance = chance_text(played.chance, exact)
            texts.append(t("review.moment.played", move=self._describe(played.action), chance=chance))
        return Message(texts, theme.green, gauge=(chance_text(shown.chance, exact), shown.chance))


class _MoveList(Page):
    name = "moves"

    def __init__(self, app: App, moves: dict[str, str], answer: Callable[[str], object]) -> None:
        super().__init__(app)
        self._moves, self._answer = moves, answer

    def title(self, ui: Ui) -> str:
        return ui.t("review.puzzle.which")

    def draw_content(self, ui: Ui, box: Box) -> None:
        with ui.scroll("moves", box) as column:
            for move, words in self._moves.items():
                button(ui, f"move:{move}", words, column.take(52), partial(self._choose, move), size=14)

    def _choose(self, move: str) -> None:
        self.close()
        self._answer(move)
