"""What waits in each room, beside the hero. Each stands on its origin, and is about 120 high."""

# ruff: noqa: E501
from climb.games.deck.view.pictures.pen import BONE, GOLD, INK, both, eye, in_pose, inked, line, rod, shade
from climb.games.deck.view.pictures.things import LEATHER, THINGS, WOOD
from climb.ui.patterns import sparkle
from climb.ui.shapes import block, dot, faint, outlined, oval, placed, shape


def thing(name: str, x: float, size: float, up: float = 0, turn: float = 0) -> str:
    return placed(THINGS[name], x, -32 * size - up, size, turn)


def _coins(*places: tuple[int, int]) -> str:
    return inked(*(oval(x, y, 9, 4.5, GOLD) for x, y in places))


# fmt: off
MERCHANT = in_pose(outlined(
    both(dot(30, 28, 12, "#8a5a36"), dot(30, 28, 6, BONE)) + shape("M18 94Q18 60 50 60T82 94Z", "#2fa7a0") + block(38, 70, 24, 24, 4, BONE)
    + oval(50, 48, 27, 22, "#b9855a") + both(oval(38, 47, 11, 8, "#5e3b26"), eye(39, 47, 5), dot(26, 89, 7, "#5e3b26")) + oval(50, 58, 10, 8, BONE)
    + dot(50, 55, 3.5, INK) + line("M45 61Q50 65 55 61", INK, 2) + block(39, 16, 22, 13, 4, "#d8414f"), INK, 1.5), "ready")
PROPS = {
    "rest": thing("tent", 48, 1.15) + faint(dot(-36, -28, 50, "#ff9a3d"), 0.18) + rod("M-60-2L-14-10M-58-10L-12-2", LEATHER, 7) + thing("flame", -36, 0.75, 8),
    "shop": placed(MERCHANT, -22, -108, 0.92) + inked(block(-56, -24, 134, 24, 2, WOOD), block(-62, -30, 146, 9, 3, "#e0a060")) + _coins((-38, -34), (-38, -40), (-20, -34)),
    "treasure": faint(shape("M-40-40L-76-190H76L40-40Z", GOLD), 0.2) + inked(
        block(-46, -90, 92, 46, 16, LEATHER), dot(-24, -48, 13, GOLD), dot(24, -47, 12, GOLD), dot(0, -52, 16, "#ffd964"), shape("M-4-76L6-64L-4-52L-14-64Z", "#58c7e6"),
        block(-52, -48, 104, 48, 5, WOOD), block(-40, -48, 10, 48, 0, GOLD), block(30, -48, 10, 48, 0, GOLD), block(-9, -48, 18, 22, 4, GOLD),
    ) + shade("M-52-12H52V0H-52Z") + dot(0, -38, 3.5, INK) + _coins((-66, -3), (64, -2), (70, -8)),
    "reward": thing("sword", -26, 0.95, 2, 172) + thing("rock", -24, 0.55) + thing("buckler", 58, 0.7) + thing("sack", 20, 0.85) + _coins((-6, 0), (44, 2), (-52, 0)) + sparkle(44, -70, 8, BONE) + sparkle(-54, -50, 6, BONE),
    "event": rod("M0 0V-96", WOOD, 7) + inked(shape("M-34-94H30L44-82L30-70H-34Z", BONE), shape("M34-62H-30L-44-50L-30-38H34Z", WOOD)) + thing("mushroom", 34, 0.35),
}
_POOL = inked(oval(0, -4, 74, 13, "#7fd4f0")) + line("M-40-4h22M10-1h30", BONE, 2)
STORIES = {
    "spring": ("", _POOL + thing("rock", -66, 0.45) + thing("rock", 62, 0.6) + faint(line("M-26-16q-12-14 0-26t0-26M0-18q-12-18 0-32t0-34M26-16q-12-14 0-26t0-26", "#ffffff", 6), 0.8)),
    "bridge": ("", rod("M-70 0V-56M70 0V-56", WOOD, 6) + rod("M-70-50Q0-18 70-50", "#e6c27a", 2) + inked(*(block(x, -20 + (70 - abs(x + 7)) // 6, 13, 8, 2, WOOD) for x in range(-63, 60, 16))) + thing("star", 70, 0.4, 60)),
    "hermit": ("owl", thing("book", -50, 0.55)), "tinker": ("mole", thing("anvil", -50, 0.65) + thing("hammer", -56, 0.45, 36, -50)),
    "lender": ("toad", thing("scroll", -56, 0.65) + thing("sack", -26, 0.45)),
    "cairn": ("", thing("rock", 0, 1.2) + thing("rock", 2, 0.8, 52) + thing("rock", -2, 0.5, 88) + thing("flag", 56, 0.65)),
    "star": ("", inked(oval(0, -4, 66, 12, "#5a4a58")) + thing("comet", 16, 1.5, 4)), "goat": ("ram", thing("sack", -46, 0.5)),
    "apothecary": ("alchemist", thing("flask", -56, 0.6) + thing("poison", -28, 0.4)), "ferry": ("shade", thing("wave", -50, 0.7)),
    "shrine": ("gargoyle", thing("cup", -48, 0.55) + _coins((-70, -2), (-24, 0))),
    "crevasse": ("", inked(shape("M-76-6L-30-16L-6-8L34-18L78-6L30 4L4-2L-34 6Z", "#1d1838")) + thing("rope", -40, 0.6, 10) + thing("sack", 40, 0.75, 10)),
    "beehive": ("", thing("tree", 14, 1.7) + inked(oval(-26, -28, 14, 18, GOLD)) + line("M-38-34h24M-38-22h24M-56-50h3M-62-26h3M-48-8h3", INK, 3)),
    "gambler": ("fox", thing("cards", -48, 0.65)), "waterfall": ("", _POOL + thing("wave", 0, 1.5, 4) + thing("water", -64, 0.35, 50)),
    "old_camp": ("", thing("tent", 20, 1.4) + thing("boot", -56, 0.45, 0, -20)), "giant": ("troll", thing("moon", -44, 0.45, 66)),
    "monastery": ("chanter", thing("bell", -50, 0.75)), "mirror_lake": ("", _POOL + thing("sword", 0, 0.9, 22) + thing("moon", 56, 0.5, 64)),
    "peddler": ("mender", thing("sack", -48, 0.8)),
}
"""For each event, who of the cast plays in it, and what else is there."""
# fmt: on
