"""The daily runs over time: the streak, a calendar and accuracy."""

from collections.abc import Mapping

from climb.core.days import date_of, day_number
from climb.saves.active import today
from climb.saves.records import DailyBest
from climb.saves.streaks import streaks
from climb.ui.frame import Column, Ui
from climb.ui.geometry import Box
from climb.ui.widgets import figure, panel

_WEEKS = 4
_THURSDAY = 3
"""The weekday of day 0."""


def draw_habit(ui: Ui, column: Column, days: Mapping[str, DailyBest]) -> None:
    t, theme, now = ui.t, ui.theme, day_number(today())
    graded = [day.accuracy for _, day in sorted(days.items()) if day.accuracy is not None][-7 * _WEEKS :]
    figures = (*map(str, streaks(days, today())), str(round(sum(graded) / len(graded))) if graded else "–")
    for cell, name, value in zip(
        column.take(60).columns(3, 8), ("streak", "longest", "accuracy"), figures, strict=True
    ):
        figure(ui, cell, t(f"shell.stats.{name}"), value)
    first = now - (now + _THURSDAY) % 7 - 7 * (_WEEKS - 1)
    for number, cell in enumerate(column.take(34 * _WEEKS).grid(7, _WEEKS, 4), start=first):
        day = days.get(date_of(number))
        fill = theme.surface if day is None else theme.green.ink if day.won else theme.red.soft
        ui.box(
            cell,
            fill,
            8,
            theme.accent.ink if number == now else theme.red.ink if day and not day.won else None,
        )
        ink = theme.on_ink if day and day.won else theme.muted
        ui.text(date_of(number)[-2:].lstrip("0"), cell, 13, ink, bold=day is not None, align="centre")
    if graded:
        chart = column.take(84)
        panel(ui, chart)
        label, bars = chart.inset(12, 8).cut_top(18, 2)
        ui.text(t("shell.stats.by_day"), label, 12, theme.muted)
        for slot, accuracy in zip(bars.columns(7 * _WEEKS, 2), graded, strict=False):
            ui.box(Box(*slot.cut_bottom(max(3, slot.h * accuracy / 100))[0]), theme.accent.vivid, 2)
