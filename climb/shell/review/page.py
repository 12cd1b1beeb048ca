"""The review of a run: one sentence, its lessons, and luck and choices apart."""

from functools import cached_property, partial
from typing import Any

from climb.core.documents import Json
from climb.core.game import Game
from climb.core.replay import Replay, is_dial
from climb.core.timeline import Timeline
from climb.core.work import run_to_end
from climb.host.fit import Shape
from climb.host.inputs import Key
from climb.lab.review.ledger import Decision, Stretch
from climb.lab.review.lessons import Lesson, best_find, find_text, harm_text, lesson_text, lessons, luck_text
from climb.lab.review.report import method_text, review_json, totals
from climb.lab.review.verdict import verdict
from climb.shell.app import App
from climb.shell.review.board import Board
from climb.shell.review.cursor import Place, place_at, session_at
from climb.shell.review.curve import Curve, Point, curve_of, draw_curve
from climb.shell.review.graph import draw_frame, draw_graph
from climb.shell.review.pictures import Pictures
from climb.shell.review.reviewing import Reviewing
from climb.shell.review.style import GRADE_ICONS, TOTAL_ICONS, capitalised, grade_hue, total_hue
from climb.ui.controls import Notches
from climb.ui.frame import Column, Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.screen import Page
from climb.ui.typeset import Icon
from climb.ui.widgets import button, chip, figure, icon_button, meter, panel, paragraph

_REPLOT_MS = 300
_CARD_HEIGHT, _GRAPH_HEIGHT, _WIDEST = 140, 194, 1320
_LEAST_WORDS, _LEAST_FIGURES = 160, 280
"""The widths that two buttons need: beside a card's picture, and under the figures."""


class ReviewPage(Page):
    app: App
    name = "review"
    shape = Shape(wide=True)

    def __init__(self, app: App, game: Game[Any], replay: Replay) -> None:
        super().__init__(app)
        self._work = Reviewing(app, game, replay, self._announce)
        self._review = self._work.review
        self._pictures = Pictures(app)
        self._stretch_number = 0
        self._chosen: int | None = None
        self._growing: tuple[float, Curve] | None = None
        self._found: tuple[object, list[Lesson], Decision | None] | None = None

    @property
    def _stretch(self) -> Stretch:
        return self._review.stretches[self._stretch_number]

    @cached_property
    def _timeline(self) -> Timeline[Any]:
        timeline = Timeline(self._review.game, self._review.replay)
        run_to_end(timeline.build())
        return timeline

    @property
    def _lessons(self) -> tuple[list[Lesson], Decision | None]:
        """And the best find, where they leave room for it."""
        stretch = self._stretch
        if self._found is None or self._found[0] is not stretch.decisions:
            found = lessons(stretch)
            self._found = (stretch.decisions, found, best_find(stretch) if len(found) < 3 else None)
        return self._found[1:]

    @property
    def _selected(self) -> int:
        """The decision on the graph's cursor. At first it is the first lesson's, or a fatal dial change."""
        decisions, found = self._stretch.decisions, self._lessons[0]
        if self._chosen is not None:
            return self._chosen
        turned = min(decisions, key=lambda decision: decision.dials)
        worst = found[0].example if found else max(decisions, key=lambda decision: decision.judgement.harm)
        chosen = turned if -turned.dials > max(0.005, worst.cost) else worst
        return next(number for number, each in enumerate(decisions) if each is chosen)

    def title(self, ui: Ui) -> str:
        return ui.t("shell.review.open")

    def review_json(self) -> Json:
        return review_json(self._review, self.app.t) if self._work.done else None

    def on_close(self) -> None:
        self._work.cancel()
        self._pictures.cancel()

    def on_key(self, key: Key) -> bool:
        if key.name not in ("left", "right") or not (self._work.done and self._stretch.decisions):
            return super().on_key(key)
        self._select(self._selected + (1 if key.name == "right" else -1))
        return True

    def _announce(self, work: Reviewing) -> None:
        t = self.app.t
        self.app.announce(
            work.failure.describe(t) if work.failure else verdict(work.review, self._stretch, t)
        )

    def _select(self, number: int) -> None:
        self._chosen = max(0, min(len(self._stretch.decisions) - 1, number))

    def _show_stretch(self, number: int) -> None:
        self._stretch_number, self._chosen = number, None

    # Leaving for a position

    def _open(self, decision: Decision, then: str = "") -> None:
        board = Board(self.app, self._timeline, self._review)
        self.app.open(board)
        if then:
            board.pose(decision)
        else:
            board.seek(place_at(decision))
        if then == "show":
            board.show()
        elif then == "deeper":
            board.think_harder()

    def _retry(self, decision: Decision, before_dials: bool) -> None:
        place: Place = place_at(decision)
        if before_dials:
            since = max((d.index for d in self._stretch.decisions if d.index < decision.index), default=0)
            turned = (at for at in range(since, decision.index) if is_dial(self._review.replay.actions[at]))
            place = (next(turned, decision.index), ())
        self.app.runs.play_on(session_at(self._timeline, place))

    # Drawing

    def draw_content(self, ui: Ui, box: Box) -> None:
        box = box.inset(max(0, box.w - _WIDEST) / 2, 0)
        if self._work.failure is not None:
            ui.text(self._work.failure.describe(ui.t), box.inset(24), 14, wrap=True, align="centre")
        elif not self._work.done:
            self._draw_progress(ui, Column(box))
        elif ui.is_wide:
            self._draw_wide(ui, box)
        else:
            if self._stretch.decisions:
                buttons, box = box.cut_bottom(48, 8)
                self._draw_buttons(ui, buttons)
            with ui.scroll("review", box) as column:
                self._draw_verdict(ui, column)
                self._draw_cards(ui, [column.take(_CARD_HEIGHT) for _ in range(self._card_count)])
                self._draw_graph(ui, column.take(_GRAPH_HEIGHT))
                self._draw_totals(ui, column)

    def _draw_wide(self, ui: Ui, box: Box) -> None:
        column, count = Column(box), self._card_count
        self._draw_verdict(ui, column)
        if count:
            row = column.take(min(250, (box.bottom - column.y) * 0.46), 12)
            self._draw_cards(ui, row.columns(max(2, count), 12)[:count])
        figures, graph = Box(box.x, column.y, box.w, box.bottom - column.y).cut_right(
            max(_LEAST_FIGURES, (box.w - 24) / 3), 12
        )
        if self._stretch.decisions:
            buttons, figures = figures.cut_bottom(48, 8)
            self._draw_buttons(ui, buttons)
        self._draw_graph(ui, graph)
        with ui.scroll("review", figures) as column:
            self._draw_totals(ui, column)

    def _draw_progress(self, ui: Ui, column: Column) -> None:
        work, review, box = self._work, self._review, column.take(120)
        panel(ui, box)
        share = round(work.progress * 50) / 50
        words = ui.t("review.working", percent=round(share * 100))
        ui.text(words, Box.around(box.cx, box.cy - 14, box.w - 24, 24), 15, bold=True, align="centre")
        meter(ui, Box.around(box.cx, box.cy + 16, box.w - 80, 8), share, ui.theme.accent.vivid)
        # A curve costs a rasterisation, so a growing one is plotted only now and then.
        moment = self.app.motion.now // _REPLOT_MS
        if (review.stretches or work.rough) and not (self._growing and self._growing[0] == moment):
            curve = Curve((), tuple(Point(*point) for point in work.rough))
            if review.stretches:
                curve = curve_of(review.stretches[0], work.rough, max(1, len(review.replay.actions)))
            self._growing = (moment, curve)
        if self._growing:
            draw_curve(ui, draw_frame(ui, column.take(200), ui.t("review.first_look")), self._growing[1])

    def _draw_goals(self, ui: Ui, box: Box) -> None:
        number, t = self._stretch_number, ui.t
        earlier, rest = box.cut_left(TOUCH)
        later, rest = rest.cut_right(TOUCH)
        on_earlier = partial(self._show_stretch, number - 1) if number else None
        on_later = partial(self._show_stretch, number + 1) if self._review.stretches[number + 1 :] else None
        icon_button(ui, "goal:earlier", t("review.earlier_goal"), earlier, "chevron-left", on_earlier)
        icon_button(ui, "goal:later", t("review.later_goal"), later, "chevron-right", on_later)
        goal = t("review.goal", goal=self._review.advisor.goal(self._stretch.first_state, t))
        ui.text(goal, rest, 15, bold=True, align="centre")

    def _draw_verdict(self, ui: Ui, column: Column) -> None:
        if len(self._review.stretches) > 1:
            self._draw_goals(ui, column.take(TOUCH, 4))
        theme, words, size = ui.theme, verdict(self._review, self._stretch, ui.t), 19 if ui.is_wide else 14
        looks = {
            True: (theme.green, "trophy"),
            False: (theme.red, "flag"),
            None: (theme.accent, "timer-sand"),
        }
        hue, icon = looks[self._stretch.reached]
        box = column.take(max(60, ui.text_height(words, column.w - 72, size, bold=True) + 14))
        ui.box(box, hue.soft, 14)
        badge, rest = box.inset(12, 4).cut_left(38, 10)
        ui.circle(badge.cx, badge.cy, 19, hue.ink)
        ui.icon(icon, badge.cx, badge.cy, 22, theme.on_ink)
        ui.text(words, rest, size, bold=True, wrap=True)

    @property
    def _card_count(self) -> int:
        found, find = self._lessons
        return len(found) + (find is not None)

    def _draw_cards(self, ui: Ui, boxes: list[Box]) -> None:
        t, (found, find) = ui.t, self._lessons
        for number, (lesson, box) in enumerate(zip(found, boxes, strict=False)):
            decision = lesson.example
            first, second = self._draw_card(ui, box, decision, lesson_text(self._review, lesson, t)).columns(
                2, 6
            )
            name, label = (
                ("try", t("review.try_it")) if decision.is_error else ("deeper", t("review.think_harder"))
            )
            on_first = (
                partial(self._open, decision, name) if decision.is_error or not decision.rollouts else None
            )
            button(
                ui, f"{name}:{number}", label, first, on_first, style="soft" if number else "primary", size=13
            )
            button(
                ui,
                f"show:{number}",
                t("review.show_me"),
                second,
                partial(self._open, decision, "show"),
                size=13,
            )
        if find is not None:
            place = self._draw_card(ui, boxes[-1], find, find_text(self._review, find, t))
            button(ui, "find", t("review.see"), place, partial(self._open, find), size=13)

    def _draw_card(self, ui: Ui, box: Box, decision: Decision, headline: str) -> Box:
        """The position and the move played, but never the better one. It gives the place for the buttons."""
        t, advisor, grade = ui.t, self._review.advisor, decision.grade
        hue, place = grade_hue(ui.theme, grade), place_at(decision)
        panel(ui, box)
        across = min(box.w * 0.4, (box.h - 16) / Pictures.ASPECT)
        if ui.is_wide:
            across = min(across, box.w - 26 - _LEAST_WORDS)
        frame, words = box.inset(8).cut_left(across, 10)
        position = partial(session_at, self._timeline, place)
        self._pictures.draw(ui, frame, place, position, {decision.played.action: hue.vivid})
        buttons, words = words.cut_bottom(TOUCH, 4)
        size = 17 if ui.is_wide else 14
        move = advisor.describe(decision.state, decision.played.action, t)
        played = t("review.lesson.played", where=capitalised(advisor.where(decision.state, t)), move=move)
        if ui.is_wide:
            mark, words = words.cut_top(22, 6)
            chip(ui, (Icon(GRADE_ICONS[grade]), " ", t(f"review.grade.{grade}")), mark, hue)
        lines = min(
            2 + ui.is_wide, round(ui.text_height(played, words.w, 12) / ui.text_height("", words.w, 12))
        )
        example, words = words.cut_bottom(lines * ui.text_height("", words.w, 12) + 1)
        fits = ui.text_height(headline, words.w, 12, bold=True) <= words.h
        ui.text(headline, words, size, bold=True, wrap=fits, ellipsis=not fits, valign="top")
        fits = ui.text_height(played, words.w, 12) <= example.h
        ui.text(played, example, 12, ui.theme.muted, wrap=fits, ellipsis=not fits)
        return buttons

    def _draw_graph(self, ui: Ui, box: Box) -> None:
        stretch, review, t = self._stretch, self._review, ui.t
        stops = [place_at(each) for each in stretch.decisions]
        notches = Notches(0, 0, "", self._select)
        if stops:
            number, decision = self._selected, stretch.decisions[self._selected]
            notches = Notches(number, len(stops), review.advisor.where(decision.state, t), self._select)
            row, box = box.cut_bottom(TOUCH)
            earlier, row = row.cut_left(TOUCH)
            later, row = row.cut_right(TOUCH)
            on_earlier = partial(self._select, number - 1) if number else None
            on_later = partial(self._select, number + 1) if number + 1 < len(stops) else None
            icon_button(ui, "round:earlier", t("review.earlier"), earlier, "chevron-left", on_earlier)
            icon_button(ui, "round:later", t("review.later"), later, "chevron-right", on_later)
            grade = f"{t(f'review.grade.{decision.grade}')} {harm_text(review, decision, t)}".strip()
            ui.text(
                f"{capitalised(notches.text)} · {grade}", row, 13, bold=True, align="centre", ellipsis=True
            )
        draw_graph(ui, box, review, stretch, "round", stops, notches)

    def _draw_totals(self, ui: Ui, column: Column) -> None:
        shown = totals(self._review, self._stretch, ui.t)
        for cell, (name, (label, value)) in zip(
            column.take(52).columns(len(shown), 6), shown.items(), strict=True
        ):
            named = (Icon(TOTAL_ICONS[name]), " ", label) if len(shown) < 4 else label
            figure(ui, cell, named, value, total_hue(ui.theme, name).ink)
        if swing := luck_text(self._review, self._stretch, ui.t):
            paragraph(ui, column, swing, 13, ui.theme.ink, 6)
        paragraph(ui, column, method_text(self._review, ui.t), 12, gap=0)

    def _draw_buttons(self, ui: Ui, box: Box) -> None:
        """Both act on the graph's cursor."""
        t, decision = ui.t, self._stretch.decisions[self._selected]
        board, retry = box.cut_right(box.w * 0.46, 8)
        before_dials = round(decision.dials * 100) < 0
        label = t("review.retry_dials" if before_dials else "review.retry")
        button(ui, "retry", label, retry, partial(self._retry, decision, before_dials), size=13)
        on_board = partial(self._open, decision)
        button(ui, "board", t("review.board.title"), board, on_board, style="soft", icon="magnify", size=13)
