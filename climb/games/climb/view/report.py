"""The last round's report, and the whole run's behind it."""

from collections.abc import Callable

from climb.games.climb.rules.engine import Report, State
from climb.games.climb.view.style import ICONS, PLATE, hue, palette
from climb.games.climb.wording import card_name
from climb.locales.numbers import signed
from climb.ui.context import Context
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.painter import Painter, steady
from climb.ui.screen import Page
from climb.ui.theme import DARK, mix
from climb.ui.typeset import Icon, Span
from climb.ui.widgets import panel

_COLUMNS = ("hits", "taken", "damage", "healed", "hp")


def draw_round(ui: Ui, box: Box, state: State, open_log: Callable[[], object]) -> None:
    """Once there is something to report, it opens the run's report."""
    pointed = bool(state.log) and ui.control("log", ui.t("climb.log.title"), box, open_log).pointed
    _draw_round(ui, box, state.round, state.ruleset.rounds, bool(state.log), pointed)


@steady
def _draw_round(ui: Painter, box: Box, round_: int, rounds: int, opens: bool, pointed: bool) -> None:
    """In words, over a stair in small."""
    ui.box(box.inset(0, 2), DARK.line if pointed else PLATE, 10)
    more, rest = box.inset(7, 6).cut_right(12)
    words, flight = rest.cut_top(16, 1)
    ui.text(ui.t("climb.round", round=round_, rounds=rounds), words, 13, DARK.ink, bold=True)
    for number, step in enumerate(flight.columns(rounds, 2 if rounds < 16 else 1), start=1):
        ink = DARK.gold.ink if number <= round_ else mix(PLATE, DARK.ink, 0.3)
        ui.box(step.cut_bottom(3 + 11 * number / rounds)[0], ink, 1)
    if opens:
        ui.icon("chevron-right", more.cx + 3, more.cy, 18, DARK.muted)


@steady
def draw_last_report(ui: Painter, box: Box, report: Report | None, rounds: int) -> None:
    t, theme = ui.t, ui.theme
    ui.box(box, None, 12, palette(theme).groove if not theme.dark else palette(theme).tablet, 1.5)
    if report is None:
        ui.text(t("climb.intro", count=rounds), box.inset(8, 2), 13, wrap=True, align="centre")
        return
    first, second = box.inset(8, 3).rows(2)
    card = Span(card_name(t, report.card), hue(theme, report.card.kind).ink, bold=True)
    kill = t("climb.report.kill", count=report.hits)
    ui.text((t("climb.report.round", round=report.round), card, " · ", kill), first, 13, align="centre")
    taken = t("climb.report.taken", count=report.hits_taken, damage=report.damage)
    healed = t("climb.report.healed", hp=report.recovered)
    ui.text(f"{taken} · {healed}", second, 12, theme.muted, align="centre")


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
