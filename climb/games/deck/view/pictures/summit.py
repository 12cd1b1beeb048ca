"""The enemies of the third act."""

# ruff: noqa: E501
from climb.games.deck.view.pictures.pen import (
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
    "yeti": (
        both(oval(34, 90, 12, 5, "#7fa3cf"), line("M26 44Q8 56 12 78", "#d3e0f2", 17)), patch("M22 84L18 60L24 30L36 14L44 17L52 9L58 17L68 15L78 34L82 60L78 84L64 88L50 83L36 88", "#eef3fb"),
        oval(50, 42, 19, 17, "#7fa3cf"), glare(42, 37, 4.5), oval(50, 51, 10, 5, INK), both(patch("M43 55L45 48L47 55", WHITE)),
    ),
    "penguin": (
        both(oval(40, 92, 9, 3.5, "#f68a3c"), line("M30 60L20 78", "#2f3554", 8)), oval(50, 64, 22, 28, "#2f3554"), oval(50, 72, 15, 19, WHITE),
        both(eye(42, 50, 5), moods(line("M46 44L32 39", GOLD, 3), "", "")), patch("M44 57L56 57L50 65", "#f68a3c"),
    ),
    "icicle": (
        patch("M20 14L80 14L74 40L66 34L50 90L36 42L28 52", "#8fd8f5"), patch("M58 14L80 14L74 40L66 34L50 90", "#5fb5e0"), block(14, 6, 72, 13, 6.5, WHITE), eye(42, 32, 6), eye(58, 32, 6), oval(50, 46, 3, 4, INK),
    ),
    "snowman": (
        both(line("M30 62L10 46M16 51L8 54", "#8a5a36", 3)), dot(50, 71, 24, "#e3ecf8"), dot(50, 38, 18, WHITE), block(32, 50, 36, 8, 4, "#d8414f"), block(56, 54, 8, 18, 3, "#d8414f"),
        block(30, 20, 40, 5, 2, INK), block(38, 4, 24, 18, 3, INK), both(own_eye(dot(43, 35, 3, INK) + line("M38 29L46 32"), 43, 33, reach=3)), patch("M50 39L30 43L50 45", "#f68a3c"), dot(48, 70, 2.5, INK), dot(48, 80, 2.5, INK),
    ),
    "harpy": (
        both(patch("M42 52L20 14L2 16L10 30L2 36L14 46L8 54L26 62L40 72", "#2fa7a0"), line("M44 78L42 92L36 93", GOLD, 3)), oval(50, 64, 14, 18, "#57c9bf"),
        patch("M32 44L34 20L44 24L50 10L56 24L66 20L68 44", "#7d2748"), dot(50, 40, 13, "#f3c49c"), glare(44, 39, 3.5, GOLD), line("M46 48L54 48"),
    ),
    "shade": (
        patch("M20 88Q18 14 50 12Q82 14 80 88L70 78L60 92L50 80L40 92L30 78", "#332c54"), oval(50, 42, 19, 17, "#14102a"), both(own_eye(patch("M37 38L47 42L45 46L38 44", "#d9bcff"), 42, 42, "#d9bcff"), line("M26 56Q10 58 8 44", "#332c54", 7)), dot(50, 68, 2.5, GOLD), dot(62, 62, 1.5, GOLD), dot(38, 64, 1.5, GOLD),
    ),
    "walrus": (
        patch("M70 86L96 72L96 93L60 93", "#7d5a4a"), patch("M12 93Q8 28 42 28Q74 30 82 93", "#a07862"), oval(62, 84, 8, 11, "#7d5a4a"), patch("M27 62L28 88L35 62M45 62L50 88L53 62", BONE),
        oval(31, 58, 12, 9, "#d3b096"), oval(49, 58, 12, 9, "#d3b096"), oval(40, 51, 5, 3.5, INK), *(own_eye(dot(x, 42, 3, INK), x, 42) for x in (29, 51)),
    ),
    "fox": (
        patch("M62 90Q100 88 92 40Q70 48 66 74", "#dfe8f7"), patch("M28 93Q30 62 46 60Q64 62 68 93", "#c9d6ec"), patch("M18 44L18 14L36 30L52 30L70 14L70 44L44 68", WHITE), patch("M23 34L23 24L30 31M65 34L65 24L58 31", "#7fa3cf"),
        own_eye(line("M28 44L38 48", INK, 3.5), 33, 46), own_eye(line("M60 44L50 48", INK, 3.5), 55, 46), dot(44, 63, 3.5, INK), dot(22, 84, 9, GOLD),
    ),
    "cloud": (
        patch("M52 60L38 80L48 80L42 96L64 72L54 72L62 60", GOLD), dot(24, 48, 18, "#5d6488"), dot(76, 48, 18, "#5d6488"), dot(40, 32, 20, "#6f779e"), dot(62, 34, 18, "#6f779e"), block(20, 40, 60, 26, 12, "#6f779e"), glare(40, 44, 6, "#fff3b8"), line("M43 59Q50 54 57 59"),
    ),
    "mammoth": (
        both(block(22, 66, 20, 28, 5, "#5e3b26"), oval(17, 42, 13, 18, "#6f472e")), patch("M18 76Q12 12 50 10Q88 12 82 76L68 70L60 78L40 78L32 70", "#8a5a36"), line("M42 12L40 5M50 11L50 3M58 12L61 5", "#5e3b26", 4),
        both(line("M38 58Q16 80 6 56", BONE, 6)), line("M50 48L50 76Q50 88 60 84", "#a06c42", 13), glare(37, 38, 4.5),
    ),
    "oracle": (
        patch("M20 93Q24 48 50 40Q76 48 80 93", "#c9a6f0"), dot(50, 30, 24, GOLD), dot(50, 32, 19, BONE), oval(50, 31, 14, 9, WHITE), own_eye(dot(50, 31, 7, "#7a35bd") + dot(50, 31, 3, INK), 50, 31, reach=5),
        both(line("M28 64Q32 78 40 76", "#a67fd6", 7)), dot(50, 72, 12, "#58c7e6"), dot(46, 68, 3.5, WHITE),
    ),
    "gargoyle": (
        both(patch("M36 50L12 12L2 50L12 46L16 64L26 58", "#5f6884"), patch("M36 28L28 6L44 20", "#aab2c9")), block(18, 82, 64, 12, 2, "#5f6884"), oval(50, 62, 22, 21, "#858eaa"), both(block(28, 60, 13, 24, 5, "#aab2c9")),
        block(32, 20, 36, 32, 12, "#aab2c9"), glare(42, 33, 4, "#ff8e9b"), block(40, 42, 20, 7, 3, INK), both(patch("M42 48L44 42L46 48", WHITE)),
    ),
    "frost_king": (
        patch("M8 93L22 44L78 44L92 93", "#2f58b8"), block(16, 40, 68, 14, 7, WHITE), line("M92 92L92 26", "#8fd8f5", 4), patch("M92 8L98 20L92 30L86 20", "#c9f2fb"),
        dot(50, 34, 18, "#9cc4ec"), patch("M32 38L40 42L60 42L68 38L64 62L57 58L50 82L43 58L36 62", "#eef3fb"), patch("M32 24L28 4L40 15L50 1L60 15L72 4L68 24", "#58c7e6"), glare(42, 33, 3.5, "#c9f2fb"), line("M45 48L55 48"),
    ),
    "roc": (
        both(patch("M40 44L16 6L1 8L6 24L1 30L8 42L3 50L16 58L14 66L38 72", "#a8502a"), patch("M40 44L18 12L14 36L36 62", "#d4773c"), line("M42 78L39 92M39 92L32 93M39 92L45 93", GOLD, 4)), oval(50, 60, 18, 23, "#7d3a20"),
        patch("M33 46L36 22L44 14L50 4L56 14L64 22L67 46L58 42L50 50L42 42", WHITE), glare(43, 28, 4, GOLD), patch("M44 35L56 35L50 49", GOLD),
    ),
    "void": (
        both(line("M30 66Q8 70 10 90M40 76Q30 84 34 94M22 44Q4 40 5 20", "#4a2f8f", 7)), dot(50, 44, 37, "#a868e8"), dot(50, 44, 33, "#120d26"),
        dot(30, 28, 1.5, WHITE), dot(68, 24, 2, WHITE), dot(72, 60, 1.5, WHITE), dot(34, 66, 2, WHITE), patch("M28 44Q50 26 72 44Q50 62 28 44", WHITE), own_eye(dot(50, 44, 9, "#ea62ab") + oval(50, 44, 2.5, 8, INK), 50, 44, reach=6),
    ),
}
# fmt: on
