"""How a player is getting better: their level, ladder, puzzle rating and weak themes."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from climb.core.game import Game
from climb.core.options import Params
from climb.lab.practice.ladder import Ladder
from climb.lab.practice.level import Level
from climb.lab.practice.ratings import rating_history
from climb.lab.practice.stream import due_errors, weakest_themes
from climb.lab.review.verdict import kind_name
from climb.locales import Catalogue
from climb.locales.options import option_word
from climb.saves.practice import Practice
from climb.shell.app import App
from climb.shell.practice.grader import dials_text, play_at, sureness_text
from climb.ui.fields import link_row
from climb.ui.frame import Column, Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.plot import AXIS_WIDTH, chance_axis, chance_y
from climb.ui.widgets import button, heading, panel, paragraph

_THEMES, _POINTS = 3, 60


def _draw_trend(ui: Ui, box: Box, values: Sequence[float], name: Callable[[float], str]) -> None:
    low, high = min(values), max(values)
    chart = box.inset(12, 14).cut_left(AXIS_WIDTH)[1]
    panel(ui, box)
    ticks = {0.0: low, 1.0: high} if high > low else {0.5: low}
    chance_axis(ui, chart, list(ticks), names=list(map(name, ticks.values())))
    shares = [(value - low) / (high - low) if high > low else 0.5 for value in values]
    points = [(chart.x + chart.w * at / (len(values) - 1), chance_y(chart, s)) for at, s in enumerate(shares)]
    ui.line(points, ui.theme.accent.ink, 2)
    ui.circle(*points[-1], 4, ui.theme.accent.ink)


def draw_level(
    ui: Ui, column: Column, app: App, game: Game[Any], practice: Practice, level: Level | None
) -> None:
    t, table = ui.t, app.runs.table
    heading(ui, column, t("practice.level.title"))
    if level is None:
        paragraph(ui, column, t("practice.level.none"), 13)
        return
    action, words = column.take(TOUCH, 4).cut_right(96, 8)
    ui.text(dials_text(t, game, level), words, 19, bold=True)
    on_play = None if table.in_lesson else partial(play_at, app, level)
    button(ui, "level", t("shell.gallery.play"), action, on_play, style="primary", size=14)
    paragraph(
        ui, column, t("practice.level.about", sureness=sureness_text(t, level), count=level.runs), 13, gap=8
    )
    levels = [
        each.level for each in practice.in_order if each.level is not None and each.dial == level.dial.name
    ]
    if len(levels) > 1:
        _draw_trend(ui, column.take(84, 12), levels[-_POINTS:], level.dial.format)


def _ladder_name(t: Catalogue, game: Game[Any], others: Params) -> str:
    track = game.ladder_by
    names = [option_word(t, game, track.name, others.get(track.name, track.default))] if track else []
    for name, value in others.items():
        if not (track and name == track.name):
            word = option_word(t, game, "option", name)
            names.append(word if value is True else f"{word} {option_word(t, game, name, value)}")
    return " · ".join(names) or t("practice.ladder.standard")


def draw_ladders(ui: Ui, column: Column, game: Game[Any], ladders: Sequence[Ladder]) -> None:
    t, theme = ui.t, ui.theme
    heading(ui, column, t("practice.ladder.title"))
    for others, dial, best in ladders:
        box = column.take(56, 6)
        panel(ui, box)
        words, steps = box.inset(12, 7).cut_top(18, 2)
        reached = (
            f"{option_word(t, game, 'option', dial.name)} {dial.format(best)}" if best is not None else "–"
        )
        taken = ui.text(reached, words, 13, theme.gold.ink, bold=True, align="right")
        ui.text(_ladder_name(t, game, others), words.cut_right(taken.w, 8)[1], 13, bold=True, ellipsis=True)
        for at, (cell, value) in enumerate(zip(steps.columns(len(dial.values), 2), dial.values, strict=True)):
            step = cell.cut_bottom(5 + (cell.h - 5) * at / (len(dial.values) - 1))[0]
            ui.box(step, theme.gold.vivid if best is not None and value <= best else theme.sunken, 2)
    paragraph(ui, column, t("practice.ladder.about"), 12)


def draw_puzzles(ui: Ui, column: Column, app: App, game: Game[Any], practice: Practice) -> None:
    t, ratings = ui.t, rating_history(practice.tries)
    heading(ui, column, t("practice.puzzles"))
    action, words = column.take(TOUCH, 4).cut_right(96, 8)
    ui.text(t("practice.your_rating", rating=ratings[-1]), words, 19, bold=True)
    practise = partial(app.navigator.open_practice, game.id)
    button(ui, "practice", t("shell.menu.practice"), action, practise, style="soft", size=14)
    due = len(due_errors(practice, app.profile.clock()))
    about = [t("practice.due", count=due)] * bool(due) + [t("practice.about_ratings")]
    paragraph(ui, column, " ".join(about), 13, gap=8)
    if len(ratings) > 1:
        _draw_trend(ui, column.take(84, 12), ratings[-_POINTS:], lambda rating: str(round(rating)))
    if themes := weakest_themes(practice)[:_THEMES]:
        heading(ui, column, t("practice.weakest"))
    for theme, _ in themes:
        link_row(
            ui, f"theme:{theme}", kind_name(game, theme, t), column.take(48, 6), partial(practise, theme)
        )
