"""The workshop's scene. Debt is water, and it rises towards the red line."""

from functools import cache

from climb.games.risk.rules.workshop import Workshop
from climb.games.risk.view import art
from climb.games.risk.view.prompt import signed
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.motion import arc, ease_out, lerp, shake
from climb.ui.theme import Hue, Theme, mix
from climb.ui.typeset import Icon

WIDTH, HEIGHT, RADIUS = 366, 138, 16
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
"""The `peril` above which the water and the words turn red."""
_LIMIT_Y, _FLOOR_Y = 34, 130
_BENCH_X = (150, 220, 294)


def build_hue(theme: Theme, slot: int) -> Hue:
    return (theme.teal, theme.purple, theme.orange)[slot]


def peril(state: Workshop) -> float:
    """How near bankruptcy is, from 0 to 1. Debt that is not growing is no threat."""
    return (state.debt / state.rules.debt_limit) ** 3 if state.karma < 0 else 0.0


@cache
def _room(wall: str, wood: str, sky: str) -> str:
    floor = mix(wall, wood, 0.55)
    planks = "".join(f"M{x} 0V{HEIGHT - 16}" for x in range(46, WIDTH - 20, 46))
    return (
        f'<rect width="{WIDTH}" height="{HEIGHT}" rx="{RADIUS}" fill="{wall}"/>'
        f'<path d="{planks}" stroke="{mix(wall, wood, 0.18)}" stroke-width="1.5"/>'
        f'<path d="M0 122H{WIDTH}a16 16 0 0 1 -16 16H16a16 16 0 0 1 -16 -16Z" fill="{floor}"/>'
        f'<circle cx="30" cy="66" r="16" fill="{sky}" stroke="{wood}" stroke-width="3"/>'
        f'<path d="M14 66h32M30 50v32" stroke="{wood}" stroke-width="2"/>'
        f'<rect x="116" y="100" width="222" height="8" rx="3" fill="{wood}"/>'
        f'<path d="M128 106h7v22h-7ZM319 106h7v22h-7Z" fill="{mix(wood, art.NIGHT, 0.2)}"/>'
    )


def _draw_water(ui: Ui, box: Box, colour: str, level: float) -> None:
    """One drawing that slides up and down, since rasterising each level would miss frames."""
    waves = "q9.15 -5 18.3 0t18.3 0" * 10
    with ui.clip(box):
        water = f'<path d="M0 3{waves}V{HEIGHT}H0Z" fill="{colour}" fill-opacity="0.42"/>'
        ui.svg(water, box.move(0, level - 3), (WIDTH, HEIGHT))
    foot, r = box.cut_bottom(RADIUS)[0], RADIUS
    corners = f"M0 0a{r} {r} 0 0 0 {r} {r}H0ZM{WIDTH} 0a{r} {r} 0 0 1 {-r} {r}H{WIDTH}Z"
    ui.svg(f'<path d="{corners}" fill="{ui.theme.background}"/>', foot, (WIDTH, r))


def draw_flood(ui: Ui, box: Box, state: Workshop, sunk: int | None) -> None:
    """`sunk` is the debt that ended the run, if one did."""
    theme, limit, danger = ui.theme, state.rules.debt_limit, peril(state)
    wall = "#2c2739" if theme.dark else "#f8e9cf"
    ui.svg(_room(wall, "#b9773c", theme.blue.soft), box, (WIDTH, HEIGHT))
    mood = "dazed" if sunk else "scared" if danger > ALARMING else "calm"
    hop = 7 * arc(ui.motion.progress("cycle"))
    ui.svg(art.maker(mood), Box(box.x + 42, box.y + 54 - hop, 76, 76), art.FIGURE)
    for slot in range(len(state.builds)):
        _draw_build(ui, box.x + _BENCH_X[slot], box.y + 100, state, slot)

    debt = state.debt if sunk is None else sunk
    hue = theme.red if sunk or danger > ALARMING else theme.blue
    if debt:
        level = lerp(_FLOOR_Y - 8, _LIMIT_Y + 2, min(1.0, debt / limit))
        if sunk:
            level = lerp(level, RADIUS, ease_out(ui.motion.progress("sunk")))
        _draw_water(ui, box, hue.vivid, ui.motion.ease("water", level, 220, start=HEIGHT))
    ui.line([(box.x + 6, box.y + _LIMIT_Y), (box.right - 6, box.y + _LIMIT_Y)], theme.red.vivid, 2, dash=5)

    karma, owed = Box(box.x + 8, box.y + 5, box.w - 16, 25).columns(2, 8)
    # In steps of 20, since each number on the way must be rasterised.
    count = state.karma + 20 * int((ui.motion.ease("karma", state.karma, 250) - state.karma) / 20)
    words, ink = ui.t("risk.karma", karma=signed(count)), theme.red.ink if count < 0 else theme.ink
    _plaque(ui, karma, "star-four-points", words, ink)
    words, ink = ui.t("risk.debt", debt=debt, limit=limit), hue.ink if debt else theme.muted
    _plaque(ui, owed.move(4 * shake(ui.motion.progress("interest")), 0), "waves", words, ink)


def _plaque(ui: Ui, box: Box, icon: str, text: str, colour: str) -> None:
    ui.box(box, ui.theme.surface, box.h / 2)
    ui.text((Icon(icon), " ", text), box.inset(6, 0), 16, colour, bold=True, align="centre")


def _draw_build(ui: Ui, x: float, bench: float, state: Workshop, slot: int) -> None:
    """A build takes colour from the bottom up as it nears its payday, and leaps away when it pays."""
    build, timer, size = state.builds[slot], state.timers[slot], 40 + 10 * slot
    icon, y = ICONS[build.id], bench - size / 2 + 3
    colour = build_hue(ui.theme, slot).vivid
    ui.icon(icon, x, y, size, ui.theme.ink, alpha=0.1)
    if timer:
        done = (build.cycles - timer + 1) / build.cycles
        with ui.clip(Box(x - size, y + size / 2 - size * done, 2 * size, size * done)):
            ui.icon(icon, x + 4 * shake(ui.motion.progress(("late", slot))), y, size, colour)
    if (paid := ui.motion.progress(("paid", slot))) < 1:
        ui.icon(icon, x, y - 10 * ease_out(paid), size, colour, alpha=1 - paid)
        rising = Box.around(x, y - 14 * ease_out(paid), 84, 30)
        ui.box(rising, ui.theme.green.ink, 15)
        ui.text(f"+{build.payoff}", rising, 20, ui.theme.on_ink, bold=True, align="centre", floating=True)
