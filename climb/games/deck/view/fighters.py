"""The hero and the enemies: portrait, HP, block, statuses and intent."""

from climb.games.deck.rules.model import Status
from climb.games.deck.rules.snapshot import intent_kinds
from climb.games.deck.rules.state import PLAYER, Fighter, State
from climb.games.deck.rules.turn import Intent
from climb.games.deck.view.animations import Animations
from climb.games.deck.view.art import flash, portrait
from climb.games.deck.view.layout import PLATE, Layout
from climb.games.deck.view.pictures.pen import INK
from climb.games.deck.view.symbols import symbol
from climb.games.deck.wording import Wording
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.painter import Painter, steady
from climb.ui.theme import Hue, mix
from climb.ui.typeset import Content, Icon, Span, joined

_CHIP = 17
_RING_STEPS = 4


def _health(ui: Painter, box: Box, hp: str, share: float, block: int, tint: Hue) -> None:
    theme = ui.theme
    if block:
        text = (Icon("shield"), str(block))
        badge, box = box.cut_left(ui.text_width(text, 12, bold=True) + 8, 2)
        ui.box(badge, theme.blue.ink, badge.h / 2)
        ui.text(text, badge, 12, theme.on_ink, bold=True, align="centre")
    ui.box(box, theme.surface, box.h / 2)
    with ui.clip(box.cut_left(box.w * share)[0]):
        ui.box(box, mix(tint.vivid, tint.soft, 0.3), box.h / 2)
    ui.box(box, None, box.h / 2, INK, 1.2)
    ui.text(
        hp if ui.text_width(hp, 12, bold=True) <= box.w else hp.partition("/")[0],
        box,
        12,
        bold=True,
        align="centre",
    )


@steady
def _statuses(ui: Painter, box: Box, statuses: tuple[tuple[Status, int], ...]) -> None:
    """Chips in as many rows as fit. The explanation lists any that do not."""
    rows: list[list[tuple[Content, float, Hue]]] = [[]]
    for status, stacks in statuses:
        icon, tint = symbol(ui.theme, status)
        text: Content = (Icon(icon), str(stacks))
        width = ui.text_width(text, 12, bold=True) + 9
        if sum(chip[1] for chip in rows[-1]) + width > box.w - 4:
            rows.append([])
        rows[-1].append((text, width, tint))
    shown = rows[: int(box.h // _CHIP)]
    for line, row in enumerate(shown):
        x = box.cx - sum(chip[1] for chip in row) / 2 + 1
        y = box.y + line * (_CHIP + 1)
        for text, width, tint in row:
            chip = Box(x, y, width - 2, _CHIP)
            ui.box(chip, tint.soft, 6)
            ui.text(text, chip, 12, tint.ink, bold=True, align="centre")
            x += width
        if len(rows) > len(shown) == line + 1:
            ui.icon("dots-horizontal", x + 5, y + _CHIP / 2, 14, ui.theme.muted)


@steady
def _intent(ui: Painter, plan: Intent, box: Box, acting: bool) -> None:
    theme = ui.theme
    pieces = []
    marks = [("attack", str(plan.damage) + f"×{plan.hits}" * (plan.hits > 1))] * bool(plan.hits)
    marks += [("defend", str(plan.block))] * bool(plan.block)
    marks += [(kind, "") for kind in intent_kinds(plan) if kind not in ("attack", "defend")]
    # A narrow column keeps the numbers, and leaves the rest to the enemy's note.
    marks = marks[: 2 if box.w < 110 else 4]
    for kind, number in marks:
        icon, tint = symbol(theme, kind)
        # An intent without a number says its word, so that it never rests on an icon alone.
        text = number or (" " + ui.t(f"deck.intent.{kind}")) * (len(marks) == 1)
        pieces.append((Icon(icon, tint.ink), Span(text, tint.ink)))
    content = joined(" ", pieces)
    tint, size = symbol(theme, marks[0][0])[1], 18 if marks[0][1] else 13
    pill = Box.around(box.cx, box.cy, min(box.w, ui.text_width(content, size, bold=True) + 14), box.h)
    ui.box(pill, tint.soft, box.h / 2, tint.ink if acting else tint.vivid, 2.5 if acting else 1)
    ui.text(content, pill, size, bold=True, align="centre")


def figure_box(layout: Layout, column: Box, size: float) -> Box:
    feet = column.bottom - PLATE
    side = int(
        min(
            size * (1.15 if layout.depth else 1),
            column.w + (34 if layout.depth else 14),
            feet - column.y - 26,
        )
    )
    x = max(-side * 0.06, min(column.cx - side / 2, layout.arena.right - side * 0.94))
    return Box(x, feet - side * 0.94, side, side)


@steady
def _draw_standing(ui: Painter, name: str, home: Box, box: Box, alpha: float) -> None:
    shadow = Box.around(home.cx, home.y + home.h * 0.94, home.w * 0.8, 12)
    ui.svg('<ellipse cx="50" cy="50" rx="50" ry="50"/>', shadow, (100, 100), 0.2 * alpha)
    portrait(ui, name, box, alpha)


def _draw_figure(
    ui: Ui, name: str, fighter: Fighter, box: Box, animations: Animations, alpha: float = 1
) -> None:
    slot, (dx, dy) = fighter.slot, animations.offset(fighter.slot)
    moved = box.move(dx, dy + 22 * (1 - alpha))
    _draw_standing(ui, name, box, moved, alpha)
    if (hurt := animations.progress("hurt", slot)) < 0.6:
        flash(ui, name, moved, 1 - hurt / 0.6)
    if (ring := min(animations.progress("block", slot), animations.progress("absorb", slot))) < 1:
        _draw_ring(ui, box, ring)


def _draw_ring(ui: Painter, box: Box, progress: float) -> None:
    """It grows in a few steps, since each size is rasterised."""
    radius = box.w * (0.42 + int(progress * _RING_STEPS) * 0.05)
    ui.circle(box.cx, box.cy + 4, radius, None, ui.theme.blue.vivid, 5, 1 - progress)


def _draw_plate(ui: Ui, fighter: Fighter, column: Box, name: str) -> None:
    share = ui.motion.ease(("deck hp", fighter.slot), fighter.hp / fighter.max_hp)
    tint = ui.theme.green if fighter.slot == PLAYER else ui.theme.red
    hp, statuses = f"{fighter.hp}/{fighter.max_hp}", tuple(fighter.statuses.items())
    _plate(ui, column, name, hp, share, fighter.block, tint, statuses)


@steady
def _plate(
    ui: Painter,
    column: Box,
    name: str,
    hp: str,
    share: float,
    block: int,
    tint: Hue,
    statuses: tuple[tuple[Status, int], ...],
) -> None:
    ink, feet = ui.theme.ink if ui.theme.dark else INK, column.bottom - PLATE
    ui.text(name, Box(column.x, feet + 4, column.w, 14), 12, ink, bold=True, align="centre", ellipsis=True)
    _health(ui, Box.around(column.cx, feet + 27, min(column.w - 6, 130), 16), hp, share, block, tint)
    _statuses(ui, Box(column.x, feet + 37, column.w, _CHIP), statuses)


def _enemy_box(layout: Layout, column: Box, enemy: Fighter) -> Box:
    return figure_box(layout, column, 112 + min(100, enemy.species.hp * 0.9))


def _hero_box(layout: Layout, column: Box) -> Box:
    return figure_box(layout, column, min(128, column.w + 6))


def draw_enemy(
    ui: Ui,
    layout: Layout,
    words: Wording,
    enemy: Fighter,
    column: Box,
    plan: Intent | None,
    animations: Animations,
) -> None:
    slot, species = enemy.slot, enemy.species
    gone = (
        min(animations.progress("death", slot), animations.progress("leave", slot)) if enemy.hp <= 0 else 0.0
    )
    if gone == 1:
        return
    box = _enemy_box(layout, column, enemy)
    _draw_figure(
        ui,
        species.id,
        enemy,
        box.move(0, -14 * (1 - animations.progress("spawn", slot)) ** 2),
        animations,
        1 - gone,
    )
    if gone:
        return
    if plan is not None:
        place = Box(column.x + 2, max(column.y + 3, box.y - 26), column.w - 4, 26)
        _intent(ui, plan, place, animations.progress("act", slot) < 1)
    _draw_plate(ui, enemy, column, words.name(species))


def draw_hero(ui: Ui, layout: Layout, run: State, column: Box, animations: Animations) -> None:
    _draw_figure(ui, run.hero.id, run.player, _hero_box(layout, column), animations)
    _draw_plate(ui, run.player, column, ui.t(f"deck.hero.{run.hero.id}.name"))
