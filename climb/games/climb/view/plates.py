"""The guardians' stats in the scene, and the climber's under it."""

from climb.games.climb.rules.ruleset import Guardian, Player
from climb.games.climb.view.style import ICONS, OVERKILL, PLATE, health_hue, hue, palette
from climb.locales.numbers import signed
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.motion import arc
from climb.ui.painter import Painter, steady
from climb.ui.theme import DARK, Colour, mix
from climb.ui.typeset import Content, Icon, Span
from climb.ui.widgets import meter

_MOST_NOTCHES = 12


def _stat(ui: Painter, stat: str, value: int) -> Content:
    name = Span(" " + ui.t(f"climb.stats.{stat}"), DARK.ink, bold=False)
    return Icon(ICONS[stat], hue(DARK, stat).ink), f" {value}", name


@steady
def draw_guardian_plate(ui: Painter, box: Box, name: str, guardian: Guardian, hp: int, atk: int) -> None:
    """The HP bar is notched at each of the climber's hits, which is the formula's first line as a picture."""
    ui.box(box, PLATE, 10)
    title, rest = box.inset(8, 3).cut_top(18)
    figures, bar = rest.cut_top(15)
    ui.text(ui.t(f"climb.guardians.{name}"), title, 14, DARK.ink, bold=True, align="centre")
    health, attack = figures.columns(2)
    ui.text(_stat(ui, "hp", hp), health, 13, DARK.ink, bold=True)
    ui.text(_stat(ui, "atk", guardian.atk), attack, 13, DARK.ink, bold=True, align="right")
    bar = bar.move(0, 1)._replace(h=5)
    meter(ui, bar, hp / guardian.hp, DARK.green.vivid, DARK.line)
    for left in range(hp - atk, 0, -atk) if guardian.hp <= _MOST_NOTCHES * atk else ():
        ui.box(Box(bar.x + bar.w * left / guardian.hp - 1, bar.y, 2.5, bar.h), PLATE)


@steady
def draw_next_plate(ui: Painter, box: Box, guardian: Guardian | None) -> None:
    ui.box(box, PLATE, 10)
    if guardian is None:
        ui.text(ui.t("climb.summit"), box.inset(4), 13, DARK.gold.ink, bold=True, align="centre", wrap=True)
        return
    title, *rows = box.inset(3).rows(3)
    ui.text(ui.t("climb.next"), title, 12, DARK.muted, align="centre")
    for row, stat, value in zip(rows, ("hp", "atk"), guardian, strict=True):
        ui.text(_stat(ui, stat, value), row, 12, DARK.ink, bold=True, align="centre")


def draw_number(ui: Painter, x: float, y: float, change: int, colour: Colour) -> None:
    """What a blow or the camp does to someone's HP."""
    words = signed(change, "+" if change else "")
    box = Box.around(x, y, 20 + 14 * len(words), 32)
    ui.box(box, PLATE, 16)
    ui.text(words, box, 22, colour, bold=True, align="centre", floating=True)


def draw_player(ui: Ui, box: Box, player: Player, max_hp: int, pointed_hp: int | None) -> None:
    """`pointed_hp` is what the card that is pointed at would leave."""
    ui.box(box, palette(ui.theme).tablet, 12)
    health, others = box.cut_left(128)
    _draw_health(ui, health, player.hp, max_hp, player.hp if pointed_hp is None else pointed_hp)
    stats = {"atk": player.atk, "def": player.defence, "gold": player.gold}
    for cell, (stat, value) in zip(others.columns(3), stats.items(), strict=True):
        gain = arc(ui.motion.progress(("gain", stat)))
        if gain:
            ui.box(cell.inset(1, 2), hue(ui.theme, stat).soft, 10)
        _draw_stat(ui, cell.move(0, -round(4 * gain)), stat, value)


@steady
def _draw_health(ui: Painter, box: Box, hp: int, most: int, after: int) -> None:
    theme, tint = ui.theme, health_hue(ui.theme, hp, most)
    words, bar = Box.around(box.cx + 2, box.cy, box.w - 16, 33).cut_top(22, 2)
    ui.text((Icon(ICONS["hp"], tint.ink), " ", ui.t("climb.your_hp")), words, 12, theme.muted)
    amount = (signed(hp), Span(f"/{most}" if hp > OVERKILL else "", theme.muted, bold=False))
    ui.text(amount, words.cut_right(64)[0], 18, bold=True, align="right")
    change = mix(theme.red.vivid if after < hp else tint.vivid, palette(theme).tablet, 0.4)
    meter(ui, bar, max(hp, after) / most, change, palette(theme).groove)
    if (kept := min(hp, after)) > 0:
        ui.box(bar._replace(w=max(bar.h, bar.w * kept / most)), tint.vivid, bar.h / 2)


@steady
def _draw_stat(ui: Painter, box: Box, stat: str, value: int) -> None:
    theme, tint = ui.theme, hue(ui.theme, stat)
    number, label = Box.around(box.cx, box.cy, box.w - 2, 37).cut_top(22)
    ui.text(str(value), number, 19, tint.ink, bold=True, align="centre")
    ui.text(
        (Icon(ICONS[stat], tint.ink), " ", ui.t(f"climb.stats.{stat}")),
        label,
        12,
        theme.muted,
        align="centre",
    )
