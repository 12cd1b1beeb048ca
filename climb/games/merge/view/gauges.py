"""The displays of the run's numbers: the phase's progress, the last move's factors, and a round's plan."""

from climb.games.merge import wording
from climb.games.merge.content import PHASES
from climb.games.merge.schedule import scheduled
from climb.games.merge.state import Phase, Run
from climb.games.merge.view.style import ENERGY, ICONS
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.typeset import Content, Icon, Span
from climb.ui.widgets import meter, panel

PLAN_HEIGHT = 104
_FEW_STEPS = 3


def _phases_of(run: Run, round_number: int) -> list[Phase]:
    return [scheduled(run.setup, run.growth, (round_number - 1) * PHASES + index) for index in range(PHASES)]


def draw_progress(ui: Ui, box: Box, run: Run) -> None:
    theme, phase = ui.theme, run.phase
    counters, left = box.inset(10, 7).cut_right(112, 10)
    title, rest = left.cut_top(20)
    pips, name = title.cut_right(PHASES * 24 - 3, 4)
    ui.text(ui.t("merge.play.round", round=phase.round), name, 14, bold=True)
    for pip, other in zip(pips.columns(PHASES, 3), _phases_of(run, phase.round), strict=True):
        _draw_pip(ui, pip, other, phase.number)

    bar, figures = rest.cut_bottom(8, 2)
    shown = ui.motion.count(("output", phase.round, phase.number), run.output)
    target = f" / {wording.output(phase.target)}"
    room = figures.cut_right(ui.text_width(target, 14) + 1)[1]
    taken = ui.text(wording.output(shown), room, 22, bold=True)
    ui.text(target, figures.cut_left(taken.w)[1].move(0, 2), 14, theme.muted)
    share = ui.motion.ease(("share", phase.round, phase.number), min(1, run.output / phase.target), 250)
    meter(ui, bar, share, theme.green.vivid if run.output >= phase.target else theme.accent.vivid)

    steps, energy = counters.columns(2, 4)
    hue = theme.red if run.steps <= _FEW_STEPS else theme.accent
    for cell, colours, value, label in (
        (steps, hue, str(run.steps), "merge.play.steps"),
        (energy, theme.gold, (Icon(ENERGY), str(run.energy)), "merge.play.energy"),
    ):
        ui.box(cell, colours.soft, 10)
        size = 24 if cell is steps else 17
        ui.text(
            value, Box(cell.x + 2, cell.y + 7, cell.w - 4, 28), size, colours.ink, bold=True, align="centre"
        )
        ui.text(ui.t(label), Box(cell.x, cell.y + 37, cell.w, 16), 12, colours.ink, align="centre")


def _draw_pip(ui: Ui, box: Box, phase: Phase, current: int) -> None:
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


def draw_factors(ui: Ui, box: Box, run: Run) -> None:
    """The formula, filled in for the last move."""
    theme, factors = ui.theme, run.last.factors()
    del factors["base"], factors["output"]
    cells = [("base", str(run.last.base), theme.ink if run.last.base else theme.muted, 44)]
    for name, value in factors.items():
        colour = theme.accent.ink if value > 1 else theme.red.ink if value < 1 else theme.muted
        cells.append((name, wording.factor(100 * value), colour, 48 if name in ("chain", "global") else 62))
    result = f"→ {wording.output(run.last.output)}"
    cells.append(("output", result, theme.green.ink if run.last.output else theme.muted, 90))
    ui.box(box, theme.sunken, 12)
    x = box.x + 6
    for name, text, colour, width in cells:
        ui.text(text, Box(x, box.y + 3, width, 19), 15, colour, bold=True, align="centre")
        label = ui.t(f"merge.factor.{name}", scale=wording.SHOWN_OUTPUT)
        ui.text(label, Box(x, box.y + 21, width, 14), 12, theme.muted, align="centre")
        x += width


def draw_plan(ui: Ui, box: Box, run: Run, round_number: int) -> None:
    """A round's six phases, with their targets and their steps or anomaly."""
    theme = ui.theme
    for cell, phase in zip(box.grid(3, 2, 6), _phases_of(run, round_number), strict=True):
        hue = theme.red if phase.anomaly else theme.neutral
        panel(ui, cell, hue.soft if phase.anomaly else None, 10)
        if phase[:2] == run.phase[:2]:
            ui.box(cell, None, 10, theme.accent.ink, 2)
        top, bottom = cell.inset(8, 6).rows(2)
        heading: Content = (Span(f"{phase.number}  ", hue.ink), Span(wording.output(phase.target), bold=True))
        ui.text(heading, top, 14)
        steps = ui.t("merge.play.step_count", count=phase.steps + run.build.perks.steps)
        ui.text(ui.t(f"merge.name.{phase.anomaly}") if phase.anomaly else steps, bottom, 12, hue.ink)
