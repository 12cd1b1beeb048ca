"""The twelve guardians, on a 100 by 100 grid with the ground at y = 94. They look left, at the climber."""
# ruff: noqa: E501

from functools import cache
from typing import NamedTuple

from climb.games.climb.view.art.pen import CREAM, GOLD, INK, WHITE, figure, line, shadow, shine
from climb.ui.shapes import block, dot, oval, pair, shape, stroke

GRID = (100, 100)
GROUND = 0.94


class Eyes(NamedTuple):
    x: float
    """Of the left one. The right one mirrors it."""
    y: float
    size: float
    lids: str
    """The colour that closes over them."""


class Portrait(NamedTuple):
    name: str
    """Its key under `climb.guardians`."""
    eyes: Eyes
    svg: str


def _open(eyes: Eyes, white: str) -> str:
    x, y, size, _ = eyes
    return "".join(
        dot(at, y, size + 1, INK)
        + dot(at, y, size, white)
        + dot(at - size * 0.28, y + size * 0.15, size * 0.58, INK)
        + dot(at - size * 0.45, y - size * 0.1, size * 0.2, WHITE)
        for at in (x, 100 - x)
    )


@cache
def wince(eyes: Eyes) -> str:
    """The eyes screwed shut, on a 100 by 40 grid whose middle goes over them."""
    x, _, size, lids = eyes
    reach = size * 0.65
    shut = line(f"M{x - reach} {20 - reach}L{x + reach} 20L{x - reach} {20 + reach}", 2.4)
    return pair(dot(x, 20, size + 1.4, lids)) + (shut if x == 50 else pair(shut))


def _portrait(name: str, eyes: Eyes, white: str | None, body: str, face: str = "") -> Portrait:
    """With a colour for their `white`, round eyes are added between the body and the face."""
    return Portrait(name, eyes, body + (_open(eyes, white) if white else "") + face)


PORTRAITS = (
    _portrait(
        "slime", Eyes(37, 58, 8, "#5fd38d"), WHITE,
        figure(
            stroke("M50 26Q48 16 54 11", "#3c9a4a", 2.4),
            shape("M54 12Q58 1 71 4Q68 16 54 12ZM51 17Q42 8 35 14Q41 22 51 17Z", "#9be15d"),
            shape("M50 24C74 24 86 48 88 76C97 80 98 94 84 94H16C2 94 3 81 12 76C14 48 26 24 50 24Z", "#5fd38d"),
        )
        + shadow("M74 35C83 45 87 60 88 76C97 80 98 94 84 94H16Q7 94 6 88C50 94 88 90 74 35Z")
        + shape("M24 38Q34 24 50 24T76 38Q72 45 66 38Q61 47 54 38Q47 43 42 37Q35 46 31 38Q27 41 24 38Z", "#2f9257")
        + dot(65, 32, 4, "#ff9ec7") + dot(65, 32, 1.7, GOLD) + dot(39, 31, 1.5, "#9be15d")
        + shine("M19 66Q20 55 24 47") + dot(78, 70, 3, "#a6f0c3") + dot(73, 80, 2, "#a6f0c3"),
        pair(line("M28 46L43 50", 2.6))
        + figure(shape("M36 72Q49 76 62 71Q60 85 48 85T36 72Z", "#6d2140"), width=1)
        + shape("M41 82Q49 76 56 82Q49 87 41 82Z", "#ff8fa3") + shape("M40 73.2L47 74L43 79Z", WHITE),
    ),
    _portrait(
        "mushroom", Eyes(40, 67, 5, CREAM), WHITE,
        figure(
            pair(oval(38, 91, 10, 3.5, "#b9834f") + stroke("M30 70Q18 72 23 82", CREAM, 6)),
            shape("M32 48H68Q76 92 50 91Q24 92 32 48Z", CREAM),
        )
        + shadow("M31 52H69L70 62Q50 66 30 60ZM64 60H70Q73 91 52 91Q67 85 64 60Z")
        + figure(shape("M4 47C4 20 26 5 52 5S96 22 96 47C96 57 72 57 50 57S4 57 4 47Z", "#f0505f"))
        + shadow("M80 15Q96 27 96 47C96 57 72 57 50 57S6 57 4 48C50 53 94 56 80 15Z")
        + oval(26, 31, 9, 8, CREAM) + oval(56, 18, 9, 6, CREAM) + oval(76, 37, 8, 8, CREAM)
        + oval(49, 40, 6, 5, CREAM) + dot(12, 43, 3, CREAM) + shine("M22 19Q29 13 38 11"),
        pair(line("M33 60L46 64.5", 3.2)) + line("M41 82Q49 75 58 82", 2.4) + oval(49, 74, 3.6, 2.8, "#e8a98a"),
    ),
    _portrait(
        "bat", Eyes(40, 45, 7, "#9772e3"), "#ffe36e",
        figure(pair(shape("M34 42C26 20 12 16 2 22C6 34 5 48 3 60C9 53 15 55 17 65C22 57 29 60 33 70Z", "#6a45b8")))
        + pair(stroke("M5 24Q16 36 17 60M5 24Q22 30 30 56", "#9772e3", 1.4))
        + figure(
            pair(shape("M30 38Q26 18 31 5Q44 14 48 28Z", "#9772e3") + stroke("M43 74V83L40 86", "#6a45b8", 3.5)),
            oval(50, 50, 24, 27, "#9772e3"),
        )
        + pair(shape("M34 28Q32 19 34 14Q40 19 42 26Z", "#f7a8d4"))
        + shape("M37 69L42 65L46 69L50 65L54 69L58 65L63 69Q50 84 37 69Z", "#cdb6fa")
        + shadow("M66 30Q80 48 71 64Q64 76 52 77Q74 64 66 30Z"),
        pair(line("M32 35L46 40", 2.8) + figure(shape("M41 59L47 60L43.5 67Z", WHITE), width=0.7))
        + line("M38 57Q50 63 62 57", 2.2) + oval(49.5, 53.5, 2.4, 1.6, INK),
    ),
    _portrait(
        "crab", Eyes(40, 37, 7, "#fa8a4b"), WHITE,
        figure(
            pair(stroke("M26 74L12 79L9 92M32 81L23 85L23 92M26 64Q12 60 15 46", "#dd6230", 4.5)),
            pair(stroke("M41 56L40 42", "#dd6230", 4)),
            shape("M17 52C-2 50 0 18 11 9L17 31L26 13C37 24 33 52 17 52Z", "#fa8a4b"),
            shape("M85 50C72 49 71 30 79 24L84 36L90 25C99 32 98 49 85 50Z", "#fa8a4b"),
            shape("M17 68L22 52L30 55L36 48L43 52H57L64 48L70 55L78 52L83 68Q82 89 50 89T17 68Z", "#fa8a4b"),
        )
        + shape("M22 78Q50 87 78 78Q70 89 50 89T22 78Z", "#ffd2a8")
        + shadow("M76 53L83 68Q82 89 50 89Q80 80 76 53ZM27 15C37 26 32 52 17 52Q31 42 27 15Z")
        + shine("M7 33Q7 25 9 21", 2.4) + dot(69, 62, 3.4, CREAM) + dot(69, 62, 1.4, INK) + dot(28, 63, 2, CREAM),
        pair(line("M32 27L47 32", 2.8))
        + figure(block(38, 65, 23, 9, 4, WHITE), width=1.1) + line("M44 65V74M50 65V74M56 65V74", 1.1),
    ),
    _portrait(
        "owl", Eyes(36, 38, 9, CREAM), GOLD,
        figure(
            pair(shape("M22 34L12 5Q30 10 46 20Z", "#8d5e34")),
            pair(stroke("M39 88L34 92M40 88V93M41 88L46 92", GOLD, 3)),
            block(19, 15, 62, 74, 30, "#bd8650"),
        )
        + oval(50, 70, 20, 18, CREAM) + pair(dot(36, 38, 14.5, CREAM))
        + stroke("M38 66l3 3l3 -3M47 66l3 3l3 -3M56 66l3 3l3 -3M42 75l3 3l3 -3M52 75l3 3l3 -3", "#bd8650", 1.8)
        + figure(pair(shape("M21 46C4 54 6 76 14 86L17 79L22 87L24 79L29 83Q33 60 21 46Z", "#8d5e34")))
        + shadow("M79 46C96 54 94 76 86 86L83 79L78 87Q86 66 79 46Z"),
        figure(shape("M44 46Q50 42 56 46L49 59Z", "#f68a3c"), pair(shape("M48 32Q34 30 17 17Q38 18 48 32Z", WHITE)), width=1)
        + f'<circle cx="64" cy="38" r="11.5" fill="none" stroke="{INK}" stroke-width="1.6"/>'
        + stroke("M73 46Q77 56 72 62", GOLD, 1.3),
    ),
    _portrait(
        "ghost", Eyes(39, 37, 7, "#e4ecff"), None,
        stroke("M10 56V64", INK, 1.4)
        + figure(
            shape("M24 44C14 42 5 48 8 55C12 59 18 59 24 61ZM76 44C84 34 94 34 94 42C92 50 86 57 76 60Z", "#c3d2fa"),
            shape("M21 40C21 18 34 6 50 6S79 18 79 40Q79 70 92 82Q80 87 72 79Q67 92 57 81Q48 92 40 81Q30 90 22 82Z", "#e4ecff"),
            block(4.5, 64, 11, 14, 3, "#6ff0d8"),
        )
        + oval(10, 71.5, 2.4, 4, WHITE) + line("M5 65H15M5 78H15", 2.2)
        + shadow("M63 9Q79 17 79 40Q79 70 92 82Q80 87 72 79Q67 92 57 81Q76 60 63 9Z")
        + pair(shape("M32 29Q40 30 46 35Q46 46 39 45T32 29Z", INK) + oval(30, 50, 4.5, 2.6, "#f7b8dc"))
        + dot(38, 38, 2.3, "#6ff0d8") + dot(59, 38, 2.3, "#6ff0d8")
        + shape("M39 54Q50 49 60 54Q60 68 49 68T39 54Z", INK) + shape("M43 64Q49 58 56 64Q49 72 43 64Z", "#a98be8"),
    ),
    _portrait(
        "cactus", Eyes(41, 43, 5.5, "#46b872"), WHITE,
        figure(
            stroke("M34 62H23Q14 62 14 53V40M66 56H77Q86 56 86 47V36", "#35a060", 13),
            block(30, 18, 40, 66, 19, "#46b872"),
        )
        + shadow("M61 22Q70 28 70 38V80H62Q66 50 61 22Z") + shine("M12 42V52", 2.4)
        + stroke("M5 44H1M22 46H26M14 31V27M95 42H99M86 27V23M82 64L84 68M16 70L14 74M36 66l2 -4M62 69l2 -4", CREAM, 1.5)
        + figure(shape("M31 80H69L65 94H35Z", "#c9693a"), block(26, 74, 48, 9, 3, "#e88a55"))
        + stroke("M37 90l4 -4l4 4l5 -4l5 4l4 -4l4 4", CREAM, 1.5)
        + figure(
            shape("M36 22L39 5Q50 9 61 5L64 22Z", "#a9713c"), shape("M16 17Q50 27 84 17Q80 31 50 31T16 17Z", "#c58d50"),
        )
        + shape("M37 16H63L64 21Q50 23 36 21Z", "#f0505f") + dot(62, 16, 4, "#ff9ec7") + dot(62, 16, 1.6, GOLD),
        pair(line("M34 36L47 39", 3) + shape("M50 52Q42 49 38 56Q35 58 32 55Q34 66 50 57Z", "#5a3a26")),
    ),
    _portrait(
        "golem", Eyes(41, 27, 4.5, "#aab3c9"), None,
        figure(
            pair(block(28, 74, 18, 20, 4, "#6b748e") + shape("M6 40L16 30L29 34L27 62H7Z", "#7f89a3")),
            shape("M22 36H78L74 70L64 80H36L26 70Z", "#919bb4"),
        )
        + shadow("M68 36H78L74 70L64 80H36L32 76H60L69 66Z")
        + figure(pair(shape("M3 62L9 56H24L28 64L26 84L20 88H7L2 82Z", "#6b748e")))
        + pair(line("M9 80V87M15 80V87M21 80V87", 1.3))
        + figure(shape("M31 16L38 9H63L70 16L68 40L62 45H38L32 40Z", "#aab3c9"))
        + shape("M31 16L38 9H58Q57 17 50 15Q44 21 40 16Q35 21 31 16ZM71 34L84 30L94 40Q88 44 84 38Q77 42 71 34Z", "#5fc47f")
        + stroke("M82 30V24", CREAM, 2.2) + figure(shape("M76 24Q82 15 88 24Z", "#f0505f"), width=1)
        + pair(shape("M35 22L47 26V31H35Z", INK)) + block(37, 26, 5, 3.6, 1, "#6ff0f5") + block(55, 26.4, 5, 3.4, 1, "#6ff0f5")
        + line("M41 39H46L48 37L52 39H59M31 50L36 56L33 62M65 68L61 73", 1.6)
        + figure(shape("M50 51L59 62L50 73L41 62Z", "#39cfe0"), width=1.2) + shape("M50 51V62H41Z", "#c8fdff"),
    ),
    _portrait(
        "flame", Eyes(39, 62, 7.5, "#ffcf4d"), None,
        figure(
            shape(
                "M50 94C24 94 10 80 12 60C13 48 21 42 20 25C29 29 33 36 34 41C34 24 44 10 60 3"
                "C56 18 65 25 69 36C73 32 76 28 76 20C86 32 90 48 89 62C88 80 74 94 50 94Z",
                "#f0503c",
            ),
            shape("M8 36Q2 30 8 20Q14 30 8 36ZM33 18Q28 13 34 6Q38 13 33 18ZM88 18Q84 14 89 8Q93 14 88 18Z", "#ff9a3c"),
        )
        + shape("M50 93C28 93 17 80 19 63Q21 53 25 44Q33 50 39 52Q40 32 51 20Q55 36 68 47L76 40C88 68 78 93 50 93Z", "#ff9a3c")
        + shape("M50 92C33 92 25 82 26 68Q27 54 42 54Q44 45 51 38Q55 50 64 53C80 60 78 92 50 92Z", "#ffcf4d")
        + pair(shape("M31 56L47 64C45 72 31 72 31 56Z", INK)) + dot(37, 65, 2, WHITE) + dot(59, 66, 2, WHITE)
        + shape("M35 75Q50 80 65 74C62 91 39 91 35 75Z", INK)
        + shape("M39 76L45 77.5L42 82ZM54 77.4L61 75.5L58 82Z", WHITE) + oval(50, 85, 5, 2, "#f0503c"),
    ),
    _portrait(
        "watcher", Eyes(50, 46, 20, "#e565ab"), None,
        figure(
            pair(
                stroke("M32 68Q28 86 14 82M44 74Q47 86 37 91M30 28Q18 26 14 15M22 52Q8 52 8 42", "#b9458a", 5)
                + dot(14, 12, 7.5, "#e565ab") + dot(8, 38, 5.5, "#e565ab") + shape("M39 20L41 6L48 17Z", CREAM)
            ),
            dot(50, 47, 32, "#e565ab"),
        )
        + "".join(dot(x, y, r, WHITE) + dot(x - 1, y + 1, r / 2, INK) for x, y, r in ((14, 12, 5), (86, 12, 5), (8, 38, 3.5), (92, 38, 3.5)))
        + shadow("M70 22C92 42 82 80 48 79C72 72 80 46 70 22Z") + shine("M25 35Q28 27 35 23")
        + figure(shape("M29 44Q50 20 71 44Q50 64 29 44Z", WHITE), width=1.3)
        + dot(46, 43, 10, "#22b3bd") + oval(45, 43, 3.4, 8, INK) + dot(41, 39, 2.2, WHITE)
        + shape("M33 61Q50 68 67 61Q62 75 50 75T33 61Z", INK)
        + shape("M36 62L40 69L43 64L47 71L50 64.6L54 71L57 64L61 68L64 62Q50 67 36 62Z", WHITE),
    ),
    _portrait(
        "knight", Eyes(42, 36, 3, "#ffe36e"), None,
        figure(
            shape("M34 50H72Q84 70 88 92H26Z", "#b5344d"), shape("M47 17C44 -2 76 -2 86 20C74 10 62 12 57 20Z", "#f0505f"),
            shape("M8 62V14L13 3L18 14V62Z", "#dfe6f7"), block(2, 61, 22, 5, 2.5, GOLD), block(10.5, 65, 5, 15, 2, "#8d5e34"),
        )
        + shadow("M13 3L18 14V61H13Z")
        + figure(
            pair(block(33, 78, 14, 16, 4, "#7d8db8")), block(30, 52, 40, 30, 9, "#4f6fc0"),
            stroke("M30 60L16 71", "#7d8db8", 8), pair(oval(30, 57, 9, 7, "#b4c1e0")),
        )
        + block(30, 73, 40, 5, 1, "#5a3a26") + block(45, 72, 9, 7, 2, GOLD)
        + figure(shape("M28 36C28 20 37 13 50 13S72 20 72 36V50L50 58L28 50Z", "#b4c1e0"))
        + shadow("M60 14.5Q72 20 72 36V50L50 58Q68 44 60 14.5Z") + shine("M33 26Q35 20 41 18", 2.4)
        + shape("M31 29L50 33L69 29V40L50 42L31 40Z", INK) + oval(40, 36, 3.2, 2.2, "#ffe36e") + oval(56, 36.4, 3.2, 2.2, "#ffe36e")
        + line("M42 46V51M48 47V53M54 47V52", 1.6)
        + figure(shape("M62 58L79 54L96 58V72Q96 87 79 93Q62 87 62 72Z", GOLD))
        + shape("M66 61L79 58L92 61V72Q92 84 79 89Q66 84 66 72Z", "#f0505f") + shape("M73 80V66h3v2h2v-2h2v2h2v-2h3V80h-4v-5h-4v5Z", CREAM),
    ),
    _portrait(
        "dragon", Eyes(39, 36, 7.5, "#e0475d"), None,
        figure(pair(shape("M34 62C30 36 18 18 2 12C6 30 4 50 2 66C8 60 13 63 14 72C20 66 27 70 30 80Z", "#8f2848")))
        + pair(stroke("M5 17Q15 42 14 67M5 17Q24 40 29 72", "#c23a58", 1.4))
        + figure(
            stroke("M66 88Q88 92 90 80", "#c23a58", 7), shape("M83 80L92 68L98 82Z", GOLD), oval(50, 73, 24, 20, "#e0475d"),
            pair(block(24, 85, 17, 9, 4, "#c23a58")),
        )
        + oval(50, 78, 14, 14, "#ffd9a0") + stroke("M38 74H62M37 80H63M40 86H60", "#e8a968", 1.3)
        + pair(shape("M25 94l2 -5l2 5ZM30 94l2 -5l2 5ZM35 94l2 -5l2 5Z", CREAM))
        + figure(
            pair(shape("M29 31C18 25 18 12 22 3C25 14 31 18 38 21Z", CREAM) + shape("M27 36L17 41L26 45L20 51L30 52Z", "#c23a58")),
            block(25, 18, 50, 42, 19, "#e0475d"),
        )
        + shadow("M64 20Q75 26 75 38Q76 56 62 60Q72 42 64 20Z")
        + figure(shape("M39 20L36 5L44 11L50 2L56 11L64 5L61 20Z", GOLD), width=1.1) + dot(50, 15, 2.4, "#39cfe0")
        + pair(figure(shape("M32 30L46 36C44 44 31 42 32 30Z", "#ffe36e"), width=1.1))
        + oval(37, 37, 1.6, 3.6, INK) + oval(60, 37.4, 1.6, 3.4, INK)
        + figure(shape("M35 54H63Q62 69 49 69T35 54Z", "#5c1730"), width=1.1) + oval(49, 65, 7, 3, "#ff9a3c")
        + shape("M37 57H43L40 65ZM55 57H61L58 65Z", WHITE)
        + figure(block(32, 45, 34, 13, 6.5, "#f27585"), width=1.1) + oval(42, 50, 2.2, 1.6, INK) + oval(54, 50, 2.2, 1.6, INK),
    ),
)  # fmt: skip


def portrait(round_: int, rounds: int) -> Portrait:
    """The last round is always the dragon's, however many rounds a designer's rules have."""
    return PORTRAITS[-1] if round_ == rounds else PORTRAITS[(round_ - 1) % (len(PORTRAITS) - 1)]
