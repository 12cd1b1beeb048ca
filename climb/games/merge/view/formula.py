"""The last move's formula: the strip above the board, and the page that explains it."""

from climb.games.merge import wording
from climb.games.merge.rules.sources import last_score, sources
from climb.games.merge.rules.state import Score, State
from climb.games.merge.wording import Wording
from climb.ui.controller import RunController
from climb.ui.frame import Column, Ui
from climb.ui.geometry import Box
from climb.ui.painter import Painter, steady
from climb.ui.screen import Page
from climb.ui.theme import Colour, Theme
from climb.ui.typeset import Content, Icon
from climb.ui.widgets import panel

_WIDTHS = {"base": 42, "chain": 42, "condition": 60, "catalyst": 52, "global": 46, "scale": 36, "output": 82}
_TITLE, _SOURCE, _PADDING = 21, 19, 6


def _terms(theme: Theme, score: Score) -> dict[str, tuple[str, Colour]]:
    """Each term's value in its colour, which is muted if the term changes nothing."""
    terms = {"base": (str(score.base), theme.ink if score.base else theme.muted)}
    for name in ("chain", "condition", "catalyst", "global"):
        percent = 100 * score.factors()[name]
        terms[name] = wording.factor(percent), _colour(theme, percent)
    terms["scale"] = wording.factor(100 * wording.SHOWN_OUTPUT), theme.muted
    terms["output"] = wording.output(score.output), theme.green.ink if score.output else theme.muted
    return terms


def _colour(theme: Theme, percent: float) -> Colour:
    return theme.accent.ink if percent > 100 else theme.red.ink if percent < 100 else theme.muted


@steady
def draw_formula(ui: Painter, box: Box, score: Score, fill: Colour) -> None:
    ui.box(box, fill, 12)
    rest = box.inset(3)
    for name, (value, colour) in _terms(ui.theme, score).items():
        cell, rest = rest.cut_left(_WIDTHS[name])
        label: Content = ui.t(f"merge.factor.{name}")
        if name == "output":
            label = (ui.t("merge.factor.output"), Icon("chevron-right"))
            value = f"→ {value}" if len(value) < len("1,000,000") else value
        top, bottom = cell.cut_top(18)
        ui.text(value, top, 14, colour, bold=True, align="centre")
        ui.text(label, bottom, 12, ui.theme.muted, align="centre")


class Formula(Page):
    name = "formula"

    def __init__(self, table: RunController[State]) -> None:
        super().__init__(table.app)
        self._table = table

    def title(self, ui: Ui) -> str:
        return ui.t("merge.formula.title")

    def draw_content(self, ui: Ui, box: Box) -> None:
        run = self._table.state
        words, score, causes = Wording(run.ruleset, ui.t), last_score(run), sources(run)
        numbers, terms = words.numbers(run.build.perks), _terms(ui.theme, score)
        del terms["scale"]  # the text under the output covers it
        with ui.scroll("formula", box) as column:
            for name, (value, colour) in terms.items():
                about = ui.t(f"merge.formula.{name}", raw=score.output, **numbers)
                parts = {_name(words, item): percent for item, percent in causes.get(name, {}).items()}
                _draw_term(ui, column, ui.t(f"merge.factor.{name}").capitalize(), value, colour, about, parts)


def _name(words: Wording, item: str) -> str:
    name = words.name(item)
    return words.t("merge.play.protocol", name=name) if item in words.ruleset.protocols else name


def _draw_term(
    ui: Ui, column: Column, title: str, value: str, colour: Colour, about: str, parts: dict[str, float]
) -> None:
    about_height = ui.text_height(about, column.w - 24, 13)
    box = column.take(2 * _PADDING + _TITLE + about_height + _SOURCE * len(parts), 5)
    panel(ui, box)
    lines = Column(box.inset(12, _PADDING))
    head = lines.take(_TITLE, 0)
    ui.text(title, head, 15, bold=True)
    ui.text(value, head, 17, colour, bold=True, align="right")
    ui.text(about, lines.take(about_height, 0), 13, ui.theme.muted, wrap=True)
    for name, percent in parts.items():
        row, ink = lines.take(_SOURCE, 0), _colour(ui.theme, percent)
        ui.text(name, row, 13, ink)
        ui.text(wording.factor(percent), row, 13, ink, align="right")
