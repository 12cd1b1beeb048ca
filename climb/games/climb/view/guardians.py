"""The twelve guardians, as SVG on a 100 by 100 grid with the ground at y = 94."""

from typing import NamedTuple

from climb.ui.shapes import block, dot, oval, pair, shape, stroke

GRID = (100, 100)
_INK = "#23263a"


class Portrait(NamedTuple):
    name: str
    """Its key under `climb.guardians`."""
    colour: str
    svg: str


def _eyes(x: float, y: float, size: float = 6, white: str = "#ffffff") -> str:
    return pair(dot(x, y, size, white) + dot(x + size * 0.15, y + size * 0.1, size * 0.55, _INK))


def _portrait(name: str, colour: str, *parts: str) -> Portrait:
    return Portrait(name, colour, "".join(parts))


PORTRAITS = (
    _portrait(
        "slime", "#4cc38a",
        shape(
            "M14 84C12 58 30 44 44 34C50 29 50 24 50 22C62 30 90 52 86 84C85 92 78 94 50 94S15 92 14 84Z",
            "#4cc38a",
        ),
        shape("M14 82C30 90 70 90 86 82C86 92 78 94 50 94S14 92 14 82Z", "#36a572"),
        stroke("M25 60Q29 50 38 44", "#b5f0d2", 4),
        _eyes(38, 66, 7),
        stroke("M45 77Q50 82 55 77", _INK, 2.6),
    ),
    _portrait(
        "mushroom", "#ee5d6c",
        block(30, 48, 40, 46, 17, "#f3ddb9"),
        shape("M8 50C8 24 28 12 50 12S92 24 92 50C92 58 72 59 50 59S8 58 8 50Z", "#ee5d6c"),
        dot(30, 33, 7, "#fff4ea"), dot(58, 25, 6, "#fff4ea"), dot(74, 42, 7, "#fff4ea"),
        dot(48, 46, 4.5, "#fff4ea"),
        pair(oval(41, 72, 3.2, 4, _INK) + stroke("M36 64L44 67", _INK, 2.2)),
        stroke("M46 83Q50 80 54 83", _INK, 2.2),
    ),
    _portrait(
        "bat", "#9772e3",
        pair(
            shape("M34 44C24 28 10 28 2 36C5 44 5 54 4 64C9 58 15 60 17 68C22 62 29 64 33 72Z", "#7350c2")
        ),
        pair(shape("M31 42L30 14L48 32Z", "#9772e3") + shape("M35 35L34 23L42 32Z", "#f3b3dc")),
        oval(50, 55, 24, 26, "#9772e3"),
        _eyes(40, 51, 6.5, "#ffe98f"),
        pair(shape("M42 65L48 66L44.5 73Z", "#ffffff") + stroke("M43 80V86", "#7350c2", 4)),
        stroke("M40 64Q50 68 60 64", _INK, 2.6),
    ),
    _portrait(
        "crab", "#f6874a",
        pair(stroke("M26 76L14 82L12 92M33 82L26 87L26 92M26 62Q14 58 15 44", "#d5662c", 4.5)),
        pair(
            shape("M15 48C0 46 0 24 11 19L16 33L23 20C33 28 29 48 15 48Z", "#f6874a")
            + stroke("M41 54V42", "#d5662c", 4)
        ),
        oval(50, 69, 31, 20, "#f6874a"),
        shape("M24 79Q50 88 76 79Q66 89 50 89T24 79Z", "#ffc9a1"),
        _eyes(41, 38, 7),
        stroke("M42 69Q50 63 58 69", _INK, 2.6),
    ),
    _portrait(
        "owl", "#b9834f",
        pair(shape("M22 36L17 10L44 22Z", "#8d5e34") + block(34, 87, 12, 7, 3.5, "#f2b52b")),
        block(20, 18, 60, 72, 29, "#b9834f"),
        oval(50, 72, 19, 17, "#f3ddb9"),
        pair(
            shape("M21 48C8 60 12 78 24 84C30 72 30 58 21 48Z", "#8d5e34")
            + dot(37, 41, 13.5, "#f3ddb9")
        ),
        _eyes(37, 41, 9, "#ffd257"),
        shape("M45 49H55L50 60Z", "#f68a3c"),
        stroke("M40 70L43 73L46 70M54 70L57 73L60 70M47 79L50 82L53 79", "#b9834f", 2),
    ),
    _portrait(
        "ghost", "#9db6f2",
        pair(shape("M24 50C14 46 6 50 9 58C12 64 18 66 24 66Z", "#9db6f2")),
        shape("M21 44C21 22 34 10 50 10S79 22 79 44V88L69 80L60 89L50 80L40 89L31 80L21 88Z", "#b7caf8"),
        shape("M66 15C74 20 79 30 79 44V88L69 80C72 60 73 34 66 15Z", "#9db6f2"),
        pair(oval(39, 41, 5.5, 8, _INK) + oval(31, 53, 4.5, 3, "#f3b3dc")),
        dot(40.5, 38, 2, "#ffffff"), dot(62.5, 38, 2, "#ffffff"),
        oval(50, 59, 5, 7, _INK),
    ),
    _portrait(
        "cactus", "#3fae6b",
        stroke("M34 60H24Q15 60 15 51V38M66 52H76Q85 52 85 43V28", "#2f9257", 13),
        block(30, 14, 40, 70, 20, "#3fae6b"),
        stroke(
            "M27 28L32 30M73 34L68 35M26 44H31M73 66L68 65M37 68L39 63M60 70L62 65M15 27V32M85 17V22",
            "#d7e88c", 2,
        ),
        dot(43, 12, 5, "#ea62ab"), dot(57, 12, 5, "#ea62ab"), dot(50, 8, 5.5, "#f796cb"),
        dot(50, 14, 3.5, "#ffd257"),
        _eyes(41, 41, 6),
        pair(stroke("M35 32L46 36", _INK, 2.6)),
        stroke("M44 55H56", _INK, 2.6),
        shape("M30 80H70L66 94H34Z", "#c9693a"), block(26, 75, 48, 9, 3, "#e0814f"),
    ),
    _portrait(
        "golem", "#8b95ad",
        pair(
            block(29, 76, 17, 18, 4, "#68718a")
            + block(5, 42, 19, 26, 7, "#7a849d")
            + block(3, 64, 22, 20, 7, "#68718a")
        ),
        block(22, 38, 56, 43, 10, "#8b95ad"),
        block(30, 12, 40, 34, 8, "#a3acc2"),
        shape("M30 22V20Q30 12 38 12H56Q54 19 47 18Q42 24 30 22Z", "#5bbd7c"),
        pair(block(36, 26, 11, 7, 2, _INK) + block(39, 27.5, 6, 4, 1.5, "#6ff0f5")),
        stroke("M43 39H57M29 52L34 58L31 64M72 70L66 73", "#59617a", 2.2),
        shape("M50 52L59 62L50 72L41 62Z", "#6ff0f5"),
    ),
    _portrait(
        "flame", "#f5683c",
        shape(
            "M50 94C26 94 14 78 16 60C17 48 24 42 24 28C32 32 35 38 36 42C36 26 44 12 58 4"
            "C56 18 64 26 68 38C72 34 74 30 74 24C82 34 86 48 85 62C84 80 72 94 50 94Z",
            "#f5683c",
        ),
        shape(
            "M50 92C34 92 26 82 27 68C28 56 36 54 40 52C44 46 46 38 52 32C54 42 58 48 64 52"
            "C71 57 74 62 73 70C72 84 64 92 50 92Z",
            "#ffc247",
        ),
        pair(shape("M34 62L47 67C46 74 34 74 34 62Z", _INK)),
        shape("M41 78H59C57 87 43 87 41 78Z", _INK), shape("M45 78H50L47.5 82Z", "#ffffff"),
    ),
    _portrait(
        "watcher", "#e262a8",
        pair(
            stroke("M34 68Q30 84 18 86M44 72Q45 84 38 91M32 26Q24 20 19 13", "#b9458a", 6)
            + dot(17, 12, 7, "#e262a8")
            + dot(17, 12, 4, "#ffffff")
            + dot(18, 12.5, 2.2, _INK)
        ),
        dot(50, 46, 31, "#e262a8"),
        shape("M28 44Q50 18 72 44Q50 68 28 44Z", "#ffffff"),
        dot(50, 43.5, 11, "#22b3bd"), oval(50, 43.5, 4, 8, _INK), dot(55, 39, 2.4, "#ffffff"),
        stroke("M39 65L43 68L47 65L50 68L53 65L57 68L61 65", _INK, 2.2),
    ),
    _portrait(
        "knight", "#6f8fd6",
        shape("M48 18C46 2 70 0 78 14C68 10 60 12 56 20Z", "#ee5d6c"),
        shape("M11 66V24L15 14L19 24V66Z", "#bcc7df"), block(6, 64, 18, 5, 2.5, "#f2b52b"),
        block(12.5, 68, 5, 13, 2, "#8d5e34"),
        pair(block(34, 80, 13, 14, 4, "#4b629e")),
        block(28, 54, 44, 31, 10, "#5b78bb"), stroke("M30 62L17 73", "#5b78bb", 8),
        shape("M27 38C27 22 37 15 50 15S73 22 73 38V52Q73 59 66 59H34Q27 59 27 52Z", "#aab8d8"),
        block(32, 32, 36, 11, 5, _INK), pair(dot(42, 37.5, 3, "#ffe98f")),
        stroke("M44 49V54M50 49V54M56 49V54", "#6a7aa3", 2),
        shape("M63 56H95V72C95 82 87 88 79 92C71 88 63 82 63 72Z", "#f2b52b"),
        shape("M68 61H90V72C90 79 85 83 79 86C73 83 68 79 68 72Z", "#ee5d6c"),
    ),
    _portrait(
        "dragon", "#d9445a",
        pair(
            shape("M32 62C28 44 16 30 2 28C5 42 3 56 2 68C8 63 13 66 14 74C20 69 27 72 30 80Z", "#9c2c48")
        ),
        oval(50, 75, 24, 19, "#d9445a"), oval(50, 80, 14, 13, "#ffd9a0"),
        pair(block(26, 86, 15, 8, 4, "#b9364f")),
        pair(shape("M29 34C20 28 19 18 22 9C25 18 31 22 38 24Z", "#f3ddb9")),
        block(25, 21, 50, 42, 19, "#d9445a"),
        shape("M38 24L36 7L44 14L50 3L56 14L64 7L62 24Z", "#f2b52b"), dot(50, 18, 2.6, "#6ff0f5"),
        pair(shape("M31 34L46 40C44 48 31 47 31 34Z", "#ffe98f") + oval(39, 41, 1.8, 3.6, _INK)),
        pair(shape("M37 62H44L40 71Z", "#ffffff")),
        block(33, 48, 34, 17, 8.5, "#f07384"), pair(dot(44, 55, 2, "#7c1f36")),
    ),
)  # fmt: skip


def portrait(round_: int, rounds: int) -> Portrait:
    """The last round is always the dragon's, however many rounds a designer's rules have."""
    return PORTRAITS[-1] if round_ == rounds else PORTRAITS[(round_ - 1) % (len(PORTRAITS) - 1)]
