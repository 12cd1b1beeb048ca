"""A run's graph. Luck slopes the chance, and a choice or a dial drops it on the spot.

Where the chance stays flat, the graph counts down what was given up in the game's unit instead.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from climb.core.advisor import Unit
from climb.lab.review.grades import ERRORS, Grade
from climb.lab.review.ledger import Decision, Stretch
from climb.locales.numbers import amount_text
from climb.shell.review.style import grade_hue, total_hue
from climb.ui.geometry import Box
from climb.ui.painter import Painter, steady
from climb.ui.plot import chance_axis, chance_y
from climb.ui.shapes import dot, faint, shape, stroke

_LEAST_DROP = 0.005


class Point(NamedTuple):
    at: float
    """The place in the run's actions."""
    height: float
    """From 0 to 1."""
    cause: str = "luck"
    """What led here from the point before."""
    grade: Grade | None = None


class Curve(NamedTuple):
    known: tuple[Point, ...]
    rough: tuple[Point, ...] = ()
    """What follows while the review is still being worked out."""
    unit: Unit | None = None
    """None for a curve of chances."""
    lost: float = 0.0
    """In the unit, over the whole curve."""

    def x(self, box: Box, at: float) -> float:
        first, last = (self.known or self.rough)[0].at, (self.rough or self.known)[-1].at
        return box.x + box.w * min(1.0, max(0.0, (at - first) / max(1.0, last - first)))


def place_of(index: int, begun: Sequence[str] = ()) -> float:
    """The parts of one move share its index, so they crowd toward the next."""
    return index + 1 - 1 / (1 + len(begun) / 3)


def _place(decision: Decision) -> float:
    return place_of(decision.index, decision.begun)


def curve_of(stretch: Stretch, rough: Sequence[tuple[int, float]] = (), length: int = 0) -> Curve:
    """`rough` and the run's `length` are for a stretch that is not whole yet."""
    decisions = stretch.decisions
    points = [Point(_place(decisions[0]) - 1 if decisions else 0, stretch.start)]
    for decision in decisions:
        at, chance = _place(decision), decision.best.chance
        # Luck and a dial can come in either order, so only the chances on both sides of them are known.
        points.append(Point(at, chance, "dials" if abs(decision.dials) > abs(decision.luck) else "luck"))
        if decision.cost >= _LEAST_DROP or decision.is_error:
            points.append(Point(at, decision.played.chance, "choices", decision.grade))
    if length:
        later = [Point(*point) for point in rough if point[0] > points[-1].at]
        return Curve(tuple(points), (points[-1], *later) if rough else (Point(length, points[-1].height),))
    points.append(Point(points[-1].at + 1, stretch.end))
    given_up = stretch.given_up
    return _losses(stretch, *given_up, points[0].at, points[-1].at) if given_up else Curve(tuple(points))


def _losses(stretch: Stretch, unit: Unit, total: float, start: float, end: float) -> Curve:
    lost, points = 0.0, [Point(start, 1.0)]
    for decision in stretch.decisions:
        loss = decision.played.loss * (decision.unit.key == unit.key)
        if loss or decision.is_error:
            points.append(Point(_place(decision), 1 - lost / total))
            lost += loss
            points.append(Point(_place(decision), max(0.0, 1 - lost / total), "choices", decision.grade))
    return Curve((*points, Point(end, 0.0)), (), unit, total)


@steady
def draw_curve(ui: Painter, box: Box, curve: Curve, labelled: bool = True) -> None:
    theme, inner = ui.theme, Box(5, 5, box.w, box.h)
    if curve.unit is None:
        chance_axis(ui, box, labelled=labelled)
    else:
        chance_axis(ui, box, (0, 1), labelled, ("−" + amount_text(curve.lost), "0"))

    def spot(point: Point) -> tuple[float, float]:
        return round(curve.x(inner, point.at), 1), round(chance_y(inner, point.height), 1)

    def path(points: Sequence[Point]) -> str:
        return "M" + "L".join("{} {}".format(*spot(point)) for point in points)

    fine = 0.55 if len(curve.known) > 150 or not labelled else 1.0  # or a long run would be a thicket
    body = stroke(path(curve.rough), theme.muted, 1.2) if len(curve.rough) > 1 else ""
    if len(curve.known) > 1:
        line, colour = path(curve.known), theme.muted if curve.unit else total_hue(theme, "luck").vivid
        body += faint(shape(f"{line}V{inner.bottom}H{inner.x}Z", colour), 0.16) + stroke(
            line, colour, 2 * fine
        )
    marks = ""
    for before, point in pairwise(curve.known):
        if point.cause != "luck":
            colour = total_hue(theme, point.cause).vivid
            body += stroke(path((before, point)), colour, 2.4 * fine)
            if point.grade and point.grade in ERRORS:
                radius = (2.8 + 0.7 * ERRORS.index(point.grade)) * (0.75 + fine / 4)
                marks += dot(*spot(point), radius, grade_hue(theme, point.grade).vivid)
    ui.svg(body + marks, box.inset(-5))
