"""The three heroes, who face right. One set of joints and faces poses them all."""

# ruff: noqa: E501
from typing import NamedTuple

from climb.games.deck.view.pictures.pen import BLUSH, BONE, GOLD, INK, WHITE, Pose, cross, line, patch
from climb.ui.shapes import block, dot, oval, placed, shape
from climb.ui.theme import mix

_LEATHER = "#6e4023"


class _Dress(NamedTuple):
    skin: str
    sleeves: str
    trousers: str
    body: str
    hair: str
    hat: str
    weapon: str
    """Upright, and gripped at the origin."""


class _Joints(NamedTuple):
    lean: int
    hand: tuple[int, int]
    weapon: tuple[int, int, int]
    """Where it is, and how it is turned."""
    other_hand: tuple[int, int]
    feet: tuple[int, int]
    face: str
    sunk: int = 0


# fmt: off
_DRESSES = {
    "amber": _Dress(
        "#f3c49c", "#e8782f", "#55506b",
        patch("M29 77Q28 52 45 51Q61 52 61 77", "#e8782f") + patch("M29 77Q28 58 35 54L35 77", "#c85f22") + patch("M39 58L55 58L57 79L37 79", "#7d4828") + block(43, 66, 8, 6, 1, GOLD),
        dot(29, 14, 9, "#b8402a") + dot(44, 31, 21, "#b8402a") + line("M24 12Q26 8 30 8M31 20Q36 14 43 13", "#dd6a45", 2.2),
        line("M27 25L64 23", "#55506b", 4) + "".join(dot(x, 22, 6, GOLD) + dot(x, 22, 3.4, "#c9f2fb") for x in (44, 57)),
        line("M0 11V-32", "#8a5a36", 4.5) + patch("M-12-45H12V-29H-12", "#8c93ad") + patch("M8-46H13V-28H8", "#c3c9dc") + patch("M-12-32H6V-29H-12", "#6d7490"),
    ),
    "jade": _Dress(
        "#edc39a", "#2f9e6b", "#3a3f5c",
        patch("M34 52Q14 58 10 78Q22 72 32 78", "#1f7a52") + patch("M29 77Q28 52 45 51Q61 52 61 77", "#2f9e6b") + line("M35 55L56 75", BONE, 4) + block(50, 69, 13, 11, 3, "#8a5a36") + block(30, 49, 32, 8, 4, "#1f7a52"),
        dot(44, 34, 20, "#3a3f5c"),
        patch("M12 30Q30 22 45 6Q62 22 80 28Q46 36 12 30", "#5fc98a") + patch("M12 30Q30 22 45 6Q38 24 34 32", "#45b074") + line("M45 7Q47 2 54 2M45 10L48 30", "#2f9e6b", 2),
        line("M0 14V-22", "#dfb565", 4) + line("M-1-10h2M-1 8h2", "#8a5a36", 2) + patch("M0-20Q-9-32 0-44Q9-32 0-20", "#9be15d") + line("M0-22V-36", "#2f9e6b", 1.2),
    ),
    "azure": _Dress(
        "#b57b56", "#3f5fd0", "#2d429e",
        patch("M22 83Q28 52 45 51Q61 52 66 83", "#3f5fd0") + patch("M22 83Q26 60 35 54L31 83", "#324db3") + line("M23 82H65", GOLD, 2) + dot(37, 73, 1.8, GOLD) + dot(52, 75, 1.8, GOLD) + dot(48, 63, 1.4, GOLD),
        patch("M24 56Q20 22 44 20Q66 22 64 50", "#dfe6f7"),
        patch("M16 29Q32 24 30 12Q26 6 18 6Q44-2 54 14L60 22L72 28Q46 34 16 29", "#2d429e") + line("M33 22Q45 25 57 21", GOLD, 2.5),
        line("M0 26V-30", "#c9b48a", 3.5) + patch("M0-50L4-41L13-38L4-34L0-25L-4-34L-13-38L-4-41", GOLD) + dot(0, -38, 2.5, WHITE),
    ),
}
_EYES = "".join(oval(x, 38, 2.4, 3.3, INK) + dot(x + 0.7, 36.8, 0.9, WHITE) for x in (47, 58))
_FIERCE = _EYES + line("M43 32L50 35M62 32L55 35", INK, 1.8)
_POSES: dict[Pose, _Joints] = {
    "ready": _Joints(0, (75, 63), (75, 63, 10), (23, 70), (31, 58), _EYES + line("M49 46Q53 48 56 45", INK, 1.8)),
    "windup": _Joints(-11, (20, 46), (20, 46, -14), (58, 68), (26, 62), _FIERCE + line("M49 47H57", INK, 1.8), 3),
    "strike": _Joints(14, (76, 58), (76, 58, 62), (17, 56), (20, 64), _FIERCE + oval(53, 47, 3.5, 3, INK), 3),
    "hurt": _Joints(-15, (76, 62), (76, 62, 48), (17, 50), (34, 64), line("M44 35L49 38L44 41M61 35L56 38L61 41", INK, 1.8) + oval(53, 47, 3, 3.5, INK)),
    "down": _Joints(-24, (62, 76), (76, 82, 84), (22, 72), (62, 76), cross(47, 38, 2.6) + cross(58, 38, 2.6) + line("M48 47q2.5-3 5 0t4 0", INK, 1.6), 13),
    "cheer": _Joints(0, (77, 44), (77, 44, 12), (16, 42), (33, 56), line("M44 39Q47 34 50 39M55 39Q58 34 61 39", INK, 1.8) + shape("M47 43H59Q58 51 53 51T47 43Z", INK) + oval(53, 49, 3, 1.6, BLUSH)),
    "browse": _Joints(3, (59, 54), (30, 66, -24), (30, 72), (37, 52), _EYES + line("M55 31q3-2 6 0", INK, 1.5) + oval(53, 46, 1.8, 2, INK)),
    "rest": _Joints(0, (68, 66), (20, 62, -14), (44, 70), (62, 72), line("M44 38Q47 42 50 38M55 38Q58 42 61 38M50 46Q53 48 56 46", INK, 1.7), 13),
}
# fmt: on
HEROES = tuple(_DRESSES)


def hero(name: str, pose: Pose) -> str:
    dress, joints = _DRESSES[name], _POSES[pose]
    sits = joints.sunk > 10
    legs = "".join(
        line(f"M{hip} {74 + joints.sunk}L{foot} 88", dress.trousers, 9)
        + (block(foot, 78, 8, 16, 4, _LEATHER) if sits else block(foot - 6, 86, 17, 8, 4, _LEATHER))
        for hip, foot in zip((38, 52), joints.feet, strict=True)
    )
    (x, y), (other_x, other_y), (*place, turn) = joints.hand, joints.other_hand, joints.weapon
    weapon, is_held = placed(dress.weapon, place[0], place[1], 1, turn), tuple(place) == joints.hand
    head = (
        dress.hair
        + oval(48, 37, 17, 16, mix(dress.skin, "#a8502a", 0.25))
        + oval(49.5, 37, 15.5, 15, dress.skin)
    )
    head += dot(41, 44, 2.6, BLUSH) + dress.hat + joints.face
    left, right = sorted((joints.hand, joints.other_hand))
    arms = line(f"M58 57L{right[0]} {right[1]}M32 57L{left[0]} {left[1]}", dress.sleeves, 7)
    hands = dot(x, y, 5, dress.skin) + dot(other_x, other_y, 4.5, dress.skin)
    raised = weapon + head if pose == "windup" else head + weapon * is_held
    upper = dress.body + arms + raised + hands
    if pose == "down":  # the weapon has been dropped, so it does not lean
        behind = placed(dress.weapon, 62, 90, 0.9, 86)
    else:
        behind, upper = "", weapon * (not is_held) + upper
    upper = placed(placed(upper, -45, -78), 45, 78 + joints.sunk, 1, joints.lean)
    return behind + (upper + legs if sits else legs + upper)
