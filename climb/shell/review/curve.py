"""The chance over a run: luck slopes the line, and a choice or a dial drops it on the spot."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from climb.lab.review.grades import NOTABLE
from climb.lab.review.ledger import Decision, Stretch
from climb.shell.review.style import total_hue
from climb.ui.geometry import Box
from climb.ui.painter import Painter, steady
from climb.ui.plot import chance_axis, chance_y
from climb.ui.shapes import dot, faint, shape, stroke

_LEAST_DROP = 0.005
_MOST_MARKED = 6


class Point(NamedTuple):
    at: float
    """The place in the run's actions."""
    chance: float
    cause: str = "luck"
    """What led here from the point before."""


class Curve(NamedTuple):
    known: tuple[Point, ...]
    rough: tuple[Point, ...] = ()
    """What follows while the review is still being worked out."""

    def x(self, box: Box, at: float) -> float:
        first, last = (self.known or self.rough)[0].at, (self.rough or self.known)[-1].at
        return box.x + box.w * (at - first) / max(1.0, last - first)


def place_of(decision: Decision) -> float:
    """The parts of one move share its index, so they crowd toward the next."""
    return decision.index + 1 - 1 / (1 + len(decision.begun) / 3)


def curve_of(stretch: Stretch, rough: Sequence[tuple[int, float]] = (), length: int = 0) -> Curve:
    """`rough` and the run's `length` are for a stretch that is not whole yet."""
    decisions = stretch.decisions
    points = [Point(place_of(decisions[0]) - 1 if decisions else 0, stretch.start)]
    for decision in decisions:
        at, chance = place_of(decision), decision.best.chance
        # Luck and a dial can come in either order, so only the chances on both sides of them are known.
        points.append(Point(at, chance, "dials" if abs(decision.dials) > abs(decision.luck) else "luck"))
        if decision.cost >= _LEAST_DROP:
            points.append(Point(at, decision.played.chance, "choices"))
    if not length:
        return Curve((*points, Point(points[-1].at + 1, stretch.end)))
    later = [Point(*point) for point in rough if point[0] > points[-1].at]
    return Curve(tuple(points), (points[-1], *later) if rough else (Point(length, points[-1].chance),))


@steady
def draw_curve(ui: Painter, box: Box, curve: Curve) -> None:
    theme, inner = ui.theme, Box(4, 4, box.w, box.h)
    chance_axis(ui, box)

    def spot(point: Point) -> tuple[float, float]:
        return round(curve.x(inner, point.at), 1), round(chance_y(inner, point.chance), 1)

    def path(points: Sequence[Point]) -> str:
        return "M" + "L".join("{} {}".format(*spot(point)) for point in points)

    fine = 0.55 if len(curve.known) > 150 else 1.0  # or a long run would be a thicket
    body = stroke(path(curve.rough), theme.muted, 1.2) if len(curve.rough) > 1 else ""
    if len(curve.known) > 1:
        line, luck = path(curve.known), total_hue(theme, "luck").vivid
        body += faint(shape(f"{line}V{inner.bottom}H{inner.x}Z", luck), 0.16) + stroke(line, luck, 2 * fine)
    drops = [abs(a.chance - b.chance) for a, b in pairwise(curve.known) if b.cause != "luck"]
    notable = max([NOTABLE, *sorted(drops, reverse=True)[_MOST_MARKED - 1 : _MOST_MARKED]])
    for before, point in pairwise(curve.known):
        if point.cause != "luck":
            colour, size = total_hue(theme, point.cause).vivid, abs(before.chance - point.chance)
            body += stroke(path((before, point)), colour, 3.5 if size >= notable else 2 * fine)
            body += dot(*spot(point), 3.6, colour) if size >= notable else ""
    ui.svg(body, box.inset(-4))
