"""What the cards give and the climber carries, in three grades. Each is about 80 high around its origin."""
# ruff: noqa: E501

from climb.games.climb.rules.ruleset import Card, Kind
from climb.games.climb.view.art.pen import CREAM, GOLD, INK, WHITE, figure, line, shadow, shine
from climb.ui.shapes import block, dot, oval, pair, placed, shape, stroke

_STEEL, _WOOD, _BRASS, _BLUE = "#e6edfb", "#b9773c", "#e39a1c", "#3f83ea"


def _sword(length: int, half: int, blade: str, hilt: str, gem: str = "") -> str:
    tip = 18 - length
    edge = f"L{half} {tip + 11}V18"
    return (
        figure(
            shape(f"M{-half} 18V{tip + 11}L0 {tip}{edge}Z", blade),
            block(-3.5, 20, 7, 16, 2, "#7a4a2b"),
            block(-half - 9, 16, 2 * half + 18, 7, 3.5, hilt),
            dot(0, 37, 4.5, hilt),
            width=2.4,
        )
        + shadow(f"M0 16V{tip}{edge}v-2Z")
        + gem
    )


def _shield(rim: str, field: str, emblem: str) -> str:
    return (
        figure(shape("M0 -35Q14 -27 30 -28Q34 20 0 37Q-34 20 -30 -28Q-14 -27 0 -35Z", rim), width=2.4)
        + shape("M0 -28Q12 -22 24 -22Q26 16 0 30Q-26 16 -24 -22Q-12 -22 0 -28Z", field)
        + emblem
        + shadow("M0 -35Q14 -27 30 -28Q34 20 0 37Z")
    )


def coin(x: float, y: float, radius: float) -> str:
    face = dot(x, y, radius * 0.68, _BRASS) + block(
        x - radius / 6, y - radius * 0.4, radius / 3, radius * 0.8, 1, CREAM
    )
    return figure(dot(x, y, radius, GOLD), width=2.2) + face


def _stack(x: float, top: int) -> str:
    coins = (figure(block(x - 15, y, 30, 8, 4, GOLD), width=1.8) for y in range(24, top, -8))
    return "".join(coins) + shadow(f"M{x + 6} {top + 8}h7V32h-7Z")


GEAR: dict[Kind, tuple[str, str, str]] = {
    "atk": (
        _sword(48, 7, _STEEL, _WOOD),
        _sword(62, 8, _STEEL, GOLD, dot(0, 19.5, 3, "#39cfe0")),
        _sword(66, 11, "#ffb347", GOLD, stroke("M0 10V-28", "#fff3c9", 4) + dot(0, 19.5, 4, "#f0505f")),
    ),
    "def": (
        figure(dot(0, 0, 31, "#b4c1e0"), width=2.4) + dot(0, 0, 25, _WOOD)
        + stroke("M-9 -22V22M9 -22V22", "#8a5429", 2) + figure(dot(0, 0, 8, _STEEL), width=1.8)
        + pair(dot(-20, -20, 1.6, INK) + dot(-20, 20, 1.6, INK), 0)
        + shadow("M22 -22A31 31 0 0 1 -22 22Q24 24 22 -22Z"),
        _shield(_STEEL, _BLUE, shape("M-20 6L0 -12L20 6L15 15L0 1L-15 15Z", WHITE)),
        _shield(GOLD, "#2b4bb5", shape("M0 -19L5 -5L18 0L5 5L0 21L-5 5L-18 0L-5 -5Z", GOLD)),
    ),
    "gold": (
        _stack(13, -24) + _stack(-15, -8) + coin(-2, 18, 15),
        figure(
            shape("M-9 -18L-18 -34Q-8 -29 0 -35Q8 -29 18 -34L9 -18C34 -2 40 33 0 33S-34 -2 -9 -18Z", "#d69a58"),
            width=2.4,
        )
        + shadow("M9 -18C34 -2 40 33 0 33Q32 22 9 -18Z") + figure(block(-13, -21, 26, 6, 3, "#f0505f"), width=1.6)
        + shine("M-19 4Q-17 -3 -12 -7") + coin(0, 11, 12) + coin(29, 25, 9),
        figure(block(-31, -31, 62, 30, 10, "#7a4a2b"), width=2.4)
        + coin(-16, -6, 11) + coin(16, -6, 11) + coin(0, -13, 12)
        + figure(block(-34, 0, 68, 32, 4, _WOOD), width=2.4) + line("M-34 17H34", 1.2)
        + shape("M-34 0H34V6H-34ZM-27 0h7V32h-7ZM20 0h7V32h-7Z", GOLD) + figure(block(-6, 3, 12, 15, 3, CREAM), width=1.6)
        + oval(0, 10, 2, 3, INK),
    ),
}  # fmt: skip

_GRADES_FROM: dict[Kind, tuple[int, int]] = {"atk": (3, 4), "def": (3, 4), "gold": (9, 15)}
CARD_ART = {
    kind: [placed(thing, 50, 50, 1.16, 38 if kind == "atk" else 0) for thing in things]
    for kind, things in GEAR.items()
}


def card_art(card: Card) -> str:
    """On a 100 by 100 grid. A higher card shows a finer thing."""
    return CARD_ART[card.kind][sum(card.value >= least for least in _GRADES_FROM[card.kind])]
