"""The three heroes, who face right."""

# ruff: noqa: E501
from climb.games.deck.view.pictures.pen import BLUSH, BONE, GOLD, INK, line, patch
from climb.ui.shapes import block, dot, oval

_LEATHER = "#6e4023"


def _legs(cloth: str) -> str:
    return (
        line("M38 74L31 88M52 74L58 88", cloth, 9)
        + block(23, 86, 16, 8, 4, _LEATHER)
        + block(53, 86, 17, 8, 4, _LEATHER)
    )


def _face(skin: str) -> str:
    return (
        oval(48, 37, 17, 16, skin)
        + oval(47, 38, 2.2, 3, INK)
        + oval(58, 38, 2.2, 3, INK)
        + dot(41, 44, 2.6, BLUSH)
        + line("M49 46Q53 48 56 45", INK, 1.8)
    )


# fmt: off
CAST = {
    "amber": (
        _legs("#55506b"), line("M72 74L83 32", "#8a5a36", 4.5), patch("M72 17L96 23L92 39L68 33", "#8c93ad"), line("M90 23L87 35", "#c3c9dc", 3),
        patch("M29 77Q28 52 45 51Q61 52 61 77", "#e8782f"), patch("M39 58L55 58L57 79L37 79", "#7d4828"), block(43, 66, 8, 6, 1, GOLD),
        line("M58 57L73 63M32 57L24 68", "#e8782f", 7), dot(75, 63, 5, "#f3c49c"), dot(23, 70, 4.5, "#f3c49c"),
        dot(29, 14, 9, "#b8402a"), dot(44, 31, 21, "#b8402a"), _face("#f3c49c"),
        line("M27 25L64 23", "#55506b", 4), dot(44, 22, 6, GOLD), dot(57, 22, 6, GOLD), dot(44, 22, 3.4, "#c9f2fb"), dot(57, 22, 3.4, "#c9f2fb"),
    ),
    "jade": (
        patch("M34 52Q14 58 10 78Q22 72 32 78", "#1f7a52"), _legs("#3a3f5c"),
        patch("M29 77Q28 52 45 51Q61 52 61 77", "#2f9e6b"), line("M35 55L56 75", BONE, 4), block(50, 69, 13, 11, 3, "#8a5a36"),
        line("M58 58L72 58", "#2f9e6b", 7), line("M66 57L96 48", "#dfb565", 4), dot(75, 56, 5, "#edc39a"), patch("M88 49Q88 38 97 37Q98 45 88 49", "#5fc98a"),
        dot(44, 34, 20, "#3a3f5c"), _face("#edc39a"), block(30, 49, 32, 7, 3.5, "#1f7a52"),
        patch("M12 30Q30 22 45 6Q62 22 80 28Q46 36 12 30", "#5fc98a"), line("M45 7Q47 2 54 2M45 10L46 30", "#2f9e6b", 2),
    ),
    "azure": (
        _legs("#2d429e"), line("M80 93L80 32", "#c9b48a", 3.5), patch("M80 11L84 21L94 24L84 28L80 38L76 28L66 24L76 21", GOLD),
        patch("M24 56Q20 22 44 20Q66 22 64 50", "#dfe6f7"), patch("M22 83Q28 52 45 51Q61 52 66 83", "#3f5fd0"),
        dot(35, 73, 1.8, GOLD), dot(50, 77, 1.8, GOLD), dot(48, 63, 1.4, GOLD), line("M58 58L76 62", "#3f5fd0", 7), dot(79, 62, 5, "#b57b56"),
        _face("#b57b56"), patch("M16 29Q32 24 30 12Q26 6 18 6Q44-2 54 14L60 22L72 28Q46 34 16 29", "#2d429e"), line("M33 22Q45 25 57 21", GOLD, 2.5),
    ),
}
# fmt: on
