"""The last move's formula: the line above the board, which counts up, and the page that explains it."""

from collections.abc import Sequence
from typing import NamedTuple

from climb.games.merge import wording
from climb.games.merge.rules.sources import last_score
from climb.games.merge.rules.state import State
from climb.games.merge.view import tally
from climb.games.merge.view.palette import BASE_BLUE, BRASS, CHALK, DEEP, HAZE, MULTIPLIER_RED
from climb.games.merge.view.tally import Factor, Line
from climb.games.merge.wording import SHOWN_OUTPUT, Wording
from climb.ui.controller import RunController
from climb.ui.frame import Column, Ui
from climb.ui.geometry import Box
from climb.ui.motion import Motion
from climb.ui.painter import Painter, steady
from climb.ui.screen import Page
from climb.ui.theme import Colour, mix
from climb.ui.typeset import Content, Icon
from climb.ui.widgets import panel

_BEAT_MS, _LONGEST_COUNT_MS = 190, 1100
_TITLE, _SOURCE, _PADDING = 22, 20, 7


class Moment(NamedTuple):
    """Where the count has got to."""

    line: Line
    fired: dict[str, Factor]
    """By source."""
    firing: Factor | None
    progress: float
    """Of the factor that is firing."""


class Count:
    """Fires the last move's factors one by one. It is only a display: the next move cuts it short."""

    def __init__(self) -> None:
        self._run: State | None = None
        self._beats: list[tuple[Factor | None, Line]] = []

    def _beats_of(self, run: State) -> list[tuple[Factor | None, Line]]:
        if run is not self._run:
            self._run, self._beats = run, tally.count_up(run)
        return self._beats

    def start(self, motion: Motion, run: State) -> list[float]:
        """Returns the milliseconds at which each beat ends."""
        beats = len(self._beats_of(run))
        length = min(_LONGEST_COUNT_MS, beats * _BEAT_MS)
        motion.start("count", length)
        return [length * (beat + 1) / beats for beat in range(beats)]

    def moment(self, motion: Motion, run: State) -> Moment:
        beats = self._beats_of(run)
        beat, progress = divmod(motion.progress("count") * len(beats), 1)
        done = beats[: int(beat) + 1]
        fired = {factor.source: factor for factor, _ in done if factor}
        return Moment(done[-1][1], fired, done[-1][0] if beat < len(beats) else None, progress)


def source_name(words: Wording, factor: Factor) -> str:
    if factor.source == factor.group:
        return words.t(f"merge.factor.{factor.group}")
    name = words.name(factor.source)
    return words.t("merge.play.protocol", name=name) if factor.source in words.ruleset.protocols else name


@steady
def draw_formula(ui: Painter, box: Box, line: Line, firing: str | None, is_pointed: bool) -> None:
    """`firing` names the factor that has just joined the multiplier."""
    base, rest = box.cut_left(box.w * 0.23)
    times, rest = rest.cut_left(16)
    multiplier, rest = rest.cut_left(box.w * 0.3)
    equals, output = rest.cut_left(16)
    _draw_term(ui, base, wording.output(line.base), ui.t("merge.factor.base", scale=SHOWN_OUTPUT), BASE_BLUE)
    ui.text("×", times, 17, HAZE, bold=True, align="centre")
    caption = firing or ui.t("merge.factor.multiplier")
    _draw_term(ui, multiplier, line.multiplier, caption, *((BRASS, DEEP) if firing else (MULTIPLIER_RED,)))
    shown = wording.output(line.output)
    ui.text("=" if line.is_exact and "e" not in shown else "≈", equals, 17, HAZE, bold=True, align="centre")
    about: Content = (ui.t("merge.factor.output"), Icon("chevron-right"))
    if not line.is_exact:
        about = ui.t("merge.factor.rounded", scale=SHOWN_OUTPUT)
    _draw_term(ui, output, shown, about, mix(DEEP, CHALK, 0.08 * is_pointed), BRASS)


def _draw_term(
    ui: Painter, box: Box, value: str, caption: Content, fill: Colour, ink: Colour = "#ffffff"
) -> None:
    ui.box(box, fill, 9)
    below, above = box.inset(2, 2).cut_bottom(15)
    ui.text(value, above.move(0, 1), 22 if box.h >= 44 else 17, ink, bold=True, align="centre")
    ui.text(caption, below, 12, HAZE if ink == BRASS else ink, align="centre", ellipsis=True)


class Formula(Page):
    """A receipt: every number down its right side is exact, and they multiply to the product."""

    name = "formula"

    def __init__(self, table: RunController[State]) -> None:
        super().__init__(table.app)
        self._table = table

    def title(self, ui: Ui) -> str:
        return ui.t("merge.formula.title")

    def draw_content(self, ui: Ui, box: Box) -> None:
        run = self._table.state
        words, score, factors = Wording.of(run, ui.t), last_score(run), tally.factors(run)
        numbers = words.numbers()
        with ui.scroll("formula", box) as column:
            for group in ("base", "chain", "condition", "catalyst", "global"):
                rows = [
                    (source_name(words, factor), wording.factor(float(100 * factor.value)))
                    for factor in factors
                    if factor.group == group
                ]
                title = ui.t(f"merge.factor.{group}", **numbers)
                value = wording.output(score.base) if group == "base" else "" if rows else wording.factor(100)
                if rows and rows[0][0] == title:
                    value = rows.pop(0)[1]
                _draw_group(ui, column, title, value, ui.t(f"merge.formula.{group}", **numbers), rows)
            total = column.take(68)
            ui.box(total, DEEP, 14)
            product, rounded = total.inset(12, 6).cut_top(24)
            ui.text(ui.t("merge.factor.product"), product, 13, HAZE)
            ui.text(tally.unrounded(score), product, 15, CHALK, bold=True, align="right")
            ui.text(ui.t("merge.factor.rounded", **numbers), rounded, 13, HAZE)
            ui.text(wording.output(score.output), rounded, 24, BRASS, bold=True, align="right")


def _draw_group(
    ui: Ui, column: Column, title: str, value: str, about: str, rows: Sequence[tuple[str, str]]
) -> None:
    about_height = ui.text_height(about, column.w - 24, 13)
    box = column.take(2 * _PADDING + _TITLE + about_height + _SOURCE * len(rows), 5)
    panel(ui, box)
    lines, ink = Column(box.inset(12, _PADDING)), ui.theme.accent.ink
    head = lines.take(_TITLE, 0)
    ui.text(title, head, 15, bold=True)
    ui.text(value, head, 16, ink, bold=True, align="right")
    ui.text(about, lines.take(about_height, 0), 13, ui.theme.muted, wrap=True)
    for name, factor in rows:
        row = lines.take(_SOURCE, 0)
        ui.text(name, row, 14, ink)
        ui.text(factor, row, 16, ink, bold=True, align="right")
