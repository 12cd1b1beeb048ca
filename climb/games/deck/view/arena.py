"""The scene of a fight. Each enemy explains itself, or is a target while a card or a potion is chosen."""

from functools import partial

from climb.games.deck.rules.state import PLAYER, State
from climb.games.deck.view.animations import Animations
from climb.games.deck.view.fighters import draw_enemy, draw_hero
from climb.games.deck.view.hand import Hand
from climb.games.deck.view.layout import layout_of
from climb.games.deck.view.pictures.places import backdrop
from climb.games.deck.view.preview import enemy_label, enemy_notes, hero_notes
from climb.games.deck.view.selection import Selection
from climb.games.deck.view.staging import Staging
from climb.ui.badges import badge
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.painter import Painter, steady
from climb.ui.typeset import Content, Icon

_RING = '<ellipse cx="50" cy="11" rx="47" ry="8.5" fill="none" stroke="{}" stroke-width="3.5"/>'


def draw_arena(
    ui: Ui, selection: Selection, staging: Staging, hand: Hand, animations: Animations
) -> int | None:
    """Returns the enemy that a card is aimed at."""
    theme, run, fight, layout = ui.theme, selection.table.state, staging.shown.in_fight, layout_of(ui.canvas)
    _draw_land(
        ui, layout.arena, staging.shown.room.kind, run.act, layout.feet - layout.depth - layout.arena.y - 30
    )
    hero = layout.fighter(PLAYER, len(fight.enemies))
    hero = hero.move(ui.motion.ease("deck hero", hero.cx) - hero.cx, 0)
    name = selection.words(f"hero.{run.hero.id}.name")
    selection.inspectable(
        ui, "hero", name, hero.cut_bottom(min(hero.h, 180))[0], partial(selection.cached, hero_notes)
    )
    draw_hero(ui, layout, staging.shown, hero, animations)
    aimed, living = hand.aimed_at(layout), _living(run)
    moves = selection.potion_moves or hand.moves(hand.chosen)
    for enemy in fight.enemies:
        slot, feet = enemy.slot, layout.ground(enemy.slot, len(fight.enemies))
        box = layout.fighter(slot, len(fight.enemies))
        box = box.move(ui.motion.ease(("deck slot", slot), box.x) - box.x, 0)
        action = moves[living.index(slot) if len(moves) > 1 else 0] if moves and slot in living else None
        ring = Box.around(box.cx, feet - 5, min(box.w - 4, 130), 22)
        if action and len(moves) > 1:
            label = selection.cached(enemy_label, slot)
            if ui.control(action, label, box, partial(selection.table.act, action)).pointed:
                aimed = slot
            ui.svg(_RING.format(theme.accent.ink if aimed == slot else theme.surface), ring, (100, 22))
        elif action and _is_hostile(run, action):
            use = partial(selection.table.act, action)
            if ui.control(f"enemy:{slot}", selection.cached(enemy_label, slot), box, use).pointed:
                aimed = slot
        elif slot in living:
            notes = partial(selection.cached, enemy_notes, slot)
            selection.inspectable(ui, f"enemy:{slot}", selection.cached(enemy_label, slot), box, notes)
        if not moves and _is_hinted(selection.table.suggestion, slot):
            ui.svg(_RING.format(theme.gold.vivid), ring, (100, 22))
        draw_enemy(ui, layout, selection.words, enemy, box, staging.intents.get(slot), animations)
        damage = dict(selection.outlook(action).dealt).get(slot) if action else None
        if action and (damage or len(moves) > 1):
            key = str(slot + 1) * (len(moves) > 1 and not ui.controls.touch)
            _draw_mark(ui, Box.around(box.cx, feet - 10, box.w, 24), damage, key)
            if len(moves) > 1:
                badge(ui, selection.table, action, box._replace(y=feet - 33))
    return aimed


@steady
def _draw_land(ui: Painter, box: Box, place: str, act: int, horizon: float) -> None:
    """As one opaque picture, since fighters move over it all the time."""
    draw = partial(backdrop, place=place, act=act, horizon=horizon)
    ui.place(ui.sprite(("deck land", place, act, horizon), box.w, box.h, draw, opaque=True), box.cx, box.cy)


def _is_hostile(run: State, action: str) -> bool:
    verb, index, *_ = action.split()
    if verb == "drink":
        return run.potions[int(index)].aimed
    return run.in_fight.is_hostile(run.in_fight.hand[int(index)])


def _is_hinted(suggestion: str | None, slot: int) -> bool:
    return (suggestion or "").split()[2:] == [str(slot)]


def _living(run: State) -> list[int]:
    return [enemy.slot for enemy in run.in_fight.living] if run.phase == "fight" else []


@steady
def _draw_mark(ui: Painter, box: Box, damage: int | None, key: str) -> None:
    """What the chosen card would deal to this enemy, and the key that picks it."""
    theme = ui.theme
    text: Content = (Icon("crosshairs"), "" if damage is None else f" {damage}")
    pill = Box.around(box.cx, box.cy, ui.text_width(text, 15, bold=True) + 14, 23)
    ui.box(pill, theme.accent.ink, 12)
    ui.text(text, pill, 15, theme.on_ink, bold=True, align="centre")
    if key:
        cap = Box(max(box.x + 3, pill.x - 21), box.y + 3, 18, 18)
        ui.box(cap, theme.surface, 5, theme.line)
        ui.text(key, cap, 12, theme.muted, bold=True, align="centre")
