"""The hand: dealing, pointing at and taking its cards."""

from functools import lru_cache, partial

from climb.games.climb.game import PICKS
from climb.games.climb.rules.engine import Report, State
from climb.games.climb.view.cards import RADIUS, Face, draw_card
from climb.games.climb.view.style import ICONS, palette
from climb.games.climb.wording import card_name
from climb.ui.badges import badge
from climb.ui.controller import RunController
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.hand import card_slots, place_card


@lru_cache(maxsize=1)
def _outcomes(state: State) -> list[Report]:
    """What each card of the hand does, or would have done."""
    if state.phase != "choose":
        state = state._replace(player=state.log[-2].player if state.round > 1 else state.ruleset.start)
    return [state.foresee(card) for card in state.cards]


def pointed_fight(ui: Ui, state: State) -> Report | None:
    """The fight of the card that a finger, the mouse or the focus is on."""
    if state.phase == "choose" and not ui.is_inert:
        for target in ui.controls.pressed, ui.controls.hovered, ui.controls.focused:
            if target in PICKS[: len(state.cards)]:
                return _outcomes(state)[PICKS.index(target)]
    return None


def draw_hand(ui: Ui, box: Box, table: RunController[State]) -> None:
    state = table.state
    slots = card_slots(box, len(state.cards))
    for index, (report, slot) in enumerate(zip(_outcomes(state), slots, strict=True)):
        face = Face(report.card, index + 1, report.damage, report.player.hp <= 0)
        draw = partial(draw_card, face=face)
        if state.phase == "choose":
            label = ui.t("climb.card_label", card=card_name(ui.t, face.card), damage=face.damage)
            touched = ui.control(PICKS[index], label, slot, partial(table.act, PICKS[index]), radius=RADIUS)
            # The focus ring stays where the control is, so a focused card does too.
            place_card(ui, index, slot, draw, touched.pointed and not touched.focused)
            badge(ui, table, PICKS[index], slot.move(0, 4), corner=True)
        elif index == state.picked:
            place_card(ui, index, slot, draw, raised=True)
        else:
            _draw_passed(ui, slot, face)


def _draw_passed(ui: Ui, slot: Box, face: Face) -> None:
    """A card that was not taken is turned face down."""
    colours = palette(ui.theme)
    ui.box(slot.inset(round(slot.w * 0.4 * (1 - ui.motion.progress("pass"))), 0), colours.groove, RADIUS)
    ui.icon(ICONS[face.card.kind], slot.cx, slot.cy, 40, colours.rock)
