"""The things that cards and events are pictured with. Each reaches about 40 from its origin."""

# ruff: noqa: E501
from climb.games.deck.view.pictures.pen import BONE, GOLD, INK, WHITE, inked, line, rod, shade, shine
from climb.ui.patterns import sparkle
from climb.ui.shapes import block, dot, oval, pair, placed, shape

STEEL, IRON, WOOD, LEATHER, SKIN = "#e6edfb", "#8c93ad", "#c98a4b", "#7a4a2b", "#f3c49c"
RED, ORANGE, GREEN, LIME, BLUE, ICE, PURPLE, PINK = "#f0505f", "#ff8a3d", "#3fae5a", "#a5e34f", "#3f6fe0", "#a5e9fb", "#9a5fe0", "#f78fc0"  # fmt: skip
_HEART = "M0 34Q-38 6-35-14Q-32-32-16-31Q-5-30 0-18Q5-30 16-31Q32-32 35-14Q38 6 0 34Z"


def _around(art: str, count: int) -> str:
    return "".join(placed(art, 0, 0, 1, 360 * n / count) for n in range(count))


def _drop(colour: str) -> str:
    return (
        inked(shape("M0-38Q26-4 26 11A26 26 0 0 1-26 11Q-26-4 0-38Z", colour))
        + shade("M14-16Q26 2 26 11A26 26 0 0 1-12 34Q24 26 14-16Z")
        + shine("M-17 12Q-17 2-11-7")
    )


def _cloud(colour: str) -> str:
    return inked(
        shape("M-26 14A14 14 0 0 1-25-14A20 20 0 0 1 12-20A13 13 0 0 1 27-11A13 13 0 0 1 26 14Z", colour)
    ) + shade("M-38 5Q0 12 38 3Q35 14 26 14H-26Q-35 13-38 5Z")


def _comet(tail: str, head: str) -> str:
    return (
        inked(shape("M-26 2L8-32L6-20L38-38L22-6L34-8L0 28Z", tail))
        + shape("M-16 0L22-22L2 18Z", BONE)
        + placed(head, -14, 15, 0.58)
    )


def _rounds(radius: int, *colours: str) -> str:
    return inked(dot(0, 0, radius, colours[0])) + "".join(
        dot(0, 0, radius * (1 - n / len(colours)), fill) for n, fill in enumerate(colours) if n
    )


_BOLT = inked(shape("M10-40L-24 6H-4L-10 40L24-10H4Z", GOLD)) + shine("M1-22L-14 1", 2.5)
_STAR = (
    inked(shape("M0-38L11-14L37-11L18 7L23 33L0 20L-23 33L-18 7L-37-11L-11-14Z", GOLD))
    + shade("M0 0L37-11L18 7L23 33L0 20Z")
    + shine("M-20-7L-7-9L-1-22", 3)
)
_ROCK = (
    inked(shape("M-35 14L-26-18L-2-31L24-22L36 8L22 29H-20Z", "#a6a2b8"))
    + shade("M24-22L36 8L22 29H-20L10 12Z")
    + line("M-12-12L-2-4L-6 8", INK, 2)
)
_FLAME = (
    inked(
        shape(
            "M0 36Q-32 34-28 2Q-26-8-17-16Q-16-6-10-5Q-14-28 6-40Q4-22 18-14Q20-18 20-22Q34-4 28 14Q22 35 0 36Z",
            "#ff6a3d",
        )
    )
    + shape("M0 32Q-20 28-14 10Q-9 16-6 12Q-6-2 4-10Q5 4 14 10Q20 29 0 32Z", GOLD)
    + oval(0, 25, 6, 7, BONE)
)
_CARD = (
    inked(block(-15, -52, 30, 44, 4, BONE)) + block(-10, -47, 20, 34, 2, "#2fa7b8") + sparkle(0, -30, 9, GOLD)
)

# fmt: off
THINGS = {
    "sword": inked(shape("M-8 16V-34L0-47L8-34V16Z", STEEL), block(-3.5, 20, 7, 16, 2, LEATHER), block(-17, 14, 34, 8, 4, GOLD), dot(0, 39, 5, GOLD)) + shade("M0 13V-45L7-34V13Z"),
    "hammer": inked(block(-4, -20, 8, 62, 3, WOOD), block(-22, -36, 44, 25, 3, IRON), block(-27, -39, 10, 31, 3, STEEL), block(17, -39, 10, 31, 3, STEEL)) + shade("M-16-19H16V-12H-16Z") + shine("M-11-30H9", 3),
    "pick": inked(block(-4, -30, 8, 72, 3, WOOD), shape("M-37-10Q-24-40 0-38Q24-40 37-10Q20-24 0-22Q-20-24-37-10Z", STEEL), block(-7, -41, 14, 22, 3, RED)),
    "dart": inked(shape("M0 12L14 25V43L0 33L-14 43V25Z", RED), block(-3, -22, 6, 56, 2, BONE), shape("M0-46L11-18H-11Z", STEEL)) + shade("M0-44L10-19H0Z"),
    "knife": inked(shape("M-8 10Q-12-22 8-44Q16-16 9 10Z", STEEL), block(-5, 12, 11, 28, 4, GREEN), block(-13, 8, 27, 7, 3.5, WOOD)) + shade("M2 7Q6-18 8-42Q15-16 8 7Z"),
    "sickle": inked(shape("M-4 12Q22 2 18-16Q10-34-26-22Q-8-46 16-38Q40-22 26 4Q18 16 4 19Z", STEEL), block(-6, 12, 11, 30, 4, WOOD)),
    "feather": inked(shape("M0 26Q-22 8-14-14L-6-10L-12-22Q-6-38 4-44Q22-20 14 2L6 2L12 10Q8 20 0 26Z", WHITE)) + shade("M0 26L4-44Q22-20 14 2L6 2L12 10Z") + line("M-1 42L3-26", INK, 2.5),
    "fist": inked(block(-15, 14, 32, 24, 3, RED), block(-25, -20, 52, 40, 13, SKIN), *(block(-25 + 13 * n, -31 + abs(n - 1) * 2, 13, 27, 6.5, SKIN) for n in range(4)), block(-30, -6, 32, 13, 6.5, SKIN)) + shade("M26 0Q27 20 12 20H-12Q18 16 26 0Z"),
    "shield": inked(shape("M0-36Q14-28 31-29Q35 20 0 38Q-35 20-31-29Q-14-28 0-36Z", STEEL)) + shape("M0-28Q12-22 24-22Q26 16 0 30Q-26 16-24-22Q-12-22 0-28Z", BLUE) + shape("M-19 8L-6-12L1-2L7-9L19 8Z", WHITE) + shade("M0-36Q14-28 31-29Q35 20 0 38Z"),
    "buckler": _rounds(34, STEEL, WOOD, WOOD, WOOD, WOOD) + line("M-10-25V25M10-25V25", LEATHER, 2) + inked(dot(0, 0, 10, GOLD)) + shade("M24-24A34 34 0 0 1-24 24Q26 26 24-24Z"),
    "wall": inked(shape("M-36 32V-30H-20V-18H-8V-30H8V-18H20V-30H36V32Z", "#d9b58a")) + line("M-36-2H36M-36 15H36M-14-17V-2M14-17V-2M0-2V15M-24-2V15M24-2V15M-12 15V32M14 15V32", "#8a5a36", 2) + shade("M24-18H36V32H24Z"),
    "helm": inked(shape("M-2-26Q0-46 26-38Q14-36 10-24Z", RED), shape("M-28 32V-2Q-28-28 0-28T28-2V32L8 36H-8Z", STEEL)) + shape("M-21-2H21V8H5V28H-5V8H-21Z", INK) + shade("M8-27Q28-22 28-2V32L12 35Q24 0 8-27Z"),
    "anvil": inked(shape("M-41-20H34V-4Q14-2 14 10Q14 18 26 20V30H-22V20Q-10 18-10 10Q-10-2-22-4Q-36-8-41-20Z", IRON), block(-8, -29, 30, 9, 3, ORANGE)) + shine("M-28-15H28") + shade("M-22 22H26V30H-22Z"),
    "cloak": inked(shape("M0-38Q20-32 17-12Q32 8 36 34Q22 26 12 35Q0 27-12 35Q-22 26-36 34Q-32 8-17-12Q-20-32 0-38Z", "#5a4ab8"), dot(0, -4, 4, GOLD)) + oval(0, -20, 10, 10, INK) + shade("M0 2L12 35Q0 27-12 35Z") + sparkle(-18, 16, 6, GOLD) + sparkle(19, 12, 5, GOLD),
    "boot": inked(shape("M-20-28H8V0Q34 6 34 26H-22Z", WOOD), block(-25, -35, 38, 13, 5, BONE), block(-24, 24, 60, 9, 3, LEATHER)) + line("M0-12H8M0-4H8M7 6L13 1", INK, 2) + shade("M-20-21H-11V23H-21Z"),
    "tent": inked(shape("M0-32L40 30H-40Z", ORANGE), shape("M0-8L15 30H-15Z", "#4a2f3c")) + shade("M0-32L40 30H15L0-8Z") + line("M-5-40L0-32L5-40", INK, 3),
    "flame": _FLAME, "bolt": _BOLT, "star": _STAR, "rock": _ROCK,
    "water": _drop("#58c7f0"), "blood": _drop("#e0344a"),
    "poison": _drop(LIME) + pair(dot(-8, 9, 4.5, INK), 0) + line("M-6 21v4M0 21v5M6 21v4", INK, 2.5),
    "comet": _comet(ICE, _STAR), "meteor": _comet(ORANGE, _ROCK),
    "cloud": placed(_cloud(WHITE), 0, 2) + rod("M-28 27H6M18 27H30", WHITE, 3),
    "storm": placed(_BOLT, 2, 18, 0.62) + placed(_cloud("#7a80a8"), 0, -12),
    "fumes": placed(_cloud(LIME), 0, -4) + inked(dot(-16, 24, 6, LIME), dot(4, 30, 4, LIME), dot(22, 22, 5, LIME)) + pair(dot(-9, -8, 4, INK), 0),
    "moon": inked(shape("M6-35A35 35 0 1 0 33 14A28 28 0 0 1 6-35Z", "#fff0b8")) + dot(-20, 2, 4, "#e6cf8a") + dot(-6, 22, 5, "#e6cf8a") + inked(sparkle(21, -12, 12, WHITE)),
    "sun": inked(_around(shape("M-8-23L0-41L8-23Z", ORANGE), 10), dot(0, 0, 24, GOLD)) + shine("M-16-4Q-14-13-5-16"),
    "planet": rod("M-22-2Q-54 22-26 18", GOLD, 4) + rod("M14-17Q54-26 30-4", GOLD, 4) + inked(dot(0, 0, 26, "#58c7e6")) + shade("M18-18A26 26 0 0 1-18 18Q18 16 18-18Z") + rod("M-30 18Q4 16 32-6", GOLD, 4),
    "wave": inked(shape("M-38 30Q-36-26 6-30Q32-30 34-8Q20-18 10-8Q2 12 38 16V30Z", "#3fa0e8"), shape("M-16-22Q-6-32 8-32Q34-30 35-6Q28-8 26-14Q20-10 14-16Q6-12 2-20Q-8-16-16-22Z", WHITE)) + shine("M-24 20Q-22 0-12-8M-10 22Q-10 12-6 6", 3),
    "wind": rod("M-36-10H10A11 11 0 1 0 0-26", WHITE, 6) + rod("M-28 5H26A10 10 0 1 0 24-13", ICE, 5) + rod("M-36 19H4A8 8 0 1 1-3 31", WHITE, 5),
    "snow": "".join(_around(line("M0 0V-35M-10-29L0-20L10-29", fill, width), 6) for fill, width in ((INK, 10), (WHITE, 5))),
    "leaf": inked(shape("M-26 26Q-38-26 34-34Q38 34-26 26Z", "#7ed05a")) + shade("M-26 26L34-34Q38 34-26 26Z") + line("M-35 35L18-18M-10 10V-10M2-2H18", "#1f6b47", 3),
    "flower": inked(_around(shape("M0 0Q-26-22 0-39Q26-22 0 0Z", PINK), 6), dot(0, 0, 11, GOLD)) + _around(line("M0-17V-26", WHITE, 2.5), 6),
    "mushroom": inked(block(-11, -2, 22, 36, 9, BONE), shape("M-37 6Q-34-33 0-33T37 6Q0 14-37 6Z", PURPLE)) + dot(-18, -10, 6, BONE) + dot(4, -20, 6, BONE) + dot(20, -4, 5, BONE),
    "thorns": inked(shape("M-30 12L-40-6L-22 0ZM-14-6L-18-28L-2-12ZM8-12L12-38L22-18ZM-20 20L-4 34L-8 10ZM6 4L24 20L18-4Z", BONE)) + rod("M-32 32Q-26 0 0-4T34-30", GREEN, 11) + shine("M-26 14Q-18-2-4-6", 2.5),
    "tree": inked(block(-6, 4, 12, 33, 3, WOOD), shape("M-22 16A15 15 0 0 1-26-13A19 19 0 0 1 6-32A17 17 0 0 1 27-12A15 15 0 0 1 22 16Z", GREEN)) + shade("M-34 6Q4 14 35-2Q35 16 22 16H-22Z") + shine("M-17-14Q-14-24-5-26"),
    "snake": rod("M32 24Q16 34-12 30Q-36 22-16 12H12Q30 2 10-6Q-14-12-6-24", GREEN, 11) + line("M20-22H32l5-4m-5 4l5 4", RED, 2.5) + inked(oval(5, -25, 17, 11, LIME)) + dot(8, -28, 3, INK),
    "flask": inked(shape("M-8-30H8V-12A25 25 0 1 1-8-12Z", STEEL), block(-10, -39, 20, 10, 3, WOOD)) + shape("M-20 6Q-10 1 0 6T20 6A21 21 0 1 1-20 6Z", "#c04fd8") + dot(6, 18, 4, PINK) + dot(-7, 14, 2.5, PINK),
    "cup": rod("M22 2Q42 2 34 16Q30 22 18 22", BONE, 4) + inked(shape("M-28-6H26Q26 32 0 32T-28-6Z", BONE), oval(-1, -6, 27, 7, "#8fc24a")) + line("M-20 14H18", "#2fa7b8", 4) + line("M-10-18q-7-7 0-12t0-10M8-18q-7-7 0-12t0-10", WHITE, 4),
    "cards": "".join(placed(_CARD, 0, 36, 1.2, turn) for turn in (-24, 0, 24)),
    "book": inked(block(-39, -20, 78, 50, 4, "#b8402a"), pair(shape("M0-20Q-14-32-34-26V20Q-14 16 0 26Z", BONE), 0)) + line("M-27-14Q-16-16-7-10M-27-3Q-16-5-7 1M-27 8Q-16 6-7 12", IRON, 2.5) + sparkle(17, -2, 13, BLUE),
    "scroll": inked(block(-25, -28, 50, 56, 0, BONE), block(-32, -36, 64, 12, 6, "#e6cf9c"), block(-32, 24, 64, 12, 6, "#e6cf9c")) + line("M-16-13H16M-16-3H10M-16 7H-2", IRON, 3) + dot(12, 12, 7, RED),
    "eye": inked(shape("M-40 0Q0-44 40 0Q0 44-40 0Z", WHITE), dot(0, 0, 17, "#2fa7b8")) + dot(0, 0, 8, INK) + dot(-6, -6, 4, WHITE),
    "orb": inked(shape("M-16 16H16L25 37H-25Z", GOLD), dot(0, -7, 29, PURPLE)) + shade("M20-27A29 29 0 0 1-20 14Q22 12 20-27Z") + sparkle(0, -7, 16, WHITE) + shine("M-21-12Q-19-23-9-28"),
    "telescope": rod("M0 6L-16 36M0 6L16 36", WOOD, 4) + placed(inked(block(-40, -6, 22, 12, 2, GOLD), block(-22, -10, 44, 20, 2, BLUE), block(20, -14, 16, 28, 3, GOLD)) + shine("M-15-4H14", 3), 0, -8, 1, -28),
    "hourglass": inked(shape("M-21-30H21Q21-10 5 0Q21 10 21 30H-21Q-21 10-5 0Q-21-10-21-30Z", ICE), block(-28, -38, 56, 9, 4, WOOD), block(-28, 29, 56, 9, 4, WOOD)) + shape("M-14-16H14L1-3V14L17 27H-17L-1 14V-3Z", "#e39a1c"),
    "bell": inked(dot(0, 29, 8, LEATHER), dot(0, -33, 6, GOLD), shape("M-35 26Q-23 14-23-6Q-23-30 0-30T23-6Q23 14 35 26Z", GOLD)) + shade("M8-29Q23-24 23-6Q23 14 35 26H16Q18-10 8-29Z") + shine("M-15 4Q-17-16-8-21"),
    "horn": inked(shape("M-38-8Q-16 16 8-22L28 16Q-22 42-38-8Z", BONE), placed(oval(0, 0, 8, 24, WOOD), 18, -3, 1, -28)) + line("M-16 1L-19 19M-6-4L-3 23", RED, 4) + line("M26-28L32-37M34-14L43-18M38 2L45 4", WHITE, 3.5),
    "flag": rod("M-24 38V-36", WOOD, 4) + inked(shape("M-21-34Q-4-42 8-32T38-32L28-14L38 2Q20 10 6 1T-21 2Z", RED)) + shape("M-12-6L-1-25L5-16L9-20L17-4Q2-11-12-6Z", WHITE),
    "rope": rod("M-36 32Q-10 30 12 2A19 19 0 1 0-12 2Q10 30 36 32", "#e6c27a", 9) + line("M-24 25l4 8M20 32l4-8M-23-14l8 1M15-13l8-1M0-37v8", LEATHER, 2),
    "target": _rounds(35, RED, WHITE, RED, WHITE) + rod("M0 0L28-28", BONE, 2) + inked(shape("M22-22V-34L31-42L32-32L42-31L34-22Z", GOLD)),
    "heart": inked(shape(_HEART, RED)) + line("M0-6V14M-10 4H10", WHITE, 7) + shine("M-27-12Q-26-22-18-23"),
    "crack": inked(shape(_HEART, PINK)) + shape("M0-20L9-6L0 4L6 14L0 34L-3 15L-10 3L-1-7Z", INK) + shine("M-27-12Q-26-22-18-23"),
    "droop": inked(shape("M-13-34H13V0H31L0 36L-31 0H-13Z", "#5fd0c0")) + shade("M0-34H13V0H31L0 36Z"),
    "skull": inked(shape("M-17 18Q-33 10-31-8Q-28-34 0-34T31-8Q33 10 17 18V33H-17Z", BONE)) + pair(oval(-13, -4, 8, 9, INK), 0) + shape("M0 6L5 15H-5Z", INK) + line("M-6 24V32M6 24V32", INK, 2.5),
    "sack": inked(shape("M-9-18L-18-34Q-8-29 0-35Q8-29 18-34L9-18C36-2 42 34 0 34S-36-2-9-18Z", "#d69a58"), block(-13, -22, 26, 7, 3, RED), dot(0, 11, 11, GOLD)) + shade("M9-15C36-2 42 34 0 34Q32 22 9-15Z") + line("M0 6V16", "#b9770c", 3),
}
# fmt: on
LONG = ("sword", "hammer", "pick", "dart", "knife", "sickle", "feather")
"""Those that are drawn upright, and look best at a slant."""
