"""Breaks text into lines and draws them.

Widths come from the fonts' own tables, not from rendered pixels, so text breaks at the same places at
every size and on every platform. Glyphs are placed one by one, which lets a line mix fonts and icons.
"""

import json
import math
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import pygame

from climb.ui.raster import Cache, transparent
from climb.ui.theme import Colour

MIN_SIZE = 12
LINE_HEIGHT = 1.3
BASELINE = 1.01
"""From the top of a line, in ems. It centres capitals and digits."""
MISSING = "□"

_ICON_EMS = 1.15
_SMALLEST_CLEAN_PIXELS = 22
_NEVER_STARTS_LINE = set("，。、：；！？）》”’」』】%…·,.:;!?)")
_NEVER_ENDS_LINE = set("（《“‘「『【(")
_FIRST_IDEOGRAPHIC = "\u2e80"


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


def line_ems(line: Line) -> float:
    return sum([glyph.ems for glyph in line])


class Typesetter:
    def __init__(self, folder: Path) -> None:
        pygame.font.init()
        self._folder = folder
        metrics = json.loads((folder / "fonts.json").read_text(encoding="utf-8"))
        self._icons: dict[str, str] = metrics.pop("icons")
        self._advances: dict[str, dict[str, float]] = metrics
        self._language_fonts: list[str] = []
        self._fonts = Cache(24)
        self._glyphs = Cache(1_000_000)
        self._shaped = Cache(1000)

    def add_language(self, language: str) -> None:
        """Start to use a language's own font, if it has one. Its pack must be loaded."""
        name = f"lang-{language}"
        if name not in self._language_fonts and (self._folder / f"{name}.json").exists():
            self._advances[name] = json.loads((self._folder / f"{name}.json").read_text(encoding="utf-8"))
            self._language_fonts.append(name)
            self._shaped = Cache(1000)

    def shape(self, content: Content, bold: bool) -> Line:
        key = (content, bold)
        glyphs: Line | None = self._shaped.get(key)
        if glyphs is None:
            parts = (content,) if isinstance(content, str) else content
            glyphs = tuple([glyph for part in parts for glyph in self._shape_part(part, bold)])
            self._shaped.put(key, glyphs)
        return glyphs

    def _shape_part(self, part: str | Span | Icon, bold: bool) -> Iterator[Glyph]:
        if isinstance(part, Icon):
            yield Glyph(self._icons[part.name], "icons", _ICON_EMS, part.colour)
            return
        text, colour, own_weight = Span(part) if isinstance(part, str) else part
        bold = bold if own_weight is None else own_weight
        font = "bold" if bold else "text"
        advances = self._advances[font]
        for char in text:
            if char in advances or char == "\n":
                yield Glyph(char, font, advances.get(char, 0), colour)
                continue
            other = next((name for name in self._language_fonts if char in self._advances[name]), None)
            if other is None:
                yield Glyph(MISSING, font, advances[MISSING], colour)
            else:
                yield Glyph(char, other, self._advances[other][char], colour, thicken=bold)

    def render(self, line: Line, pixels: float, colour: Colour) -> pygame.Surface:
        """A line whose em is this many pixels. The surface is one line high, with a margin of 1 each side."""
        # Small glyphs on whole pixels are unevenly spaced, so those are drawn larger and scaled down.
        factor = math.ceil(_SMALLEST_CLEAN_PIXELS / pixels)
        width, height = math.ceil(line_ems(line) * pixels) + 2, math.ceil(pixels * LINE_HEIGHT) + 1
        surface = transparent(width * factor, height * factor, colour)
        em = pixels * factor
        x, baseline, size = float(factor), round(pixels * BASELINE) * factor, round(em)
        for glyph in line:
            if glyph.char != " ":
                if glyph.font == "icons":
                    image = self._icon(glyph.char, round(em * _ICON_EMS), glyph.colour or colour)
                    left, top = 0, round(em * 0.36 + image.get_height() / 2)
                else:
                    image, left, top = self._glyph(glyph, size, glyph.colour or colour)
                # SDL's faster blend is right only where the empty pixels have the glyph's colour.
                blend = 0 if glyph.colour else pygame.BLEND_ALPHA_SDL2
                surface.blit(image, (round(x) + left, baseline - top), None, blend)
                if glyph.thicken:
                    surface.blit(image, (round(x + max(1, em * 0.035)) + left, baseline - top), None, blend)
            x += glyph.ems * em
        return surface if factor == 1 else pygame.transform.smoothscale(surface, (width, height))

    def icon(self, name: str, pixels: int, colour: Colour) -> pygame.Surface:
        return self._icon(self._icons[name], pixels, colour)

    def _icon(self, char: str, pixels: int, colour: Colour) -> pygame.Surface:
        return self._glyph(Glyph(char, "icons", 1, None), max(1, pixels), colour)[0]

    def _glyph(self, glyph: Glyph, pixels: int, colour: Colour) -> tuple[pygame.Surface, int, int]:
        """Its image, and how far that reaches left of and above the pen."""
        key = (glyph.char, glyph.font, pixels, colour)
        found: tuple[pygame.Surface, int, int] | None = self._glyphs.get(key)
        if found is None:
            font = self._font(glyph.font, pixels)
            image = font.render(glyph.char, True, colour)
            metrics = font.metrics(glyph.char)[0] if glyph.font != "icons" else None
            left, top = (min(0, metrics[0]), metrics[3]) if metrics else (0, 0)
            found = (image, left, max(top, font.get_ascent()))
            self._glyphs.put(key, found, image.get_width() * image.get_height() + 200)
        return found

    def _font(self, name: str, pixels: int) -> pygame.font.Font:
        font: pygame.font.Font | None = self._fonts.get((name, pixels))
        if font is None:
            suffix = "otf" if name in self._language_fonts else "ttf"
            font = pygame.font.Font(str(self._folder / f"{name}.{suffix}"), pixels)
            self._fonts.put((name, pixels), font)
        return font


def wrap(glyphs: Line, ems: float) -> list[Line]:
    """Lines no wider than `ems`, broken at spaces, between ideographs, or as a last resort anywhere."""
    lines: list[Line] = []
    start, last_break, width, index = 0, 0, 0.0, 0
    while index < len(glyphs):
        glyph = glyphs[index]
        if index > start and _may_break(glyphs[index - 1].char, glyph.char):
            last_break = index
        width += glyph.ems
        if glyph.char == "\n":
            end, index = index, index + 1
        elif width > ems + 1e-6 and glyph.char != " " and index > start:
            end = index = last_break if last_break > start else index
        else:
            index += 1
            continue
        lines.append(_without_trailing_space(glyphs[start:end]))
        start, width = index, 0.0
    return [*lines, glyphs[start:]]


def _may_break(before: str, after: str) -> bool:
    if after == " " or after in _NEVER_STARTS_LINE or before in _NEVER_ENDS_LINE:
        return False
    return (
        before == " " or _FIRST_IDEOGRAPHIC <= before <= "\uffff" or _FIRST_IDEOGRAPHIC <= after <= "\uffff"
    )


def _without_trailing_space(line: Line) -> Line:
    while line and line[-1].char == " ":
        line = line[:-1]
    return line
