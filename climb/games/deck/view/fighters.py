"""The hero and the enemies: portrait, HP, block, statuses and intent."""

from climb.games.deck.rules.model import Status
from climb.games.deck.rules.snapshot import intent_kinds
from climb.games.deck.rules.state import PLAYER, Fighter, State
from climb.games.deck.rules.turn import Intent
from climb.games.deck.view import layout
from climb.games.deck.view.animations import Animations
from climb.games.deck.view.art import portrait
from climb.games.deck.view.symbols import HEROES, hue, symbol
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.painter import Painter, steady
from climb.ui.theme import Hue, mix
from climb.ui.typeset import Content, Icon, Span, joined

_CHIP = 17


def _draw_condition(ui: Ui, fighter: Fighter, bar: Box, chips: Box) -> None:
    share = ui.motion.ease(("deck hp", fighter.slot), fighter.hp / fighter.max_hp)
    tint = ui.theme.green if fighter.slot == PLAYER else ui.theme.red
    _health(ui, bar, f"{fighter.hp}/{fighter.max_hp}", share, fighter.block, tint)
    _statuses(ui, chips, tuple(fighter.statuses.items()), fighter.slot != PLAYER)


@steady
def _health(ui: Painter, box: Box, hp: str, share: float, block: int, tint: Hue) -> None:
    theme = ui.theme
    if block:
        text = (Icon("shield"), str(block))
        badge, box = box.cut_left(ui.text_width(text, 12, bold=True) + 8, 2)
        ui.box(badge, theme.blue.ink, badge.h / 2)
        ui.text(text, badge, 12, theme.on_ink, bold=True, align="centre")
    ui.box(box, theme.sunken, box.h / 2)
    with ui.clip(box.cut_left(box.w * share)[0]):
        ui.box(box, mix(tint.vivid, tint.soft, 0.4), box.h / 2)
    ui.text(hp, box, 12, bold=True, align="centre")


@steady
def _statuses(ui: Painter, box: Box, statuses: tuple[tuple[Status, int], ...], centred: bool) -> None:
    """Chips in as many rows as fit. The explanation lists any that do not."""
    rows: list[list[tuple[Content, float, Hue]]] = [[]]
    for status, stacks in statuses:
        icon, tint = symbol(ui.theme, status)
        text: Content = (Icon(icon), str(stacks))
        width = ui.text_width(text, 12, bold=True) + 9
        if sum(chip[1] for chip in rows[-1]) + width > box.w - 12:
            rows.append([])
        rows[-1].append((text, width, tint))
    shown = rows[: int(box.h // _CHIP)]
    for line, row in enumerate(shown):
        x = box.cx - sum(chip[1] for chip in row) / 2 + 1 if centred else box.x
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
    for kind, number in marks:
        icon, tint = symbol(theme, kind)
        # An intent without a number says its word, so that it never rests on an icon alone.
        text = number or (" " + ui.t(f"deck.intent.{kind}")) * (len(marks) == 1)
        pieces.append((Icon(icon, tint.ink), Span(text, tint.ink)))
    content = joined(" ", pieces)
    tint, size = symbol(theme, marks[0][0])[1], 16 if marks[0][1] else 13
    pill = Box.around(box.cx, box.cy, min(box.w, ui.text_width(content, size, bold=True) + 16), box.h)
    ui.box(pill, tint.soft, box.h / 2, tint.vivid if acting else None, 2)
    ui.text(content, pill, size, bold=True, align="centre")


def draw_enemy(ui: Ui, enemy: Fighter, box: Box, plan: Intent | None, animations: Animations) -> None:
    slot, name = enemy.slot, enemy.species.id
    gone = (
        min(animations.progress("death", slot), animations.progress("leave", slot)) if enemy.hp <= 0 else 0.0
    )
    if gone == 1:
        return
    dx, dy = animations.offset(slot)
    dy += 16 * gone - 14 * (1 - animations.progress("spawn", slot)) ** 2
    size = 92 if enemy.species.hp > 50 else 84
    ground = box.y + 117
    ui.box(Box.around(box.cx, ground - 4, 64, 9), ui.theme.sunken, 4.5)
    portrait(ui, name, Box(box.cx - size / 2 + dx, ground - size + dy, size, size), 1 - gone)
    if gone:
        return
    if plan is not None:
        _intent(ui, plan, Box(box.x + 3, box.y + 3, box.w - 6, 23), animations.progress("act", slot) < 1)
    label = Box(box.x, ground, box.w, 14)
    ui.text(ui.t(f"deck.enemy.{name}.name"), label, 12, ui.theme.muted, align="centre")
    _draw_condition(ui, enemy, Box.around(box.cx, ground + 23, 108, 15), Box(box.x, ground + 32, box.w, 35))


def draw_hero(ui: Ui, run: State, animations: Animations) -> None:
    box = layout.HERO
    dx, dy = animations.offset(PLAYER)
    hurt = animations.progress("hurt", PLAYER) < 1
    ui.box(box, ui.theme.red.soft if hurt else ui.theme.surface, 12)
    badge, rest = box.inset(3).cut_left(40, 7)
    ui.box(badge, hue(ui.theme, HEROES[run.hero.id]).soft, 10)
    portrait(ui, run.hero.id, Box(badge.x + dx, badge.y + dy - 1, 40, 40))
    rest = rest._replace(w=rest.w - 5)
    drop = ui.motion.ease("deck hero bar", 1 if run.player.statuses else 10)
    _draw_condition(ui, run.player, Box(rest.x, rest.y + drop, rest.w, 18), rest.cut_bottom(_CHIP + 1)[0])
