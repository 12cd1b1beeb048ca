"""Drops the interpreter's exports that nothing in the runtime asks for, and the code that only they lead to.

Pyodide exports nearly 10,000 symbols for whatever may be loaded. Each costs bytes in the wasm and in its
JavaScript, and a table entry at every start. The build's own jobs run on the result, and so check it.
"""

import re
import shutil
import zipfile
from pathlib import Path

from climb.bundle import wasm
from climb.bundle.cache import cached_folder, fingerprint

WASM, GLUE, LOADER = "pyodide.asm.wasm", "pyodide.asm.js", "pyodide.js"
RUNTIME_FILES = {"wasm": WASM, "glue": GLUE, "loader": LOADER}
"""By the names that the page's scripts know."""
_BINDING = re.compile(rb'var _(\w+)=Module\["_\1"\]=(?:wasmExports\["\1"\]|\d+);')
_WORD = re.compile(rb"\w+")


def trim(interpreter: bytes, glue: bytes, loader: bytes, modules: list[bytes]) -> tuple[bytes, bytes]:
    """The wasm and its JavaScript, with only the symbols that they, the loader or the side modules name."""
    # A side module also carries JavaScript of its own, as text.
    named = set(_WORD.findall(b" ".join([_BINDING.sub(b"", glue), loader, *modules])))
    named |= {name for each in (interpreter, *modules) for name, _ in wasm.imports(each)}

    def is_used(name: bytes) -> bool:
        return name in named or b"_" + name in named

    kept = [
        wasm.sized(name) + wasm.number(kind) + wasm.number(index)
        for name, kind, index in wasm.exports(interpreter)
        if is_used(name)
    ]
    return (
        wasm.with_section(interpreter, wasm.EXPORTS, wasm.vector(kept)),
        _BINDING.sub(lambda found: found[0] if is_used(found[1]) else b"", glue),
    )


def trimmed_runtime(runtime: Path) -> Path:
    """A cached copy of the runtime's folder."""

    def fill(folder: Path) -> None:
        shutil.copytree(runtime, folder, dirs_exist_ok=True)
        with zipfile.ZipFile(runtime / "pygame.zip") as wheel:
            modules = [wheel.read(name) for name in wheel.namelist() if ".so" in Path(name).suffixes]
        interpreter, glue, loader = ((runtime / name).read_bytes() for name in (WASM, GLUE, LOADER))
        interpreter, glue = trim(interpreter, glue, loader, modules)
        (folder / WASM).write_bytes(wasm.without_dead_code(interpreter))
        (folder / GLUE).write_bytes(glue)

    programs = (Path(path).read_bytes() for path in (__file__, wasm.__file__))
    return cached_folder(f"trimmed/{fingerprint(runtime.name, *programs)}", fill)
