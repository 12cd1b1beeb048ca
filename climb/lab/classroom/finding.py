"""Finds every run in a chat log, a spreadsheet's export or a replay file."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from climb.core.codes import from_code
from climb.core.documents import decode
from climb.core.errors import Refusal
from climb.core.replay import Replay, is_code

_MARK = re.compile(r"(?i)(replay|challenge)(?:=|%(?:25)*3d|&#61;)")
_LONGEST_LINK = 200_000


class Found(NamedTuple):
    source: str
    replay: Replay


class Skipped(NamedTuple):
    source: str
    reason: Refusal


def find_runs(name: str, content: bytes | str) -> Iterator[Found | Skipped]:
    try:
        text = decode(content)
    except Refusal as refusal:
        yield Skipped(name, Refusal("classroom.workbook") if content[:2] == b"PK" else refusal)
        return
    pieces = sorted(_pieces(text))
    if not pieces:
        yield Skipped(name, Refusal("classroom.no_runs"))
    line = last = 0
    for start, key, piece in pieces:
        line, last = line + text.count("\n", last, start), start
        try:
            yield Found(
                f"{name}:{line + 1}",
                Replay.from_json(from_code(piece, key)) if key else Replay.from_file(piece),
            )
        except Refusal as refusal:
            yield Skipped(f"{name}:{line + 1}", refusal)


def _pieces(text: str) -> Iterator[tuple[int, str, str]]:
    """Where each begins, the key of its link if it is one, and its text."""
    marks = list(_MARK.finditer(text))
    # A link may have been wrapped, so it is read on to the next one. Its code knows its own end.
    for mark, end in zip(marks, [*(mark.start() for mark in marks[1:]), len(text)], strict=False):
        yield mark.start(), mark[1].lower(), text[mark.start() : min(end, mark.start() + _LONGEST_LINK)]
    for found in re.finditer(r'\{\s*"format"', text):
        try:
            end = json.JSONDecoder().raw_decode(text, found.start())[1]
        except (ValueError, RecursionError):
            end = found.end()
        yield found.start(), "", text[found.start() : end]
    for found in re.finditer(r"(?m)^[ \t\"]*eN[\w-]{40,}[ \t\"]*$", text):
        if is_code(found[0]):
            yield found.start(), "", found[0]
    if not marks and text.lstrip().startswith("{") and not re.search(r'\{\s*"format"', text):
        yield 0, "", text
