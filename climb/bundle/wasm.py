"""As much of WebAssembly's binary format as it takes to drop exports, functions and data."""

import io
import re
from collections.abc import Iterable, Iterator

from climb.bundle.tools import BuildError

HEADER = b"\0asm\1\0\0\0"
IMPORTS, GLOBALS, EXPORTS, START, ELEMENTS, CODE, DATA = 2, 6, 7, 8, 9, 10, 11
_FUNCTION, _TABLE, _MEMORY = 0, 1, 2
_NUMBER = rb"([\x80-\xff]{0,4}[\x00-\x7f])"
_MENTION = re.compile(rb"[\x10\x12\xd2](?=%s)" % _NUMBER)
"""`call`, `return_call` or `ref.func`. Other bytes look like them too, which only keeps a function more."""
TRAP = b"\0\0\x0b"
"""A body that suits any type: no locals, `unreachable`, `end`."""


def read_number(stream: io.BytesIO) -> int:
    value = shift = 0
    while (byte := stream.read(1)[0]) & 128:
        value, shift = value | (byte & 127) << shift, shift + 7
    return value | byte << shift


def number(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + number(value >> 7)


def sized(content: bytes) -> bytes:
    return number(len(content)) + content


def _read_sized(stream: io.BytesIO) -> bytes:
    return stream.read(read_number(stream))


def vector(entries: list[bytes]) -> bytes:
    return number(len(entries)) + b"".join(entries)


def sections(wasm: bytes) -> Iterator[tuple[int, bytes]]:
    stream = io.BytesIO(wasm[len(HEADER) :])
    while kind := stream.read(1):
        yield kind[0], _read_sized(stream)


def with_section(wasm: bytes, replaced: int, new: bytes) -> bytes:
    return HEADER + b"".join(
        bytes([kind]) + sized(new if kind == replaced else body) for kind, body in sections(wasm)
    )


def exports(wasm: bytes) -> Iterator[tuple[bytes, int, int]]:
    """Each one's name, kind and index."""
    stream = io.BytesIO(dict(sections(wasm))[EXPORTS])
    for _ in range(read_number(stream)):
        yield _read_sized(stream), read_number(stream), read_number(stream)


def imports(wasm: bytes) -> Iterator[tuple[bytes, int]]:
    """Each one's name and kind."""
    stream = io.BytesIO(dict(sections(wasm))[IMPORTS])
    for _ in range(read_number(stream)):
        _, name, kind = _read_sized(stream), _read_sized(stream), read_number(stream)
        if kind not in (_FUNCTION, _MEMORY):
            read_number(stream)  # a type, or a tag's attribute
        last = read_number(stream)
        if kind in (_TABLE, _MEMORY):
            for _ in range(1 + (last & 1)):  # the least size, and perhaps the most
                read_number(stream)
        yield name, kind


def without_dead_code(wasm: bytes) -> bytes:
    """Each function that no export or table leads to becomes a trap, so that all keep their numbers."""
    parts = dict(sections(wasm))
    stream = io.BytesIO(parts[CODE])
    first = sum(kind == _FUNCTION for _, kind in imports(wasm))
    bodies = {first + at: _read_sized(stream) for at in range(read_number(stream))}

    def numbers(found: list[bytes]) -> list[int]:
        return [read_number(io.BytesIO(each)) for each in set(found)]

    pending = [index for _, kind, index in exports(wasm) if kind == _FUNCTION]
    pending += numbers(re.findall(_NUMBER, parts.get(START, b"") + parts.get(ELEMENTS, b"")))
    pending += numbers(_MENTION.findall(parts.get(GLOBALS, b"") + parts.get(ELEMENTS, b"")))
    reached = set()
    while pending:
        if (index := pending.pop()) in bodies and index not in reached:
            reached.add(index)
            pending += numbers(_MENTION.findall(bodies[index]))
    kept = [sized(body if index in reached else TRAP) for index, body in bodies.items()]
    return with_section(wasm, CODE, vector(kept))


def with_blanks(wasm: bytes, tables: Iterable[bytes]) -> bytes:
    """Each of these stretches of data becomes zeros, which compress to nothing and move no address."""
    data = dict(sections(wasm))[DATA]
    for table in tables:
        if (count := data.count(table)) != 1:
            raise BuildError(f"a table of {len(table)} bytes is in the interpreter {count} times, not once")
        data = data.replace(table, bytes(len(table)))
    return with_section(wasm, DATA, data)
