"""The displays of the run's numbers: the phase's progress and a round's plan."""

from climb.games.merge import wording
from climb.games.merge.rules.schedule import round_plan
from climb.games.merge.rules.state import Phase, Setup, State
from climb.games.merge.view.palette import ALARM, BRASS, CHALK, DEEP, HAZE, MINT
from climb.games.merge.view.style import ENERGY, ICONS
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.painter import Painter, steady
from climb.ui.theme import Colour
from climb.ui.typeset import Content, Icon
from climb.ui.widgets import meter, panel

PLAN_HEIGHT = 122
_FEW_STEPS = 3


def draw_progress(ui: Ui, box: Box, run: State, output: int) -> None:
    """On the dark scoreboard. `output` is the phase's, as far as the count has got."""
    phase = run.phase
    counters, left = box.cut_right(112, 10)
    _draw_counters(ui, counters, run.steps, run.energy)
    bar, figures = left.cut_bottom(9, 1)
    _draw_output(ui, figures, output, phase.target)
    share = ui.motion.ease(("share", phase.round, phase.number), min(1, output / phase.target), 200)
    meter(ui, bar, share, MINT if output >= phase.target else BRASS, DEEP)


@steady
def draw_round(ui: Painter, box: Box, setup: Setup, growth: int, round_number: int, current: int) -> None:
    name, pips = box.cut_top(box.h - 20)
    goal = setup.ruleset.winning_rounds
    title = ui.t(
        "merge.play.round_of" if round_number <= goal > 1 else "merge.play.round",
        round=round_number,
        goal=goal,
    )
    ui.text((title, Icon("chevron-right", ui.theme.muted)), name, 14, bold=True)
    plan = round_plan(setup, growth, round_number)
    for pip, phase in zip(pips.columns(len(plan), 3), plan, strict=True):
        _draw_pip(ui, pip, phase, current)


@steady
def _draw_output(ui: Painter, box: Box, output: int, target: int) -> None:
    goal = ui.t("merge.play.target", target=wording.output(target))
    room = box.cut_right(ui.text_width(goal, 14) + 8)[1]
    taken = ui.text(wording.output(output), room, min(34, round(box.h * 0.8)), CHALK, bold=True)
    ui.text(goal, box.cut_left(taken.w, 6)[1].move(0, taken.h * 0.14), 14, HAZE)


@steady
def _draw_counters(ui: Painter, box: Box, steps: int, energy: int) -> None:
    counters: tuple[tuple[str, Colour, Content, int], ...] = (
        ("steps", ALARM if steps <= _FEW_STEPS else CHALK, str(steps), 24),
        ("energy", BRASS, (Icon(ENERGY), str(energy)), 17),
    )
    for cell, (name, ink, value, size) in zip(box.columns(2, 4), counters, strict=True):
        ui.box(cell, DEEP, 9)
        label, figure = Box.around(cell.cx, cell.cy, cell.w - 2, 42).cut_bottom(15)
        ui.text(value, figure, size, ink, bold=True, align="centre")
        ui.text(ui.t(f"merge.play.{name}"), label, 12, HAZE, align="centre")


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
    """A round's phases, with their targets and their steps or anomaly."""
    theme = ui.theme
    plan = round_plan(run.setup, run.growth, round_number)
    for cell, phase in zip(box.grid(3, 2, 6), plan, strict=False):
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
