"""The expedition's instruments: the bank, the clock, the haul and the chance of an ambush."""

from climb.games.risk.rules.expedition import CERTAIN, ONE, SECOND, Expedition
from climb.games.risk.view.animations import LAST_SECONDS
from climb.games.risk.view.trail import AFRAID, UNEASY, danger_level
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.painter import Painter, steady
from climb.ui.theme import Hue, Theme, mix
from climb.ui.typeset import Icon, Span
from climb.ui.widgets import meter, panel

GAUGE_TICKS, PROMPT_TICKS = 6, 12


class Readings:
    """The moment that each display of running numbers shows.

    Changing them on every frame could not be read. They take turns, too, since new text is the dearest
    thing in a frame.
    """

    def __init__(self, state: Expedition) -> None:
        self.haul = self.danger = self.prompt = state

    def catch_up(self, state: Expedition) -> None:
        if self.danger is not self.haul:
            self.danger = self.haul
        elif self.prompt.tick <= min(self.haul.tick, state.tick - PROMPT_TICKS):
            self.prompt = state
        elif state.tick - self.haul.tick >= GAUGE_TICKS:
            self.haul = state


def draw_bank(ui: Ui, box: Box, state: Expedition) -> tuple[float, float]:
    """Returns the point at which the banked part of the bar ends."""
    filled = ui.motion.ease("vault", state.banked / state.rules.target, 700)
    return _draw_bank(ui, box, state, filled)


@steady
def _draw_bank(ui: Painter, box: Box, state: Expedition, banked: float) -> tuple[float, float]:
    theme, target = ui.theme, state.rules.target
    clock, store = box.cut_right(78, 6)
    panel(ui, store, radius=12)
    words, bar = store.inset(10, 5).cut_top(20, 3)
    bar = bar.cut_top(8)[0]
    ui.text((Icon("bank", theme.green.ink), " ", ui.t("risk.banked")), words, 13, theme.muted)
    total = (Span(f"{state.banked:,}", theme.green.ink, True), f" / {target:,}")
    ui.text(total, words, 15, theme.muted, align="right")
    meter(ui, bar, (state.banked + state.unbanked) / target, mix(theme.gold.vivid, theme.surface, 0.5))
    if banked:
        ui.box(bar._replace(w=max(bar.h, bar.w * min(1.0, banked))), theme.green.vivid, bar.h / 2)

    seconds = state.seconds_left
    urgent = seconds <= LAST_SECONDS
    panel(ui, clock, theme.red.soft if urgent else None, 12)
    left = (Icon("timer-outline"), " ", ui.t("risk.seconds", seconds=seconds))
    ui.text(left, clock.inset(4), 16, theme.red.ink if urgent else None, bold=True, align="centre")
    return bar.x + bar.w * min(1.0, state.banked / target), bar.cy


@steady
def draw_haul(ui: Painter, haul: Box, state: Expedition) -> None:
    theme, t, risk = ui.theme, ui.t, state.risk / ONE
    panel(ui, haul, theme.gold.soft if state.haul else None, 12)
    label, value, formula = _lines(haul)
    ui.text(t("risk.unbanked"), label, 12, theme.muted)
    ui.icon("sack", haul.right - 22, haul.y + 22, 26, theme.gold.vivid if state.haul else theme.line)
    ui.text(f"{state.unbanked:,}", value, 22, theme.gold.ink if state.haul else theme.muted, bold=True)
    key = "risk.xp_homeward" if state.heading == "home" else "risk.xp_formula"
    ui.text(t(key, risk=risk, ticks=SECOND), formula, 12, theme.muted)


@steady
def draw_danger(ui: Painter, danger: Box, state: Expedition, throb: int) -> None:
    """`throb` swells the heart, from 0 to 2."""
    theme, t, rules, risk, fear = ui.theme, ui.t, state.rules, state.risk / ONE, danger_level(state)
    hue = _danger_hue(theme, fear, state.cover > 0)
    panel(ui, danger, hue.soft if fear > UNEASY else None, 12)
    label, value, formula = _lines(danger)
    in_camp = state.heading == "camp"
    ui.text(t("risk.chance_outside" if in_camp else "risk.chance"), label, 12, theme.muted)
    icon = "shield" if in_camp or state.cover else "heart"
    ui.icon(icon, danger.right - 22, danger.y + 22, 24 + 4 * throb, hue.vivid)
    ui.text(f"{state.ambush_chance / CERTAIN:.1%}", value, 22, hue.ink, bold=True)
    key = "risk.chance_formula_rested" if state.cover else "risk.chance_formula"
    working = t(key, risk=risk, divisor=rules.ambush_divisor, rest=rules.cover_divisor)
    ui.text(working, formula, 12, theme.muted)


def _danger_hue(theme: Theme, fear: float, rested: bool) -> Hue:
    if fear > UNEASY:
        return theme.red if fear > AFRAID else theme.orange
    return theme.teal if rested else theme.green


def _lines(box: Box) -> tuple[Box, Box, Box]:
    x, w = box.x + 10, box.w - 16
    return Box(x, box.y + 4, w - 30, 15), Box(x, box.y + 18, w - 30, 26), Box(x, box.y + 43, w, 15)
