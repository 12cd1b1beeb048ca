"""The hand: each card with what its fight would cost and, under the coach, its chance to win."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from climb.games.climb.rules.design import Card
from climb.games.climb.rules.engine import Report, State
from climb.games.climb.rules.odds import choice_matters, percents
from climb.games.climb.view.style import ICONS, card_edge, hue
from climb.games.climb.wording import card_name
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.motion import ease_out
from climb.ui.painter import Painter
from climb.ui.typeset import Content, Icon

_WIDEST_CARD = 140
_GAP = 8


class _Face(NamedTuple):
    """All that a card's picture depends on."""

    card: Card
    key: int
    """The number that picks it on a keyboard."""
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
    ui: Ui, box: Box, state: State, act: Callable[[str], object], chances: Sequence[float] | None
) -> Report | None:
    """Returns the fight that the formula should show: of the card pointed at, or the one just taken.

    `chances` is None without the coach, and empty while it thinks.
    """
    count, motion = len(state.cards), ui.motion
    row = Box.around(box.cx, box.cy, min(box.w, count * (_WIDEST_CARD + _GAP) - _GAP), box.h)
    shown, figures = None, percents(chances or ())
    for index, (report, slot) in enumerate(zip(_outcomes(state), row.columns(count, _GAP), strict=True)):
        face = _Face(
            report.card,
            key=index + 1,
            damage=report.damage,
            fatal=report.player.hp <= 0,
            coached=chances is not None,
            chance=figures[index] if figures else None,
            best=_stands_out(chances or (), index),
        )
        if state.phase == "choose":
            action = f"pick {index}"
            touched = ui.control(action, _label(ui, face), slot, partial(act, action), radius=14)
            # The focus ring stays where the control is, so a focused card does too.
            pointed, raised, alpha = touched.pointed, touched.pointed and not touched.focused, 1.0
        else:
            pointed = raised = index == state.picked
            alpha = 1.0 if raised else 1 - 0.7 * _in_steps(motion.progress("pass"))
        if pointed:
            shown = report
        _place_card(ui, slot, face, index, raised, alpha)
    return shown


def _place_card(ui: Ui, slot: Box, face: _Face, index: int, raised: bool, alpha: float) -> None:
    """A card is a sprite, since it slides in, lifts and fades as one piece."""
    dealt = ease_out(ui.motion.progress(("card", index)))
    lift = ui.motion.ease(("lift", index), 5 if raised else 0, 120)
    if not dealt:  # so that each card's picture is made in a frame of its own
        return
    slot = slot.move(0, 14 * (1 - dealt) - lift)
    sprite = ui.sprite(face, slot.w, slot.h, partial(_draw_card, face=face))
    ui.place(sprite, slot.cx, slot.cy, alpha=alpha)
    if raised:
        ui.box(slot.inset(-0.5), None, 14.5, hue(ui.theme, face.card.kind).ink, 3)


def _in_steps(progress: float) -> float:
    """A fade in three steps, since painting a faded card costs five times a plain one."""
    return math.ceil(progress * 3) / 3


def _label(ui: Ui, face: _Face) -> str:
    label = ui.t("climb.card_label", card=card_name(ui.t, face.card), damage=face.damage)
    return ui.t("climb.coach.label", card=label, chance=face.chance) if face.chance else label


def _stands_out(chances: Sequence[float], index: int) -> bool:
    return bool(chances) and chances[index] == max(chances) and choice_matters(chances)


def _draw_card(ui: Painter, box: Box, face: _Face) -> None:
    theme, (kind, value) = ui.theme, face.card
    tint, name = hue(theme, kind), ui.t(f"climb.kinds.{kind}")
    ui.box(box, tint.soft, 14, card_edge(tint), 1.5)
    ui.text(str(face.key), Box(9, 7, 12, 14), 12, tint.ink)
    if face.coached:
        ui.icon(ICONS[kind], box.right - 14, 14, 14, tint.ink)
        ui.text(f"+{value}", Box(25, 9, box.w - 50, 28), 25, tint.ink, bold=True, align="centre")
        ui.text(name, Box(4, 36, box.w - 8, 18), 14, bold=True, align="centre")
        ui.text(_cost(ui, face, box.w - 16), Box(4, 54, box.w - 8, 16), 12, theme.muted, align="centre")
        _draw_chance(ui, Box(6, box.h - 37, box.w - 12, 31), face)
        return
    ui.circle(box.cx, 34, 21, tint.vivid)
    ui.icon(ICONS[kind], box.cx, 34, 25, "#ffffff")
    ui.text(f"+{value}", Box(4, 58, box.w - 8, 30), 27, tint.ink, bold=True, align="centre")
    ui.text(name, Box(4, 87, box.w - 8, 18), 14, bold=True, align="centre")
    strip = Box(6, box.h - 28, box.w - 12, 22)
    fill, ink = (theme.red.ink, theme.on_ink) if face.fatal else (theme.surface, theme.ink)
    ui.box(strip, fill, 9)
    ui.text(_cost(ui, face, strip.w - 4), strip.inset(2, 0), 12, ink, align="centre")


def _cost(ui: Painter, face: _Face, room: float) -> Content:
    if face.fatal:
        return (Icon("skull"), " ", ui.t("climb.fatal"))
    if not face.damage:
        return ui.t("climb.unhurt")
    # A bare "−3 HP" reads as the card's price, so the fight is named wherever it fits.
    named = ui.t("climb.fight_costs", damage=face.damage)
    return named if ui.text_width(named, 12) <= room else ui.t("climb.costs", damage=face.damage)


def _draw_chance(ui: Painter, box: Box, face: _Face) -> None:
    theme = ui.theme
    ui.box(box, theme.accent.ink if face.best else theme.surface, 9)
    words = face.chance or "…"
    # A hand of four leaves no room for the word.
    if face.chance and box.w > 90:
        words = ui.t("climb.coach.win", chance=words)
    content: Content = (Icon("star"), " ", words) if face.best else words
    ui.text(content, box.inset(3, 0), 16, theme.on_ink if face.best else theme.ink, bold=True, align="centre")
