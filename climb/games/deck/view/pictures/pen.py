"""The strokes that the cast is drawn with, on a 100 by 100 stage whose ground is at 94."""

import re
from typing import Literal

from climb.ui.shapes import dot, faint, pair, shape, stroke

Pose = Literal["ready", "windup", "strike", "hurt", "down", "cheer", "browse", "rest"]
"""The last three are only for heroes."""

INK, WHITE, BONE, GOLD, BLUSH = "#232338", "#ffffff", "#f6ead2", "#f5bd38", "#f58f95"
_MOODS = re.compile(r"\[(.*?)\|(.*?)\|(.*?)\]")


def patch(path: str, fill: str) -> str:
    """A closed path with rounded corners."""
    return f'<path d="{path}Z" fill="{fill}" stroke="{fill}" stroke-width="2" stroke-linejoin="round"/>'


def line(path: str, colour: str = INK, width: float = 2.5) -> str:
    return stroke(path, colour, width)


def both(*parts: str) -> str:
    return pair("".join(parts))


def inked(*parts: str) -> str:
    """Each filled shape with a line around it."""
    return f'<g stroke="{INK}" stroke-width="2.6" stroke-linejoin="round">{"".join(parts)}</g>'


def rod(path: str, colour: str, width: float) -> str:
    """A thick line to go with `inked` shapes."""
    return stroke(path, INK, width + 5) + stroke(path, colour, width)


def shade(path: str) -> str:
    return faint(shape(path, INK), 0.2)


def shine(path: str, width: float = 3.5) -> str:
    return faint(stroke(path, WHITE, width), 0.6)


def moods(calm: str, hurt: str, down: str) -> str:
    """A part that changes with the pose. `in_pose` picks one of the three."""
    return f"[{calm}|{hurt}|{down}]"


def in_pose(art: str, pose: Pose) -> str:
    return _MOODS.sub({"hurt": r"\2", "down": r"\3"}.get(pose, r"\1"), art)


def cross(x: float, y: float, reach: float, colour: str = INK) -> str:
    return line(
        f"M{x - reach} {y - reach}L{x + reach} {y + reach}m0 {-2 * reach}L{x - reach} {y + reach}",
        colour,
        2.2,
    )


def own_eye(art: str, x: float, y: float, colour: str = INK, reach: float = 3.5) -> str:
    """An eye of any shape, which is screwed shut in pain and crossed out in defeat."""
    shut = line(f"M{x - reach} {y - reach}L{x + reach} {y}L{x - reach} {y + reach}", colour, 2.4)
    return moods(art, shut, cross(x, y, reach, colour))


def eye(x: float, y: float, radius: float = 6, white: str = WHITE) -> str:
    """It looks left, at the hero."""
    pupil = dot(x - radius * 0.2, y + radius * 0.15, radius * 0.56, INK)
    glint = dot(x - radius * 0.38, y - radius * 0.08, radius * 0.18, WHITE)
    wide = dot(x, y, radius * 1.25, white) + dot(x, y, radius * 0.26, INK)
    return dot(x, y, radius, white) + moods(pupil + glint, wide, cross(x, y, radius * 0.55))


def glare(x: float, y: float, radius: float = 6, white: str = WHITE) -> str:
    """A pair of eyes under angry brows, which turn worried in pain and are gone in defeat."""
    angry = line(f"M{x - radius} {y - radius * 1.4}L{x + radius} {y - radius * 0.6}", INK, 3)
    worried = line(f"M{x - radius} {y - radius * 1.5}L{x + radius * 0.7} {y - radius * 2.1}", INK, 2.5)
    return eye(x, y, radius, white) + eye(100 - x, y, radius, white) + both(moods(angry, worried, ""))
