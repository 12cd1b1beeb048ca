"""The enemies of the first act."""

# ruff: noqa: E501
from climb.games.deck.view.pictures.pen import (
    BLUSH,
    BONE,
    GOLD,
    INK,
    WHITE,
    both,
    eye,
    glare,
    line,
    moods,
    own_eye,
    patch,
)
from climb.ui.shapes import block, dot, oval

_SPIKES = "".join(
    f'<g transform="rotate({angle} 50 60)">{patch("M43 36L50 20L57 36", "#5c8a35")}</g>'
    for angle in range(-120, 121, 30)
)

# fmt: off
CAST = {
    "lout": (
        line("M84 78L89 42", "#8a5a36", 7), oval(90, 36, 8, 13, "#a06c42"),
        both(block(29, 80, 16, 14, 5, "#6d7890"), dot(18, 68, 9, "#6d7890")),
        patch("M22 78L20 46L34 24L62 20L78 40L79 78L68 85L32 85", "#909bb3"),
        patch("M34 24L62 20L69 29L52 34L40 31L28 34", "#6fae62"),
        glare(38, 50), line("M37 71L63 71"), both(patch("M39 69L41 63L44 69", BONE)),
    ),
    "mite": (
        both(line("M34 72L22 70L17 82M35 80L26 84L24 93M44 56L38 44", "#9c3446", 3), dot(37, 43, 3, "#9c3446")),
        oval(50, 73, 22, 19, "#e8596b"), dot(50, 59, 3, "#b83d52"), glare(42, 72, 5),
        both(patch("M44 83L46 88L48 83", WHITE)),
    ),
    "burr": (
        _SPIKES, both(oval(39, 90, 8, 4, "#5c8a35")), dot(50, 61, 28, "#94c257"), glare(40, 58),
        line("M41 75L45 72L50 76L55 72L59 75"),
    ),
    "chanter": (
        patch("M22 93Q26 44 50 10Q74 44 78 93", "#8b5fd0"), patch("M46 62L54 62L57 93L43 93", "#6d44b0"),
        oval(50, 46, 14, 15, INK), both(own_eye(oval(44, 44, 3, 2, GOLD), 44, 44, GOLD, 3)), oval(50, 53, 2.5, 3.5, GOLD),
        line("M34 64Q50 80 66 64", GOLD, 2), dot(50, 73, 5, GOLD),
        both(line("M20 36Q15 45 20 54M12 31Q4 45 12 59", "#b596ea")),
    ),
    "snail": (
        line("M18 58L13 40M28 58L31 40", "#d9b77e", 4),
        patch("M11 66Q12 54 23 54Q35 54 35 72L80 80L94 93L24 93Q11 92 11 66", "#e6c88f"),
        dot(60, 57, 29, "#4f93c9"), line("M60 58Q66 52 60 47Q48 45 48 58Q50 72 64 70Q79 66 77 51Q72 34 55 36", "#2e6396", 4),
        eye(13, 38), eye(31, 38), line("M17 70Q22 73 27 70"),
    ),
    "puffcap": (
        block(34, 50, 32, 44, 13, "#ecd9b4"), patch("M12 56Q14 20 50 20Q86 20 88 56Q50 64 12 56", "#d35fa6"),
        dot(32, 42, 7, BONE), dot(56, 32, 6, BONE), dot(72, 48, 5, BONE), dot(50, 51, 3.5, BONE),
        both(own_eye(line("M39 71L46 72"), 42, 71), dot(39, 78, 3, BLUSH)), dot(50, 81, 3, INK),
        dot(12, 24, 3, "#b4d45a"), dot(22, 13, 2, "#b4d45a"), dot(86, 20, 4, "#b4d45a"),
    ),
    "fuse": (
        line("M50 32Q50 18 66 19", "#c49a62", 3.5), block(41, 28, 18, 12, 3, "#8c93ad"),
        patch("M70 7L73 14L81 13L76 19L80 26L72 24L67 29L66 22L61 16L68 14", "#f68a3c"), dot(71, 19, 3.5, GOLD),
        both(oval(38, 91, 8, 4, "#f68a3c")), dot(50, 63, 28, "#4b5170"), line("M30 54Q33 45 41 42", "#8c93ad", 3),
        eye(40, 61, 8), eye(61, 62, 6), block(40, 74, 20, 7, 3, WHITE), line("M47 75L47 80M53 75L53 80", INK, 1.2),
    ),
    "mender": (
        line("M82 93L82 36", "#8a5a36", 4), dot(82, 31, 9, "#6fd6a0"), line("M82 26L82 36M77 31L87 31", WHITE, 3),
        patch("M22 93Q22 58 46 56Q70 58 70 93", "#2fa7a0"), dot(46, 50, 18, "#b9dc8c"),
        patch("M16 42L46 20L76 42", "#dfb565"), own_eye(line("M34 51Q38 47 42 51"), 38, 50), own_eye(line("M50 51Q54 47 58 51"), 54, 50), moods(line("M42 59Q46 62 50 59"), dot(46, 60, 3, INK), line("M42 60H50")),
        dot(78, 68, 5, "#b9dc8c"), line("M26 78L66 78", BONE, 4),
    ),
    "magpie": (
        patch("M66 62L96 40L93 58L74 78", "#3f74c9"), line("M44 82L42 93L36 93M56 82L56 93L50 93", "#e39a2d", 3),
        oval(52, 64, 25, 21, "#454c73"), oval(44, 70, 15, 14, "#eef0f8"), dot(38, 38, 18, "#454c73"),
        patch("M54 54Q76 54 76 74Q56 76 54 54", "#3f74c9"), dot(11, 51, 7, GOLD), dot(11, 51, 3.5, "#d99a1c"),
        patch("M23 35L7 43L24 46", "#e39a2d"), eye(34, 35), moods(line("M28 30L41 26", "#eef0f8"), "", ""),
    ),
    "wisp": (
        patch("M50 12Q54 28 66 34L71 25Q88 56 72 74Q62 83 52 82Q50 90 38 91Q43 85 38 79Q14 66 28 38L34 44Q36 24 50 12", "#58c7e6"),
        oval(51, 59, 18, 17, "#c9f2fb"), both(own_eye(oval(43, 57, 3.5, 6, "#1d4f7a"), 43, 57)), oval(50, 68, 3, 2.5, "#1d4f7a"),
        dot(16, 70, 3, "#58c7e6"), dot(86, 34, 2.5, "#58c7e6"),
    ),
    "slime": (
        patch("M8 93Q6 84 16 82Q16 36 50 36Q84 36 84 80Q96 84 92 93", "#57c48b"),
        line("M28 56Q32 46 41 43", "#b5efcf", 4), dot(70, 80, 4, "#3ba56f"), dot(26, 83, 3, "#3ba56f"),
        eye(41, 62, 7), eye(62, 59, 9), moods(patch("M41 76Q51 86 62 76", "#1f6b47"), oval(51, 79, 6, 5, "#1f6b47"), line("M42 80Q51 74 61 80")), dot(76, 30, 4, "#57c48b"),
    ),
    "hound": (
        line("M68 84Q88 82 86 62", "#a9683c", 7), patch("M30 93Q28 60 50 58Q72 60 70 93", "#a9683c"),
        both(patch("M27 42L24 14L44 28", "#7d4828"), oval(39, 91, 8, 4, "#e8c79c")),
        block(33, 65, 34, 8, 4, "#d8414f"), oval(50, 46, 26, 22, "#c47f49"), oval(50, 57, 14, 11, "#e8c79c"),
        glare(38, 43, 5, "#ffe9a8"), oval(50, 52, 5, 3.5, INK), line("M42 60L58 60"),
        both(patch("M43 62L44.5 65L46 62", WHITE)),
    ),
    "ram": (
        both(block(27, 76, 13, 18, 4, "#55506b"), dot(27, 66, 18, "#d9d2c7"), dot(36, 44, 17, "#d9d2c7")),
        dot(50, 68, 20, "#d9d2c7"), both(line("M40 28Q24 8 11 26Q4 44 20 48Q30 46 25 36", "#c98a3d", 10)),
        patch("M33 32Q50 22 67 32L61 66Q50 76 39 66", "#77708f"), both(dot(44, 26, 8, "#ece7de")),
        glare(41, 46, 5, "#ffd0c4"), both(dot(46, 63, 2, INK)), line("M45 66Q50 77 55 66", GOLD),
    ),
    "owl": (
        both(patch("M22 32L17 7L42 20", "#6f4f3a"), oval(19, 63, 11, 23, "#6f4f3a"), oval(39, 92, 8, 3, GOLD)),
        oval(50, 54, 32, 38, "#97704f"), oval(50, 72, 19, 18, "#e6cfa5"),
        line("M40 69L44 73L48 69M52 69L56 73L60 69M46 79L50 83L54 79", "#97704f", 2),
        both(dot(36, 40, 14, BONE), eye(36, 41, 9, GOLD), moods(patch("M22 25L49 35L49 30L26 22", WHITE), "", "")),
        line("M76 46Q84 58 78 68", GOLD, 1.5), patch("M46 48L54 48L50 58", "#e3862d"),
    ),
    "queen": (
        both(line("M26 58L9 52L4 68M24 70L10 74L8 90M32 82L22 86L21 93", "#7d2748", 4)),
        oval(50, 66, 32, 27, "#b23a66"), line("M26 76Q50 88 74 76M36 87Q50 92 64 87", "#e0779d", 3),
        oval(50, 46, 24, 20, "#e8596b"), patch("M35 28L32 9L42 18L50 5L58 18L68 9L65 28", GOLD), dot(50, 22, 3, "#58c7e6"),
        glare(40, 45), both(patch("M42 57L45 65L48 57", WHITE)),
    ),
    "warden": (
        line("M42 14Q42 3 50 3Q58 3 58 14", "#8c6a2b", 5), dot(50, 87, 8, "#6b5227"),
        patch("M12 80Q24 68 24 42Q24 12 50 12Q76 12 76 42Q76 68 88 80", "#d6a03c"),
        patch("M62 16Q76 22 76 42Q76 68 88 80L70 80Q66 50 62 16", "#bd862b"),
        block(9, 75, 82, 10, 5, "#8c6a2b"), line("M28 29L72 29", "#4faf9b", 4), block(29, 37, 42, 16, 8, INK),
        both(own_eye(patch("M36 42L45 45L44 48L37 47", "#7df0dc"), 41, 45, "#7df0dc"), block(0, 44, 16, 19, 6, "#4faf9b"), line("M41 61L41 68", INK, 3)),
        line("M50 61L50 68", INK, 3),
    ),
    "wyrm": (
        line("M88 50Q92 80 72 80Q58 78 66 62Q76 40 50 36", "#4a6fd8", 17), patch("M81 48L87 28L95 47", "#f08fc0"),
        line("M26 18L19 10L21 4M52 18L59 10L57 4", GOLD, 4), patch("M18 24L4 28L14 36L6 46L20 46M60 24L73 22L66 34", "#f08fc0"),
        oval(39, 34, 24, 20, "#5f8bf0"), oval(38, 49, 17, 12, "#b9d0ff"),
        eye(29, 31, 5.5, "#ffe9a8"), eye(49, 31, 5.5, "#ffe9a8"), moods(line("M22 23L35 28M56 23L43 28", INK, 3), "", ""),
        dot(33, 45, 1.7, INK), dot(43, 45, 1.7, INK), line("M28 53Q38 57 48 53"), line("M22 49Q8 54 12 66M54 49Q60 54 56 64", GOLD, 2),
        dot(32, 82, 12, "#cfd8f0"), dot(50, 80, 14, "#cfd8f0"), block(10, 82, 84, 13, 6.5, "#cfd8f0"),
    ),
}
# fmt: on
