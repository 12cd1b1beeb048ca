"""Each policy's chance by slope, and the slope at which it collapses."""

from collections.abc import Sequence

from climb.games.climb.ai.solver.odds_grid import COLLAPSE, OddsGrid
from climb.games.climb.ai.solver.policies import ONE_NOTE, POLICIES
from climb.games.climb.game import SLOPES
from climb.games.climb.view.style import ICONS, hue
from climb.locales.numbers import chance_text
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.plot import AXIS_WIDTH, chance_axis, chance_y
from climb.ui.theme import Hue, Theme
from climb.ui.typeset import Icon
from climb.ui.widgets import panel

_ICONS = {"best": "star", "random": "dice-5", **{name: ICONS[kind] for name, kind in ONE_NOTE.items()}}
_BADGE = 10
_ROW = 23


def _hue(theme: Theme, policy: str) -> Hue:
    if policy in ONE_NOTE:
        return hue(theme, ONE_NOTE[policy])
    return theme.green if policy == "best" else theme.teal


def _collapse(curve: Sequence[float]) -> int | None:
    """The index of the first slope at which the policy loses more runs than it wins."""
    return next((index for index, chance in enumerate(curve) if chance < COLLAPSE), None)


def draw_curves(ui: Ui, box: Box, odds_grid: OddsGrid, slope: int, hand_size: int) -> None:
    curves = {policy: odds_grid.curve(policy, hand_size) for policy in POLICIES}
    key, chart = box.cut_bottom(_ROW * (len(POLICIES) + 1) + 10, 6)
    _draw_chart(ui, chart, curves, slope)
    panel(ui, key)
    header, *rows = key.inset(12, 5).rows(len(POLICIES) + 1)
    t, theme = ui.t, ui.theme
    _, now, falls = _cells(header)
    ui.text(t("lab.map.at", slope=slope / 10), now, 12, theme.muted, align="right")
    ui.text(t("lab.map.collapses"), falls, 12, theme.muted, align="right")
    for row, (policy, curve) in zip(rows, curves.items(), strict=True):
        name, now, falls = _cells(row)
        ink, chance, index = (
            _hue(theme, policy).ink,
            odds_grid.get(policy, slope, hand_size),
            _collapse(curve),
        )
        ui.text((Icon(_ICONS[policy]), "  ", t(f"lab.policy.{policy}")), name, 13, ink, bold=True)
        ui.text("…" if chance is None else chance_text(chance, fine=True), now, 13, align="right")
        if index is not None:
            ui.text(t("lab.map.from", slope=SLOPES[index] / 10), falls, 13, bold=True, align="right")
        else:
            words = t("lab.map.never") if len(curve) == len(SLOPES) else "…"
            ui.text(words, falls, 13, theme.muted, align="right")


def _cells(row: Box) -> tuple[Box, Box, Box]:
    name, rest = row.cut_left(124)
    return name, *rest.cut_left(90)


def _draw_chart(ui: Ui, box: Box, curves: dict[str, list[float]], slope: int) -> None:
    theme = ui.theme
    panel(ui, box)
    foot, area = box.inset(10, 6).cut_top(12)[1].cut_left(AXIS_WIDTH)[1].cut_right(8)[1].cut_bottom(16, 8)
    xs = [area.x + 6 + (area.w - 6) * index / (len(SLOPES) - 1) for index in range(len(SLOPES))]
    marker = ui.motion.ease("curve slope", xs[SLOPES.index(slope)], 120)
    ui.box(Box(marker - 7, area.y - 6, 14, area.h + 12), theme.accent.soft, 7)
    chance_axis(ui, area)
    for each, x in zip(SLOPES[::2], xs[::2], strict=True):
        ui.text(str(each / 10), Box.around(x, foot.cy, 30, foot.h), 12, theme.muted, align="centre")
    for policy, curve in curves.items():
        if len(curve) > 1:
            points = [(x, chance_y(area, chance)) for x, chance in zip(xs, curve, strict=False)]
            ui.line(points, _hue(theme, policy).vivid, 2.5, dash=0 if policy in ONE_NOTE else 3)
    placed: list[Box] = []
    for policy, curve in curves.items():
        # A badge names each curve: where it collapses, or failing that at the nearest free point.
        wanted = _collapse(curve)
        wanted = len(curve) - 1 if wanted is None else wanted
        for index in sorted(range(len(curve)), key=lambda index: abs(index - wanted)):
            badge = Box.around(xs[index], chance_y(area, curve[index]), 2 * _BADGE - 2)
            if not any(badge.overlap(other) for other in placed):
                placed.append(badge)
                ui.circle(badge.cx, badge.cy, _BADGE, _hue(theme, policy).ink, theme.surface, 1.5)
                ui.icon(_ICONS[policy], badge.cx, badge.cy, 12, theme.on_ink)
                break
