"""Pieces of screen that every game needs, wired to its table."""

import time
from collections.abc import Callable
from typing import Any

from climb.core.days import DAY
from climb.saves.active import today
from climb.ui.confetti import confetti
from climb.ui.controller import RunController
from climb.ui.controls import Notches
from climb.ui.frame import Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.typeset import Content, Icon
from climb.ui.widgets import button, chip, icon_button, panel, slider


def dial_slider(ui: Ui, table: RunController[Any], name: str, label: str, box: Box) -> None:
    """The slider `dial:NAME`, locked in a daily run."""
    dial = next(dial for dial in table.game.dials if dial.name == name)
    value = table.session.params[name]
    notches = Notches(
        dial.values.index(value),
        len(dial.values),
        dial.format(value),
        lambda at: table.set_dial(name, dial.values[at]),
    )
    slider(ui, f"dial:{name}", label, box, notches, enabled=not table.dials_locked)


def review_button(ui: Ui, table: RunController[Any], box: Box) -> None:
    """Opens the review. On the analysis board the bar does that, and the view takes no input."""
    if table.watching:
        return
    label = ui.t("shell.review.open")
    button(ui, "review", label, box, table.review, style="soft", icon="chart-timeline-variant")


def verdict(ui: Ui, table: RunController[Any], box: Box, detail: Content, title: str | None = None) -> None:
    """The head of an end screen, at least 100 high: won or lost, how, and whether the run counts."""
    outcome = table.session.outcome
    won = outcome is not None and outcome.won
    ui.part(_draw_verdict, table, box, won, detail, title)
    if won and not table.watching:
        badge = _badge_and_words(box)[0]
        confetti(ui, badge.cx, badge.cy)


def _badge_and_words(box: Box) -> tuple[Box, Box]:
    return box.inset(14, 6).cut_left(60, 14)


def _draw_verdict(
    ui: Ui, table: RunController[Any], box: Box, won: bool, detail: Content, title: str | None
) -> None:
    hue = ui.theme.green if won else ui.theme.red
    ui.box(box, hue.soft, 18)
    badge, words = _badge_and_words(box)
    ui.circle(badge.cx, badge.cy, 30, hue.ink)
    arrival = ui.motion.ease("verdict", 1, 250, start=0)
    y = badge.cy + 12 * (1 - arrival)
    ui.icon("trophy" if won else "skull", badge.cx, y, 34, ui.theme.on_ink, alpha=arrival)
    note = _standing(ui, table)
    detail_height = min(box.h - 66, ui.text_height(detail, words.w, 13))
    lines = Box.around(words.cx, words.cy, words.w, 30 + detail_height + (24 if note else 4))
    heading, rest = lines.cut_top(30)
    ui.text(title or ui.t("shell.won" if won else "shell.lost"), heading, 24, hue.ink, bold=True)
    ui.text(detail, rest.cut_top(detail_height)[0], 13, wrap=True)
    if note:
        chip(ui, note, rest.cut_bottom(20)[0], hue._replace(soft=ui.theme.surface, ink=ui.theme.muted))


def _standing(ui: Ui, table: RunController[Any]) -> Content | None:
    settlement, date = table.settlement, table.session.seed
    if settlement.reason in table.run.marks:
        return ui.t("shell.uncounted", mark=ui.t(f"shell.marks.{settlement.reason}"))
    if table.watching or settlement.reason == "replay":
        return None
    if settlement.reason or not settlement.stored:
        return ui.t(f"shell.standing.{settlement.reason or 'unsaved'}")
    first = table.record.daily.get(date) if table.run.daily else None
    if first is None:
        return ui.t("shell.standing.design") if table.run.design else None
    hours = -(-(DAY - int(time.time()) % DAY) // 3600)
    key = "shell.daily.later" if first[:2] != table.session.outcome else "shell.daily.first"
    said = ui.t(key if date == today() else "shell.daily.past", hours=hours, date=date)
    return (Icon("calendar-star"), " ", said)


def payment_note(ui: Ui, table: RunController[Any]) -> str | None:
    """For a game that pays for runs: why `table.settlement.paid` is not simply what this ending is worth."""
    settlement = table.settlement
    if table.watching or settlement.reason in ("copy", "replaced"):
        return ui.t(f"shell.unpaid.{'replay' if table.watching else settlement.reason}")
    if settlement.earlier:
        return ui.t("shell.unpaid.earlier", amount=sum(settlement.earlier.values()))
    return (
        None
        if table.run.earns_progress
        else ui.t(f"shell.unpaid.{'design' if table.run.design else 'helped'}")
    )


def end_buttons(
    ui: Ui, table: RunController[Any], box: Box, on_again: Callable[[], object] | None = None
) -> None:
    """A row with `share`, `games` `again` and a challenge's `compare`, or the replay viewer's note."""
    app = table.app
    if table.watching:
        panel(ui, box, ui.theme.accent.soft)
        ui.text(
            ui.t("shell.viewer.end"), box.inset(10, 2), 13, ui.theme.accent.ink, align="centre", wrap=True
        )
        return
    label = ui.t("shell.lesson.hand_in" if table.run.is_for_class else "shell.share.label")
    on_again = on_again or table.again
    if table.run.rival:
        games, rest = box.cut_left(TOUCH, 6)
        share, again, compare = rest.columns(3, 6)
        icon_button(ui, "games", ui.t("shell.more_games"), games, "view-grid", app.open_menu)
        button(ui, "share", label, share, table.share, size=14)
        button(ui, "again", ui.t("shell.again"), again, on_again, size=14)
        button(ui, "compare", ui.t("shell.challenge.compare"), compare, table.compare, style="primary")
        return
    again, rest = box.cut_right(box.w * 0.38, 8)
    share, games = rest.cut_left(rest.w * 0.46, 8)
    button(ui, "share", label, share, table.share, icon="share-variant", size=14)
    button(ui, "games", ui.t("shell.more_games"), games, app.open_menu, icon="view-grid", size=14)
    button(ui, "again", ui.t("shell.again"), again, on_again, style="primary", icon="refresh")
