"""The climber, on the guardians' grid and facing right. The sword and shield grow with ATK and DEF."""

from functools import cache
from typing import Literal

from climb.games.climb.rules.ruleset import Player
from climb.games.climb.view.art.gear import GEAR
from climb.games.climb.view.art.pen import CREAM, GOLD, INK, WHITE, figure, line, shadow, shine
from climb.ui.shapes import block, dot, faint, oval, placed, shape, stroke

Pose = Literal["ready", "strike", "hurt", "cheer", "down"]

_COAT, _SKIN, _SCARF = "#2fa7b8", "#ffd9b3", "#f0505f"
_OPEN_EYES = (
    oval(47, 40, 2.2, 3.2, INK)
    + oval(58, 40, 2.2, 3.2, INK)
    + dot(47.7, 39, 0.9, WHITE)
    + dot(58.7, 39, 0.9, WHITE)
)
_FACES: dict[Pose, str] = {
    "ready": _OPEN_EYES + line("M50 47Q53 49 56 46.6", 1.5),
    "strike": _OPEN_EYES + line("M43 34L50 37M62 34L55 37", 1.8) + oval(53, 48, 3, 2.4, INK),
    "hurt": line("M44 37L49 40L44 43M61 37L56 40L61 43M49 49Q52 46 56 49", 1.8),
    "cheer": line("M44 41Q47 36 50 41M55 41Q58 36 61 41", 1.8) + shape("M48 45H58Q57 52 53 52T48 45Z", INK),
    "down": line("M44 37l5 5m0 -5l-5 5M56 37l5 5m0 -5l-5 5M50 48H56", 1.6),
}
_SWORD_HAND: dict[Pose, tuple[int, int, int]] = {
    "ready": (68, 64, 20),
    "strike": (60, 64, 82),
    "hurt": (66, 68, 42),
    "cheer": (73, 44, 8),
}
"""Where the hand is, and how the sword is turned."""

SLASH = figure(shape("M92 6Q70 66 8 94Q52 52 92 6Z", WHITE), width=1)
BURST = figure(
    shape("M50 6L59 34L88 20L70 46L94 62L64 64L66 94L48 70L24 88L32 58L6 44L38 38Z", GOLD), width=2.5
)
PUFF = "".join(dot(x, y, r, WHITE) for x, y, r in ((28, 58, 22), (52, 40, 27), (75, 60, 21), (50, 70, 22)))
FLAG = figure(
    stroke("M22 94V8", CREAM, 3.5),
    shape("M24 10Q42 2 56 12T92 12L80 28L92 42Q72 50 56 41T24 42Z", _SCARF),
    dot(22, 6, 3.5, GOLD),
) + shape("M34 35L45 17L51 26L55 22L64 37Q48 31 34 35Z", WHITE)
FOOTING = faint(oval(50, 50, 50, 50, INK), 0.22)
"""The shadow under a figure."""


def grades(player: Player) -> tuple[int, int]:
    """Of the sword and the shield."""
    return (player.atk >= 9) + (player.atk >= 16), (player.defence >= 5) + (player.defence >= 12)


@cache
def climber(pose: Pose, sword: int = 0, shield: int = 0) -> str:
    legs = "M40 78L30 90M50 78L60 90" if pose == "strike" else "M41 78L39 90M51 78L54 90"
    body = (
        figure(
            shape("M36 52Q22 42 8 48Q16 51 13 58Q26 54 36 58Z", _SCARF),
            block(21, 55, 18, 23, 6, "#b9773c"),
            stroke(legs, "#4a3f6b", 7),
            shape("M35 54H57L61 81H31Z", _COAT),
            dot(47, 37, 19, _COAT),
            dot(37, 16, 5, CREAM),
            width=1.9,
        )
        + block(32, 72, 28, 4, 1, "#5a3a26")
        + shadow("M30 29Q26 52 47 56Q30 46 34 23Z")
        + oval(51.5, 40, 14.5, 14, CREAM)
        + oval(52.5, 41, 11.5, 11, _SKIN)
        + shape("M41 37Q44 28 54 29Q62 30 64 37Q56 36 53 32Q49 37 41 37Z", "#7a4a2b")
        + shine("M37 26Q40 22 45 21", 2.2)
        + _FACES[pose]
        + figure(block(33, 52, 27, 7, 3.5, _SCARF), width=1.2)
    )
    if pose == "down":
        return placed(placed(body, -46, -55), 54, 76, 1, -84)
    x, y, turn = _SWORD_HAND[pose]
    blade = placed(placed(GEAR["atk"][sword], 0, -28), x, y, 0.5, turn)
    arm = figure(stroke(f"M56 62L{x} {y}", _COAT, 5.5), width=1.5)
    return (
        arm
        + body
        + blade
        + figure(dot(x, y, 3.6, _SKIN), width=1.3)
        + placed(GEAR["def"][shield], 39, 71, 0.38)
    )
