"""The review's turning points: each position as it was, with the move played and the better one."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import pygame

from climb.core.advisor import Rating
from climb.core.work import Work
from climb.lab.review.analysis import Review
from climb.lab.review.ledger import Decision
from climb.locales.numbers import chance_text, points_text
from climb.shell.app import App
from climb.shell.review.positions import Position
from climb.shell.review.snapshot import ASPECT, snapshot
from climb.shell.review.style import GRADE_ICONS, TOTAL_ICONS, capitalised, grade_hue, total_hue
from climb.ui.frame import Ui
from climb.ui.geometry import WIDTH, Box
from climb.ui.jobs import Job
from climb.ui.painter import Sprite
from climb.ui.render_cache import RenderCache
from climb.ui.theme import Hue
from climb.ui.typeset import Icon
from climb.ui.widgets import chip, shade

ROW_HEIGHT = 124
_PICTURE_WIDTH = (ROW_HEIGHT - 12) / ASPECT


class Moments:
    def __init__(self, app: App, review: Review[Any], position_of: Callable[[Decision], Position]) -> None:
        self._app, self._review, self._position_of = app, review, position_of
        self._pictures: dict[int, pygame.Surface] = {}
        self._made_for: object = None
        self._job: Job | None = None

    def cancel(self) -> None:
        if self._job is not None:
            self._job.cancel()

    def prepare(self, ui: Ui, decisions: Sequence[Decision]) -> None:
        wanted = (ui.render_cache, [id(decision) for decision in decisions])
        if self._made_for != wanted:
            self.cancel()
            self._made_for, self._pictures = wanted, {}
            self._job = self._app.jobs.think(self._take_pictures(ui.render_cache, decisions), lambda _: None)

    def _take_pictures(self, shown: RenderCache, decisions: Sequence[Decision]) -> Work[None]:
        theme, width = shown.theme, round(_PICTURE_WIDTH * shown.scale)
        # Drawn larger and then shrunk, since type of a few pixels is only noise.
        render_cache = RenderCache(max(0.8, 1.5 * width / WIDTH), theme, shown.catalogue, shown.typesetter)
        for decision in decisions:
            table = self._app.watch_only(self._position_of(decision).session)
            yield None
            rings = {decision.best.action: theme.green.vivid}
            rings[decision.played.action] = grade_hue(theme, decision.grade).vivid
            self._pictures[id(decision)] = yield from snapshot(table, render_cache, width, rings)

    def draw(self, ui: Ui, box: Box, number: int, decision: Decision, on_use: Callable[[], object]) -> None:
        theme, where = ui.theme, capitalised(self._review.advisor.where(decision.state, ui.t))
        touched = ui.control(f"moment:{number}", where, box, on_use, radius=14)
        ui.box(box, shade(ui, theme.surface, touched), 14)
        frame, words = box.inset(6).cut_left(_PICTURE_WIDTH, 10)
        ui.box(frame, theme.sunken)
        if id(decision) in self._pictures:
            ui.place(Sprite(self._pictures[id(decision)], ()), frame.cx, frame.cy)
        ui.box(frame.inset(-2), None, 7, theme.line, 2.5)
        head, words = words.cut_right(4)[1].cut_top(24, 2)
        taken = draw_grade(ui, head.inset(0, 2), decision, self._review.exact)
        ui.text(where, head.cut_right(taken.w, 4)[1], 13, bold=True, ellipsis=True)
        moves, why = words.cut_top(42, 2)
        draw_moves(ui, moves, self._review, decision)
        reason = capitalised(decision.best.why(ui.t))
        fits = ui.text_height(reason, why.w, 12) <= why.h + 4
        ui.text(reason, why.inset(0, -2), 12, theme.muted, wrap=fits, ellipsis=not fits)


def draw_grade(ui: Ui, box: Box, decision: Decision, exact: bool) -> Box:
    """A chip at the right of the box. A dial change that cost more than the move takes its place."""
    t, grade = ui.t, decision.grade
    if -decision.dials > max(0.005, decision.cost):
        words = (Icon(TOTAL_ICONS["dials"]), f" {t('review.dials')} {points_text(decision.dials, exact)}")
        return chip(ui, words, box, total_hue(ui.theme, "dials"), align="right")
    name = (Icon(GRADE_ICONS[grade]), f" {t(f'review.grade.{grade}')}")
    return chip(ui, name, box, grade_hue(ui.theme, grade), align="right")


def draw_moves(ui: Ui, box: Box, review: Review[Any], decision: Decision) -> None:
    """Two rows: the move played, and the better one or else the runner-up."""
    played, other = box.rows(2)
    draw = partial(_draw_move, ui, review, decision)
    draw(played, "played", decision.played, grade_hue(ui.theme, decision.grade))
    if decision.grade == "best":
        rival = next(rating for rating in decision.ratings if rating is not decision.played)
        draw(other, "next_best", rival, ui.theme.neutral)
    else:
        draw(other, "coachs" if decision.grade == "unclear" else "better", decision.best, ui.theme.green)


def _draw_move(
    ui: Ui, review: Review[Any], decision: Decision, box: Box, role: str, rating: Rating, hue: Hue
) -> None:
    label, rest = box.cut_left(46, 2)
    chance, move = rest.cut_right(44, 2)
    ui.text(ui.t(f"review.{role}"), label, 12, ui.theme.muted)
    ui.text(review.advisor.describe(decision.state, rating.action, ui.t), move, 13, ellipsis=True)
    ui.text(chance_text(rating.chance, review.exact), chance, 14, hue.ink, bold=True, align="right")
