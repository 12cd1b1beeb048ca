"""The end screen's review: the run plotted against the best policy, and what greed and caution cost."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from climb.core.game import Event
from climb.games.risk.ai.policy.review import Fault, Review, Step, Verdict
from climb.games.risk.game import State
from climb.games.risk.rules.expedition import SECOND, Ambushed, Expedition, TimeUp, wait_ticks
from climb.games.risk.rules.workshop import Bankrupted, Workshop
from climb.games.risk.view.offers import move_name
from climb.games.risk.view.prompt import signed
from climb.locales import Catalogue
from climb.ui.frame import Column, Ui
from climb.ui.geometry import Box
from climb.ui.typeset import Icon
from climb.ui.widgets import figure, meter, panel

NEGLIGIBLE = 0.01
"""A cost below this is within the policy's own error."""

Point = tuple[float, float]


class Axes(NamedTuple):
    box: Box
    end: float
    low: float
    high: float

    def place(self, point: Point) -> Point:
        box, (x, y) = self.box, point
        across, up = min(1.0, x / self.end), (y - self.low) / (self.high - self.low)
        return box.x + box.w * across, box.bottom - box.h * up


def draw_wait(ui: Ui, box: Box, progress: float) -> None:
    panel(ui, box)
    words = Box.around(box.cx, box.cy - 14, box.w - 24, 20)
    ui.text(ui.t("risk.end.solving"), words, 13, ui.theme.muted, align="centre")
    meter(ui, Box.around(box.cx, box.cy + 12, 180, 6), progress, ui.theme.accent.vivid)


def draw_review(ui: Ui, box: Box, review: Review) -> None:
    t, theme, column = ui.t, ui.theme, Column(box)
    _draw_plot(ui, column.take(206, gap=6), review)
    faults: list[Fault] = ["greed", "caution"]
    if isinstance(review.rival[0].before, Expedition):
        faults.append("delay")
    for fault, cell in zip(faults, column.take(50, gap=6).columns(len(faults), 6), strict=True):
        points = round(100 * review.cost(fault))
        value = t("risk.end.points", count=points)
        figure(ui, cell, t(f"risk.end.{fault}"), value, theme.red.ink if points >= 5 else None)
    note = column.take(47)
    panel(ui, note, radius=12)
    ui.text(_lesson(t, review), note.inset(10, 2), 13, wrap=True)


def _lesson(t: Catalogue, review: Review) -> str:
    worst = max(review.verdicts, key=lambda verdict: verdict.cost, default=None)
    if worst is None or worst.cost < NEGLIGIBLE:
        outcome = review.played[-1].after.outcome
        return t("risk.end.flawless" if outcome and outcome.won else "risk.end.unlucky")
    state, points = worst.state, t("risk.end.points", count=round(100 * worst.cost))
    if isinstance(state, Workshop):
        played, better = move_name(t, state, worst.action), move_name(t, state, worst.better)
        return t("risk.end.lesson.cycle", cycle=state.cycle, played=played, better=better, points=points)
    kind = "banked" if worst.action == "bank" else worst.fault
    ticks = (wait_ticks(worst.better) or 0) if kind == "greed" else 0
    return t(f"risk.end.lesson.{kind}", second=(state.tick + ticks) // SECOND, points=points)


def _point(state: State) -> Point:
    if isinstance(state, Workshop):
        return state.elapsed + state.bankrupt, state.score
    return state.tick / SECOND, state.banked + state.unbanked


def _course(steps: Sequence[Step]) -> Iterator[Point]:
    yield _point(steps[0].before)
    for before, _, events, after in steps:
        if isinstance(before, Expedition) and isinstance(after, Expedition):
            yield from _on_the_way(before, events, after)
        yield _point(after)


def _on_the_way(before: Expedition, events: Sequence[Event], after: Expedition) -> Iterator[Point]:
    """Within one move: the haul's curve, on which the plot's marks lie, and the drop if it is lost."""
    stop = next((event.tick for event in events if isinstance(event, Ambushed)), after.tick)
    if before.heading == "out":
        for ticks in range(SECOND, stop - before.tick, SECOND):
            yield _point(before.pass_safely(ticks))
    if lost := sum(event.lost for event in events if isinstance(event, Ambushed | TimeUp)):
        yield stop / SECOND, after.banked + lost
        yield stop / SECOND, after.banked


def _better_moment(verdict: Verdict) -> Point | None:
    """Where the policy, in the player's place, would have turned for the bank or taken a loan."""
    state = verdict.state
    if isinstance(state, Workshop):
        return _point(state) if verdict.better.startswith("borrow") else None
    if state.heading != "out" or wait_ticks(verdict.action) is None:
        return None
    return _point(state.pass_safely(wait_ticks(verdict.better) or 0))


def _draw_plot(ui: Ui, box: Box, review: Review) -> None:
    theme, start = ui.theme, review.rival[0].before
    scenario = "expedition" if isinstance(start, Expedition) else "workshop"
    end = start.rules.ticks // SECOND if isinstance(start, Expedition) else start.rules.cycles
    target = start.rules.target
    yours, rival = list(_course(review.played)), list(_course(review.rival))
    better = [point for point in map(_better_moment, review.verdicts) if point]
    heights = [y for _, y in (*yours, *rival, *better)]
    panel(ui, box)
    legend, area = box.inset(10, 6).cut_top(34, 8)
    _draw_legend(ui, legend, scenario, review.rival[-1].after.score)
    axes = _draw_axes(ui, area, scenario, end, target, heights)

    ui.line([axes.place(point) for point in rival], theme.muted, 1.5, dash=3)
    for before, action, _, after in review.rival:
        if action.startswith(("borrow", "bank")):
            ui.circle(*axes.place(_point(after if action == "bank" else before)), 3.5, theme.muted)
    ui.line([axes.place(point) for point in yours], theme.accent.vivid, 2.5)
    for point in better:
        ui.icon("rhombus", *axes.place(point), 12, theme.gold.vivid)
    for _, _, events, after in review.played:
        if any(isinstance(event, Ambushed | Bankrupted) for event in events):
            ui.icon("close-thick", *axes.place(_point(after)), 14, theme.red.ink)


def _draw_axes(ui: Ui, box: Box, scenario: str, end: int, target: int, heights: Sequence[float]) -> Axes:
    theme = ui.theme
    ticks, area = box.cut_bottom(15, 6)
    labels, area = area.cut_left(47 if target > 999 else 29, 4)
    axes = Axes(area.cut_right(6)[1], end, min(0, *heights), max(target * 1.05, *heights))
    for level, colour in (0, theme.line), (target, theme.green.vivid):
        x, y = axes.place((0, level))
        ui.box(Box(x, y - 0.75, axes.box.w, 1.5), colour)
        ui.text(f"{level:,}", Box(labels.x, y - 8, labels.w - 3, 16), 12, theme.muted, align="right")
    for moment in range(0, end, end // 3):
        place = Box.around(axes.place((moment, 0))[0], ticks.cy, 30, 15)
        ui.text(str(moment), place, 12, theme.muted, align="centre")
    last = ui.t(f"risk.end.axis.{scenario}", end=end)
    ui.text(last, ticks.cut_right(70)[0], 12, theme.muted, align="right")
    return axes


def _draw_legend(ui: Ui, box: Box, scenario: str, rival_score: int) -> None:
    t, theme = ui.t, ui.theme
    entries = (
        (Icon("minus", theme.accent.vivid), t("risk.end.you")),
        (Icon("circle-medium", theme.muted), t(f"risk.end.rival.{scenario}", score=signed(rival_score))),
        (Icon("close-thick", theme.red.ink), t(f"risk.end.loss.{scenario}")),
        (Icon("rhombus", theme.gold.vivid), t(f"risk.end.better.{scenario}")),
    )
    cells = [cell for row in box.rows(2) for cell in row.cut_left(84)]
    for (icon, text), cell in zip(entries, cells, strict=True):
        ui.text((icon, " ", text), cell, 12, theme.muted)
