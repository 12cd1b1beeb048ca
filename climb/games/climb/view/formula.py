"""The three steps of a round above the hand: in words, or with one card's numbers filled in."""

from climb.games.climb.rules.design import Design
from climb.games.climb.rules.engine import Report
from climb.games.climb.view.style import OVERKILL, signed
from climb.locales import Catalogue
from climb.ui.geometry import Box
from climb.ui.painter import Painter, steady
from climb.ui.typeset import Content, Span

_STEPS = ("hits", "damage", "camp")


@steady
def draw_formula(ui: Painter, box: Box, design: Design, report: Report | None) -> None:
    ui.box(box, ui.theme.sunken, 12)
    names = [ui.t(f"climb.formula.names.{step}") for step in _STEPS]
    lines = _in_words(ui.t, design) if report is None else _filled_in(ui, design, report)
    indent = max(ui.text_width(name, 12, bold=True) for name in names)
    for row, name, line in zip(box.inset(10, 5).rows(len(_STEPS)), names, lines, strict=True):
        left, right = row.cut_left(indent, 5)
        ui.text(name, left, 12, bold=True, align="right")
        ui.text(line, right, 13)


def _in_words(t: Catalogue, design: Design) -> list[Content]:
    return [
        t("climb.formula.hits"),
        t("climb.formula.damage", least=design.min_damage),
        t("climb.formula.camp", bounty=design.bounty, price=design.lot_price, hp=design.lot_hp),
    ]


def _filled_in(ui: Painter, design: Design, report: Report) -> list[Content]:
    t, enemy, player = ui.t, report.enemy, report.player
    hits = t("climb.filled.hits", hp=enemy.hp, atk=player.atk)
    least = design.min_damage
    damage = t("climb.filled.damage", hits=report.hits, least=least, atk=enemy.atk, defence=player.defence)
    camp = t("climb.filled.no_healing", bounty=design.bounty)
    if report.spent:
        camp = t("climb.filled.camp", bounty=design.bounty, spent=report.spent, hp=report.recovered)
    left = t("climb.filled.left", hp=signed(player.hp)) if player.hp > OVERKILL else t("climb.fatal")
    results = ((hits, report.hits), (damage, report.damage), (camp, left))
    return [(working, Span(f" {result}", ui.theme.accent.ink, bold=True)) for working, result in results]
