"""The workshop's scene. Debt is water, and it rises towards the red line."""

from functools import lru_cache

from climb.games.risk.rules.workshop import Workshop
from climb.games.risk.view import art
from climb.locales.numbers import signed
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.motion import arc, ease_out, lerp, shake
from climb.ui.patterns import rays
from climb.ui.shapes import block, dot, faint, placed, shape, stroke
from climb.ui.theme import Hue, Theme, mix
from climb.ui.typeset import Icon
from climb.ui.widgets import chip

WIDTH, RADIUS = 366, 16
ICONS = {
    "kite": "kite",
    "windmill": "wind-turbine",
    "balloon": "airballoon",
    "clock": "clock-outline",
    "robot": "robot",
    "rocket": "rocket-launch",
    "telescope": "telescope",
    "boat": "sail-boat",
    "lighthouse": "lighthouse-on",
}
ALARMING = 0.6
"""The `bankruptcy_risk` above which the water and the words turn red."""
_WOOD = "#b9773c"
_BENCH_X = (152, 222, 302)


def build_hue(theme: Theme, slot: int) -> Hue:
    return (theme.teal, theme.purple, theme.orange)[slot]


def bankruptcy_risk(state: Workshop) -> float:
    """How near bankruptcy is, from 0 to 1. Debt that is not growing is no threat."""
    return (state.debt / state.rules.debt_limit) ** 3 if state.karma < 0 else 0.0


def _tools() -> str:
    saw = shape("M0 0h12v50l-12-8z", "#aab2c9") + block(-1, -12, 14, 14, 3, _WOOD)
    mallet = block(-2, -8, 5, 46, 2, _WOOD) + block(-11, -14, 23, 13, 3, "#858eaa")
    gear = "".join(placed(block(-4, -20, 8, 40, 2, art.GOLD), 0, 0, turn=turn) for turn in range(0, 180, 45))
    return saw + placed(mallet, 40, 0) + placed(gear + dot(0, 0, 14, art.GOLD) + dot(0, 0, 5, _WOOD), 86, 12)


@lru_cache(maxsize=4)
def _room(dark: bool, height: int) -> str:
    """Drawn up from the floor, so that a tall room gains a window, tools and rafters."""
    wall, sky = ("#33293f", "#1b2450") if dark else ("#f5dfb8", "#9fd6f5")
    floor, beam = height - 18, mix(_WOOD, art.NIGHT, 0.3)
    planks = stroke("".join(f"M{x} 0V{floor}" for x in range(46, WIDTH, 46)), mix(wall, _WOOD, 0.2), 1.5)
    window = block(-42, -42, 84, 84, 42, beam) + dot(0, 0, 36, sky) + dot(14, -14, 9, art.MOONLIGHT)
    window += stroke("M-36 0h72M0-36v72", beam, 3)
    lamp = faint(shape(f"M212 58L130 {floor - 30}H326L244 58Z", art.GOLD), 0.16)
    lamp += (
        stroke("M228 0V44", beam, 2)
        + dot(228, 60, 7, art.GOLD)
        + shape("M210 60a18 18 0 0 1 36 0z", "#2fa7a0")
    )
    upper = (
        placed(window, 68, floor - 176) + placed(_tools(), 252, floor - 190) + lamp if height > 250 else ""
    )
    bench = block(112, floor - 34, 240, 10, 3, _WOOD) + shape(
        f"M126 {floor - 25}h9v32h-9zm202 0h9v32h-9z", beam
    )
    ground = block(0, floor, WIDTH, 18, 0, mix(wall, _WOOD, 0.6))
    return (
        block(0, 0, WIDTH, height, 0, wall)
        + planks
        + upper
        + block(0, 0, WIDTH, 20, 0, beam)
        + ground
        + bench
    )


def _draw_water(ui: Ui, box: Box, colour: str, level: float) -> None:
    """A crest that slides up and down over a tint, since rasterising each level would miss frames."""
    crest = f'<path d="M0 3{"q9.15 -5 18.3 0t18.3 0" * 10}V8H0Z" fill="{colour}" fill-opacity="0.42"/>'
    top = round(level)
    with ui.clip(box):
        ui.svg(crest, Box(box.x, box.y + top - 3, box.w, 8), (WIDTH, 8))
        ui.box(Box(box.x, box.y + top + 5, box.w, box.h), colour, alpha=0.42)


def draw_flood(ui: Ui, box: Box, state: Workshop, sunk: int | None) -> None:
    """`sunk` is the debt that ended the run, if one did."""
    theme, limit, danger = ui.theme, state.rules.debt_limit, bankruptcy_risk(state)
    ui.svg(_room(theme.dark, int(box.h)), box, (WIDTH, int(box.h)))
    won = sunk is None and state.elapsed >= state.rules.cycles and state.score >= state.rules.target
    if won:
        ui.svg(faint(placed(rays(art.GOLD, 420), 60, box.h - 70), 0.3), box)
    mood = "dazed" if sunk else "scared" if danger > ALARMING and not won else "calm"
    hop, size = 7 * arc(ui.motion.progress("cycle")), int(min(124, box.h - 50))
    ui.svg(art.maker(mood), Box(box.x + 60 - size / 2, box.bottom - 4 - size - hop, size, size), art.FIGURE)
    for slot in range(len(state.builds)):
        _draw_build(ui, box.x + _BENCH_X[slot], box.bottom - 52, state, slot, min(1.45, box.h / 160), won)
    debt, line = state.debt if sunk is None else sunk, max(36, box.h - 150)
    hue = theme.red if sunk or danger > ALARMING else theme.blue
    if debt and not won:
        level = lerp(box.h - 16, line + 2, min(1.0, debt / limit))
        if sunk:
            level = lerp(level, RADIUS, ease_out(ui.motion.progress("sunk")))
        _draw_water(ui, box, hue.vivid, ui.motion.ease("water", level, 220, start=box.h))
    if not won:
        ui.line([(box.x + 6, box.y + line), (box.right - 6, box.y + line)], theme.red.vivid, 2, dash=5)
        if line > 70:
            mark = Box(box.x + 10, box.y + line - 23, box.w - 20, 20)
            chip(ui, ui.t("risk.limit_line", limit=limit), mark, theme.red, 12, "right")
    with ui.clip(box):
        ui.box(box.inset(-RADIUS / 2), None, RADIUS * 1.5, theme.background, RADIUS / 2)
    karma, owed = Box(box.x + 8, box.y + 5, box.w - 16, 25).columns(2, 8)
    # In steps of 20, since each number on the way must be rasterised.
    count = state.karma + 20 * int((ui.motion.ease("karma", state.karma, 250) - state.karma) / 20)
    words, ink = ui.t("risk.karma", karma=signed(count, ",")), theme.red.ink if count < 0 else theme.ink
    _plaque(ui, karma, "star-four-points", words, ink)
    words, ink = ui.t("risk.debt", debt=debt, limit=limit), hue.ink if debt else theme.muted
    _plaque(ui, owed.move(4 * shake(ui.motion.progress("interest")), 0), "waves", words, ink)


def _plaque(ui: Ui, box: Box, icon: str, text: str, colour: str) -> None:
    ui.box(box, ui.theme.surface, box.h / 2)
    ui.text((Icon(icon), " ", text), box.inset(6, 0), 16, colour, bold=True, align="centre")


def _draw_build(ui: Ui, x: float, bench: float, state: Workshop, slot: int, zoom: float, won: bool) -> None:
    """A build takes colour from the bottom up as it nears its payday, and leaps away when it pays."""
    build, timer, size = state.builds[slot], state.timers[slot], round((40 + 10 * slot) * zoom)
    icon, y = ICONS[build.id], bench - size / 2 + 3
    colour = build_hue(ui.theme, slot).vivid
    ui.icon(icon, x, y, size, colour if won else ui.theme.ink, alpha=1 if won else 0.14)
    if timer:
        done = (build.cycles - timer + 1) / build.cycles
        with ui.clip(Box(x - size, y + size / 2 - size * done, 2 * size, size * done)):
            ui.icon(icon, x + 4 * shake(ui.motion.progress(("late", slot))), y, size, colour)
    if (paid := ui.motion.progress(("paid", slot))) < 1:
        ui.icon(icon, x, y - 10 * ease_out(paid), size, colour, alpha=1 - paid)
        rising = Box.around(x, y - 14 * ease_out(paid), 84, 30)
        ui.box(rising, ui.theme.green.ink, 15)
        ui.text(f"+{build.payoff}", rising, 20, ui.theme.on_ink, bold=True, align="centre", floating=True)
