"""The cast, from circles and paths on a 100 by 100 stage whose ground is at 94."""

# ruff: noqa: E501

from climb.ui.geometry import Box
from climb.ui.painter import Painter, steady
from climb.ui.shapes import block, dot, oval, pair, stroke
from climb.ui.theme import Hue, mix

INK, WHITE, BONE, GOLD, BLUSH = "#232338", "#ffffff", "#f6ead2", "#f5bd38", "#f58f95"


def _shape(path: str, fill: str) -> str:
    """A closed path with rounded corners."""
    return f'<path d="{path}Z" fill="{fill}" stroke="{fill}" stroke-width="2" stroke-linejoin="round"/>'


def _line(path: str, colour: str = INK, width: float = 2.5) -> str:
    return stroke(path, colour, width)


def _both(*parts: str) -> str:
    return pair("".join(parts))


def _eye(x: float, y: float, radius: float = 6, white: str = WHITE) -> str:
    return dot(x, y, radius, white) + dot(x + radius * 0.15, y + radius * 0.15, radius * 0.52, INK)


def _glare(x: float, y: float, radius: float = 6, white: str = WHITE) -> str:
    """A pair of eyes under angry brows."""
    brow = f"M{x - radius} {y - radius * 1.4}L{x + radius} {y - radius * 0.6}"
    return _both(_eye(x, y, radius, white), _line(brow, INK, 3))


_SPIKES = "".join(
    f'<g transform="rotate({angle} 50 60)">{_shape("M43 36L50 20L57 36", "#5c8a35")}</g>'
    for angle in range(-120, 121, 30)
)

# fmt: off
CAST = {
    "lout": (
        _line("M84 78L89 42", "#8a5a36", 7), oval(90, 36, 8, 13, "#a06c42"),
        _both(block(29, 80, 16, 14, 5, "#6d7890"), dot(18, 68, 9, "#6d7890")),
        _shape("M22 78L20 46L34 24L62 20L78 40L79 78L68 85L32 85", "#909bb3"),
        _shape("M34 24L62 20L69 29L52 34L40 31L28 34", "#6fae62"),
        _glare(38, 50), _line("M37 71L63 71"), _both(_shape("M39 69L41 63L44 69", BONE)),
    ),
    "mite": (
        _both(_line("M34 72L22 70L17 82M35 80L26 84L24 93M44 56L38 44", "#9c3446", 3), dot(37, 43, 3, "#9c3446")),
        oval(50, 73, 22, 19, "#e8596b"), dot(50, 59, 3, "#b83d52"), _glare(42, 72, 5),
        _both(_shape("M44 83L46 88L48 83", WHITE)),
    ),
    "burr": (
        _SPIKES, _both(oval(39, 90, 8, 4, "#5c8a35")), dot(50, 61, 28, "#94c257"), _glare(40, 58),
        _line("M41 75L45 72L50 76L55 72L59 75"),
    ),
    "chanter": (
        _shape("M22 93Q26 44 50 10Q74 44 78 93", "#8b5fd0"), _shape("M46 62L54 62L57 93L43 93", "#6d44b0"),
        oval(50, 46, 14, 15, INK), _both(oval(44, 44, 3, 2, GOLD)), oval(50, 53, 2.5, 3.5, GOLD),
        _line("M34 64Q50 80 66 64", GOLD, 2), dot(50, 73, 5, GOLD),
        _both(_line("M20 36Q15 45 20 54M12 31Q4 45 12 59", "#b596ea")),
    ),
    "snail": (
        _line("M18 58L13 40M28 58L31 40", "#d9b77e", 4),
        _shape("M11 66Q12 54 23 54Q35 54 35 72L80 80L94 93L24 93Q11 92 11 66", "#e6c88f"),
        dot(60, 57, 29, "#4f93c9"), _line("M60 58Q66 52 60 47Q48 45 48 58Q50 72 64 70Q79 66 77 51Q72 34 55 36", "#2e6396", 4),
        _eye(13, 38), _eye(31, 38), _line("M17 70Q22 73 27 70"),
    ),
    "puffcap": (
        block(34, 50, 32, 44, 13, "#ecd9b4"), _shape("M12 56Q14 20 50 20Q86 20 88 56Q50 64 12 56", "#d35fa6"),
        dot(32, 42, 7, BONE), dot(56, 32, 6, BONE), dot(72, 48, 5, BONE), dot(50, 51, 3.5, BONE),
        _both(_line("M39 71L46 72"), dot(39, 78, 3, BLUSH)), dot(50, 81, 3, INK),
        dot(12, 24, 3, "#b4d45a"), dot(22, 13, 2, "#b4d45a"), dot(86, 20, 4, "#b4d45a"),
    ),
    "fuse": (
        _line("M50 32Q50 18 66 19", "#c49a62", 3.5), block(41, 28, 18, 12, 3, "#8c93ad"),
        _shape("M70 7L73 14L81 13L76 19L80 26L72 24L67 29L66 22L61 16L68 14", "#f68a3c"), dot(71, 19, 3.5, GOLD),
        _both(oval(38, 91, 8, 4, "#f68a3c")), dot(50, 63, 28, "#4b5170"), _line("M30 54Q33 45 41 42", "#8c93ad", 3),
        _eye(40, 61, 8), _eye(61, 62, 6), block(40, 74, 20, 7, 3, WHITE), _line("M47 75L47 80M53 75L53 80", INK, 1.2),
    ),
    "mender": (
        _line("M82 93L82 36", "#8a5a36", 4), dot(82, 31, 9, "#6fd6a0"), _line("M82 26L82 36M77 31L87 31", WHITE, 3),
        _shape("M22 93Q22 58 46 56Q70 58 70 93", "#2fa7a0"), dot(46, 50, 18, "#b9dc8c"),
        _shape("M16 42L46 20L76 42", "#dfb565"), _line("M34 51Q38 47 42 51M50 51Q54 47 58 51M42 59Q46 62 50 59"),
        dot(78, 68, 5, "#b9dc8c"), _line("M26 78L66 78", BONE, 4),
    ),
    "magpie": (
        _shape("M66 62L96 40L93 58L74 78", "#3f74c9"), _line("M44 82L42 93L36 93M56 82L56 93L50 93", "#e39a2d", 3),
        oval(52, 64, 25, 21, "#454c73"), oval(44, 70, 15, 14, "#eef0f8"), dot(38, 38, 18, "#454c73"),
        _shape("M54 54Q76 54 76 74Q56 76 54 54", "#3f74c9"), dot(11, 51, 7, GOLD), dot(11, 51, 3.5, "#d99a1c"),
        _shape("M23 35L7 43L24 46", "#e39a2d"), _eye(34, 35), _line("M28 30L41 26", "#eef0f8"),
    ),
    "wisp": (
        _shape("M50 12Q54 28 66 34L71 25Q88 56 72 74Q62 83 52 82Q50 90 38 91Q43 85 38 79Q14 66 28 38L34 44Q36 24 50 12", "#58c7e6"),
        oval(51, 59, 18, 17, "#c9f2fb"), _both(oval(43, 57, 3.5, 6, "#1d4f7a")), oval(50, 68, 3, 2.5, "#1d4f7a"),
        dot(16, 70, 3, "#58c7e6"), dot(86, 34, 2.5, "#58c7e6"),
    ),
    "slime": (
        _shape("M8 93Q6 84 16 82Q16 36 50 36Q84 36 84 80Q96 84 92 93", "#57c48b"),
        _line("M28 56Q32 46 41 43", "#b5efcf", 4), dot(70, 80, 4, "#3ba56f"), dot(26, 83, 3, "#3ba56f"),
        _eye(41, 62, 7), _eye(62, 59, 9), _shape("M41 76Q51 86 62 76", "#1f6b47"), dot(76, 30, 4, "#57c48b"),
    ),
    "hound": (
        _line("M68 84Q88 82 86 62", "#a9683c", 7), _shape("M30 93Q28 60 50 58Q72 60 70 93", "#a9683c"),
        _both(_shape("M27 42L24 14L44 28", "#7d4828"), oval(39, 91, 8, 4, "#e8c79c")),
        block(33, 65, 34, 8, 4, "#d8414f"), oval(50, 46, 26, 22, "#c47f49"), oval(50, 57, 14, 11, "#e8c79c"),
        _glare(38, 43, 5, "#ffe9a8"), oval(50, 52, 5, 3.5, INK), _line("M42 60L58 60"),
        _both(_shape("M43 62L44.5 65L46 62", WHITE)),
    ),
    "ram": (
        _both(block(27, 76, 13, 18, 4, "#55506b"), dot(27, 66, 18, "#d9d2c7"), dot(36, 44, 17, "#d9d2c7")),
        dot(50, 68, 20, "#d9d2c7"), _both(_line("M40 28Q24 8 11 26Q4 44 20 48Q30 46 25 36", "#c98a3d", 10)),
        _shape("M33 32Q50 22 67 32L61 66Q50 76 39 66", "#77708f"), _both(dot(44, 26, 8, "#ece7de")),
        _glare(41, 46, 5, "#ffd0c4"), _both(dot(46, 63, 2, INK)), _line("M45 66Q50 77 55 66", GOLD),
    ),
    "owl": (
        _both(_shape("M22 32L17 7L42 20", "#6f4f3a"), oval(19, 63, 11, 23, "#6f4f3a"), oval(39, 92, 8, 3, GOLD)),
        oval(50, 54, 32, 38, "#97704f"), oval(50, 72, 19, 18, "#e6cfa5"),
        _line("M40 69L44 73L48 69M52 69L56 73L60 69M46 79L50 83L54 79", "#97704f", 2),
        _both(dot(36, 40, 14, BONE), _eye(36, 41, 9, GOLD), _shape("M22 25L49 35L49 30L26 22", WHITE)),
        _line("M76 46Q84 58 78 68", GOLD, 1.5), _shape("M46 48L54 48L50 58", "#e3862d"),
    ),
    "queen": (
        _both(_line("M26 58L9 52L4 68M24 70L10 74L8 90M32 82L22 86L21 93", "#7d2748", 4)),
        oval(50, 66, 32, 27, "#b23a66"), _line("M26 76Q50 88 74 76M36 87Q50 92 64 87", "#e0779d", 3),
        oval(50, 46, 24, 20, "#e8596b"), _shape("M35 28L32 9L42 18L50 5L58 18L68 9L65 28", GOLD), dot(50, 22, 3, "#58c7e6"),
        _glare(40, 45), _both(_shape("M42 57L45 65L48 57", WHITE)),
    ),
    "warden": (
        _line("M42 14Q42 3 50 3Q58 3 58 14", "#8c6a2b", 5), dot(50, 87, 8, "#6b5227"),
        _shape("M12 80Q24 68 24 42Q24 12 50 12Q76 12 76 42Q76 68 88 80", "#d6a03c"),
        _shape("M62 16Q76 22 76 42Q76 68 88 80L70 80Q66 50 62 16", "#bd862b"),
        block(9, 75, 82, 10, 5, "#8c6a2b"), _line("M28 29L72 29", "#4faf9b", 4), block(29, 37, 42, 16, 8, INK),
        _both(_shape("M36 42L45 45L44 48L37 47", "#7df0dc"), block(0, 44, 16, 19, 6, "#4faf9b"), _line("M41 61L41 68", INK, 3)),
        _line("M50 61L50 68", INK, 3),
    ),
    "wyrm": (
        _line("M90 50Q96 80 72 80Q58 78 66 62Q76 40 50 36", "#4a6fd8", 17), _shape("M84 48L90 28L98 47", "#f08fc0"),
        _line("M26 18L19 8L21 2M52 18L59 8L57 2", GOLD, 4), _shape("M18 24L4 28L14 36L6 46L20 46M60 24L73 22L66 34", "#f08fc0"),
        oval(39, 34, 24, 20, "#5f8bf0"), oval(38, 49, 17, 12, "#b9d0ff"),
        _eye(29, 31, 5.5, "#ffe9a8"), _eye(49, 31, 5.5, "#ffe9a8"), _line("M22 23L35 28M56 23L43 28", INK, 3),
        dot(33, 45, 1.7, INK), dot(43, 45, 1.7, INK), _line("M28 53Q38 57 48 53"), _line("M22 49Q8 54 12 66M54 49Q60 54 56 64", GOLD, 2),
        dot(32, 82, 12, "#cfd8f0"), dot(50, 80, 14, "#cfd8f0"), block(10, 82, 84, 13, 6.5, "#cfd8f0"),
    ),
    "amber": (
        _line("M80 92L84 44", "#8a5a36", 5), block(71, 30, 27, 17, 4, "#8c93ad"),
        _shape("M16 93Q16 64 46 64Q76 64 76 93", "#e8782f"), block(32, 72, 28, 22, 4, "#7d4828"), dot(80, 76, 7, "#e9b48a"),
        dot(46, 13, 10, "#b8402a"), dot(46, 40, 25, "#b8402a"), oval(46, 47, 21, 20, "#f3c49c"),
        _line("M24 31L68 31", "#55506b", 5), dot(37, 29, 7, GOLD), dot(55, 29, 7, GOLD), dot(37, 29, 4, "#c9f2fb"), dot(55, 29, 4, "#c9f2fb"),
        dot(38, 47, 3, INK), dot(54, 47, 3, INK), _shape("M40 56Q46 63 52 56", "#9c3446"),
    ),
    "jade": (
        _shape("M18 93Q20 64 50 64Q80 64 82 93", "#2f9e6b"), _line("M36 70L62 93", BONE, 5),
        dot(50, 45, 24, "#3a3f5c"), oval(50, 49, 20, 18, "#edc39a"), block(30, 62, 40, 10, 5, "#1f7a52"),
        _shape("M8 38Q30 30 50 10Q70 30 92 38Q50 46 8 38", "#5fc98a"), _line("M50 11Q52 3 60 3M50 14L50 40", "#2f9e6b"),
        _both(dot(42, 50, 3, INK), dot(36, 56, 3, BLUSH)), _line("M46 58Q50 61 54 58", INK, 2),
    ),
}
# fmt: on

_BODIES = {name: "".join(parts) for name, parts in CAST.items()}


_FAR = "M0 78L44 38L82 70L132 26L196 84L250 44L290 72L326 52L366 80L366 110L0 110"
_NEAR = "M0 96L30 80L84 100L150 78L216 102L296 76L366 100L366 110L0 110"


@steady
def scenery(ui: Painter, box: Box, tint: Hue, horizon: float, peaks: bool) -> None:
    """Peaks behind a fight, with level ground from `horizon` units down."""
    paper = ui.theme.surface
    sky, far, near = (mix(paper, tint.vivid, share) for share in (0.07, 0.13, 0.2))
    above = box.cut_top(horizon)[0]
    ui.box(box, paper, 16)
    with ui.clip(above):
        ui.box(box, sky, 16)
        if peaks:
            ui.svg(_shape(_FAR, far) + _shape(_NEAR, near), above, (366, 106))


def portrait(ui: Painter, name: str, box: Box, alpha: float = 1) -> None:
    """A hero or an enemy. One without art of its own borrows the Lout's."""
    ui.svg(_BODIES.get(name, _BODIES["lout"]), box, (100, 100), alpha)
