"""The top of the play screen: the ladder, the guardian, the next one, and the player's stats."""

from functools import cache

from climb.games.climb.rules.design import Guardian
from climb.games.climb.rules.engine import State
from climb.games.climb.view.guardians import GRID, portrait
from climb.games.climb.view.style import ICONS, OVERKILL, health_hue, hue, signed
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.motion import arc, ease_out, shake
from climb.ui.painter import Painter, steady
from climb.ui.theme import mix
from climb.ui.typeset import Icon, Span
from climb.ui.widgets import meter, panel

_MOST_NUMBERED_STEPS = 14
_SLASH = '<path d="M88 10Q62 62 12 90Q48 48 88 10Z" fill="#ffffff"/>'


def draw_ladder(ui: Painter, box: Box, state: State) -> None:
    _draw_steps(ui, box, state.design.rounds, state.round, state.survived, state.phase == "over")


@steady
def _draw_steps(ui: Painter, box: Box, rounds: int, current: int, survived: int, over: bool) -> None:
    theme, numbered = ui.theme, rounds <= _MOST_NUMBERED_STEPS
    for number, step in enumerate(box.columns(rounds, 3 if numbered else 2), start=1):
        fill, ink = theme.sunken, theme.muted
        if number <= survived:
            fill, ink = theme.accent.soft, theme.accent.ink
        elif number == current:
            fill, ink = theme.red.ink if over else theme.accent.ink, theme.on_ink
        ui.box(step, fill, 7)
        if numbered and number <= survived:
            ui.icon("check-bold", step.cx, step.cy, 14, ink)
        elif numbered:
            ui.text(str(number), step, 12, ink, bold=True, align="centre")


@cache
def _layout(box: Box) -> tuple[Box, Box, Box, Box]:
    ladder, rest = box.inset(10).cut_top(22, 8)
    stage, rest = rest.cut_left(rest.h + 6, 12)
    preview, facts = rest.cut_right(94, 10)
    return ladder, stage, facts, preview


def draw_arena(ui: Ui, box: Box, state: State) -> None:
    panel(ui, box, radius=16)
    ladder, stage, facts, preview = _layout(box)
    rounds = state.design.rounds
    draw_ladder(ui, ladder, state)
    _draw_guardian(ui, stage, state)
    _draw_facts(ui, facts, state.round, rounds, state.enemy)
    swell = 4 * round(arc(ui.motion.progress("slope")))
    _draw_preview(ui, preview, state.round + 1, rounds, state.preview, swell)


def _draw_guardian(ui: Ui, stage: Box, state: State) -> None:
    art, motion = portrait(state.round, state.design.rounds), ui.motion
    backdrop = mix(ui.theme.surface, art.colour, 0.18)
    ui.box(stage, backdrop, 12)
    size = stage.h - 8
    ui.box(Box.around(stage.cx, stage.bottom - 9, size * 0.7, 7), mix(backdrop, art.colour, 0.3), 4)
    arrival = ease_out(motion.progress("deal"))
    fallen = ease_out(motion.progress("fall")) if state.phase != "choose" and state.player.hp > 0 else 0.0
    place = Box.around(stage.cx + 7 * shake(motion.progress("strike")), stage.cy - 16 * (1 - arrival), size)
    with ui.clip(stage):
        ui.svg(art.svg, place.move(0, 8 * fallen), GRID, alpha=arrival * (1 - 0.75 * fallen))
    if fallen == 1:  # drawn unseen now, so that the busy frame of the next deal finds it ready
        ui.svg(portrait(state.round + 1, state.design.rounds).svg, place, GRID, alpha=0)
    if slash := arc(motion.progress("strike")):
        ui.svg(_SLASH, stage, GRID, alpha=slash)


@steady
def _draw_facts(ui: Painter, box: Box, round_: int, rounds: int, enemy: Guardian) -> None:
    t, theme = ui.t, ui.theme
    where, rest = box.cut_top(17)
    name, rest = rest.cut_top(26, 5)
    ui.text(t("climb.round", round=round_, rounds=rounds), where, 12, theme.muted)
    ui.text(t(f"climb.guardians.{portrait(round_, rounds).name}"), name, 18, bold=True)
    for cell, stat, value in zip(rest.columns(2, 6), ("hp", "atk"), enemy, strict=True):
        tint = hue(theme, stat)
        ui.box(cell, tint.soft, 10)
        number, label = cell.inset(3, 4).cut_top(cell.h - 24)
        ui.text(str(value), number, 22, tint.ink, bold=True, align="centre")
        ui.text((Icon(ICONS[stat]), " ", t(f"climb.stats.{stat}")), label, 12, tint.ink, align="centre")


@steady
def _draw_preview(
    ui: Painter, box: Box, round_: int, rounds: int, preview: Guardian | None, swell: int
) -> None:
    """`swell` enlarges the portrait for a moment, to show what the slope has just changed."""
    theme = ui.theme
    ui.box(box, theme.background, 12)
    title, rest = box.inset(4, 5).cut_top(16)
    ui.text(ui.t("climb.next"), title, 12, theme.muted, align="centre")
    if preview is None:
        ui.icon("flag-variant", rest.cx, rest.y + 26, 38, theme.gold.vivid)
        ui.text(ui.t("climb.summit"), rest.cut_bottom(20)[0], 13, bold=True, align="centre")
        return
    numbers, art = rest.cut_bottom(31)
    size = art.h - 1 + swell
    ui.svg(portrait(round_, rounds).svg, Box.around(art.cx, art.cy, size), GRID)
    _draw_preview_numbers(ui, numbers, preview)


def _draw_preview_numbers(ui: Painter, box: Box, guardian: Guardian) -> None:
    for row, stat, value in zip(box.rows(2), ("hp", "atk"), guardian, strict=True):
        tint, row = hue(ui.theme, stat), row.inset(4, 0)
        ui.text((Icon(ICONS[stat], tint.ink), " ", ui.t(f"climb.stats.{stat}")), row, 12, ui.theme.muted)
        ui.text(str(value), row, 13, bold=True, align="right")


def draw_player(ui: Ui, box: Box, state: State) -> None:
    """Four tiles, of which the first, HP, is the widest."""
    motion, player, most = ui.motion, state.player, state.design.max_hp
    health, others = box.cut_left(132, 6)
    hurt = motion.progress("hurt")
    hp, share = motion.count("hp", player.hp), motion.ease("hp bar", player.hp / most, 250)
    _draw_health(ui, health.move(5 * shake(hurt), 0), hp, most, share, _glow(arc(hurt)))
    stats = {"atk": player.atk, "def": player.defence, "gold": player.gold}
    for cell, (stat, value) in zip(others.columns(3, 6), stats.items(), strict=True):
        gain = arc(motion.progress(("gain", stat)))
        _draw_stat(ui, cell.move(0, -3 * gain), stat, motion.count(stat, value), _glow(gain))


def _glow(strength: float) -> float:
    """In few steps, since each new colour is rasterised."""
    return round(strength * 2) / 2


@steady
def _draw_health(ui: Painter, box: Box, hp: int, most: int, share: float, glow: float) -> None:
    theme, tint = ui.theme, health_hue(ui.theme, hp, most)
    panel(ui, box, mix(theme.surface, theme.red.soft, glow), 12)
    words, bar = box.inset(10, 6).cut_top(24, 3)
    ui.text((Icon(ICONS["hp"], tint.ink), " ", ui.t("climb.your_hp")), words, 12, theme.muted)
    amount = (signed(hp), Span(f"/{most}" if hp > OVERKILL else "", theme.muted, bold=False))
    ui.text(amount, words.cut_right(62)[0], 17, bold=True, align="right")
    meter(ui, bar.cut_top(6)[0], share, tint.vivid)


@steady
def _draw_stat(ui: Painter, box: Box, stat: str, value: int, glow: float) -> None:
    theme, tint = ui.theme, hue(ui.theme, stat)
    panel(ui, box, mix(theme.surface, tint.soft, glow), 12)
    number, label = box.inset(3, 4).cut_top(22)
    ui.text(str(value), number, 18, bold=True, align="centre")
    name = (Icon(ICONS[stat], tint.ink), " ", ui.t(f"climb.stats.{stat}"))
    ui.text(name, label, 12, theme.muted, align="centre")
