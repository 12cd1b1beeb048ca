"""The review of a finished run: a verdict, the chart, and any one round with a way to retry it."""

from collections.abc import Sequence
from functools import partial

from climb.games.climb.ai.solver.review import Turn, Verdict, decisions, review, verdict
from climb.games.climb.ai.solver.wording import coach_line, points, verdict_text
from climb.games.climb.content.stored import packs_for
from climb.games.climb.rules.engine import State
from climb.games.climb.rules.odds import percents
from climb.games.climb.view.lab.plot import draw_progress
from climb.games.climb.view.lab.waterfall import (
    CAUSE_ICONS,
    GRADE_ICONS,
    cause_hue,
    changes,
    draw_waterfall,
    grade_hue,
)
from climb.games.climb.view.query import BackgroundQuery
from climb.games.climb.view.style import ICONS, card_edge, hue, signed
from climb.games.climb.wording import card_name
from climb.host.inputs import Key
from climb.ui.controller import RunController
from climb.ui.frame import Column, Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.screen import Page
from climb.ui.typeset import Content, Icon, Span, joined
from climb.ui.widgets import button, chip, icon_button, panel


class ReviewPage(Page):
    name = "review"

    def __init__(self, table: RunController[State]) -> None:
        super().__init__(table.app)
        self._table = table
        self._decisions = decisions(table.game, table.session.replay())
        self._query: BackgroundQuery[list[Turn]] = BackgroundQuery(table.app)
        self._tables = {
            pack for each in self._decisions for pack in packs_for(each.dealt) + packs_for(each.facing)
        }
        self._shown: int | None = None

    def title(self, ui: Ui) -> str:
        return ui.t("lab.review.title")

    def on_close(self) -> None:
        self._query.drop()

    def on_key(self, key: Key) -> bool:
        if self._shown is None or key.name not in ("left", "right"):
            return super().on_key(key)
        self._show(self._shown + (1 if key.name == "right" else -1))
        return True

    def _show(self, index: int) -> None:
        self._shown = max(0, min(len(self._decisions) - 1, index))

    def draw_content(self, ui: Ui, box: Box) -> None:
        turns = self._query.ask("review", partial(review, self._decisions), self._tables)
        if turns is None:
            self._draw_wait(ui, Box.around(box.cx, box.cy - 40, 280, 80))
            return
        found = verdict(turns, self._table.state.won)
        if self._shown is None:
            self._shown = turns.index(found.turn)
            self.app.announce(verdict_text(found, ui.t))
        column, turn = Column(box), turns[self._shown]
        _draw_verdict(ui, column.take(64, gap=6), found, self._table.state.won)
        draw_waterfall(ui, column.take(202, gap=6), turns, self._shown, self._show)
        self._draw_turn(ui, column.take(189), turns, self._shown)
        retry = partial(self._table.retry, self._table.session.actions[: turn.decision.position])
        label = ui.t("lab.review.retry", round=turn.round)
        button(ui, "retry", label, column.take(48), retry, style="primary", icon="replay")

    def _draw_wait(self, ui: Ui, box: Box) -> None:
        if self._query.failure is None:
            draw_progress(ui, box, self._query.progress)
        else:
            ui.text(self._query.failure.describe(ui.t), box, 14, ui.theme.muted, wrap=True, align="centre")

    def _draw_turn(self, ui: Ui, box: Box, turns: Sequence[Turn], index: int) -> None:
        t, turn = ui.t, turns[index]
        panel(ui, box)
        head, rest = box.inset(2).cut_top(50)
        earlier, head = head.cut_left(TOUCH)
        later, head = head.cut_right(TOUCH)
        on_earlier = partial(self._show, index - 1) if index else None
        on_later = partial(self._show, index + 1) if index + 1 < len(turns) else None
        icon_button(ui, "round:earlier", t("lab.review.earlier"), earlier, "chevron-left", on_earlier)
        icon_button(ui, "round:later", t("lab.review.later"), later, "chevron-right", on_later)
        _draw_turn_heading(ui, head.inset(0, 4), turn)
        reason, rest = rest.inset(8, 0).cut_bottom(26)
        situation, hand = rest.cut_top(18, 6)
        _draw_situation(ui, situation, turn.decision.facing)
        for option, slot in enumerate(hand.columns(len(turn.options), 6)):
            _draw_option(ui, slot, turn, option)
        ui.text(coach_line(turn.decision.facing, turn.options, t), reason, 12, ui.theme.muted, align="centre")


def _draw_verdict(ui: Ui, box: Box, found: Verdict, won: bool) -> None:
    theme = ui.theme
    cause = {"deals": "luck", "odds": "dials", "dials": "dials"}.get(found.cause, "pick")
    tint, icon = (theme.green, "trophy") if won else (cause_hue(theme, cause), CAUSE_ICONS[cause])
    ui.box(box, tint.soft, 14)
    badge, words = box.inset(12, 5).cut_left(38, 10)
    ui.circle(badge.cx, badge.cy, 19, tint.ink)
    ui.icon(icon, badge.cx, badge.cy, 22, theme.on_ink)
    ui.text(verdict_text(found, ui.t), words, 14, bold=True, wrap=True)


def _draw_turn_heading(ui: Ui, box: Box, turn: Turn) -> None:
    t, theme = ui.t, ui.theme
    first, second = box.cut_top(22, 2)
    name = t("lab.review.round", round=turn.round)
    grade = (Icon(GRADE_ICONS[turn.grade]), " ", t(f"lab.grade.{turn.grade}"))
    name_width = ui.text_width(name, 16, bold=True)
    both = Box.around(first.cx, first.cy, name_width + ui.text_width(grade, 12, bold=True) + 25, first.h)
    left, right = both.cut_left(name_width, 8)
    ui.text(name, left, 16, bold=True)
    chip(ui, grade, right.inset(0, 1), grade_hue(theme, turn.grade))
    causes = []
    for cause, change in changes(turn, with_dials=points(turn.dials) != "0").items():
        amount = Span(points(change), cause_hue(theme, cause).ink, bold=True)
        causes.append((t(f"lab.review.{cause}"), " ", amount))
    ui.text((*joined(" · ", causes), " ", t("lab.review.points")), second, 12, theme.muted, align="centre")


def _draw_situation(ui: Ui, box: Box, state: State) -> None:
    def stats(who: str, values: Sequence[int]) -> tuple[str | Span | Icon, ...]:
        parts: list[str | Span | Icon] = [Span(ui.t(f"lab.review.{who}"), ui.theme.muted)]
        for stat, value in zip(ICONS, values, strict=False):
            parts += ["  ", Icon(ICONS[stat], hue(ui.theme, stat).ink), signed(value)]
        return tuple(parts)

    ui.text(stats("you", state.player), box, 12)
    ui.text(stats("guardian", state.enemy), box, 12, align="right")


def _draw_option(ui: Ui, box: Box, turn: Turn, index: int) -> None:
    t, theme = ui.t, ui.theme
    card, chance = turn.decision.facing.cards[index], percents(turn.options)[index]
    tint, taken = hue(theme, card.kind), index == turn.decision.picked
    ui.box(box, tint.soft, 12, tint.ink if taken else card_edge(tint), 2.5 if taken else 1)
    name, rest = box.inset(2, 7).cut_top(18)
    number, tag = rest.cut_top(30, 3)
    words: Content = card_name(t, card)
    roomy = ui.text_width(words, 12, bold=True) <= name.w - 4
    if ui.text_width(words, 12) > name.w:
        words = (Icon(ICONS[card.kind]), f" +{card.value}")
    ui.text(words, name, 13, tint.ink, bold=roomy, align="centre")
    ui.text(chance, number.inset(5, 0), 22, bold=True, align="centre")
    if taken:
        chip(ui, t("lab.review.taken"), tag, tint._replace(soft=tint.ink, ink=theme.on_ink), align="centre")
    elif card == turn.best_card and turn.grade != "best":
        best = (Icon("star"), " ", t("lab.grade.best"))
        chip(ui, best, tag, theme.green._replace(soft=theme.surface), align="centre")
