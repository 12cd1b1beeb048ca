"""Breaks text into lines, and shrinks it until it fits its box."""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from climb.ui.typeset import (
    FIRST_IDEOGRAPHIC,
    LINE_HEIGHT,
    MISSING,
    Content,
    Line,
    Typesetter,
    line_ems,
    plain,
)

MIN_SIZE = 12
UNBOUNDED = 1e6

_LEADING = 0.3
"""The part of a line's height, in ems, that holds no ink, and so may stick out of the box."""
_NEVER_STARTS_LINE = set("，。、：；！？）》”’」』】%…·,.:;!?)")
_NEVER_ENDS_LINE = set("（《“‘「『【(")
_CHAR = attrgetter("char")


class Layout(NamedTuple):
    text: str
    size: float
    lines: Sequence[Line]
    widths: Sequence[float]
    fault: str | None


def fit(
    typesetter: Typesetter,
    content: Content,
    w: float,
    h: float,
    size: float,
    bold: bool,
    wraps: bool,
    ellipsis: bool,
) -> Layout:
    """The text at the largest size, up to `size`, at which it fits."""
    glyphs = typesetter.shape(content, bold)
    while True:
        lines = wrap(glyphs, w / size if wraps else UNBOUNDED)
        widths = [line_ems(line) * size for line in lines]
        fits = max(widths) <= w + 0.1 and (len(lines) * LINE_HEIGHT - _LEADING) * size <= h + 0.1
        if fits or size <= MIN_SIZE:
            break
        size = max(MIN_SIZE, size - 1)
    if ellipsis and not fits:
        kept = max(1, min(len(lines), int((h / size + _LEADING) / LINE_HEIGHT))) if wraps else 1
        lines = [*lines[: kept - 1], _cut_short(lines[kept - 1], typesetter.shape("…", bold), w / size)]
        widths, fits = [line_ems(line) * size for line in lines], True
    fault = None if fits else "does not fit its box"
    if size < MIN_SIZE:
        fault = f"is smaller than {MIN_SIZE}"
    elif not ellipsis and _has_char(glyphs, MISSING):
        fault = "has a glyph that no shipped font has"
    return Layout(plain(content), size, lines, widths, fault)


def _cut_short(line: Line, dots: Line, ems: float) -> Line:
    while line and line_ems(line + dots) > ems:
        line = line[:-1]
    return line + dots


def _has_char(line: Line, char: str) -> bool:
    return char in map(_CHAR, line)


def wrap(glyphs: Line, ems: float) -> list[Line]:
    """Lines no wider than `ems`, broken at spaces, between ideographs, or as a last resort anywhere."""
    if line_ems(glyphs) <= ems and not _has_char(glyphs, "\n"):
        return [glyphs]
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
            end = last_break if last_break > start else index
            end = index = end - 1 if end - start > 2 and _strands_an_ideograph(glyphs, end) else end
        else:
            index += 1
            continue
        lines.append(_without_trailing_space(glyphs[start:end]))
        start, width = index, 0.0
    return [*lines, glyphs[start:]]


def _may_break(before: str, after: str) -> bool:
    if after == " " or after in _NEVER_STARTS_LINE or before in _NEVER_ENDS_LINE:
        return False
    return before == " " or _is_ideograph(before) or _is_ideograph(after)


def _is_ideograph(char: str) -> bool:
    return FIRST_IDEOGRAPHIC <= char <= "\uffff"


def _strands_an_ideograph(glyphs: Line, end: int) -> bool:
    """Whether a break here leaves one ideograph alone on a paragraph's last line, and another can join it."""
    before, companion, *rest = map(_CHAR, glyphs[end - 2 : end + 3])
    last_line = "".join(rest).partition("\n")[0].removesuffix("。")
    if len(last_line) != 1 or not _is_ideograph(last_line):
        return False
    return _is_ideograph(companion) and _may_break(before, companion)


def _without_trailing_space(line: Line) -> Line:
    while line and line[-1].char == " ":
        line = line[:-1]
    return line
