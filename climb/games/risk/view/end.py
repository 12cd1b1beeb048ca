"""The end screen's chart: what the player held, from start to end, against the target."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from climb.core.game import Event
from climb.core.session import Session
from climb.games.risk.game import State
from climb.games.risk.rules.expedition import SECOND, Ambushed, Expedition, TimeUp
from climb.games.risk.rules.workshop import Bankrupted, Workshop
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.typeset import Icon
from climb.ui.widgets import panel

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


class Course(NamedTuple):
    start: State
    points: list[Point]
    disasters: list[Point]


def _point(state: State) -> Point:
    if isinstance(state, Workshop):
        return state.elapsed + state.bankrupt, state.score
    return state.tick / SECOND, state.banked + state.unbanked


def course_of(played: Session[State]) -> Course:
    session = Session(played.game, played.seed, played.start_params)
    course = Course(session.state, [_point(session.state)], [])
    for action in played.actions:
        before, events, after = session.state, session.apply(action), session.state
        if isinstance(before, Expedition) and isinstance(after, Expedition):
            course.points.extend(_points_within_move(before, events, after))
        course.points.append(_point(after))
        for event in events:
            if isinstance(event, Ambushed):  # its move goes on through the time that it costs
                course.disasters.append((event.tick / SECOND, _point(after)[1]))
            elif isinstance(event, Bankrupted):
                course.disasters.append(_point(after))
    return course


def _points_within_move(before: Expedition, events: Sequence[Event], after: Expedition) -> Iterator[Point]:
    """Within one move: the haul's curve, and the drop if it is lost."""
    stop = next((event.tick for event in events if isinstance(event, Ambushed)), after.tick)
    if before.heading == "out":
        for ticks in range(SECOND, stop - before.tick, SECOND):
            yield _point(before.pass_safely(ticks))
    if lost := sum(event.lost for event in events if isinstance(event, Ambushed | TimeUp)):
        yield stop / SECOND, after.banked + lost
        yield stop / SECOND, after.banked


def draw_course(ui: Ui, box: Box, course: Course) -> None:
    theme, start = ui.theme, course.start
    scenario = "expedition" if isinstance(start, Expedition) else "workshop"
    end = start.rules.ticks // SECOND if isinstance(start, Expedition) else start.rules.cycles
    panel(ui, box)
    legend, area = box.inset(10, 6).cut_top(20, 10)
    you, loss = Icon("minus", theme.accent.vivid), Icon("close-thick", theme.red.ink)
    words = (you, " ", ui.t("risk.end.you"), "    ", loss, " ", ui.t(f"risk.end.loss.{scenario}"))
    ui.text(words, legend, 13, theme.muted)
    axes = _draw_axes(ui, area, scenario, end, start.rules.target, [y for _, y in course.points])
    ui.line([axes.place(point) for point in course.points], theme.accent.vivid, 2.5)
    for point in course.disasters:
        ui.icon("close-thick", *axes.place(point), 14, theme.red.ink)


def _draw_axes(ui: Ui, box: Box, scenario: str, end: int, target: int, heights: Sequence[float]) -> Axes:
    theme = ui.theme
    ticks, area = box.cut_bottom(15, 6)
    labels, area = area.cut_left(47 if target > 999 else 29, 4)
    axes = Axes(area.cut_right(6)[1], end, min(0, *heights), max(target * 1.05, *heights))
    for level, colour in (0, theme.line), (target, theme.green.vivid):
        x, y = axes.place((0, level))
        ui.box(Box(x, y - 0.75, axes.box.w, 1.5), colour)
        ui.text(f"{level:,}", Box(labels.x, y - 8, labels.w - 3, 16), 12, theme.muted, align="right")
    for moment in range(0, end - end // 6, max(1, end // 3)):
        place = Box.around(axes.place((moment, 0))[0], ticks.cy, 30, 15)
        ui.text(str(moment), place, 12, theme.muted, align="centre")
    last = ui.t(f"risk.end.axis.{scenario}", end=end)
    ui.text(last, ticks.cut_right(70)[0], 12, theme.muted, align="right")
    return axes
