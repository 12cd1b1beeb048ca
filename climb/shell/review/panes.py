"""What stands around the analysis board's position: the graph, its buttons, and the graded moves."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from climb.core.session import Session
from climb.lab.review.ledger import Decision
from climb.lab.review.lessons import harm_text
from climb.shell.app import App
from climb.shell.review import commentary
from climb.shell.review.cursor import Place, played_line, session_at
from climb.shell.review.graph import draw_graph
from climb.shell.review.pictures import Pictures
from climb.shell.review.style import GRADE_ICONS, capitalised, grade_hue
from climb.shell.run_panel import RunPanel, draw_coach
from climb.ui.controls import Notches
from climb.ui.frame import Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.screen import Page
from climb.ui.widgets import button, icon_button, panel, segmented, shade, slider, word_button

if TYPE_CHECKING:
    from climb.shell.review.board import Board

_LIST_WIDTH, _LEAST_PANEL, _COACH_ROW = 380, 260, 58


class Panes:
    def __init__(self, board: "Board", app: App) -> None:
        self._board, self._pictures, self._log = board, Pictures(app), RunPanel(app)
        self._moves = GradedMoves(board, board.seek)

    def cancel(self) -> None:
        self._pictures.cancel()

    def draw_dock(self, ui: Ui, box: Box, with_graph: bool = True) -> None:
        """One row: a step back, the graph, a step forward and the next mistake."""
        board, cursor, t = self._board, self._board.cursor, ui.t
        if board.review:
            place, box = box.cut_right(60)
            on_next, word = board.next_mistake(), t("review.board.mistake")
            place = Box.around(place.cx, place.cy, place.w, TOUCH)
            word_button(
                ui, "mistake", word, place, "alert-circle", on_next, label=t("review.board.next_mistake")
            )
        back, box = box.cut_left(TOUCH)
        forward, box = box.cut_right(TOUCH)
        on_back = board.step_back if cursor.line or cursor.place > cursor.stops[0] else None
        can_go_on = board.table.advice if cursor.line else cursor.place < cursor.stops[-1]
        icon_button(ui, "step:back", t("shell.viewer.back"), back, "chevron-left", on_back)
        on_forward = board.step_forward if can_go_on else None
        icon_button(ui, "step:forward", t("shell.viewer.forward"), forward, "chevron-right", on_forward)
        middle = Box.around(box.cx, box.cy, box.w, TOUCH)
        if board.showing and board.review:
            lines = [(which, t(f"review.board.{which}")) for which in ("played", "better")]
            segmented(ui, "line", middle, lines, board.showing, board.show)
        elif cursor.line:
            button(ui, "run", t("review.board.return"), middle, partial(board.seek, cursor.place), size=13)
        elif with_graph:
            self._draw_graph(ui, box, labelled=False)

    def _draw_graph(self, ui: Ui, box: Box, labelled: bool) -> None:
        board, cursor, stretch = self._board, self._board.cursor, self._board.stretch
        text = f"{cursor.number}/{len(cursor.stops) - 1}"
        if cursor.decision:
            text = board.advisor.where(cursor.decision.state, ui.t)
        notches = Notches(
            cursor.number, len(cursor.stops), text, lambda number: board.seek(cursor.stops[number])
        )
        if board.review and stretch:
            draw_graph(ui, box, board.review, stretch, "seek", cursor.stops, notches, labelled)
        else:
            slider(ui, "seek", ui.t("shell.viewer.label"), box, notches)

    def draw(self, ui: Ui, box: Box) -> None:
        """The rest of a wide window."""
        board = self._board
        if board.review is None:
            self._draw_ungraded(ui, box)
            return
        moves, middle = box.cut_right(min(_LIST_WIDTH, box.w * 0.45), 12)
        graph, rest = middle.cut_top(min(220, middle.h * 0.3), 4)
        self._draw_graph(ui, graph, labelled=True)
        dock, rest = rest.cut_top(48, 4)
        self.draw_dock(ui, dock, with_graph=False)
        self._draw_details(ui, rest)
        panel(ui, moves)
        self._moves.draw(ui, moves.inset(8))

    def _draw_ungraded(self, ui: Ui, box: Box) -> None:
        """The game's panel needs its usual width, so in a narrower window it takes the note's place."""
        board, has_note = self._board, box.w * 0.45 >= _LEAST_PANEL
        log, middle = box.cut_right(min(_LIST_WIDTH, box.w * 0.45), 12)
        dock, rest = (middle if has_note else box).cut_top(56, 12)
        if has_note:
            self._draw_note(ui, rest, ui.t("review.board.ungraded"))
            place = Box.around(rest.cx, rest.cy + 90, 220, 48)
        else:
            (place, dock), log = dock.cut_right(110, 8), rest
        panel(ui, dock)
        self.draw_dock(ui, dock.inset(4))
        button(ui, "analyse", ui.t("shell.review.open"), place, board.open_review, style="primary")
        with ui.inert():
            self._log.draw(ui, log, board.table)

    def _draw_details(self, ui: Ui, box: Box) -> None:
        board, decision = self._board, self._board.cursor.decision
        if decision and board.showing == "better":
            self._draw_what_happened(ui, box, decision)
        elif decision and board.posed:
            self._draw_note(ui, box, board.question(ui.t))
        elif board.table.advice:
            draw_coach(ui, box, board.table, board.table.advice, int((box.h - 44) / _COACH_ROW))
        else:
            self._draw_note(ui, box, ui.t("review.board.how"))

    def _draw_note(self, ui: Ui, box: Box, words: str) -> None:
        panel(ui, box)
        ui.text(words, box.inset(28, 12), 17, wrap=True, align="centre")

    def _draw_what_happened(self, ui: Ui, box: Box, decision: Decision) -> None:
        board, cursor, t = self._board, self._board.cursor, ui.t
        panel(ui, box)
        frame, words = box.inset(10).cut_left(min(box.w * 0.62, (box.h - 20) / Pictures.ASPECT), 12)

        def after() -> Session[Any]:
            return session_at(
                cursor.timeline, cursor.place, played_line(cursor.timeline, decision, board.app)
            )

        self._pictures.draw(ui, frame, cursor.place, after, {})
        title, words = words.cut_top(26, 4)
        ui.text(t("review.board.what_happened"), title, 15, bold=True)
        ui.text(commentary.played_text(board, decision, t), words, 13, wrap=True, valign="top")


class GradedMoves:
    """Each decision with its grade, and never the better move."""

    def __init__(self, board: "Board", choose: Callable[[Place], object]) -> None:
        self._board, self._choose = board, choose
        self._followed: object = None

    def draw(self, ui: Ui, box: Box) -> None:
        cursor = self._board.cursor
        with ui.scroll("graded", box) as column:
            for number, (place, decision) in enumerate(cursor.decisions.items()):
                row = column.take(TOUCH, 0)
                if row.overlap(box):
                    self._draw_row(ui, row, number, place, decision)
        if self._followed != cursor.place:
            self._followed = cursor.place
            ui.scrollers["graded"].scroll_to((cursor.number + 0.5) * TOUCH - box.h / 2, glide_ms=0)
            ui.motion.moving = True

    def _draw_row(self, ui: Ui, box: Box, number: int, place: Place, decision: Decision) -> None:
        board, t, theme = self._board, ui.t, ui.theme
        assert board.review is not None
        where, grade = capitalised(board.advisor.where(decision.state, t)), decision.grade
        move, hue = board.advisor.describe(decision.state, decision.played.action, t), grade_hue(theme, grade)
        chosen, name = place == board.cursor.place, t(f"review.grade.{grade}")
        touched = ui.control(
            f"graded:{number}", f"{where}: {move}, {name}", box, partial(self._choose, place), selected=chosen
        )
        ui.box(box.inset(0, 1), shade(ui, theme.accent.soft if chosen else theme.surface, touched), 10)
        icon, rest = box.inset(6, 3).cut_left(26, 4)
        ui.icon(GRADE_ICONS[grade], icon.cx, icon.cy, 18, hue.ink)
        top, bottom = rest.rows(2)
        taken = ui.text(name, bottom, 12, hue.ink if decision.is_error else theme.muted, align="right")
        ui.text(where, bottom.cut_right(taken.w, 6)[1], 12, theme.muted, ellipsis=True)
        taken = ui.text(harm_text(board.review, decision, t), top, 13, hue.ink, bold=True, align="right")
        ui.text(move, top.cut_right(taken.w, 6)[1], 13, bold=decision.is_error, ellipsis=True)


class MoveList(Page):
    """The graded moves, where there is no room for them beside the position."""

    name = "moves"

    def __init__(self, board: "Board") -> None:
        super().__init__(board.app)
        self._board, self._moves = board, GradedMoves(board, self._choose)

    def title(self, ui: Ui) -> str:
        return ui.t("review.board.moves")

    def draw_content(self, ui: Ui, box: Box) -> None:
        self._moves.draw(ui, box)

    def _choose(self, place: Place) -> None:
        self.close()
        self._board.seek(place)


class Choices(Page):
    name = "choices"

    def __init__(self, app: App, moves: dict[str, str], choose: Callable[[str], object]) -> None:
        super().__init__(app)
        self._moves, self._choose = moves, choose

    def title(self, ui: Ui) -> str:
        return ui.t("review.puzzle.which")

    def draw_content(self, ui: Ui, box: Box) -> None:
        with ui.scroll("choices", box) as column:
            for move, words in self._moves.items():
                button(ui, f"move:{move}", words, column.take(52), partial(self._take, move), size=14)

    def _take(self, move: str) -> None:
        self.close()
        self._choose(move)
