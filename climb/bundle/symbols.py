"""Drops the interpreter's exports that nothing in the runtime asks for.

Pyodide exports nearly 10,000 symbols for whatever may be loaded. Each costs bytes in the wasm and in its
JavaScript, and a table entry at every start. The build's own jobs run on the result, and so check it.
"""

import io
import re
import shutil
import zipfile
from collections.abc import Iterator
from pathlib import Path

from climb.bundle.cache import cached_folder, fingerprint

WASM, GLUE, LOADER = "pyodide.asm.wasm", "pyodide.asm.js", "pyodide.js"
_HEADER = 8
_IMPORTS, _EXPORTS = 2, 7
_BINDING = re.compile(rb'var _(\w+)=Module\["_\1"\]=(?:wasmExports\["\1"\]|\d+);')
_WORD = re.compile(rb"\w+")


def _read_number(stream: io.BytesIO) -> int:
    number = shift = 0
    while (byte := stream.read(1)[0]) & 128:
        number, shift = number | (byte & 127) << shift, shift + 7
    return number | byte << shift


def _number(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _number(number >> 7)


def _sections(wasm: bytes) -> Iterator[tuple[int, bytes]]:
    stream = io.BytesIO(wasm[_HEADER:])
    while kind := stream.read(1):
        yield kind[0], stream.read(_read_number(stream))


def _exports(section: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Each name, with its whole entry."""
    stream = io.BytesIO(section)
    for _ in range(_read_number(stream)):
        start = stream.tell()
        name = stream.read(_read_number(stream))
        stream.read(1)
        _read_number(stream)
        yield name, section[start : stream.tell()]


def trim(wasm: bytes, glue: bytes, loader: bytes, modules: list[bytes]) -> tuple[bytes, bytes]:
    """The wasm and its JavaScript, with only the symbols that they, the loader or the side modules name."""
    imports = b"".join(
        body for each in (wasm, *modules) for kind, body in _sections(each) if kind == _IMPORTS
    )
    # A side module also carries JavaScript of its own, as text.
    words = set(_WORD.findall(b" ".join([_BINDING.sub(b"", glue), loader, *modules])))
    unused = {
        name
        for name in _BINDING.findall(glue)
        if not {name, b"_" + name} & words and _number(len(name)) + name not in imports
    }
    trimmed = wasm[:_HEADER]
    for kind, body in _sections(wasm):
        if kind == _EXPORTS:
            kept = [entry for name, entry in _exports(body) if name not in unused]
            body = _number(len(kept)) + b"".join(kept)
        trimmed += bytes([kind]) + _number(len(body)) + body
    return trimmed, _BINDING.sub(lambda found: b"" if found[1] in unused else found[0], glue)


def trimmed_runtime(runtime: Path) -> Path:
    """A cached copy of the runtime's folder."""

    def fill(folder: Path) -> None:
        shutil.copytree(runtime, folder, dirs_exist_ok=True)
        with zipfile.ZipFile(runtime / "pygame.zip") as wheel:
            modules = [wheel.read(name) for name in wheel.namelist() if ".so" in Path(name).suffixes]
        wasm, glue, loader = ((runtime / name).read_bytes() for name in (WASM, GLUE, LOADER))
        wasm, glue = trim(wasm, glue, loader, modules)
        (folder / WASM).write_bytes(wasm)
        (folder / GLUE).write_bytes(glue)

    return cached_folder(f"trimmed/{fingerprint(runtime.name, Path(__file__).read_bytes())}", fill)
