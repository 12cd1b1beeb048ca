"""The displays of the run's numbers: the phase's progress and a round's plan."""

from climb.games.merge import wording
from climb.games.merge.rules.schedule import round_plan
from climb.games.merge.rules.state import Phase, Setup, State
from climb.games.merge.view.style import ENERGY, ICONS
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.painter import Painter, steady
from climb.ui.theme import Hue
from climb.ui.typeset import Content, Icon
from climb.ui.widgets import meter, panel

PLAN_HEIGHT = 122
_FEW_STEPS = 3
_COUNT_STEPS = 4


def draw_progress(ui: Ui, box: Box, run: State) -> None:
    theme, phase = ui.theme, run.phase
    counters, left = box.inset(10, 7).cut_right(112, 10)
    title, rest = left.cut_top(20)
    _draw_round(ui, title, run.setup, run.growth, phase.round, phase.number)
    _draw_counters(ui, counters, run.steps, run.energy)
    bar, figures = rest.cut_bottom(8, 2)
    # Each number on the way is rasterised, so the count takes only a few steps.
    counted = ui.motion.ease(("output", phase.round, phase.number), run.output, 250)
    stride = max(1, run.last.output // _COUNT_STEPS)
    _draw_output(
        ui, figures, max(0, run.output - round((run.output - counted) / stride) * stride), phase.target
    )
    share = ui.motion.ease(("share", phase.round, phase.number), min(1, run.output / phase.target), 250)
    meter(ui, bar, share, theme.green.vivid if run.output >= phase.target else theme.accent.vivid)


@steady
def _draw_round(ui: Painter, box: Box, setup: Setup, growth: int, round_number: int, current: int) -> None:
    pips, name = box.cut_right(setup.ruleset.phases * 24 - 3, 4)
    title = ui.t("merge.play.round", round=round_number)
    ui.text((title, Icon("chevron-right", ui.theme.muted)), name, 14, bold=True)
    for pip, phase in zip(
        pips.columns(setup.ruleset.phases, 3), round_plan(setup, growth, round_number), strict=True
    ):
        _draw_pip(ui, pip, phase, current)


@steady
def _draw_output(ui: Painter, box: Box, output: int, target: int) -> None:
    goal = f" / {wording.output(target)}"
    taken = ui.text(wording.output(output), box.cut_right(ui.text_width(goal, 14) + 1)[1], 22, bold=True)
    rest, named = box.cut_left(taken.w)[1].move(0, 2), f"{goal} {ui.t('merge.factor.output')}"
    ui.text(named if ui.text_width(named, 14) < rest.w else goal, rest, 14, ui.theme.muted)


@steady
def _draw_counters(ui: Painter, box: Box, steps: int, energy: int) -> None:
    theme = ui.theme
    counters: tuple[tuple[str, Hue, Content, int], ...] = (
        ("steps", theme.red if steps <= _FEW_STEPS else theme.accent, str(steps), 24),
        ("energy", theme.gold, (Icon(ENERGY), str(energy)), 17),
    )
    for cell, (name, hue, value, size) in zip(box.columns(2, 4), counters, strict=True):
        ui.box(cell, hue.soft, 10)
        ui.text(value, Box(cell.x + 2, cell.y + 7, cell.w - 4, 28), size, hue.ink, bold=True, align="centre")
        ui.text(ui.t(f"merge.play.{name}"), Box(cell.x, cell.y + 37, cell.w, 16), 12, hue.ink, align="centre")


def _draw_pip(ui: Painter, box: Box, phase: Phase, current: int) -> None:
    theme = ui.theme
    hue = theme.green if phase.number < current else theme.red if phase.anomaly else theme.neutral
    fill, ink = hue.soft, hue.ink
    if phase.number == current:
        fill, ink = (hue if phase.anomaly else theme.accent).ink, theme.on_ink
    ui.box(box, fill, 6)
    if phase.number < current or phase.anomaly:
        ui.icon("check" if phase.number < current else ICONS[str(phase.anomaly)], box.cx, box.cy, 14, ink)
    else:
        ui.text(str(phase.number), box, 12, ink, bold=True, align="centre")


def draw_plan(ui: Ui, box: Box, run: State, round_number: int) -> None:
    """A round's six phases, with their targets and their steps or anomaly."""
    theme = ui.theme
    for cell, phase in zip(box.grid(3, 2, 6), round_plan(run.setup, run.growth, round_number), strict=True):
        hue = theme.red if phase.anomaly else theme.neutral
        panel(ui, cell, hue.soft if phase.anomaly else None, 10)
        steps = phase.steps + run.build.perks.steps
        if (phase.round, phase.number) == (run.phase.round, run.phase.number):
            ui.box(cell, None, 10, theme.accent.ink, 2)
            steps = run.phase.steps
        detail: Content = ui.t("merge.play.step_count", count=steps)
        if phase.anomaly:
            detail = (Icon(ICONS[phase.anomaly]), " ", ui.t(f"merge.name.{phase.anomaly}"))
        name, target, bottom = cell.inset(4, 3).rows(3)
        ui.text(ui.t("merge.round.target", phase=phase.number), name, 12, hue.ink, align="centre")
        ui.text(wording.output(phase.target), target, 14, bold=True, align="centre")
        ui.text(detail, bottom, 12, hue.ink, align="centre")
