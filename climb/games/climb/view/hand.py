"""The formula and the hand below it."""

from collections.abc import Callable
from functools import partial

from climb.games.climb.design import Card
from climb.games.climb.rules import Report, State
from climb.games.climb.view.style import ICONS, card_name, hue, signed
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.motion import ease_out
from climb.ui.painter import Painter
from climb.ui.theme import mix
from climb.ui.typeset import Content, Icon, Span

_WIDEST_CARD = 140
_GAP = 8


def _report_for(state: State, index: int) -> Report:
    return state.foresee(state.cards[index]) if state.phase == "choose" else state.log[-1]


def draw_hand(ui: Ui, box: Box, state: State, pick: Callable[[str], object]) -> Report | None:
    """Returns the fight that the formula should show: of the card pointed at, or the one just taken."""
    count = len(state.cards)
    row = Box.around(box.cx, box.cy, min(box.w, count * (_WIDEST_CARD + _GAP) - _GAP), box.h)
    shown = None
    for index, (card, slot) in enumerate(zip(state.cards, row.columns(count, _GAP), strict=True)):
        report, raised, alpha = None, index == state.picked, 1.0
        if state.phase == "choose":
            report, action = _report_for(state, index), f"pick {index}"
            label = ui.t("climb.card_label", card=card_name(ui.t, card), damage=report.damage)
            raised = ui.control(action, label, slot, partial(pick, action), radius=14).pointed
        elif raised:
            report = _report_for(state, index)
        else:
            alpha = 1 - 0.7 * ease_out(ui.motion.progress("strike"))
        if raised:
            shown = report
        dealt = ease_out(ui.motion.progress(("card", index)))
        lift = ui.motion.ease(("lift", index), 5 if raised else 0, 120)
        outlook = report and (report.damage, report.player.hp <= 0)
        draw = partial(_draw_card, card=card, key=index + 1, outlook=outlook, raised=raised)
        sprite = ui.sprite(("climb card", card, index, outlook, raised), slot.w, slot.h, draw)
        ui.place(sprite, slot.cx, slot.cy - lift + 14 * (1 - dealt), alpha=alpha * dealt)
    return shown


def _draw_card(
    ui: Painter, box: Box, card: Card, key: int, outlook: tuple[int, bool] | None, raised: bool
) -> None:
    theme = ui.theme
    tint = hue(theme, card.kind)
    ui.box(
        box, tint.soft, 14, tint.ink if raised else mix(tint.soft, tint.vivid, 0.45), 2.5 if raised else 1.5
    )
    ui.text(str(key), Box(9, 7, 12, 14), 12, tint.ink)
    ui.circle(box.cx, 34, 21, tint.vivid)
    ui.icon(ICONS[card.kind], box.cx, 34, 25, "#ffffff")
    ui.text(f"+{card.value}", Box(4, 58, box.w - 8, 30), 27, tint.ink, bold=True, align="centre")
    ui.text(ui.t(f"climb.kinds.{card.kind}"), Box(4, 87, box.w - 8, 18), 14, bold=True, align="centre")
    if outlook is not None:
        damage, fatal = outlook
        strip = Box(6, box.h - 28, box.w - 12, 22)
        ui.box(strip, theme.red.ink if fatal else theme.surface, 9)
        words: Content = ui.t("climb.costs", damage=damage) if damage else ui.t("climb.unhurt")
        if fatal:
            words = (Icon("skull"), " ", ui.t("climb.fatal"))
        ui.text(words, strip.inset(2, 0), 12, theme.on_ink if fatal else theme.ink, align="centre")


def draw_formula(ui: Ui, box: Box, state: State, report: Report | None) -> None:
    """The three steps of a round in words, or with one card's numbers filled in."""
    t, theme, design = ui.t, ui.theme, state.design
    ui.box(box, theme.sunken, 12)
    if report is None:
        lines = [
            (t("climb.formula.hits"), ""),
            (t("climb.formula.damage", least=design.min_damage), ""),
            (t("climb.formula.camp", bounty=design.bounty, price=design.lot_price, hp=design.lot_hp), ""),
        ]
    else:
        enemy, player = report.enemy, report.player
        numbers = {
            "hits": report.hits,
            "least": design.min_damage,
            "atk": enemy.atk,
            "defence": player.defence,
        }
        camp = {"bounty": design.bounty, "spent": report.spent, "hp": report.recovered}
        lines = [
            (t("climb.filled.hits", hp=enemy.hp, atk=player.atk), str(report.hits)),
            (t("climb.filled.damage", **numbers), str(report.damage)),
            (t("climb.filled.camp", **camp), t("climb.filled.left", hp=signed(player.hp))),
        ]
    names = [t(f"climb.formula.names.{name}") for name in ("hits", "damage", "camp")]
    indent = max(ui.text_width(name, 12, bold=True) for name in names)
    for row, name, (formula, result) in zip(box.inset(10, 5).rows(3), names, lines, strict=True):
        left, right = row.cut_left(indent, 5)
        ui.text(name, left, 12, bold=True, align="right")
        ui.text((formula, Span(f" {result}" if result else "", theme.accent.ink, bold=True)), right, 13)
