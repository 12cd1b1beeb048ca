"""A finished review's graph, as a slider over the run."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from climb.lab.review.analysis import Review
from climb.lab.review.ledger import Stretch
from climb.lab.review.report import span_text
from climb.locales.numbers import loss_text
from climb.shell.review.cursor import Place
from climb.shell.review.curve import Curve, curve_of, draw_curve, place_of
from climb.ui.controls import Drag, Notches
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.plot import AXIS_WIDTH
from climb.ui.widgets import panel


@lru_cache(maxsize=2)
def _curve(stretch: Stretch, unplaced: float) -> Curve:
    """`unplaced` changes when a deep review revises a decision."""
    return curve_of(stretch)


def draw_frame(ui: Ui, box: Box, title: str) -> Box:
    """A panel with a title. It gives the area for the curve."""
    panel(ui, box)
    head, rest = box.inset(12, 8).cut_top(18, 12)
    ui.text(title, head, 13, bold=True, ellipsis=True)
    return rest.cut_left(AXIS_WIDTH)[1].cut_bottom(6)[1]


def draw_graph(
    ui: Ui,
    box: Box,
    review: Review[Any],
    stretch: Stretch,
    target_id: str,
    stops: Sequence[Place],
    notches: Notches,
    labelled: bool = True,
) -> None:
    curve, t = _curve(stretch, stretch.unplaced), ui.t
    if labelled:
        title = span_text(review, stretch, t)
        if curve.unit:
            title = t("review.given_up", lost=loss_text(curve.unit, curve.lost, t))
        area = draw_frame(ui, box, title)
    else:
        panel(ui, box, radius=10)
        area = box.inset(8, 7)
    draw_curve(ui, area, curve, labelled)
    if not stops:
        return
    first, last = curve.known[0].at, curve.known[-1].at

    def drag(moment: Drag) -> None:
        if moment.phase != "cancel":
            at = first + (last - first) * min(1.0, max(0.0, (moment.x - area.x) / area.w))
            nearest = min(range(len(stops)), key=lambda number: abs(place_of(*stops[number]) - at))
            ui.controls.activate(target_id, nearest)

    ui.control(target_id, t("review.choose"), box, on_drag=drag, notches=notches, radius=14)
    x = ui.motion.ease(("graph cursor", target_id), curve.x(area, place_of(*stops[notches.current])), 120)
    ui.box(Box(x - 1, area.y - 3, 2, area.h + 6), ui.theme.accent.ink, 1)
