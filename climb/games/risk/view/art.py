"""The characters and scenery, as SVG. The trail is at night in either theme."""

from functools import cache

from climb.ui.shapes import dot, flipped, outlined, oval, shape, stroke

GOLD, EMBER, BLOOD, MOONLIGHT, NIGHT = "#ffd25e", "#ff9440", "#ff4d62", "#e9ecff", "#090a18"
RELIEF = "#66d89b"
FIGURE = (48, 48)
"""The view box of the walker and the maker."""


def _face(x: float, y: float, mood: str) -> str:
    ink = "#2a2140"
    if mood == "dazed":
        crosses = "".join(f"M{x + dx - 1.4} {y - 1.4}l2.8 2.8m0 -2.8l-2.8 2.8" for dx in (-3, 3))
        return stroke(crosses, ink, 1.1)
    if mood == "scared":
        whites = "".join(oval(x + dx, y - 0.5, 2.3, 2.5, "#ffffff") for dx in (-2.8, 2.8))
        pupils = "".join(dot(x + dx, y - 0.5, 1, ink) for dx in (-2.8, 2.8))
        return whites + pupils + oval(x, y + 4, 1.5, 1.3, ink)
    eyes = "".join(oval(x + dx, y, 1.1, 1.5, ink) for dx in (-2.8, 2.8))
    return eyes + stroke(f"M{x - 1.6} {y + 3.2}q1.6 1.4 3.2 0", ink, 1)


@cache
def walker(sack: int, stride: int, mood: str, facing_left: bool) -> str:
    """`sack` runs from 0 to 5, and `stride` from −1 to 1."""
    radius = 3.5 + 1.5 * sack
    shine = oval(15 - sack, 27 - sack * 1.3, radius * 0.45, radius * 0.35, GOLD)
    load = dot(16 - sack * 0.6, 29 - sack, radius, "#e0a030") + shine
    body = (
        (load if sack else "")
        + stroke(f"M23 38l{-4 * stride - 1} 7M26 38l{4 * stride + 1} 7", "#cfd3f5", 3)
        + shape("M16 39Q17 22 25 21Q33 22 33 39Z", "#7d78f7")
        + dot(25, 16, 9.5, "#8f8bff")
        + oval(27, 17, 6.8, 6.5, "#ffdcb8")
        + _face(27.5, 16.5, mood)
        + stroke("M29 28l8 0", "#8f8bff", 3)
        + stroke("M38 27v3", "#cfd3f5", 1)
        + oval(38, 33.5, 3.2, 4, GOLD)
    )
    return outlined(flipped(body, FIGURE[0]) if facing_left else body, NIGHT, 0.9)


@cache
def maker(mood: str) -> str:
    body = (
        stroke("M21 38v7M27 38v7", "#3d4266", 3.5)
        + shape("M15 40Q15 22 24 22Q33 22 33 40Z", "#7d78f7")
        + shape("M19 27h10l1 13h-12Z", "#b9773c")
        + dot(24, 15, 8.5, "#ffdcb8")
        + shape("M14.5 12Q15 3.5 24 3.5Q33 3.5 33.5 12Q24 8 14.5 12Z", EMBER)
        + _face(24, 15.5, mood)
        + stroke("M31 29l7 -3", "#7d78f7", 3)
        + stroke("M38 28l2 -10", "#b9773c", 2)
        + stroke("M37 17l6 1.2", "#8a90ad", 4)
    )
    return outlined(body, "#2a2140", 0.7)


_HEAD = "M3 24L2 1L10 7H18L26 1L25 24Q14 30 3 24Z"
_EYES = "M5.5 12L12.5 15.5Q7 19 5.5 12ZM22.5 12L15.5 15.5Q21 19 22.5 12Z"
STALKER = stroke(_HEAD, "#e0405e", 2.2) + shape(_HEAD, NIGHT) + shape(_EYES, BLOOD)
"""28 by 28."""
FANGS = shape("M9 20.5l1.5 4l1.5 -3l2 3l2 -3l1.5 3l1.5 -4q-5 1.5 -10 0Z", MOONLIGHT)
CLAWS = "".join(
    shape(f"M{62 + x} 2Q{44 + x} 52 {2 + x} 98Q{34 + x} 46 {62 + x} 2Z", MOONLIGHT) for x in (0, 18, 36)
)
"""100 by 100."""
GLOW = f'<circle cx="1" cy="1" r="1" fill="{GOLD}" fill-opacity="0.14"/>'
"""2 by 2."""
CHEST = (
    shape("M1 9Q1 1 8 1H16Q23 1 23 9V19H1Z", "#b9773c")
    + shape("M1 8h22v3H1ZM4 2h2.5v17H4ZM17.5 2H20v17h-2.5Z", GOLD)
    + oval(12, 10.5, 2.6, 3, "#fff3c9")
)
"""24 by 20."""


@cache
def flame(flicker: int) -> str:
    """20 by 24."""
    tip = 10 + 2 * flicker
    return (
        stroke("M3 22l14 -3M17 22l-14 -3", "#8a5a33", 3)
        + shape(f"M{tip} 1Q19 12 16 16Q10 23 4 16Q1 11 {tip} 1Z", EMBER)
        + shape(f"M{tip - flicker} 9Q14.5 15 12.5 17.5Q10 20 7.5 17.5Q6 14 {tip - flicker} 9Z", GOLD)
    )


def pine(x: float, y: float, height: float, fill: str) -> str:
    tiers = (
        f"M{x} {y - height * top:.1f}l{height * spread:.1f} {height * 0.52:.1f}h{-2 * height * spread:.1f}Z"
        for top, spread in ((1, 0.22), (0.76, 0.29), (0.52, 0.35))
    )
    return "".join(shape(tier, fill) for tier in tiers)


def tent(x: float, y: float) -> str:
    return shape(f"M{x} {y - 30}l22 30h-44Z", "#f3e3c3") + shape(f"M{x} {y - 20}l8 20h-16Z", "#8a5a33")
