"""The enemies of the second act."""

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

# fmt: off
CAST = {
    "beetle": (
        both(line("M26 72L10 78L8 92M32 84L22 93", "#2b3a66", 4)), oval(50, 62, 32, 28, "#3aa0b8"), line("M50 36L50 60", "#1f6e85", 3), line("M28 52Q32 42 41 39", "#a5ecf5", 3),
        oval(50, 76, 20, 16, "#2b3a66"), patch("M46 66L44 34L36 22L50 29L64 22L56 34L54 66", "#47578f"), both(eye(40, 77, 5)),
    ),
    "toad": (
        both(oval(20, 84, 14, 10, "#7d8f3a"), dot(32, 44, 13, "#9bb04a")), oval(50, 68, 36, 26, "#9bb04a"), oval(50, 82, 24, 12, "#e9e3a8"),
        both(dot(32, 43, 9, GOLD), own_eye(block(26, 41, 12, 4, 2, INK), 32, 43, reach=4.5), dot(22, 62, 3, "#7d8f3a")), line("M26 68Q50 60 74 68", INK, 3),
    ),
    "bat": (
        both(patch("M40 50L22 34L2 46Q12 50 10 62Q20 56 24 68Q32 60 40 66", "#5b4a8f"), patch("M36 44L35 24L47 36", "#7561b3")),
        oval(50, 54, 17, 19, "#7561b3"), glare(43, 51, 4.5, "#ffd0c4"), both(patch("M44 62L46 68L48 62", WHITE)),
    ),
    "newt": (
        line("M62 82Q94 88 88 56", "#e8642f", 11), patch("M82 56Q78 42 90 30Q90 42 96 46Q98 58 82 56", GOLD), line("M40 84L34 93M62 84L66 93", "#c04a1f", 6),
        oval(50, 76, 26, 13, "#e8642f"), oval(30, 60, 22, 17, "#f07f45"), dot(52, 70, 4, INK), dot(66, 76, 3, INK), eye(22, 52, 6), eye(38, 52, 6), line("M16 66Q28 73 42 66"),
    ),
    "mole": (
        oval(50, 62, 29, 32, "#6b5a6e"), patch("M24 42Q26 20 50 20Q74 20 76 42", GOLD), dot(50, 30, 7, "#fff6d0"), both(own_eye(line("M35 52L43 54"), 39, 52)), oval(50, 61, 8, 6, BLUSH), block(46, 67, 8, 8, 2, WHITE),
        patch("M4 93Q20 76 50 84Q80 76 96 93", "#8a5a36"), both(oval(24, 78, 10, 8, BLUSH), line("M18 82L17 88M24 84L24 90M30 82L31 88", BONE, 3)),
    ),
    "moth": (
        both(patch("M46 50Q20 12 4 28Q2 54 26 60Q10 74 22 86Q40 84 46 62", "#d9b98a"), dot(22, 40, 9, "#8a5a36"), dot(22, 40, 4, "#7df0dc"), line("M46 36Q44 20 34 14", BONE, 4)),
        oval(50, 64, 9, 20, "#a98357"), dot(50, 45, 13, BONE), both(own_eye(dot(44, 45, 4.5, INK), 44, 45, reach=3)),
    ),
    "troll": (
        both(block(26, 76, 18, 18, 6, "#4d7f6b"), line("M24 44Q6 62 11 84", "#5f9880", 15)), oval(50, 58, 31, 27, "#5f9880"), block(28, 72, 44, 12, 4, "#7d4828"),
        both(patch("M34 32L18 22L30 42", "#74ad94")), oval(50, 36, 20, 19, "#74ad94"), line("M42 16L40 8M50 15L51 5M58 16L62 9", "#d8414f", 4), glare(42, 31, 4), oval(50, 40, 7, 7, "#4d7f6b"), both(patch("M38 51L39 42L43 51", BONE)),
    ),
    "leech": (
        line("M88 86Q62 94 60 74Q60 44 36 42", "#7a2f52", 24), line("M72 80L70 94M50 72L71 68M48 56L63 46", "#a8507a", 3), dot(32, 44, 20, "#93386a"),
        moods(dot(30, 46, 13, INK) + patch("M20 40L27 44L19 48M26 34L30 41L34 34M41 42L34 46L41 51M26 58L30 51L34 58", WHITE), dot(30, 46, 6, INK), line("M20 48q5-6 10 0t10 0")),
    ),
    "geode": (
        patch("M30 40L26 14L42 32L52 4L62 30L78 16L72 42", "#b88af5"), patch("M52 4L62 30L52 36", "#8f5fd8"), patch("M12 93L14 52L34 34L68 34L86 54L88 93", "#77708f"), patch("M68 34L86 54L88 93L70 93", "#625b7a"),
        both(own_eye(line("M30 60Q36 65 43 60", INK, 3), 37, 60, reach=4.5)), patch("M36 78L42 72L50 79L58 72L64 78L50 86", "#d9bcff"),
    ),
    "spider": (
        line("M50 0L50 36", BONE, 1.5), both(line("M34 54L14 36L5 56M32 62L10 58L3 80M34 70L16 76L12 93M40 76L29 84L29 93", "#3a3350", 4)),
        dot(50, 48, 21, "#4b4266"), patch("M45 34L55 34L45 48L55 48", "#e8596b"), oval(50, 69, 17, 14, "#5d527e"), both(eye(43, 68, 5), dot(36, 62, 2, WHITE), patch("M44 80L46 87L48 80", WHITE)),
    ),
    "minotaur": (
        line("M88 92L88 30", "#8a5a36", 4), patch("M88 31L78 22Q68 36 78 50L88 41L93 47Q100 36 93 25", "#c3cae6"), both(block(28, 76, 16, 18, 4, "#4d2f22"), dot(20, 60, 12, "#8a4a30")), patch("M22 46L78 46L70 82L30 82", "#8a4a30"), block(28, 74, 44, 8, 3, GOLD),
        both(line("M36 24Q16 24 18 6", BONE, 7)), oval(50, 32, 19, 18, "#a35c3b"), oval(50, 45, 14, 10, "#dca588"), glare(42, 29, 4, "#ffd0c4"), both(dot(45, 44, 2, INK)), line("M45 50Q50 60 55 50", GOLD),
    ),
    "urchin": (
        patch("M14 80L2 62L18 60L8 34L28 42L28 12L44 32L56 4L64 32L84 14L80 42L98 40L86 62L98 76L84 88", "#e77fc0"), patch("M56 4L64 32L54 50M84 14L80 42L66 50M28 12L44 32L38 50", "#b9559a"),
        both(oval(36, 91, 8, 4, "#8a5a36")), oval(50, 70, 28, 22, "#e8c79c"), glare(39, 66, 5), dot(50, 76, 5, INK),
    ),
    "alchemist": (
        line("M72 88Q96 88 92 66", BLUSH, 3), patch("M24 93Q26 54 50 52Q74 54 76 93", "#5c8a35"), both(dot(28, 22, 14, "#8c93ad"), dot(28, 22, 8, BLUSH)), patch("M28 34Q50 14 72 34Q68 52 50 62Q32 52 28 34", "#a6adc4"),
        both(dot(40, 38, 9, "#8a5a36"), dot(40, 38, 6, "#b6ff45"), own_eye(dot(41, 39, 2.5, INK), 40, 38, reach=3)), dot(50, 58, 4, BLUSH), block(12, 54, 8, 14, 2, "#d9d0f2"), dot(16, 76, 12, "#b6ff45"), dot(14, 44, 3, "#b6ff45"),
    ),
    "golem": (
        both(block(26, 72, 20, 22, 4, "#555a7d"), patch("M20 26L8 6L30 20", "#58c7e6"), block(0, 34, 20, 46, 8, "#555a7d")), patch("M14 28L86 28L74 76L26 76", "#737a9f"), block(35, 10, 30, 28, 7, "#8b92b8"),
        both(own_eye(patch("M39 22L47 25L46 28L40 27", "#7df0dc"), 43, 25, reach=3)), patch("M50 44L61 56L50 70L39 56", "#58c7e6"), patch("M50 44L61 56L50 56", "#c9f2fb"),
    ),
    "matriarch": (
        both(patch("M40 40L18 8L1 34Q10 44 4 66Q16 58 20 82Q30 70 40 84", "#5a2447"), line("M18 10L20 76M18 10L6 60", "#8f3a6e", 2), patch("M34 30L30 4L46 20", "#8f3a6e")),
        oval(50, 66, 19, 27, "#8f3a6e"), oval(50, 52, 21, 9, BONE), oval(50, 35, 19, 17, "#b0508a"), patch("M43 19L42 9L50 14L58 9L57 19", GOLD), glare(42, 33, 4.5, "#ffe9a8"), both(patch("M43 43L45 52L48 43", WHITE)),
    ),
}
# fmt: on
