"""The last round's report, and the whole run's behind it."""

from collections.abc import Callable

from climb.games.climb.rules.engine import Report, State
from climb.games.climb.view.style import ICONS, hue, signed
from climb.games.climb.wording import card_name
from climb.ui.context import Context
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.painter import Painter, steady
from climb.ui.screen import Page
from climb.ui.typeset import Icon, Span
from climb.ui.widgets import panel, shade

_COLUMNS = ("hits", "taken", "damage", "healed", "hp")


def draw_last_report(ui: Ui, box: Box, state: State, open_log: Callable[[], object]) -> None:
    t, theme = ui.t, ui.theme
    if not state.log:
        panel(ui, box, theme.accent.soft, 12)
        intro = t("climb.intro", count=state.design.rounds)
        ui.text(intro, box.inset(10, 2), 13, theme.accent.ink, wrap=True, align="centre")
        return
    panel(ui, box, shade(ui, theme.surface, ui.control("log", t("climb.log.title"), box, open_log)), 12)
    _draw_report(ui, box, state.log[-1])


@steady
def _draw_report(ui: Painter, box: Box, report: Report) -> None:
    t, theme = ui.t, ui.theme
    more, words = box.inset(10, 5).cut_right(16)
    ui.icon("chevron-right", more.cx + 2, more.cy, 20, theme.muted)
    first, second = words.rows(2)
    card = Span(card_name(t, report.card), hue(theme, report.card.kind).ink, bold=True)
    kill = t("climb.report.kill", count=report.hits)
    ui.text((t("climb.report.round", round=report.round), card, " · ", kill), first, 13)
    taken = t("climb.report.taken", count=report.hits_taken, damage=report.damage)
    ui.text(f"{taken} · {t('climb.report.healed', hp=report.recovered)}", second, 12, theme.muted)


class LogPage(Page):
    name = "log"

    def __init__(self, app: Context, state: State) -> None:
        super().__init__(app)
        self._log = state.log

    def title(self, ui: Ui) -> str:
        return ui.t("climb.log.title")

    def draw_content(self, ui: Ui, box: Box) -> None:
        header, rows = box.cut_top(34, 2)
        _, card, cells = _cells(header)
        ui.text(ui.t("climb.log.card"), card, 12, ui.theme.muted)
        for cell, column in zip(cells, _COLUMNS, strict=True):
            ui.text(ui.t(f"climb.log.{column}"), cell, 12, ui.theme.muted, align="centre", wrap=True)
        with ui.scroll("log", rows) as table:
            for report in self._log:
                _draw_row(ui, table.take(36, gap=4), report)


def _cells(row: Box) -> tuple[Box, Box, list[Box]]:
    number, rest = row.cut_left(30)
    card, rest = rest.cut_left(106)
    return number, card, rest.columns(len(_COLUMNS))


@steady
def _draw_row(ui: Painter, row: Box, report: Report) -> None:
    theme, tint = ui.theme, hue(ui.theme, report.card.kind)
    panel(ui, row, theme.red.soft if report.player.hp <= 0 else None, 10)
    number, card, cells = _cells(row)
    ui.text(str(report.round), number, 12, theme.muted, align="centre")
    ui.text((Icon(ICONS[report.card.kind]), " ", card_name(ui.t, report.card)), card, 13, tint.ink, bold=True)
    values = (
        Span(str(report.hits)),
        Span(str(report.hits_taken)),
        Span(signed(-report.damage), theme.red.ink if report.damage else theme.muted),
        Span(f"+{report.recovered}", theme.green.ink) if report.recovered else Span("0", theme.muted),
        Span(signed(report.player.hp), bold=True),
    )
    for cell, value in zip(cells, values, strict=True):
        ui.text((value,), cell, 14, align="centre")
