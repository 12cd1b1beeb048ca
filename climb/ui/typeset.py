"""Turns text into glyphs, and draws a line of them.

Widths come from the fonts' own tables, not from rendered pixels, so text breaks at the same places at
every size and on every platform. Glyphs are placed one by one, which lets a line mix fonts and icons.
"""

import json
import math
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple

import pygame

from climb.host.base import SpareGlyphs
from climb.ui.raster import Cache, Cropped, cropped, transparent
from climb.ui.theme import Colour, channels

LINE_HEIGHT = 1.3
BASELINE = 1.01
"""From the top of a line, in ems. It centres capitals and digits."""
MISSING = "□"
FIRST_IDEOGRAPHIC = "\u2e80"

_EMS = attrgetter("ems")
_WORDS = re.compile(r"(?s)[A-Za-z]+ ?|.")
_ICON_EMS = 1.15
_OVERHANG = 0.08
_CAPITALS_CENTRE = 0.36
_SMALLEST_CLEAN_PIXELS = 22


class Span(NamedTuple):
    """A part of a text with its own look."""

    text: str
    colour: Colour | None = None
    bold: bool | None = None


class Icon(NamedTuple):
    """An icon within a text, by its Material Design Icons name."""

    name: str
    colour: Colour | None = None


Content = str | tuple[str | Span | Icon, ...]


class Glyph(NamedTuple):
    char: str
    font: str
    ems: float
    colour: Colour | None
    thicken: bool = False


Line = tuple[Glyph, ...]


def plain(content: Content) -> str:
    if isinstance(content, str):
        return content
    parts = (part if isinstance(part, str) else part.text for part in content if not isinstance(part, Icon))
    return "".join(parts).strip()


def joined(separator: str, pieces: Iterable[Sequence[str | Span | Icon]]) -> tuple[str | Span | Icon, ...]:
    """`str.join` for texts with spans and icons."""
    return tuple(part for piece in pieces for part in (separator, *piece))[1:]


def line_ems(line: Line) -> float:
    return float(sum(map(_EMS, line)))


class Typesetter:
    def __init__(self, folder: Path, spare: SpareGlyphs | None = None) -> None:
        self._spare = spare
        pygame.font.init()
        self._folder = folder
        metrics = json.loads((folder / "fonts.json").read_text(encoding="utf-8"))
        self._icons: dict[str, str] = metrics.pop("icons")
        self.unknown_icons: set[str] = set()
        """Each was drawn as a question mark, and is a fault."""
        self._kerning: dict[str, float] = metrics.pop("kerning")
        self._advances: dict[str, dict[str, float]] = metrics
        self._language_fonts: list[str] = []
        self._font = lru_cache(maxsize=32)(self._open_font)  # 85 KB each
        self._glyph = lru_cache(maxsize=1000)(self._crop_glyph)  # 2 KB each; a run uses about as many
        self._shaped = Cache(1000)
        self._shape_word = lru_cache(maxsize=2000)(self._find_glyphs)

    def add_language(self, language: str) -> None:
        """Start to use a language's own font, if it has one. Its pack must be loaded."""
        name = f"lang-{language}"
        if name not in self._language_fonts and (self._folder / f"{name}.json").exists():
            self._advances[name] = json.loads((self._folder / f"{name}.json").read_text(encoding="utf-8"))
            self._language_fonts.append(name)
            self._shaped = Cache(1000)
            self._shape_word.cache_clear()

    def shape(self, content: Content, bold: bool) -> Line:
        key = (content, bold)
        glyphs: Line | None = self._shaped.get(key)
        if glyphs is None:
            parts = (content,) if isinstance(content, str) else content
            glyphs = tuple([glyph for part in parts for glyph in self._shape_part(part, bold)])
            self._shaped.put(key, glyphs)
        return glyphs

    def _shape_part(self, part: str | Span | Icon, bold: bool) -> list[Glyph]:
        if isinstance(part, Icon):
            return [Glyph(self._icon_char(part.name), "icons", _ICON_EMS, part.colour)]
        text, colour, own_weight = Span(part) if isinstance(part, str) else part
        bold = bold if own_weight is None else own_weight
        return [glyph for word in _WORDS.findall(text) for glyph in self._shape_word(word, bold, colour)]

    def _find_glyphs(self, word: str, bold: bool, colour: Colour | None) -> list[Glyph]:
        pairs = ((char, self._kerning.get(word[at : at + 2], 0)) for at, char in enumerate(word))
        return [self._find_glyph(char, bold, colour, closer) for char, closer in pairs]

    def _find_glyph(self, char: str, bold: bool, colour: Colour | None, closer: float) -> Glyph:
        font = "bold" if bold else "text"
        advances = self._advances[font]
        if char in advances or char == "\n":
            return Glyph(char, font, advances.get(char, 0) - closer, colour)
        for other in self._language_fonts:
            if char in self._advances[other]:
                return Glyph(char, other, self._advances[other][char], colour, thicken=bold)
        if self._spare and char.isprintable() and (ems := self._spare.ems(char)):
            return Glyph(char, "spare", ems, colour, thicken=bold)
        return Glyph(MISSING, font, advances[MISSING], colour)

    def render(self, line: Line, pixels: float, colour: Colour) -> pygame.Surface:
        """A line whose em is this many pixels, on a surface one line high, starting 1 pixel in."""
        # Small glyphs on whole pixels are unevenly spaced, so those are drawn larger and scaled down.
        factor = math.ceil(_SMALLEST_CLEAN_PIXELS / pixels)
        width, height = (
            math.ceil((line_ems(line) + _OVERHANG) * pixels) + 2,
            math.ceil(pixels * LINE_HEIGHT) + 1,
        )
        surface = transparent(width * factor, height * factor, colour)
        em = pixels * factor
        x, baseline, size = float(factor), round(pixels * BASELINE) * factor, round(em)
        blits: list[Any] = []
        tint = colour
        for char, font, ems, own_colour, thicken in line:
            if char != " ":
                ink, pen = own_colour or colour, round(x)
                # SDL's blend is much the faster, and right if the empty pixels have the glyph's colour.
                if ink != tint:
                    tint = ink
                    surface.fill((*channels(ink), 0), (pen, 0, width * factor, height * factor))
                image, left, top = self._glyph(char, font, size, ink)
                blits.append((image, (pen + left, baseline + top), None, pygame.BLEND_ALPHA_SDL2))
                if thicken:
                    pen += max(1, round(em * 0.035))
                    blits.append((image, (pen + left, baseline + top), None, pygame.BLEND_ALPHA_SDL2))
            x += ems * em
        surface.blits(blits, doreturn=False)
        return surface if factor == 1 else pygame.transform.smoothscale(surface, (width, height))

    def icon(self, name: str, pixels: int, colour: Colour) -> pygame.Surface:
        return self._font("icons", max(1, pixels)).render(self._icon_char(name), True, colour)

    def _icon_char(self, name: str) -> str:
        if name not in self._icons:
            self.unknown_icons.add(name)
        return self._icons.get(name) or self._icons["help-circle-outline"]

    def _crop_glyph(self, char: str, name: str, pixels: int, colour: Colour) -> Cropped:
        """Its ink, and where that starts from the pen."""
        image, left, top = self._draw_glyph(char, name, pixels, colour)
        ink = cropped(image)
        return Cropped(ink.surface, left + ink.left, ink.top - top)

    def _draw_glyph(
        self, char: str, name: str, pixels: int, colour: Colour
    ) -> tuple[pygame.Surface, int, int]:
        """Its image, and how far that reaches left of and above the pen."""
        if name == "icons":
            image = self._font(name, round(pixels * _ICON_EMS)).render(char, True, colour)
            return image, 0, round(pixels * _CAPITALS_CENTRE + image.get_height() / 2)
        if self._spare and name == "spare":
            image, top = self._spare.draw(char, pixels, colour)
            return image, 0, top
        font = self._font(name, pixels)
        # Asking costs as much as drawing, so only glyphs that may reach outside their cell are measured.
        may_overhang = char == "j" or "\x7f" < char < FIRST_IDEOGRAPHIC
        left, _, _, top, _ = (font.metrics(char)[0] if may_overhang else None) or (0, 0, 0, 0, 0)
        return font.render(char, True, colour), min(0, left), max(top, font.get_ascent())

    def _open_font(self, name: str, pixels: int) -> pygame.font.Font:
        suffix = "otf" if name in self._language_fonts else "ttf"
        return pygame.font.Font(str(self._folder / f"{name}.{suffix}"), pixels)
