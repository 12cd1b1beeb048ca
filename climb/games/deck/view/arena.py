"""The enemies' side of a fight: each explains itself, or is a target while a card is chosen."""

from functools import partial

from climb.games.deck.rules.state import State
from climb.games.deck.view import layout
from climb.games.deck.view.animations import Animations
from climb.games.deck.view.art import scenery
from climb.games.deck.view.fighters import draw_enemy
from climb.games.deck.view.hand import Hand
from climb.games.deck.view.preview import enemy_label, enemy_notes
from climb.games.deck.view.selection import Selection
from climb.games.deck.view.staging import Staging
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.painter import Painter, steady
from climb.ui.typeset import Content, Icon


def draw_arena(
    ui: Ui, selection: Selection, staging: Staging, hand: Hand, animations: Animations
) -> int | None:
    """Returns the enemy that a card is aimed at."""
    theme, run, fight = ui.theme, selection.table.state, staging.shown.in_fight
    tints = (theme.green, theme.teal, theme.blue, theme.purple)
    # The peaks come a frame late, since a fight's first frame has everything else to rasterise.
    peaks = ui.motion.ease("deck peaks", 1, 30, start=0) > 0
    scenery(ui, layout.ARENA, tints[min(run.floor // 4, 3)], layout.HORIZON, peaks)
    chosen, aimed, living = hand.chosen, hand.aimed_at(), _living(run)
    moves = hand.moves(chosen)
    card = run.fight.hand[chosen] if run.fight and chosen is not None and moves else None
    aiming = card is not None and run.in_fight.needs_target(card)
    for enemy in fight.enemies:
        slot = enemy.slot
        box = layout.enemy_box(slot, len(fight.enemies))
        box = box.move(ui.motion.ease(("deck slot", slot), box.x) - box.x, 0)
        if slot in living:
            label = selection.once(enemy_label, slot)
            if aiming and len(moves) > 1:
                action = moves[living.index(slot)]
                if ui.control(action, label, box, partial(selection.table.act, action)).pointed:
                    aimed = slot
                edge, width = (theme.accent.ink, 2.5) if aimed == slot else (theme.line, 1.5)
                ui.box(box.inset(2, 1), None, 14, edge, width)
            else:
                selection.exhibit(ui, f"enemy:{slot}", label, box, partial(selection.once, enemy_notes, slot))
        draw_enemy(ui, enemy, box, staging.intents.get(slot), animations)
        if card and slot in living and (aiming or card.kind == "attack"):
            key = str(slot + 1) * (len(moves) > 1 and not ui.controls.touch)
            action = moves[living.index(slot) if len(moves) > 1 else 0]
            _draw_mark(ui, box, dict(selection.outlook(action).dealt).get(slot), key)
    return aimed


def _living(run: State) -> list[int]:
    return [enemy.slot for enemy in run.in_fight.living] if run.phase == "fight" else []


@steady
def _draw_mark(ui: Painter, box: Box, damage: int | None, key: str) -> None:
    """What the chosen card would deal to this enemy, and the key that picks it."""
    theme = ui.theme
    text: Content = (Icon("crosshairs"), "" if damage is None else f" {damage}")
    pill = Box.around(box.cx, box.y + 102, ui.text_width(text, 15, bold=True) + 14, 23)
    ui.box(pill, theme.accent.ink, 12)
    ui.text(text, pill, 15, theme.on_ink, bold=True, align="centre")
    if key:
        cap = Box(box.x + 7, box.y + 32, 18, 18)
        ui.box(cap, theme.surface, 5, theme.line)
        ui.text(key, cap, 12, theme.muted, bold=True, align="centre")
