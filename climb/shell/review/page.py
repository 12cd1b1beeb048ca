"""The review of a run: the verdict, luck and choices apart, the curve, and the turning points."""

from functools import partial
from typing import Any

from climb.core.documents import Json
from climb.core.game import Game
from climb.core.replay import Replay
from climb.core.session import Session, restore
from climb.host.inputs import Key
from climb.lab.review.analysis import is_dial
from climb.lab.review.ledger import Decision, Stretch
from climb.lab.review.report import method_text, review_json, span_text, totals
from climb.lab.review.verdict import errors as errors_of
from climb.lab.review.verdict import turning_points, verdict
from climb.shell.app import App
from climb.shell.review.curve import Curve, Point, curve_of, draw_curve, place_of
from climb.shell.review.moments import ROW_HEIGHT, Moments, draw_grade, draw_moves
from climb.shell.review.positions import Position, Positions
from climb.shell.review.reviewing import Reviewing
from climb.shell.review.style import TOTAL_ICONS, capitalised, grade_hue, total_hue
from climb.ui.controls import Drag, Notches
from climb.ui.frame import Column, Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.screen import Page
from climb.ui.typeset import Icon
from climb.ui.widgets import button, figure, heading, icon_button, meter, panel, paragraph, shade

_REPLOT_MS = 300
_MOST_PUZZLES = 5
_DECISION_HEIGHT = 94


class ReviewPage(Page):
    app: App
    name = "review"

    def __init__(self, app: App, game: Game[Any], replay: Replay) -> None:
        super().__init__(app)
        self._work = Reviewing(app, game, replay, self._announce)
        self._review = self._work.review
        self._moments = Moments(app, self._review, self._position_of)
        self._stretch_number = 0
        self._chosen: int | None = None
        self._curve: Curve | None = None
        self._plotted: object = None

    @property
    def _stretch(self) -> Stretch:
        return self._review.stretches[self._stretch_number]

    @property
    def _selected(self) -> int:
        """At first the decision that did most harm."""
        harm = [decision.judgement.harm - decision.dials for decision in self._stretch.decisions]
        return harm.index(max(harm)) if self._chosen is None else self._chosen

    def title(self, ui: Ui) -> str:
        return ui.t("shell.review.open")

    def review_json(self) -> Json:
        return review_json(self._review, self.app.t) if self._work.done else None

    def on_close(self) -> None:
        self._work.cancel()
        self._moments.cancel()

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

    def _select(self, index: int) -> None:
        self._chosen = max(0, min(len(self._stretch.decisions) - 1, index))

    def _show_stretch(self, number: int) -> None:
        self._stretch_number, self._chosen = number, None

    # Leaving for a position

    def _session_after(self, count: int) -> Session[Any]:
        replay = self._review.replay
        return restore(self._review.game, replay._replace(actions=replay.actions[:count], digest=None))

    def _position_of(self, decision: Decision) -> Position:
        session = self._session_after(decision.index)
        for part in decision.begun:
            session.advance(part)
        return Position(session, decision.ratings, decision.played)

    def _open(self, decisions: list[Decision], at: int = 0, posed: bool = False) -> None:
        self.app.open(
            Positions(self.app, [self._position_of(each) for each in decisions], at=at, posed=posed)
        )

    def _retry(self, decision: Decision, before_dials: bool) -> None:
        session, actions = self._position_of(decision).session, self._review.replay.actions
        if before_dials:
            since = max((d.index for d in self._stretch.decisions if d.index < decision.index), default=0)
            turned = (at for at in range(since, decision.index) if is_dial(actions[at]))
            session = self._session_after(next(turned, decision.index))
        self.app.runs.play_on(session)

    # Drawing

    def draw_content(self, ui: Ui, box: Box) -> None:
        if self._work.failure is not None:
            ui.text(self._work.failure.describe(ui.t), box.inset(24), 14, wrap=True, align="centre")
            return
        chart_height = min(230, 130 + max(0, box.h - 523) * 0.3)
        if not self._work.done:
            column = Column(box)
            self._draw_progress(ui, column.take(120))
            self._draw_chart(ui, column.take(chart_height))
            return
        stretch = self._stretch
        buttons, box = box.cut_bottom(48, 8) if stretch.decisions else (box, box)
        with ui.scroll("review", box) as column:
            if len(self._review.stretches) > 1:
                self._draw_goals(ui, column.take(TOUCH, 4))
            self._draw_verdict(ui, column)
            self._draw_totals(ui, column.take(52))
            self._draw_chart(ui, column.take(chart_height))
            if stretch.decisions:
                self._draw_decision(ui, column.take(_DECISION_HEIGHT, 10))
                self._draw_turning_points(ui, column)
            paragraph(ui, column, method_text(self._review, ui.t), 12, gap=0)
        if stretch.decisions:
            self._draw_buttons(ui, buttons)

    def _draw_progress(self, ui: Ui, box: Box) -> None:
        panel(ui, box)
        share = round(self._work.progress * 50) / 50
        words = ui.t("review.working", percent=round(share * 100))
        ui.text(words, Box.around(box.cx, box.cy - 14, box.w - 24, 24), 15, bold=True, align="centre")
        meter(ui, Box.around(box.cx, box.cy + 16, box.w - 80, 8), share, ui.theme.accent.vivid)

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
        theme, words = ui.theme, verdict(self._review, self._stretch, ui.t)
        looks = {
            True: (theme.green, "trophy"),
            False: (theme.red, "flag"),
            None: (theme.accent, "timer-sand"),
        }
        hue, icon = looks[self._stretch.reached]
        box = column.take(max(60, ui.text_height(words, column.w - 72, 14, bold=True) + 14))
        ui.box(box, hue.soft, 14)
        badge, rest = box.inset(12, 4).cut_left(38, 10)
        ui.circle(badge.cx, badge.cy, 19, hue.ink)
        ui.icon(icon, badge.cx, badge.cy, 22, theme.on_ink)
        ui.text(words, rest, 14, bold=True, wrap=True)

    def _draw_totals(self, ui: Ui, box: Box) -> None:
        shown = totals(self._stretch, self._review.exact, ui.t)
        for cell, (name, (label, value)) in zip(box.columns(len(shown), 6), shown.items(), strict=True):
            figure(ui, cell, (Icon(TOTAL_ICONS[name]), " ", label), value, total_hue(ui.theme, name).ink)

    def _plot(self) -> Curve | None:
        """A curve costs a rasterisation, so a growing one is plotted only now and then."""
        work, review = self._work, self._review
        moment = ("done", self._stretch_number) if work.done else self.app.motion.now // _REPLOT_MS
        if moment != self._plotted or self._curve is None:
            self._plotted = moment
            if review.stretches:
                whole = work.done or len(review.stretches) > 1
                self._curve = curve_of(self._stretch, work.rough, 0 if whole else len(review.replay.actions))
            elif work.rough:
                self._curve = Curve((), tuple(Point(*point) for point in work.rough))
        return self._curve

    def _draw_chart(self, ui: Ui, box: Box) -> None:
        panel(ui, box)
        title, rest = box.inset(12, 8).cut_top(18, 12)
        plot, curve = rest.cut_left(34)[1].cut_bottom(6)[1], self._plot()
        if curve is None:
            return
        words = span_text(self._review, self._stretch, ui.t) if self._work.done else ui.t("review.first_look")
        ui.text(words, title, 13, bold=True)
        draw_curve(ui, plot, curve)
        if not (self._work.done and self._stretch.decisions):
            return
        decisions, selected = self._stretch.decisions, self._selected

        def drag(moment: Drag) -> None:
            if moment.phase != "cancel":
                gaps = [abs(curve.x(plot, place_of(decision)) - moment.x) for decision in decisions]
                self._select(gaps.index(min(gaps)))

        shown = decisions[selected]
        notches = Notches(
            selected, len(decisions), self._review.advisor.where(shown.state, ui.t), self._select
        )
        ui.control("round", ui.t("review.choose"), box, on_drag=drag, notches=notches, radius=14)
        x = ui.motion.ease("review cursor", curve.x(plot, place_of(shown)), 120)
        ui.box(Box(x - 0.5, plot.y, 1, plot.h), ui.theme.ink, alpha=0.5)
        y = plot.bottom - plot.h * shown.played.chance
        ui.circle(x, y, 6, ui.theme.surface, grade_hue(ui.theme, shown.grade).ink, 2.5)

    def _draw_decision(self, ui: Ui, box: Box) -> None:
        t, decisions, index = ui.t, self._stretch.decisions, self._selected
        decision, where = decisions[index], capitalised(self._review.advisor.where(decisions[index].state, t))
        earlier, middle = box.cut_left(TOUCH)
        later, middle = middle.cut_right(TOUCH)
        panel(ui, box)
        on_earlier = partial(self._select, index - 1) if index else None
        on_later = partial(self._select, index + 1) if index + 1 < len(decisions) else None
        icon_button(ui, "round:earlier", t("review.earlier"), earlier, "chevron-left", on_earlier)
        icon_button(ui, "round:later", t("review.later"), later, "chevron-right", on_later)
        touched = ui.control(
            "position", t("review.see", where=where), middle, partial(self._open, [decision])
        )
        ui.box(middle, shade(ui, ui.theme.surface, touched), 12)
        head, moves = middle.inset(4, 10).cut_top(26, 4)
        taken = draw_grade(ui, head.inset(0, 2), decision, self._review.exact)
        ui.text(where, head.cut_right(taken.w, 4)[1], 15, bold=True, ellipsis=True)
        draw_moves(ui, moves, self._review, decision)

    def _draw_turning_points(self, ui: Ui, column: Column) -> None:
        decisions = turning_points(self._stretch)
        if decisions:
            heading(ui, column, ui.t("review.turning_points"))
        self._moments.prepare(ui, decisions)
        for at, decision in enumerate(decisions):
            self._moments.draw(ui, column.take(ROW_HEIGHT), at, decision, partial(self._open, decisions, at))

    def _draw_buttons(self, ui: Ui, box: Box) -> None:
        t, decisions = ui.t, self._stretch.decisions
        errors = errors_of(self._stretch)
        if errors:
            learn, box = box.cut_right(box.w * 0.6, 8)
            pose = partial(self._open, sorted(errors[:_MOST_PUZZLES], key=place_of), posed=True)
            button(ui, "learn", t("review.learn"), learn, pose, style="primary", icon="puzzle", size=14)
        decision = decisions[self._selected]
        before_dials = round(decision.dials * 100) < 0
        label = t("review.retry_dials" if before_dials else "review.retry")
        retry = partial(self._retry, decision, before_dials)
        button(ui, "retry", label, box, retry, style="soft" if errors else "primary", icon="replay", size=14)
