"""The things that cards, boss relics and events are pictured with. Each reaches about 40 from its origin."""

# ruff: noqa: E501
from climb.games.deck.view.pictures.pen import BONE, GOLD, INK, WHITE, inked, line, rod, shade, shine
from climb.ui.patterns import sparkle
from climb.ui.shapes import block, dot, flipped, oval, pair, placed, shape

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
_SWORD = inked(shape("M-8 16V-34L0-47L8-34V16Z", STEEL), block(-3.5, 20, 7, 16, 2, LEATHER), block(-17, 14, 34, 8, 4, GOLD), dot(0, 39, 5, GOLD)) + shade("M0 13V-45L7-34V13Z")
_LEAF = inked(shape("M-26 26Q-38-26 34-34Q38 34-26 26Z", "#7ed05a")) + shade("M-26 26L34-34Q38 34-26 26Z") + line("M-35 35L18-18M-10 10V-10M2-2H18", "#1f6b47", 3)
_FOOT = inked(shape("M-14-12Q0-26 16-10Q18 6 14 26Q2 44-8 26Q0 8-14-12Z", SKIN), dot(-12, -28, 7, SKIN), dot(2, -31, 5, SKIN), dot(12, -27, 4, SKIN), dot(20, -21, 3.5, SKIN))
THINGS = {
    "sword": _SWORD,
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
    "leaf": _LEAF,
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
    "boulders": line("M-8-38l8 8M-30-12l8 8M14-36l8 8", WHITE, 3) + placed(_ROCK, -22, -24, 0.38) + placed(_ROCK, -20, 16, 0.5, 70) + placed(_ROCK, 16, 4, 0.72, 150),
    "banana": inked(shape("M-4-34H5Q14 8 39 20Q20 32 6 12Q14 30 2 37Q-12 28-6 12Q-20 32-39 20Q-12 8-4-34Z", "#ffe05a"), block(-5, -39, 11, 9, 2, LEATHER)) + line("M0-14V14", "#d9a520", 3),
    "rings": inked(dot(-26, 0, 9, GOLD)) + rod("M-12-16Q0 0-12 16M2-26Q22 0 2 26M16-35Q44 0 16 35", WHITE, 6),
    "plaster": placed(inked(block(-42, -15, 84, 30, 15, SKIN), block(-13, -15, 26, 30, 0, WHITE)) + line("M0-7V7M-7 0H7", RED, 5), 0, 0, 1, -35),
    "clover": rod("M0 0Q0 28 14 38", GREEN, 4) + placed(_around(placed(inked(shape(_HEART, "#6fd66a")), 0, -17, 0.5), 4), 0, -4, 1, 45),
    "foot": _FOOT + inked(dot(3, 22, 8, RED)), "tracks": placed(_FOOT, -17, 12, 0.66, -14) + placed(flipped(_FOOT, 0), 17, -12, 0.66, 14),
    "spiral": rod("M0 0a6 6 0 0 1 12 0a13 13 0 0 1-26 0a20 20 0 0 1 40 0a28 28 0 0 1-56 0a32 32 0 0 1 34-33", PINK, 6),
    "goo": inked(shape("M-38 28Q-40 16-28 14Q-26-26 0-26T28 12Q42 16 37 28Q0 36-38 28Z", LIME), dot(28, -26, 6, LIME)) + shine("M-17 2Q-15-14-4-17") + dot(10, 14, 5, GREEN),
    "nail": inked(shape("M-7-16H7V22L0 44L-7 22Z", STEEL)) + rod("M0-16a12 12 0 1 1 1 0", ORANGE, 6),
    "snowball": line("M-38 6l12-8M-30 28l12-10M-8 38l8-10", WHITE, 4) + inked(dot(7, -7, 28, WHITE)) + shape("M27-25A27 27 0 0 1-11 13Q24 12 27-25Z", ICE),
    "chevrons": inked(shape("M-36-28H-18L4 0L-18 28H-36L-14 0Z", WHITE), shape("M-2-28H16L38 0L16 28H-2L20 0Z", GOLD)),
    "note": inked(shape("M-16 22V-26L30-38V12H23V-19L-9-11V22Z", WHITE), oval(-22, 24, 13, 10, PINK), oval(17, 14, 13, 10, PINK)),
    "scissors": pair(inked(shape("M-10 14L24-40Q26-14-2 18Z", STEEL)) + rod("M-8 17a10 10 0 1 0 0 1", BLUE, 5), 0) + dot(0, 4, 3, INK),
    "mallet": inked(block(-4, -16, 8, 56, 3, BONE), block(-24, -38, 48, 26, 10, WOOD)) + line("M-12-36V-14M12-36V-14", LEATHER, 4),
    "tongs": inked(block(-9, -38, 18, 18, 3, GOLD)) + pair(rod("M-16 38L4-4Q24-18 12-30", IRON, 6), 0) + dot(0, 4, 3, STEEL),
    "horseshoe": rod("M-18 30C-44-44 44-44 18 30", ORANGE, 14) + line("M-22 12v1M-20-10v1M0-25v1M20-10v1M22 12v1", BONE, 4),
    "coals": inked(*(dot(x, y, 15, "#4a3f58") for x, y in ((0, -10), (-20, 16), (20, 16), (0, 18)))) + line("M-6-14l8 6M-26 16l7-4M-4 16l6 7M20 12l6 6M-18-26v-8M18-24v-10", ORANGE, 4),
    "bucket": rod("M-26-12Q0-60 26-12", IRON, 3) + inked(shape("M-29-12H29L22 34H-22Z", WOOD), oval(0, -12, 29, 8, "#58c7f0")) + line("M-25 8H25M-22 24H22", IRON, 4),
    "nut": inked(shape("M-18-31H18L36 0L18 31H-18L-36 0Z", STEEL), dot(0, 0, 15, "#55506b")) + shade("M36 0L18 31H-18L-10 17Q18 20 20 0Z"),
    "bellows": inked(block(14, -4, 24, 8, 2, GOLD), shape("M18 0L-26-22L-20-11L-30 0L-20 11L-26 22Z", RED)) + rod("M-38-30L18-3M-38 30L18 3", WOOD, 6) + line("M-18-9L8-2M-18 9L8 2", INK, 2),
    "mace": inked(block(-4, -10, 8, 52, 3, WOOD)) + placed(inked(_around(shape("M-6-14L0-28L6-14Z", STEEL), 8), dot(0, 0, 17, IRON)), 0, -18),
    "drum": rod("M-32-36L-6-16M32-36L6-16", BONE, 4) + inked(shape("M-32-6V24Q0 44 32 24V-6Z", BLUE), oval(0, -6, 32, 11, BONE)) + line("M-30 2L-20 28L-10 7L0 32L10 7L20 28L30 2", GOLD, 3),
    "rift": inked(shape("M-39-10L-6-18L-16 0L-2 12L-10 34H-39Z", WOOD), shape("M39-26L8-30L-2-6L14 8L6 34H39Z", WOOD)) + line("M-37-8L-10-14M37-23L9-27", LIME, 5) + line("M0-18L-9-2L6 10L-2 32", GOLD, 4),
    "volcano": inked(dot(-12, -30, 9, STEEL), dot(8, -30, 11, STEEL), shape("M-39 34L-11-18H11L39 34Z", "#6a5a78"), shape("M-11-18H11L20-1L9-5L4 14L-4-3L-19-3Z", ORANGE)),
    "tower": inked(shape("M-18 38L-15-14L-23-20V-38H-13V-30H-5V-38H5V-30H13V-38H23V-20L15-14L18 38Z", STEEL), block(-6, 16, 12, 22, 5, LEATHER), block(-4, -10, 8, 13, 4, GOLD)) + shade("M8-14H15L18 38H9Z"),
    "thermometer": inked(shape("M-10-28a10 10 0 0 1 20 0V6a18 18 0 1 1-20 0Z", WHITE)) + dot(0, 21, 12, RED) + line("M0 16V-26", RED, 8) + line("M19-28h10M19-16h7M19-4h10", WHITE, 4),
    "burst": inked(_around(shape("M-9-14L0-41L9-14Z", WHITE), 8), placed(_around(shape("M-9-8L0-28L9-8Z", GOLD), 8), 0, 0, 1, 22)) + dot(0, 0, 13, BONE),
    "weight": rod("M-14-4C-30-44 30-44 14-4", IRON, 7) + inked(shape("M-16 34A27 27 0 1 1 16 34Z", "#55506b")) + shine("M-17 12Q-16 0-7-5"),
    "campfire": placed(_FLAME, 0, -8, 0.85) + rod("M-30 34L30 20M-30 20L30 34", WOOD, 9),
    "cycle": _around(rod("M-27-6A27 27 0 0 1 14-23", WHITE, 8) + inked(shape("M20-38L32-8L2-12Z", GOLD)), 2),
    "oven": inked(block(10, -38, 14, 26, 1, IRON), shape("M-35 34V4A35 32 0 0 1 35 4V34Z", "#d9b58a"), shape("M-19 34V12A19 19 0 0 1 19 12V34Z", INK)) + placed(_FLAME, 0, 17, 0.46),
    "balloon": line("M-10 14L-6 30M10 14L6 30", INK, 2) + inked(shape("M-9 18C-56-22-14-40 0-40S56-22 9 18Z", RED), shape("M-3 18C-24-22-6-40 0-40S24-22 3 18Z", BONE), block(-9, 28, 18, 12, 3, WOOD)),
    "sabre": inked(shape("M-5 16Q-8-24 12-46Q8-14 6 16Z", STEEL), block(-3, 18, 8, 20, 3, BLUE)) + rod("M-12 16H10Q24 30 3 40", GOLD, 3),
    "chisel": inked(shape("M-5 4V-16L-11-40H11L5-16V4Z", ICE), block(-9, 2, 18, 38, 7, WOOD), block(-9, 0, 18, 7, 1, GOLD)),
    "door": inked(shape("M-27 36V-10A27 27 0 0 1 27-10V36Z", WOOD)) + line("M-9-34V35M9-34V35", LEATHER, 2) + inked(block(-35, 2, 70, 11, 2, IRON)),
    "logs": "".join(placed(_rounds(17, LEATHER, BONE, WOOD, BONE), x, y) for x, y in ((-18, 16), (18, 16), (0, -14))),
    "axe": inked(block(-4, -40, 8, 82, 3, WOOD)) + pair(inked(shape("M4-28Q16-28 22-40Q38-20 22 2Q16-12 4-12Z", GOLD)), 0),
    "swords": placed(_SWORD, 0, 0, 1, 42) + placed(_SWORD, 0, 0, 1, -42),
    "mail": inked(shape("M-12-30Q0-18 12-30L30-26L38-6L24-2L20 34H-20L-24-2L-38-6L-30-26Z", IRON)) + line("M0-20V32M-20 18H20M-22-26L-23-4M22-26L23-4", INK, 2) + shine("M-15-12V8"),
    "hand": rod("M-16 4L-19-26M-5 0V-33M7 0L9-31M16 6L22-20M-14 22L-31 4", SKIN, 9) + inked(block(-18, 26, 36, 12, 3, RED)) + block(-21, -4, 42, 29, 10, SKIN),
    "fence": inked(block(-39, 0, 78, 9, 2, LEATHER), *(shape(f"M{x} 34V-14l8-22 8 22V34Z", BONE) for x in (-33, -8, 17))),
    "smoke": placed(_cloud("#55506b"), 0, -6) + inked(dot(-14, 22, 7, "#55506b"), dot(-26, 33, 4, "#55506b")),
    "pot": inked(dot(-8, -28, 6, GOLD), dot(12, -33, 4, GOLD), shape("M-28-10C-48 44 48 44 28-10Z", "#55506b"), oval(0, -10, 32, 9, GOLD)) + rod("M-18 28l-5 8M18 28l5 8", IRON, 4),
    "gear": inked(_around(block(-7, -38, 14, 16, 2, GOLD), 8), dot(0, 0, 27, GOLD), dot(0, 0, 11, LEATHER)),
    "bird": inked(shape("M0-6Q-16-34-40-28Q-36 6-10 12L-14 37L0 28L14 37L10 12Q36 6 40-28Q16-34 0-6Z", ORANGE), shape("M6-24L18-18L6-13Z", GOLD), dot(0, -17, 10, RED)) + dot(3, -19, 2, INK) + line("M-30-16L-12 2M30-16L12 2", GOLD, 3),
    "crown": inked(shape("M-30 26L-37-22L-17-4L0-32L17-4L37-22L30 26Z", GOLD), dot(0, 8, 7, RED)) + shade("M-31 18H31L30 26H-30Z"),
    "ingot": inked(shape("M-38 24L-30-2H14L22 24Z", IRON), shape("M-30-2L-10-22H32L14-2Z", STEEL), shape("M14-2L32-22L39 2L22 24Z", "#6d7490")),
    "hook": rod("M12-24V14A17 17 0 0 1-22 14V-2L-12 8M12-24a7 7 0 1 1 1 0", STEEL, 6),
    "maple": inked(shape("M0-38L9-20L18-25L15-4L30-14L38 2L18 18L20 26L0 22L-20 26L-18 18L-38 2L-30-14L-15-4L-18-25L-9-20Z", ORANGE)) + line("M0 38V-14M0 14L-20 2M0 14L20 2", LEATHER, 3),
    "leaves": "".join(placed(_LEAF, x, y, 0.52, turn) for x, y, turn in ((-20, 16, 0), (0, -20, 50), (21, 16, 110))),
    "mask": inked(shape("M-39-16Q0-24 39-16Q42 20 16 20Q6 20 0 10Q-6 20-16 20Q-42 20-39-16Z", "#4a3f78")) + pair(shape("M-30-6L-8 0Q-24 16-30-6Z", WHITE), 0),
    "flute": inked(block(-6, -44, 12, 88, 3, "#e6c27a")) + line("M-5-28H5M-5 28H5", RED, 5) + line("M0-12v1M0 0v1M0 12v1", INK, 4),
    "sprout": rod("M0 24V-6", GREEN, 5) + pair(placed(_LEAF, 18, -18, 0.52), 0) + inked(shape("M-30 35Q0 4 30 35Z", LEATHER)),
    "dandelion": rod("M0 0Q6 24-2 38", GREEN, 4) + placed(_around(line("M0 0V-22", WHITE, 2) + inked(dot(0, -24, 5, WHITE)), 11) + inked(dot(0, 0, 6, GOLD)), 0, -10),
    "basket": rod("M-26 0C-26-46 26-46 26 0", WOOD, 4) + inked(dot(-11, -4, 11, RED), dot(11, -4, 11, LIME), shape("M-35 0H35L26 34H-26Z", "#e6c27a")) + line("M-30 12H30M-27 23H27M-12 2V32M12 2V32", WOOD, 2),
    "tulip": rod("M-20 38C-34-40 16-48 18-10", GREEN, 5) + inked(shape("M2 20C-4-22 40-22 34 20L26 12L18 22L10 12Z", PURPLE)),
    "vine": rod("M-30 36C-44-10 20 24 6-12S34-46 32-18", GREEN, 6) + placed(_LEAF, -20, -10, 0.36, -70) + placed(_LEAF, 22, 12, 0.36, 80),
    "bow": line("M-12-37V37", WHITE, 2) + rod("M-12-37Q40 0-12 37", WOOD, 6) + rod("M-34 0H28", BONE, 3) + inked(shape("M24-9L40 0L24 9Z", STEEL)),
    "bamboo": inked(*(block(x, y + x // 3, 14, 22, 4, LIME) for x in (-22, 2) for y in (-30, -8, 14))) + placed(_LEAF, 28, -18, 0.34),
    "tornado": rod("M-32-28H32M-26-14H20M-12 0H22M-8 14H10M-10 28H-2", STEEL, 9),
    "web": "".join(_around(line("M0 0V-38M0-30Q10-18 26-15M0-16Q5-9 14-8", fill, width), 6) for fill, width in ((INK, 6), (WHITE, 2.5))),
    "teapot": rod("M20-4Q44-8 34 12Q30 20 20 20M-20 18Q-32 14-36-8", "#2fa7b8", 6) + inked(dot(0, -22, 6, GOLD), oval(0, 8, 26, 25, "#2fa7b8")) + line("M-17-8H17", BONE, 3),
    "bug": pair(rod("M16-4L34-14M18 10H36M14 22L30 34M4-24L14-36", BONE, 2), 0) + inked(dot(0, -18, 11, INK), oval(0, 9, 22, 25, PURPLE)) + line("M0-14V33", INK, 2),
    "pod": inked(shape("M-38 22Q-20-34 38-24Q24 36-38 22Z", GREEN), *(dot(17 * n, -7 * n, 9, LIME) for n in (-1, 0, 1))),
    "pines": "".join(placed(inked(shape("M0-36L16-10H8L22 12H12L26 32H-26L-12 12H-22L-8-10H-16Z", GREEN)), x, y, size) for x, y, size in ((-22, 0, 0.7), (22, 0, 0.7), (0, 2, 1))),
    "cactus": rod("M0 32V-28M-24-14V2Q-24 12 0 12M24-22V-8Q24 2 0 2", GREEN, 14) + line("M0-24v4M0-6v4M0 20v4M-24-8v4M24-16v4", BONE, 2),
    "lotus": inked(oval(0, 24, 38, 9, GREEN), *(placed(shape("M0 0Q-22-24 0-46Q22-24 0 0Z", WHITE if turn else PINK), 0, 22, 1, turn) for turn in (-56, 56, -28, 28, 0))),
    "gem": inked(shape("M-20-26H20L36-6L0 35L-36-6Z", ICE)) + line("M-35-6H35M-8-25L-15-6L0 33L15-6L8-25", BLUE, 2),
    "stars": placed(_STAR, -18, 14, 0.55) + placed(_STAR, 8, -20, 0.45, 20) + placed(_STAR, 25, 16, 0.34, -15),
    "eclipse": inked(dot(0, 0, 35, GOLD)) + dot(-5, 3, 29, INK) + sparkle(23, -22, 14, WHITE),
    "map": inked(shape("M-37-24L-12-31L12-24L37-31V24L12 31L-12 24L-37 31Z", "#2d429e")) + line("M-25 14L-10-10L8 10L25-14", WHITE, 2) + "".join(sparkle(x, y, 8, GOLD) for x, y in ((-25, 14), (-10, -10), (8, 10), (25, -14))),
    "candle": inked(block(-11, -8, 22, 40, 3, BONE), block(-28, 28, 56, 9, 4, GOLD)) + placed(_FLAME, 0, -24, 0.42),
    "sextant": rod("M0-30L-30 20Q0 44 30 20ZM0-30L8 34", GOLD, 5) + inked(block(-28, -16, 50, 12, 3, BLUE), dot(0, -30, 7, STEEL)),
    "rainbow": rod("M-26 22A26 34 0 0 1 26 22", PINK, 20) + line("M-26 22A26 34 0 0 1 26 22", LIME, 7) + line("M-19 22A19 27 0 0 1 19 22", ICE, 7),
    "halo": rod("M-33-6a33 14 0 1 0 0-1", "#ffe98a", 8) + sparkle(-16, 26, 9, WHITE) + sparkle(18, -32, 8, WHITE),
    "books": inked(block(-34, -26, 17, 60, 2, RED), block(-17, -35, 19, 69, 2, GREEN), placed(block(0, -56, 17, 56, 2, GOLD), 20, 35, 1, -18)) + line("M-30-14h9M-12-22h9M-30 22h9M-12 22h9", BONE, 3),
    "lens": rod("M10 10L32 32", WOOD, 9) + placed(_rounds(26, GOLD, ICE, ICE, ICE), -9, -9) + shine("M-22-10Q-21-20-11-22"),
    "clock": rod("M0 6L14 28", GOLD, 3) + inked(dot(16, 30, 9, GOLD), dot(0, -12, 26, WOOD), dot(0, -12, 19, WHITE)) + line("M0-25V-12L9-7", INK, 3),
    "compass": _rounds(35, GOLD, BONE, BONE, BONE, BONE) + inked(shape("M-7-5L17-22L7 5Z", RED), shape("M-7-5L-17 22L7 5Z", BLUE)),
    "key": rod("M0-12V38M0 22H14M0 35H14M0-12a14 14 0 1 1 1 0", GOLD, 7),
    "globe": rod("M-24 18A33 33 0 0 0 24-30M0 28V36M-14 36H14", GOLD, 4) + inked(dot(-2, -7, 26, "#3fa0e8")) + shape("M-20-20Q-6-32 0-20Q-12-10-6 2L-14 10Q-14-8-20-20ZM8-10Q22-16 20 0L10 10Z", LIME),
    "ironheart": inked(shape(_HEART, IRON)) + line("M0-16V30", INK, 2) + line("M-22-14v1M22-14v1M-12 8v1M12 8v1", STEEL, 6),
    "belt": inked(block(-39, -13, 78, 26, 4, WOOD), block(-18, -21, 36, 42, 7, GOLD), block(-9, -12, 18, 24, 2, WOOD)) + rod("M-9 0H12", STEEL, 3),
}
# fmt: on
LONG = (
    "sword",
    "hammer",
    "pick",
    "dart",
    "knife",
    "sickle",
    "feather",
    "nail",
    "mallet",
    "mace",
    "sabre",
    "chisel",
    "axe",
    "flute",
    "key",
)  # fmt: skip
"""Those that are drawn upright, and look best at a slant."""
