"""The three steps of a round above the hand: in words, or with one card's numbers filled in."""

from climb.games.climb.rules.engine import Report
from climb.games.climb.rules.ruleset import Ruleset
from climb.games.climb.view.style import OVERKILL, hue, palette
from climb.locales.numbers import signed
from climb.ui.geometry import Box
from climb.ui.painter import Painter, steady
from climb.ui.typeset import Content, Span

_STEPS = ("hits", "damage", "camp")
_TERMS = {"its_hp": "hp", "your_atk": "atk", "its_atk": "atk", "your_def": "def"}
"""Each in the colour of its stat."""
_MARK = "\0"


@steady
def draw_formula(ui: Painter, box: Box, ruleset: Ruleset, report: Report | None) -> None:
    ui.box(box, palette(ui.theme).tablet, 12)
    names = [ui.t(f"climb.formula.names.{step}") for step in _STEPS]
    lines = _in_words(ui, ruleset) if report is None else _filled_in(ui, ruleset, report)
    indent = max(ui.text_width(name, 13, bold=True) for name in names)
    for row, name, line in zip(box.inset(8, box.h / 14).rows(len(_STEPS)), names, lines, strict=True):
        left, right = row.cut_left(indent, 5)
        ui.text(name, left, 13, bold=True, align="right")
        ui.text(line, right, 13)


def _fight_lines(
    ui: Painter, ruleset: Ruleset, terms: list[str], hits: object
) -> list[tuple[str | Span, ...]]:
    spans = {
        name: Span(term, hue(ui.theme, stat).ink, bold=True)
        for (name, stat), term in zip(_TERMS.items(), terms, strict=True)
    }
    marks = {name: f"{_MARK}{name}{_MARK}" for name in _TERMS}
    lines = (
        ui.t(f"climb.formula.{step}", hits=hits, least=ruleset.min_damage, **marks) for step in _STEPS[:2]
    )
    return [tuple(spans.get(piece, piece) for piece in line.split(_MARK) if piece) for line in lines]


def _in_words(ui: Painter, ruleset: Ruleset) -> list[Content]:
    t = ui.t
    terms = [t(f"climb.formula.terms.{name}") for name in _TERMS]
    camp = t("climb.formula.camp", bounty=ruleset.bounty, price=ruleset.lot_price, hp=ruleset.lot_hp)
    return [*_fight_lines(ui, ruleset, terms, t("climb.formula.names.hits")), camp]


def _filled_in(ui: Painter, ruleset: Ruleset, report: Report) -> list[Content]:
    t, enemy, player = ui.t, report.enemy, report.player
    terms = [str(number) for number in (enemy.hp, player.atk, enemy.atk, player.defence)]
    hits, damage = _fight_lines(ui, ruleset, terms, report.hits)
    camp = t("climb.filled.no_healing", bounty=ruleset.bounty)
    if report.spent:
        camp = t("climb.filled.camp", bounty=ruleset.bounty, spent=report.spent, hp=report.recovered)
    left = t("climb.filled.left", hp=signed(player.hp)) if player.hp > OVERKILL else t("climb.fatal")
    results = ((hits, f"= {report.hits}"), (damage, f"= {report.damage}"), ((camp,), left))
    return [(*working, Span(f" {result}", bold=True)) for working, result in results]
