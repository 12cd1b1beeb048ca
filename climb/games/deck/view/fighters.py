"""The hero and the enemies: portrait, HP, block, statuses and intent."""

from collections.abc import Sequence
from itertools import chain

from climb.games.deck.rules.model import Status
from climb.games.deck.rules.snapshot import intent_kinds
from climb.games.deck.rules.state import PLAYER, Fighter, State
from climb.games.deck.rules.turn import Intent
from climb.games.deck.view.animations import Animations
from climb.games.deck.view.art import headroom, portrait
from climb.games.deck.view.layout import PLATE, Layout
from climb.games.deck.view.pictures.pen import WHITE, Pose, inked
from climb.games.deck.view.staging import AFTERGLOW
from climb.games.deck.view.symbols import symbol
from climb.games.deck.wording import Wording
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.painter import Painter, steady
from climb.ui.shapes import shape
from climb.ui.theme import Colour, Hue
from climb.ui.typeset import Content, Icon, Span, joined

_CHIP, _CHIP_ROWS = 16, 2
_HERO_FILLS, _ENEMY_FILLS = ("#173f4f", "#1f8450"), ("#2a2140", "#cc3348")
"""Of the plate, and of its bar."""
_RING_STEPS = 4
_BURST = inked(shape("M50 6L59 34L88 20L70 46L94 62L64 64L66 94L48 70L24 88L32 58L6 44L38 38Z", "#fff3b0"))

_Chip = tuple[Content, float, Hue]


def _health(ui: Painter, box: Box, hp: str, share: float, block: int, fill: Colour) -> None:
    if block:
        text = (Icon("shield"), str(block))
        badge, box = box.cut_left(ui.text_width(text, 12, bold=True) + 8, 2)
        ui.box(badge, "#bfe3ff", badge.h / 2)
        ui.text(text, badge, 12, "#123f80", bold=True, align="centre")
    ui.box(box, "#574d73", box.h / 2)
    with ui.clip(box.cut_left(box.w * share)[0]):
        ui.box(box, fill, box.h / 2)
    shown = hp if ui.text_width(hp, 12, bold=True) <= box.w else hp.partition("/")[0]
    ui.text(shown, box, 12, WHITE, bold=True, align="centre")


def _is_passive(status: Status) -> bool:
    """Whether it just sits there. The others change this turn's sums, or run out."""
    return bool(status.react and not status.harmful and not status.fades)


def _chip_rows(
    ui: Painter, chips: Sequence[tuple[Content, Hue]], width: float, size: int
) -> list[list[_Chip]]:
    rows: list[list[_Chip]] = [[]]
    for text, tint in chips:
        own = ui.text_width(text, size, bold=True) + size - 6
        if sum(chip[1] for chip in rows[-1]) + own > width:
            rows.append([])
        rows[-1].append((text, own, tint))
    return rows


@steady
def _statuses(ui: Painter, box: Box, statuses: tuple[tuple[Status, int], ...]) -> None:
    """The harmful first and the passive last. When room is short the passive lose their numbers, and then
    the last are only counted. The fighter's note has them all.
    """
    ranked = sorted(statuses, key=lambda each: (not each[0].harmful, _is_passive(each[0])))
    full: list[tuple[Content, Hue]] = []
    short: list[tuple[Content, Hue]] = []
    for status, stacks in ranked:
        icon, tint = symbol(ui.theme, status)
        if status.harmful:  # solid, so that it is not told by colour alone
            tint = tint._replace(soft=tint.ink, ink=ui.theme.on_ink)
        full.append(((Icon(icon), str(stacks)), tint))
        short.append(((Icon(icon),), tint) if _is_passive(status) else full[-1])
    cut = ([*short[:-left], (f"+{left}", ui.theme.neutral)] for left in range(1, len(short) + 1))
    size, rows = 16, _chip_rows(ui, full, box.w, 16)
    if len(rows) > 1:
        ways = (_chip_rows(ui, chips, box.w, 12) for chips in chain((full, short), cut))
        size, rows = 12, next(rows for rows in ways if len(rows) <= _CHIP_ROWS)
    for line, row in enumerate(rows):
        x, large = box.cx - sum(chip[1] for chip in row) / 2, size - 12
        for text, width, tint in row:
            chip = Box(x, box.y + line * (_CHIP + 1) + large, width, _CHIP + 1.5 * large).inset(
                0.5 + large / 4, 0
            )
            ui.box(chip, tint.soft, 6, tint.vivid, 0.8)
            ui.text(text, chip, size, tint.ink, bold=True, align="centre")
            x += width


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
def _draw_standing(ui: Painter, name: str, home: Box, box: Box, pose: Pose, alpha: float) -> None:
    shadow = Box.around(home.cx, home.y + home.h * 0.94, home.w * 0.8, 12)
    ui.svg('<ellipse cx="50" cy="50" rx="50" ry="50"/>', shadow, (100, 100), 0.2 * alpha)
    portrait(ui, name, box, pose, alpha)


def _draw_figure(
    ui: Ui, name: str, fighter: Fighter, box: Box, animations: Animations, alpha: float = 1
) -> None:
    slot, (pose, step) = fighter.slot, animations.pose(fighter)
    _draw_standing(ui, name, box, box.move(step, -7 * (pose == "down")), pose, alpha)
    if (hurt := animations.progress("hurt", slot)) < 0.6:
        side = box.w * (0.04 if slot == PLAYER else -0.16)
        ui.svg(
            _BURST, Box.around(box.cx + side, box.cy + box.h * 0.14, 54), (100, 100), min(1, 2 - hurt / 0.3)
        )
    if (ring := min(animations.progress("block", slot), animations.progress("absorb", slot))) < 1:
        _draw_ring(ui, box, ring)


def _draw_ring(ui: Painter, box: Box, progress: float) -> None:
    """It grows in a few steps, since each size is rasterised."""
    radius = box.w * (0.42 + int(progress * _RING_STEPS) * 0.05)
    ui.circle(box.cx, box.cy + 4, radius, None, ui.theme.blue.vivid, 5, 1 - progress)


def _draw_plate(ui: Ui, fighter: Fighter, column: Box, name: str) -> None:
    share = ui.motion.ease(("deck hp", fighter.slot), fighter.hp / fighter.max_hp)
    fills = _HERO_FILLS if fighter.slot == PLAYER else _ENEMY_FILLS
    hp, statuses = f"{fighter.hp}/{fighter.max_hp}", tuple(fighter.statuses.items())
    _plate(ui, column, name, hp, share, fighter.block, fills, statuses)


@steady
def _plate(
    ui: Painter,
    column: Box,
    name: str,
    hp: str,
    share: float,
    block: int,
    fills: tuple[Colour, Colour],
    statuses: tuple[tuple[Status, int], ...],
) -> None:
    plate = Box.around(column.cx, column.bottom - PLATE + 17, min(column.w - 5, 134), 34)
    ui.box(plate, fills[0], 9)
    title, bar = plate.inset(2, 2).cut_top(14, 1.5)
    ui.text(name, title, 12, WHITE, bold=True, align="centre", ellipsis=True)
    _health(ui, bar.inset(1, 0), hp, share, block, fills[1])
    _statuses(ui, Box(column.x, plate.bottom + 1, column.w, _CHIP), statuses)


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
    # One that is beaten lies for a moment before it fades.
    dying = animations.progress("hurt", slot) < 1
    fallen = 0 if dying else max(0, 3 * animations.progress("death", slot, ms=AFTERGLOW) - 2)
    gone = min(fallen, animations.progress("leave", slot)) if enemy.hp <= 0 else 0.0
    if gone == 1:
        return
    box = _enemy_box(layout, column, enemy)
    drop = -14 * (1 - animations.progress("spawn", slot)) ** 2
    _draw_figure(ui, species.id, enemy, box.move(0, drop), animations, 1 - gone)
    if enemy.hp <= 0:
        return
    if plan is not None:
        place = Box(
            column.x + 2, max(column.y + 3, box.y + box.h * headroom(ui, species.id) - 30), column.w - 4, 26
        )
        _intent(ui, plan, place, animations.progress("act", slot) < 1)
    _draw_plate(ui, enemy, column, words.name(species))


def draw_hero(ui: Ui, layout: Layout, run: State, column: Box, animations: Animations) -> None:
    _draw_figure(ui, run.hero.id, run.player, _hero_box(layout, column), animations)
    _draw_plate(ui, run.player, column, ui.t(f"deck.hero.{run.hero.id}.name"))
