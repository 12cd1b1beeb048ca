"""The formula and the hand below it."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from climb.games.climb.design import Card, Design
from climb.games.climb.names import card_name
from climb.games.climb.odds import choice_matters, percents
from climb.games.climb.rules import Report, State
from climb.games.climb.view.style import ICONS, OVERKILL, hue, signed
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.motion import ease_out
from climb.ui.painter import Painter, steady
from climb.ui.theme import mix
from climb.ui.typeset import Content, Icon, Span

_WIDEST_CARD = 140
_GAP = 8


class _Face(NamedTuple):
    """All that a card's picture depends on."""

    card: Card
    key: int
    damage: int
    fatal: bool
    coached: bool
    chance: str | None
    best: bool


@lru_cache(maxsize=1)
def _outcomes(state: State) -> list[Report]:
    """What each card of the hand does, or would have done."""
    if state.phase != "choose":
        state = state._replace(player=state.log[-2].player if state.round > 1 else state.design.start)
    return [state.foresee(card) for card in state.cards]


def draw_hand(
    ui: Ui, box: Box, state: State, pick: Callable[[str], object], chances: Sequence[float] | None
) -> Report | None:
    """Returns the fight that the formula should show: of the card pointed at, or the one just taken.

    `chances` is None without the coach, and empty while it thinks.
    """
    count = len(state.cards)
    row = Box.around(box.cx, box.cy, min(box.w, count * (_WIDEST_CARD + _GAP) - _GAP), box.h)
    shown, figures = None, percents(chances or ())
    for index, (report, slot) in enumerate(zip(_outcomes(state), row.columns(count, _GAP), strict=True)):
        chance = figures[index] if figures else None
        raised, alpha = index == state.picked, 1.0
        if state.phase == "choose":
            action = f"pick {index}"
            raised = ui.control(
                action, _label(ui, report, chance), slot, partial(pick, action), radius=14
            ).pointed
        elif not raised:
            alpha = 1 - 0.7 * _in_steps(ui.motion.progress("pass"))
        if raised:
            shown = report
        dealt = ease_out(ui.motion.progress(("card", index)))
        slot = slot.move(0, 14 * (1 - dealt) - ui.motion.ease(("lift", index), 5 if raised else 0, 120))
        if not dealt:  # so that each card's picture is made in a frame of its own
            continue
        best = chances is not None and _stands_out(chances, index)
        face = _Face(
            report.card, index + 1, report.damage, report.player.hp <= 0, chances is not None, chance, best
        )
        sprite = ui.sprite(face, slot.w, slot.h, partial(_draw_card, face=face))
        ui.place(sprite, slot.cx, slot.cy, alpha=alpha)
        if raised:
            ui.box(slot.inset(-0.5), None, 14.5, hue(ui.theme, report.card.kind).ink, 3)
    return shown


def _in_steps(progress: float) -> float:
    """A fade in three steps, since painting a faded card costs five times a plain one."""
    return math.ceil(progress * 3) / 3


def _label(ui: Ui, report: Report, chance: str | None) -> str:
    label = ui.t("climb.card_label", card=card_name(ui.t, report.card), damage=report.damage)
    return ui.t("climb.coach.label", card=label, chance=chance) if chance else label


def _stands_out(chances: Sequence[float], index: int) -> bool:
    return bool(chances) and chances[index] == max(chances) and choice_matters(chances)


def _draw_card(ui: Painter, box: Box, face: _Face) -> None:
    theme, (kind, value) = ui.theme, face.card
    tint, name = hue(theme, kind), ui.t(f"climb.kinds.{kind}")
    ui.box(box, tint.soft, 14, mix(tint.soft, tint.vivid, 0.45), 1.5)
    ui.text(str(face.key), Box(9, 7, 12, 14), 12, tint.ink)
    if face.coached:
        ui.icon(ICONS[kind], box.right - 14, 14, 14, tint.ink)
        ui.text(f"+{value}", Box(22, 9, box.w - 44, 28), 25, tint.ink, bold=True, align="centre")
        ui.text(name, Box(4, 36, box.w - 8, 18), 14, bold=True, align="centre")
        ui.text(_cost(ui, face), Box(4, 54, box.w - 8, 16), 12, theme.muted, align="centre")
        _draw_chance(ui, Box(6, box.h - 37, box.w - 12, 31), face)
        return
    ui.circle(box.cx, 34, 21, tint.vivid)
    ui.icon(ICONS[kind], box.cx, 34, 25, "#ffffff")
    ui.text(f"+{value}", Box(4, 58, box.w - 8, 30), 27, tint.ink, bold=True, align="centre")
    ui.text(name, Box(4, 87, box.w - 8, 18), 14, bold=True, align="centre")
    strip = Box(6, box.h - 28, box.w - 12, 22)
    fill, ink = (theme.red.ink, theme.on_ink) if face.fatal else (theme.surface, theme.ink)
    ui.box(strip, fill, 9)
    ui.text(_cost(ui, face), strip.inset(2, 0), 12, ink, align="centre")


def _cost(ui: Painter, face: _Face) -> Content:
    if face.fatal:
        return (Icon("skull"), " ", ui.t("climb.fatal"))
    return ui.t("climb.costs", damage=face.damage) if face.damage else ui.t("climb.unhurt")


def _draw_chance(ui: Painter, box: Box, face: _Face) -> None:
    theme = ui.theme
    ui.box(box, theme.accent.ink if face.best else theme.surface, 9)
    words = face.chance or "…"
    # A hand of four leaves no room for the word.
    if face.chance and box.w > 90:
        words = ui.t("climb.coach.win", chance=words)
    content: Content = (Icon("star"), " ", words) if face.best else words
    ui.text(content, box.inset(3, 0), 16, theme.on_ink if face.best else theme.ink, bold=True, align="centre")


@steady
def draw_formula(ui: Painter, box: Box, design: Design, report: Report | None) -> None:
    """The three steps of a round in words, or with one card's numbers filled in."""
    t, theme = ui.t, ui.theme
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
        left_over = t("climb.filled.left", hp=signed(player.hp)) if player.hp > OVERKILL else t("climb.fatal")
        lines = [
            (t("climb.filled.hits", hp=enemy.hp, atk=player.atk), str(report.hits)),
            (t("climb.filled.damage", **numbers), str(report.damage)),
            (t("climb.filled.camp", **camp), left_over),
        ]
    names = [t(f"climb.formula.names.{name}") for name in ("hits", "damage", "camp")]
    indent = max(ui.text_width(name, 12, bold=True) for name in names)
    for row, name, (formula, result) in zip(box.inset(10, 5).rows(3), names, lines, strict=True):
        left, right = row.cut_left(indent, 5)
        ui.text(name, left, 12, bold=True, align="right")
        ui.text((formula, Span(f" {result}" if result else "", theme.accent.ink, bold=True)), right, 13)
