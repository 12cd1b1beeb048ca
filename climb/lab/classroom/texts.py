"""The text of a teacher's file: a chat log, a CSV, a zip of such files, a workbook or a document."""

import encodings.cp437  # noqa: F401  # zipfile looks it up for names, and the site ships only what is imported
import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from climb.core.documents import MAX_BYTES, decode
from climb.core.errors import Refusal

MAX_UNPACKED = 20_000_000
MAX_MEMBERS = 5000
_DEPTH = 2
"""A zip of workbooks is opened, and nothing deeper."""
_DOCUMENT_BODIES = ("word/document.xml", "content.xml")


class Text(NamedTuple):
    name: str
    text: str | Refusal
    links: str = ""
    """A workbook's or a document's markup, in which a link may hide behind a label."""


def texts_of(name: str, content: bytes | str) -> Iterator[Text]:
    return _Reader().read(name, content, _DEPTH)


class _Reader:
    def __init__(self) -> None:
        self._bytes_left, self._members_left = MAX_UNPACKED, MAX_MEMBERS

    def read(self, name: str, content: bytes | str, depth: int) -> Iterator[Text]:
        try:
            if len(content) > MAX_BYTES:
                raise Refusal("classroom.big_file", megabytes=MAX_BYTES // 1_000_000)
            if isinstance(content, str) or not content.startswith(b"PK\x03\x04"):
                yield Text(name, _decoded(content))
            elif not depth:
                raise Refusal("classroom.bad_zip")
            elif "[Content_Types].xml" in (members := self._unzipped(content)) or "mimetype" in members:
                yield _office_text(name, members)
            else:
                for member, inside in members.items():
                    yield from self.read(f"{name}/{member}", inside, depth - 1)
                if not members:
                    yield Text(name, "")
        except Refusal as refusal:
            yield Text(name, refusal)

    def _unzipped(self, content: bytes) -> dict[str, bytes]:
        try:
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                wanted = [
                    member
                    for member in archive.infolist()
                    if not member.is_dir() and not re.search(r"(^|/)(\.\w|__MACOSX/)", member.filename)
                ]
                self._spend(sum(member.file_size for member in wanted), len(wanted))
                # Only these methods stop unpacking at the size asked for.
                if {member.compress_type for member in wanted} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
                    raise Refusal("classroom.bad_zip")
                return {member.filename: archive.open(member).read(member.file_size) for member in wanted}
        except Refusal:
            raise
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
            raise Refusal("classroom.bad_zip") from None

    def _spend(self, size: int, members: int) -> None:
        if size > self._bytes_left or members > self._members_left:
            raise _too_much()
        self._bytes_left -= size
        self._members_left -= members


def _too_much() -> Refusal:
    return Refusal("classroom.big_zip", megabytes=MAX_UNPACKED // 1_000_000, files=MAX_MEMBERS)


def _decoded(content: bytes | str) -> str:
    """Codes are ASCII, so a letter of another code page does no harm."""
    if isinstance(content, bytes):
        content = content.decode(json.detect_encoding(content), "replace")
    return decode(content)


def _office_text(name: str, members: dict[str, bytes]) -> Text:
    """A line for each row or paragraph, so that a line's number leads to the student."""
    parts = {
        part: content.decode(errors="replace")
        for part, content in members.items()
        if part.endswith((".xml", ".rels"))
    }
    shared = [_untagged(item) for item in re.split(r"<(?:\w+:)?si\b", parts.get("xl/sharedStrings.xml", ""))]
    sheets = sorted(part for part in parts if re.fullmatch(r"xl/worksheets/\w+\.xml", part))
    lines, size = [], 0
    for piece in (piece for sheet in sheets for piece in _cells(parts[sheet], shared[1:])):
        lines.append(piece)
        if (size := size + len(piece)) > MAX_UNPACKED:  # any number of cells may cite one shared string
            raise _too_much()
    for body in filter(None, map(parts.get, _DOCUMENT_BODIES)):
        ends = (
            "</table:table-row>" if b"spreadsheet" in members.get("mimetype", b"") else "</w:p>|</text:[ph]>"
        )
        lines += [_untagged(line.replace("</text:p>", ";")) + "\n" for line in re.split(ends, body)]
    return Text(name, "".join(lines), "\n".join(parts.values()))


def _cells(sheet: str, shared: list[str]) -> Iterator[str]:
    count = 0
    for row in re.split(r"<(?:\w+:)?row\b", sheet)[1:]:
        # Empty rows are left out of the file.
        stated = re.match(r'[^>]*?\br="(\d{1,5})"', row)
        gap = max(0, int(stated[1]) - 1 - count) if stated else 0
        count += gap + 1
        yield "\n" * gap
        for cell in re.split(r"<(?:\w+:)?c\b", row)[1:]:
            text = _untagged(cell)
            is_shared = 't="s"' in cell.partition(">")[0] and re.fullmatch("[0-9]{1,9}", text)
            yield ("".join(shared[int(text) : int(text) + 1]) if is_shared else text) + ";"
        yield "\n"


def _untagged(xml: str) -> str:
    """`xml` may begin inside a tag. Entities stay, since the reader of codes knows them."""
    return " ".join(re.sub(r"(?:^|<)[^<>]*>", "", xml).split())
