"""Colours, named by role. A colour is a `#rrggbb` string, which pygame, SVG and CSS all read."""

from functools import lru_cache
from typing import NamedTuple

Colour = str


class Hue(NamedTuple):
    ink: Colour
    """For text and icons on any neutral or on `soft`, and for fills under `Theme.on_ink` text."""
    soft: Colour
    """A tinted background."""
    vivid: Colour
    """For art, bars and charts; never for text."""


class Theme(NamedTuple):
    dark: bool
    background: Colour
    surface: Colour
    sunken: Colour
    line: Colour
    ink: Colour
    muted: Colour
    on_ink: Colour
    accent: Hue
    red: Hue
    orange: Hue
    gold: Hue
    green: Hue
    teal: Hue
    blue: Hue
    purple: Hue
    pink: Hue

    @property
    def neutral(self) -> Hue:
        return Hue(self.muted, self.sunken, self.muted)


LIGHT = Theme(
    dark=False,
    background="#f2f3f8",
    surface="#ffffff",
    sunken="#e6e8f1",
    line="#d3d7e5",
    ink="#191c2b",
    muted="#555b73",
    on_ink="#ffffff",
    accent=Hue("#4a41d8", "#e6e5fd", "#6a63f0"),
    red=Hue("#b9263a", "#fde6e9", "#f0566a"),
    orange=Hue("#a6460a", "#feeadb", "#f68a3c"),
    gold=Hue("#835700", "#fdf0cf", "#f2b52b"),
    green=Hue("#136f3c", "#dcf4e5", "#34b873"),
    teal=Hue("#086b73", "#d8f3f4", "#22b3bd"),
    blue=Hue("#195cbd", "#e0ecfd", "#4590f2"),
    purple=Hue("#7a35bd", "#f1e6fc", "#a868e8"),
    pink=Hue("#ae2674", "#fce4f1", "#ea62ab"),
)

DARK = Theme(
    dark=True,
    background="#10121b",
    surface="#1c1f2e",
    sunken="#282c40",
    line="#383d57",
    ink="#eff1f9",
    muted="#a5abc4",
    on_ink="#12142a",
    accent=Hue("#a3a1ff", "#2b2b58", "#7d78f7"),
    red=Hue("#ff8e9b", "#42212d", "#f0566a"),
    orange=Hue("#ffab6e", "#40291d", "#f68a3c"),
    gold=Hue("#f7c957", "#3a301a", "#f2b52b"),
    green=Hue("#66d89b", "#17372c", "#34b873"),
    teal=Hue("#5cd6de", "#14363f", "#22b3bd"),
    blue=Hue("#83b7ff", "#1b2e50", "#4590f2"),
    purple=Hue("#caa0f8", "#33244d", "#a868e8"),
    pink=Hue("#f796cb", "#40213b", "#ea62ab"),
)


def channels(colour: Colour) -> tuple[int, int, int]:
    return int(colour[1:3], 16), int(colour[3:5], 16), int(colour[5:7], 16)


@lru_cache(maxsize=1024)
def mix(first: Colour, second: Colour, share: float) -> Colour:
    """`first`, moved this share of the way to `second`."""
    pairs = zip(channels(first), channels(second), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def contrast(first: Colour, second: Colour) -> float:
    """The WCAG contrast ratio. Text needs 4.5."""
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


@lru_cache(maxsize=256)
def ink_on(fill: Colour) -> Colour:
    """Black or white, whichever reads better on `fill`. One of them always reaches 4.5."""
    return max("#000000", "#ffffff", key=lambda ink: contrast(ink, fill))


def _luminance(colour: Colour) -> float:
    shares = (channel / 255 for channel in channels(colour))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
