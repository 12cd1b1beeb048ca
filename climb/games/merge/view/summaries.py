"""The screens that close a round and a run."""

from functools import partial

from climb.games.merge import wording
from climb.games.merge.rules.progress import payout
from climb.games.merge.rules.ruleset import Reward
from climb.games.merge.rules.schedule import upcoming
from climb.games.merge.view.base import BaseView
from climb.games.merge.view.collection import collection_button
from climb.games.merge.view.gauges import PLAN_HEIGHT, draw_plan
from climb.games.merge.view.grid import Grid
from climb.games.merge.view.news import defeat, news_text
from climb.games.merge.view.palette import BRASS, DEEP
from climb.games.merge.view.style import SHARD
from climb.games.merge.view.tiles import chosen_theme
from climb.ui.confetti import confetti
from climb.ui.frame import Column, Ui
from climb.ui.geometry import CONTENT, NOTICE_HEIGHT, TOUCH, Box
from climb.ui.parts import dial_slider, end_buttons, payment_note, review_button, verdict
from climb.ui.typeset import Icon
from climb.ui.widgets import button, figure, panel

_SHARDS_HEIGHT, _RACK_HEIGHT, _SCORE_HEIGHT, _FIGURES_HEIGHT = 150, 68, 64, 112
_WIDEST_BESIDE = 250
"""The largest board that leaves room for figures at its side."""


def _least_board(view: BaseView) -> int:
    """The side at which the longest number fits its tile."""
    return 54 + 30 * min(5, max(3, len(str(max(view.state.board)))))


def _draw_board(ui: Ui, box: Box, view: BaseView) -> None:
    square = Box.around(box.cx, box.cy, int(min(box.h, box.w)))
    Grid().draw(ui, square, view.state, chosen_theme(view.table))


def _draw_figures(ui: Ui, box: Box, view: BaseView, figures: dict[str, object]) -> None:
    """They fill the box: under the board if it is tall, beside it if it is lower, and else alone."""
    named = [(ui.t(f"merge.figure.{name}"), str(value)) for name, value in figures.items()]
    if box.h >= _least_board(view) + 6 + _FIGURES_HEIGHT:
        box, board = box.cut_bottom(_FIGURES_HEIGHT, 6)
        _draw_board(ui, board, view)
    elif box.h >= _least_board(view):
        board, box = box.cut_left(min(box.h, _WIDEST_BESIDE), 6)
        _draw_board(ui, board, view)
        panel(ui, box)
        for row, (name, value) in zip(box.inset(7, 2).rows(len(named), 2), named, strict=True):
            if name != named[0][0]:
                ui.box(Box(row.x, row.y - 1.5, row.w, 1), ui.theme.line)
            label, number = row.cut_left(80) if row.h < 29 else row.cut_bottom(14)
            ui.text(name, label, 12, ui.theme.muted, align="left" if row.h < 29 else "centre")
            ui.text(value, number, 16, bold=True, align="right" if row.h < 29 else "centre")
        return
    for cell, (name, value) in zip(box.grid(3, len(named) // 3, 6), named, strict=True):
        figure(ui, cell, name, value)


def draw_round_end(ui: Ui, box: Box, view: BaseView) -> None:
    run, words, hue = view.state, view.words, ui.theme.green
    column = Column(box)
    head = column.take(84, 6)
    ui.box(head, hue.soft, 18)
    badge, lines = head.inset(14, 12).cut_left(60, 14)
    ui.circle(badge.cx, badge.cy, ui.motion.count("badge", 30, start=18), hue.ink)
    has_just_won = run.phase.round == run.ruleset.winning_rounds
    ui.icon("trophy" if has_just_won else "flag-checkered", badge.cx, badge.cy, 34, ui.theme.on_ink)
    if has_just_won and not view.table.watching:
        confetti(ui, badge.cx, badge.cy)
    title, reward = lines.cut_top(32)
    heading = ui.t("merge.play.won" if has_just_won else "merge.round.title", round=run.phase.round)
    ui.text(heading, title, 24, hue.ink, bold=True)
    paid = words.reward(run.round_reward or Reward())
    ui.text(ui.t("merge.round.won", round=run.phase.round) if has_just_won else paid, reward, 14, wrap=True)
    figures = {
        "round_output": wording.output(ui.motion.count("sum", run.total - run.total_before_round, start=0)),
        "best_move": wording.output(run.best_move),
        "moves": run.moves - run.moves_before_round,
        "tile": run.best_tile,
        "energy": run.energy,
        "global": wording.factor(run.multiplier),
    }
    _draw_figures(ui, column.take(_FIGURES_HEIGHT + box.h - CONTENT.h, 4), view, figures)
    place = column.take(NOTICE_HEIGHT, 0)
    if ui.notice_place(place):
        left = run.ruleset.winning_rounds - run.phase.round
        outlook = ui.t("merge.round.left", count=left) if left > 0 else ui.t("merge.round.beyond")
        news = news_text(words, view.news) or (paid if has_just_won else outlook)
        ui.text(news, place, 13, ui.theme.gold.ink, align="centre", wrap=True)
    coming = upcoming(run)
    heading = ui.t("merge.round.next", round=coming.round, name=words.name(coming.template.id))
    ui.text(heading, column.take(22, 0).inset(4, 0), 15, bold=True)
    ui.text(words.describe(coming.template.id), column.take(18, 6).inset(4, 0), 13, ui.theme.muted)
    draw_plan(ui, column.take(PLAN_HEIGHT), run, coming.round)
    dial_slider(ui, view.table, "growth", ui.t("merge.play.growth_long"), column.take(TOUCH).inset(4, 0))
    on_next = partial(view.table.act, "next")
    button(ui, "next", view.describe("next"), box.cut_bottom(48)[0], on_next, style="primary", icon="play")


def draw_end(ui: Ui, box: Box, view: BaseView) -> None:
    run, table = view.state, view.table
    column = Column(box)
    cause, missing = defeat(run), run.phase.target - run.output
    detail = ui.t(
        f"merge.end.{cause}", round=run.phase.round, phase=run.phase.number, short=wording.output(missing)
    )
    rounds = run.cleared // run.ruleset.phases * run.won
    verdict(ui, table, column.take(104, 6), detail, ui.t("merge.end.title", count=rounds) if rounds else None)
    buttons, rest = Box(box.x, column.y, box.w, box.bottom - column.y).cut_bottom(48, 8)
    if not table.watching:
        row, rest = rest.cut_bottom(46, 8)
        review, collection = row.cut_left(row.w * 0.42, 8)
        ui.part(review_button, table, review)
        label = ui.t("merge.start.collection", shards=table.progress["shards"])
        collection_button(ui, collection, label, view.open_collection)
    # The board always shows, since it may be why the run ended. In a low window the shards' sums scroll.
    shards = 78 if payment_note(ui, table) else _SHARDS_HEIGHT
    spare, least = int(rest.h - _RACK_HEIGHT - shards - 12), _least_board(view)
    with ui.scroll("merge end", rest) as column:
        if spare - _SCORE_HEIGHT - 6 >= least and spare > _WIDEST_BESIDE:
            score, board = column.take(spare, 6).cut_top(_SCORE_HEIGHT, 6)
        else:
            side = max(least, spare)
            board, score = column.take(side, 6).cut_left(min(side, _WIDEST_BESIDE), 6)
        ui.part(_draw_score, score, view)
        ui.part(_draw_board, board, view)
        ui.part(view.rack.draw, column.take(_RACK_HEIGHT, 6), view.words)
        ui.part(_draw_shards, column.take(shards, 0), view)
    ui.part(end_buttons, table, buttons)


def _draw_score(ui: Ui, box: Box, view: BaseView) -> None:
    run = view.state
    ui.box(box, DEEP, 14)
    if box.h > _SCORE_HEIGHT and box.w >= 190:
        top, rest = box.inset(4, 12).rows(2, 8)
        cells = [top, *rest.inset(0, 4).columns(2)]
    elif box.h > _SCORE_HEIGHT:
        cells = [Box.around(row.cx, row.cy, row.w, min(row.h, 56)) for row in box.inset(6, 4).rows(3)]
    else:
        total, rest = box.inset(4).cut_left(box.w * 0.46)
        cells = [total, *rest.columns(2)]
    figures = {"phases": str(run.cleared), "tile": str(run.best_tile)}
    total_text = wording.output(ui.motion.count("total", run.total, 600, start=0))
    for cell, (name, text) in zip(cells, {"total": total_text, **figures}.items(), strict=True):
        label, number = cell.cut_bottom(18)
        size, ink = (min(34, number.h - 4), BRASS) if name == "total" else (20, "#ffffff")
        ui.text(text, number, size, ink, bold=True, align="centre")
        ui.text(ui.t(f"merge.figure.{name}"), label, 12, "#d9d2ee", align="centre")


def _draw_shards(ui: Ui, box: Box, view: BaseView) -> None:
    run, theme = view.state, ui.theme
    paid, rates = payout(run), run.ruleset.shards
    panel(ui, box)
    column = Column(box.inset(14, 6))
    top = column.take(32, 0 if payment_note(ui, view.table) else 5)
    ui.text(ui.t("merge.end.shards"), top, 17, bold=True)
    if shards := view.table.settlement.paid.get("shards", 0):
        total = (Icon(SHARD), f"+{ui.motion.count('shards', shards, 600, start=0):,}")
        ui.text(total, top, 24, theme.teal.ink, bold=True, align="right")
    if note := payment_note(ui, view.table):
        ui.text(note, column.take(34), 14, theme.muted, wrap=True, valign="top")
        return
    numbers = {
        "cleared": run.cleared,
        "survived": run.anomalies,
        "phase": rates.phase,
        "anomaly": rates.anomaly,
        "each": wording.output(rates.output_each),
        "over": wording.output(rates.output_from),
    }
    for name, amount in paid._asdict().items():
        row = column.take(20, 6)
        ui.box(Box(row.x, row.y - 3, row.w, 1), theme.sunken)
        taken = ui.text(f"+{amount:,}", row, 14, bold=True, align="right")
        ui.text(ui.t(f"merge.end.for_{name}", **numbers), row.cut_right(taken.w, 6)[1], 14, theme.muted)
