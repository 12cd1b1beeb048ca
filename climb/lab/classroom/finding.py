"""Finds every run in a teacher's file, as a link, a bare code or a replay's JSON."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from climb.core.codes import first_bytes, from_code
from climb.core.errors import Refusal
from climb.core.replay import Replay
from climb.lab.classroom.texts import texts_of

_KEY = re.compile(r"(?i)(?:replay|challenge)(=|%(?:25)*3d|-(?:25)*3d(?=e)|&#61;)")
_CODE_START = re.compile(r"e(?:N[o-r]|J[w-z]|F[4-7]|A[E-H])")
"""zlib's two bytes of header, in Base64."""
_JSON = re.compile(r'\{\s*"format"')
_REPLAY_START = b'{"format"'
_PROBE = 400
"""Enough of a code to unpack its first bytes."""
_NEAR = 24
"""The most that a wrapped line and its quote marks put between a key and its code."""
_LONGEST_LINK = 200_000
_MOST_LINKS = 10_000


class Found(NamedTuple):
    source: str
    """The file's name, and after a colon the line."""
    replay: Replay


class Skipped(NamedTuple):
    source: str
    reason: Refusal
    remains: str = ""
    """What there is of a broken link, by which it is known if it comes again."""


def find_runs(name: str, content: bytes | str) -> Iterator[Found | Skipped]:
    for source, text, links in texts_of(name, content):
        if isinstance(text, Refusal):
            yield Skipped(source, text)
            continue
        runs = list(_runs_in(source, text))
        seen = {run.replay.to_code() for run in runs if isinstance(run, Found)} if links else set()
        for run in _runs_in(source, links):
            if isinstance(run, Found) and (code := run.replay.to_code()) not in seen:
                seen.add(code)
                runs.append(Found(source, run.replay))
        yield from runs or [Skipped(source, Refusal("classroom.no_runs"))]


def _runs_in(name: str, text: str) -> Iterator[Found | Skipped]:
    if any(len(pattern.findall(text)) > _MOST_LINKS for pattern in (_KEY, _CODE_START, _JSON)):
        yield Skipped(name, Refusal("classroom.many_links", limit=_MOST_LINKS))
        return
    line, last, previous = 1, 0, None
    for start, is_link, piece in sorted([*_links(text), *_documents(text)]):
        line, last = line + text.count("\n", last, start), start
        try:
            replay = Replay.from_json(from_code(piece, "replay")) if is_link else Replay.from_file(piece)
        except Refusal as refusal:
            remains = "".join(re.findall(r"^replay\W([\w%-]{1,2000})", piece, re.ASCII))
            yield Skipped(f"{name}:{line}", refusal, remains)
        else:
            # HTML and Markdown hold a link twice, as its address and as its label.
            if (found := Found(f"{name}:{line}", replay)) != previous:
                yield (previous := found)


def _links(text: str) -> Iterator[tuple[int, bool, str]]:
    """A code is known by its key, so that a broken one is reported, or else by its own shape."""
    starts = {key.start(): (key[1], key.end()) for key in _KEY.finditer(text)}
    keyed = {code.start() for _, at in starts.values() if (code := _CODE_START.search(text, at, at + _NEAR))}
    for at in (found.start() for found in _CODE_START.finditer(text) if found.start() not in keyed):
        # What became of the `=` before a code tells how the code itself was escaped.
        equals = before if (before := text[max(0, at - 3) : at]) in ("=3D", "-3D") else "="
        if _is_replay_code(text, at, equals):
            starts[at] = (equals, at)
    places = sorted(starts)
    # A link may have been wrapped, so it is read on to the next one. Its code knows its own end.
    for start, end in zip(places, [*places[1:], len(text)], strict=False):
        equals, at = starts[start]
        yield start, True, f"replay{equals}{text[at : min(end, at + _LONGEST_LINK)]}"


def _is_replay_code(text: str, at: int, equals: str) -> bool:
    if re.search(r"(?i)design\W", text[max(0, at - 12) : at]):
        return False
    if first_bytes(f"replay{equals}{text[at : at + _PROBE]}", "replay", len(_REPLAY_START)) == _REPLAY_START:
        return True
    # Cut too short to unpack, it can be told from other words only if it stands alone.
    is_first = not text[max(0, at - 9) : at].rpartition("\n")[2].strip(' \t"')
    return is_first and bool(re.match(r'eN[\w-]{40,}[ \t"]*(?:\n|$)', text[at : at + _PROBE]))


def _documents(text: str) -> Iterator[tuple[int, bool, str]]:
    starts = list(_JSON.finditer(text))
    for found in starts:
        try:
            end = json.JSONDecoder().raw_decode(text, found.start())[1]
        except (ValueError, RecursionError):
            end = found.end()
        yield found.start(), False, text[found.start() : end]
    if not starts and text.lstrip().startswith("{") and not any(_links(text)):
        yield 0, False, text
